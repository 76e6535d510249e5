"""How guests reach a hosted room: its port, its addresses, the local network, the router and the relays."""

import asyncio
from collections.abc import Mapping
from enum import Enum, auto

from msgspec.structs import replace

from fireworks.net.protocol.addresses import Address, may_reach_out
from fireworks.net.protocol.network_options import NetworkOptions
from fireworks.net.protocol.relays import Relay
from fireworks.net.transport import adapters
from fireworks.net.transport.discovery import Announcer
from fireworks.net.transport.port_mapping import PortMapping
from fireworks.net.transport.relay import RelayListener, RelayState
from fireworks.net.transport.tcp import Accept, Listener
from fireworks.system import background_tasks
from fireworks.system.signals import Signal


class Outlook(Enum):
    """Whether a friend on another network can reach the room now."""

    TESTING = auto()
    OPEN = auto()  # a relay has passed its test
    PORT_ONLY = auto()  # there is an outside address, which can't be tested from inside
    OFFLINE = auto()
    CLOSED = auto()


class Reachability:
    def __init__(self, options: NetworkOptions, accept: Accept, *, or_any_port: bool) -> None:
        """It listens once it is made, or raises OSError. `or_any_port` avoids a port that is taken."""
        self.changed = Signal()
        self.options = options
        self.listener: Listener | None = None
        self.taken_port: int | None = None
        self.mapping: PortMapping | None = None
        self.relays: list[RelayListener] = []
        self._hosts = adapters.own_hosts(options.listen)
        self._tokens: Mapping[bytes, Accept] = {}
        self._name = ""
        self._announcer: Announcer | None = None
        if not options.relay_only:
            self.listener = Listener(options.listen, options.port, accept, or_any_port=or_any_port)
            self.taken_port = options.port if options.port not in (0, self.listener.port) else None
            self.options = replace(options, port=self.listener.port)
        self._following = asyncio.create_task(self._follow_the_network())
        self._follow_options()

    @property
    def own_addresses(self) -> tuple[Address, ...]:
        return tuple(Address(host, self.options.port) for host in self._hosts if self.listener)

    @property
    def outside_addresses(self) -> tuple[Address, ...]:
        known = (self.options.public_address, self.mapping and self.mapping.outcome)
        return tuple(each for each in known if isinstance(each, Address) and self.listener)

    @property
    def addresses(self) -> tuple[Address, ...]:
        """For the invite."""
        return tuple(dict.fromkeys([*self.outside_addresses, *self.own_addresses]))

    @property
    def outlook(self) -> Outlook:
        states = {each.state for each in self.relays}
        if RelayState.WORKING in states:
            return Outlook.OPEN
        if RelayState.TESTING in states or (self.mapping and not self.mapping.outcome):
            return Outlook.TESTING
        if states == {RelayState.NO_INTERNET}:
            return Outlook.OFFLINE
        return Outlook.PORT_ONLY if self.outside_addresses else Outlook.CLOSED

    def announce(self, name: str) -> None:
        """Appear in the Join screens of the local network."""
        self._name = name
        self._stop_announcing()
        if name and self.listener and may_reach_out(self.options.listen):
            self._announcer = Announcer(name, self.own_addresses)
            background_tasks.start(self._announcer.start())

    def wait_at_relays(self, tokens: Mapping[bytes, Accept]) -> None:
        self._tokens = tokens
        for relay in self.relays:
            relay.wait_under(tokens)

    def let_outsiders_in(self, on: bool, relays: tuple[Relay, ...] = ()) -> None:
        address = self.options.public_address if on else None
        self.options = replace(self.options, outsiders=on, public_address=address, relays=relays)
        self._follow_options()

    def set_public_address(self, address: Address | None) -> None:
        self.options = replace(self.options, public_address=address)
        self._follow_options()

    def close(self) -> None:
        self._following.cancel()
        self._stop_announcing()
        self._stop_mapping()
        for part in (self.listener, *self.relays):
            if part:
                background_tasks.start(part.close())

    def _follow_options(self) -> None:
        options = self.options
        if not (options.outsiders and self.listener):
            self._stop_mapping()
        elif not self.mapping:
            self.mapping = PortMapping(options.port, options.listen)
            self.mapping.changed.connect(self.changed.emit)
            self.mapping.start()
        if options.relays != tuple(each.relay for each in self.relays):
            for old in self.relays:
                background_tasks.start(old.close())
            self.relays = [RelayListener(relay, options.listen) for relay in options.relays]
            for new in self.relays:
                new.changed.connect(self.changed.emit)
                new.wait_under(self._tokens)
        self.changed.emit()

    async def _follow_the_network(self) -> None:
        while True:
            self._hosts = await adapters.next_change(self.options.listen, self._hosts)
            for relay in self.relays:
                relay.network_changed()
            self.announce(self._name)
            if self.mapping:
                self.mapping.ask_again()
            self.changed.emit()

    def _stop_announcing(self) -> None:
        if self._announcer:
            background_tasks.start(self._announcer.stop())
        self._announcer = None

    def _stop_mapping(self) -> None:
        if self.mapping:
            background_tasks.start(self.mapping.stop())
        self.mapping = None
