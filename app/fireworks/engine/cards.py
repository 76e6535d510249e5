"""Suits, faces and cards, and the modes, which say what is in the deck."""

import re
from collections import Counter
from enum import StrEnum
from functools import cache, cached_property
from typing import NamedTuple, TypeAlias, TypeVar, overload

from msgspec import Struct
from msgspec.structs import force_setattr

from fireworks.engine.variants import KINDS, SuitKind, Touch, Variant, variants

_E = TypeVar("_E", bound=StrEnum)

Seat: TypeAlias = int
"""A place at the table, counted from 0. Play goes in seat order."""

CardId: TypeAlias = int
"""A card's place in the draw order. It says nothing about the card's face."""

Rank: TypeAlias = int
"""A card's number, from 1 to 5."""

RANKS: tuple[Rank, ...] = (1, 2, 3, 4, 5)


class Suit(StrEnum):
    """Iterating gives the suits of the five modes. Those of other decks are got by name: `Suit("pink")`."""

    RED = "red"
    YELLOW = "yellow"
    GREEN = "green"
    BLUE = "blue"
    WHITE = "white"
    RAINBOW = "rainbow"

    @classmethod
    def _missing_(cls, value: object) -> "Suit | None":
        return _OTHER_SUITS.get(value) if isinstance(value, str) else None

    def __reduce_ex__(self, protocol: object) -> tuple[object, ...]:
        return Suit, (self.value,)


def _unlisted(kind: type[_E], value: str) -> _E:
    """A member that iterating leaves out, since what that gives is part of the released API."""
    member = str.__new__(kind, value)
    member._value_ = value
    member._name_ = re.sub(r"\W+", "_", value).strip("_").upper()
    return member


_OTHER_SUITS = {
    kind.suit: _unlisted(Suit, kind.suit) for kind in KINDS.values() if kind.suit not in list(Suit)
}
EVERY_SUIT = (*Suit, *_OTHER_SUITS.values())

WILDCARD = _unlisted(Suit, "wildcard")
"""Only for words and pictures, which get it from `Mode.shown`. No game, file or message holds it."""


class Face(NamedTuple):
    """What is printed on a card."""

    suit: Suit
    rank: Rank

    def __str__(self) -> str:
        return f"{self.suit} {self.rank}"


class Told(Struct, frozen=True):
    """What hints alone have left possible for a card. Everyone knows this; no cards are counted.

    `candidates` has the faces. In a deck with a suit that every number touches, or none, they are not
    every one of the `suits` with every one of the `ranks`, which is what leaving them out means.
    """

    suits: frozenset[Suit]
    ranks: frozenset[Rank]
    touched: bool = False
    candidates: frozenset[Face] = frozenset()

    def __post_init__(self) -> None:
        every = frozenset(Face(suit, rank) for suit in self.suits for rank in self.ranks)
        force_setattr(self, "candidates", every & self.candidates or every)

    def __repr__(self) -> str:
        return f"Told(suits={self.suits}, ranks={self.ranks}, touched={self.touched})"

    @staticmethod
    @cache
    def of(faces: frozenset[Face], touched: bool = False) -> "Told":
        suits = frozenset(face.suit for face in faces)
        ranks = frozenset(face.rank for face in faces)
        return Told(suits, ranks, touched, faces)


class Card(Struct, frozen=True):
    """A card in a hand. Its face is None for anyone who may not see it."""

    id: CardId
    face: Face | None
    told: Told


Hand: TypeAlias = tuple[Card, ...]
"""Oldest card first: a drawn card joins at the end."""


