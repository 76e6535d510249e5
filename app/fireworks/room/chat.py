"""Who reads each line of chat, and when. What players may not read during a game is held until it ends."""

from fireworks.games.names import one_line
from fireworks.room.messages import CHAT_LENGTH, CHAT_LINES, ChatLine
from fireworks.room.secrecy import has_watched
from fireworks.room.state import Member, RoomState


def say(state: RoomState, member: Member, text: str) -> ChatLine | None:
    """Add a line, unless it is empty or the chat is off."""
    names = " & ".join(person.name for person in state.people_of(member))
    line = ChatLine(names, one_line(text, CHAT_LENGTH), _is_a_watcher(state, member))
    is_open = not state.is_playing or (state.room_options.chat_in_play and not line.watcher)
    if not line.text or (_is_seated(state, member) and not is_open):
        return None
    lines = state.chat if is_open else state.held_chat
    lines[:] = [*lines, line][-CHAT_LINES:]
    return line


def may_read(state: RoomState, member: Member, line: ChatLine) -> bool:
    """Watchers see every hand, so their words reach nobody who plays or may yet take a seat."""
    if not any(line is held for held in state.held_chat):
        return True
    return _is_a_watcher(state, member) or not (line.watcher or _is_seated(state, member))


def backlog(state: RoomState, member: Member) -> tuple[ChatLine, ...]:
    return tuple(line for line in (*state.chat, *state.held_chat) if may_read(state, member, line))[
        -CHAT_LINES:
    ]


def unread(state: RoomState, member: Member) -> tuple[ChatLine, ...]:
    return tuple(line for line in state.held_chat if not may_read(state, member, line))


def release(state: RoomState) -> None:
    state.chat, state.held_chat = [*state.chat, *state.held_chat][-CHAT_LINES:], []


def _is_a_watcher(state: RoomState, member: Member) -> bool:
    return has_watched(state, member.client) or any(person.watching for person in state.people_of(member))


def _is_seated(state: RoomState, member: Member) -> bool:
    return any(person.seat is not None for person in state.people_of(member))
