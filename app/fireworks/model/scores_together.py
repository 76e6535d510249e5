"""How a game compares with the others that the same players have finished in its mode, under its rules."""

import contextlib

from fireworks.engine import Ending
from fireworks.games.credit import mark_of, seat_names
from fireworks.games.history import Filter
from fireworks.games.record import Origin, Record
from fireworks.model.saved_games import SavedGames
from fireworks.storage.errors import StorageError


def is_best_together(record: Record, games: SavedGames) -> bool:
    """Only games that count towards the best scores are compared, and a first game has none to beat."""
    if mark_of(record) is not Origin.FRESH or record.board.ending is Ending.STOPPED:
        return False
    earlier = []
    with contextlib.suppress(StorageError):  # the table reports a library that has failed
        alike = games.library.entries(
            Filter(counted_only=True, group=seat_names(record), options=record.options)
        )
        earlier = [each.score for each in alike if each.key != record.key]
    return bool(earlier) and record.board.score > max(earlier)
