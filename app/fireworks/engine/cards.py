"""Suits, faces and cards, and the five modes, which say what is in the deck."""

from collections import Counter
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from typing import NamedTuple, TypeAlias

from fireworks.engine.quick_init import quick_init

Seat: TypeAlias = int
"""A place at the table, counted from 0. Play goes in seat order."""

CardId: TypeAlias = int
"""A card's place in the draw order. It says nothing about the card's face."""

Rank: TypeAlias = int
"""A card's number, from 1 to 5."""

RANKS: tuple[Rank, ...] = (1, 2, 3, 4, 5)


class Suit(StrEnum):
    RED = "red"
    YELLOW = "yellow"
    GREEN = "green"
    BLUE = "blue"
    WHITE = "white"
    RAINBOW = "rainbow"


class Face(NamedTuple):
    """What is printed on a card."""

    suit: Suit
    rank: Rank

    def __str__(self) -> str:
        return f"{self.suit} {self.rank}"


@dataclass(frozen=True, slots=True)
class Told:
    """What hints alone have left possible for a card. Everyone knows this; no cards are counted."""

    suits: frozenset[Suit]
    ranks: frozenset[Rank]
    touched: bool = False

    @property
    def candidates(self) -> frozenset[Face]:
        return frozenset(Face(suit, rank) for suit in self.suits for rank in self.ranks)


@quick_init
@dataclass(frozen=True, slots=True)
class Card:
    """A card in a hand. Its face is None for anyone who may not see it."""

    id: CardId
    face: Face | None
    told: Told


Hand: TypeAlias = tuple[Card, ...]
"""Oldest card first: a drawn card joins at the end."""


COLOURS = (Suit.RED, Suit.YELLOW, Suit.GREEN, Suit.BLUE, Suit.WHITE)
FULL_SUIT = (1, 1, 1, 2, 2, 3, 3, 4, 4, 5)


class Mode(StrEnum):
    """Which cards are in the deck, and which colour hints touch them."""

    # Its name, the ranks of its rainbow cards, and whether every colour touches them.
    STANDARD = "standard", (), False
    RAINBOWS = "rainbows", FULL_SUIT, False
    LIMITED_RAINBOWS = "limited-rainbows", RANKS, False
    WILDCARDS = "wildcards", FULL_SUIT, True
    LIMITED_WILDCARDS = "limited-wildcards", RANKS, True

    _rainbow_ranks: tuple[Rank, ...]
    has_wildcards: bool

    def __new__(cls, name: str, rainbow_ranks: tuple[Rank, ...] = (), has_wildcards: bool = False) -> "Mode":
        mode = str.__new__(cls, name)
        mode._value_ = name
        mode._rainbow_ranks = rainbow_ranks
        mode.has_wildcards = has_wildcards
        return mode

    @cached_property
    def suits(self) -> tuple[Suit, ...]:
        return (*COLOURS, Suit.RAINBOW) if self._rainbow_ranks else COLOURS

    @cached_property
    def colours(self) -> tuple[Suit, ...]:
        """The suits that a hint may name."""
        return COLOURS if self.has_wildcards else self.suits

    @cached_property
    def faces(self) -> tuple[Face, ...]:
        """Every card of the deck, in suit order."""
        coloured = (Face(suit, rank) for suit in COLOURS for rank in FULL_SUIT)
        return (*coloured, *(Face(Suit.RAINBOW, rank) for rank in self._rainbow_ranks))

    @cached_property
    def perfect_score(self) -> int:
        return len(self.suits) * len(RANKS)

    @cached_property
    def untold(self) -> Told:
        """What is known of a card that has just been drawn."""
        return Told(frozenset(self.suits), frozenset(RANKS))

    def copies(self, face: Face) -> int:
        return self._copies[face]

    def touches(self, about: Suit | Rank, face: Face) -> bool:
        """Whether a hint about this colour or number marks a card with this face."""
        if isinstance(about, Suit):
            return about is face.suit or (self.has_wildcards and face.suit is Suit.RAINBOW)
        return about == face.rank

    @cached_property
    def touched(self) -> dict[Suit | Rank, frozenset[Face]]:
        """The faces that each hint marks, for everything that a hint may name."""
        names: tuple[Suit | Rank, ...] = (*self.colours, *RANKS)
        return {about: frozenset(face for face in self.faces if self.touches(about, face)) for about in names}

    @cached_property
    def _copies(self) -> Counter[Face]:
        return Counter(self.faces)
