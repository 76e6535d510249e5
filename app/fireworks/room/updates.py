"""What a Room tells its members. Each class is also its form on the wire, so no field may hold a secret.

A tag or a key that has been released never changes. docs/protocol.md describes them.
"""

from enum import StrEnum
from typing import Annotated, NamedTuple, Protocol, TypeAlias

from msgspec import Meta, Struct, field
from msgspec.structs import replace

from fireworks.bots import Level
from fireworks.engine import CardId, Ending, Event, Mode, Move, Onlooker, Seat, Viewer
from fireworks.engine.rules import MAX_PLAYERS
from fireworks.games.options import WrittenOptions
from fireworks.games.record import BotReason, Journal, Note, Player, TakeBack
from fireworks.room.options import RoomOptions

CHAT_LENGTH = 300
CHAT_LINES = 50  # kept for those who come back
MOST_KNOCKS = 4
MOST_ONLOOKERS = 8  # who watch, wait or sit out
MOST_PEOPLE = 13
MOST_RESULTS = 20
MOST_NOTES = 100  # in one message, so that the longest fit a host's frame
LONGEST_LINE = 120  # moves; no game has more

PersonId: TypeAlias = int
TypedName: TypeAlias = Annotated[str, Meta(max_length=100)]  # the room then cuts it to what fits a table
PortraitName: TypeAlias = Annotated[str, Meta(max_length=24)]
ChatText: TypeAlias = Annotated[str, Meta(max_length=CHAT_LENGTH)]
InviteText: TypeAlias = Annotated[str, Meta(max_length=3000)]
SomeNotes: TypeAlias = Annotated[tuple[Note, ...], Meta(max_length=MOST_NOTES)]
TableSizes: TypeAlias = Annotated[tuple[int, ...], Meta(max_length=MAX_PLAYERS)]
ShortId: TypeAlias = Annotated[bytes, Meta(max_length=16)]
SealKey: TypeAlias = Annotated[bytes, Meta(max_length=32)]


class Update(Struct, frozen=True):
    """A subclass with a tag is on the wire. Unless it is News, it needs a case in `update_checks.py`."""


class News(Update, frozen=True):
    """Something that has just happened, and that changes nothing. A screen may mention it."""


class Connection(Protocol):
    """The way from a room to one member: a network connection, or a client in the same process."""

    def deliver(self, *updates: Update) -> None: ...


# Coming and going.


class Waiting(Update, frozen=True, tag="waiting"):
    """The captain has been asked."""


class Welcome(Update, frozen=True, tag="welcome"):
    you: PersonId
    # These two describe the host's app, and are filled in on the way to the network.
    protocol: int = 0
    app: str = ""


class DisconnectReason(StrEnum):
    """Why a guest is not, or no longer, in a room."""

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
    ANOTHER_TABLE = "another-table"  # under the same invite, and not the one that has the guest's seat
    CLOSED = "closed"
    PAUSED = "paused"  # closed with a game unfinished, so it may open again
    # These the guest finds out for itself.
    NOBODY_THERE = "nobody-there"
    NOT_FIREWORKS = "not-fireworks"
    LOCAL_NETWORK_DENIED = "local-network-denied"
    NO_INTERNET = "no-internet"
    NO_RELAY = "no-relay"
    RELAYS_NOT_ALLOWED = "relays-not-allowed"
    NOBODY_HOSTING = "nobody-hosting"  # a relay works, and the host is not waiting there
    CODE_UNANSWERED = "code-unanswered"  # it is mistyped, or its host is not at the relay
    REVOKED = "revoked"  # the right host said that the invite is wrong
    BROKEN_HOST = "broken-host"
    UNKNOWN = "unknown"  # the host gave a reason that only a newer release knows

    @classmethod
    def _missing_(cls, value: object) -> "DisconnectReason":
        return cls.UNKNOWN


class Farewell(Update, frozen=True, tag="farewell"):
    """The last update on a connection."""

    reason: DisconnectReason
    protocol: int = 0  # as in Welcome
    app: str = ""


class RoomOffer(Update, frozen=True, tag="table-offer"):
    """A part of the whole room, sealed, for the member that has agreed to host it."""

    part: bytes
    is_last: bool = field(name="last")


