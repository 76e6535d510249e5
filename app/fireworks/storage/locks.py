"""Keeps two copies of the app out of each other's way. The system frees a lock when its process dies."""

import contextlib
import os
import time
import weakref
from collections.abc import Callable, Iterator
from pathlib import Path

from fireworks.storage.errors import StorageError, StorageProblem
from fireworks.system.folders import make_private_folder

_POLL_SECONDS = 0.005
_TURN_DIGITS = 3


class Lock:
    def __init__(self, folder: Path, key: str) -> None:
        self._file = folder / "locks" / key
        self._close: Callable[[], object] | None = None
        self._descriptor = -1
        self.is_flagged = False  # by this holder, or by the last one
        self.turn: int | None = None  # likewise

    def acquire(self) -> bool:
        """False only if someone else holds it. Where no file can be made, nothing is being saved either."""
        from filelock import lock_descriptor  # it takes 30 ms to import, and the home screen needs no lock

        try:
            make_private_folder(self._file.parent.parent)
            make_private_folder(self._file.parent)
            descriptor = os.open(self._file, os.O_RDWR | os.O_CREAT, 0o600)
        except OSError:
            return True
        try:
            is_free = lock_descriptor(descriptor, blocking=False)
        except OSError:  # a disk that has no locks
            os.close(descriptor)
            return True
        if not is_free:
            os.close(descriptor)
            return False
        self._close = weakref.finalize(self, os.close, descriptor)  # so that a lost lock holds nothing
        self._descriptor = descriptor
        with contextlib.suppress(OSError):
            self.is_flagged = os.read(descriptor, 1) == b"1"
            self.turn = _turn(os.read(descriptor, _TURN_DIGITS))
        self._write_notes()  # now, so that changing them later needs no room on the disk
        return True

    def set_flag(self, on: bool) -> None:
        """One bit for the next holder. It can often be written when the library can't."""
        if on != self.is_flagged:
            self.is_flagged = on
            self._write_notes()

    def note_turn(self, turn: int | None) -> None:
        """How far a game has got. It is kept outside the library, so that it shows what damage has cost."""
        if turn != self.turn:
            self.turn = turn
            self._write_notes()

    def _write_notes(self) -> None:
        turn = "" if self.turn is None else str(self.turn)
        if self._close:
            with contextlib.suppress(OSError):
                os.lseek(self._descriptor, 0, os.SEEK_SET)
                os.write(self._descriptor, f"{self.is_flagged:d}{turn:>{_TURN_DIGITS}}".encode())

    def release(self, *, for_good: bool = False) -> None:
        if self._close:
            self._close()
            self._close = None
            if for_good:
                with contextlib.suppress(OSError):
                    self._file.unlink()


def is_held(folder: Path, key: str) -> bool:
    lock = Lock(folder, key)
    is_free = lock.acquire()
    lock.release()
    return not is_free


def turn_noted(folder: Path, key: str) -> int | None:
    """By whoever holds or last held this lock."""
    with contextlib.suppress(OSError), (folder / "locks" / key).open("rb", buffering=0) as file:
        file.seek(1)  # on Windows the first byte is the lock itself
        return _turn(file.read(_TURN_DIGITS))
    return None


def _turn(digits: bytes) -> int | None:
    return int(digits) if digits.strip().isdigit() else None


@contextlib.contextmanager
def holding(lock: Lock, timeout: float) -> Iterator[None]:
    """Raises StorageError if someone else holds it for all that time."""
    deadline = time.monotonic() + timeout
    while not lock.acquire():
        if time.monotonic() > deadline:
            raise StorageError(StorageProblem.BUSY)
        time.sleep(_POLL_SECONDS)
    try:
        yield
    finally:
        lock.release()
