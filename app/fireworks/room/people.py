"""Who is in a room: members, which are apps or programs, and their people, who each have one role."""

from hashlib import sha256
from typing import TypeAlias

from msgspec import Struct

from fireworks.bots import Level
from fireworks.engine import Onlooker, Seat, Viewer
from fireworks.room.updates import DisconnectReason, PersonId, Progress


def member_key(token: bytes) -> bytes:
    """Only a token's hash is kept, so a stored room opens no seat to whoever reads it."""
    return sha256(token).digest()


class Member(Struct, eq=False):
    """One app or program in the room. It holds the seats of its people: several, at a shared computer."""

    key: bytes = b""
    client: bytes = b""  # names its computer
    is_owner: bool = False  # it is the app that runs the room
    is_connected: bool = False
    is_relayed: bool = False

    @property
    def is_the_rooms_bot(self) -> bool:
        """The room itself runs it, so it has never shown a token."""
        return not self.key


class Seated(Struct, frozen=True, tag="seated"):
    """In the game on the table, whether that is running or over."""

    seat: Seat


class Watching(Struct, frozen=True, tag="watching"):
    """Sees every hand."""


class Unseated(Struct, frozen=True, tag="unseated"):
    """Sees no card: in the lobby, or waiting while others play."""

    wants: Seat | None = None  # has asked the captain for this seat in the running game


Role: TypeAlias = Seated | Watching | Unseated


class Person(Struct, eq=False):
    """A player, a watcher or a bot."""

    id: PersonId
    name: str
    member: Member
    role: Role = Unseated()
    bot: bool = False  # has no vote, and is never the captain
    level: Level | None = None  # set while the room makes this person's moves
    sits_out: bool = False  # of the next deal
    ready: bool = False
    portrait: str = ""  # as they chose it, which may have been in a newer release
    is_learning: bool = False  # in the lesson, while the lobby waits
    played: tuple[int, ...] = ()  # the sizes of table at which they have met the day's deal already

    @property
    def seat(self) -> Seat | None:
        return self.role.seat if isinstance(self.role, Seated) else None

    @property
    def is_seated(self) -> bool:
        return isinstance(self.role, Seated)

    @property
    def is_watching(self) -> bool:
        return isinstance(self.role, Watching)

    @property
    def wants(self) -> Seat | None:
        return self.role.wants if isinstance(self.role, Unseated) else None

    @property
    def viewer(self) -> Viewer | None:
        return Onlooker.WATCHER if self.is_watching else self.seat

    @property
    def is_here(self) -> bool:
        return self.member.is_connected or self.level is not None

    @property
    def has_a_stand_in(self) -> bool:
        """One of the room's bots plays for them, and they are not that bot."""
        return self.level is not None and not self.member.is_the_rooms_bot

    def stop_watching(self) -> None:
        if self.is_watching:
            self.role = Unseated()


class JoinRequest(Struct, frozen=True):
    key: bytes  # whoever shows it again is the same member
    name: str
    client: bytes = b""  # the same for every request from one computer
    is_invited: bool = True  # otherwise it is a knock, which the captain answers
    is_owner: bool = False  # it comes from the app that runs the room
    watch: bool = False
    bot: bool = False
    seen: Progress | None = None  # lets a room that could not save find out that it has lost moves
    is_relayed: bool = False
    is_resuming: bool = False  # it wants its seat in an unfinished game, and no place in any other room


class Ban(Struct, frozen=True):
    """A key that no longer works. A computer that was removed must also knock before it comes back."""

    key: bytes
    client: bytes
    reason: DisconnectReason


class MissedEnding(Struct, frozen=True):
    """A game was cleared away while the member with this key, who sat in it, was absent."""

    key: bytes
    seat: Seat
    game_number: int
    game_id: str
