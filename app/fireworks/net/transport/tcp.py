"""Byte streams over plain TCP: listening for them, and opening one."""

import asyncio
import errno
import socket
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import Any, TypeAlias

from aiohappyeyeballs import start_connection

from fireworks.net.protocol import limits
from fireworks.net.protocol.addresses import Address, as_ip
from fireworks.net.protocol.relays import Relay

Accept: TypeAlias = Callable[[socket.socket, str | Relay], None]
"""Takes over a stream that a guest has opened, with the address or the relay that it came from."""

_HAS_LOCAL_NETWORK_PRIVACY = sys.platform == "darwin"
_KEEP_ALIVE = {"TCP_KEEPIDLE": 20, "TCP_KEEPALIVE": 20, "TCP_KEEPINTVL": 5, "TCP_KEEPCNT": 4}


async def connect(address: Address) -> socket.socket:
    """A name's addresses are raced, since IPv6 is often broken in silence. Raises OSError."""
    if not (places := await _resolve(address)):
        raise OSError(errno.EADDRNOTAVAIL, "not an address")
    stream = await start_connection(places, happy_eyeballs_delay=limits.NEXT_ADDRESS_SECONDS)
    send_at_once(stream)
    return stream


def may_be_denied_by_macos(address: Address, error: OSError) -> bool:
    """Until the player allows the local network, macOS says that there is no route (Apple's TN3179)."""
    ip = as_ip(address.host)
    is_local = ip.is_private if ip else address.host.endswith(".local") or "." not in address.host
    return _HAS_LOCAL_NETWORK_PRIVACY and is_local and error.errno == errno.EHOSTUNREACH


async def has_an_address(name: Address) -> bool:
    with suppress(OSError):
        return bool(await _resolve(name))
    return False


async def _resolve(address: Address) -> Sequence[tuple[Any, ...]]:
    try:
        if as_ip(address.host):  # no name server is asked, so no thread is needed
            return socket.getaddrinfo(*address, type=socket.SOCK_STREAM)
        return await asyncio.get_running_loop().getaddrinfo(*address, type=socket.SOCK_STREAM)
    except UnicodeError:
        return []


def send_at_once(stream: socket.socket) -> None:
    with suppress(OSError):  # a Unix socket has no such option, and needs none
        stream.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)


def keep_alive(stream: socket.socket) -> None:
    """So that routers don't forget an idle connection, and a dead one ends within a minute."""
    stream.setsockopt(socket.SOL_SOCKET, socket.SO_KEEPALIVE, 1)
    for option, value in _KEEP_ALIVE.items():  # each system has some of these
        with suppress(OSError, AttributeError):
            stream.setsockopt(socket.IPPROTO_TCP, getattr(socket, option), value)


async def receive_exactly(stream: socket.socket, count: int) -> bytes:
    """Raises OSError."""
    data = b""
    while len(data) < count:
        if not (more := await asyncio.get_running_loop().sock_recv(stream, count - len(data))):
            raise ConnectionResetError
        data += more
    return data


@contextmanager
def closed_on_failure(stream: socket.socket) -> Iterator[socket.socket]:
    try:
        yield stream
    except BaseException:
        stream.close()
        raise


class Listener:
    def __init__(self, listen: str, port: int, accept: Accept, *, or_any_port: bool) -> None:
        """Raises OSError, with the address as its `filename`. `or_any_port` avoids a port that is taken."""
        self._socket = _listening_socket(listen, port, or_any_port=or_any_port)
        self._socket.setblocking(False)
        self.port: int = self._socket.getsockname()[1]
        self._is_closing = False
        self._accepting = asyncio.get_running_loop().create_task(self._accept_for_ever(accept))

    async def close(self) -> None:
        # Python fails if a connection arrives between the cancelling and its own removing of the reader.
        with suppress(NotImplementedError):  # Windows has no readers
            asyncio.get_running_loop().remove_reader(self._socket.fileno())
        self._is_closing = True
        # Cancelling would lose a connection that has just been accepted. Only this attribute tells.
        awaited = getattr(self._accepting, "_fut_waiter", None)
        if not (awaited and awaited.done()):
            self._accepting.cancel()
        await asyncio.wait([self._accepting])
        self._socket.close()

    async def _accept_for_ever(self, accept: Accept) -> None:
        while not self._is_closing:
            try:
                stream, address = await asyncio.get_running_loop().sock_accept(self._socket)
            except OSError:  # the peer has gone already, or this process is out of descriptors
                await asyncio.sleep(0.05)
                continue
            if self._is_closing:
                stream.close()
                return
            send_at_once(stream)
            accept(stream, address[0])
            await asyncio.sleep(0)  # so that a flood of connections can't starve the game


def _listening_socket(listen: str, port: int, *, or_any_port: bool) -> socket.socket:
    try:
        return _bound(listen, port)
    except OSError as error:
        if or_any_port and port and error.errno in (errno.EADDRINUSE, errno.EACCES):
            return _listening_socket(listen, 0, or_any_port=False)
        error.filename = str(Address(listen or "*", port))
        raise


def _bound(listen: str, port: int) -> socket.socket:
    if listen:
        try:
            family, *_, address = socket.getaddrinfo(listen, port, type=socket.SOCK_STREAM)[0]
        except UnicodeError:
            raise OSError(errno.EADDRNOTAVAIL, "not an address") from None
        return socket.create_server(address, family=family, backlog=256)
    if socket.has_dualstack_ipv6():
        return socket.create_server(("", port), family=socket.AF_INET6, backlog=256, dualstack_ipv6=True)
    return socket.create_server(("", port), backlog=256)
