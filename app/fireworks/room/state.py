"""Everything that a Room knows, and the questions that can be asked of it. Only the Room changes it."""

from msgspec import Struct, field

from fireworks.engine import Seat
from fireworks.games.deal import Deal, Rerun
from fireworks.games.names import clean_name, distinct
from fireworks.games.record import Record, TakeBack, new_key
from fireworks.room.options import RoomOptions
from fireworks.room.people import Ban, JoinRequest, Member, MissedEnding, Person, Role, Unseated, Watching
from fireworks.room.phases import Lobby, Over, Phase, Playing
from fireworks.room.policy import Hosted, Policy
from fireworks.room.updates import (
    MOST_ONLOOKERS,
    MOST_PEOPLE,
    ChatLine,
    HandOver,
    Leading,
    PersonId,
    Progress,
    Result,
)

MOST_REMEMBERED = 256  # bans, missed endings, and computers that have seen a game


class GiveUp(Struct, frozen=True):
    """The game ends with the score as it stands."""


class Proposal(Struct, eq=False):
    """Something that needs consent. A new one takes the place of the one before."""

    id: int
    about: GiveUp | TakeBack | HandOver
    agreed: set[Member]
    heirs_invite: str = ""  # once the member that takes the room over has stored it


class SavedState(Struct, kw_only=True):
    """What outlasts the process. Each field is a key of a saved room, so a new one needs a default."""

    policy: Policy = Hosted()
    options: RoomOptions = RoomOptions()
    next_deal: Deal = Deal()  # during a game, its options are that game's, undated
    game_number: int = 0  # of the latest deal
    game_id: str = ""
    next_id: int = 1
    people: list[Person] = field(default_factory=list)
    bans: list[Ban] = field(default_factory=list)
    chat: list[ChatLine] = field(default_factory=list)
    tonight: list[Result] = field(default_factory=list)
    missed_endings: list[MissedEnding] = field(default_factory=list)


class RoomState(SavedState, kw_only=True):
    phase: Phase = field(default_factory=Lobby)
    room_id: str = field(default_factory=new_key)  # its games' keys start with this
    proposal: Proposal | None = None
    knocks: dict[int, JoinRequest] = field(default_factory=dict)
    leading: Leading = Leading()

    # The game.

    @property
    def is_playing(self) -> bool:
        return isinstance(self.phase, Playing)

    @property
    def playing(self) -> Playing:
        """For code that runs only during a game."""
        assert isinstance(self.phase, Playing)
        return self.phase

    @property
    def over(self) -> Over:
        """For code that runs only once a game is over."""
        assert isinstance(self.phase, Over)
        return self.phase

    @property
    def record(self) -> Record | None:
        """The game on the table, running or over."""
        return None if isinstance(self.phase, Lobby) else self.phase.record

    @property
    def rerun(self) -> Rerun | None:
        return self.phase.rerun if isinstance(self.phase, Lobby) else None

    @property
    def progress(self) -> Progress:
        return Progress(self.game_number, len(self.record.game.events) if self.record else 0)

    @property
    def seats_in_play(self) -> range:
        return self.playing.record.board.setup.seats if self.is_playing else range(0)

    @property
    def empty_seats(self) -> list[Seat]:
        taken = {person.seat for person in self.people if person.is_here}
        return [seat for seat in self.seats_in_play if seat not in taken]

    @property
    def mover(self) -> Person | None:
        """Whose turn it is."""
        return self.holder_of(self.playing.record.board.current) if self.is_playing else None

    @property
    def is_on_hold(self) -> bool:
        """Neither the bots nor the clocks run. They don't wait for a vote on giving up."""
        is_asking = self.proposal is not None and not isinstance(self.proposal.about, GiveUp)
        return is_asking or not self.is_playing or bool(self.playing.paused_by)

    # The people.

    @property
    def next_players(self) -> list[Person]:
        """Those who will be dealt in next."""
        return [person for person in self.people if not person.sits_out]

    @property
    def capacity(self) -> int:
        """The seats of the next deal."""
        return len(self.rerun.record.players) if self.rerun else self.policy.capacity

    @property
    def has_a_free_seat(self) -> bool:
        return len(self.next_players) < self.capacity

    @property
    def has_room_to_play(self) -> bool:
        return self.has_a_free_seat and len(self.people) < MOST_PEOPLE

    @property
    def has_room_to_look_on(self) -> bool:
        onlookers = [
            each for each in self.people if (not each.is_seated if self.is_playing else each.sits_out)
        ]
        # Room is kept for whoever will take a seat that has lost its holder.
        vacant = [seat for seat in self.seats_in_play if not self.holder_of(seat)]
        return len(onlookers) < MOST_ONLOOKERS and len(self.people) + len(vacant) < MOST_PEOPLE

    @property
    def captain(self) -> Person | None:
        """Who has the host's controls: the owner, or else the human player who has been here longest."""
        here = [person for person in self.people if person.member.is_connected]
        able = [person for person in here if person.member.is_owner or self.is_a_human_player(person)]
        return min(able, key=lambda person: (not person.member.is_owner, person.id), default=None)

    @property
    def owners_seats(self) -> list[Seat]:
        return [person.seat for person in self.people if person.member.is_owner and person.seat is not None]

    @property
    def programs(self) -> tuple[Seat, ...]:
        """The seats of bots that are guests, even while one of the room's own stands in for them."""
        guests = [person for person in self.people if person.bot and not person.member.is_the_rooms_bot]
        return tuple([person.seat for person in guests if person.seat is not None])

    def is_in_the_game(self, person: Person) -> bool:
        """They have a seat in a game that is running."""
        return self.is_playing and person.is_seated

    def is_a_human_player(self, person: Person) -> bool:
        return not person.bot and (person.is_seated if self.is_playing else not person.is_watching)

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
        role: Role = Watching() if watching else Unseated()
        person = Person(self.take_id(), "", member, role, bot, sits_out=watching or not self.has_a_free_seat)
        self.people.append(person)
        self.rename(person, name)
        return person

    def rename(self, person: Person, name: str) -> None:
        others = [other.name for other in self.people if other is not person]
        person.name = distinct(clean_name(name) or person.name or f"#{person.id}", others)
