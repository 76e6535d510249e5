"""A JSON value that knows its place in the file, and is read as the kind that the format wants there."""

import json
import re
import unicodedata
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import TypeVar

from fireworks.gamefile.errors import (
    BadGameFile,
    Cause,
    Contradicts,
    Flaw,
    Keys,
    Kind,
    Missing,
    OutOfRange,
    WrongKind,
)

T = TypeVar("T")

_WHOLE_NUMBER = re.compile(r"[+-]?\d{1,15}(\.0*)?")
_LONE_SURROGATE = re.compile(r"[\ud800-\udfff]")
_SWITCHES = {"true": True, "yes": True, "1": True, "false": False, "no": False, "0": False}
_EXCERPT = 60
_SEPARATORS = re.compile(r"[\s_-]+")
_LONGEST_WORD = 100  # far longer than any that the format has


def folded(name: str) -> str:
    """A name without the differences that people don't mean: case, width, spaces, `_` and `-`."""
    # Cut first: the time to normalise a run of combining marks grows with the square of its length.
    start = _SEPARATORS.sub("", name)[:_LONGEST_WORD]
    return _SEPARATORS.sub("", unicodedata.normalize("NFKC", start).casefold())


@dataclass(frozen=True, slots=True)
class Node:
    value: object  # an object is a tuple of pairs, and every number is a float
    keys: Keys = ()

    def fault(self, cause: Cause) -> BadGameFile:
        return BadGameFile(cause, self.keys)

    def wrong_kind(self, wanted: Kind) -> BadGameFile:
        return self.fault(WrongKind(wanted, self._excerpt()))

    def find(self, *spellings: str) -> list["Node"]:
        """Every value in this object under one of these keys. A null is as good as no key."""
        if not isinstance(self.value, tuple):
            raise self.wrong_kind(Kind.OBJECT)
        wanted = [folded(key) for key in spellings]
        return [
            Node(value, (*self.keys, key))
            for key, value in self.value
            if value is not None and folded(key) in wanted
        ]

    def optional(self, read: Callable[["Node"], T], *spellings: str, default: T) -> T:
        return agreed(((node, read(node)) for node in self.find(*spellings)), default)

    def required(self, read: Callable[["Node"], T], *spellings: str) -> T:
        found = [(node, read(node)) for node in self.find(*spellings)]
        if not found:
            raise self.fault(Missing(spellings[0]))
        return agreed(found, found[0][1])

    def section(self, key: str) -> "Node":
        """The object under a key, or an empty one. An object that is given twice is read as one."""
        pairs: list[object] = []
        for node in self.find(key):
            if not isinstance(node.value, tuple):
                raise node.wrong_kind(Kind.OBJECT)
            pairs += node.value
        return Node(tuple(pairs), (*self.keys, key))

    def items(self) -> list["Node"]:
        if not isinstance(self.value, list):
            raise self.wrong_kind(Kind.LIST)
        return [Node(value, (*self.keys, index)) for index, value in enumerate(self.value)]

    def text(self) -> str:
        if isinstance(self.value, float):
            return self._excerpt()
        if not isinstance(self.value, str):
            raise self.wrong_kind(Kind.TEXT)
        # JSON can spell half a character, which nothing can store or print.
        return _LONE_SURROGATE.sub("\ufffd", self.value)

    def is_number(self) -> bool:
        return isinstance(self.value, float | str) and bool(_WHOLE_NUMBER.fullmatch(str(self.value).strip()))

    def number(self) -> int:
        if not self.is_number():
            raise self.wrong_kind(Kind.NUMBER)
        return int(float(str(self.value).strip()))

    def number_in(self, allowed: range) -> int:
        if (number := self.number()) not in allowed:
            raise self.fault(OutOfRange(number, allowed[0], allowed[-1]))
        return number

    def switch(self) -> bool:
        word = str(self.number()) if self.is_number() else self._excerpt().strip('" ').casefold()
        if word not in _SWITCHES:
            raise self.wrong_kind(Kind.SWITCH)
        return _SWITCHES[word]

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


def agreed(readings: Iterable[tuple[Node, T]], default: T) -> T:
    """The one value that all of a thing's spellings give. To choose between two would be a silent guess."""
    first: Node | None = None
    value = default
    for node, reading in readings:
        if first is None:
            first, value = node, reading
        elif reading != value:
            raise node.fault(Flaw.GIVEN_TWICE if node.keys == first.keys else Contradicts(first.keys))
    return value
