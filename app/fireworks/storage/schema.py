"""The library's tables, and the checksum that ends each of their rows.

A new version must change the tables. That is how a newer release's library is told from a damaged number.
"""

import sqlite3
import zlib
from collections.abc import Sequence
from contextlib import closing
from functools import cache
from typing import Any, NamedTuple, TypeAlias

import msgspec

from fireworks.storage.errors import Damage, StorageError, StorageProblem

Row: TypeAlias = tuple[Any, ...]

VERSION = 3
TABLES = {
    # What History lists is kept apart from the bodies, so that a search reads little.
    "games": """id INTEGER PRIMARY KEY, key TEXT NOT NULL UNIQUE, started INTEGER, names TEXT,
        folded_names TEXT, players INTEGER, mode TEXT, options TEXT, turns INTEGER, score INTEGER,
        ending TEXT, mark TEXT, seats INTEGER, checksum INTEGER""",
    "bodies": "key TEXT PRIMARY KEY, body TEXT, checksum INTEGER",
    "reviews": "key TEXT PRIMARY KEY, review TEXT, checksum INTEGER",
    "notes": """key TEXT, seat INTEGER, card INTEGER, text TEXT, checksum INTEGER,
        PRIMARY KEY (key, seat, card)""",
    "sittings": """key TEXT PRIMARY KEY, kind TEXT, updated REAL, names TEXT, game TEXT, state BLOB,
        checksum INTEGER""",
    "counters": "name TEXT PRIMARY KEY, number INTEGER, checksum INTEGER",
}
OLD_TABLES = {"games", "bodies", "sittings", "notes", "scores"}  # of versions 1 and 2

REVISION = "revision"  # the counter that every write raises
LAST_ID = "last id"  # a deleted game's id is not given to another


class Definition(NamedTuple):
    kind: str
    name: str
    rest: tuple[str, ...]


def create(connection: sqlite3.Connection) -> None:
    for table, columns in TABLES.items():
        connection.execute(f"CREATE TABLE {table} ({columns})")
    connection.execute(f"PRAGMA user_version = {VERSION}")


def version_of(connection: sqlite3.Connection) -> int:
    return int(connection.execute("PRAGMA user_version").fetchone()[0])


def checked_version(connection: sqlite3.Connection) -> int:
    """Raises StorageError for a newer release's library, and Damage if the tables aren't its version's."""
    version = version_of(connection)
    found = _definitions(connection)
    is_current = found == _current_definitions()
    is_old = {each.name for each in found if each.kind == "table"} == OLD_TABLES
    if version > VERSION and not (is_current or is_old):
        raise StorageError(StorageProblem.NEWER)
    if not (is_current if version == VERSION else is_old and version in (1, 2)):
        raise Damage
    return version


def verify(connection: sqlite3.Connection) -> int:
    """Check all of a library, and return its version. Raises Damage, or StorageError if it is newer."""
    with connection:
        connection.execute("BEGIN")  # so that another copy's write is seen whole or not at all
        version = checked_version(connection)
        if not is_intact(connection):
            raise Damage
        if version == VERSION:
            for table in TABLES:
                if not all(map(is_sound, connection.execute(f"SELECT * FROM {table}"))):
                    raise Damage
    return version


def is_intact(connection: sqlite3.Connection) -> bool:
    """By SQLite's own check. Every table has an index, so it also finds a row that has gone missing."""
    return bool(connection.execute("PRAGMA integrity_check(1)").fetchall() == [("ok",)])


def is_sound(row: Row) -> bool:
    return bool(row[-1] == _checksum(row[:-1]))


def put(connection: sqlite3.Connection, table: str, row: Row) -> None:
    connection.execute(f"REPLACE INTO {table} VALUES ({'?, ' * len(row)}?)", [*row, _checksum(row)])


def select(connection: sqlite3.Connection, table: str, where: str, *values: object) -> list[Row]:
    """The rows without their checksums. Raises Damage."""
    rows = connection.execute(f"SELECT * FROM {table} WHERE {where}", values).fetchall()
    if not all(map(is_sound, rows)):
        raise Damage
    return [row[:-1] for row in rows]


def counter(connection: sqlite3.Connection, name: str) -> int:
    return sum(number for _, number in select(connection, "counters", "name = ?", name))


def count_up(connection: sqlite3.Connection, name: str) -> int:
    number = counter(connection, name) + 1
    put(connection, "counters", (name, number))
    return number


def _checksum(values: Sequence[object]) -> int:
    return zlib.crc32(msgspec.msgpack.encode(values))


def _definitions(connection: sqlite3.Connection) -> set[Definition]:
    rows = connection.execute("SELECT type, name, tbl_name, sql FROM sqlite_master").fetchall()
    rows = [row for row in rows if row[1] != "sqlite_sequence"]  # which a migration can't drop
    return {Definition(kind, name, (table, *str(sql).split())) for kind, name, table, sql in rows}


@cache
def _current_definitions() -> set[Definition]:
    with closing(sqlite3.connect(":memory:")) as model:
        create(model)
        return _definitions(model)
