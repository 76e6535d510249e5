"""Why a game file is refused, as values. `text.files` puts them into sentences."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple, TypeAlias

from fireworks.engine import Face, Mode, Move, Refusal, Seat

MAX_BYTES = 1 << 20
MAX_DEPTH = 32
FORMAT_VERSION = 1


class TextPosition(NamedTuple):
    """A place in the text. Both numbers count from 1."""

    line: int
    column: int

    @staticmethod
    def at(text: str, offset: int) -> "TextPosition":
        return TextPosition(text.count("\n", 0, offset) + 1, offset - text.rfind("\n", 0, offset))


JsonPath: TypeAlias = tuple[str | int, ...]
"""The way from the top of the file to a value, such as `("deck", 3, "rank")`."""


class FileProblem(StrEnum):
    """The causes that need no arguments."""

    NO_SUCH_FILE = "no-such-file"
    FOLDER = "folder"
    TOO_BIG = "too-big"
    TOO_DEEP = "too-deep"
    UNKNOWN_ENCODING = "unknown-encoding"
    EMPTY = "empty"
    CUT_SHORT = "cut-short"
    MORE_AFTER_THE_GAME = "more-after-the-game"
    NOT_A_GAME = "not-a-game"
    GIVEN_TWICE = "given-twice"
    SEED_WITHOUT_DECK = "seed-without-deck"
    LINK_CUT_SHORT = "link-cut-short"
    LINK_DAMAGED = "link-damaged"
    NUMBERED_LINK = "numbered-link"
    HANDS_IN_A_LINK = "hands-in-a-link"


class Expected(StrEnum):
    OBJECT = "object"
    LIST = "list"
    TEXT = "text"
    NUMBER = "number"
    BOOLEAN = "switch"
    ACTION_TYPE = "action-type"
    HINT_TYPE = "hint-type"


@dataclass(frozen=True, slots=True)
class Unreadable:
    reason: str  # in the operating system's words


@dataclass(frozen=True, slots=True)
class NotJson:
    found: str


@dataclass(frozen=True, slots=True)
class Missing:
    key: str


@dataclass(frozen=True, slots=True)
class WrongType:
    wanted: Expected
    found: str


@dataclass(frozen=True, slots=True)
class OutOfRange:
    found: int
    lowest: int
    highest: int


@dataclass(frozen=True, slots=True)
class Contradicts:
    other: JsonPath


@dataclass(frozen=True, slots=True)
class NewerVersion:
    version: int


@dataclass(frozen=True, slots=True)
class UnknownVariant:
    name: str


@dataclass(frozen=True, slots=True)
class UnsupportedOption:
    option: str


@dataclass(frozen=True, slots=True)
class PlayerCount:
    count: int


@dataclass(frozen=True, slots=True)
class WrongDeck:
    mode: Mode
    lacking: tuple[Face, ...]
    surplus: tuple[Face, ...]


@dataclass(frozen=True, slots=True)
class RefusedMove:
    names: tuple[str, ...]
    seat: Seat
    move: Move
    refusal: Refusal


@dataclass(frozen=True, slots=True)
class MoveNeedsOption:
    option: str


Cause: TypeAlias = (
    FileProblem
    | Unreadable
    | NotJson
    | Missing
    | WrongType
    | OutOfRange
    | Contradicts
    | NewerVersion
    | UnknownVariant
    | UnsupportedOption
    | PlayerCount
    | WrongDeck
    | RefusedMove
    | MoveNeedsOption
)


class BadGameFile(Exception):
    """`place` is empty for a problem of the whole file. `turn` counts from 1, and is set for a move's."""

    def __init__(self, cause: Cause, place: TextPosition | JsonPath = (), turn: int | None = None) -> None:
        super().__init__(cause, place, turn)
        self.cause = cause
        self.place = place
        self.turn = turn
