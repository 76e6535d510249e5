"""Suits, faces and cards."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple, TypeAlias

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


@dataclass(frozen=True, slots=True)
class Card:
    """A card in a hand. Its face is None for anyone who may not see it."""

    id: CardId
    face: Face | None
    told: Told


Hand: TypeAlias = tuple[Card, ...]
"""Oldest card first: a drawn card joins at the end."""
