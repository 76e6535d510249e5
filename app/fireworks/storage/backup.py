"""The copy of the library that a repair falls back on, and how such a file is put in place."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path, PurePath
from urllib.parse import quote

from fireworks.storage import schema
from fireworks.storage.errors import Damage
from fireworks.storage.locks import Lock, holding
from fireworks.system.whole_files import PRIVATE, drafting


def backup_of(library: Path) -> Path:
    return library.with_name("backup.sqlite3")


def back_up(connection: sqlite3.Connection, library: Path, timeout: float) -> int:
    """Returns the revision that it holds. Raises Damage, and then the last backup stays."""
    with holding(Lock(library.parent, "backup"), timeout), replacing(backup_of(library)) as copy:
        connection.backup(copy)
        copy.execute("PRAGMA journal_mode = DELETE")  # so that it is one file
        schema.verify(copy)
        return schema.counter(copy, schema.REVISION)


def backed_up_revision(library: Path) -> int | None:
    """None if there is no backup that can be read. Raises StorageError if a newer release made it."""
    try:
        with closing(open_to_read(backup_of(library))) as backup:
            schema.checked_version(backup)
            return schema.counter(backup, schema.REVISION)
    except (Damage, sqlite3.Error, UnicodeDecodeError, MemoryError):
        return None


def open_to_read(file: Path) -> sqlite3.Connection:
    return sqlite3.connect(sqlite_uri(file, "mode=ro"), uri=True)


def sqlite_uri(file: PurePath, how: str) -> str:
    """Not `as_uri`, which makes the server of a Windows share the URI's host, and SQLite refuses a host."""
    return f"file:{quote(bytes(file), safe='')}?{how}"


@contextmanager
def replacing(file: Path) -> Iterator[sqlite3.Connection]:
    """An empty database, which takes the file's place whole or not at all."""
    # It holds keys and tokens. SQLite gives its companions the same mode.
    with drafting(file, PRIVATE, f".{file.name}.draft") as draft:
        _remove_companions(draft)
        with closing(sqlite3.connect(draft)) as connection:
            connection.execute("PRAGMA journal_mode = MEMORY")
            connection.execute("PRAGMA fullfsync = ON")
            yield connection
        _remove_companions(file)  # SQLite would apply the old file's log to the new one


def _remove_companions(file: Path) -> None:
    for suffix in ("-shm", "-wal"):
        Path(f"{file}{suffix}").unlink(missing_ok=True)