class Mode(StrEnum):
    """Which cards are in the deck, and which hints touch them.

    Iterating gives the five usual modes. Another deck is got by its name on hanab.live:
    `Mode("Pink (5 Suits)")`.
    """

    STANDARD = "standard"
    RAINBOWS = "rainbows"
    LIMITED_RAINBOWS = "limited-rainbows"
    WILDCARDS = "wildcards"
    LIMITED_WILDCARDS = "limited-wildcards"

    @classmethod
    def _missing_(cls, value: object) -> "Mode | None":
        return every_mode().get(value) if isinstance(value, str) else None

    def __reduce_ex__(self, protocol: object) -> tuple[object, ...]:
        return Mode, (self.value,)

    @cached_property
    def variant(self) -> Variant:
        """Its name, id and suits on hanab.live."""
        return next(each for each in variants() if each.id == _USUAL_IDS.get(self) or each.name == self)

    @cached_property
    def kinds(self) -> dict[Suit, SuitKind]:
        """How each suit behaves. The sixth suit of a usual mode is always the rainbow."""
        kinds = self.variant.suits
        sixth = [Suit.RAINBOW] if self in _USUAL_IDS and len(kinds) == 6 else []
        suits = [Suit(kind.suit) for kind in kinds[: len(kinds) - len(sixth)]] + sixth
        return dict(zip(suits, kinds, strict=True))

    @cached_property
    def suits(self) -> tuple[Suit, ...]:
        return tuple(self.kinds)

    @cached_property
    def places(self) -> dict[Suit, int]:
        """Of the suits, counted from 0."""
        return {suit: place for place, suit in enumerate(self.suits)}

    @cached_property
    def colours(self) -> tuple[Suit, ...]:
        """The suits that a hint may name."""
        return tuple(suit for suit, kind in self.kinds.items() if kind.colours is Touch.OWN)

    @cached_property
    def has_wildcards(self) -> bool:
        """Whether every colour touches one of its suits."""
        return any(kind.colours is Touch.ALL for kind in self.kinds.values())

    @cached_property
    def faces(self) -> tuple[Face, ...]:
        """Every card of the deck, in suit order."""
        return tuple(Face(suit, rank) for suit, kind in self.kinds.items() for rank in kind.ranks)

    @cached_property
    def perfect_score(self) -> int:
        return len(self.suits) * len(RANKS)

    @cached_property
    def untold(self) -> Told:
        """What is known of a card that has just been drawn."""
        return Told.of(frozenset(self.faces), False)

    def copies(self, face: Face) -> int:
        return self._copies[face]

    @overload
    def shown(self, thing: Suit) -> Suit: ...

    @overload
    def shown(self, thing: Face) -> Face: ...

    def shown(self, thing: Suit | Face) -> Suit | Face:
        """A suit or face as players read and see it: a rainbow that every colour touches is a wildcard."""
        if isinstance(thing, Face):
            return Face(self.shown(thing.suit), thing.rank)
        return shown_suit(thing, self.kinds.get(thing) or SuitKind(thing))

    def touches(self, about: Suit | Rank, face: Face) -> bool:
        """Whether a hint about this colour or number marks a card with this face."""
        kind = self.kinds.get(face.suit) or SuitKind(face.suit)
        touch, own = (
            (kind.colours, about is face.suit)
            if isinstance(about, Suit)
            else (kind.numbers, about == face.rank)
        )
        return touch is Touch.ALL or (touch is Touch.OWN and own)

    @cached_property
    def touched(self) -> dict[Suit | Rank, frozenset[Face]]:
        """The faces that each hint marks, for everything that a hint may name."""
        names: tuple[Suit | Rank, ...] = (*self.colours, *RANKS)
        return {about: frozenset(face for face in self.faces if self.touches(about, face)) for about in names}

    @cached_property
    def _copies(self) -> Counter[Face]:
        return Counter(self.faces)


def shown_suit(suit: Suit, kind: SuitKind) -> Suit:
    return WILDCARD if suit is Suit.RAINBOW and kind.colours is Touch.ALL else suit


_USUAL_IDS = dict(zip(Mode, (0, 1, 2, 3, 11), strict=True))


@cache
def every_mode() -> dict[str, Mode]:
    """All 329, by their names on hanab.live."""
    usual = {number: mode for mode, number in _USUAL_IDS.items()}
    return {each.name: usual.get(each.id) or _unlisted(Mode, each.name) for each in variants()}
