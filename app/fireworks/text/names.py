"""Names for suits, cards, hints and players."""

import unicodedata
from collections.abc import Iterable, Sequence

from fireworks.engine import Face, Mode, Rank, Seat, Suit, Told
from fireworks.engine.marks import marks_of
from fireworks.games.names import clean_name, distinct
from fireworks.text.translation import cached_per_language, counted, tr


@cached_per_language
def suit_name(suit: Suit) -> str:
    """Of a suit as `Mode.shown` gives it."""
    return {
        "red": tr("red"),
        "yellow": tr("yellow"),
        "green": tr("green"),
        "blue": tr("blue"),
        "white": tr("white"),
        "rainbow": tr("rainbow"),
        "wildcard": tr("wildcard"),
        "black": tr("black"),
        "aurora": tr("dark wildcard"),
        "pink": tr("pink"),
        "dark-pink": tr("dark pink"),
        "glass": tr("glass"),
        "grey": tr("grey"),
        "brown": tr("brown"),
        "dark-brown": tr("dark brown"),
        "omni": tr("omni"),
        "dark-omni": tr("dark omni"),
        "null": tr("null"),
        "dark-null": tr("dark null"),
        "mud": tr("mud"),
        "cocoa": tr("cocoa"),
        "pearl": tr("pearl"),
        "mauve": tr("mauve"),
    }[suit]


def face_name(face: Face, mode: Mode) -> str:
    return tr("{suit} {rank}", suit=suit_name(mode.shown(face.suit)), rank=face.rank)


def topic_name(about: Suit | Rank) -> str:
    """What a hint is about: "red", or "3s"."""
    return suit_name(about) if isinstance(about, Suit) else tr("{rank}s", rank=about)


def card_count(count: int) -> str:
    return counted(count, "{count} card", "{count} cards")


def told_sentence(told: Told, mode: Mode) -> str:
    """What hints say of a card, in the fewest words: "red or wildcard; not 2 or 5", "a 3, or any pink"."""
    marks = marks_of(told, mode)
    gone = (*marks.ruled_out, *marks.ruled_out_otherwise)
    suits = _narrowed(marks.suits, [each for each in gone if isinstance(each, Suit)])
    ranks = _narrowed(marks.ranks, sorted(each for each in gone if not isinstance(each, Suit)))
    if not marks.or_any:
        return tr("; ").join(filter(None, (suits, ranks))) or tr("nothing yet")
    ranks = tr("a {rank}", rank=ranks) if marks.ranks else ranks
    plain = tr("{text} ({detail})", text=ranks, detail=suits) if suits else ranks
    return tr("{told}, or any {suits}", told=plain, suits=either(map(suit_name, marks.or_any)))


def all_of(things: Iterable[str]) -> str:
    *rest, last = things
    return tr("{rest} and {last}", rest=tr(", ").join(rest), last=last) if rest else last


def either(options: Iterable[str]) -> str:
    *rest, last = options
    return tr("{rest} or {last}", rest=tr(", ").join(rest), last=last) if rest else last


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def _narrowed(left: Sequence[Suit | Rank], gone: Sequence[Suit | Rank]) -> str:
    names = [suit_name(each) if isinstance(each, Suit) else str(each) for each in left or gone]
    if not names:
        return ""
    return either(names) if left else tr("not {options}", options=either(names))


def default_name(seat: Seat) -> str:
    return tr("Player {number}", number=seat + 1)


def table_names(typed: Iterable[str]) -> tuple[str, ...]:
    """One name a seat, each readable and unlike the others."""
    names: list[str] = []
    for seat, text in enumerate(typed):
        names.append(distinct(clean_name(text) or default_name(seat), names))
    return tuple(names)


def listed(names: Iterable[str]) -> str:
    return tr(", ").join(map(bidi_isolated, names))


def bidi_isolated(name: str) -> str:
    """A name that can stand in a sentence. Bare, one in Arabic or Hebrew would reorder the words near it."""
    leftward = any(unicodedata.bidirectional(character) in ("R", "AL") for character in name)
    return f"\u200e\u2068{name}\u2069" if leftward else name
