"""JSON as people save and type it: in any encoding of Unicode, with comments and loosely spelled keys."""

import json
import re
import unicodedata
from collections.abc import Callable, Iterable
from typing import TypeVar

from msgspec import Struct

from fireworks.games.errors import (
    MAX_DEPTH,
    BadGameFile,
    Cause,
    Contradicts,
    Expected,
    FileProblem,
    JsonPath,
    Missing,
    NotJson,
    OutOfRange,
    TextPosition,
    WrongType,
)

T = TypeVar("T")

_WHOLE_NUMBER = re.compile(r"[+-]?\d{1,15}(\.0*)?")
_LONE_SURROGATE = re.compile(r"[\ud800-\udfff]")
_BOOLEANS = {"true": True, "yes": True, "1": True, "false": False, "no": False, "0": False}
_EXCERPT = 60
_SEPARATORS = re.compile(r"[\s_-]+")
_LONGEST_WORD = 100  # far longer than any that the format has

# Every branch matches once it has begun, closed or not, so a scan takes linear time on any text.
_STRING = r'"(?:[^"\\\n]|\\.)*+"?'
_FILLER = re.compile(
    rf"{_STRING}|(?P<filler>//[^\n]*|/\*[\s\S]*?\*/|[^\S \t\n]|[\ufeff\u200b])|(?P<unclosed>/\*[\s\S]*)"
)
_STRUCTURE = re.compile(rf"{_STRING}|(?P<opens>[\[{{])|(?P<closes>[\]}}])|(?P<trailing>,(?=\s*+[\]}}]))")
_UNFINISHED_VALUE = re.compile(r'"(?:[^"\\\n]|\\.)*+\\?|[\w.+/-]*')
_SYNTAX_EXCERPT = 20


def decode(content: bytes) -> str:
    """UTF-8, 16 or 32. A file doesn't say which old code page it is in, and a guess would garble names."""
    try:
        return content.decode(json.detect_encoding(content))
    except UnicodeDecodeError:
        raise BadGameFile(FileProblem.UNKNOWN_ENCODING) from None


def normalised(name: str) -> str:
    """A name without the differences that people don't mean: case, width, spaces, `_` and `-`."""
    # Cut first: the time to normalise a run of combining marks grows with the square of its length.
    start = _SEPARATORS.sub("", name)[:_LONGEST_WORD]
    return _SEPARATORS.sub("", unicodedata.normalize("NFKC", start).casefold())


class Node(Struct, frozen=True):
    """A JSON value that knows its place in the file, and is read as the type that is wanted there."""

    value: object  # an object is a tuple of pairs, and every number is a float
    keys: JsonPath = ()

    def error(self, cause: Cause) -> BadGameFile:
        return BadGameFile(cause, self.keys)

    def wrong_type(self, wanted: Expected) -> BadGameFile:
        return self.error(WrongType(wanted, self._excerpt()))

    def find(self, *spellings: str) -> list["Node"]:
        """Every value in this object under one of these keys. A null is as good as no key."""
        wanted = [normalised(key) for key in spellings]
        return [
            Node(value, (*self.keys, key))
            for key, value in self._pairs()
            if value is not None and normalised(key) in wanted
        ]

    def optional(self, read: Callable[["Node"], T], *spellings: str, default: T) -> T:
        return single_value(((node, read(node)) for node in self.find(*spellings)), default)

    def required(self, read: Callable[["Node"], T], *spellings: str) -> T:
        found = [(node, read(node)) for node in self.find(*spellings)]
        if not found:
            raise self.error(Missing(spellings[0]))
        return single_value(found, found[0][1])

    def section(self, key: str) -> "Node":
        """The object under a key, or an empty one. An object that is given twice is read as one."""
        pairs = tuple(pair for node in self.find(key) for pair in node._pairs())
        return Node(pairs, (*self.keys, key))

    def switch(self, key: str, default: bool = False) -> bool:
        return self.optional(Node.boolean, key, default=default)

    def items(self) -> list["Node"]:
        if not isinstance(self.value, list):
            raise self.wrong_type(Expected.LIST)
        return [Node(value, (*self.keys, index)) for index, value in enumerate(self.value)]

    def text(self) -> str:
        if isinstance(self.value, float):
            return self._excerpt()
        if not isinstance(self.value, str):
            raise self.wrong_type(Expected.TEXT)
        # JSON can spell half a character, which nothing can store or print.
        return _LONE_SURROGATE.sub("\ufffd", self.value)

    def is_number(self) -> bool:
        return isinstance(self.value, float | str) and bool(_WHOLE_NUMBER.fullmatch(str(self.value).strip()))

    def number(self) -> int:
        if not self.is_number():
            raise self.wrong_type(Expected.NUMBER)
        return int(float(str(self.value).strip()))

    def number_in(self, allowed: range) -> int:
        if (number := self.number()) not in allowed:
            raise self.error(OutOfRange(number, allowed[0], allowed[-1]))
        return number

    def boolean(self) -> bool:
        word = str(self.number()) if self.is_number() else self._excerpt().strip('" ').casefold()
        if word not in _BOOLEANS:
            raise self.wrong_type(Expected.BOOLEAN)
        return _BOOLEANS[word]

    def _pairs(self) -> tuple[tuple[str, object], ...]:
        if not isinstance(self.value, tuple):
            raise self.wrong_type(Expected.OBJECT)
        return self.value

    def _excerpt(self) -> str:
        match self.value:
            case tuple():
                return "{...}"
            case list():
                return "[...]"
            case float(number):
                return repr(number).removesuffix(".0")
            case value:
                written = json.dumps(value, ensure_ascii=False)
                return written if len(written) <= _EXCERPT else written[:_EXCERPT] + "..."


