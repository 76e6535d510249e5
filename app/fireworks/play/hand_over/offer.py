"""A whole table as bytes, sealed for its next host."""

import hmac
from dataclasses import dataclass, replace
from hashlib import sha256
from typing import TypeVar

import msgpack

from fireworks.bots import Level
from fireworks.engine import View
from fireworks.formats.codec import BOOL, BYTES, TEXT, Codec, array, at, mapping, nullable
from fireworks.games.journal import cleaned_record
from fireworks.games.names import clean_name
from fireworks.games.record import Change, Record
from fireworks.net.client.host_validation import checked_status, clean_line
from fireworks.net.protocol.framing import Violation
from fireworks.net.protocol.limits import TOKEN_BYTES
from fireworks.net.protocol.relays import RELAY
from fireworks.net.protocol.sealing import seal
from fireworks.net.server.reachability import NetworkOptions
from fireworks.net.transport.tls import Identity
from fireworks.play.hosting import Hosting
from fireworks.play.saved_room import SAVED_ROOM, SavedRoom
from fireworks.room import seating
from fireworks.room.outbox import status_of
from fireworks.room.state import RoomState
from fireworks.storage.formats import game_text, record_from

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class Offer:
    network: NetworkOptions  # how open the table is, which the new host must know before it has the key
    sealed: bytes


@dataclass(frozen=True, slots=True)
class _Packed:
    table: SavedRoom
    game: str | None


_OFFER = mapping(
    Offer,
    outsiders=at("network.outsiders", BOOL),
    relays=at("network.relays", array(RELAY)),
    relay_only=at("network.relay_only", BOOL),
    sealed=BYTES,
)
_PACKED = mapping(_Packed, table=SAVED_ROOM, game=nullable(TEXT))


def pack(table: SavedRoom) -> bytes:
    record = table.state.record
    packed: bytes = msgpack.packb(_PACKED.dump(_Packed(table, game_text(record) if record else None)))
    return packed


def unpack(packed: bytes) -> SavedRoom:
    """Raises ValueError."""
    whole = _loaded(_PACKED, packed)
    whole.table.state.record = record_from(whole.game) if whole.game else None
    return whole.table


def read_offer(sent: bytes) -> Offer:
    """Raises ValueError."""
    return _loaded(_OFFER, sent)


def _loaded(codec: Codec[T], packed: bytes) -> T:
    try:
        return codec.load(msgpack.unpackb(packed))
    except (TypeError, RecursionError, msgpack.UnpackException) as error:
        raise ValueError("not a table") from error


def old_hosts_token(identity: Identity) -> bytes:
    """With which it can come back to the table as a guest."""
    return hmac.digest(identity.key.encode(), b"fireworks guest token", "sha256")[:TOKEN_BYTES]


def offer_from(hosting: Hosting, bot: Level | None, key: bytes) -> bytes:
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
    offer: bytes = msgpack.packb(_OFFER.dump(Offer(table.network, seal(key, pack(table)))))
    return offer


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
    state.record = state.record and cleaned_record(state.record)
    return state


def _shows(record: Record | None, seen: View) -> bool:
    return record is not None and record.game.events_for(seen.viewer) == seen.events
