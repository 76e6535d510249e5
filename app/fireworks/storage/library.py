"""Saved games. Every method raises StorageError when the library can't be used."""

import contextlib
import json
import sqlite3
from collections.abc import Callable
from dataclasses import astuple, dataclass, replace
from itertools import permutations
from pathlib import Path
from typing import Any, TypeVar

from fireworks.analysis.review import Review
from fireworks.engine import Mode
from fireworks.engine.rules import MAX_PLAYERS
from fireworks.gamefile.record import Note, Record
from fireworks.storage.database import Database
from fireworks.storage.errors import Damage, StorageError, StorageProblem
from fireworks.storage.formats import REVIEW, record_from
from fireworks.storage.integrity import check_contents
from fireworks.storage.rows import ENTRY_COLUMNS, Entry, add_game, loaded, note_of

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class Filter:
    mode: Mode | None = None
    players: int | None = None
    name: str = ""
    open_only: bool = False  # no game that is still being played
    counted_only: bool = False  # only what counts towards the best scores
    group: tuple[str, ...] = ()  # exactly these names, in any order

    def clauses(self) -> tuple[str, list[object]]:
        wishes = {
            "mode = ?": self.mode,
            "players = ?": self.players,
            "instr(folded_names, ?)": self.name.casefold(),
        }
        clauses = ["1", *(clause for clause, value in wishes.items() if value)]
        clauses += ["(ending IS NOT NULL OR mark = 'imported')"] * self.open_only
        clauses += ["ending <> 'stopped' AND mark = 'fresh'"] * self.counted_only
        seatings = _seatings(self.group)
        clauses += [f"names IN ({', '.join('?' * len(seatings))})"] * bool(self.group)
        return " AND ".join(clauses), [*(value for value in wishes.values() if value), *seatings]


@dataclass(frozen=True, slots=True)
class Standing:
    mode: Mode
    players: int
    games: int
    best: int
    average: float


