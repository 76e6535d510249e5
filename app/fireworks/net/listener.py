"""Accepts connections, and keeps strangers from crowding out friends."""

import asyncio
import errno
import socket
import ssl
from collections.abc import Callable

from fireworks.net import limits
from fireworks.net.addresses import Address
from fireworks.net.link import Link
from fireworks.net.messages import FromGuest, FromHost, Hello
from fireworks.net.wire import TO_GUEST, TO_HOST, Violation

GuestLink = Link[FromGuest, FromHost]


def listening_socket(listen: str, port: int, *, or_any_port: bool) -> socket.socket:
    """Raises OSError, with the address as its `filename`."""
    try:
        return _bound(listen, port)
    except OSError as error:
        if or_any_port and port and error.errno in (errno.EADDRINUSE, errno.EACCES):
            return listening_socket(listen, 0, or_any_port=False)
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


class Listener:
    def __init__(
        self, sock: socket.socket, tls: ssl.SSLContext, greet: Callable[[GuestLink, Hello], None]
    ) -> None:
        self.port: int = sock.getsockname()[1]
        self.strangers: dict[asyncio.Task[None], str] = {}  # oldest first, each with its address
        self._socket, self._tls, self._greet = sock, tls, greet
        self._loop = asyncio.get_running_loop()
        sock.setblocking(False)
        self._accepting = self._loop.create_task(self._accept())

    async def close(self) -> None:
        tasks = [self._accepting, *self.strangers]
        for task in tasks:
            task.cancel()
        await asyncio.wait(tasks)
        self._socket.close()

    async def _accept(self) -> None:
        while True:
            try:
                connection, address = await self._loop.sock_accept(self._socket)
            except OSError:  # the peer has gone already, or this process is out of descriptors
                await asyncio.sleep(0.05)
                continue
            self._make_room(address[0])
            task = self._loop.create_task(self._meet(connection))
            self.strangers[task] = address[0]
            task.add_done_callback(lambda ended: self.strangers.pop(ended, None))
            await asyncio.sleep(0)  # so that a flood of connections can't starve the game

    def _make_room(self, address: str) -> None:
        """The one that has dawdled longest goes. To refuse the newest would let idlers lock friends out."""
        neighbours = [task for task, other in self.strangers.items() if other == address]
        if len(neighbours) >= limits.STRANGERS_PER_ADDRESS or len(self.strangers) >= limits.STRANGERS:
            crowd = neighbours if len(neighbours) >= limits.STRANGERS_PER_ADDRESS else self.strangers
            oldest = next(iter(crowd))
            del self.strangers[oldest]
            oldest.cancel()

    async def _meet(self, connection: socket.socket) -> None:
        link, greeted = GuestLink(TO_HOST, TO_GUEST), self._loop.create_future()

        def first_message(message: FromGuest) -> None:
            if not isinstance(message, Hello):
                raise Violation("it did not say hello")
            greeted.set_result(None)
            self._greet(link, message)

        link.receive = first_message
        try:
            async with asyncio.timeout(limits.HELLO_SECONDS):
                connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                await self._loop.connect_accepted_socket(lambda: link, connection, ssl=self._tls)
                await asyncio.wait([greeted, link.lost], return_when=asyncio.FIRST_COMPLETED)
        except OSError:
            pass  # it was slow, spoke no TLS, or left
        finally:
            if not greeted.done():
                link.abort()
