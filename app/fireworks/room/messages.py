"""The commands that a member gives a Room, and the updates that it is sent.

`net/protocol/formats.py` says how each is written on the wire, and docs/protocol.md describes them.
"""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple, Protocol, TypeAlias

from fireworks.bots import Level, Reason
from fireworks.engine import CardId, Ending, Event, Mode, Move, Onlooker, Refusal, Seat, Viewer
from fireworks.games.deal import Deal
from fireworks.games.options import GameOptions
from fireworks.games.record import BotReason, Journal, Player, Record, TakeBack

PersonId: TypeAlias = int

CHAT_LENGTH = 300
CHAT_LINES = 50  # kept for those who come back
SEED_LENGTH = 200
MOST_KNOCKS = 4
MOST_ONLOOKERS = 8  # who watch, wait or sit out
MOST_PEOPLE = 13
MOST_RESULTS = 20
LONGEST_LINE = 120  # moves; no game has more


@dataclass(frozen=True, slots=True)
class ClockOptions:
    bank: int  # seconds
    per_turn: int
    bot_moves: bool = False  # for a player whose time has run out; otherwise that is only shown

    def __post_init__(self) -> None:
        if not (0 <= self.bank <= 36_000 and 0 < self.per_turn <= 3_600):
            raise ValueError("no such clock")


@dataclass(frozen=True, slots=True)
class RoomOptions:
    """Unlike GameOptions, these may change during a game."""

    chat_in_play: bool = True
    watchers: bool = False
    suggestions: bool = False
    take_backs: bool = True
    clock: ClockOptions | None = None
    coach: bool = True  # players may ask what a hint might mean


class Progress(NamedTuple):
    """How far a table has got: its latest game's number, and how many events that has."""

    game: int
    events: int


@dataclass(frozen=True, slots=True)
class JoinRequest:
    key: bytes  # whoever shows it again is the same member
    name: str
    client: bytes = b""  # the same for every request from one computer
    is_invited: bool = True  # otherwise it is a knock, which the captain answers
    is_owner: bool = False  # it comes from the app that runs the room
    watch: bool = False
    bot: bool = False
    seen: Progress | None = None  # lets a room that could not save find out that it has lost moves
    is_relayed: bool = False
    is_resuming: bool = False  # it wants its seat in an unfinished game, and no place at any other table


# Commands from any member.


@dataclass(frozen=True, slots=True)
class Submit:
    """A move. It names the position that it was chosen in, so one that is repeated or late can't count."""

    game: int
    turn: int
    move: Move
    reason: Reason | None = None  # a bot's; the room keeps it secret until the game is over
    take_backs: int = 0  # so far in this game
    is_suggested: bool = False  # the player's app chose it


@dataclass(frozen=True, slots=True)
class Say:
    text: str


@dataclass(frozen=True, slots=True)
class Rename:
    name: str
    person: PersonId | None = None  # one of the sender's; the first, if none is named


@dataclass(frozen=True, slots=True)
class Vote:
    """For or against giving the game up. The first vote for it makes the proposal."""

    game: int
    agrees: bool


@dataclass(frozen=True, slots=True)
class AskToTakeBack:
    """Undo the sender's last move, which was made on this turn, and the bots' moves after it."""

    game: int
    turn: int
    take_backs: int = 0


@dataclass(frozen=True, slots=True)
class Consent:
    """For or against the proposal in the Status."""

    proposal: int
    agrees: bool


@dataclass(frozen=True, slots=True)
class Leave:
    bot: Level | None = None  # to play the sender's seats until it is back


@dataclass(frozen=True, slots=True)
class AddCompanion:
    """Another person who plays at the sender's computer."""

    name: str


@dataclass(frozen=True, slots=True)
class StandIn:
    """At a shared computer, hand one person's seat to a bot, or with None take it back."""

    person: PersonId
    bot: Level | None


@dataclass(frozen=True, slots=True)
class SitOut:
    """Of the next deal, or with False back in. For the sender's own people; the captain may name anyone."""

    person: PersonId
    out: bool


