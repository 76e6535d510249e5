"""From an invite to one connection whose certificate is the right one, and from a code to an invite."""

import asyncio
import random
import socket
import ssl
from collections.abc import Awaitable, Callable, Coroutine, Mapping, Sequence
from contextlib import suppress
from functools import partial
from typing import Any, TypeAlias, TypeVar

from fireworks.net.protocol import limits
from fireworks.net.protocol.addresses import Address, default_listen
from fireworks.net.protocol.framing import TO_GUEST, TO_HOST
from fireworks.net.protocol.invite import Invite, whole_invite
from fireworks.net.protocol.link import Link
from fireworks.net.protocol.messages import FromGuest, FromHost
from fireworks.net.protocol.relays import Relay, table_token
from fireworks.net.protocol.table_code import CodeKeys
from fireworks.net.transport import adapters, tcp
from fireworks.net.transport.relay import Dropped, RelayState, check_relay, failure_of, meet_host
from fireworks.net.transport.tls import client_context, fingerprint_of
from fireworks.room.updates import DisconnectReason
from fireworks.system.signals import Signal

HostLink = Link[FromHost, FromGuest]
Way: TypeAlias = Address | Relay
T = TypeVar("T")
Attempt: TypeAlias = Callable[[], Coroutine[None, None, T]]  # it ends only when it succeeds

_MOST_TELLING_FIRST = (
    DisconnectReason.NOBODY_HOSTING,
    DisconnectReason.LOCAL_NETWORK_DENIED,
    DisconnectReason.NO_RELAY,
    DisconnectReason.NO_INTERNET,
    DisconnectReason.WRONG_INVITE,
    DisconnectReason.NOT_FIREWORKS,
    DisconnectReason.RELAYS_NOT_ALLOWED,
    DisconnectReason.NOBODY_THERE,
)
_WHY_NO_HOST = {
    RelayState.WORKING: DisconnectReason.NOBODY_HOSTING,
    RelayState.FAILING: DisconnectReason.NO_RELAY,
    RelayState.NO_INTERNET: DisconnectReason.NO_INTERNET,
    RelayState.NOT_ALLOWED: DisconnectReason.RELAYS_NOT_ALLOWED,
}


