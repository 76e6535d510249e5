"""Every message on the wire: a room's commands and updates, and those that only the connection needs.

A key or a message may be added, and none may change. docs/protocol.md describes them.
"""

from typing import Annotated, TypeAlias

from msgspec import Meta, Struct, field

from fireworks.net.protocol.limits import MOST_MISSING
from fireworks.room.commands import EVERY_COMMAND
from fireworks.room.commands.command import Command
from fireworks.room.updates import Progress, SealKey, ShortId, TypedName, Update
from fireworks.system.structs import tagged_subclasses

Claims: TypeAlias = Annotated[tuple[ShortId, ...], Meta(max_length=MOST_MISSING)]


class Ping(Struct, frozen=True, tag="ping"):
    """Only says that its sender is still there."""


class Hello(Struct, frozen=True, tag="hello"):
    """A guest's first message. The gateway checks it, and gives the room a JoinRequest."""

    protocol: int
    token: bytes = b""  # made by the guest; whoever sends it again is the same member
    name: TypedName = ""
    secret: bytes | None = None  # from the invite; without it, this is a knock
    client: ShortId = b""  # the same for every hello from one computer to one host
    app: str = ""
    oldest_protocol: int | None = None
    watch: bool = False
    bot: bool = False
    seen: Progress | None = None
    resuming: bool = False
    room_id: ShortId = field(name="table", default=b"")  # from `Moved`; `client` is then made from it
    key: SealKey = b""  # from `Moved`
    missing: Claims = ()  # as in `Missing`, so that even a guest who is refused gets them


class Missing(Struct, frozen=True, tag="missing"):
    """Asks for the endings of games that the sender left early. `play/endings.py` makes and reads these."""

    games: Claims


class FinishedGame(Struct, frozen=True, tag="finished-game"):
    packed: bytes


class InviteRevoked(Struct, frozen=True, tag="invite-revoked"):
    """The invite that this member came by lets nobody else in."""


FromGuest: TypeAlias = Ping | Hello | Missing | FinishedGame | Command
FromHost: TypeAlias = Ping | Missing | FinishedGame | InviteRevoked | Update

_COMMANDS = [kind for kind in EVERY_COMMAND if kind.is_on_the_wire]
GUEST_MESSAGES: list[type[Struct]] = [Ping, Hello, Missing, FinishedGame, *_COMMANDS]
HOST_MESSAGES: list[type[Struct]] = [Ping, Missing, FinishedGame, InviteRevoked, *tagged_subclasses(Update)]