@dataclass(frozen=True, slots=True)
class Ready:
    ready: bool


@dataclass(frozen=True, slots=True)
class Watch:
    """From someone who waits for the next deal."""


@dataclass(frozen=True, slots=True)
class AskForSeat:
    person: PersonId
    seat: Seat | None  # None withdraws the request


@dataclass(frozen=True, slots=True)
class Nudge:
    """For the player whose turn it is."""


@dataclass(frozen=True, slots=True)
class Pause:
    paused: bool


@dataclass(frozen=True, slots=True)
class Line:
    """Moves that were not made, from a turn of a game that is over."""

    turn: int
    moves: tuple[Move, ...] = ()
    is_best: bool = False  # the review found it


@dataclass(frozen=True, slots=True)
class Bookmark:
    """A place in the replay of a game that is over."""

    turn: int
    viewer: Viewer = Onlooker.WATCHER
    card: CardId | None = None  # that is pointed at
    line: Line | None = None
    review: int | None = None  # the row that is picked in the review, while that is open


@dataclass(frozen=True, slots=True)
class Lead:
    """Show everyone this place, taking the lead from whoever had it. None gives the lead up."""

    game: int
    bookmark: Bookmark | None


@dataclass(frozen=True, slots=True)
class ReadyToHost:
    """The sender has stored the table that it was offered, and waits behind this invite."""

    invite: str


# Commands from the captain, who has the host's controls.


@dataclass(frozen=True, slots=True)
class Configure:
    deal: Deal


@dataclass(frozen=True, slots=True)
class SetRoomOptions:
    options: RoomOptions


@dataclass(frozen=True, slots=True)
class Reorder:
    people: tuple[PersonId, ...]


@dataclass(frozen=True, slots=True)
class Remove:
    person: PersonId


@dataclass(frozen=True, slots=True)
class AnswerKnock:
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
class PlayAgain:
    """Deal the deck of game number `after` again, and make the moves up to the end of this line."""

    after: int
    line: Line


@dataclass(frozen=True, slots=True)
class BackToLobby:
    pass


@dataclass(frozen=True, slots=True)
class GiveSeat:
    person: PersonId
    seat: Seat


@dataclass(frozen=True, slots=True)
class AskToHost:
    """Propose that the table move to this person's computer. Only the room's owner gives it."""

    person: PersonId
    public_relays: bool = False  # the table uses them, and so would the new host


# Updates from the room.


@dataclass(frozen=True, slots=True)
class Waiting:
    """The captain has been asked."""


@dataclass(frozen=True, slots=True)
class Welcome:
    you: PersonId
    # These two describe the host's app, and are filled in on the way to the network.
    protocol: int = 0
    app: str = ""


@dataclass(frozen=True, slots=True)
class PersonStatus:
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


@dataclass(frozen=True, slots=True)
class Knock:
    """Someone who waits for the captain to let them in."""

    id: int
    name: str
    watch: bool
    invited: bool
    seats: tuple[Seat, ...] = ()  # those that they could be given, during a game


@dataclass(frozen=True, slots=True)
class HandOver:
    to: PersonId
    public_relays: bool = False


@dataclass(frozen=True, slots=True)
class ProposalStatus:
    id: int
    about: TakeBack | HandOver
    waiting_for: tuple[PersonId, ...]


@dataclass(frozen=True, slots=True)
class Result:
    """Of one of the evening's games."""

    mode: Mode
    score: int
    ending: Ending
    ended: int  # seconds since 1970


