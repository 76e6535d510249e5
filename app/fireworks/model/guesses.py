"""Reads a note such as "r1" or "r,b 2" as a guess at a card."""

import re

from fireworks.engine import Mode, Suit, Told
from fireworks.text.names import suit_name

_LETTERS = {
    "r": Suit.RED,
    "y": Suit.YELLOW,
    "g": Suit.GREEN,
    "b": Suit.BLUE,
    "w": Suit.WHITE,
    "m": Suit.RAINBOW,
}


def guess_in(note: str, told: Told, mode: Mode) -> Told | None:
    """None if the note says anything else, names more than two suits or numbers, or contradicts a hint."""
    names = _LETTERS | {name.casefold(): suit for suit in mode.suits for name in (suit, suit_name(suit))}
    words = re.findall(r"\d|[^\d\s,/?]+", note.casefold())
    suits = frozenset(names[word] for word in words if word in names)
    ranks = frozenset(int(word) for word in words if word in "12345")
    if not words or len(suits) + len(ranks) != len(set(words)) or max(len(suits), len(ranks)) > 2:
        return None
    guess = Told(suits or told.suits, ranks or told.ranks, told.touched)
    return guess if guess.suits <= told.suits and guess.ranks <= told.ranks else None
