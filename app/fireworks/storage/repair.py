"""Replaces a damaged library with a new one, made of the sound rows of that file and of its backup."""

import json
import os
import shutil
import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, suppress
from functools import partial
from pathlib import Path
from typing import TypeAlias

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from fireworks.games.history import Entry
from fireworks.games.record import Record, new_key
from fireworks.storage import schema
from fireworks.storage.backup import backed_up_revision, backup_of, open_to_read, replacing
from fireworks.storage.errors import StorageError, StorageProblem
from fireworks.storage.locks import turn_noted
from fireworks.storage.migration import from_old_rows
from fireworks.storage.rows import SaveKind, entry_for, entry_of, kinds_at, read_game, row_of
from fireworks.storage.schema import Row, put, select
from fireworks.storage.stored_game import game_from
from fireworks.system.folders import name_for_damaged

Tables: TypeAlias = dict[str, list[Row]]

_REPORT = "salvage.json"
_UNREADABLE = (sqlite3.DatabaseError, UnicodeDecodeError, MemoryError)


class WentBack(Struct, frozen=True):
    """An unfinished game that is as its last backup had it."""

    names: tuple[str, ...]
    turns: int


class Repair(Struct, frozen=True):
    saved: int
    original: str  # the damaged file's name, in the library's folder
    is_complete: bool = False  # there was a backup, and every game that either file lists is here
    went_back: tuple[WentBack, ...] = ()


def last_repair(folder: Path) -> Repair | None:
    """By any run of the app, until it is dismissed or the damaged file is taken away."""
    try:
        report = msgspec.json.decode((folder / _REPORT).read_bytes(), type=Repair)
        return report if (folder / report.original).exists() else None
    except (OSError, ValueError):
        return None


def dismiss_repair(folder: Path) -> None:
    with suppress(OSError):  # it is shown again, then
        (folder / _REPORT).unlink()


def repair(file: Path) -> None:
    """No other copy of the app may write meanwhile. Raises StorageError, OSError or sqlite3.Error."""
    if shutil.disk_usage(file.parent).free < file.stat().st_size:
        raise StorageError(StorageProblem.DISK_FULL)
    backed_up = backed_up_revision(file)
    kept = name_for_damaged(file)
    copies = {file: kept, Path(f"{file}-wal"): Path(f"{kept}-wal")}
    try:
        for original, copy in copies.items():
            if original == file or (original.exists() and original.stat().st_size):
                _duplicate(original, copy)
        damaged = _sound_rows(file)
        backup = _sound_rows(backup_of(file))
        known = {row[1] for source in (damaged, backup) for row in source["games"]}
        is_behind = any(
            name == schema.REVISION and number < (backed_up or 0) for name, number in damaged["counters"]
        )
        with replacing(file) as new:
            with new:
                schema.create(new)
                saved = _fill(new, [backup, damaged] if is_behind else [damaged, backup])
                _mend_sittings(new)
                went_back = tuple(_went_back(new, damaged, file.parent))
            new.execute("PRAGMA journal_mode = WAL")
            report = Repair(saved, kept.name, backed_up is not None and saved >= len(known), went_back)
            (file.parent / _REPORT).write_bytes(msgspec.json.encode(report))
    except (OSError, sqlite3.Error):
        for original, copy in copies.items():
            if original.exists():
                copy.unlink(missing_ok=True)
        raise


def _duplicate(file: Path, copy: Path) -> None:
    """Not a rename: a crash just after one would leave no library."""
    try:
        os.link(file, copy)
    except OSError:  # a file system without links
        copy.touch(0o600)
        shutil.copyfile(file, copy)


# Reading.


def _sound_rows(file: Path) -> Tables:
    with suppress(*_UNREADABLE), closing(open_to_read(file)) as connection:
        connection.text_factory = partial(str, encoding="utf-8", errors="replace")
        connection.execute("PRAGMA writable_schema = ON")  # which reads on past a damaged definition
        if connection.execute("SELECT 1 FROM sqlite_master WHERE name IN ('counters', 'reviews')").fetchone():
            found = {table: _readable_rows(connection, table) for table in schema.TABLES}
            return {
                table: [row[:-1] for row in rows if schema.is_sound(row)] for table, rows in found.items()
            }
        return from_old_rows(partial(_readable_rows, connection)).tables
    return {table: [] for table in schema.TABLES}


