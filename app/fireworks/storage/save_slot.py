"""What can be continued: a game on this computer, a hosted room, or a place at someone else's."""

import contextlib
import json
import sqlite3
import time
from collections.abc import Callable, Collection, Iterator, Sequence
from functools import partial
from typing import TypeAlias, TypeVar

from fireworks.engine import Seat
from fireworks.games.record import Record, SavedGame, as_seen_from, new_key
from fireworks.storage.errors import StorageError, StorageProblem
from fireworks.storage.library import Library
from fireworks.storage.locks import Lock
from fireworks.storage.rows import (
    ResumableGame,
    SaveKind,
    add_game,
    delete_game,
    entry_for,
    kinds_at,
    read_game,
    write_game,
)
from fireworks.storage.schema import put, select

T = TypeVar("T")
Write: TypeAlias = Callable[[sqlite3.Connection], bool]  # as `Library.write` takes it


def resumable_games(library: Library) -> list[ResumableGame]:
    """The most recent first."""

    def read(connection: sqlite3.Connection) -> list[ResumableGame]:
        rows = select(connection, "sittings", "1 ORDER BY updated DESC")
        return [
            ResumableGame(key, SaveKind(kind), updated, tuple(json.loads(names)), entry_for(connection, game))
            for key, kind, updated, names, game, _ in rows
        ]

    return library.read(read)


def delete_games(library: Library, keys: list[str]) -> None:
    """With the ways to continue those that are unfinished. Raises StorageError, as for one that is open."""
    for saved in resumable_games(library):
        if saved.game and saved.game.key in keys and not saved.game.is_revealed:
            SaveSlot(library, saved.kind, saved.key).forget()
    library.delete(keys)


def complete_game(library: Library, record: Record) -> None:
    """Give a game the ending that it had elsewhere. No seat in it is waited for any more."""

    def complete(connection: sqlite3.Connection) -> bool:
        sql = "DELETE FROM sittings WHERE game = ? AND kind IN (?, ?)"
        connection.execute(sql, [record.key, SaveKind.GUEST, SaveKind.MOVED])
        return add_game(connection, record)

    library.write(complete)


def peek(library: Library, key: str, unpack: Callable[[bytes], T]) -> T | None:
    """A slot's room or ticket, only to look at: it takes no lock. None if it can't be read."""
    with contextlib.suppress(StorageError, ValueError):
        for *_, state in library.select("sittings", "key = ?", key):
            return unpack(state)
    return None


