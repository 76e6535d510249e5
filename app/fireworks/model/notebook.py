"""Players' private notes on the cards of one game. They never leave this computer's library."""

import contextlib
from dataclasses import replace

from fireworks.engine import CardId, Seat
from fireworks.gamefile.names import one_line
from fireworks.gamefile.record import Note, Record
from fireworks.storage.errors import StorageError
from fireworks.storage.library import Library

LONGEST_NOTE = 200


class Notebook:
    def __init__(self, library: Library, key: str, inherited: tuple[Note, ...]) -> None:
        self._library, self._key = library, key
        self._texts = {(note.seat, note.card): note.text for note in inherited}
        with contextlib.suppress(StorageError):  # the table reports a library that has failed
            self._texts |= {(note.seat, note.card): note.text for note in library.notes(key)}

    def read(self, seat: Seat, card: CardId) -> str:
        return one_line(self._texts.get((seat, card), ""), LONGEST_NOTE)

    def write(self, seat: Seat, card: CardId, text: str) -> None:
        self._texts[seat, card] = one_line(text, LONGEST_NOTE)
        with contextlib.suppress(StorageError):
            self._library.write_note(self._key, Note(seat, card, self._texts[seat, card]))

    def bound_into(self, record: Record) -> Record:
        return replace(record, notes=tuple(Note(*place, text) for place, text in self._texts.items() if text))
