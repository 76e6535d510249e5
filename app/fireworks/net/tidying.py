"""A host's text and lists, checked and cleaned before a guest shows them."""

from dataclasses import replace

from fireworks.engine.rules import MAX_PLAYERS, MIN_PLAYERS
from fireworks.gamefile.names import LONGEST_NAME, one_line
from fireworks.net import limits
from fireworks.net.messages import Remark, Status
from fireworks.net.wire import Violation


def status(sent: Status) -> Status:
    seats = range(len(sent.players))
    if (
        len(sent.members) > MAX_PLAYERS + limits.WATCHERS
        or len(sent.knocks) > limits.KNOCKS
        or len(seats) > MAX_PLAYERS
        or not MIN_PLAYERS <= sent.capacity <= MAX_PLAYERS
        or any(seat not in seats for knock in sent.knocks for seat in knock.seats)
        or any(member.seat not in (None, *seats) for member in sent.members)
    ):
        raise Violation("the table is impossible")
    return replace(
        sent,
        members=tuple(replace(member, name=_name(member.name)) for member in sent.members),
        players=tuple(replace(player, name=_name(player.name)) for player in sent.players),
        knocks=tuple(replace(knock, name=_name(knock.name)) for knock in sent.knocks),
    )


def remarks(sent: tuple[Remark, ...]) -> list[Remark]:
    if len(sent) > limits.CHAT_LINES or any(len(remark.text) > limits.CHAT_LENGTH for remark in sent):
        raise Violation("its chat is too long")
    return [Remark(_name(each.name), one_line(each.text, limits.CHAT_LENGTH), each.watcher) for each in sent]


def _name(text: str) -> str:
    return one_line(text[: limits.NAME_LENGTH], LONGEST_NAME) or "?"
