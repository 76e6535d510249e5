"""The library's file: opening it, and what to do when that fails."""

import errno
import os
import sqlite3
from collections.abc import Callable
from contextlib import closing
from enum import StrEnum
from pathlib import Path
from typing import TypeVar

from fireworks.records import schema
from fireworks.records.home import make_private_folder, set_aside

T = TypeVar("T")

_BUSY_SECONDS = 2
_COMPANIONS = ("-wal", "-shm")


class Trouble(StrEnum):
    NEWER = "newer"
    DISK_FULL = "disk-full"
    UNWRITABLE = "unwritable"
    BUSY = "busy"
    BAD_GAME = "bad-game"  # one game can't be read; it is left as it is
    IN_USE = "in-use"  # another copy of the app is running that game
    GONE = "gone"


class LibraryError(Exception):
    def __init__(self, trouble: Trouble) -> None:
        super().__init__(trouble)
        self.trouble = trouble


class Database:
    """It connects when first used, and again after a failure, so it recovers as soon as the disk does."""

    def __init__(self, folder: Path) -> None:
        self.file = folder / "library.sqlite3"
        self.set_aside: Path | None = None  # where a damaged library went
        self._connection: sqlite3.Connection | None = None
        self._identity: int | None = None

    def run(self, work: Callable[[sqlite3.Connection], T]) -> T:
        """One transaction, which is on the disk when this returns. Raises LibraryError."""
        try:
            try:
                return self._run(work)
            except sqlite3.DatabaseError as error:
                if _code(error) not in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
                    raise
                self._set_aside()
                return self._run(work)
        except (sqlite3.DatabaseError, OSError) as error:
            self.close()
            raise LibraryError(_trouble(error)) from error

    def close(self) -> None:
        if self._connection:
            self._connection.close()
            self._connection = None

    def _run(self, work: Callable[[sqlite3.Connection], T]) -> T:
        if self._connection and self._identify() != self._identity:  # another copy has set the file aside
            self.close()
        connection = self._connection or self._connect()
        self._identity = self._identify()
        # Checked every time, since a newer release may migrate the library while this one runs.
        if schema.version_of(connection) > len(schema.STEPS):
            raise LibraryError(Trouble.NEWER)
        with connection:
            return work(connection)

    def _connect(self) -> sqlite3.Connection:
        if self.file.exists() and not os.access(self.file.parent, os.W_OK):
            # SQLite would want to make its companion files, even to read.
            how = "mode=ro" if self._companion("-wal").exists() else "immutable=1"
            self._connection = sqlite3.connect(f"{self.file.as_uri()}?{how}", uri=True)
            return self._connection
        make_private_folder(self.file.parent)
        if not self.file.exists():
            self.file.touch(0o600)  # it holds keys and tokens; SQLite gives its companions the same mode
        with closing(
            sqlite3.connect(f"{self.file.as_uri()}?mode=ro", timeout=_BUSY_SECONDS, uri=True)
        ) as glance:
            if schema.version_of(glance) > len(schema.STEPS):
                raise LibraryError(Trouble.NEWER)
        connection = self._connection = sqlite3.connect(
            self.file, timeout=_BUSY_SECONDS, isolation_level="IMMEDIATE"
        )
        # A drive may claim to have written what it only holds; `fullfsync` makes macOS insist.
        for pragma in ("journal_mode = WAL", "synchronous = FULL", "fullfsync = ON", "foreign_keys = ON"):
            connection.execute(f"PRAGMA {pragma}")
        schema.migrate(connection)
        return connection

    def _set_aside(self) -> None:
        self.close()
        self.set_aside = set_aside(self.file)
        for suffix in _COMPANIONS:
            if self._companion(suffix).exists():
                self._companion(suffix).rename(f"{self.set_aside}{suffix}")

    def _identify(self) -> int | None:
        try:
            return self.file.stat().st_ino
        except FileNotFoundError:
            return None

    def _companion(self, suffix: str) -> Path:
        return Path(f"{self.file}{suffix}")


def _code(error: Exception) -> int:
    return int(getattr(error, "sqlite_errorcode", 0)) & 0xFF


def _trouble(error: Exception) -> Trouble:
    if _code(error) == sqlite3.SQLITE_FULL or getattr(error, "errno", None) == errno.ENOSPC:
        return Trouble.DISK_FULL
    return Trouble.BUSY if _code(error) == sqlite3.SQLITE_BUSY else Trouble.UNWRITABLE
