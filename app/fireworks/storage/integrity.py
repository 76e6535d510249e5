"""Finds damage that makes no read fail, such as a row that is missing or a score that is wrong."""

import sqlite3

from fireworks.storage.errors import Damage
from fireworks.storage.formats import record_from
from fireworks.storage.rows import ENTRY_COLUMNS, Entry, ResumableGame, loaded, note_of

# A large library's bodies take too long to read. Each is still checked when its game is opened.
_MOST_PAGES = 1000
_REPLAYED = 12
_SMALL_TABLES = ("games", "sittings", "notes", "scores")

_COUNTED = """SELECT mode, players, score, count(*) FROM games
    WHERE ending <> 'stopped' AND mark = 'fresh' GROUP BY mode, players, score"""
_ORPHANS = """SELECT (SELECT count(*) FROM games) <> (SELECT count(*) FROM bodies)
    OR EXISTS (SELECT 1 FROM sittings LEFT JOIN games ON games.key = game
        WHERE kind = 'local' AND games.key IS NULL)"""


def check_contents(connection: sqlite3.Connection) -> None:
    """Raises Damage."""
    connection.execute("BEGIN")  # so that another copy's move is seen whole or not at all
    is_small = connection.execute("PRAGMA page_count").fetchone()[0] <= _MOST_PAGES
    if not all(is_intact(connection, table) for table in ([""] if is_small else _SMALL_TABLES)):
        raise Damage
    scores = connection.execute("SELECT * FROM scores WHERE games IS NOT 0").fetchall()
    if set(scores) != set(connection.execute(_COUNTED)) or connection.execute(_ORPHANS).fetchone()[0]:
        raise Damage
    for row in connection.execute("SELECT key, kind, updated, names FROM sittings").fetchall():
        ResumableGame.of(row, None)
    if is_small:
        _read_notes_and_names(connection)
    _replay_the_latest(connection)


def is_intact(connection: sqlite3.Connection, table: str = "") -> bool:
    """By SQLite's own check, of one table or of them all."""
    return bool(connection.execute(f"PRAGMA integrity_check({table or 1})").fetchall() == [("ok",)])


def _read_notes_and_names(connection: sqlite3.Connection) -> None:
    for row in connection.execute("SELECT seat, card, text FROM notes").fetchall():
        note_of(row)
    for folded_names, *entry in connection.execute(
        f"SELECT folded_names, {ENTRY_COLUMNS} FROM games"
    ).fetchall():
        if "\n".join(Entry.of(tuple(entry)).names).casefold() != folded_names:
            raise Damage


def _replay_the_latest(connection: sqlite3.Connection) -> None:
    sql = f"SELECT body, {ENTRY_COLUMNS} FROM games LEFT JOIN bodies USING (key) ORDER BY id DESC LIMIT ?"
    for body, *entry in connection.execute(sql, [_REPLAYED]).fetchall():
        try:
            record = record_from(loaded(str, body))
        except ValueError:
            raise Damage from None
        if not Entry.of(tuple(entry)).describes(record):
            raise Damage
