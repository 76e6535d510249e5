"""A room with its door to the network: the listener, the invite, the announcement and the router's port."""

from fireworks import background_tasks
from fireworks.gamefile.record import Record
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
from fireworks.net.saving import SavedTable, packed, unpacked
from fireworks.signals import Signal
from fireworks.storage.errors import StorageProblem
from fireworks.storage.save_slot import SaveSlot


class Hosting:
    """It listens once it is made, or raises OSError or NoKeyFile. `or_any_port` avoids a taken port."""

    def __init__(
        self,
        roster: Roster,
        listen: str,
        port: int = DEFAULT_PORT,
        *,
        or_any_port: bool = True,
        identity: Identity | None = None,
        save_slot: SaveSlot | None = None,
    ) -> None:
        self.identity = identity or Identity.create()
        self.room = Room(roster, self.identity.fingerprint, self._keep)
        self.listen = listen
        self.changed = Signal()  # the invite has
        self.public_address: Address | None = None
        self.mapping: PortMapping | None = None
        self._save_slot = save_slot
        self._announcer: Announcer | None = None
        self._reception = Reception(self.room, self.identity.secret)
        tls = self.identity.server_context()
        sock = listening_socket(listen, port, or_any_port=or_any_port)
        self.listener = Listener(sock, tls, self._reception.greet)
        self.port = self.listener.port
        self.taken_port = port if port not in (0, self.port) else None
        self.addresses = tuple(Address(host, self.port) for host in own_hosts(listen))
        self.room.save()

    @staticmethod
    def resumed(
        save_slot: SaveSlot, listen: str = "", port: int | None = None, *, or_any_port: bool = True
    ) -> "Hosting":
        """The same table behind the same invite, unless its port is taken. Raises StorageError too."""
        record, state = save_slot.load()
        saved = unpacked(SavedTable, state)
        for person in saved.roster.people:
            person.gives_up = False  # or the first one back would be all who are present
        hosting = Hosting(
            saved.roster,
            listen or saved.listen,
            port or saved.port,
            or_any_port=or_any_port,
            identity=saved.identity,
        )
        hosting.public_address = saved.public_address
        if record:
            hosting.room.lay(record)
        if save_slot.lost_moves:
            hosting.room.note_lost_moves()
        if saved.outsiders:
            hosting.let_outsiders_in(True)
        hosting._save_slot = save_slot  # only now that there is the whole table to save
        hosting.room.save()
        return hosting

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
                background_tasks.start(self._announcer.stop())
            self._announcer = Announcer(name, self.addresses)
            background_tasks.start(self._announcer.start())

    def let_outsiders_in(self, on: bool) -> None:
        if on and not self.mapping:
            self.mapping = PortMapping(self.port, self.listen)
            self.mapping.changed.connect(self.changed.emit)
            self.mapping.start()
        elif self.mapping and not on:
            background_tasks.start(self.mapping.stop())
            self.mapping, self.public_address = None, None
        self.room.save()
        self.changed.emit()

    def set_public_address(self, address: Address | None) -> None:
        self.public_address = address
        self.room.save()
        self.changed.emit()

    def owners_pipe(self) -> Pipe[FromHost, FromGuest]:
        theirs, ours = Pipe[FromHost, FromGuest](), Pipe[FromGuest, FromHost]()
        theirs.other, ours.other = ours, theirs
        ours.receive = lambda hello: self._reception.greet(ours, hello) if isinstance(hello, Hello) else None
        return theirs

    def close(self) -> None:
        """The guests are told now. `background_tasks.finish` waits for the rest."""
        if self.room.is_open:
            self.room.close()
            if self._save_slot:
                self._put_away(self._save_slot)
            self._save_slot = None
            if self.mapping:
                background_tasks.start(self.mapping.stop())
            background_tasks.start(self.listener.close())
            if self._announcer:
                background_tasks.start(self._announcer.stop())

    def _put_away(self, save_slot: SaveSlot) -> None:
        self.room.save()
        if self.room.playing or save_slot.trouble:
            save_slot.release()
        else:
            save_slot.forget()

    def _keep(self, record: Record | None) -> StorageProblem | None:
        if not self._save_slot:
            return self.room.trouble
        roster, outsiders = self.room.roster, self.mapping is not None
        saved = SavedTable(
            self.identity, roster, self.listen, self.port, outsiders, self.public_address, self.room.is_open
        )
        self._save_slot.keep(record, [person.name for person in roster.players], packed(saved))
        return self._save_slot.trouble
