"""Games and what can be continued, as the library's rows and back."""

import json
import sqlite3
from collections.abc import Collection
from enum import StrEnum
from functools import cache
from hashlib import sha256

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from fireworks.engine import Ending, Seat
from fireworks.games.history import Entry
from fireworks.games.options import GameOptions
from fireworks.games.record import Origin, PartialRecord, Record, SavedGame
from fireworks.games.tries import Try
from fireworks.storage.errors import Damage, StorageError, StorageProblem
from fireworks.storage.schema import LAST_ID, Row, count_up, put, select
from fireworks.storage.stored_game import game_from, game_text


class SaveKind(StrEnum):
    LOCAL = "local"
    HOST = "host"
    SERVER = "server"
    MOVED = "moved"  # a table that has been handed to a host who has not yet opened it
    GUEST = "guest"

    @property
    def runs_the_game(self) -> bool:
        return self not in (SaveKind.MOVED, SaveKind.GUEST)


class ResumableGame(Struct, frozen=True):
    key: str
    kind: SaveKind
    updated: float
    names: tuple[str, ...]
    game: Entry | None


def entry_of(row: Row) -> Entry:
    number, key, started, names, _, players, _, options, turns, score, ending, mark, seats = row
    return Entry(
        number,
        key,
        started,
        tuple(json.loads(names)),
        options_from(options),
        turns,
        score,
        Ending(ending) if ending else None,
        Origin(mark),
        frozenset(seat for seat in range(players) if seats >> seat & 1),
    )


def row_of(entry: Entry) -> Row:
    return (
        entry.id,
        entry.key,
        entry.started,
        json.dumps(entry.names),
        "\n".join(entry.names).casefold(),
        len(entry.names),
        entry.mode.value,
        msgspec.json.encode(entry.options).decode(),
        entry.turns,
        entry.score,
        entry.ending,
        entry.mark,
        sum(1 << seat for seat in entry.seats),
    )


@cache
def options_from(text: str) -> GameOptions:
    """The same options may be spelt in several ways, by releases that had fewer of them."""
    return msgspec.json.decode(text, type=GameOptions)


def entry_for(connection: sqlite3.Connection, key: str | None) -> Entry | None:
    return next(map(entry_of, select(connection, "games", "key = ?", key)), None)


def kinds_at(connection: sqlite3.Connection, game: str) -> set[SaveKind]:
    """How this game can be continued from here. Two copies of the app may share a library, and a game."""
    return {SaveKind(kind) for _, kind, *_ in select(connection, "sittings", "game = ?", game)}


def read_game(connection: sqlite3.Connection, key: str) -> SavedGame:
    """Raises StorageError."""
    for _, body in select(connection, "bodies", "key = ?", key):
        try:
            return game_from(body)
        except ValueError:
            raise StorageError(StorageProblem.BAD_GAME) from None
    raise Damage if entry_for(connection, key) else StorageError(StorageProblem.GONE)


def write_game(connection: sqlite3.Connection, game: SavedGame, seats: Collection[Seat] = ()) -> bool:
    """The whole game each time, so one write that succeeds makes up for any that failed.

    `seats` are this computer's. Returns whether the game has just begun or ended.
    """
    before = entry_for(connection, game.key)
    if before:
        game = replace(game, started=before.started)
        entry = Entry.for_game(before.id, game, before.seats.union(seats))
    else:
        entry = Entry.for_game(count_up(connection, LAST_ID), game, seats)
    put(connection, "games", row_of(entry))
    put(connection, "bodies", (game.key, game_text(game)))
    if day := game.options.day:
        _note_try(connection, Try.at(day, game, entry.seats))
    return not before or before.ending != entry.ending


def add_game(connection: sqlite3.Connection, game: SavedGame, seats: Collection[Seat] = ()) -> bool:
    """Like `write_game`, for a game that is run elsewhere. It never replaces a fuller account."""
    before = entry_for(connection, game.key)
    if before and before.is_revealed:
        return isinstance(game, Record) and _add_another_ending(connection, game)
    kinds = kinds_at(connection, game.key)
    has_the_deck = any(kind.runs_the_game for kind in kinds) or (
        SaveKind.MOVED in kinds and isinstance(game, PartialRecord)
    )
    if before and has_the_deck:
        put(connection, "games", row_of(replace(before, seats=before.seats.union(seats))))
        return False
    if before and game.origin is Origin.WATCHED:  # it was played from here, and only its end was watched
        game = replace(game, origin=read_game(connection, game.key).origin)
    return write_game(connection, game, seats)


def delete_game(connection: sqlite3.Connection, key: str) -> None:
    for table in ("games", "bodies", "reviews", "notes"):
        connection.execute(f"DELETE FROM {table} WHERE key = ?", [key])
    connection.execute("DELETE FROM puzzles WHERE instr(key, ?) = 1", [f"{key}/"])  # its missed chances


def _note_try(connection: sqlite3.Connection, latest: Try) -> None:
    """Only the first game of a day's deal is kept, and followed to its end."""
    stored = select(connection, "dailies", "key = ?", latest.key)
    first = msgspec.json.decode(stored[0][1], type=Try).after(latest) if stored else latest
    put(connection, "dailies", (first.key, msgspec.json.encode(first).decode()))


def _add_another_ending(connection: sqlite3.Connection, record: Record) -> bool:
    """A host that could not save a game's end, or was restored from a backup, plays it out again."""
    stored = read_game(connection, record.key)
    if isinstance(stored, Record) and stored.game == record.game:
        return False
    moves = repr((record.game.deck, record.game.turns))
    return add_game(connection, replace(record, key=f"{record.key}~{sha256(moves.encode()).hexdigest()[:8]}"))
