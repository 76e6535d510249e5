"""What a bot has learnt of each teammate in this game: how they read hints, and how far theirs hold."""

from enum import IntEnum

from msgspec import Struct


class Reading(IntEnum):
    """How much a player reads into a hint."""

    LITERAL = 0  # plays only a card that is certain to fit
    SIMPLE = 1  # also plays a card that a hint picks out alone
    CONVENTIONS = 2


class Convention(IntEnum):
    SINGLE = 0  # a card that is picked out alone is to be played, or on the chop perhaps kept
    NO_SAVES = 1  # and even on the chop it is to be played
    FOCUS = 2  # of several cards, the hint is about its focus
    GOOD_TOUCH = 3
    FINESSE = 4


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
    Convention.SINGLE: (0.86, 5.0),
    Convention.NO_SAVES: (0.58, 1.5),
    Convention.FOCUS: (0.6, 2.5),
    Convention.GOOD_TOUCH: (0.65, 9.0),
    Convention.FINESSE: (0.5, 2.0),
}
_AGREED = (0.995, 20.0)
_NOT_AGREED = (0.0, 1000.0)

# Those that a player goes by, and so those that their hints keep to.
READ_BY = {
    Reading.LITERAL: frozenset[Convention](),
    Reading.SIMPLE: frozenset([Convention.SINGLE]),
    Reading.CONVENTIONS: frozenset(Convention) - {Convention.NO_SAVES},
}


class Partner:
    def __init__(self, agreed: Reading | None) -> None:
        """`agreed` is how they are known to play. Of a stranger, nothing is."""
        self.agreed = agreed
        self.hints: dict[Convention, Tally] = {}
        for convention, start in _STRANGERS.items():
            rate, cases = (
                start if agreed is None else _AGREED if convention in _kept_to(agreed) else _NOT_AGREED
            )
            self.hints[convention] = Tally(rate * cases, cases)
        self.follows = Tally(0.9, 1.2)  # played a card that was pointed at
        self.guesses = Tally(0.5, 1.2)  # played a hinted card that only might fit
        self.slips = Tally(0.0, 10.0)  # misplayed a card that no hint had just touched
        self.saves = 0  # hints that only kept a card from being discarded
        self.ignored: set[int] = set()  # the cards that the conventions called for in vain

    @property
    def reading(self) -> Reading:
        if self.agreed is Reading.SIMPLE or (self.agreed is Reading.CONVENTIONS and len(self.ignored) < 3):
            return self.agreed
        if self.follows.rate < 0.45:
            return Reading.LITERAL
        hints_by_them = (
            self.saves >= 2 and self.hints[Convention.FOCUS].rate > 0.7 and self.guesses.rate < 0.3
        )
        return Reading.CONVENTIONS if hints_by_them and not self.ignored else Reading.SIMPLE

    @property
    def is_a_stranger(self) -> bool:
        return self.agreed is None or self.reading is not self.agreed

    def trusted(self, enough: float) -> frozenset[Convention]:
        return frozenset([convention for convention, tally in self.hints.items() if tally.rate >= enough])


def _kept_to(agreed: Reading) -> frozenset[Convention]:
    """Steady's hints hold for a reader of the conventions too, but it gives no finesse."""
    every = READ_BY[Reading.CONVENTIONS]
    return every if agreed is Reading.CONVENTIONS else every - {Convention.FINESSE}
