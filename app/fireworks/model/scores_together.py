"""How a game compares with the others that the same players have finished in its mode."""

import contextlib
import time
from typing import NamedTuple

from fireworks.engine import Ending
from fireworks.gamefile.record import Origin, Record
from fireworks.storage.errors import StorageError
from fireworks.storage.library import Filter, Library

_EVENING_SECONDS = 8 * 3600


class ScoresTogether(NamedTuple):
    is_best: bool  # it beats an earlier best; a first game has none to beat
    tonight: list[int]  # in the order of play, ending with this game


def scores_together(record: Record, library: Library) -> ScoresTogether:
    """Only games that count towards the best scores are compared."""
    board, names, earlier = record.game.board, sorted(player.name for player in record.players), []
    if record.origin is not Origin.FRESH or board.ending is Ending.STOPPED:
        return ScoresTogether(False, [])
    with contextlib.suppress(StorageError):  # the table reports a library that has failed
        alike = library.entries(Filter(board.mode, len(names), names[0], counted_only=True))
        earlier = [each for each in alike if sorted(each.names) == names and each.key != record.key]
    tonight = [each.score for each in reversed(earlier) if each.started > time.time() - _EVENING_SECONDS]
    is_best = bool(earlier) and board.score > max(each.score for each in earlier)
    return ScoresTogether(is_best, [*tonight, board.score])
