"""A whole room as bytes, sealed for its next host."""

import hmac

import msgspec
from msgspec import Struct, field
from msgspec.structs import replace

from fireworks.bots import Level
from fireworks.engine import View
from fireworks.games.journal import cleaned_record
from fireworks.games.names import clean_name
from fireworks.games.record import Change, Record
from fireworks.net.client.update_checks import checked_status, clean_line
from fireworks.net.protocol.framing import Violation
from fireworks.net.protocol.limits import TOKEN_BYTES
from fireworks.net.protocol.network_options import NetworkOptions
from fireworks.net.protocol.sealing import seal
from fireworks.net.transport.tls import Identity
from fireworks.play.hosting import Hosting
from fireworks.play.saved_room import SavedRoom
from fireworks.room import proposals, seating
from fireworks.room.outbox import status_of
from fireworks.room.people import member_key
from fireworks.room.phases import Lobby
from fireworks.room.state import RoomState
from fireworks.storage.stored_game import game_text, record_from


class Offer(Struct, frozen=True):
    network: NetworkOptions  # how open the room is, which the new host must know before it has the key
    sealed: bytes


class _Packed(Struct, frozen=True):
    room: msgspec.Raw = field(name="table")
    game: str | None


def pack(saved: SavedRoom) -> bytes:
    """With its game."""
    record = saved.state.record
    return msgspec.msgpack.encode(_Packed(msgspec.Raw(saved.pack()), game_text(record) if record else None))


def unpack(packed: bytes) -> SavedRoom:
    """Raises ValueError."""
    try:
        whole = msgspec.msgpack.decode(packed, type=_Packed)
        return SavedRoom.unpack(bytes(whole.room), record_from(whole.game) if whole.game else None)
    except RecursionError:
        raise ValueError("it is nested too deeply") from None


def read_offer(sent: bytes) -> Offer:
    """Raises ValueError."""
    try:
        return msgspec.msgpack.decode(sent, type=Offer)
    except RecursionError:
        raise ValueError("it is nested too deeply") from None


def old_hosts_token(identity: Identity) -> bytes:
    """With which it can come back to the room as a guest."""
    return hmac.digest(identity.key.encode(), b"fireworks guest token", "sha256")[:TOKEN_BYTES]


def offer_from(hosting: Hosting, bot: Level | None, key: bytes) -> bytes:
    """The room as it will be once its owner has left. The key of the standing invite stays behind."""
    heir = proposals.heir(hosting.room.state)
    assert heir
    state, setup = unpack(pack(hosting.saved))  # a copy
    setup = replace(setup, identity=Identity("", "", b""), code="", moved_room_id=hosting.room_id)
    state.next_deal = replace(state.next_deal, seed=None)  # the new host's form would show it
    leaving = [person for person in state.people if person.member.is_owner]
    for person in leaving:
        person.member.key = member_key(old_hosts_token(hosting.identity))
        person.member.is_owner = False
        seating.note(state, person, Change.LEFT)
        if state.is_in_the_game(person):
            seating.set_bot(state, person, bot)
        else:
            state.people.remove(person)
    heirs = [person for person in state.people if person.member.key == heir.key]
    heirs[0].member.is_owner = True
    seating.note(state, heirs[0], Change.HOSTS)
    openness = replace(setup.network, listen="", public_address=None)
    return msgspec.msgpack.encode(Offer(openness, seal(key, pack(SavedRoom(state, setup)))))


def checked(state: RoomState, key: bytes, seen: View | None) -> RoomState:
    """A guest trusts no host, so the room must be the one that it has been playing in. Raises ValueError."""
    try:
        checked_status(status_of(state), None)
    except Violation as error:
        raise ValueError("the table is impossible") from error
    seats = [person.seat for person in state.people if person.seat is not None]
    owners = {person.member.key for person in state.people if person.member.is_owner}
    if owners != {key} or not state.policy.can_be_handed_over:
        raise ValueError("the table is not for this guest")
    if len(set(seats)) != len(seats) or (seen and not _shows(state.record, seen)):
        raise ValueError("it is another game")
    for person in state.people:
        state.rename(person, clean_name(person.name) or "?")
    state.chat = list(map(clean_line, state.chat))
    if not isinstance(state.phase, Lobby):
        state.phase.record = cleaned_record(state.phase.record)
    if state.is_playing:
        state.playing.held_chat = list(map(clean_line, state.playing.held_chat))
        state.playing.paused_by = clean_name(state.playing.paused_by)
    return state


def _shows(record: Record | None, seen: View) -> bool:
    return record is not None and record.game.events_for(seen.viewer) == seen.events
