"""Names for suits, faces and what a card has been told."""

from collections.abc import Iterable

from fireworks.engine import RANKS, Face, Mode, Rank, Suit, Told
from fireworks.text.translation import counted, tr


def suit_name(suit: Suit) -> str:
    return {
        Suit.RED: tr("red"),
        Suit.YELLOW: tr("yellow"),
        Suit.GREEN: tr("green"),
        Suit.BLUE: tr("blue"),
        Suit.WHITE: tr("white"),
        Suit.RAINBOW: tr("rainbow"),
    }[suit]


def face_name(face: Face) -> str:
    return tr("{suit} {rank}", suit=suit_name(face.suit), rank=face.rank)


def topic_name(about: Suit | Rank) -> str:
    """What a hint is about: "red", or "3s"."""
    return suit_name(about) if isinstance(about, Suit) else tr("{rank}s", rank=about)


def card_count(count: int) -> str:
    return counted(count, "{count} card", "{count} cards")


def told_sentence(told: Told, mode: Mode) -> str:
    """What hints say of a card, in the fewest words: "red or rainbow; not 2 or 5"."""
    suits = {suit_name(suit): suit in told.suits for suit in mode.suits}
    ranks = {str(rank): rank in told.ranks for rank in RANKS}
    parts = [part for part in (_narrowed(suits), _narrowed(ranks)) if part]
    return tr("; ").join(parts) or tr("nothing yet")


def either(options: Iterable[str]) -> str:
    *rest, last = options
    return tr("{rest} or {last}", rest=tr(", ").join(rest), last=last) if rest else last


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def _narrowed(possible: dict[str, bool]) -> str:
    left = [name for name, still in possible.items() if still]
    gone = [name for name, still in possible.items() if not still]
    if not gone:
        return ""
    return either(left) if len(left) <= 2 else tr("not {options}", options=either(gone))
