"""What a bot has learnt of each teammate in this game: how they read hints, and how far theirs hold."""

from enum import IntEnum

from msgspec import Struct

from fireworks.bots.agreement import Conventions
from fireworks.bots.beliefs import Habit


class Reading(IntEnum):
    """How much a player reads into a hint."""

    LITERAL = 0  # plays only a card that is certain to fit
    SIMPLE = 1  # also plays a card that a hint picks out alone
    CONVENTIONS = 2


class Tally(Struct):
    """How often something has held. It starts with made-up cases, which stand for people in general."""

    held: float
    cases: float

    @property
    def rate(self) -> float:
        return self.held / self.cases

    def add(self, held: bool, weight: float = 1.0) -> None:
        self.held += weight * held
        self.cases += weight


# A rate and a number of cases. The rates are about those of people's recorded games.
_STRANGERS = {
    Habit.SINGLE: (0.86, 5.0),
    Habit.NO_SAVES: (0.58, 1.5),
    Habit.FOCUS: (0.6, 2.5),
    Habit.GOOD_TOUCH: (0.65, 9.0),
    Habit.THOROUGH: (1.0, 1.0),  # few are, so one exception ends it
}
_AGREED = (0.995, 20.0)
_NEVER = (0.0, 1000.0)
_MOST_IGNORED = 3
_ENOUGH_SIGNS = 1.5

# Those that a player counts on.
READ_BY = {
    Reading.LITERAL: frozenset[Habit](),
    Reading.SIMPLE: frozenset([Habit.SINGLE]),
    Reading.CONVENTIONS: frozenset([Habit.SINGLE, Habit.FOCUS, Habit.GOOD_TOUCH]),
}


class Partner:
    def __init__(self, agreed: Conventions | None, is_plain: bool = False) -> None:
        """`agreed` is what they are known to play. Of a stranger, nothing is."""
        self.agreed = agreed
        self.is_plain = is_plain  # they answer calls, but give none
        self.hints: dict[Habit, Tally] = {}
        for habit, start in _STRANGERS.items():
            rate, cases = start if agreed is None else _NEVER if habit is Habit.NO_SAVES else _AGREED
            self.hints[habit] = Tally(rate * cases, cases)
        self.follows = Tally(0.9, 1.2)  # played a card that was pointed at
        self.guesses = Tally(0.5, 1.2)  # played a hinted card that only might fit
        self.slips = Tally(0.0, 10.0)  # misplayed a card that no hint had just touched
        self.has_let_one_go = False  # a last copy, which they could have saved
        self.signs = 0.0  # that they play conventions, less those that they don't
        self.knows_finesses = False  # they have given or answered one
        self.ignored: set[int] = set()  # the cards that the conventions called for in vain

    @property
    def is_a_stranger(self) -> bool:
        return self.agreed is None or len(self.ignored) >= _MOST_IGNORED

    @property
    def conventions(self) -> Conventions:
        """Those that they have agreed to, or have shown that they play."""
        if self.agreed is not None and not self.is_a_stranger:
            return self.agreed
        if self.signs < _ENOUGH_SIGNS or self.ignored:
            return Conventions.NONE
        return Conventions.FINESSES if self.knows_finesses else Conventions.BASIC

    @property
    def reading(self) -> Reading:
        if self.conventions is not Conventions.NONE:
            return Reading.CONVENTIONS
        return Reading.LITERAL if self.follows.rate < 0.45 else Reading.SIMPLE

    @property
    def may_be_thorough(self) -> bool:
        return self.agreed is None and self.hints[Habit.THOROUGH].rate == 1

    @property
    def is_thorough(self) -> bool:
        """Those who wait to be certain themselves are the ones who make others certain."""
        return self.may_be_thorough and self.reading is Reading.LITERAL

    def trusted(self, enough: float) -> frozenset[Habit]:
        """The habits whose record is good enough, and that fit the rest of how they play."""
        habits = {habit for habit, tally in self.hints.items() if tally.rate >= enough}
        if not self.has_let_one_go:
            habits.discard(Habit.NO_SAVES)
        if self.reading is not Reading.CONVENTIONS:
            habits.discard(Habit.GOOD_TOUCH)
        if self.reading is Reading.LITERAL:
            habits.discard(Habit.FOCUS)
        return frozenset(habits)
