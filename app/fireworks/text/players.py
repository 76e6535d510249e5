"""Names for the people at a table."""

import unicodedata
from collections.abc import Iterable

from fireworks.engine import Seat
from fireworks.gamefile.names import clean_name, distinct
from fireworks.text.translation import tr


def unnamed(seat: Seat) -> str:
    return tr("Player {number}", number=seat + 1)


def table_names(typed: Iterable[str]) -> tuple[str, ...]:
    """One name a seat, each readable and unlike the others."""
    names: list[str] = []
    for seat, text in enumerate(typed):
        names.append(distinct(clean_name(text) or unnamed(seat), names))
    return tuple(names)


def isolated(name: str) -> str:
    """A name that can stand in a sentence. Bare, one in Arabic or Hebrew would reorder the words near it."""
    leftward = any(unicodedata.bidirectional(character) in ("R", "AL") for character in name)
    return f"\u200e\u2068{name}\u2069" if leftward else name
