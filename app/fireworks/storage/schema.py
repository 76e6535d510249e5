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

VERSION = 4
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
    "puzzles": "key TEXT PRIMARY KEY, progress TEXT, checksum INTEGER",
    "dailies": "key TEXT PRIMARY KEY, result TEXT, checksum INTEGER",
}
FIRST_WITH_CHECKSUMS = 3
_ADDED_IN = {"puzzles": 4, "dailies": 4}  # the version, for tables that are later than the checksums
OLD_TABLES = {"games", "bodies", "sittings", "notes", "scores"}  # of versions 1 and 2

REVISION = "revision"  # the counter that every write raises
LAST_ID = "last id"  # a deleted game's id is not given to another


class Definition(NamedTuple):
    kind: str
    name: str
    rest: tuple[str, ...]


def create(connection: sqlite3.Connection, version: int = VERSION) -> None:
    """Adds the tables that are missing."""
    for table in _checksummed_tables(version):
        connection.execute(f"CREATE TABLE IF NOT EXISTS {table} ({TABLES[table]})")
    connection.execute(f"PRAGMA user_version = {version}")


def version_of(connection: sqlite3.Connection) -> int:
    return int(connection.execute("PRAGMA user_version").fetchone()[0])


def checked_version(connection: sqlite3.Connection) -> int:
    """Raises StorageError for a newer release's library, and Damage if the tables aren't its version's."""
    version = version_of(connection)
    found = _definitions(connection)
    fitting = [each for each in range(FIRST_WITH_CHECKSUMS, VERSION + 1) if found == _definitions_in(each)]
    if {each.name for each in found if each.kind == "table"} == OLD_TABLES:
        fitting = [1, 2]
    if version > VERSION and not fitting:
        raise StorageError(StorageProblem.NEWER)
    if version not in fitting:
        raise Damage
    return version


def verify(connection: sqlite3.Connection) -> int:
    """Check all of a library, and return its version. Raises Damage, or StorageError if it is newer."""
    with connection:
        connection.execute("BEGIN")  # so that another copy's write is seen whole or not at all
        version = checked_version(connection)
        if not is_intact(connection):
            raise Damage
        for table in _checksummed_tables(version):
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


def _checksummed_tables(version: int) -> list[str]:
    return [table for table in TABLES if _ADDED_IN.get(table, FIRST_WITH_CHECKSUMS) <= version]


def _definitions(connection: sqlite3.Connection) -> set[Definition]:
    rows = connection.execute("SELECT type, name, tbl_name, sql FROM sqlite_master").fetchall()
    rows = [row for row in rows if row[1] != "sqlite_sequence"]  # which a migration can't drop
    return {Definition(kind, name, (table, *str(sql).split())) for kind, name, table, sql in rows}


@cache
def _definitions_in(version: int) -> set[Definition]:
    with closing(sqlite3.connect(":memory:")) as model:
        create(model, version)
        return _definitions(model)