class SaveSlot:
    """Saves one resumable game, and holds it against other copies of the app.

    A failure to save never stops a game. It stays in `problem` until a later save has made up for all of it.
    """

    def __init__(self, library: Library, kind: SaveKind, key: str | None = None) -> None:
        self.library = library
        self.kind = kind
        self.key = key or new_key()
        self.is_resumed = key is not None
        self.problem: StorageProblem | None = None
        self.is_abandoned = False  # then it is dropped when it is released
        self._unsaved: dict[str, Record] = {}
        self._saved: SavedGame | None = None  # the slot's game as the disk has it
        self._owed_slot: Write | None = None
        self._owed_games: dict[str, Write] = {}  # the latest write of each, by key
        self._latest: object = None  # what `save` was last given
        self._lock = Lock(library.folder, self.key)
        # No other copy knows a new key before its first save, so a set-up does not wait for the lock.
        self._is_locked = self.is_resumed
        if self.is_resumed and not self._lock.acquire():
            raise StorageError(StorageProblem.IN_USE)
        self.lost_moves = self._lock.is_flagged  # the last holder showed moves that the library lacks

    @contextlib.contextmanager
    def released_on_failure(self) -> Iterator[None]:
        """For handing the slot to a new owner, who may raise before taking it."""
        try:
            yield
        except BaseException:
            self._lock.release()
            raise

    @property
    def unsaved(self) -> list[Record]:
        """The latest state of each whole game that the disk lacks, the oldest game first."""
        return list(self._unsaved.values())

    @property
    def game_key(self) -> str | None:
        """Of the slot's game, as the library has it now."""
        with contextlib.suppress(StorageError):
            for *_, game, _ in self.library.select("sittings", "key = ?", self.key):
                return game and str(game)
        return None

    def load(self, unpack: Callable[[bytes, Record | None], T]) -> T:
        """`unpack` is given what was saved, and the game if it is run here. It may raise ValueError.

        It is read under the lock, so it is never stale. Raises StorageError, and then lets the lock go.
        """
        try:
            for *_, game, state in self.library.select("sittings", "key = ?", self.key):
                record = self.library.record(game) if game and self.kind is not SaveKind.GUEST else None
                self.lost_moves |= record is not None and (self._lock.turn or 0) > record.board.turn
                self._saved = record
                return unpack(state, record)
            raise StorageError(StorageProblem.GONE)
        except StorageError:
            self.release()
            raise
        except ValueError:
            self.release()
            raise StorageError(StorageProblem.BAD_GAME) from None

    def become(self, kind: SaveKind) -> None:
        """From the next save on, in one step: a room that moves is never in two slots, or in none."""
        self.kind = kind
        self._latest = None

    def take_the_place_of(self, key: str) -> None:
        """Before its first save, a new slot may turn out to be an old one. Not if that is in use."""
        lock = Lock(self.library.folder, key)
        if lock.acquire():
            self._lock.release(for_good=True)
            self._lock = lock
            self._is_locked = True
            self.key = key

    def save(
        self, game: SavedGame | None, names: Sequence[str], state: bytes = b"", seats: Collection[Seat] = ()
    ) -> None:
        """`state` is a room or a ticket, packed, and `seats` are this computer's.

        A local game's slot ends with the game.
        """
        self._is_locked = self._is_locked or self._lock.acquire()
        before = self._latest
        self._latest = (game, names, state)
        if before == self._latest and not self.problem:
            return
        kind = self.kind

        def write(connection: sqlite3.Connection) -> bool:
            if kind is SaveKind.LOCAL and game and game.board.ending:
                connection.execute("DELETE FROM sittings WHERE key = ?", [self.key])
            else:
                row = (self.key, kind, time.time(), json.dumps(names), game and game.key, state)
                put(connection, "sittings", row)
            return before is None

        self._owed_slot = write
        if game and kind is not SaveKind.MOVED:  # whose game stands still, and may be the new host's too
            write_it = write_game if kind.runs_the_game else add_game
            self._owed_games[game.key] = partial(write_it, game=game, seats=seats)
            if isinstance(game, Record) and game != self._saved:
                self._unsaved[game.key] = game
        # The note must never be ahead of the library by a crash alone, as after a take-back or a new deal.
        turn = game.board.turn if game else 0
        self._lock.note_turn(min(turn, self._lock.turn or 0))
        self.retry()
        if not self.problem:
            self._lock.note_turn(turn)
            self._saved = game

    def retry(self) -> None:
        """Try once more to save all that failed."""
        owed = [*filter(None, [self._owed_slot]), *self._owed_games.values()]
        try:
            if owed or self.library.has_unsaved_notes:
                self.library.write(lambda connection: True in [write(connection) for write in owed])
                self._lock.set_flag(False)
        except StorageError as error:
            self.problem = error.problem
            self._lock.set_flag(self._lock.is_flagged or bool(self._unsaved))
        else:
            if self._saved:
                self._saved = self._unsaved.get(self._saved.key, self._saved)
            self.problem = None
            self._owed_slot = None
            self._owed_games = {}
            self._unsaved = {}

    def forget(self) -> None:
        """Drop the slot. An unfinished game goes with it if it is run here, and otherwise stays as seen."""

        def delete(connection: sqlite3.Connection) -> bool:
            games = [game for *_, game, _ in select(connection, "sittings", "key = ?", self.key)]
            connection.execute("DELETE FROM sittings WHERE key = ?", [self.key])
            for entry in filter(None, (entry_for(connection, game) for game in games)):
                if entry.is_revealed or self.kind is SaveKind.GUEST:
                    continue
                if self.kind.runs_the_game and not kinds_at(connection, entry.key):
                    delete_game(connection, entry.key)
                else:
                    add_game(connection, as_seen_from(read_game(connection, entry.key), entry.hidden_seats))
            return bool(games)

        for unfinished in [key for key, record in self._unsaved.items() if not record.is_revealed]:
            del self._unsaved[unfinished], self._owed_games[unfinished]
        self._owed_slot = delete
        self.release(for_good=True)

    def release(self, *, for_good: bool = False) -> None:
        """No move waits for this last try at saving, so it gives a busy library longer."""
        if self.is_abandoned and not for_good:
            self.forget()
            return
        with self.library.database.patiently():
            self.retry()
            if self._latest:
                self.library.database.back_up()
        self._lock.release(for_good=for_good and not self.problem)
