"""Reads a note as a guess at a card: "r1", "r,b 2", or "!g !5" for what has been crossed out."""

import re

from fireworks.engine import RANKS, Mode, Rank, Suit, Told
from fireworks.text.names import suit_name

_LETTERS = dict(zip(Suit, "rygbwm", strict=True))  # any other suit goes by its name


def guess_in(note: str, told: Told, mode: Mode) -> Told | None:
    """Hints narrow it. None if the note says anything else, or if hints have ruled all of it out."""
    words, topics = _word(mode).findall(note.casefold()), _topics(mode)
    if not words or any(word not in topics for _, word in words):
        return None
    named, crossed = {topics[word] for no, word in words if not no}, crossed_out(note, mode)
    suits = (named.intersection(mode.suits) or set(mode.suits)) - crossed
    ranks = (named.intersection(RANKS) or set(RANKS)) - crossed
    faces = frozenset(face for face in told.candidates if face.suit in suits and face.rank in ranks)
    return Told.of(faces, told.touched) if faces else None


def crossed_out(note: str, mode: Mode) -> set[Suit | Rank]:
    topics = _topics(mode)
    return {topics[word] for no, word in _word(mode).findall(note.casefold()) if no and word in topics}


def toggle_cross(note: str, topic: Suit | Rank, mode: Mode) -> str:
    """The note with this suit or number crossed out, or no longer crossed out."""
    if topic not in crossed_out(note, mode):
        return f"{note} !{_LETTERS.get(topic, topic) if isinstance(topic, Suit) else topic}".strip()
    rest = _word(mode).sub(lambda word: "" if crossed_out(word[0], mode) == {topic} else word[0], note)
    return " ".join(rest.split())


def _word(mode: Mode) -> re.Pattern[str]:
    """A name with a space in it, such as "dark pink", is one word."""
    spaced = "".join(f"{re.escape(name)}|" for name in _topics(mode) if " " in name)
    return re.compile(rf"(!?)({spaced}\d|[^\d\s,/?!]+)", re.IGNORECASE)


def _topics(mode: Mode) -> dict[str, Suit | Rank]:
    names = {suit: (_LETTERS.get(suit, suit), suit, suit_name(suit)) for suit in mode.suits}
    suits = {name.casefold(): suit for suit in mode.suits for name in names[suit]}
    return {**suits, **{str(rank): rank for rank in RANKS}}
