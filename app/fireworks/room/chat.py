"""Who reads each line of chat, and when. What players may not read during a game is held until it ends."""

from fireworks.room.people import Member
from fireworks.room.secrecy import has_watched
from fireworks.room.state import RoomState
from fireworks.room.updates import CHAT_LINES, ChatLine


def is_held_back(state: RoomState, member: Member) -> bool:
    """Whether the players would read this member's words only after the game."""
    return state.is_playing and (_is_a_watcher(state, member) or not state.options.chat_in_play)


def say(state: RoomState, member: Member, text: str) -> ChatLine:
    names = " & ".join(person.name for person in state.people_of(member))
    line = ChatLine(names, text, _is_a_watcher(state, member))
    lines = state.playing.held_chat if is_held_back(state, member) else state.chat
    lines[:] = [*lines, line][-CHAT_LINES:]
    return line


def may_read(state: RoomState, member: Member, line: ChatLine) -> bool:
    """Watchers see every hand, so their words reach nobody who plays or may yet take a seat."""
    if not any(line is held for held in _held(state)):
        return True
    is_seated = any(person.is_seated for person in state.people_of(member))
    return _is_a_watcher(state, member) or not (line.watcher or is_seated)


def backlog(state: RoomState, member: Member) -> tuple[ChatLine, ...]:
    lines = [line for line in (*state.chat, *_held(state)) if may_read(state, member, line)]
    return tuple(lines[-CHAT_LINES:])


def unread(state: RoomState, member: Member) -> tuple[ChatLine, ...]:
    return tuple(line for line in _held(state) if not may_read(state, member, line))


def release(state: RoomState) -> None:
    """As the game ends."""
    state.chat = [*state.chat, *_held(state)][-CHAT_LINES:]


def _held(state: RoomState) -> list[ChatLine]:
    return state.playing.held_chat if state.is_playing else []


def _is_a_watcher(state: RoomState, member: Member) -> bool:
    return has_watched(state, member.client) or any(person.is_watching for person in state.people_of(member))