class Library:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.database = Database(folder)
        self._unsaved_notes: list[tuple[str, Note]] = []
        self._is_checked = False

    @property
    def has_unsaved_notes(self) -> bool:
        return bool(self._unsaved_notes)

    def check(self) -> None:
        """Look, once, for damage that would hide or misstate a game without making any read fail."""
        if not self._is_checked and self.database.exists():
            self.database.run(check_contents)
            self._is_checked = True

    def add(self, record: Record) -> None:
        self.write(lambda connection: add_game(connection, record))

    def record(self, key: str) -> Record:
        record = self.database.run(lambda db: _read_game(db, key)) if self.database.exists() else None
        if record is None:
            raise StorageError(StorageProblem.GONE)
        notes = {(note.seat, note.card): note for note in (*record.notes, *self.notes(key))}
        return replace(record, notes=tuple(note for note in notes.values() if note.text))

    def notes(self, key: str) -> list[Note]:
        saved = self.read(note_of, "SELECT seat, card, text FROM notes WHERE game = ?", key)
        return saved + [note for game, note in self._unsaved_notes if game == key]

    def write_note(self, key: str, note: Note) -> None:
        """One that fails is saved with the next write that works."""
        self._unsaved_notes.append((key, note))
        self.write(lambda connection: None)

    def review(self, key: str) -> Review | None:
        for (text,) in self.query("SELECT review FROM bodies WHERE key = ? AND review IS NOT NULL", key):
            with contextlib.suppress(ValueError, TypeError):
                return REVIEW.load(json.loads(text))
        return None

    def keep_review(self, key: str, review: Review) -> None:
        self.query("UPDATE bodies SET review = ? WHERE key = ?", json.dumps(REVIEW.dump(review)), key)

    def entry(self, number: int) -> Entry | None:
        return next(
            iter(self.read(Entry.of, f"SELECT {ENTRY_COLUMNS} FROM games WHERE id = ?", number)), None
        )

    def entries(self, wanted: Filter, limit: int = -1, before: int = 1 << 62) -> list[Entry]:
        """Newest first, from below the id `before`."""
        clauses, values = wanted.clauses()
        sql = f"SELECT {ENTRY_COLUMNS} FROM games WHERE {clauses} AND id < ? ORDER BY id DESC LIMIT ?"
        return self.read(Entry.of, sql, *values, before, limit)

    def standings(self) -> list[Standing]:
        return self.read(
            _standing,
            """SELECT mode, players, sum(games), max(score), sum(score * games)
            FROM scores WHERE games > 0 GROUP BY mode, players""",
        )

    def standings_among(self, wanted: Filter) -> list[Standing]:
        """Of the wanted games that count. Unlike `standings`, it reads the whole list of games."""
        clauses, values = replace(wanted, counted_only=True).clauses()
        sql = f"""SELECT mode, players, count(*), max(score), sum(score)
            FROM games WHERE {clauses} GROUP BY mode, players"""
        return self.read(_standing, sql, *values)

    def modes(self, wanted: Filter) -> list[Mode]:
        """Of the wanted games, the latest to be played first."""
        clauses, values = wanted.clauses()
        sql = f"SELECT mode FROM games WHERE {clauses} GROUP BY mode ORDER BY max(id) DESC"
        return self.read(lambda row: loaded(Mode, row[0]), sql, *values)

    def groups(self, wanted: Filter) -> list[tuple[str, ...]]:
        """Who played the wanted games: each set of names once and sorted, the latest to play first."""
        clauses, values = wanted.clauses()
        sql = f"""SELECT {ENTRY_COLUMNS} FROM games
            WHERE id IN (SELECT max(id) FROM games WHERE {clauses} GROUP BY names) ORDER BY id DESC"""
        latest = self.read(Entry.of, sql, *values)
        return list(dict.fromkeys(_alphabetical(entry.names) for entry in latest))

    def delete(self, keys: list[str]) -> None:
        self.write(lambda db: db.executemany("DELETE FROM games WHERE key = ?", [[key] for key in keys]))

    def query(self, sql: str, *values: object) -> list[tuple[Any, ...]]:
        return self.read(tuple, sql, *values)

    def read(self, parse: Callable[[tuple[Any, ...]], T], sql: str, *values: object) -> list[T]:
        """If `parse` raises Damage, the library is salvaged and read again."""
        if not self.database.exists():
            return []
        return self.database.run(lambda db: list(map(parse, db.execute(sql, values).fetchall())))

    def write(self, work: Callable[[sqlite3.Connection], object]) -> None:
        def write_with_notes(connection: sqlite3.Connection) -> None:
            for key, note in self._unsaved_notes:
                connection.execute("REPLACE INTO notes VALUES (?, ?, ?, ?)", [key, *astuple(note)])
            work(connection)

        self.database.run(write_with_notes)
        self._unsaved_notes.clear()


def _seatings(group: tuple[str, ...]) -> list[str]:
    """Every order of the names, as the `names` column spells it. Comparing is far quicker than parsing."""
    return list(map(json.dumps, permutations(group))) if 0 < len(group) <= MAX_PLAYERS else []


def _alphabetical(names: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(sorted(names, key=lambda name: (name.casefold(), name)))


def _read_game(connection: sqlite3.Connection, key: str) -> Record | None:
    sql = f"""SELECT (SELECT body FROM bodies WHERE key = :key), {ENTRY_COLUMNS}
        FROM (SELECT 1) LEFT JOIN games ON games.key = :key"""
    body, *entry = connection.execute(sql, {"key": key}).fetchone()
    if body is None and entry[0] is None:
        return None
    try:
        record = record_from(loaded(str, body))
    except ValueError:
        raise StorageError(StorageProblem.BAD_GAME) from None
    if not Entry.of(tuple(entry)).describes(record):
        raise Damage
    return record


def _standing(row: tuple[Any, ...]) -> Standing:
    players, games, best, total = (loaded(int, value) for value in row[1:])
    return Standing(loaded(Mode, row[0]), players, games, best, total / games)
