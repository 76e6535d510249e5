"""What each player takes their own cards to be, as far as one seat can tell."""

from dataclasses import dataclass
from typing import TypeAlias

from fireworks.bots.faces import EVERY, Faces, Needs, is_single
from fireworks.engine import CardId, Seat


@dataclass(slots=True, eq=False)
class Belief:
    id: CardId
    face: Faces  # 0 in the reader's own hand
    possible: Faces  # by the hints' words alone
    meant: Faces = EVERY  # by the conventions
    teller: Seat | None = None  # whose hint gave it that meaning, or first touched it
    touched: bool = False
    called: bool = False  # to be played at once, by a finesse or a prompt
    may_double: Faces = 0  # faces that its holder has hinted elsewhere, unable to know that this is one too

    passed_over: int = 0  # times that its holder discarded instead of playing it
    is_open: bool = False  # it is the focus of a hint given this round, which a finesse may yet explain

    @property
    def is_kept(self) -> bool:
        return self.touched or self.called

    def copy(self) -> "Belief":
        return Belief(
            self.id,
            self.face,
            self.possible,
            self.meant,
            self.teller,
            self.touched,
            self.called,
            self.may_double,
            self.passed_over,
            self.is_open,
        )


Cards: TypeAlias = list[Belief]
"""A hand, oldest card first."""


@dataclass(frozen=True, slots=True)
class Sight:
    """What a seat learns from the hands that it sees."""

    exhausted: Faces  # every copy is in sight or gone
    claimed: Faces  # a touched copy is in sight


def chop(hand: Cards) -> Belief | None:
    """The card that its holder would discard: the oldest that no hint has touched."""
    return next((card for card in hand if not card.is_kept), None)


def sight_of(seat: Seat, hands: list[Cards], needs: Needs) -> Sight:
    left, exhausted, claimed = needs.left.copy(), needs.gone, 0
    for holder, hand in enumerate(hands):
        if holder == seat:
            continue
        for card in hand:
            if face := card.face or (card.possible if is_single(card.possible) else 0):
                left[face] -= 1
                exhausted |= 0 if left[face] > 0 else face
            elif is_single(hoped := card.meant & card.possible & needs.wanted):
                face = hoped
            claimed |= face if card.is_kept else 0
    return Sight(exhausted, claimed)


def outlook(
    hand: Cards, sight: Sight, needs: Needs, trusted: frozenset[Seat], *, good_touch: bool
) -> list[Faces]:
    """The faces that each card may be, in its holder's mind."""
    options = []
    for card in hand:
        faces = card.possible & ~sight.exhausted or card.possible
        if card.teller in trusted:
            faces = faces & card.meant or faces
            if good_touch:  # nobody points at a useless card, or at a second copy
                useful = faces & (needs.wanted | card.may_double)
                faces = useful & (~sight.claimed | card.may_double) or useful or faces
        options.append(faces)
    if good_touch:
        for known in [faces for faces in options if is_single(faces)]:
            for place, card in enumerate(hand):
                if card.teller in trusted and not known & card.may_double:
                    options[place] = options[place] & ~known or options[place]
    return options
