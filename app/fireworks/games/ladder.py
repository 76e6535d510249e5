"""The decks that are offered after the five modes, and how any other is found from its suits."""

from functools import cache

from fireworks.engine import Mode
from fireworks.engine.cards import every_mode
from fireworks.engine.variants import KINDS, SuitKind

LADDER = tuple(
    Mode(name)
    for name in (
        "4 Suits",
        "Rainbow (5 Suits)",
        "White (5 Suits)",
        "Pink (5 Suits)",
        "Brown (5 Suits)",
        "Black (5 Suits)",
        "Omni (5 Suits)",
        "Rainbow & Pink (6 Suits)",
    )
)
"""Easiest first."""

SIZES = range(3, 7)
ODD_KINDS = tuple(kind for kind in KINDS.values() if kind != SuitKind(kind.suit))


def odd_kinds(mode: Mode) -> frozenset[SuitKind]:
    """Plain suits fill the rest of a deck, so these and the number of suits say which deck it is."""
    return frozenset(mode.variant.suits).intersection(ODD_KINDS)


def deck_of(size: int, odd: frozenset[SuitKind]) -> Mode | None:
    return _decks().get((size, odd))


def leads_to_a_deck(size: int, odd: frozenset[SuitKind]) -> bool:
    """Whether a deck of this size has these odd suits, perhaps among others."""
    return any(size == suits and odd <= kinds for suits, kinds in _decks())


@cache
def _decks() -> dict[tuple[int, frozenset[SuitKind]], Mode]:
    return {(len(mode.suits), odd_kinds(mode)): mode for mode in every_mode().values()}
