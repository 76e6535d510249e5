"""A bad connection: a TCP relay on loopback that can cut, dribble, hold back and stop reading."""

import asyncio
import contextlib
import socket

from fireworks.net.protocol.addresses import Address


class Proxy:
    def __init__(self, target, *, chunk=1 << 16):
        self.target, self.chunk = target, chunk
        self.to_host, self.to_guest = asyncio.Event(), asyncio.Event()  # each flows while set
        self.carried, self.connections = bytearray(), 0
        self._writers, self._tasks = [], []
        self.flow()

    async def __aenter__(self):
        self._server = await asyncio.start_server(self._relay, "127.0.0.1", 0)
        self.address = Address(*self._server.sockets[0].getsockname())
        return self

    async def __aexit__(self, *_):
        self._server.close()
        self.cut()
        await asyncio.gather(*self._tasks)

    def flow(self):
        self.to_host.set()
        self.to_guest.set()

    def cut(self):
        """Whatever was held back is lost."""
        while self._writers:
            self._writers.pop().transport.abort()
        self.flow()

    async def _relay(self, from_guest, to_guest):
        self._tasks.append(asyncio.current_task())
        self.connections += 1
        from_host, to_host = await self._open_target(from_guest, to_guest)
        to_host.get_extra_info("socket").setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1 << 16)
        self._writers += [to_guest, to_host]
        await asyncio.gather(
            self._pump(from_guest, to_host, self.to_host), self._pump(from_host, to_guest, self.to_guest)
        )

    async def _open_target(self, from_guest, to_guest):
        return await asyncio.open_connection(*self.target)

    async def _pump(self, reader, writer, flowing):
        with contextlib.suppress(OSError):
            while (
                (data := await reader.read(self.chunk)) and await flowing.wait() and not writer.is_closing()
            ):
                self.carried += data
                writer.write(data)
                await asyncio.sleep(0)
        writer.close()


class WebProxy(Proxy):
    """An office's proxy, which opens a tunnel to its one target when it is asked with CONNECT."""

    async def _open_target(self, from_guest, to_guest):
        self.request = (await from_guest.readuntil(b"\r\n\r\n")).split()[:2]
        to_guest.write(b"HTTP/1.1 200 OK\r\n\r\n")
        return await super()._open_target(from_guest, to_guest)
