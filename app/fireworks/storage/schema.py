"""The library's tables. Step N takes a library from version N to N + 1. A released step never changes."""

import sqlite3
from contextlib import closing

from fireworks.storage.errors import Damage, StorageError, StorageProblem

_LAST_VERSION = 99  # that any release will use

STEPS: tuple[tuple[str, ...], ...] = (
    (
        # What the history lists is kept apart from the bodies, so that a search reads little.
        """CREATE TABLE games (
            id INTEGER PRIMARY KEY AUTOINCREMENT, key TEXT NOT NULL UNIQUE, started INTEGER NOT NULL,
            names TEXT NOT NULL, folded_names TEXT NOT NULL, players INTEGER NOT NULL, mode TEXT NOT NULL,
            turns INTEGER NOT NULL, score INTEGER NOT NULL, ending TEXT, mark TEXT NOT NULL)""",
        """CREATE TABLE bodies (
            key TEXT PRIMARY KEY REFERENCES games (key) ON DELETE CASCADE,
            body TEXT NOT NULL, review TEXT)""",
        """CREATE TABLE sittings (
            key TEXT PRIMARY KEY, kind TEXT NOT NULL, updated REAL NOT NULL, names TEXT NOT NULL,
            game TEXT, state BLOB NOT NULL)""",
        # A guest writes notes on a game that is not in its library until it ends.
        """CREATE TABLE notes (
            game TEXT, seat INTEGER, card INTEGER, text TEXT NOT NULL, PRIMARY KEY (game, seat, card))""",
        """CREATE TRIGGER unnoted AFTER DELETE ON games BEGIN DELETE FROM notes WHERE game = old.key; END""",
        # How many games reached each score, so that bests and averages never read the games themselves.
        """CREATE TABLE scores (
            mode TEXT, players INTEGER, score INTEGER, games INTEGER NOT NULL,
            PRIMARY KEY (mode, players, score))""",
        *(
            f"""CREATE TRIGGER {name} AFTER {event} ON games
            WHEN {row}.ending <> 'stopped' AND {row}.mark = 'fresh' {condition} BEGIN
                INSERT INTO scores VALUES ({row}.mode, {row}.players, {row}.score, {change})
                ON CONFLICT (mode, players, score) DO UPDATE SET games = games + {change};
            END"""
            for name, event, row, condition, change in (
                ("added", "INSERT", "new", "", 1),
                ("finished", "UPDATE OF ending", "new", "AND old.ending IS NULL", 1),
                ("deleted", "DELETE", "old", "", -1),
            )
        ),
    ),
    # The same tables. They may now hold values, such as the mark 'taken-back', that version 1 can't read.
    (),
)


def version_of(connection: sqlite3.Connection) -> int:
    return int(connection.execute("PRAGMA user_version").fetchone()[0])


def verify(connection: sqlite3.Connection) -> None:
    """Raises StorageError for a newer release's library, and Damage if the tables aren't its version's."""
    with connection:
        connection.execute("BEGIN")  # so that another copy's migration is seen whole or not at all
        version, found = version_of(connection), _definitions(connection)
    if version > len(STEPS):
        changed_bytes = sum(map(bool, (version ^ len(STEPS)).to_bytes(4)))
        if version > _LAST_VERSION and changed_bytes == 1 and found == _definitions_at(len(STEPS)):
            raise Damage
        raise StorageError(StorageProblem.NEWER)
    if version < 0 or (found and not version) or not found >= _definitions_at(version):
        raise Damage


def _definitions(connection: sqlite3.Connection) -> set[tuple[object, ...]]:
    rows = connection.execute("SELECT type, name, tbl_name, sql FROM sqlite_master").fetchall()
    return {(*names, *str(sql).split()) for *names, sql in rows}


def _definitions_at(version: int) -> set[tuple[object, ...]]:
    with closing(sqlite3.connect(":memory:")) as model:
        for step in STEPS[:version]:
            for statement in step:
                model.execute(statement)
        return _definitions(model)


def migrate(connection: sqlite3.Connection) -> None:
    """All the steps or none. The version is read again under the lock: another copy may have just done it."""
    if version_of(connection) < len(STEPS):
        with connection:
            connection.execute("BEGIN IMMEDIATE")
            for version in range(version_of(connection), len(STEPS)):
                for statement in STEPS[version]:
                    connection.execute(statement)
                connection.execute(f"PRAGMA user_version = {version + 1}")
