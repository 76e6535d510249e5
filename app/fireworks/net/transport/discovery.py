"""Rooms on the local network, announced and found by multicast DNS."""

import asyncio
import logging
import secrets
from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import TYPE_CHECKING

from msgspec import Struct

from fireworks.games.names import clean_name
from fireworks.net.protocol.addresses import Address, as_ip, may_reach_out
from fireworks.system.signals import Signal

if TYPE_CHECKING:
    from zeroconf import ServiceInfo, ServiceStateChange, Zeroconf

SERVICE_TYPE = "_fireworks._tcp.local."
MOST_ROOMS = 50
MOST_ADDRESSES = 6

# A host that crashes says no goodbye. Its address expires, and the next check drops its room.
_ADDRESS_SECONDS = 20
_CHECK_SECONDS = 5
_ANSWER_MILLISECONDS = 3000

_log = logging.getLogger(__name__)


class Nearby(Struct, frozen=True):
    name: str
    addresses: tuple[Address, ...]


class _Multicast(ABC):
    """Does one job with the multicast sockets, which stay open until `stop`. After that it stays stopped."""

    def __init__(self) -> None:
        self._stopping = asyncio.Event()
        self._task: asyncio.Task[None] | None = None

    async def start(self) -> None:
        if may_reach_out() and not self._task and not self._stopping.is_set():
            self._task = asyncio.create_task(self._run())

    async def stop(self) -> None:
        self._stopping.set()
        if self._task:
            await asyncio.shield(self._task)

    @abstractmethod
    async def _job(self, zeroconf: "Zeroconf") -> None: ...

    async def _run(self) -> None:
        from zeroconf import Error
        from zeroconf.asyncio import AsyncZeroconf

        try:
            async with AsyncZeroconf() as sockets, asyncio.TaskGroup() as group:
                working = group.create_task(self._job(sockets.zeroconf))
                await self._stopping.wait()
                working.cancel()
        except* (OSError, RuntimeError, Error) as faults:  # RuntimeError: there is no interface
            _log.info("No discovery on this network: %r", faults.exceptions[0])


class Announcer(_Multicast):
    """Tells the local network a room's name and addresses."""

    def __init__(self, name: str, addresses: Sequence[Address]) -> None:
        super().__init__()
        self._name = clean_name(name)
        # A service has one port.
        self._addresses = [at for at in addresses if at.port == addresses[0].port and _is_remote(at.host)]

    async def start(self) -> None:
        if self._addresses:
            await super().start()

    async def _job(self, zeroconf: "Zeroconf") -> None:
        from zeroconf import ServiceInfo

        # A random label can't clash with another host's, so there is no need to probe for it.
        label = f"fireworks-{secrets.token_hex(8)}"
        service = ServiceInfo(
            SERVICE_TYPE,
            f"{label}.{SERVICE_TYPE}",
            server=f"{label}.local.",
            port=self._addresses[0].port,
            parsed_addresses=[at.host for at in self._addresses[:MOST_ADDRESSES]],
            properties={"name": self._name},
            host_ttl=_ADDRESS_SECONDS,
        )
        broadcasts = await zeroconf.async_register_service(service, cooperating_responders=True)
        await broadcasts


class Browser(_Multicast):
    """Keeps a list of the rooms announced on the local network."""

    def __init__(self) -> None:
        super().__init__()
        self.changed = Signal()
        self._found: dict[str, Nearby] = {}
        self._followers: dict[str, asyncio.Task[None]] = {}

    @property
    def rooms(self) -> list[Nearby]:
        return list(self._found.values())

    async def _job(self, zeroconf: "Zeroconf") -> None:
        from zeroconf.asyncio import AsyncServiceBrowser

        try:
            async with AsyncServiceBrowser(zeroconf, SERVICE_TYPE, handlers=[self._heard]):
                await asyncio.Future()
        finally:
            for follower in self._followers.values():
                follower.cancel()

    def _heard(
        self, zeroconf: "Zeroconf", service_type: str, name: str, state_change: "ServiceStateChange"
    ) -> None:
        from zeroconf import ServiceStateChange

        if follower := self._followers.pop(name, None):
            follower.cancel()
        if state_change is ServiceStateChange.Removed:
            self._show(name, None)
        elif len(self._followers) < MOST_ROOMS:
            self._followers[name] = asyncio.create_task(self._follow(zeroconf, name))

    async def _follow(self, zeroconf: "Zeroconf", name: str) -> None:
        from zeroconf import Error
        from zeroconf.asyncio import AsyncServiceInfo

        try:
            while True:
                service = AsyncServiceInfo(SERVICE_TYPE, name)
                answered = await service.async_request(zeroconf, _ANSWER_MILLISECONDS)
                self._show(name, _nearby(service) if answered else None)
                await asyncio.sleep(_CHECK_SECONDS)
        except Error:  # anyone can announce a name that DNS does not allow
            del self._followers[name]
            self._show(name, None)

    def _show(self, name: str, room: Nearby | None) -> None:
        if room == self._found.get(name):
            return
        if room:
            self._found[name] = room
        else:
            del self._found[name]
        self.changed.emit()


def _nearby(service: "ServiceInfo") -> Nearby | None:
    hosts = [host for host in service.parsed_addresses() if _is_remote(host)][:MOST_ADDRESSES]
    if not hosts or not service.port:
        return None
    name = clean_name((service.properties.get(b"name") or b"").decode(errors="replace"))
    return Nearby(name or clean_name(hosts[0]), tuple(Address(host, service.port) for host in hosts))


def _is_remote(host: str) -> bool:
    """Whether it is an IP address that can mean one other computer."""
    ip = as_ip(host)
    ip = getattr(ip, "ipv4_mapped", None) or ip
    return ip is not None and not (ip.is_loopback or ip.is_unspecified or ip.is_multicast)
