"""From a game file to a Record."""

import json
from hashlib import sha256

from msgspec.structs import replace

from fireworks.games.journal import cleaned_journal
from fireworks.games.options import GameOptions
from fireworks.games.reader import GameFile
from fireworks.games.record import Note, Origin, Player, Record
from fireworks.games.writer import game_document
from fireworks.text.names import table_names


def imported_record(file: GameFile) -> Record:
    """Its key comes from its content, so a file that is opened twice is listed once."""
    notes = tuple(
        Note(seat, card, text)
        for seat, texts in enumerate(file.notes[: len(file.names)])
        for card, text in enumerate(texts[: len(file.game.deck)])
        if text
    )
    journal = cleaned_journal(file.seat_changes)
    last_holders = {change.seat: change.after.name for change in file.seat_changes}
    names = table_names(last_holders.get(seat, name) for seat, name in enumerate(file.names))
    options = GameOptions(conventions=file.conventions)
    record = Record(
        tuple(map(Player, names)), file.game, Origin.IMPORTED, notes=notes, options=options, journal=journal
    )
    return replace(record, key=sha256(json.dumps(game_document(record)).encode()).hexdigest()[:24])
