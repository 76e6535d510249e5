"""What a card was told, in the few marks that say it exactly."""

from msgspec import Struct

from fireworks.engine.cards import RANKS, Face, Mode, Rank, Suit, Told
from fireworks.engine.variants import Touch


class Marks(Struct, frozen=True):
    """The card is one of `suits` with one of `ranks`, or else any card of a suit in `or_any`.

    Only a suit that every number touches, or none, gets into `or_any`. `suits` and `ranks` are empty where
    hints have not settled them. Suits are as `Mode.shown` gives them.
    """

    suits: tuple[Suit, ...] = ()
    ranks: tuple[Rank, ...] = ()
    or_any: tuple[Suit, ...] = ()
    ruled_out: tuple[Suit | Rank, ...] = ()
    ruled_out_otherwise: tuple[Rank, ...] = ()  # unless the card's suit is in `or_any`

    @property
    def is_settled(self) -> bool:
        return bool(self.suits or self.ranks)


def marks_of(told: Told, mode: Mode, few: int = 2) -> Marks:
    """More than a `few` possibilities are put as what has been ruled out. Wildcards are extra, and last."""
    possible = [suit for suit in mode.suits if suit in told.suits]
    numbers = {
        suit: tuple(rank for rank in RANKS if Face(suit, rank) in told.candidates) for suit in possible
    }
    ranks = min(numbers.values(), key=len, default=RANKS)
    or_any = tuple(suit for suit in possible if numbers[suit] != ranks)
    wild = [suit for suit in possible if suit not in or_any and mode.kinds[suit].colours is Touch.ALL]
    plain = [suit for suit in possible if suit not in (*or_any, *wild)]
    gone_suits = tuple(mode.shown(suit) for suit in mode.suits if suit not in possible)
    names_suits = bool(gone_suits) and len(plain) <= few
    names_ranks = len(ranks) <= few
    gone_ranks = tuple(rank for rank in RANKS if rank not in told.ranks)
    return Marks(
        tuple(map(mode.shown, plain + wild)) if names_suits else (),
        ranks if names_ranks else (),
        or_any,
        (*(() if names_suits else gone_suits), *(() if names_ranks and not or_any else gone_ranks)),
        () if names_ranks else tuple(sorted(told.ranks.difference(ranks))),
    )


def can_be_marked(told: Told, mode: Mode) -> bool:
    """Whether marks say exactly this. They can say whatever hints tell, but not "red 1 or blue 2"."""
    numbers = {
        suit: frozenset(face.rank for face in told.candidates if face.suit is suit) for suit in told.suits
    }
    odd = {suit for suit in told.suits if mode.kinds[suit].numbers is not Touch.OWN}
    or_any = {suit for suit in odd if numbers[suit] == frozenset(RANKS)}
    return len({numbers[suit] for suit in told.suits - or_any}) <= 1
