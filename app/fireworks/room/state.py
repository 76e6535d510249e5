"""Everything that a Room knows, and the questions that can be asked of it. Only the Room changes it."""

from dataclasses import dataclass, field
from typing import NamedTuple

from fireworks.bots import Level
from fireworks.engine import Onlooker, Seat, Viewer
from fireworks.engine.rules import MAX_PLAYERS, MIN_PLAYERS
from fireworks.games.deal import Deal
from fireworks.games.names import clean_name, distinct
from fireworks.games.record import Record, TakeBack, new_key
from fireworks.room.messages import (
    MOST_ONLOOKERS,
    MOST_PEOPLE,
    ChatLine,
    DisconnectReason,
    HandOver,
    JoinRequest,
    Leading,
    PersonId,
    Progress,
    Result,
    RoomOptions,
)

MOST_REMEMBERED = 256  # bans, missed endings, and computers that have seen a game


@dataclass(eq=False, slots=True)
class Member:
    """One app or program at the table. It holds the seats of its people: several, at a shared computer."""

    key: bytes = b""  # empty for a bot that the room itself runs
    client: bytes = b""  # names its computer
    is_owner: bool = False  # it is the app that runs the room
    is_connected: bool = False
    is_relayed: bool = False


@dataclass(eq=False, slots=True)
class Person:
    """A player, a watcher or a bot."""

    id: PersonId
    name: str
    member: Member = field(default_factory=Member)
    watching: bool = False
    bot: bool = False  # has no vote, and is never the captain
    seat: Seat | None = None
    level: Level | None = None  # set while the room makes this person's moves
    sits_out: bool = False  # of the next deal
    ready: bool = False
    wants: Seat | None = None  # in the running game

    @property
    def viewer(self) -> Viewer | None:
        return Onlooker.WATCHER if self.watching else self.seat

    @property
    def is_here(self) -> bool:
        return self.member.is_connected or self.level is not None


@dataclass(frozen=True, slots=True)
class Ban:
    """A key that no longer works. A computer that was removed must also knock before it comes back."""

    key: bytes
    client: bytes
    reason: DisconnectReason


@dataclass(frozen=True, slots=True)
class GrantedView:
    """A computer has been given this view of the game on the table."""

    client: bytes
    viewer: Viewer


class TimeLeftAt(NamedTuple):
    """The clocks at the moment when the move of this turn was made."""

    turn: int
    time_left: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class MissedEnding:
    """A game was cleared away while the member with this key, who sat in it, was absent."""

    key: bytes
    seat: Seat
    game_number: int
    game_id: str


@dataclass(slots=True)
class Proposal:
    """Something that needs consent."""

    id: int
    about: TakeBack | HandOver | None  # None for giving the game up
    agreed: set[Member] = field(default_factory=set)


