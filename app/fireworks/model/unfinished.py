"""What the list of unfinished games says of the player's own place in one."""

import contextlib
from typing import NamedTuple

import msgpack

from fireworks.gamefile.names import clean_name
from fireworks.net.client.autosave import TICKET
from fireworks.net.server.saved_table import SAVED_TABLE
from fireworks.storage.errors import StorageError
from fireworks.storage.library import Library
from fireworks.storage.rows import ResumableGame, SaveKind
from fireworks.storage.save_slot import stored_state


class OwnPlace(NamedTuple):
    name: str  # empty in a local game, where every seat is this computer's
    score: int | None


def own_place(saved: ResumableGame, library: Library) -> OwnPlace:
    score = saved.game.score if saved.game else None
    with contextlib.suppress(
        StorageError, ValueError, TypeError, msgpack.UnpackException
    ):  # Continue says why
        if saved.kind is SaveKind.GUEST:
            ticket = TICKET.load(msgpack.unpackb(stored_state(library, saved.key)))
            return OwnPlace(clean_name(ticket.name), ticket.score)
        if saved.kind is SaveKind.HOST:
            people = SAVED_TABLE.load(msgpack.unpackb(stored_state(library, saved.key))).state.people
            return OwnPlace(clean_name("".join(each.name for each in people if each.member.is_owner)), score)
    return OwnPlace("", score)
