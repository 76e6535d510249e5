"""A hosted room as the library stores it, in msgpack. Its game is stored apart, like any other."""

from typing import Any, NamedTuple

import msgspec
from msgspec import Struct, field
from msgspec.structs import asdict

from fireworks.games.deal import Deal
from fireworks.games.options import WrittenOptions
from fireworks.games.record import Record
from fireworks.net.protocol.network_options import NetworkOptions
from fireworks.net.transport.tls import Identity
from fireworks.room.people import Member
from fireworks.room.phases import Lobby, SavedPlay, phase_for, saved_play
from fireworks.room.state import RoomState, SavedState
from fireworks.storage.save_slot import SaveSlot
from fireworks.system.structs import base_part

VERSION = 3


class HostSetup(Struct, frozen=True):
    """What it takes to offer a room to the network."""

    network: NetworkOptions
    identity: Identity
    interrupted: bool = True  # until the host closes it on purpose
    code: str = ""  # made when it first has a relay
    moved_room_id: bytes = b""  # of a room that began on another computer: that host's fingerprint
    moved_to: str = ""  # the invite of the host that has the room now
    moved_key: bytes = b""  # which unseals it there

    def __repr__(self) -> str:
        return f"HostSetup({self.network})"  # the rest would let a log's reader in


class _StoredDeal(Deal, frozen=True):
    options: WrittenOptions = WrittenOptions()


class _StoredState(SavedState, kw_only=True):
    next_deal: _StoredDeal = _StoredDeal()


class _Stored(Struct, frozen=True):
    version: int
    setup: HostSetup
    state: _StoredState
    play: SavedPlay = field(default_factory=SavedPlay)


class SavedRoom(NamedTuple):
    """All that it takes to open a room, whether it is new or was open before."""

    state: RoomState
    setup: HostSetup

    def pack(self) -> bytes:
        """Without its game."""
        deal = self.state.next_deal
        state = _StoredState(**asdict(base_part(self.state, SavedState)))
        state.next_deal = _StoredDeal(WrittenOptions(**asdict(deal.options)), deal.seed)
        return msgspec.msgpack.encode(_Stored(VERSION, self.setup, state, saved_play(self.state.phase)))

    @staticmethod
    def unpack(packed: bytes, record: Record | None = None) -> "SavedRoom":
        """Nobody is connected to it. Raises ValueError."""
        stored = msgspec.convert(_migrated(msgspec.msgpack.decode(packed)), _Stored, builtin_types=[bytes])
        members: dict[bytes, Member] = {}  # the format repeats a member for each of its people
        for person in stored.state.people:
            member = Member(person.member.key, person.member.client, person.member.is_owner)
            person.member = member if member.is_the_rooms_bot else members.setdefault(member.key, member)
            person.ready = person.is_learning = False
            if record and person.seat not in (None, *record.board.setup.seats):
                raise ValueError("someone sits in a seat that the game lacks")
        phase = phase_for(record, stored.play) if record else Lobby()
        state = RoomState(**asdict(stored.state), phase=phase)
        state.next_deal = Deal(stored.state.next_deal.options.game_options, stored.state.next_deal.seed)
        return SavedRoom(state, stored.setup)

    @staticmethod
    def load(save_slot: SaveSlot) -> "SavedRoom":
        """Raises StorageError."""
        return save_slot.load(SavedRoom.unpack)


def _migrated(stored: Any) -> Any:
    """From versions 1 and 2, which had one flat map for the room and its game. Spare keys do no harm."""
    if not (isinstance(stored, dict) and "roster" in stored):
        return stored
    try:
        old = stored["roster"]
        state = old | {
            "policy": old | {"type": "server" if old["serving"] else "hosted"},
            "next_deal": {"options": old, "seed": old["seed"]},
            "game_number": old["game"],
            "people": [_migrated_person(person, stored.get("version", 1)) for person in old["people"]],
            "bans": old["banished"],
        }
        return {
            "version": VERSION,
            "setup": stored | {"network": stored, "moved_room_id": stored.get("table_id", b"")},
            "state": state,
            "play": old | {"granted_views": old["sightings"]},
        }
    except (KeyError, TypeError):
        raise ValueError("no release stored this") from None


def _migrated_person(old: dict[str, Any], version: int) -> dict[str, Any]:
    if old["watching"]:
        role: dict[str, object] = {"type": "watching"}
    else:
        role = old | {"type": "unseated" if old["seat"] is None else "seated"}
    # Version 1 had no way to sit out but to watch.
    sits_out = old["watching"] if version == 1 else old.get("sits_out", False)
    return old | {"member": old | {"is_owner": old["owner"]}, "role": role, "sits_out": sits_out}
