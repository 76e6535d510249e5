"""Saved games. Every method raises LibraryError when the library can't be used."""

import contextlib
import json
import sqlite3
from dataclasses import astuple, dataclass, replace
from pathlib import Path
from typing import Any

from fireworks.analysis.review import Review
from fireworks.engine import Ending, Mode
from fireworks.records.database import Database, LibraryError, Trouble
from fireworks.records.plain import codec
from fireworks.records.record import Mark, Note, Record
from fireworks.records.stored import record_from, record_text

ENTRY_COLUMNS = "id, games.key, started, games.names, mode, turns, score, ending, mark"


@dataclass(frozen=True, slots=True)
class Entry:
    """A line of the history. It holds public facts only."""

    id: int
    key: str
    started: int
    names: tuple[str, ...]
    mode: Mode
    turns: int
    score: int
    ending: Ending | None
    mark: Mark

    @staticmethod
    def of(row: tuple[Any, ...]) -> "Entry":
        number, key, started, names, mode, turns, score, ending, mark = row
        try:
            ending = ending and Ending(ending)
            return Entry(
                number, key, started, tuple(json.loads(names)), Mode(mode), turns, score, ending, Mark(mark)
            )
        except (ValueError, TypeError):
            raise LibraryError(Trouble.BAD_GAME) from None


@dataclass(frozen=True, slots=True)
class Filter:
    mode: Mode | None = None
    players: int | None = None
    name: str = ""
    open_only: bool = False  # no game that is still being played
    counted_only: bool = False  # only what counts towards the best scores

    def clauses(self) -> tuple[str, list[object]]:
        wishes = {
            "mode = ?": self.mode,
            "players = ?": self.players,
            "instr(folded_names, ?)": self.name.casefold(),
        }
        clauses = ["1", *(clause for clause, value in wishes.items() if value)]
        clauses += ["(ending IS NOT NULL OR mark = 'imported')"] * self.open_only
        clauses += ["ending <> 'stopped' AND mark = 'fresh'"] * self.counted_only
        return " AND ".join(clauses), [value for value in wishes.values() if value]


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

    def add(self, record: Record) -> None:
        self.database.run(lambda connection: add_game(connection, record))

    def record(self, key: str) -> Record:
        rows = self.query("SELECT body FROM bodies WHERE key = ?", key)
        try:
            record = record_from(rows[0][0])
        except (IndexError, ValueError, TypeError):
            raise LibraryError(Trouble.BAD_GAME if rows else Trouble.GONE) from None
        notes = {(note.seat, note.card): note for note in (*record.notes, *self.notes(key))}
        return replace(record, notes=tuple(note for note in notes.values() if note.text))

    def notes(self, key: str) -> list[Note]:
        return [Note(*row) for row in self.query("SELECT seat, card, text FROM notes WHERE game = ?", key)]

    def write_note(self, key: str, note: Note) -> None:
        self.database.run(
            lambda db: db.execute("REPLACE INTO notes VALUES (?, ?, ?, ?)", [key, *astuple(note)])
        )

    def review(self, key: str) -> Review | None:
        for (text,) in self.query("SELECT review FROM bodies WHERE key = ? AND review IS NOT NULL", key):
            with contextlib.suppress(ValueError):
                stored: Review = codec(Review).load(json.loads(text))
                return stored
        return None

    def keep_review(self, key: str, review: Review) -> None:
        self.query("UPDATE bodies SET review = ? WHERE key = ?", json.dumps(codec(Review).dump(review)), key)

    def entry(self, number: int) -> Entry | None:
        return next(
            map(Entry.of, self.query(f"SELECT {ENTRY_COLUMNS} FROM games WHERE id = ?", number)), None
        )

    def entries(self, wanted: Filter, limit: int = -1, before: int = 1 << 62) -> list[Entry]:
        """Newest first, from below the id `before`."""
        clauses, values = wanted.clauses()
        sql = f"SELECT {ENTRY_COLUMNS} FROM games WHERE {clauses} AND id < ? ORDER BY id DESC LIMIT ?"
        return list(map(Entry.of, self.query(sql, *values, before, limit)))

    def standings(self) -> list[Standing]:
        rows = self.query(
            """SELECT mode, players, sum(games), max(score), 1.0 * sum(score * games) / sum(games)
            FROM scores WHERE games > 0 GROUP BY mode, players"""
        )
        return [Standing(Mode(mode), *rest) for mode, *rest in rows]

    def delete(self, keys: list[str]) -> None:
        self.database.run(
            lambda db: db.executemany("DELETE FROM games WHERE key = ?", [[key] for key in keys])
        )

    def query(self, sql: str, *values: object) -> list[tuple[Any, ...]]:
        if not self.database.file.exists():
            return []
        return self.database.run(lambda connection: connection.execute(sql, values).fetchall())


def add_game(connection: sqlite3.Connection, record: Record) -> None:
    """A game that is here already, whole, stays as it is."""
    whole = "SELECT 1 FROM games WHERE key = ? AND ending IS NOT NULL"
    if not connection.execute(whole, [record.key]).fetchone():
        write_game(connection, record)


def write_game(connection: sqlite3.Connection, record: Record) -> None:
    """The whole game each time, so one write that succeeds makes up for any that failed."""
    board, names = record.game.board, [player.name for player in record.players]
    now = [json.dumps(names), "\n".join(names).casefold(), board.turn, board.score, board.ending]
    # Not an upsert, which would use up an id each time.
    if not connection.execute(
        "UPDATE games SET (names, folded_names, turns, score, ending) = (?, ?, ?, ?, ?) WHERE key = ?",
        [*now, record.key],
    ).rowcount:
        connection.execute(
            """INSERT INTO games
            (names, folded_names, turns, score, ending, key, started, players, mode, mark)
            VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)""",
            [*now, record.key, record.started, len(names), board.mode, record.mark],
        )
    connection.execute(
        """INSERT INTO bodies (key, body) VALUES (?, ?)
        ON CONFLICT (key) DO UPDATE SET body = excluded.body""",
        [record.key, record_text(record)],
    )
