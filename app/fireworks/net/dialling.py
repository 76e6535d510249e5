"""From an invite to one connection whose certificate is the right one."""

import asyncio
import ssl

from fireworks.net import limits
from fireworks.net.addresses import Address
from fireworks.net.identity import client_context, fingerprint_of
from fireworks.net.invite import Invite
from fireworks.net.link import Link
from fireworks.net.messages import DisconnectReason, FromGuest, FromHost
from fireworks.net.wire import TO_GUEST, TO_HOST

HostLink = Link[FromHost, FromGuest]

_MOST_TELLING_FIRST = (
    DisconnectReason.WRONG_INVITE,
    DisconnectReason.NOT_FIREWORKS,
    DisconnectReason.NOBODY_THERE,
)


async def dial(invite: Invite) -> HostLink | DisconnectReason:
    """Every address is tried at once, and the first good answer wins."""
    tls = client_context()
    attempts = [asyncio.ensure_future(_try(address, invite.fingerprint, tls)) for address in invite.addresses]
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
            if (
                not task.cancel()
                and not task.cancelled()
                and isinstance(late := task.result(), Link)
                and late is not winner
            ):
                late.abort()


async def _try(
    address: Address, fingerprint: bytes | None, tls: ssl.SSLContext
) -> HostLink | DisconnectReason:
    link, loop = HostLink(TO_GUEST, TO_HOST), asyncio.get_running_loop()
    try:
        async with asyncio.timeout(limits.CONNECT_SECONDS):
            await loop.create_connection(lambda: link, *address, ssl=tls, server_hostname="")
    except ssl.SSLError:
        return DisconnectReason.NOT_FIREWORKS
    except (OSError, UnicodeError):
        return DisconnectReason.NOBODY_THERE
    if fingerprint not in (None, fingerprint_of(link.certificate)):
        link.abort()
        return DisconnectReason.WRONG_INVITE
    return link
