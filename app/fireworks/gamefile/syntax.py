"""From text to JSON values. Comments and trailing commas are allowed."""

import json
import re

from fireworks.gamefile.errors import MAX_DEPTH, BadGameFile, Flaw, NotJson, Spot
from fireworks.gamefile.nodes import Node

# Every branch matches once it has begun, closed or not, so a scan takes linear time on any text.
_STRING = r'"(?:[^"\\\n]|\\.)*+"?'
_FILLER = re.compile(
    rf"{_STRING}|(?P<filler>//[^\n]*|/\*[\s\S]*?\*/|[^\S \t\n]|[\ufeff\u200b])|(?P<unclosed>/\*[\s\S]*)"
)
_STRUCTURE = re.compile(rf"{_STRING}|(?P<opens>[\[{{])|(?P<closes>[\]}}])|(?P<trailing>,(?=\s*+[\]}}]))")
_UNFINISHED_VALUE = re.compile(r'"(?:[^"\\\n]|\\.)*+\\?|[\w.+/-]*')
_EXCERPT = 20


def parse(text: str) -> Node:
    # Some Windows tools end a file with Ctrl-Z, and the clipboard ends its text with a zero.
    text = text.removeprefix("\ufeff").rstrip("\x1a\0").replace("\r\n", "\n").replace("\r", "\n")
    plain = _without_trailing_commas(_without_filler(text))
    if not plain.strip():
        raise BadGameFile(Flaw.EMPTY)
    try:
        # Objects stay as pairs, so that a repeated key can't hide a value. Floats take any number of digits.
        return Node(json.loads(plain, object_pairs_hook=tuple, parse_int=float))
    except json.JSONDecodeError as error:
        raise _fault(plain, error) from None


def _without_filler(text: str) -> str:
    """Comments and unusual spaces become plain spaces, so every line and column stays where it was."""

    def blank(match: re.Match[str]) -> str:
        if match.lastgroup == "unclosed":
            raise BadGameFile(Flaw.CUT_SHORT, Spot.at(text, match.start()))
        return re.sub(r"[^\n]", " ", match[0]) if match.lastgroup else match[0]

    return _FILLER.sub(blank, text)


def _without_trailing_commas(text: str) -> str:
    """This pass sees every bracket, so it also keeps deep nesting away from the recursive parser."""
    depth = 0

    def blank(match: re.Match[str]) -> str:
        nonlocal depth
        depth += (match.lastgroup == "opens") - (match.lastgroup == "closes")
        if depth > MAX_DEPTH:
            raise BadGameFile(Flaw.TOO_DEEP, Spot.at(text, match.start()))
        return " " if match.lastgroup == "trailing" else match[0]

    return _STRUCTURE.sub(blank, text)


def _fault(text: str, error: json.JSONDecodeError) -> BadGameFile:
    place, rest = Spot.at(text, error.pos), text[error.pos :].rstrip()
    if text.lstrip().startswith(("{", "[")):
        if error.msg == "Extra data":
            return BadGameFile(Flaw.MORE_AFTER_THE_GAME, place)
        if _UNFINISHED_VALUE.fullmatch(rest):
            return BadGameFile(Flaw.CUT_SHORT, Spot.at(text, len(text.rstrip())))
    return BadGameFile(NotJson(rest[:1] + rest[1:_EXCERPT].partition("\n")[0]), place)
