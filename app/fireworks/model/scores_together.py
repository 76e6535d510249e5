"""How a game compares with the others that the same players have finished in its mode."""

import contextlib

from fireworks.engine import Ending
from fireworks.gamefile.record import Origin, Record
from fireworks.storage.errors import StorageError
from fireworks.storage.library import Filter, Library


def is_best_together(record: Record, library: Library) -> bool:
    """Only games that count towards the best scores are compared, and a first game has none to beat."""
    board, group, earlier = record.game.board, tuple(player.name for player in record.players), []
    if record.mark is not Origin.FRESH or board.ending is Ending.STOPPED:
        return False
    with contextlib.suppress(StorageError):  # the table reports a library that has failed
        alike = library.entries(Filter(board.mode, counted_only=True, group=group))
        earlier = [each.score for each in alike if each.key != record.key]
    return bool(earlier) and board.score > max(earlier)
