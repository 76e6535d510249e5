"""From an invite to one connection whose certificate is the right one."""

import asyncio
import socket
import ssl
from collections.abc import Awaitable, Callable
from functools import partial

from fireworks.net.protocol import limits
from fireworks.net.protocol.formats import FromGuest, FromHost
from fireworks.net.protocol.framing import TO_GUEST, TO_HOST
from fireworks.net.protocol.invite import Invite
from fireworks.net.protocol.link import Link
from fireworks.net.transport import tcp
from fireworks.net.transport.tls import client_context, fingerprint_of
from fireworks.table.messages import DisconnectReason

HostLink = Link[FromHost, FromGuest]

_MOST_TELLING_FIRST = (
    DisconnectReason.WRONG_INVITE,
    DisconnectReason.NOT_FIREWORKS,
    DisconnectReason.NOBODY_THERE,
)


async def dial(invite: Invite) -> HostLink | DisconnectReason:
    """Every address is tried at once, and the first good answer wins."""
    attempts = [asyncio.ensure_future(_try(partial(tcp.connect, each), invite)) for each in invite.addresses]
    failures, winner = {DisconnectReason.NOBODY_THERE}, None
    try:
        for attempt in asyncio.as_completed(attempts):
            if isinstance(outcome := await attempt, Link):
                winner = outcome
                return winner
            failures.add(outcome)
        return min(failures, key=_MOST_TELLING_FIRST.index)
    finally:
        for task in attempts:
            is_done = not task.cancel() and not task.cancelled()
            if is_done and isinstance(late := task.result(), Link) and late is not winner:
                late.abort()


async def _try(
    open_stream: Callable[[], Awaitable[socket.socket]], invite: Invite
) -> HostLink | DisconnectReason:
    link, loop = HostLink(TO_GUEST, TO_HOST), asyncio.get_running_loop()
    try:
        async with asyncio.timeout(limits.CONNECT_SECONDS):
            stream = await open_stream()
            await loop.create_connection(lambda: link, sock=stream, ssl=client_context(), server_hostname="")
    except ssl.SSLError:
        return DisconnectReason.NOT_FIREWORKS
    except OSError:
        return DisconnectReason.NOBODY_THERE
    if invite.fingerprint not in (None, fingerprint_of(link.certificate)):
        link.abort()
        return DisconnectReason.WRONG_INVITE
    return link
