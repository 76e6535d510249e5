"""Asks the router, by UPnP, to pass a port on to this computer."""

import asyncio
import random
import threading
from collections.abc import Callable
from contextlib import suppress
from enum import StrEnum, auto
from typing import Any

from fireworks.net.protocol.addresses import Address, as_ip, may_reach_out
from fireworks.system.signals import Signal

LEASE_SECONDS = 3600
RENEW_SECONDS = 600  # well within the lease, as a router that restarts forgets its mappings
RETRY_SECONDS = 60
STOP_SECONDS = 4

_DESCRIPTION = "Fireworks"
_SEARCH_MILLISECONDS = 2000
_OTHER_PORTS = 4
_PERMANENT = 0


class Obstacle(StrEnum):
    NO_ROUTER = auto()
    REFUSED = auto()
    CARRIER_NAT = auto()  # the router's outside address is not public
    SWITCHED_OFF = auto()
    NOT_INSTALLED = auto()  # miniupnpc has no wheel for the newest Pythons


class PortMapping:
    """Holds a mapping until it is stopped, and then stays stopped.

    `outcome` is None while asking. It can change later, at a renewal or at a retry after an obstacle.
    """

    def __init__(self, port: int, listen: str = "") -> None:
        self.changed = Signal()
        self.outcome: Address | Obstacle | None = None
        self._port = port
        self._listen = listen
        self._started = False
        self._stopping = threading.Event()
        self._waking = threading.Event()
        self._may_hold_a_port = threading.Event()
        self._ended = asyncio.Event()

    def start(self) -> None:
        if self._started:
            return
        self._started = True
        loop = asyncio.get_running_loop()
        if may_reach_out(self._listen):
            # miniupnpc blocks. An executor's threads are joined at exit, so a silent router would delay it.
            threading.Thread(target=self._run, args=(loop,), name="port mapping", daemon=True).start()
        else:
            self._report(Obstacle.SWITCHED_OFF)

    def ask_again(self) -> None:
        """Now, since the network has changed."""
        self._waking.set()

    async def stop(self) -> None:
        """Removes the mapping, waiting for the router no longer than STOP_SECONDS."""
        self._stopping.set()
        self._waking.set()
        if self._may_hold_a_port.is_set():
            with suppress(TimeoutError):
                await asyncio.wait_for(self._ended.wait(), STOP_SECONDS)

    def _report(self, outcome: Address | Obstacle) -> None:
        if outcome != self.outcome and not self._stopping.is_set():
            self.outcome = outcome
            self.changed.emit()

    def _run(self, loop: asyncio.AbstractEventLoop) -> None:
        def on_loop(call: Callable[..., object], *arguments: object) -> None:
            with suppress(RuntimeError):  # the loop has closed
                loop.call_soon_threadsafe(call, *arguments)

        router = _Router(self._port, self._listen)
        try:
            while not self._stopping.is_set():
                outcome = self._ask(router)
                on_loop(self._report, outcome)
                self._waking.wait(RENEW_SECONDS if isinstance(outcome, Address) else RETRY_SECONDS)
                self._waking.clear()
        finally:
            router.release()
            if self._may_hold_a_port.is_set():
                on_loop(self._ended.set)

    def _ask(self, router: "_Router") -> Address | Obstacle:
        try:
            if not router.find():  # afresh each time: a router that restarts may answer at another URL
                return Obstacle.NO_ROUTER
        except ImportError:
            return Obstacle.NOT_INSTALLED
        host = router.outside_host()
        if host is None:
            return Obstacle.REFUSED
        if not (ip := as_ip(host)) or not ip.is_global:  # some routers give "" for a private address
            return Obstacle.CARRIER_NAT
        # Set before `_stopping` is read, so either `stop` waits or nothing is mapped.
        self._may_hold_a_port.set()
        for port in router.ports_to_try():
            if not self._stopping.is_set() and router.claim(port):
                return Address(host, port)
        return Obstacle.REFUSED


class _Router:
    """The calls that block. miniupnpc reports every failure as a plain Exception."""

    def __init__(self, port: int, listen: str) -> None:
        self._port = port
        self._bound = ip if (ip := as_ip(listen)) and not ip.is_unspecified else None
        self._upnp: Any = None
        self._held: int | None = None

    def find(self) -> bool:
        if self._bound and self._bound.version == 6:
            return False  # mappings are for IPv4
        import miniupnpc

        upnp = miniupnpc.UPnP(str(self._bound) if self._bound else None)
        upnp.discoverdelay = _SEARCH_MILLISECONDS
        with suppress(Exception):
            upnp.discover()
            upnp.selectigd()
            self._upnp = upnp
            return True
        return False

    def outside_host(self) -> str | None:
        with suppress(Exception):
            return str(self._upnp.externalipaddress())
        return None

    def ports_to_try(self) -> list[int]:
        others = random.sample(range(49152, 1 << 16), _OTHER_PORTS)
        return list(dict.fromkeys([self._held or self._port, self._port, *others]))

    def claim(self, port: int) -> bool:
        """Maps this outside port, or renews it."""
        inside = (str(self._bound or self._upnp.lanaddr), self._port)
        entry = None
        with suppress(Exception):
            entry = self._upnp.getspecificportmapping(port, "TCP")
        # Some routers would overwrite a mapping that is someone else's.
        if entry and not (entry[:2] == inside and (port == self._held or entry[2] == _DESCRIPTION)):
            if port == self._held:
                self._held = None
            return False
        added = self._add(port, inside, LEASE_SECONDS)
        if not added and entry:  # some call a renewal a conflict
            self._delete(port)
            added = self._add(port, inside, LEASE_SECONDS)
        # Routers that allow only permanent leases don't agree on the error that says so.
        if not (added or self._add(port, inside, _PERMANENT)):
            return False
        if port != self._held:
            self.release()
        self._held = port
        return True

    def release(self) -> None:
        if self._held:
            self._delete(self._held)
        self._held = None

    def _add(self, port: int, inside: tuple[str, int], seconds: int) -> bool:
        with suppress(Exception):
            return bool(self._upnp.addportmapping(port, "TCP", *inside, _DESCRIPTION, "", seconds))
        return False

    def _delete(self, port: int) -> None:
        with suppress(Exception):
            self._upnp.deleteportmapping(port, "TCP")