def single_value(readings: Iterable[tuple[Node, T]], default: T) -> T:
    """The one value that all of a thing's spellings give. To choose between two would be a silent guess."""
    first: Node | None = None
    value = default
    for node, reading in readings:
        if first is None:
            first = node
            value = reading
        elif reading != value:
            raise node.error(FileProblem.GIVEN_TWICE if node.keys == first.keys else Contradicts(first.keys))
    return value


def parse(text: str) -> Node:
    """Comments, trailing commas and a Markdown fence around it all are allowed."""
    # Some Windows tools end a file with Ctrl-Z, and the clipboard ends its text with a zero.
    text = text.removeprefix("\ufeff").rstrip("\x1a\0").replace("\r\n", "\n").replace("\r", "\n")
    plain = _without_trailing_commas(_without_filler(_without_fence(text)))
    if not plain.strip():
        raise BadGameFile(FileProblem.EMPTY)
    try:
        # Objects stay as pairs, so that a repeated key can't hide a value. Floats take any number of digits.
        return Node(json.loads(plain, object_pairs_hook=tuple, parse_int=float))
    except json.JSONDecodeError as error:
        raise _syntax_error(plain, error) from None


def _without_fence(text: str) -> str:
    """A chat app puts one around code. Spaces take its place, so that a fault keeps its line and column."""
    opening = re.match(r"\s*```\w*", text)
    body = text.rstrip()
    if not (opening and body[opening.end() :].endswith("```")):
        return text
    return re.sub(r"\S", " ", opening[0]) + body[opening.end() : -3]


def _without_filler(text: str) -> str:
    """Comments and unusual spaces become plain spaces, so every line and column stays where it was."""

    def blank(match: re.Match[str]) -> str:
        if match.lastgroup == "unclosed":
            raise BadGameFile(FileProblem.CUT_SHORT, TextPosition.at(text, match.start()))
        return re.sub(r"[^\n]", " ", match[0]) if match.lastgroup else match[0]

    return _FILLER.sub(blank, text)


def _without_trailing_commas(text: str) -> str:
    """This pass sees every bracket, so it also keeps deep nesting away from the recursive parser."""
    depth = 0

    def blank(match: re.Match[str]) -> str:
        nonlocal depth
        depth += (match.lastgroup == "opens") - (match.lastgroup == "closes")
        if depth > MAX_DEPTH:
            raise BadGameFile(FileProblem.TOO_DEEP, TextPosition.at(text, match.start()))
        return " " if match.lastgroup == "trailing" else match[0]

    return _STRUCTURE.sub(blank, text)


def _syntax_error(text: str, error: json.JSONDecodeError) -> BadGameFile:
    place = TextPosition.at(text, error.pos)
    rest = text[error.pos :].rstrip()
    if text.lstrip().startswith(("{", "[")):
        if error.msg == "Extra data":
            return BadGameFile(FileProblem.MORE_AFTER_THE_GAME, place)
        if _UNFINISHED_VALUE.fullmatch(rest):
            return BadGameFile(FileProblem.CUT_SHORT, TextPosition.at(text, len(text.rstrip())))
    return BadGameFile(NotJson(rest[:1] + rest[1:_SYNTAX_EXCERPT].partition("\n")[0]), place)
