"""A card in a hand, with all that hints have said and meant of it."""

from collections.abc import Container
from enum import IntEnum
from typing import NamedTuple, TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from fireworks.bots.face_masks import EVERY, Faces
from fireworks.engine import CardId, Seat


class Habit(IntEnum):
    """Something that a teammate's hints may or may not keep to."""

    SINGLE = 0  # a card that is picked out alone is to be played, or on the chop perhaps kept
    NO_SAVES = 1  # and even on the chop it is to be played
    FOCUS = 2  # of several cards, the hint is about its focus
    GOOD_TOUCH = 3
    THOROUGH = 4  # they hint only for a card that fits, and do so until its holder is certain


class Claim(NamedTuple):
    """What a habit says of a card. Once the card is known, it tells how far that hinter keeps to it."""

    hinter: Seat
    habit: Habit
    faces: Faces


class Sign(NamedTuple):
    """If a card proves to be one of these faces, that much speaks for its hinter's playing conventions."""

    hinter: Seat
    faces: Faces
    weight: float


class Belief(Struct, eq=False):
    id: CardId
    face: Faces  # 0 in the reader's own hand

    # Every seat knows these alike. Conventions are read from them alone.
    possible: Faces  # by the hints' words
    meant: Faces = EVERY  # by the hint whose focus it was
    to_play: Faces = EVERY  # the part of `meant` that can be no save
    meant_on: int | None = None  # that hint's turn
    habit: Habit = Habit.SINGLE  # on which `meant` rests
    hinter: Seat | None = None  # whose hint gave it that meaning, or first touched it
    touched: bool = False
    moved: bool = False  # off the chop, by a warning

    passed_over: bool = False  # its holder discarded instead of playing it, so they know less than I thought
    may_be_spare: Faces = 0  # in spite of good touch: its holder has hinted the twin, or a loss has spoilt it
    claims: tuple[Claim, ...] = ()
    signs: tuple[Sign, ...] = ()

    @property
    def is_kept(self) -> bool:
        return self.touched or self.moved

    def claimed(self, habit: Habit, hinters: Container[Seat]) -> Faces:
        """The faces that are left if these seats have kept to a habit."""
        faces = EVERY
        for claim in self.claims:
            faces &= claim.faces if claim.habit is habit and claim.hinter in hinters else EVERY
        return faces

    def copy(self) -> "Belief":
        return replace(self)

    def forget_meaning(self) -> None:
        self.meant = self.to_play = EVERY
        self.meant_on = None


Cards: TypeAlias = list[Belief]
"""A hand, oldest card first."""


def chop(hand: Cards) -> Belief | None:
    """The card that its holder would discard: the oldest that no hint has touched."""
    for card in hand:
        if not (card.touched or card.moved):
            return card
    return None
