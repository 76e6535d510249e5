"""The library's file: opening it, and what to do when that fails."""

import os
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import TypeVar

from fireworks.storage import schema
from fireworks.storage.atomic_replace import create, identity, replace_damaged
from fireworks.storage.errors import (
    Damage,
    StorageError,
    StorageProblem,
    access_problem,
    diagnose,
    sqlite_code,
)
from fireworks.storage.integrity import is_intact
from fireworks.storage.locks import Lock, holding

T = TypeVar("T")

# Seconds to wait for a library that is busy.
_USUAL_WAIT = 0.25  # far longer than another copy's commit takes
_WAIT_AGAIN = 0.02  # when the last wait was in vain, so that one move after another is not held up
_LONG_WAIT = 2.0

_SMALLEST_FILE = 512  # SQLite takes a shorter one for a new library, and deletes its log
_PRAGMAS = (
    "journal_mode = WAL",
    "synchronous = FULL",
    "fullfsync = ON",  # a drive may claim to have written what it only holds; this makes macOS insist
    "foreign_keys = ON",
    "secure_delete = ON",  # so that a salvage brings back no deleted game
    "cell_size_check = ON",
)
_CORRUPT = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_TOOBIG)
_SUSPICIOUS = (sqlite3.SQLITE_ERROR, sqlite3.SQLITE_CONSTRAINT, sqlite3.SQLITE_MISMATCH)


class Database:
    """It connects when first used, and again after a failure, so it recovers as soon as the disk does."""

    def __init__(self, folder: Path) -> None:
        self.file = folder / "library.sqlite3"
        self.met_damage = False  # in this run of the app
        self._connection: sqlite3.Connection | None = None
        self._identity: int | None = None
        self._was_busy = self._is_patient = self._may_write = False

    def exists(self) -> bool:
        """Raises StorageError if there is no telling."""
        try:
            return identity(self.file) is not None
        except OSError as error:
            raise StorageError(diagnose(error, self.file)) from error

    def run(self, work: Callable[[sqlite3.Connection], T]) -> T:
        """One transaction, which is on the disk when this returns. Raises StorageError.

        If it meets damage, the library is salvaged and `work` is run again.
        """
        try:
            try:
                return self._run(work)
            except Damage:
                self._salvage()
                return self._run(work)
        except Damage as error:
            self.close()
            raise StorageError(StorageProblem.DAMAGED) from error
        except (sqlite3.Error, OSError) as error:
            problem = diagnose(error, self.file)
            self._was_busy = problem is StorageProblem.BUSY
            self.close()
            raise StorageError(problem) from error

    @contextmanager
    def patiently(self) -> Iterator[None]:
        """For work that no player is waiting on."""
        before, self._is_patient = self._is_patient, True
        try:
            yield
        finally:
            self._is_patient = before

    def close(self) -> None:
        if self._connection:
            self._connection.close()
            self._connection = None

    @property
    def _wait(self) -> float:
        return _LONG_WAIT if self._is_patient else _WAIT_AGAIN if self._was_busy else _USUAL_WAIT

    def _run(self, work: Callable[[sqlite3.Connection], T]) -> T:
        # Since the last time, it may have been made writable, or another copy may have salvaged it.
        if self._connection and (not self._may_write or identity(self.file) != self._identity):
            self.close()
        try:
            connection = self._connection or self._connect()
            connection.execute(f"PRAGMA busy_timeout = {round(1000 * self._wait)}")
            # Checked every time, since a newer release may migrate the library while this one runs.
            if schema.version_of(connection) != len(schema.STEPS):
                schema.verify(connection)
            changes = connection.total_changes
            with connection:
                result = work(connection)
                self._commit(connection)
        except (UnicodeDecodeError, MemoryError) as error:  # a message that quotes damage; an absurd size
            raise Damage from error
        except sqlite3.DatabaseError as error:
            if self._is_damage(error):
                raise Damage from error
            raise
        if connection.total_changes != changes:  # a read works even while another program holds the library
            self._was_busy = False
        return result

    def _commit(self, connection: sqlite3.Connection) -> None:
        """One copy of the app at a time, because a commit may end with a checkpoint.

        Before 3.51.3, SQLite can corrupt a file if one connection commits while another starts a checkpoint:
        https://sqlite.org/wal.html#walresetbug
        """
        if connection.in_transaction:
            with holding(Lock(self.file.parent, "commit"), self._wait):
                connection.commit()

    def _connect(self) -> sqlite3.Connection:
        if identity(self.file) is None:
            create(self.file, _LONG_WAIT)
        self._identity = identity(self.file)
        if self.file.is_file() and self.file.stat().st_size < _SMALLEST_FILE:
            raise Damage
        # Even to read, SQLite makes companion files, and they would stay read-only if the file is so now.
        self._may_write = all(os.access(path, os.W_OK) for path in (self.file, self.file.parent))
        how = "mode=ro" if self._may_write or Path(f"{self.file}-wal").exists() else "immutable=1"
        with closing(self._open(how)) as read_only:  # which leaves a newer or damaged library as it is
            schema.verify(read_only)
        if not self._may_write:
            self._connection = self._open(how)
            return self._connection
        connection = self._connection = self._open("mode=rw")
        for pragma in _PRAGMAS:
            connection.execute(f"PRAGMA {pragma}")
        schema.migrate(connection)
        return connection

    def _open(self, how: str) -> sqlite3.Connection:
        address = f"{self.file.as_uri()}?{how}"
        return sqlite3.connect(address, timeout=self._wait, isolation_level="IMMEDIATE", uri=True)

    def _is_damage(self, error: sqlite3.DatabaseError) -> bool:
        code = sqlite_code(error)
        if code in _CORRUPT or (not code and isinstance(error, sqlite3.OperationalError)):  # not UTF-8
            return True
        if getattr(error, "sqlite_errorcode", 0) == sqlite3.SQLITE_READONLY:
            return access_problem(self.file) is None and self._header_forbids_writing()
        try:
            return code in _SUSPICIOUS and not (self._connection and is_intact(self._connection))
        except (sqlite3.DatabaseError, UnicodeDecodeError):
            return True

    def _header_forbids_writing(self) -> bool:
        self.close()  # closing any other handle of the file would drop the connection's locks
        with self.file.open("rb") as stream:
            return stream.read(19)[18:] not in (b"\1", b"\2")  # the format's version for writers

    def _salvage(self) -> None:
        self.close()
        if problem := access_problem(self.file):
            raise StorageError(StorageProblem.DAMAGED if problem is StorageProblem.UNWRITABLE else problem)
        replace_damaged(self.file, self._identity, _LONG_WAIT)
        self.met_damage = True
