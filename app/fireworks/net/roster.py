"""Who belongs to a table. It holds no connection, so it can be stored whole."""

from dataclasses import dataclass, field, replace
from hashlib import sha256

from fireworks.bots import Level
from fireworks.engine import FIREWORKS, HouseRules, Mode, Onlooker, Seat, Viewer
from fireworks.engine.rules import MAX_PLAYERS
from fireworks.gamefile.names import clean_name, distinct
from fireworks.net import limits
from fireworks.net.messages import DisconnectReason, Hello, MemberId, Options, Remark


def key_of(token: bytes) -> bytes:
    """Only this is kept, so a stored table opens no seat to whoever reads it."""
    return sha256(token).digest()


@dataclass(slots=True)
class Person:
    id: MemberId
    name: str
    key: bytes
    client: bytes
    watching: bool = False
    bot: bool = False
    owner: bool = False  # plays in the app that hosts
    seat: Seat | None = None
    gives_up: bool = False
    level: Level | None = None  # of a bot that the table itself runs

    @property
    def viewer(self) -> Viewer | None:
        return Onlooker.WATCHER if self.watching else self.seat


@dataclass(frozen=True, slots=True)
class Banished:
    key: bytes
    client: bytes
    reason: DisconnectReason


@dataclass(frozen=True, slots=True)
class Sighting:
    """A computer has been shown the game on the table, as this viewer."""

    client: bytes
    viewer: Viewer


@dataclass(slots=True)
class Roster:
    capacity: int = MAX_PLAYERS
    serving: bool = False  # nobody owns it: it admits by invite only, and deals when it is full
    last_game: int | None = None  # it closes after this one
    mode: Mode = Mode.STANDARD
    rules: HouseRules = FIREWORKS
    seed: str | None = None
    memory: bool = False
    winnable: bool = False
    options: Options = field(default_factory=Options)
    game: int = 0
    next_id: int = 1
    people: list[Person] = field(default_factory=list)
    banished: list[Banished] = field(default_factory=list)
    sightings: list[Sighting] = field(default_factory=list)
    chat: list[Remark] = field(default_factory=list)
    held_chat: list[Remark] = field(default_factory=list)  # what watchers say during a game
    rewound_to: int | None = None  # the turn that the game went back to, because later ones were not saved

    @property
    def players(self) -> list[Person]:
        return [person for person in self.people if not person.watching]

    def find(self, member: MemberId) -> Person | None:
        return next((person for person in self.people if person.id == member), None)

    def holder(self, seat: Seat) -> Person | None:
        return next((person for person in self.people if person.seat == seat), None)

    def with_token(self, token: bytes) -> Person | None:
        key = key_of(token)
        return next((person for person in self.people if person.key == key), None)

    def take_id(self) -> int:
        self.next_id += 1
        return self.next_id - 1

    def add(self, hello: Hello, *, playing: bool = False) -> Person:
        person = Person(self.take_id(), "", key_of(hello.token), hello.client, hello.watch, hello.bot)
        self.people.append(person)
        # Being let in again ends a computer's removal. Its old token stays cancelled.
        self.banished = [
            replace(gone, client=b"") if gone.client == hello.client else gone for gone in self.banished
        ]
        # Whoever has seen the hands could pass a message in a new name.
        has_watched = hello.watch and playing and Sighting(hello.client, Onlooker.WATCHER) in self.sightings
        self.rename(person, "" if has_watched else hello.name)
        return person

    def add_bot(self, level: Level, name: str) -> Person:
        person = Person(self.take_id(), "", b"", b"", bot=True, level=level)
        self.people.append(person)
        self.rename(person, name)
        return person

    def rename(self, person: Person, name: str) -> None:
        others = [other.name for other in self.people if other is not person]
        person.name = distinct(clean_name(name) or person.name or f"#{person.id}", others)

    def banish(self, person: Person, reason: DisconnectReason) -> None:
        self.people.remove(person)
        self.banished = [*self.banished, Banished(person.key, person.client, reason)][-limits.REMEMBERED :]
