"""Every message. The names of these classes and their fields are the wire format, so they never change."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple, TypeAlias

from fireworks.bots import Level, Reason
from fireworks.engine import Event, HouseRules, Mode, Move, Refusal, Seat, Viewer
from fireworks.gamefile.record import Explained, Player

PROTOCOL = 1
OLDEST_PROTOCOL = 1

MemberId: TypeAlias = int


@dataclass(frozen=True, slots=True)
class Options:
    chat_in_play: bool = True
    watchers: bool = False
    suggestions: bool = False


@dataclass(frozen=True, slots=True)
class Ping:
    pass


# From a guest.


class Progress(NamedTuple):
    game: int
    events: int


@dataclass(frozen=True, slots=True)
class Hello:
    protocol: int
    token: bytes = b""  # made by the guest; whoever sends it again is the same member
    name: str = ""
    secret: bytes | None = None  # from the invite; without it, this is a knock
    client: bytes = b""  # the same for every hello from one computer to one host
    app: str = ""
    oldest_protocol: int | None = None
    watch: bool = False
    bot: bool = False
    seen: Progress | None = None  # lets a host that could not save find out that it has lost moves


@dataclass(frozen=True, slots=True)
class Rename:
    name: str


@dataclass(frozen=True, slots=True)
class Say:
    text: str


@dataclass(frozen=True, slots=True)
class Submit:
    game: int
    turn: int
    move: Move
    reason: Reason | None = None  # a bot's; the table keeps it secret until the game is over


@dataclass(frozen=True, slots=True)
class Vote:
    game: int
    give_up: bool


@dataclass(frozen=True, slots=True)
class Leave:
    pass


# From the guest who has the host's controls.


@dataclass(frozen=True, slots=True)
class Configure:
    mode: Mode
    rules: HouseRules
    seed: str | None = None
    memory: bool = False
    winnable: bool = False


@dataclass(frozen=True, slots=True)
class SetOptions:
    options: Options


@dataclass(frozen=True, slots=True)
class Order:
    members: tuple[MemberId, ...]


@dataclass(frozen=True, slots=True)
class Remove:
    member: MemberId


@dataclass(frozen=True, slots=True)
class Answer:
    knock: int
    admit: bool
    seat: Seat | None = None  # the empty seat to give, during a game


@dataclass(frozen=True, slots=True)
class AddBot:
    level: Level
    name: str
    seat: Seat | None = None  # the empty seat to hand it, during a game


@dataclass(frozen=True, slots=True)
class Start:
    """Deal: from the lobby, or again after game number `after`."""

    after: int


@dataclass(frozen=True, slots=True)
class Regroup:
    """Back to the lobby, after a game."""


# From the host.


@dataclass(frozen=True, slots=True)
class Waiting:
    """The knock has been heard."""


@dataclass(frozen=True, slots=True)
class Welcome:
    protocol: int
    app: str
    you: MemberId


@dataclass(frozen=True, slots=True)
class Member:
    id: MemberId
    name: str
    seat: Seat | None = None  # in the game on the table
    watching: bool = False
    away: bool = False
    bot: bool = False
    gives_up: bool = False


@dataclass(frozen=True, slots=True)
class Knock:
    id: int
    name: str
    watch: bool
    invited: bool
    seats: tuple[Seat, ...] = ()  # those that it could be given, during a game


@dataclass(frozen=True, slots=True)
class Status:
    """All that is public about the table. Each one replaces the last."""

    members: tuple[Member, ...]  # in the order in which the next game will seat them
    captain: MemberId | None  # who has the host's controls
    capacity: int
    deals_when_full: bool
    mode: Mode
    rules: HouseRules
    chosen_deal: bool
    options: Options
    game: int  # how many have been dealt
    players: tuple[Player, ...]  # of the game on the table, by seat; none in the lobby
    knocks: tuple[Knock, ...] = ()  # sent to the captain only
    saving: bool = True
    memory: bool = False
    winnable: bool = False
    rewound_to: int | None = None  # the turn that the game went back to, because later ones were not saved


@dataclass(frozen=True, slots=True)
class Events:
    game: int
    viewer: Viewer
    start: int  # the number of the first event; 0 replaces all that came before
    events: tuple[Event, ...]


@dataclass(frozen=True, slots=True)
class Aftermath:
    """What was secret while the game lasted. It comes just before the last events."""

    game: int
    seed: str | None = None
    reasons: tuple[Explained, ...] = ()


@dataclass(frozen=True, slots=True)
class Rejected:
    game: int
    turn: int
    refusal: Refusal


@dataclass(frozen=True, slots=True)
class Remark:
    name: str
    text: str
    watcher: bool = False


@dataclass(frozen=True, slots=True)
class Chat:
    remarks: tuple[Remark, ...]
    replaces: bool = False


class DisconnectReason(StrEnum):
    """Why a guest is not, or no longer, at a table."""

    WRONG_INVITE = "wrong-invite"
    INVITE_ONLY = "invite-only"
    VERSION = "version"
    FULL = "full"
    UNDER_WAY = "under-way"
    TURNED_AWAY = "turned-away"
    NO_ANSWER = "no-answer"
    BUSY = "busy"
    NO_WATCHERS = "no-watchers"
    SEEN_TOO_MUCH = "seen-too-much"
    REMOVED = "removed"
    SEAT_GIVEN_AWAY = "seat-given-away"
    JOINED_AGAIN = "joined-again"
    CLOSED = "closed"
    PAUSED = "paused"  # closed with a game unfinished, so it may open again
    # These the guest finds out for itself.
    NOBODY_THERE = "nobody-there"
    NOT_FIREWORKS = "not-fireworks"
    BROKEN_HOST = "broken-host"

    @classmethod
    def _missing_(cls, value: object) -> "DisconnectReason":
        """A reason from a newer release."""
        return cls.TURNED_AWAY


@dataclass(frozen=True, slots=True)
class Farewell:
    reason: DisconnectReason
    protocol: int = PROTOCOL
    app: str = ""


Control: TypeAlias = Configure | SetOptions | Order | Remove | Answer | AddBot | Start | Regroup
FromGuest: TypeAlias = Ping | Hello | Rename | Say | Submit | Vote | Leave | Control
FromHost: TypeAlias = Ping | Waiting | Welcome | Status | Events | Aftermath | Rejected | Chat | Farewell
