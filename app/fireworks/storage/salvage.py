"""Fills a new library with all that can be read from a damaged one.

A body holds its whole game, so the list of games and the scores are worked out again. The old rows only
give the games their ids, and show which are missing.
"""

import contextlib
import json
import sqlite3
import time
from collections import defaultdict
from dataclasses import dataclass, replace

from fireworks.gamefile.record import Record, new_key
from fireworks.storage.errors import Damage
from fireworks.storage.formats import OPENING, record_from
from fireworks.storage.raw_pages import Pages, Row
from fireworks.storage.rows import LAST_DATE, ResumableGame, SaveKind, loaded, note_of, write_game

_GAMES, _BODIES, _SITTINGS, _NOTES = 11, 3, 6, 4  # a row's table is known by its number of columns
_LAST_ID = 1 << 31


@dataclass(frozen=True, slots=True)
class _OldRow:
    """A row of the old list of games. Any part of it may be wrong."""

    id: int
    started: object
    names: object
    turns: object


@dataclass(frozen=True, slots=True)
class _RecoveredGame:
    record: Record
    rowid: int | None = None  # of its body, which is its id too unless games were deleted


def salvage(pages: Pages, into: sqlite3.Connection) -> tuple[int, int]:
    """How many games were saved, and how many are known to be lost."""
    tables: defaultdict[int, list[Row]] = defaultdict(list)
    for row in pages.rows():
        tables[len(row.values)].append(row)
    listed = {
        values[1]: _OldRow(rowid, values[2], values[3], values[7])
        for rowid, values in tables[_GAMES]
        if _looks_like_a_game(values)
    }
    games = _games_in(tables[_BODIES], listed)
    games |= _games_without_a_row(pages, listed, games)
    _write_games(into, games, listed)
    _write_resumable_games(into, tables[_SITTINGS], {key: found.record for key, found in games.items()})
    _write_notes(into, tables[_NOTES])
    return len(games), max(0, len(listed) - len(games))


def _looks_like_a_game(values: tuple[object, ...]) -> bool:
    return sum(type(value) is str for value in values) >= 3


def _readable(body: object) -> Record | None:
    try:
        record = record_from(loaded(str, body))
        "".join([record.key, *(player.name for player in record.players)]).encode()
    except (ValueError, Damage):
        return None
    return record if 0 <= record.started < LAST_DATE else replace(record, started=0)


def _games_in(bodies: list[Row], listed: dict[object, _OldRow]) -> dict[str, _RecoveredGame]:
    games: dict[str, _RecoveredGame] = {}
    for rowid, (key, body, _) in bodies:
        if record := _readable(body):
            if type(key) is str and key in listed:  # two tables agree, so it overrules the body's key
                record = replace(record, key=key)
            _keep_the_later(games, _RecoveredGame(record, rowid))
    return games


def _games_without_a_row(
    pages: Pages, listed: dict[object, _OldRow], known: dict[str, _RecoveredGame]
) -> dict[str, _RecoveredGame]:
    """Bodies found in the bare bytes. Deleted games and earlier states of a game may lie there too."""
    games: dict[str, _RecoveredGame] = {}
    for text, is_among_rows in pages.texts(OPENING):
        try:
            fields, end = json.JSONDecoder().raw_decode(text)
        except ValueError:
            continue
        key = str(fields.get("key"))
        if key in known or (is_among_rows and key not in listed) or not (record := _readable(text[:end])):
            continue
        if key not in listed or listed[key].turns == record.game.board.turn:
            _keep_the_later(games, _RecoveredGame(record))
    return games


def _keep_the_later(games: dict[str, _RecoveredGame], found: _RecoveredGame) -> None:
    def progress(each: _RecoveredGame) -> tuple[int, bool]:
        return each.record.game.board.turn, each.record.is_revealed

    games[found.record.key] = max(games.get(found.record.key, found), found, key=progress)


def _write_games(
    into: sqlite3.Connection, games: dict[str, _RecoveredGame], listed: dict[object, _OldRow]
) -> None:
    ids = _old_ids(games, listed)
    for key in sorted(ids, key=ids.__getitem__):
        write_game(into, games[key].record, ids[key])
    # The id of a game that was lost is not given to another.
    last = max([0, *ids.values(), *(row.id for row in listed.values() if row.id < _LAST_ID)])
    into.execute("DELETE FROM sqlite_sequence")
    into.execute("INSERT INTO sqlite_sequence VALUES ('games', ?)", [last])
    for key in sorted(games.keys() - ids.keys(), key=lambda key: games[key].record.started):
        write_game(into, games[key].record)


def _old_ids(games: dict[str, _RecoveredGame], listed: dict[object, _OldRow]) -> dict[str, int]:
    """The surest claims to an id come first."""
    unclaimed = {(row.started, row.names): row.id for key, row in listed.items() if key not in games}
    by_key = [(key, listed[key].id) for key in games if key in listed]
    confirmed = [(key, number) for key, number in by_key if number == games[key].rowid]
    by_facts = [
        (key, unclaimed.get((found.record.started, _names_text(found.record))))
        for key, found in games.items()
    ]
    by_body = [(key, found.rowid) for key, found in games.items()]
    ids: dict[str, int] = {}
    taken = set()
    for key, number in (*confirmed, *by_key, *by_facts, *by_body):
        if number and number < _LAST_ID and key not in ids and number not in taken:
            ids[key] = number
            taken.add(number)
    return ids


def _write_resumable_games(into: sqlite3.Connection, rows: list[Row], games: dict[str, Record]) -> None:
    """An unfinished game whose row in `sittings` is lost can still be continued, on this computer."""
    insert = "REPLACE INTO sittings VALUES (?, ?, ?, ?, ?, ?)"
    waiting = {key for key, record in games.items() if not record.is_revealed}
    for _, values in rows:
        key, kind, updated, names, game, state = values
        if game not in games and (game is not None or kind == SaveKind.LOCAL):
            continue
        # Only the key, the kind and the state matter. The rest is for the list, and the next save renews it.
        for shown in ((updated, names), (time.time(), _names_text(games[game]) if game else "[]")):
            with contextlib.suppress(Damage):
                ResumableGame.of((key, kind, *shown), None)
                into.execute(insert, [key, kind, *shown, game, loaded(bytes, state)])
                waiting.discard(game)
                break
    for key in waiting:
        into.execute(
            insert, [new_key(), SaveKind.LOCAL, games[key].started, _names_text(games[key]), key, b""]
        )


def _write_notes(into: sqlite3.Connection, rows: list[Row]) -> None:
    for _, values in rows:
        with contextlib.suppress(Damage):  # as every row of `scores` does, which has as many columns
            loaded(str, values[0])
            note_of(values[1:])
            into.execute("REPLACE INTO notes VALUES (?, ?, ?, ?)", values)


def _names_text(record: Record) -> str:
    return json.dumps([player.name for player in record.players])
