"""The decks that are offered after the five modes, and how any other is found from its suits."""

from collections.abc import Mapping, Sequence
from functools import cache
from itertools import combinations, groupby

from fireworks.engine import Mode
from fireworks.engine.cards import every_mode
from fireworks.engine.variants import KINDS, SuitKind
from fireworks.games.history import is_mastered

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
MIXES = ("Special Mix", "Valentine Mix")  # the only decks that have more than two odd suits
_ODD_KINDS = [kind for kind in KINDS.values() if kind != SuitKind(kind.suit)]
FAMILIES = tuple(tuple(each) for _, each in groupby(_ODD_KINDS, lambda kind: (kind.colours, kind.numbers)))
"""The odd suits that hints touch alike: one with the usual copies, and then its twin with one of each."""


def next_challenge(bests: Mapping[Mode, int]) -> Mode | None:
    return next((mode for mode in LADDER if not is_mastered(mode, bests)), None)


def odd_kinds(mode: Mode) -> tuple[SuitKind, ...]:
    """Plain suits fill the rest of a deck, so these and the number of suits say which deck it is."""
    return tuple(kind for kind in mode.variant.suits if kind in _ODD_KINDS)


def deck_with(odd: Sequence[SuitKind], size: int) -> Mode:
    """With at most two odd suits, of different families, and more than `size` suits if they need it."""
    decks = (_decks().get((suits, frozenset(odd))) for suits in SIZES if suits >= size)
    return next(filter(None, decks))


def mix_with(name: str, size: int) -> Mode:
    return Mode(f"{name} ({max(size, 5)} Suits)")


def mix_of(mode: Mode) -> str | None:
    return next((name for name in MIXES if mode.variant.name.startswith(name)), None)


def resized(mode: Mode, size: int) -> Mode:
    """With as many of its odd suits as a deck of this size can have."""
    mix, odd = mix_of(mode), odd_kinds(mode)
    subsets = (each for count in (2, 1, 0) for each in combinations(odd, count))
    decks = [mix_with(mix, size), deck_with((), size)] if mix else [deck_with(each, size) for each in subsets]
    return next(deck for deck in decks if len(deck.suits) == size)


@cache
def _decks() -> dict[tuple[int, frozenset[SuitKind]], Mode]:
    return {(len(mode.suits), frozenset(odd_kinds(mode))): mode for mode in every_mode().values()}
