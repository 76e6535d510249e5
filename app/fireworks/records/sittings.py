"""What can be continued: a game on this computer, a hosted table, or a place at someone else's."""

import json
import sqlite3
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import StrEnum

from fireworks.records.database import LibraryError, Trouble
from fireworks.records.library import ENTRY_COLUMNS, Entry, Library, write_game
from fireworks.records.locks import Lock
from fireworks.records.record import Record, new_key


class Kind(StrEnum):
    LOCAL = "local"
    HOST = "host"
    SERVER = "server"
    GUEST = "guest"


@dataclass(frozen=True, slots=True)
class Sitting:
    key: str
    kind: Kind
    updated: float
    names: tuple[str, ...]
    game: Entry | None


def sittings(library: Library) -> list[Sitting]:
    """The most recent first."""
    rows = library.query(
        f"""SELECT sittings.key, kind, updated, sittings.names, {ENTRY_COLUMNS}
        FROM sittings LEFT JOIN games ON games.key = game ORDER BY updated DESC"""
    )
    return [
        Sitting(
            key, Kind(kind), updated, tuple(json.loads(names)), Entry.of(tuple(game)) if game[0] else None
        )
        for key, kind, updated, names, *game in rows
    ]


class Keeper:
    """Saves one sitting, and holds it against other copies of the app.

    A failure to save never stops a game: it is left in `trouble`, and the next save tries again.
    """

    def __init__(self, library: Library, kind: Kind, key: str | None = None) -> None:
        self.library = library
        self.trouble: Trouble | None = None
        self._unsaved: dict[str, Record] = {}  # finished games, which no later move would save
        self._kind, self._key = kind, key or new_key()
        self._lock = Lock(library.folder, self._key)
        if not self._lock.acquire():
            raise LibraryError(Trouble.IN_USE)

    def load(self) -> tuple[Record | None, bytes]:
        """Read under the lock, so it is never stale. Raises LibraryError, and then lets the lock go."""
        try:
            for game, state in self.library.query(
                "SELECT game, state FROM sittings WHERE key = ?", self._key
            ):
                return (self.library.record(game) if game else None), state
            raise LibraryError(Trouble.GONE)
        except LibraryError:
            self.release()
            raise

    def keep(self, record: Record | None, names: Sequence[str], state: bytes = b"") -> None:
        """A local sitting ends with its game."""

        def write(connection: sqlite3.Connection) -> None:
            if record:
                write_game(connection, record)
            if self._kind is Kind.LOCAL and record and record.is_open:
                connection.execute("DELETE FROM sittings WHERE key = ?", [self._key])
            else:
                row = [self._key, self._kind, time.time(), json.dumps(names), record and record.key, state]
                connection.execute("REPLACE INTO sittings VALUES (?, ?, ?, ?, ?, ?)", row)

        self._try(lambda: self.library.database.run(write))
        if self.trouble and record and record.is_open:
            self._unsaved[record.key] = record

    def add(self, record: Record) -> None:
        """A game that is over."""
        self._unsaved[record.key] = record
        self._try(lambda: None)

    def forget(self) -> None:
        """Drop the sitting, with its game if that is unfinished."""

        def delete(connection: sqlite3.Connection) -> None:
            game = "SELECT game FROM sittings WHERE key = ?"
            connection.execute(f"DELETE FROM games WHERE ending IS NULL AND key = ({game})", [self._key])
            connection.execute("DELETE FROM sittings WHERE key = ?", [self._key])

        self._try(lambda: self.library.database.run(delete))
        self._lock.release(for_good=True)

    def release(self, *, for_good: bool = False) -> None:
        self._lock.release(for_good=for_good)

    def _try(self, save: Callable[[], None]) -> None:
        try:
            for key in list(self._unsaved):
                self.library.add(self._unsaved[key])
                del self._unsaved[key]
            save()
            self.trouble = None
        except LibraryError as error:
            self.trouble = error.trouble
