"""What the list of unfinished games says of the player's own place in one."""

from typing import NamedTuple

from fireworks.games.names import clean_name
from fireworks.net.client.ticket import TICKET
from fireworks.play.saved_room import SAVED_ROOM
from fireworks.storage.library import Library
from fireworks.storage.rows import ResumableGame, SaveKind
from fireworks.storage.save_slot import peek


class OwnPlace(NamedTuple):
    name: str  # empty in a local game, where every seat is this computer's
    score: int | None


def own_place(saved: ResumableGame, library: Library) -> OwnPlace:
    score = saved.game.score if saved.game else None
    if saved.kind is SaveKind.GUEST and (ticket := peek(library, saved.key, TICKET)):
        return OwnPlace(clean_name(ticket.name), ticket.score)
    if saved.kind in (SaveKind.HOST, SaveKind.MOVED) and (table := peek(library, saved.key, SAVED_ROOM)):
        names = [each.name for each in table.state.people if each.member.is_owner]
        return OwnPlace(clean_name("".join(names[:1])), score)
    return OwnPlace("", score)
