"""Why a game file is refused, as values. `text.files` puts them into sentences."""

from enum import StrEnum
from typing import NamedTuple, TypeAlias

from msgspec import Struct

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
    CONVENTIONS = "conventions"


class Unreadable(Struct, frozen=True):
    reason: str  # in the operating system's words


class NotJson(Struct, frozen=True):
    found: str


class Missing(Struct, frozen=True):
    key: str


class WrongType(Struct, frozen=True):
    wanted: Expected
    found: str


class OutOfRange(Struct, frozen=True):
    found: int
    lowest: int
    highest: int


class Contradicts(Struct, frozen=True):
    other: JsonPath


class NewerVersion(Struct, frozen=True):
    version: int


class UnknownVariant(Struct, frozen=True):
    name: str


class UnsupportedOption(Struct, frozen=True):
    option: str


class PlayerCount(Struct, frozen=True):
    count: int


class WrongDeck(Struct, frozen=True):
    mode: Mode
    lacking: tuple[Face, ...]
    surplus: tuple[Face, ...]


class RefusedMove(Struct, frozen=True):
    names: tuple[str, ...]
    seat: Seat
    move: Move
    refusal: Refusal


class MoveNeedsOption(Struct, frozen=True):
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