class Moved(Update, frozen=True, tag="moved"):
    """Join again: behind this invite if there is one, and as a guest of the room with this id."""

    invite: InviteText
    room_id: ShortId = field(name="table")
    key: SealKey = b""  # unseals the room for its new host


# The room as it stands.


class PersonStatus(Struct, frozen=True):
    id: PersonId
    name: str
    seat: Seat | None = None  # in the game on the table
    watching: bool = False
    away: bool = False
    bot: bool = False
    gives_up: bool = False
    relayed: bool = False
    sits_out: bool = False  # of the next deal
    ready: bool = False
    stand_in: bool = False  # `bot` is true only because one plays for this person
    beside: PersonId | None = None  # the first person at the same computer
    seats: tuple[Seat, ...] = ()  # those that they could be given in the running game
    face_up: tuple[Seat, ...] = ()  # those of the `seats` whose cards their computer has shown
    wants: Seat | None = None
    can_host: bool = False
    level: Level | None = None  # of one of the room's own bots
    portrait: PortraitName = field(name="face", default="")
    is_learning: bool = field(name="learning", default=False)
    played: TableSizes = ()  # at which they have met the day's deal already
    may: tuple[str, ...] = ()  # the commands that the status's reader may give about this person, by tag

    @property
    def is_waiting(self) -> bool:
        """Here, but neither in the game on the table nor watching it."""
        return self.seat is None and not (self.watching or self.away)


class Knock(Struct, frozen=True):
    """Someone who waits for the captain to let them in."""

    id: int
    name: str
    watch: bool
    invited: bool
    seats: tuple[Seat, ...] = ()  # those that they could be given, during a game


class HandOver(Struct, frozen=True, tag="hand-over"):
    to: PersonId
    public_relays: bool = False


class ProposalStatus(Struct, frozen=True):
    id: int
    about: TakeBack | HandOver
    waiting_for: tuple[PersonId, ...]


class Result(Struct, frozen=True):
    """Of one of the evening's games."""

    mode: Mode
    score: int
    ending: Ending
    ended: int  # seconds since 1970


class Status(Update, WrittenOptions, frozen=True, kw_only=True, tag="status"):
    """All that one member may know of the room, with the latest deal's options. Each replaces the last."""

    people: tuple[PersonStatus, ...] = field(name="members")  # as the next game will seat them
    captain: PersonId | None
    capacity: int
    deals_when_full: bool
    chosen_deal: bool
    room_options: RoomOptions = field(name="options")
    game: int  # how many have been dealt
    players: tuple[Player, ...]  # of the game on the table, by seat; none in the lobby
    programs: tuple[Seat, ...] = ()  # the seats of bots that are guests
    may: tuple[str, ...] = ()  # the commands that its reader may give, by tag
    is_chat_held: bool = field(name="chat_held", default=False)  # the players read its reader's lines later
    can_deal: bool = False  # nobody is missing for the next deal
    knocks: Annotated[tuple[Knock, ...], Meta(max_length=MOST_KNOCKS)] = ()  # sent to the captain only
    saving: bool = True
    rewound_to: int | None = None  # the turn that the game went back to, because later ones were not saved
    game_id: Annotated[str, Meta(max_length=32)] = ""  # of the latest game
    no_winnable_deal: bool = False  # so the last try at dealing failed
    is_played_on: bool = field(name="played_on", default=False)  # from a turn of another game
    is_playing: bool = field(name="playing", default=False)  # for those who are sent no events
    journal: Journal = ()
    proposal: ProposalStatus | None = None  # `gives_up` shows one to give the game up
    paused_by: str = ""
    tonight: Annotated[tuple[Result, ...], Meta(max_length=MOST_RESULTS)] = ()
    viewers: tuple[Viewer, ...] = ()  # of the events that this member is sent, if there are several

    @property
    def next_players(self) -> list[PersonStatus]:
        """Those who will be dealt in next."""
        return [person for person in self.people if not person.sits_out]

    @property
    def options_in_force(self) -> RoomOptions:
        """Results of a day's deal are compared, so it has no take-backs and no suggestions."""
        options = self.room_options
        return replace(options, take_backs=False, suggestions=False) if self.day else options

    @property
    def is_moving(self) -> bool:
        """The room is on its way to another computer, and takes almost no command."""
        proposal = self.proposal
        return proposal is not None and isinstance(proposal.about, HandOver) and not proposal.waiting_for

    def name_of(self, number: PersonId | None) -> str:
        """Empty if nobody here has this id."""
        return "".join(person.name for person in self.people if person.id == number)

    def holder_of(self, seat: Seat) -> PersonStatus | None:
        return next((person for person in self.people if person.seat == seat), None)


