"""A whole table as bytes, for its next host."""

import hmac
from dataclasses import dataclass, replace
from hashlib import sha256

import msgpack

from fireworks.bots import Level
from fireworks.engine import View
from fireworks.formats.codec import TEXT, mapping, nullable
from fireworks.gamefile.names import clean_name
from fireworks.gamefile.record import Change, Record
from fireworks.net.client.host_validation import checked_status, clean_journal, clean_line
from fireworks.net.protocol.framing import Violation
from fireworks.net.protocol.limits import TOKEN_BYTES
from fireworks.net.server.hosting import Hosting
from fireworks.net.server.saved_table import SAVED_TABLE, SavedTable
from fireworks.net.transport.tls import Identity
from fireworks.storage.formats import record_from, record_text
from fireworks.table import seating
from fireworks.table.outbox import status_of
from fireworks.table.room_state import RoomState


@dataclass(frozen=True, slots=True)
class _Offer:
    table: SavedTable
    game: str | None


_OFFER = mapping(_Offer, table=SAVED_TABLE, game=nullable(TEXT))


def pack(table: SavedTable) -> bytes:
    record = table.state.record
    packed: bytes = msgpack.packb(_OFFER.dump(_Offer(table, record_text(record) if record else None)))
    return packed


def unpack(packed: bytes) -> SavedTable:
    """Raises ValueError."""
    try:
        offer = _OFFER.load(msgpack.unpackb(packed))
    except (TypeError, RecursionError, msgpack.UnpackException) as error:
        raise ValueError("not a table") from error
    offer.table.state.record = record_from(offer.game) if offer.game else None
    return offer.table


def old_hosts_token(identity: Identity) -> bytes:
    """With which it can come back to the table as a guest."""
    return hmac.digest(identity.key.encode(), b"fireworks guest token", "sha256")[:TOKEN_BYTES]


def offer_from(hosting: Hosting, bot: Level | None) -> bytes:
    """The table as it will be once its owner has left. The key of the standing invite stays behind."""
    heir = hosting.room.state.heir
    assert heir
    saved = replace(hosting.saved, identity=Identity("", "", b""), code="", table_id=hosting.table_id)
    state = (table := unpack(pack(saved))).state
    state.next_deal = replace(state.next_deal, seed=None)  # the new host's form would show it
    leaving = [person for person in state.people if person.member.is_owner]
    for person in leaving:
        person.member.key, person.member.is_owner = sha256(old_hosts_token(hosting.identity)).digest(), False
        seating.note(state, person, Change.LEFT)
        if state.is_playing and person.seat is not None:
            seating.set_bot(state, person, bot)
        else:
            state.people.remove(person)
    heirs = [person for person in state.people if person.member.key == heir.key]
    heirs[0].member.is_owner = True
    seating.note(state, heirs[0], Change.HOSTS)
    return pack(table)


def checked(state: RoomState, key: bytes, seen: View | None) -> RoomState:
    """A guest trusts no host, so the table must be the one that it has been playing at. Raises ValueError."""
    try:
        checked_status(status_of(state), None)
    except Violation as error:
        raise ValueError("the table is impossible") from error
    seats = [person.seat for person in state.people if person.seat is not None]
    if {person.member.key for person in state.people if person.member.is_owner} != {key} or state.is_server:
        raise ValueError("the table is not for this guest")
    if len(set(seats)) != len(seats) or (seen and not _shows(state.record, seen)):
        raise ValueError("it is another game")
    for person in state.people:
        state.rename(person, clean_name(person.name) or "?")
    state.chat, state.held_chat = (list(map(clean_line, lines)) for lines in (state.chat, state.held_chat))
    state.paused_by = clean_name(state.paused_by)
    if record := state.record:
        players = tuple(replace(player, name=clean_name(player.name) or "?") for player in record.players)
        state.record = replace(record, players=players, journal=clean_journal(record.journal), notes=())
    return state


def _shows(record: Record | None, seen: View) -> bool:
    return record is not None and record.game.events_for(seen.viewer) == seen.events
