"""The library's file: opening it, keeping its backup current, and what to do when that fails."""

import logging
import os
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import TypeVar

from fireworks.storage import schema
from fireworks.storage.backup import back_up, backed_up_revision, backup_of, replacing, sqlite_uri
from fireworks.storage.errors import (
    Damage,
    StorageError,
    StorageProblem,
    access_problem,
    diagnose,
    sqlite_code,
)
from fireworks.storage.locks import Lock, holding
from fireworks.storage.migration import migrate
from fireworks.storage.repair import repair
from fireworks.system.folders import make_private_folder

T = TypeVar("T")

log = logging.getLogger(__name__)

# Seconds to wait for a library that is busy.
_USUAL_WAIT = 0.25  # far longer than another copy's commit takes
_WAIT_AGAIN = 0.02  # when the last wait was in vain, so that one move after another is not held up
_LONG_WAIT = 2.0

# A backup copies the whole library, so during a game a large one is backed up less often.
_WRITES_BETWEEN_BACKUPS = 10
_PAGES_FOR_ONE_MORE = 100

_SMALLEST_FILE = 512  # SQLite takes a shorter one for a new library, and deletes its log
_PRAGMAS = (
    "journal_mode = WAL",
    "synchronous = FULL",
    "fullfsync = ON",  # a drive may claim to have written what it only holds; this makes macOS insist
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
        self._verified: int | None = None  # the identity of the file that has been checked from end to end
        self._backed_up: int | None = None  # a revision
        self._was_busy = self._is_patient = self._may_write = self._has_the_lock = False

    def exists(self) -> bool:
        """Raises StorageError if there is no telling."""
        try:
            return any(_identity(file) is not None for file in (self.file, backup_of(self.file)))
        except OSError as error:
            raise StorageError(diagnose(error, self.file)) from error

    def read(self, work: Callable[[sqlite3.Connection], T]) -> T:
        """Raises StorageError. If it meets damage, the library is repaired and `work` is run again."""
        return self._run(lambda: self._use(work))

    def write(self, work: Callable[[sqlite3.Connection], bool]) -> None:
        """One transaction, which is on the disk when this returns. Otherwise it is like `read`.

        `work` returns whether it has written something that must be in the backup at once.
        """

        def commit(connection: sqlite3.Connection) -> bool:
            connection.execute("BEGIN IMMEDIATE")
            is_urgent = work(connection)
            unguarded = schema.count_up(connection, schema.REVISION) - (self._backed_up or 0)
            pages: int = connection.execute("PRAGMA page_count").fetchone()[0]
            return is_urgent or unguarded >= _WRITES_BETWEEN_BACKUPS + pages // _PAGES_FOR_ONE_MORE

        def write_and_back_up() -> None:
            self._use(lambda connection: None)  # opening can be slow, and needs no lock
            with self._lock(self._wait):
                needs_a_backup = self._use(commit)
            self._was_busy = False
            if needs_a_backup:
                self._use(self._back_up)

        self._run(write_and_back_up)

    def back_up(self) -> None:
        """Now, if anything has been written since the last time."""
        if self._connection:
            with suppress(StorageError):
                self.read(self._back_up)

    @contextmanager
    def patiently(self) -> Iterator[None]:
        """For work that no player is waiting on."""
        before = self._is_patient
        self._is_patient = True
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

    def _run(self, attempt: Callable[[], T]) -> T:
        try:
            try:
                return attempt()
            except Damage:
                self._repair()
                return attempt()
        except Damage as error:
            self.close()
            raise StorageError(StorageProblem.DAMAGED) from error
        except StorageError as error:
            self._was_busy |= error.problem is StorageProblem.BUSY
            raise
        except (sqlite3.Error, OSError) as error:
            problem = diagnose(error, self.file)
            self._was_busy = problem is StorageProblem.BUSY
            self.close()
            raise StorageError(problem) from error

    def _use(self, work: Callable[[sqlite3.Connection], T]) -> T:
        # Since the last time, it may have been made writable, or another copy may have repaired it.
        if self._connection and (not self._may_write or _identity(self.file) != self._identity):
            self.close()
        try:
            connection = self._connection or self._connect()
            connection.execute(f"PRAGMA busy_timeout = {round(1000 * self._wait)}")
            # Checked every time, since a newer release may migrate the library while this one runs.
            if schema.version_of(connection) != schema.VERSION:
                schema.checked_version(connection)
            with connection:
                return work(connection)
        except (UnicodeDecodeError, MemoryError) as error:  # a message that quotes damage; an absurd size
            raise Damage from error
        except sqlite3.DatabaseError as error:
            if self._is_damage(error):
                raise Damage from error
            raise

    @contextmanager
    def _lock(self, timeout: float) -> Iterator[None]:
        """One copy of the app at a time writes to the file or replaces it, so no write goes to an old file.

        It also keeps clear of a fault that SQLite had before 3.51.3: https://sqlite.org/wal.html#walresetbug
        """
        if self._has_the_lock:
            yield
            return
        with holding(Lock(self.file.parent, "commit"), timeout):
            self._has_the_lock = True
            try:
                yield
            finally:
                self._has_the_lock = False

    def _connect(self) -> sqlite3.Connection:
        if _identity(self.file) is None:
            self._create()
        self._identity = _identity(self.file)
        if self.file.is_file() and self.file.stat().st_size < _SMALLEST_FILE:
            raise Damage
        # Even to read, SQLite makes companion files, and they would stay read-only if the file is so now.
        self._may_write = all(os.access(path, os.W_OK) for path in (self.file, self.file.parent))
        how = "mode=ro" if self._may_write or Path(f"{self.file}-wal").exists() else "immutable=1"
        is_new_to_us = self._verified != self._identity
        if is_new_to_us:
            self._verify(how)
        connection = self._connection = self._open("mode=rw" if self._may_write else how)
        if self._may_write:
            for pragma in _PRAGMAS:
                connection.execute(f"PRAGMA {pragma}")
        if schema.version_of(connection) < schema.VERSION:
            self._migrate(connection)
        if is_new_to_us and self._may_write:
            self._back_up(connection)
        return self._connection

    def _create(self) -> None:
        make_private_folder(self.file.parent)
        with self._lock(_LONG_WAIT):
            if self.file.exists():
                return
            if backup_of(self.file).exists():
                self.file.touch(0o600)  # an empty file is a damaged one, so the backup's games come back
                return
            with replacing(self.file) as new:
                schema.create(new)
                new.execute("PRAGMA journal_mode = WAL")

    def _verify(self, how: str) -> None:
        """It is only read, which leaves a newer or a damaged library as it is."""
        self._backed_up = backed_up_revision(self.file)
        with closing(self._open(how)) as read_only:
            has_counters = schema.verify(read_only) >= schema.FIRST_WITH_CHECKSUMS
            revision = schema.counter(read_only, schema.REVISION) if has_counters else 0
        if revision < (self._backed_up or 0):  # SQLite drops the end of a damaged log without a word
            raise Damage
        self._verified = self._identity

    def _migrate(self, connection: sqlite3.Connection) -> None:
        if self._may_write:
            with self._lock(_LONG_WAIT):
                migrate(connection)
            return
        with closing(connection):
            self._connection = in_memory = sqlite3.connect(":memory:")
            connection.backup(in_memory)
        migrate(in_memory)
        in_memory.execute("PRAGMA query_only = ON")

    def _back_up(self, connection: sqlite3.Connection) -> None:
        """One that fails stops nothing, since the library itself has the write. It is tried again later."""
        revision = schema.counter(connection, schema.REVISION)
        if revision != self._backed_up and self._may_write:
            try:
                self._backed_up = back_up(connection, self.file, _LONG_WAIT)
            except (OSError, StorageError, sqlite3.OperationalError):
                log.warning("The library could not be backed up.")

    def _open(self, how: str) -> sqlite3.Connection:
        address = sqlite_uri(self.file, how)
        return sqlite3.connect(address, timeout=self._wait, isolation_level="IMMEDIATE", uri=True)

    def _is_damage(self, error: sqlite3.DatabaseError) -> bool:
        code = sqlite_code(error)
        if code in _CORRUPT or (not code and isinstance(error, sqlite3.OperationalError)):  # not UTF-8
            return True
        if getattr(error, "sqlite_errorcode", 0) == sqlite3.SQLITE_READONLY:
            return access_problem(self.file) is None and self._header_forbids_writing()
        try:
            return code in _SUSPICIOUS and not (self._connection and schema.is_intact(self._connection))
        except (sqlite3.DatabaseError, UnicodeDecodeError):
            return True

    def _header_forbids_writing(self) -> bool:
        self.close()  # closing any other handle of the file would drop the connection's locks
        with self.file.open("rb") as stream:
            return stream.read(19)[18:] not in (b"\1", b"\2")  # the format's version for writers

    def _repair(self) -> None:
        self.close()
        if problem := access_problem(self.file):
            raise StorageError(StorageProblem.DAMAGED if problem is StorageProblem.UNWRITABLE else problem)
        with self._lock(_LONG_WAIT):
            if _identity(self.file) == self._identity:  # or another copy has come first
                repair(self.file)
                self._backed_up = self._verified = None
        self.met_damage = True


def _identity(file: Path) -> int | None:
    """It changes when the file is replaced."""
    try:
        return file.stat().st_ino
    except FileNotFoundError:
        return None