def _readable_rows(connection: sqlite3.Connection, table: str) -> list[Row]:
    """A read stops at a damaged page, so the rows behind that are read from the other end."""
    rows: dict[int, Row] = {}
    for step, last in (("rowid > ? ORDER BY rowid", 0), ("rowid < ? ORDER BY rowid DESC", 1 << 62)):
        seen: set[int] = set()
        sql = f"SELECT rowid, * FROM {table} WHERE {step} LIMIT 1"
        with suppress(*_UNREADABLE):
            while (row := connection.execute(sql, [last]).fetchone()) and row[0] not in seen:
                seen.add(last := row[0])
                rows[last] = row[1:]
    return list(rows.values())


# Writing.


def _fill(new: sqlite3.Connection, newest_first: list[Tables]) -> int:
    """Returns how many games it has."""
    games: dict[str, tuple[Entry, str]] = {}
    counters = {schema.REVISION: 0, schema.LAST_ID: 0}
    for source in reversed(newest_first):
        listed = {entry.key: entry for entry in map(entry_of, source["games"])}
        for key, body in source["bodies"]:
            with suppress(ValueError):
                games[key] = listed.get(key) or _listed_again(body, games.get(key)), body
        counters[schema.LAST_ID] = max([counters[schema.LAST_ID], *(each.id for each in listed.values())])
        for name, number in source["counters"]:
            counters[name] = max(counters[name], number)
        for table in ("reviews", "notes", "sittings", "puzzles", "dailies"):
            for row in source[table]:
                put(new, table, row)
    counters[schema.REVISION] += 1  # so that it is backed up
    for counter in counters.items():
        put(new, "counters", counter)
    taken = {0}
    for entry, body in games.values():
        number = schema.count_up(new, schema.LAST_ID) if entry.id in taken else entry.id
        taken.add(number)
        put(new, "games", row_of(replace(entry, id=number)))
        put(new, "bodies", (entry.key, body))
    return len(games)


def _listed_again(body: str, earlier: tuple[Entry, str] | None) -> Entry:
    """For a game whose line in the list is damaged. Raises ValueError."""
    number, seats = (earlier[0].id, earlier[0].seats) if earlier else (0, ())
    return Entry.for_game(number, game_from(body), seats)


def _mend_sittings(new: sqlite3.Connection) -> None:
    """Nothing is offered that can't be continued, and a game that has lost its table goes on here."""
    for key, kind, _, _, game, _ in select(new, "sittings", "kind <> ?", SaveKind.GUEST):
        entry = entry_for(new, game)
        is_unfinished = entry and not entry.is_revealed
        if (game and not entry) or (kind == SaveKind.LOCAL and not is_unfinished):
            new.execute("DELETE FROM sittings WHERE key = ?", [key])
    for entry in map(entry_of, select(new, "games", "ending IS NULL AND mark <> 'imported'")):
        with suppress(StorageError):
            if not kinds_at(new, entry.key) and isinstance(read_game(new, entry.key), Record):
                names = json.dumps(entry.names)
                put(new, "sittings", (new_key(), SaveKind.LOCAL, time.time(), names, entry.key, b""))


def _went_back(new: sqlite3.Connection, damaged: Tables, folder: Path) -> Iterator[WentBack]:
    """By the turn that each game's lock has noted. Without one, any that came from the backup may have."""
    whole = {key for key, _ in damaged["bodies"]}
    for key, _, _, _, game, _ in select(new, "sittings", "game IS NOT NULL"):
        if (entry := entry_for(new, game)) and not entry.is_revealed:
            reached = turn_noted(folder, key)
            has_lost_moves = game not in whole if reached is None else reached > entry.turns
            if has_lost_moves:
                yield WentBack(entry.names, entry.turns)
