"""What can be continued: a game on this computer, a hosted table, or a place at someone else's."""

import contextlib
import json
import sqlite3
import time
from collections.abc import Callable, Iterator, Sequence
from typing import Any, TypeVar

import msgpack

from fireworks.formats.codec import Codec
from fireworks.gamefile.record import Record, new_key
from fireworks.storage.errors import Damage, StorageError, StorageProblem
from fireworks.storage.library import Library
from fireworks.storage.locks import Lock
from fireworks.storage.rows import ENTRY_COLUMNS, Entry, ResumableGame, SaveKind, add_game, loaded, write_game

T = TypeVar("T")
Write = Callable[[sqlite3.Connection], None]

# Two copies of the app may share a library, and a game that one has handed to the other.
_DROP_OWN_GAME = """DELETE FROM games
    WHERE ending IS NULL AND key = (SELECT game FROM sittings WHERE key = ?1)
    AND NOT EXISTS (SELECT 1 FROM sittings WHERE game = games.key AND sittings.key <> ?1)"""


def resumable_games(library: Library) -> list[ResumableGame]:
    """The most recent first."""
    return library.read(
        _resumable_game,
        f"""SELECT sittings.key, kind, updated, sittings.names, game, {ENTRY_COLUMNS}
        FROM sittings LEFT JOIN games ON games.key = game ORDER BY updated DESC""",
    )


def peek(library: Library, key: str, codec: Codec[T]) -> T | None:
    """A slot's table or ticket, only to look at: it takes no lock. None if it can't be read."""
    with contextlib.suppress(StorageError):
        for state in library.read(
            lambda row: loaded(bytes, row[0]), "SELECT state FROM sittings WHERE key = ?", key
        ):
            return _unpacked(state, codec)
    return None


def _unpacked(state: bytes, codec: Codec[T]) -> T:
    try:
        return codec.load(msgpack.unpackb(state))
    except (ValueError, TypeError, msgpack.UnpackException):
        raise StorageError(StorageProblem.BAD_GAME) from None


def _resumable_game(row: tuple[Any, ...]) -> ResumableGame:
    sitting, game, entry = row[:4], row[4], row[5:]
    if game is None and sitting[1] == SaveKind.LOCAL:
        raise Damage
    return ResumableGame.of(sitting, None if entry[0] is None else Entry.of(entry))


class SaveSlot:
    """Saves one resumable game, and holds it against other copies of the app.

    A failure to save never stops a game. It stays in `problem` until a later save has made up for all of it.
    """

    def __init__(self, library: Library, kind: SaveKind, key: str | None = None) -> None:
        self.library = library
        self.is_resumed = key is not None
        self.problem: StorageProblem | None = None
        self._unsaved: dict[str, Record] = {}
        self._saved: Record | None = None  # the slot's game as the disk has it
        self._owed: dict[str, Write] = {}  # the latest write of each game, and of the slot, by key
        self._latest: object = None  # what `save` was last given
        self._kind, self._key = kind, key or new_key()
        self._lock = Lock(library.folder, self._key)
        if not self._lock.acquire():
            raise StorageError(StorageProblem.IN_USE)
        self.lost_moves = self._lock.is_flagged  # the last holder ended with moves that it could not save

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
        """The latest state of each game that the disk lacks, the oldest game first."""
        return list(self._unsaved.values())

    def load(self) -> tuple[Record | None, bytes]:
        """Read under the lock, so it is never stale. Raises StorageError, and then lets the lock go."""
        try:
            for game, state in self.library.read(
                lambda row: (row[0], loaded(bytes, row[1])),
                "SELECT game, state FROM sittings WHERE key = ?",
                self._key,
            ):
                self._saved = self.library.record(game) if game else None
                return self._saved, state
            raise StorageError(StorageProblem.GONE)
        except StorageError:
            self.release()
            raise

    def load_with(self, codec: Codec[T]) -> tuple[Record | None, T]:
        """Like `load`, for a slot that was saved with a table or a ticket in this format."""
        record, state = self.load()
        try:
            return record, _unpacked(state, codec)
        except StorageError:
            self.release()
            raise

    def peek(self, codec: Codec[T]) -> T | None:
        return peek(self.library, self._key, codec) if self.is_resumed else None

    def become(self, kind: SaveKind) -> None:
        """From the next save on, in one step: a table that moves is never in two slots, or in none."""
        self._kind, self._latest = kind, None

    def save(self, record: Record | None, names: Sequence[str], extra: object = None) -> None:
        """`extra` is a table or a ticket, as its format dumps it. A local game's slot ends with the game."""
        state = b"" if extra is None else msgpack.packb(extra)
        before, self._latest = self._latest, (record, names, state)
        if before == self._latest and not self.problem:
            return

        def write(connection: sqlite3.Connection) -> None:
            if self._kind is SaveKind.LOCAL and record and record.is_revealed:
                connection.execute("DELETE FROM sittings WHERE key = ?", [self._key])
            else:
                if self._kind is SaveKind.GUEST:
                    connection.execute(_DROP_OWN_GAME, [self._key])  # its table has moved away
                row = [self._key, self._kind, time.time(), json.dumps(names), record and record.key, state]
                connection.execute("REPLACE INTO sittings VALUES (?, ?, ?, ?, ?, ?)", row)

        if record:
            self._owed[record.key] = lambda connection: write_game(connection, record)
            if record != self._saved:
                self._unsaved[record.key] = record
        self._owed[self._key] = write
        self.retry()
        if not self.problem:
            self._saved = record

    def add(self, record: Record) -> None:
        """A game that is over."""
        self._unsaved[record.key] = record
        self._owed[record.key] = lambda connection: add_game(connection, record)
        self.retry()

    def retry(self) -> None:
        """Try once more to save all that failed."""

        def write_all(connection: sqlite3.Connection) -> None:
            for write in self._owed.values():
                write(connection)

        try:
            if self._owed or self.library.has_unsaved_notes:
                self.library.write(write_all)
                self._lock.set_flag(False)
        except StorageError as error:
            self.problem = error.problem
            self._lock.set_flag(self._lock.is_flagged or bool(self._unsaved))
        else:
            if self._saved:
                self._saved = self._unsaved.get(self._saved.key, self._saved)
            self.problem, self._owed, self._unsaved = None, {}, {}

    def forget(self) -> None:
        """Drop the slot, with its game if that is unfinished."""

        def delete(connection: sqlite3.Connection) -> None:
            connection.execute(_DROP_OWN_GAME, [self._key])
            connection.execute("DELETE FROM sittings WHERE key = ?", [self._key])

        self._unsaved = {key: record for key, record in self._unsaved.items() if record.is_revealed}
        self._owed = {key: self._owed[key] for key in self._unsaved} | {self._key: delete}
        self.release(for_good=True)

    def release(self, *, for_good: bool = False) -> None:
        """No move waits for this last try at saving, so it gives a busy library longer."""
        with self.library.database.patiently():
            self.retry()
        self._lock.release(for_good=for_good and not self.problem)
