"""Brings an older library up to date. Versions 1 and 2 have the same tables, and no checksums."""

import json
import re
import sqlite3
from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

import msgspec

from fireworks.engine import Ending, Setup
from fireworks.games.history import Entry
from fireworks.games.options import GameOptions
from fireworks.games.record import Origin
from fireworks.storage import schema
from fireworks.storage.errors import Damage
from fireworks.storage.rows import SaveKind, row_of
from fireworks.storage.schema import Row
from fireworks.storage.stored_game import record_from

_LAST_DATE = 1 << 34  # in the year 2514; some systems can't show a date much later
_MALFORMED = (ValueError, TypeError, KeyError)


class Migrated(NamedTuple):
    tables: dict[str, list[Row]]
    unreadable: int  # rows, which are left out


def migrate(connection: sqlite3.Connection) -> None:
    """All of it or none. Raises Damage."""
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        if schema.checked_version(connection) >= schema.FIRST_WITH_CHECKSUMS:
            schema.create(connection)
            return
        migrated = from_old_rows(lambda table: connection.execute(f"SELECT * FROM {table}").fetchall())
        if migrated.unreadable:
            raise Damage
        for table in sorted(schema.OLD_TABLES):
            connection.execute(f"DROP TABLE {table}")
        schema.create(connection)
        for table, rows in migrated.tables.items():
            for row in rows:
                schema.put(connection, table, row)


def from_old_rows(read: Callable[[str], list[Row]]) -> Migrated:
    """`read` gives the rows of an old table."""
    tables: dict[str, list[Row]] = {table: [] for table in schema.TABLES}
    listed = {row[1]: row for row in read("games")}
    bodies = read("bodies")
    sittings = read("sittings")
    notes = read("notes")
    for row in bodies:
        with suppress(*_MALFORMED):
            key, body, review = row
            tables["games"].append(row_of(_entry(key, body, listed.get(key))))
            tables["bodies"].append((key, body))
            if isinstance(review, str):
                tables["reviews"].append((key, review))
    tables["sittings"] = list(filter(_is_a_sitting, sittings))
    tables["notes"] = [row for row in notes if tuple(map(type, row)) == (str, int, int, str)]
    last_ids = [row[-1] for row in read("sqlite_sequence") if isinstance(row[-1], int)]
    tables["counters"] = [(schema.LAST_ID, max(last_ids, default=0))]
    found = len({*listed, *(row[0] for row in bodies)}) + len(sittings) + len(notes)
    kept = [row for row in tables["games"] if row[0]] + tables["sittings"] + tables["notes"]
    return Migrated(tables, found - len(kept))


def _entry(key: str, body: str, listed: Row | None) -> Entry:
    """Its id is 0 if the list of games has lost it. Replaying is slow, so most keep their old line."""
    written = json.loads(body)
    if written["key"] != key or written["started"] not in range(_LAST_DATE):
        raise ValueError("no release writes this")
    if listed and not written.get("journal"):
        with suppress(*_MALFORMED):
            number, _, _, _, _, _, _, turns, score, ending, _ = listed
            setup = msgspec.convert(written["setup"], Setup)
            names = msgspec.convert([player["name"] for player in written["players"]], tuple[str, ...])
            options = GameOptions(setup.mode, setup.rules, written["memory"], written.get("winnable", False))
            if turns == len(written["moves"]) and score in range(31):
                ending = ending and Ending(ending)
                mark = Origin(written["mark"])
                return Entry(number, key, written["started"], names, options, turns, score, ending, mark)
    return Entry.for_game(listed[0] if listed else 0, record_from(body))


def _is_a_sitting(row: Row) -> bool:
    with suppress(*_MALFORMED):
        key, kind, updated, names, game, state = row
        msgspec.convert(json.loads(names), list[str])
        is_a_file_name = re.fullmatch(r"[\w-]+", key, re.ASCII)  # it names a lock
        has_its_types = (
            isinstance(updated, float) and isinstance(game, str | None) and isinstance(state, bytes)
        )
        return bool(SaveKind(kind) and is_a_file_name and has_its_types and 0 <= updated < _LAST_DATE)
    return False
