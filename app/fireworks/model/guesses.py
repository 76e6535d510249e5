"""Reads a note as a guess at a card: "r1", "r,b 2", or "!g !5" for what has been crossed out."""

import re

from fireworks.engine import RANKS, Mode, Rank, Suit, Told
from fireworks.text.names import suit_name

_LETTERS = dict(zip(Suit, "rygbwm", strict=True))
_WORD = re.compile(r"(!?)(\d|[^\d\s,/?!]+)")


def guess_in(note: str, told: Told, mode: Mode) -> Told | None:
    """Hints narrow it. None if the note says anything else, or if hints have ruled all of it out."""
    words, topics = _WORD.findall(note.casefold()), _topics(mode)
    if not words or any(word not in topics for _, word in words):
        return None
    named, crossed = {topics[word] for no, word in words if not no}, crossed_out(note, mode)
    suits = frozenset(suit for suit in mode.suits if suit in named) or told.suits
    ranks = frozenset(rank for rank in RANKS if rank in named) or told.ranks
    guess = Told((suits & told.suits) - crossed, (ranks & told.ranks) - crossed, told.touched)
    return guess if guess.candidates else None


def crossed_out(note: str, mode: Mode) -> set[Suit | Rank]:
    topics = _topics(mode)
    return {topics[word] for no, word in _WORD.findall(note.casefold()) if no and word in topics}


def toggle_cross(note: str, topic: Suit | Rank, mode: Mode) -> str:
    """The note with this suit or number crossed out, or no longer crossed out."""
    if topic not in crossed_out(note, mode):
        return f"{note} !{_LETTERS[topic] if isinstance(topic, Suit) else topic}".strip()
    rest = _WORD.sub(lambda word: "" if crossed_out(word[0], mode) == {topic} else word[0], note)
    return " ".join(rest.split())


def _topics(mode: Mode) -> dict[str, Suit | Rank]:
    suits = {name.casefold(): suit for suit in mode.suits for name in (_LETTERS[suit], suit, suit_name(suit))}
    return {**suits, **{str(rank): rank for rank in RANKS}}
