"""From values to the library's rows, and back. A row that no release writes raises Damage."""

import json
import re
import sqlite3
from dataclasses import dataclass
from enum import StrEnum
from typing import Any, TypeVar

from fireworks.engine import Ending, Mode
from fireworks.formats.codec import TEXT, array, enum, plain
from fireworks.gamefile.record import Note, Origin, Record
from fireworks.storage.errors import Damage
from fireworks.storage.formats import record_text

T = TypeVar("T")

LAST_DATE = 1 << 34  # in the year 2514; some systems can't show a date much later
_KEY = re.compile(r"[\w-]+", re.ASCII)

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
    origin: Origin

    @staticmethod
    def of(row: tuple[Any, ...]) -> "Entry":
        number, key, started, names, mode, turns, score, ending, mark = row
        _require(type(number) is type(started) is type(turns) is type(score) is int and type(key) is str)
        _require(0 <= started < LAST_DATE)
        ending = None if ending is None else loaded(Ending, ending)
        mode, mark = loaded(Mode, mode), loaded(Origin, mark)
        return Entry(number, key, started, _names(names), mode, turns, score, ending, mark)

    def describes(self, record: Record) -> bool:
        board, names = record.game.board, tuple(player.name for player in record.players)
        facts = record.key, record.started, names, board.mode, board.turn, board.score, board.ending
        return self == Entry(self.id, *facts, record.mark)


class SaveKind(StrEnum):
    LOCAL = "local"
    HOST = "host"
    SERVER = "server"
    GUEST = "guest"


@dataclass(frozen=True, slots=True)
class ResumableGame:
    key: str
    kind: SaveKind
    updated: float
    names: tuple[str, ...]
    game: Entry | None

    @staticmethod
    def of(row: tuple[Any, ...], game: Entry | None) -> "ResumableGame":
        key, kind, updated, names = row
        _require(type(key) is str and bool(_KEY.fullmatch(key)))  # it names a lock file
        _require(type(updated) in (int, float) and 0 <= updated < LAST_DATE)
        return ResumableGame(key, loaded(SaveKind, kind), updated, _names(names), game)


def note_of(row: tuple[Any, ...]) -> Note:
    seat, card, text = row
    return Note(loaded(int, seat), loaded(int, card), loaded(str, text))


def loaded(kind: type[T], value: object) -> T:
    """A column's value as a plain type or an enum."""
    try:
        return (enum(kind) if issubclass(kind, StrEnum) else plain(kind)).load(value)
    except ValueError:
        raise Damage from None


def _names(text: object) -> tuple[str, ...]:
    try:
        names: tuple[str, ...] = array(TEXT).load(json.loads(loaded(str, text)))
        "".join(names).encode()  # JSON can spell half a character
    except ValueError:
        raise Damage from None
    return names


def _require(sound: bool) -> None:
    if not sound:
        raise Damage


def add_game(connection: sqlite3.Connection, record: Record) -> None:
    """A game that is here already, whole, stays as it is."""
    whole = "SELECT 1 FROM games WHERE key = ? AND ending IS NOT NULL"
    if not connection.execute(whole, [record.key]).fetchone():
        write_game(connection, record)


def write_game(connection: sqlite3.Connection, record: Record, number: int | None = None) -> None:
    """The whole game each time, so one write that succeeds makes up for any that failed."""
    board, names = record.game.board, [player.name for player in record.players]
    now = [json.dumps(names), "\n".join(names).casefold(), board.turn, board.score, board.ending, record.mark]
    # Not an upsert, which would use up an id each time.
    if not connection.execute(
        """UPDATE games SET (names, folded_names, turns, score, ending, mark) = (?, ?, ?, ?, ?, ?)
        WHERE key = ?""",
        [*now, record.key],
    ).rowcount:
        connection.execute(
            """INSERT INTO games
            (names, folded_names, turns, score, ending, mark, key, started, players, mode, id)
            VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)""",
            [*now, record.key, record.started, len(names), board.mode, number],
        )
    connection.execute(
        """INSERT INTO bodies (key, body) VALUES (?, ?)
        ON CONFLICT (key) DO UPDATE SET body = excluded.body""",
        [record.key, record_text(record)],
    )