class Denial(StrEnum):
    """Why a command was not obeyed."""

    NOT_CAPTAIN = "not-captain"
    NOT_NOW = "not-now"  # not in this phase of the room
    MOVING = "moving"
    NO_SEAT = "no-seat"  # it is for those who play
    IN_THE_GAME = "in-the-game"  # it is for those who don't
    NOT_YOURS = "not-yours"  # that person or proposal is another member's
    SWITCHED_OFF = "switched-off"
    FULL = "full"
    TOO_FEW = "too-few"
    SEEN_TOO_MUCH = "seen-too-much"
    TOO_SOON = "too-soon"
    DOES_NOT_APPLY = "does-not-apply"  # to that person, seat, game or proposal, which may have gone
    UNKNOWN_VALUE = "unknown-value"  # such as a mode or a set of conventions that this release lacks


class Denied(News, frozen=True, tag="denied"):
    command: str  # its tag
    reason: str  # a Denial, or one of a newer release


# The game.


class Progress(NamedTuple):
    """How far a room has got: its latest game's number, and how many events that has."""

    game: int
    events: int


class Events(Update, frozen=True, tag="events"):
    game: int
    viewer: Viewer
    start: int  # the number of the first event; 0 replaces all that came before
    events: tuple[Event, ...]


class Aftermath(Update, frozen=True, tag="aftermath"):
    """What was secret while the game lasted. It comes just before the last events."""

    game: int
    seed: str | None = None
    reasons: tuple[BotReason, ...] = ()
    suggested: tuple[int, ...] = ()


class Rejected(Update, frozen=True, tag="rejected"):
    game: int
    turn: int
    refusal: str | None  # the engine's Refusal, or one of a newer release; None in a lesson


class Clocks(Update, frozen=True, tag="clocks"):
    left: tuple[int, ...] = ()  # milliseconds by seat, below 0 in overtime; empty in a room with no clocks
    running: Seat | None = None


class Nudged(News, frozen=True, tag="nudged"):
    by: str
    seat: Seat


# Talking, and looking back together.


class ChatLine(Struct, frozen=True):
    name: str
    text: ChatText
    watcher: bool = False


class Chat(Update, frozen=True, tag="chat"):
    lines: Annotated[tuple[ChatLine, ...], Meta(max_length=CHAT_LINES)] = field(name="remarks")
    replaces: bool = False


class Notes(Update, frozen=True, tag="notes"):
    """Of a game that is over. Each replaces its writer's earlier note on that card, and may be empty."""

    game: int
    notes: SomeNotes


class Line(Struct, frozen=True):
    """Moves that were not made, from a turn of a game that is over."""

    turn: int
    moves: Annotated[tuple[Move, ...], Meta(max_length=LONGEST_LINE)] = ()
    is_best: bool = field(name="best", default=False)  # the bots' own game of the deal


class Retry(StrEnum):
    """What a line is, where the review has its first turn played again from one seat."""

    TRYING = "trying"  # the player's move, and what comes of it
    SHOWN = "shown"  # the better move, and what comes of it
    PLAYING_ON = "playing-on"  # with bots in the other seats


class Bookmark(Struct, frozen=True):
    """A place in the replay of a game that is over."""

    turn: int
    viewer: Viewer = Onlooker.WATCHER
    card: CardId | None = None  # that is pointed at
    line: Line | None = None
    review: int | None = None  # the row that is picked in the review, while that is open
    retry: Retry | None = None


class Leading(Update, frozen=True, tag="leading"):
    """Who leads the replay of game number `game`, and where they are in it."""

    game: int = 0
    leader: PersonId | None = None
    bookmark: Bookmark | None = None
