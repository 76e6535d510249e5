"""What is stored so that a table, or a place at one, survives its process."""

from dataclasses import dataclass
from typing import Any, TypeVar

import msgpack

from fireworks.codec import codec
from fireworks.net.addresses import Address
from fireworks.net.identity import Identity
from fireworks.net.roster import Roster
from fireworks.storage.errors import StorageError, StorageProblem

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class SavedTable:
    identity: Identity
    roster: Roster
    listen: str
    port: int
    outsiders: bool = False
    public_address: Address | None = None
    interrupted: bool = True  # until the host closes it on purpose


def packed(state: Any) -> bytes:
    hint: Any = type(state)
    return bytes(msgpack.packb(codec(hint).dump(state)))


def unpacked(kind: type[T], state: bytes) -> T:
    hint: Any = kind
    try:
        value: T = codec(hint).load(msgpack.unpackb(state))
    except (ValueError, TypeError, msgpack.UnpackException):
        raise StorageError(StorageProblem.BAD_GAME) from None
    return value


def game_key(fingerprint: bytes, game: int) -> str:
    """Alike for the host and its guests, so that a library which they share holds the game once."""
    return f"{fingerprint.hex()}-{game}"
