"""Saved games. Every method raises StorageError when the library can't be used."""

import contextlib
import json
import sqlite3
from collections import Counter, defaultdict
from collections.abc import Callable, Collection
from itertools import permutations
from pathlib import Path
from typing import Literal, TypeAlias, TypeVar

import msgspec
from msgspec.structs import astuple, replace

from fireworks.analysis.review import Review
from fireworks.engine import Mode
from fireworks.engine.rules import MAX_PLAYERS
from fireworks.games.history import NOT_OWN, Entry, Filter, Standing
from fireworks.games.options import GameOptions
from fireworks.games.record import Note, Record, SavedGame, as_seen_from
from fireworks.storage.database import Database
from fireworks.storage.errors import StorageError, StorageProblem
from fireworks.storage.rows import (
    add_game,
    delete_game,
    entry_for,
    entry_of,
    kinds_at,
    options_from,
    read_game,
)
from fireworks.storage.schema import Row, put, select

T = TypeVar("T")

Shelf: TypeAlias = Literal["reviews", "puzzles", "dailies"]  # a table with one JSON value for each key


class Library:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.database = Database(folder)
        self._unsaved_notes: list[tuple[str, Note]] = []

    @property
    def has_unsaved_notes(self) -> bool:
        return bool(self._unsaved_notes)

    def add(self, record: Record) -> None:
        self.write(lambda connection: add_game(connection, record))

    def record(self, key: str) -> Record:
        """The whole game, even one whose cards are still secret."""
        game = self._game(key)
        if not isinstance(game, Record):
            raise StorageError(StorageProblem.BAD_GAME)
        notes = {(note.seat, note.card): note for note in (*game.notes, *self.notes(key))}
        return replace(game, notes=tuple(note for note in notes.values() if note.text))

    def to_watch(self, key: str) -> SavedGame:
        """A game that is over, or else what the seats of this computer have seen of it."""
        entries = self._entries("key = ?", key)
        if not entries or entries[0].is_revealed:
            return self.record(key)
        return as_seen_from(self._game(key), entries[0].hidden_seats)

    def notes(self, key: str) -> list[Note]:
        saved = [Note(*row[1:]) for row in self.select("notes", "key = ?", key)]
        return saved + [note for game, note in self._unsaved_notes if game == key]

    def write_notes(self, key: str, *notes: Note) -> None:
        """Those that fail are saved with the next write that works."""

        def is_over(connection: sqlite3.Connection) -> bool:
            return (entry := entry_for(connection, key)) is not None and entry.is_revealed

        self._unsaved_notes += [(key, note) for note in notes]
        self.write(is_over)

    def kept(self, shelf: Shelf, kind: type[T], keys: Collection[str] | None = None) -> dict[str, T]:
        """The values under these keys, or all of them. One that is not of this kind is left out."""
        where = "1" if keys is None else f"key IN ({', '.join('?' * len(keys))})"
        values = {}
        for key, text in self.select(shelf, where, *keys or ()):
            with contextlib.suppress(ValueError, TypeError):
                values[key] = msgspec.json.decode(text, type=kind)
        return values

    def keep(self, shelf: Shelf, key: str, value: object) -> None:
        def keep(connection: sqlite3.Connection) -> bool:
            put(connection, shelf, (key, msgspec.json.encode(value).decode()))
            return True

        self.write(keep)

    def review(self, key: str) -> Review | None:
        return self.kept("reviews", Review, [key]).get(key)

    def keep_review(self, key: str, review: Review) -> None:
        def keep(connection: sqlite3.Connection) -> bool:
            if entry_for(connection, key):
                put(connection, "reviews", (key, msgspec.json.encode(review).decode()))
            return False  # it can be worked out again, so it can wait for the next backup

        if self.database.exists():
            self.write(keep)

    def entry(self, number: int) -> Entry | None:
        return next(iter(self._entries("id = ?", number)), None)

    def entries(self, wanted: Filter, limit: int = -1, before: int = 1 << 62) -> list[Entry]:
        """Newest first, from below the id `before`."""
        clauses, values = self._clauses(wanted)
        return self._entries(f"{clauses} AND id < ? ORDER BY id DESC LIMIT ?", *values, before, limit)

    def lacking_their_endings(self) -> list[Entry]:
        """The unfinished games that another computer runs, the newest first."""

        def find(connection: sqlite3.Connection) -> list[Entry]:
            rows = select(connection, "games", "ending IS NULL AND mark <> 'imported' ORDER BY id DESC")
            entries = map(entry_of, rows)
            return [
                each for each in entries if not any(k.runs_the_game for k in kinds_at(connection, each.key))
            ]

        return self.read(find)

    def finished_keys(self) -> list[str]:
        return [key for (key,) in self._query("SELECT key FROM games WHERE ending IS NOT NULL")]

    def standings(self, wanted: Filter) -> list[Standing]:
        """Of the wanted games that count."""
        clauses, values = self._clauses(replace(wanted, counted_only=True))
        sql = f"SELECT options, players, score, count(*) FROM games WHERE {clauses} GROUP BY 1, 2, 3"
        scores: defaultdict[tuple[GameOptions, int], list[int]] = defaultdict(list)
        for options, players, score, games in self._query(sql, *values):
            scores[options_from(options), players] += [score] * games
        return [Standing(*kind, len(each), max(each), sum(each) / len(each)) for kind, each in scores.items()]

    def bests_together(self) -> set[int]:
        """The id of the game that set each group's best in each kind of game that it has played twice."""
        clauses, _ = self._clauses(Filter(counted_only=True))
        sql = f"""SELECT names, options, min(id), count(*) FROM games WHERE {clauses}
            GROUP BY names, options, score ORDER BY score DESC, min(id)"""
        bests: dict[object, int] = {}
        games: Counter[object] = Counter()
        for names, options, first, count in self._query(sql):
            kind = _alphabetical(json.loads(names)), options_from(options)
            bests.setdefault(kind, first)
            games[kind] += count
        return {first for kind, first in bests.items() if games[kind] > 1}

    def modes(self) -> list[Mode]:
        """The latest to be played first."""
        sql = "SELECT mode FROM games GROUP BY mode ORDER BY max(id) DESC"
        return [Mode(mode) for (mode,) in self._query(sql)]

    def groups(self) -> list[tuple[str, ...]]:
        """Who has played: each set of names once and sorted, the latest to play first."""
        latest = self._entries("id IN (SELECT max(id) FROM games GROUP BY names) ORDER BY id DESC")
        return list(dict.fromkeys(_alphabetical(entry.names) for entry in latest))

    def delete(self, keys: list[str]) -> None:
        def delete_all(connection: sqlite3.Connection) -> bool:
            for key in keys:
                delete_game(connection, key)
            return True

        self.write(delete_all)

    def select(self, table: str, where: str, *values: object) -> list[Row]:
        return self.read(lambda connection: select(connection, table, where, *values))

    def read(self, work: Callable[[sqlite3.Connection], list[T]]) -> list[T]:
        """Reading starts no library."""
        return self.database.read(work) if self.database.exists() else []

    def write(self, work: Callable[[sqlite3.Connection], bool]) -> None:
        """`work` returns whether it has written something that must be in the backup at once."""

        def write_with_notes(connection: sqlite3.Connection) -> bool:
            for key, note in self._unsaved_notes:
                put(connection, "notes", (key, *astuple(note)))
            return work(connection)

        self.database.write(write_with_notes)
        self._unsaved_notes.clear()

    def _clauses(self, wanted: Filter) -> tuple[str, list[object]]:
        wishes = {
            "mode = ?": wanted.mode,
            "players = ?": wanted.players,
            "instr(folded_names, ?)": wanted.name.casefold(),
        }
        clauses = ["1", *(clause for clause, value in wishes.items() if value)]
        values: list[object] = [value for value in wishes.values() if value]
        if wanted.counted_only:
            clauses.append("ending <> 'stopped' AND mark = 'fresh'")
        if wanted.own_only:
            clauses.append(f"ending IS NOT NULL AND mark NOT IN ({', '.join('?' * len(NOT_OWN))})")
            values += NOT_OWN
        spellings = {}
        if wanted.group:
            spellings["names"] = _seatings(wanted.group)
        if wanted.options:  # in SQL, not afterwards, so that a limit counts only the games that are wanted
            stored = [text for (text,) in self._query("SELECT DISTINCT options FROM games")]
            spellings["options"] = [text for text in stored if options_from(text) == wanted.options.for_bests]
        for column, texts in spellings.items():
            clauses.append(f"{column} IN ({', '.join('?' * len(texts))})")
            values += texts
        return " AND ".join(clauses), values

    def _game(self, key: str) -> SavedGame:
        if not self.database.exists():
            raise StorageError(StorageProblem.GONE)
        return self.database.read(lambda connection: read_game(connection, key))

    def _entries(self, where: str, *values: object) -> list[Entry]:
        return list(map(entry_of, self.select("games", where, *values)))

    def _query(self, sql: str, *values: object) -> list[Row]:
        """It sees no checksums, and relies on the check of the whole library when that was opened."""
        return self.read(lambda connection: connection.execute(sql, values).fetchall())


def _seatings(group: tuple[str, ...]) -> list[str]:
    """Every order of the names, as the `names` column spells it. Comparing is far quicker than parsing."""
    return list(map(json.dumps, permutations(group))) if 0 < len(group) <= MAX_PLAYERS else []


def _alphabetical(names: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(sorted(names, key=lambda name: (name.casefold(), name)))
