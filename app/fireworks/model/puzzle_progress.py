"""How the player has done at each puzzle, and when one comes back. Home reads it, so it loads no puzzle."""

from contextlib import suppress
from datetime import date, timedelta

from msgspec import Struct

from fireworks.model.saved_games import SavedGames
from fireworks.storage.errors import StorageError
from fireworks.system import calendar
from fireworks.text.translation import counted, tr

_DAYS_AWAY = (1, 3, 7, 14, 30)  # after the first failure, the second, and so on


class Progress(Struct, frozen=True):
    """A missed chance is due from the day on which it proves a fair puzzle. An unfair one is never due."""

    due: date | None = None
    failures: int = 0  # until it is solved
    is_solved: bool = False  # at a first try

    @property
    def is_due(self) -> bool:
        return self.due is not None and self.due <= calendar.today()

    def after(self, *, solved: bool) -> "Progress":
        """Only a first try counts, so nothing changes between a failure and the day that it is due."""
        if self.is_solved or (self.due and not self.is_due):
            return self
        if solved:
            return Progress(is_solved=True)
        days = _DAYS_AWAY[min(self.failures, len(_DAYS_AWAY) - 1)]
        return Progress(calendar.today() + timedelta(days), self.failures + 1)


def stored_progress(games: SavedGames) -> dict[str, Progress]:
    """By the puzzle's key. Empty if the library can't be read."""
    with suppress(StorageError):
        return games.library.kept("puzzles", Progress)
    return {}


def puzzles_line(games: SavedGames) -> str:
    """What waits for the player, or else how far they have come."""
    progress = stored_progress(games).values()
    due = [each for each in progress if each.is_due]
    if own := sum(not each.failures for each in due):
        return counted(own, "One from your own games", "{count} from your own games")
    if due:
        return counted(len(due), "One to try again", "{count} to try again")
    if solved := sum(each.is_solved for each in progress):
        return counted(solved, "One solved", "{count} solved")
    return tr("Find the right move")
