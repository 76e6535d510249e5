"""A room with its door to the network: the listener, the invite, the announcement and the router's port."""

import errno

from fireworks.net.addresses import DEFAULT_PORT, Address, may_reach_out, own_hosts
from fireworks.net.discovery import Announcer
from fireworks.net.identity import Identity
from fireworks.net.invite import Invite
from fireworks.net.link import Pipe
from fireworks.net.listener import Listener, listening_socket
from fireworks.net.messages import FromGuest, FromHost, Hello
from fireworks.net.port_mapping import PortMapping
from fireworks.net.reception import Reception
from fireworks.net.room import Room
from fireworks.net.roster import Roster
from fireworks.session import chores
from fireworks.session.bell import Bell


class Hosting:
    """It listens once it is made, or raises OSError. If `port` is taken, `or_any_port` picks another."""

    def __init__(
        self,
        roster: Roster,
        listen: str,
        port: int = DEFAULT_PORT,
        *,
        or_any_port: bool = True,
        identity: Identity | None = None,
    ) -> None:
        self.room = Room(roster)
        self.identity = identity or Identity.create()
        self.listen = listen
        self.changed = Bell()  # the invite has
        self.public_address: Address | None = None
        self.mapping: PortMapping | None = None
        self._announcer: Announcer | None = None
        self._reception = Reception(self.room, self.identity.secret)
        tls = self.identity.server_context()
        try:
            sock = listening_socket(listen, port)
        except OSError as error:
            if not or_any_port or error.errno not in (errno.EADDRINUSE, errno.EACCES):
                raise
            sock = listening_socket(listen, 0)
        self.listener = Listener(sock, tls, self._reception.greet)
        self.port = self.listener.port
        self.taken_port = port if port not in (0, self.port) else None
        self.addresses = tuple(Address(host, self.port) for host in own_hosts(listen))

    @property
    def invite(self) -> Invite:
        mapped = self.mapping.outcome if self.mapping else None
        outside = [address for address in (self.public_address, mapped) if isinstance(address, Address)]
        addresses = tuple(dict.fromkeys([*outside, *self.addresses]))
        return Invite(addresses, self.identity.fingerprint, self.identity.secret)

    def announce(self, name: str) -> None:
        """Appear in the Join screens of the local network."""
        if may_reach_out(self.listen):
            if self._announcer:
                chores.start(self._announcer.stop())
            self._announcer = Announcer(name, self.addresses)
            chores.start(self._announcer.start())

    def let_outsiders_in(self, on: bool) -> None:
        if on and not self.mapping:
            self.mapping = PortMapping(self.port, self.listen)
            self.mapping.changed.connect(self.changed.ring)
            self.mapping.start()
        elif self.mapping and not on:
            chores.start(self.mapping.stop())
            self.mapping, self.public_address = None, None
        self.changed.ring()

    def set_public_address(self, address: Address | None) -> None:
        self.public_address = address
        self.changed.ring()

    def owners_pipe(self) -> Pipe[FromHost, FromGuest]:
        theirs, ours = Pipe[FromHost, FromGuest](), Pipe[FromGuest, FromHost]()
        theirs.other, ours.other = ours, theirs
        ours.receive = lambda hello: self._reception.greet(ours, hello) if isinstance(hello, Hello) else None
        return theirs

    def close(self) -> None:
        """The guests are told now. `chores.finish` waits for the rest."""
        if self.room.is_open:
            self.room.close()
            self.let_outsiders_in(False)
            chores.start(self.listener.close())
            if self._announcer:
                chores.start(self._announcer.stop())
