"""A byte stream inside a WebSocket, which passes firewalls and proxies that let only the web through."""

import asyncio
import contextlib
import logging
import socket
from typing import TYPE_CHECKING
from urllib.parse import urlsplit

from fireworks.net.protocol import limits
from fireworks.net.protocol.addresses import as_ip, is_loopback
from fireworks.net.protocol.link import acknowledge_at_once
from fireworks.net.protocol.relays import Relay
from fireworks.net.transport import tls
from fireworks.net.transport.tcp import send_at_once

if TYPE_CHECKING:
    from websockets.asyncio.client import ClientConnection

_CHUNK_BYTES = 1 << 16

_log = logging.getLogger(__name__)
_log.setLevel(logging.CRITICAL)  # the library reports each lost connection, and the caller only dials again
_carriers: set[asyncio.Task[None]] = set()


async def connect(relay: Relay) -> socket.socket:
    """One end of a socket pair, whose other end is copied to and from the WebSocket. Raises OSError."""
    from websockets.asyncio import client
    from websockets.exceptions import WebSocketException

    class WithoutRedirects(client.connect):
        def process_redirect(self, exc: Exception) -> Exception:
            return exc  # only the relay that was named may be dialled

    try:
        proxy = _proxy_for(relay)
        # Only a name has addresses to race. Python 3.11 leaks a socket when a race is cancelled.
        is_a_name = not as_ip((urlsplit(proxy).hostname or "") if proxy else relay.address.host)
        websocket = await WithoutRedirects(
            str(relay),
            proxy=proxy,
            ssl=tls.trusting_the_system() if relay.scheme == "wss" else None,
            happy_eyeballs_delay=limits.NEXT_ADDRESS_SECONDS if is_a_name else None,
            compression=None,
            user_agent_header=None,
            close_timeout=1,
            logger=_log,
        )
    except (WebSocketException, ValueError, ImportError) as error:  # a SOCKS proxy needs a package we lack
        raise ConnectionError(str(error)) from error
    near, far = socket.socketpair()
    for end in (near, far):
        end.setblocking(False)
        send_at_once(end)
    carrier = asyncio.create_task(_carry(websocket, far))
    _carriers.add(carrier)
    carrier.add_done_callback(_carriers.discard)
    return near


def _proxy_for(relay: Relay) -> str | None:
    """The system's, or `https_proxy`. A relay on loopback is never dialled through another computer."""
    from urllib.request import getproxies, proxy_bypass

    proxies = {} if proxy_bypass(str(relay.address)) else getproxies()
    proxy = proxies.get("https") or (proxies.get("http") if relay.scheme == "ws" else None)
    if not proxy:
        return None
    proxy = proxy if "://" in proxy else f"http://{proxy}"
    leaves_loopback = is_loopback(relay.address.host) and not is_loopback(urlsplit(proxy).hostname or "")
    return None if leaves_loopback else proxy


async def _carry(websocket: "ClientConnection", stream: socket.socket) -> None:
    loop = asyncio.get_running_loop()

    async def outwards() -> None:
        while data := await loop.sock_recv(stream, _CHUNK_BYTES):
            await websocket.send(data)

    async def inwards() -> None:
        async for data in websocket:
            acknowledge_at_once(websocket.transport)
            await loop.sock_sendall(stream, data if isinstance(data, bytes) else data.encode())

    directions = [asyncio.create_task(outwards()), asyncio.create_task(inwards())]
    try:
        await asyncio.wait(directions, return_when=asyncio.FIRST_COMPLETED)
    finally:
        for direction in directions:
            direction.cancel()
        websocket.transport.close()  # after what has been sent; a relay needs no closing handshake
        with contextlib.closing(stream):
            await asyncio.gather(*directions, return_exceptions=True)
