"""What a guest needs to join a room and to come back to it, and how that is stored."""

import os

import msgspec
from msgspec import Struct, field
from msgspec.structs import replace

from fireworks.net.protocol import limits
from fireworks.net.protocol.invite import Invite


def new_token() -> bytes:
    return os.urandom(limits.TOKEN_BYTES)


class Ticket(Struct, frozen=True):
    invite: Invite
    name: str
    watch: bool = False
    bot: bool = False
    token: bytes = field(default_factory=new_token)
    score: int | None = None  # when the guest left; None if it was in no game
    moved_room_id: bytes = field(name="table_id", default=b"")  # empty until the room has moved
    key: bytes = b""  # for the host that the room has moved to, until it opens
    # While this guest is about to host the room: its own way in, and the room that it can't yet read.
    offered: bytes = b""
    sealed: bytes = b""

    def __repr__(self) -> str:
        return f"Ticket({self.invite}, {self.name!r})"  # the rest would give a log's reader the seat

    @staticmethod
    def unpack(packed: bytes) -> "Ticket":
        """Raises ValueError."""
        return msgspec.msgpack.decode(packed, type=Ticket)

    def pack(self) -> bytes:
        return msgspec.msgpack.encode(self)

    @property
    def room_id(self) -> bytes:
        """A move does not change it."""
        return self.moved_room_id or self.invite.fingerprint or b""

    def renewed_by(self, new: "Ticket") -> "Ticket":
        """This old ticket, with the way to its room that a new one has found."""
        invite = new.invite
        if not invite.secret:  # a knock has only found an address
            addresses = dict.fromkeys(invite.addresses + self.invite.addresses)
            invite = replace(self.invite, addresses=tuple(addresses))
        return replace(
            self,
            invite=invite,
            moved_room_id=new.moved_room_id or self.moved_room_id,
            key=new.key or self.key,
        )
