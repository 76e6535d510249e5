"""Byte streams over plain TCP: listening for them, and opening one."""

import asyncio
import errno
import socket
from collections.abc import Callable
from contextlib import ExitStack, suppress
from typing import TypeAlias

from fireworks.net.protocol.addresses import Address, as_ip

Accept: TypeAlias = Callable[[socket.socket, str], None]
"""Takes over a stream that a guest has opened, with a name for where it came from."""


async def connect(address: Address) -> socket.socket:
    """Raises OSError."""
    loop, failure = asyncio.get_running_loop(), OSError(errno.EADDRNOTAVAIL, "not an address")
    try:
        if as_ip(address.host):  # no name server is asked, so no thread is needed
            places = socket.getaddrinfo(*address, type=socket.SOCK_STREAM)
        else:
            places = await loop.getaddrinfo(*address, type=socket.SOCK_STREAM)
    except UnicodeError:
        places = []
    for family, kind, protocol, _, place in places:
        with ExitStack() as unless_connected:
            try:
                stream = unless_connected.enter_context(socket.socket(family, kind, protocol))
                stream.setblocking(False)
                await loop.sock_connect(stream, place)
                stream.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            except OSError as error:
                failure = error
                continue
            unless_connected.pop_all()
            return stream
    raise failure


class Listener:
    def __init__(self, listen: str, port: int, accept: Accept, *, or_any_port: bool) -> None:
        """Raises OSError, with the address as its `filename`. `or_any_port` avoids a port that is taken."""
        self._socket = _listening_socket(listen, port, or_any_port=or_any_port)
        self._socket.setblocking(False)
        self.port: int = self._socket.getsockname()[1]
        self._accepting = asyncio.get_running_loop().create_task(self._accept_for_ever(accept))

    async def close(self) -> None:
        self._accepting.cancel()
        await asyncio.wait([self._accepting])
        self._socket.close()

    async def _accept_for_ever(self, accept: Accept) -> None:
        while True:
            try:
                stream, address = await asyncio.get_running_loop().sock_accept(self._socket)
            except OSError:  # the peer has gone already, or this process is out of descriptors
                await asyncio.sleep(0.05)
                continue
            with suppress(OSError):
                stream.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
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
