"""Text that players type, made fit to show to other players."""

import unicodedata
from collections.abc import Iterable
from functools import lru_cache

LONGEST_NAME = 24

_JOINERS = "\u200c\u200d"  # emoji and several scripts need these
_FLAG_TAGS = range(0xE0020, 0xE0080)
_BLANKS = "\u115f\u1160\u2800\u3164\uffa0"  # classed as letters or symbols, but drawn as nothing
_SLACK = 16  # characters that are read for each that may be kept
_MOST_MARKS = 4  # on one letter; more would tower over the lines around it


def one_line(text: str, longest: int) -> str:
    """Without control characters, line breaks or runs of spaces. It is "" if nothing in it can be seen."""
    # Cut first: the time to normalise a run of combining marks grows with the square of its length.
    return _cleaned(text.lstrip()[: _SLACK * longest], longest)


@lru_cache(maxsize=64)  # a guest cleans the same names in every status
def _cleaned(text: str, longest: int) -> str:
    kept: list[str] = []
    marks = 0
    for character in unicodedata.normalize("NFC", text):
        category = unicodedata.category(character)
        marks = marks + 1 if category[0] == "M" else 0
        if character.isspace() or character in _BLANKS:
            kept.append(" ")
        elif (
            character in _JOINERS
            or ord(character) in _FLAG_TAGS
            or (category not in ("Cc", "Cf", "Cs") and marks <= _MOST_MARKS)
        ):
            kept.append(character)
    line = " ".join("".join(kept).split())[:longest].rstrip(" " + _JOINERS)
    return line if any(unicodedata.category(character)[0] not in "MZC" for character in line) else ""


def clean_name(text: str) -> str:
    return one_line(text, LONGEST_NAME)


def shown_name(text: str) -> str:
    """A clean name that is never empty."""
    return clean_name(text) or "?"


def distinct(name: str, taken: Iterable[str]) -> str:
    """The name, with a number after it if someone has it already."""
    lowered = {other.casefold() for other in taken}
    candidate = name
    number = 1
    while candidate.casefold() in lowered:
        number += 1
        candidate = _numbered(name, number)
    return candidate


def is_same_name(typed: str, at_the_table: str) -> bool:
    """Even if the table has put a number after it."""
    number = at_the_table.rpartition(" ")[2]
    spellings = [typed, _numbered(typed, int(number))] if number.isdecimal() else [typed]
    return at_the_table.casefold() in map(str.casefold, spellings)


def _numbered(name: str, number: int) -> str:
    return f"{one_line(name, LONGEST_NAME - 1 - len(str(number)))} {number}"
