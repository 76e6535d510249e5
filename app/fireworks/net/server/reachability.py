"""How guests reach a hosted table: its port, its addresses, the local network and the router."""

from dataclasses import dataclass, replace

from fireworks import background_tasks
from fireworks.net.protocol.addresses import DEFAULT_PORT, Address, may_reach_out, own_hosts
from fireworks.net.transport.discovery import Announcer
from fireworks.net.transport.port_mapping import PortMapping
from fireworks.net.transport.tcp import Accept, Listener
from fireworks.signals import Signal


@dataclass(frozen=True, slots=True)
class NetworkOptions:
    listen: str = ""  # empty for every address
    port: int = DEFAULT_PORT
    outsiders: bool = False  # friends outside the local network may join
    public_address: Address | None = None


class Reachability:
    def __init__(self, options: NetworkOptions, accept: Accept, *, or_any_port: bool) -> None:
        """It listens once it is made, or raises OSError. `or_any_port` avoids a port that is taken."""
        self.changed = Signal()
        self.listener = Listener(options.listen, options.port, accept, or_any_port=or_any_port)
        self.taken_port = options.port if options.port not in (0, self.listener.port) else None
        self.options = replace(options, port=self.listener.port)
        self.own_addresses = tuple(Address(host, self.options.port) for host in own_hosts(options.listen))
        self.mapping: PortMapping | None = None
        self._announcer: Announcer | None = None
        self._follow_options()

    @property
    def addresses(self) -> tuple[Address, ...]:
        """For the invite: those from outside first."""
        mapped = self.mapping.outcome if self.mapping else None
        outside = [each for each in (self.options.public_address, mapped) if isinstance(each, Address)]
        return tuple(dict.fromkeys([*outside, *self.own_addresses]))

    def announce(self, name: str) -> None:
        """Appear in the Join screens of the local network."""
        if may_reach_out(self.options.listen):
            if self._announcer:
                background_tasks.start(self._announcer.stop())
            self._announcer = Announcer(name, self.own_addresses)
            background_tasks.start(self._announcer.start())

    def let_outsiders_in(self, on: bool) -> None:
        self.options = replace(self.options, outsiders=on, public_address=None)
        self._follow_options()

    def set_public_address(self, address: Address | None) -> None:
        self.options = replace(self.options, public_address=address)
        self._follow_options()

    def close(self) -> None:
        background_tasks.start(self.listener.close())
        for part in (self.mapping, self._announcer):
            if part:
                background_tasks.start(part.stop())

    def _follow_options(self) -> None:
        if self.options.outsiders and not self.mapping:
            self.mapping = PortMapping(self.options.port, self.options.listen)
            self.mapping.changed.connect(self.changed.emit)
            self.mapping.start()
        elif self.mapping and not self.options.outsiders:
            background_tasks.start(self.mapping.stop())
            self.mapping = None
        self.changed.emit()