class Dialling:
    """Tries every way at once, each again and again, and the first good answer wins.

    Once all have failed, and whenever the likeliest cause changes, `keep_trying` is asked whether to go on.
    """

    def __init__(
        self, invite: Invite, keep_trying: Callable[[DisconnectReason], bool] = lambda cause: False
    ) -> None:
        self.changed = Signal()
        self.trying: list[Way] = []  # those that have not failed yet
        self._invite = invite
        self._keep_trying = keep_trying
        self._failures: dict[Way, DisconnectReason] = {}
        self._turn_to_relays = asyncio.Event()
        self._host_has_come = asyncio.Event()
        self._given_up: asyncio.Future[DisconnectReason] = asyncio.get_running_loop().create_future()

    async def connect(
        self, nearby: Sequence[Address] = (), moved_to: Sequence[Invite] = ()
    ) -> HostLink | DisconnectReason:
        """`nearby` has the rooms on this network, in case ours has another address, and may grow meanwhile.

        `moved_to` has the invites of other hosts that may have the room now.
        """
        invite = self._invite
        ways: dict[Way, Attempt[HostLink]]
        ways = {address: partial(self._directly, address) for address in invite.addresses}
        if not (invite.fingerprint and invite.secret):
            return await self._first_of(ways)
        token = table_token(invite.fingerprint, invite.secret)
        ways |= {relay: partial(self._through, relay, token, self._secure) for relay in invite.relays}
        if not invite.addresses:
            self._turn_to_relays.set()
        elsewhere = [partial(keep_dialling, each) for each in moved_to]
        return await self._first_of(ways, partial(self._among, nearby), *elsewhere)

    async def look_up(self) -> Invite | DisconnectReason:
        """Ask the relays for the invite that the code stands for."""
        keys = CodeKeys.of(self._invite.code)
        ways: dict[Way, Attempt[Invite]] = {
            relay: partial(self._through, relay, keys.token, partial(_unseal, keys, relay))
            for relay in self._invite.relays
        }
        self._turn_to_relays.set()
        return await self._first_of(ways)

    async def _first_of(self, ways: Mapping[Way, Attempt[T]], *also: Attempt[T]) -> T | DisconnectReason:
        while ways and not self._given_up.done():  # once more whenever this computer's network changes
            self.trying = list(ways)
            self._failures = {}
            self.changed.emit()
            attempts = [asyncio.create_task(attempt()) for attempt in (*ways.values(), *also)]
            moved = asyncio.create_task(adapters.next_change(default_listen()))
            winner = None
            try:
                ends: list[asyncio.Future[Any]] = [*attempts, moved, self._given_up]
                await asyncio.wait(ends, return_when=asyncio.FIRST_COMPLETED)
                if winner := next((attempt for attempt in attempts if attempt.done()), None):
                    return winner.result()
            finally:
                moved.cancel()
                for loser in [attempt for attempt in attempts if attempt is not winner]:
                    has_ended = not (loser.cancel() or loser.cancelled())
                    if has_ended and isinstance(late := loser.result(), Link):
                        late.abort()
        return self._given_up.result() if ways else DisconnectReason.NO_RELAY

    def _fail(self, way: Way, cause: DisconnectReason) -> None:
        if self._failures.get(way) is cause or self._given_up.done():
            return
        self._failures[way] = cause
        self.trying = [each for each in self.trying if each != way]
        if not any(isinstance(each, Address) for each in self.trying):
            self._turn_to_relays.set()
        likeliest = min(self._failures.values(), key=_MOST_TELLING_FIRST.index)
        if self._invite.code and likeliest is DisconnectReason.NOBODY_HOSTING:
            likeliest = DisconnectReason.CODE_UNANSWERED
        if not (self.trying or self._keep_trying(likeliest)):
            self._given_up.set_result(likeliest)
        self.changed.emit()

    async def _directly(self, address: Address) -> HostLink:
        failures = 0
        while not isinstance(outcome := await self._dial(address), Link):
            self._fail(address, outcome)
            with suppress(TimeoutError):
                pause = limits.pause(limits.RETRY_SECONDS, failures := failures + 1)
                await asyncio.wait_for(self._host_has_come.wait(), pause)
                self._host_has_come.clear()
        return outcome

    async def _among(self, nearby: Sequence[Address]) -> HostLink:
        while True:
            for address in [address for address in nearby if address not in self._invite.addresses]:
                if isinstance(outcome := await self._dial(address), Link):
                    return outcome
            await asyncio.sleep(limits.RETRY_SECONDS[-1] if nearby else 0.5)

    async def _through(self, relay: Relay, token: bytes, use: Callable[[socket.socket], Awaitable[T]]) -> T:
        """Waiting for a host costs the relay one idle connection."""

        async def find_out_why() -> None:
            if self._failures.get(relay) is not DisconnectReason.NOBODY_HOSTING:
                await asyncio.sleep(limits.HOST_SEARCH_SECONDS)
                self._fail(relay, _WHY_NO_HOST[await check_relay(relay)])

        with suppress(TimeoutError):
            await asyncio.wait_for(self._turn_to_relays.wait(), limits.HEAD_START_SECONDS)
        quick_retries = limits.Budget(limits.QUICK_RETRIES_AT_A_RELAY)
        failures = 0
        while True:
            try:
                with tcp.closed_on_failure(await meet_host(relay, token, find_out_why)) as stream:
                    if relay in self._failures and self._invite.addresses:  # they get their head start again
                        self._host_has_come.set()
                        await asyncio.sleep(limits.HEAD_START_SECONDS)
                async with asyncio.timeout(limits.CONNECT_SECONDS):
                    return await use(stream)
            except OSError as error:
                if isinstance(error, Dropped) and quick_retries.spend():
                    await asyncio.sleep(random.uniform(0, 0.05))  # apart from the others who were dropped
                    continue
                self._fail(relay, _WHY_NO_HOST[failure_of(relay, error)])
            await asyncio.sleep(limits.pause(limits.RELAY_RETRY_SECONDS, failures := failures + 1))

    async def _dial(self, address: Address) -> HostLink | DisconnectReason:
        try:
            async with asyncio.timeout(limits.CONNECT_SECONDS):
                return await self._secure(await tcp.connect(address))
        except _AnotherHost:
            return DisconnectReason.WRONG_INVITE
        except ssl.SSLError:
            return DisconnectReason.NOT_FIREWORKS
        except OSError as error:
            if tcp.may_be_denied_by_macos(address, error):
                return DisconnectReason.LOCAL_NETWORK_DENIED
            return DisconnectReason.NOBODY_THERE

    async def _secure(self, stream: socket.socket) -> HostLink:
        """Start TLS. Nothing is sent until the certificate has proved to be the invite's."""
        link = HostLink(TO_GUEST, TO_HOST)
        loop = asyncio.get_running_loop()
        await loop.create_connection(lambda: link, sock=stream, ssl=client_context(), server_hostname="")
        if self._invite.fingerprint not in (None, fingerprint_of(link.certificate)):
            link.abort()
            raise _AnotherHost
        return link


class _AnotherHost(ConnectionError):
    pass


async def keep_dialling(invite: Invite) -> HostLink:
    """However long it takes."""
    while not isinstance(link := await Dialling(invite, lambda cause: True).connect(), Link):
        await asyncio.sleep(limits.RETRY_SECONDS[-1])
    return link


async def _unseal(keys: CodeKeys, relay: Relay, stream: socket.socket) -> Invite:
    """The host may know this relay by another address, so ours is added to its invite."""
    with stream:
        sealed = await tcp.receive_exactly(stream, int.from_bytes(await tcp.receive_exactly(stream, 2)))
    if invite := whole_invite(keys.unseal(sealed) or ""):
        return invite.with_relays((relay,))
    raise _AnotherHost
