"""The players' notes on cards. Each stays on its writer's computer until the game is over."""

from collections import ChainMap
from contextlib import suppress

from msgspec.structs import replace

from fireworks.engine import CardId, Seat
from fireworks.games.names import one_line
from fireworks.games.notes import LONGEST_NOTE, by_place
from fireworks.games.record import Note, Record
from fireworks.room.client import RoomClient
from fireworks.room.commands.talk import ShareNotes
from fireworks.room.session import Session
from fireworks.storage.errors import StorageError
from fireworks.storage.library import Library


class Notebook:
    """Every note of one game that this computer has. The table reports a library that has failed."""

    def __init__(self, session: Session, library: Library) -> None:
        self._session = session
        self._library = library
        self._kept = by_place(session.finished_record.notes if session.finished_record else ())
        with suppress(StorageError):
            self._kept |= by_place(library.notes(session.key))
        self._texts = ChainMap(session.others_notes, self._kept)

    def read(self, seat: Seat, card: CardId) -> str:
        return one_line(self._texts.get((seat, card), ""), LONGEST_NOTE)

    def write(self, seat: Seat, card: CardId, text: str) -> None:
        note = Note(seat, card, one_line(text, LONGEST_NOTE))
        self._kept[seat, card] = note.text
        with suppress(StorageError):
            self._library.write_notes(self._session.key, note)
        self._session.share_notes([note])

    def added_to(self, record: Record) -> Record:
        return replace(record, notes=tuple(Note(*place, text) for place, text in self._texts.items() if text))


class NoteExchange:
    """Once a game is over, it gives the room this computer's notes, and keeps the others' with the game.

    It shares them again on each new connection, since the host may have changed or lost them.
    """

    def __init__(self, client: RoomClient, library: Library) -> None:
        self._client = client
        self._library = library
        self._shared: tuple[object, object] = None, None  # of which session, and after which welcome
        client.heard.connect(self._share)
        client.notes_came.connect(self._keep)

    def _share(self) -> None:
        client = self._client
        session = client.session
        if not (session and session.finished_record and client.may(ShareNotes)):
            return
        if self._shared[0] is session and self._shared[1] is client.welcome:
            return
        self._shared = session, client.welcome
        with suppress(StorageError):
            notes = self._library.notes(session.key)
            session.share_notes([note for note in notes if note.seat in client.own_seats])

    def _keep(self) -> None:
        assert self._client.session
        key = self._client.session.key
        with suppress(StorageError):
            kept = by_place(self._library.notes(key))
            news = self._client.session.others_notes.items() - kept.items()
            if notes := [Note(*place, text) for place, text in sorted(news)]:
                self._library.write_notes(key, *notes)