@dataclass(frozen=True, slots=True)
class Status:
    """All that is public about the room. Each one replaces the last."""

    people: tuple[PersonStatus, ...]  # in the order in which the next game will seat them
    captain: PersonId | None
    capacity: int
    deals_when_full: bool
    game_options: GameOptions
    chosen_deal: bool
    room_options: RoomOptions
    game: int  # how many have been dealt
    players: tuple[Player, ...]  # of the game on the table, by seat; none in the lobby
    knocks: tuple[Knock, ...] = ()  # sent to the captain only
    saving: bool = True
    rewound_to: int | None = None  # the turn that the game went back to, because later ones were not saved
    game_id: str = ""  # of the latest game
    has_no_winnable_deal: bool = False  # so the last try at dealing failed
    game_key: str = ""  # in the library; a guest on the network works it out for itself
    is_played_on: bool = False  # from a turn of another game
    is_playing: bool = False  # for those who are sent no events
    journal: Journal = ()
    proposal: ProposalStatus | None = None  # `gives_up` shows one to give the game up
    paused_by: str = ""
    tonight: tuple[Result, ...] = ()
    viewers: tuple[Viewer, ...] = ()  # of the events that this member is sent, if there are several


@dataclass(frozen=True, slots=True)
class Events:
    game: int
    viewer: Viewer
    start: int  # the number of the first event; 0 replaces all that came before
    events: tuple[Event, ...]


@dataclass(frozen=True, slots=True)
class GameSecrets:
    """What was secret while the game lasted. It comes just before the last events."""

    game: int
    seed: str | None = None
    reasons: tuple[BotReason, ...] = ()
    suggested: tuple[int, ...] = ()
    record: Record | None = None  # for the room's owner only, whose library has it anyway


@dataclass(frozen=True, slots=True)
class Rejected:
    game: int
    turn: int
    refusal: Refusal | None  # None for one that only a newer release knows


@dataclass(frozen=True, slots=True)
class ChatLine:
    name: str
    text: str
    watcher: bool = False


@dataclass(frozen=True, slots=True)
class Chat:
    lines: tuple[ChatLine, ...]
    replaces: bool = False


@dataclass(frozen=True, slots=True)
class Clocks:
    left: tuple[int, ...] = ()  # milliseconds by seat, below 0 in overtime; empty at a table with no clocks
    running: Seat | None = None


@dataclass(frozen=True, slots=True)
class Nudged:
    by: str
    seat: Seat


@dataclass(frozen=True, slots=True)
class Leading:
    """Who leads the replay of game number `game`, and where they are in it."""

    game: int = 0
    leader: PersonId | None = None
    bookmark: Bookmark | None = None


@dataclass(frozen=True, slots=True)
class RoomOffer:
    """A part of the whole table, deck and all, for the member that has agreed to host it."""

    part: bytes
    is_last: bool


@dataclass(frozen=True, slots=True)
class Moved:
    """Join again: behind this invite if there is one, and as a guest of the table with this id."""

    invite: str
    table: bytes
    key: bytes = b""  # unseals the table for its new host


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


@dataclass(frozen=True, slots=True)
class Farewell:
    """The last update on a connection."""

    reason: DisconnectReason
    protocol: int = 0  # as in Welcome
    app: str = ""


CaptainCommand: TypeAlias = (
    Configure
    | SetRoomOptions
    | Reorder
    | Remove
    | AnswerKnock
    | AddBot
    | GiveSeat
    | Start
    | PlayAgain
    | BackToLobby
    | AskToHost
)
SeatCommand: TypeAlias = AddCompanion | StandIn | SitOut | Ready | Watch | AskForSeat
ProposalCommand: TypeAlias = Vote | AskToTakeBack | Consent
Command: TypeAlias = (
    Submit
    | Say
    | Rename
    | Leave
    | Nudge
    | Pause
    | Lead
    | ReadyToHost
    | SeatCommand
    | ProposalCommand
    | CaptainCommand
)
Update: TypeAlias = (
    Waiting
    | Welcome
    | Status
    | Events
    | GameSecrets
    | Rejected
    | Chat
    | Farewell
    | Clocks
    | Nudged
    | Leading
    | RoomOffer
    | Moved
)


class Connection(Protocol):
    """The way from a room to one member: a network connection, or a client in the same process."""

    def deliver(self, *updates: Update) -> None: ...
