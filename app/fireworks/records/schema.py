"""The library's tables. Step N takes a library from version N to N + 1. A released step never changes."""

import sqlite3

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
)


def version_of(connection: sqlite3.Connection) -> int:
    return int(connection.execute("PRAGMA user_version").fetchone()[0])


def migrate(connection: sqlite3.Connection) -> None:
    """All the steps or none. The version is read again under the lock: another copy may have just done it."""
    if version_of(connection) < len(STEPS):
        with connection:
            connection.execute("BEGIN IMMEDIATE")
            for version in range(version_of(connection), len(STEPS)):
                for statement in STEPS[version]:
                    connection.execute(statement)
                connection.execute(f"PRAGMA user_version = {version + 1}")