@dataclass(slots=True)
class RoomState:
    capacity: int = MAX_PLAYERS
    is_server: bool = False  # nobody owns it: it admits by invite only, and deals when it is full
    last_game: int | None = None  # it closes after this one
    next_deal: Deal = field(default_factory=Deal)  # during a game, its options are that game's
    room_options: RoomOptions = field(default_factory=RoomOptions)
    game_number: int = 0  # of the latest deal
    game_id: str = ""
    next_id: int = 1
    people: list[Person] = field(default_factory=list)
    bans: list[Ban] = field(default_factory=list)
    granted_views: list[GrantedView] = field(default_factory=list)
    chat: list[ChatLine] = field(default_factory=list)
    held_chat: list[ChatLine] = field(default_factory=list)  # what watchers say during a game
    rewound_to: int | None = None  # the turn that the game went back to, because later ones were not saved
    record: Record | None = None  # the game on the table; None in the lobby
    table_id: str = field(default_factory=new_key)  # its games' keys start with this
    time_left: list[int] = field(default_factory=list)  # milliseconds by seat, while clocks are in use
    time_left_at: list[TimeLeftAt] = field(default_factory=list)  # for take-backs
    paused_by: str = ""
    tonight: list[Result] = field(default_factory=list)
    missed_endings: list[MissedEnding] = field(default_factory=list)
    # These don't outlast the process.
    proposal: Proposal | None = None
    knocks: dict[int, JoinRequest] = field(default_factory=dict)
    leading: Leading = field(default_factory=Leading)
    is_saving: bool = True
    unwinnable: tuple[Deal, int] | None = None  # no winnable deal was found for this many players

    @property
    def is_playing(self) -> bool:
        return self.record is not None and not self.record.game.board.ending

    @property
    def progress(self) -> Progress:
        return Progress(self.game_number, len(self.record.game.events) if self.record else 0)

    @property
    def players(self) -> list[Person]:
        """Those who will be dealt in next."""
        return [person for person in self.people if not person.sits_out]

    @property
    def has_room_to_look_on(self) -> bool:
        onlookers = [
            each for each in self.people if (each.seat is None if self.is_playing else each.sits_out)
        ]
        # Room is kept for whoever will take a seat that has lost its holder.
        seats = self.record.board.setup.seats if self.record and self.is_playing else ()
        vacant = [seat for seat in seats if not self.holder_of(seat)]
        return len(onlookers) < MOST_ONLOOKERS and len(self.people) + len(vacant) < MOST_PEOPLE

    @property
    def has_room_to_play(self) -> bool:
        return len(self.players) < self.capacity and len(self.people) < MOST_PEOPLE

    @property
    def mover(self) -> Person | None:
        """Whose turn it is."""
        return self.holder_of(self.record.game.board.current) if self.record and self.is_playing else None

    @property
    def captain(self) -> Person | None:
        """Who has the host's controls: the owner, or else the human player who has been here longest."""

        def is_a_player(person: Person) -> bool:
            return not (person.bot or person.watching or (self.is_playing and person.seat is None))

        here = [person for person in self.people if person.member.is_connected]
        able = [person for person in here if person.member.is_owner or is_a_player(person)]
        return min(able, key=lambda person: (not person.member.is_owner, person.id), default=None)

    @property
    def owners_seats(self) -> list[Seat]:
        return [person.seat for person in self.people if person.member.is_owner and person.seat is not None]

    @property
    def empty_seats(self) -> list[Seat]:
        taken = {person.seat for person in self.people if person.is_here}
        seats = self.record.game.board.setup.seats if self.record and self.is_playing else ()
        return [seat for seat in seats if seat not in taken]

    @property
    def can_deal(self) -> bool:
        players = self.players
        is_a_table = MIN_PLAYERS <= len(players) <= self.capacity
        return not self.is_playing and is_a_table and all(each.is_here for each in players)

    @property
    def has_no_winnable_deal(self) -> bool:
        """The last try at dealing has failed, and nothing has been changed since."""
        return self.unwinnable == (self.next_deal, len(self.players))

    @property
    def voters(self) -> set[Member]:
        """Whose consent the proposal needs."""
        about = self.proposal.about if self.proposal else None
        if isinstance(about, HandOver):
            return {person.member for person in self.people if person.id == about.to}
        seated = [person.member for person in self.people if person.seat is not None and not person.bot]
        return {each for each in seated if each.is_connected}

    @property
    def is_proposal_agreed(self) -> bool:
        return self.proposal is not None and bool(self.voters) and self.voters <= self.proposal.agreed

    @property
    def heir(self) -> Member | None:
        """The member that has agreed to host. The table is frozen while it is being sent there."""
        is_moving = self.proposal and isinstance(self.proposal.about, HandOver) and self.is_proposal_agreed
        return next(iter(self.voters)) if is_moving else None

    @property
    def is_on_hold(self) -> bool:
        """Neither the bots nor the clocks run."""
        return bool(self.paused_by or (self.proposal and self.proposal.about))

    @property
    def has_played_its_last(self) -> bool:
        """Of a server. Bots alone would play for ever, so they get one game unless told otherwise."""
        if not (self.is_server and self.record) or self.is_playing:
            return False
        if self.last_game:
            return self.game_number >= self.last_game
        bots = [person for person in self.people if person.bot and person.seat is not None]
        return len(bots) == len(self.record.players)

    def people_of(self, member: Member) -> list[Person]:
        """The first to have come is first, however they are seated."""
        people = [person for person in self.people if person.member is member]
        return sorted(people, key=lambda person: person.id)

    def person(self, number: PersonId) -> Person | None:
        return next((person for person in self.people if person.id == number), None)

    def holder_of(self, seat: Seat) -> Person | None:
        return next((person for person in self.people if person.seat == seat), None)

    def member_for(self, request: JoinRequest) -> Member | None:
        """The one that is coming back, if any."""
        members = (person.member for person in self.people)
        return next((m for m in members if m.key == request.key or (m.is_owner and request.is_owner)), None)

    def take_id(self) -> int:
        self.next_id += 1
        return self.next_id - 1

    def add(self, name: str, member: Member, *, watching: bool = False, bot: bool = False) -> Person:
        sits_out = watching or len(self.players) >= self.capacity
        person = Person(self.take_id(), "", member, watching, bot, sits_out=sits_out)
        self.people.append(person)
        self.rename(person, name)
        return person

    def rename(self, person: Person, name: str) -> None:
        others = [other.name for other in self.people if other is not person]
        person.name = distinct(clean_name(name) or person.name or f"#{person.id}", others)
