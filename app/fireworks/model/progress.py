"""The figures beside the history, which follow its filter and its chosen game."""

from contextlib import suppress

from msgspec.structs import replace

from fireworks.games.history import Entry, Filter
from fireworks.games.progress import Losses, Trend, losses_in
from fireworks.games.record import Record
from fireworks.model.backlog import Backlog
from fireworks.model.saved_games import SavedGames, Trouble

_RECENT = 20  # games in a trend, in the lost points, and at the top of the list: only those get reviewed


class Progress:
    """After Trouble it has no figures, rather than those of the choice before."""

    def __init__(self, games: SavedGames, backlog: Backlog) -> None:
        self.trend: Trend | None = None
        self._games = games
        self._backlog = backlog
        self._latest: list[Entry] = []
        self._latest_counted: list[Entry] = []
        self._own: dict[Entry, Record] = {}

    @property
    def losses(self) -> Losses:
        return losses_in(self._own, self._backlog.reviews)

    @property
    def to_review(self) -> int:
        return sum(map(self._backlog.is_due, self._own))

    def show_only(self, wanted: Filter) -> None:
        """Raises Trouble."""
        self.trend = None
        self._own = {}
        self._latest = self._latest_counted = []
        self._latest = self._games.entries(wanted, _RECENT)
        self._latest_counted = self._games.entries(replace(wanted, counted_only=True), 1)
        for entry in self._games.entries(replace(wanted, own_only=True), _RECENT):
            with suppress(Trouble):  # opening the game says what is wrong
                self._own[entry] = self._games.record(entry)

    def follow(self, chosen: list[Entry]) -> None:
        """Take the trend of this game's players and deck, or else the latest one. Raises Trouble."""
        self.trend = None
        self.trend = next(filter(None, map(self._trend_of, [*chosen[:1], *self._latest_counted])), None)
        self._backlog.work_on({*self._latest, *self._own, *(self.trend.entries if self.trend else ())})

    def _trend_of(self, entry: Entry) -> Trend | None:
        alike = Filter(counted_only=True, group=entry.names, options=replace(entry.options, day=None))
        latest = self._games.entries(alike, _RECENT)
        return Trend(self._games.standings(alike)[0], tuple(reversed(latest))) if latest else None
