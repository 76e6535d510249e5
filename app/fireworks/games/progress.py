"""What the history adds up to: a trend, and where the points go."""

from collections import Counter
from collections.abc import Mapping, Sequence
from math import sqrt
from statistics import fmean, variance

from msgspec import Struct

from fireworks.analysis.review import Review
from fireworks.analysis.slips import Kind
from fireworks.games.history import Entry, Standing
from fireworks.games.record import Record

FEWEST_FOR_A_CHANGE = 8  # games
_STANDARD_ERRORS = 2.5  # scores that only scatter rise by so much about once in 50 times, or less


class Change(Struct, frozen=True):
    """The averages of the earlier and the later half of some games."""

    before: float
    after: float


def change_in(scores: Sequence[int]) -> Change | None:
    """None unless it is at least a point, and too large to be luck (by Welch's test). Oldest first."""
    if len(scores) < FEWEST_FOR_A_CHANGE:
        return None
    middle = len(scores) // 2
    halves = scores[:middle], scores[middle:]
    before, after = map(fmean, halves)
    error = sqrt(sum(variance(half) / len(half) for half in halves))
    return Change(before, after) if abs(after - before) >= max(1, _STANDARD_ERRORS * error) else None


class Trend(Struct, frozen=True):
    """One group's latest games of one kind, so that all have the same perfect score."""

    standing: Standing  # of all their games of this kind
    entries: tuple[Entry, ...]  # oldest first

    @property
    def scores(self) -> tuple[int, ...]:
        return tuple(entry.score for entry in self.entries)


class Losses(Struct, frozen=True):
    """The points that were lost in some games."""

    games: int
    own: Counter[Kind]
    times: Counter[Kind]  # how often each of those kinds came up
    teammates: int
    luck: int

    @property
    def habit(self) -> Kind | None:
        """The kind that comes up most often. One third bomb can cost more, but is less worth practising."""
        return max(self.times, key=lambda kind: (self.times[kind], self.own[kind]), default=None)


def losses_in(games: Mapping[Entry, Record], reviews: Mapping[str, Review]) -> Losses:
    """In those of the games that have a whole review."""
    own: Counter[Kind] = Counter()
    times: Counter[Kind] = Counter()
    reviewed = teammates = luck = 0
    for entry, record in games.items():
        review = reviews.get(entry.key)
        if review is None or review.slips is None:
            continue
        reviewed += 1
        for slip in review.slips:
            if not slip.cause:
                luck += slip.points
            elif entry.is_own_move(record, slip.cause.turn):
                own[slip.kind] += slip.points
                times[slip.kind] += 1
            else:
                teammates += slip.points
    return Losses(reviewed, own, times, teammates, luck)
