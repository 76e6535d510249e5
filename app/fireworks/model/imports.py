"""From a game file to a Record."""

import json
from dataclasses import replace
from hashlib import sha256

from fireworks.records.game_file import GameFile
from fireworks.records.record import Mark, Note, Player, Record
from fireworks.records.writing import game_document
from fireworks.words.players import table_names


def imported(file: GameFile) -> Record:
    """Its key comes from its content, so a file that is opened twice is listed once."""
    notes = tuple(
        Note(seat, card, text)
        for seat, texts in enumerate(file.notes[: len(file.names)])
        for card, text in enumerate(texts[: len(file.game.deck)])
        if text
    )
    record = Record(tuple(map(Player, table_names(file.names))), file.game, Mark.IMPORTED, notes=notes)
    return replace(record, key=sha256(json.dumps(game_document(record)).encode()).hexdigest()[:24])
