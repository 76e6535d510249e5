"""What a guest needs to join a table and to come back to it, and how that is stored."""

import os
from dataclasses import dataclass, field, replace

from fireworks.formats.codec import BOOL, BYTES, INT, TEXT, added, array, mapping, nullable
from fireworks.net.protocol import limits
from fireworks.net.protocol.addresses import ADDRESS
from fireworks.net.protocol.invite import Invite
from fireworks.net.protocol.relays import RELAY


def new_token() -> bytes:
    return os.urandom(limits.TOKEN_BYTES)


@dataclass(frozen=True, slots=True)
class Ticket:
    invite: Invite
    name: str
    watch: bool = False
    bot: bool = False
    token: bytes = field(default_factory=new_token, repr=False)
    score: int | None = None  # when the guest left; None if it was in no game
    table_id: bytes = b""  # once the table has moved; until then it is the invite's fingerprint
    key: bytes = field(default=b"", repr=False)  # for the host that the table has moved to, until it opens
    # While this guest is about to host the table: its own way in, and the table that it can't yet read.
    offered: bytes = field(default=b"", repr=False)
    sealed: bytes = field(default=b"", repr=False)

    @property
    def table(self) -> bytes:
        """The table's id, which a move does not change."""
        return self.table_id or self.invite.fingerprint or b""

    def renewed_by(self, new: "Ticket") -> "Ticket":
        """This old ticket, with the way to its table that a new one has found."""
        invite = new.invite
        if not invite.secret:  # a knock has only found an address
            invite = replace(
                self.invite, addresses=tuple(dict.fromkeys(invite.addresses + self.invite.addresses))
            )
        return replace(self, invite=invite, table_id=new.table_id or self.table_id, key=new.key or self.key)


_INVITE = mapping(
    Invite,
    addresses=array(ADDRESS),
    fingerprint=nullable(BYTES),
    secret=nullable(BYTES),
    relays=added(array(RELAY), ()),
)
TICKET = mapping(
    Ticket,
    invite=_INVITE,
    name=TEXT,
    watch=BOOL,
    bot=BOOL,
    token=BYTES,
    score=added(nullable(INT), None),
    table_id=added(BYTES, b""),
    key=added(BYTES, b""),
    offered=added(BYTES, b""),
    sealed=added(BYTES, b""),
)
