"""Names for suits, cards, hints and players."""

import unicodedata
from collections.abc import Iterable

from fireworks.engine import RANKS, Face, Mode, Rank, Seat, Suit, Told
from fireworks.gamefile.names import clean_name, distinct
from fireworks.text.translation import counted, tr


def suit_name(suit: Suit) -> str:
    return {
        Suit.RED: tr("red"),
        Suit.YELLOW: tr("yellow"),
        Suit.GREEN: tr("green"),
        Suit.BLUE: tr("blue"),
        Suit.WHITE: tr("white"),
        Suit.RAINBOW: tr("rainbow"),
        Suit("black"): tr("black"),
        Suit("aurora"): tr("aurora"),
        Suit("pink"): tr("pink"),
        Suit("dark-pink"): tr("dark pink"),
        Suit("glass"): tr("glass"),
        Suit("grey"): tr("grey"),
        Suit("brown"): tr("brown"),
        Suit("dark-brown"): tr("dark brown"),
        Suit("omni"): tr("omni"),
        Suit("dark-omni"): tr("dark omni"),
        Suit("null"): tr("null"),
        Suit("dark-null"): tr("dark null"),
        Suit("mud"): tr("mud"),
        Suit("cocoa"): tr("cocoa"),
        Suit("pearl"): tr("pearl"),
        Suit("mauve"): tr("mauve"),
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


def default_name(seat: Seat) -> str:
    return tr("Player {number}", number=seat + 1)


def table_names(typed: Iterable[str]) -> tuple[str, ...]:
    """One name a seat, each readable and unlike the others."""
    names: list[str] = []
    for seat, text in enumerate(typed):
        names.append(distinct(clean_name(text) or default_name(seat), names))
    return tuple(names)


def bidi_isolated(name: str) -> str:
    """A name that can stand in a sentence. Bare, one in Arabic or Hebrew would reorder the words near it."""
    leftward = any(unicodedata.bidirectional(character) in ("R", "AL") for character in name)
    return f"\u200e\u2068{name}\u2069" if leftward else name
