"""The invite that the app keeps from one evening to the next.

There is one for each room that has been open at the same time, and a room takes the first that is free.
"""

import contextlib
import itertools
from pathlib import Path

import msgspec
from msgspec import Struct, field
from msgspec.structs import replace

from fireworks.net.transport.tls import Identity
from fireworks.storage.locks import Lock
from fireworks.system.folders import write_private_file

# The protocol promises that rooms under one invite number their games apart.
_GAME_NUMBERS_PER_ROOM = 10_000


class InviteInUse(Exception):
    """Another window has a room open under this invite."""


class _Stored(Struct, frozen=True):
    identity: Identity
    rooms: int = field(name="tables", default=0)  # how many have been opened under it


class StandingInvite:
    """One room's hold on its identity, until it is released."""

    def __init__(
        self, folder: Path, identity: Identity, file: Path | None = None, game_number: int = 0
    ) -> None:
        """Raises InviteInUse. Without a file, the identity belongs to one room only."""
        self.identity = identity
        self.game_number = game_number
        self._file = file
        self._lock = Lock(folder, f"invite-{identity.fingerprint.hex()}")
        if not self._lock.acquire():
            raise InviteInUse

    @staticmethod
    def for_new_room(folder: Path) -> "StandingInvite":
        for file in (folder / "invites" / str(number) for number in itertools.count(1)):
            stored = _read(file) or _Stored(Identity.create())
            with contextlib.suppress(InviteInUse):
                held = StandingInvite(folder, stored.identity, file, stored.rooms * _GAME_NUMBERS_PER_ROOM)
                break
        if _write(file, replace(stored, rooms=stored.rooms + 1)):
            return held
        held.release()  # the next room would be given the same game numbers
        return StandingInvite(folder, Identity.create())

    @staticmethod
    def for_saved_room(folder: Path, identity: Identity) -> "StandingInvite":
        """An invite that has been revoked since the room was saved stays revoked. Raises InviteInUse."""
        for file in (folder / "invites").glob("[0-9]*"):
            stored = _read(file)
            if stored and stored.identity.certificate == identity.certificate:
                is_behind = stored.identity.secret in identity.revoked
                return StandingInvite(folder, identity if is_behind else stored.identity, file)
        return StandingInvite(folder, identity)

    def keep(self, identity: Identity) -> bool:
        """Store a new secret. False if the old invite would come back with the next room."""
        self.identity = identity
        if not (self._file and (stored := _read(self._file))):
            return True
        if _write(self._file, replace(stored, identity=identity)):
            return True
        with contextlib.suppress(OSError):
            self._file.unlink()
        return not self._file.exists()

    def release(self) -> None:
        self._lock.release(for_good=self._file is None)


def _read(file: Path) -> _Stored | None:
    with contextlib.suppress(OSError, ValueError):
        stored = msgspec.msgpack.decode(file.read_bytes(), type=_Stored)
        return stored if stored.identity.is_sound else None
    return None


def _write(file: Path, stored: _Stored) -> bool:
    with contextlib.suppress(OSError):
        write_private_file(file, msgspec.msgpack.encode(stored))
        return True
    return False
