"""Byte streams through a relay: opening one as a guest, waiting for them as a host, and testing the relay.

Both ends dial out, so it works from behind any router. docs/protocol.md has the handshake.
"""

import asyncio
import errno
import os
import socket
from collections.abc import Awaitable, Callable, Mapping
from contextlib import ExitStack
from enum import Enum, auto
from time import monotonic

from fireworks.net.protocol import limits
from fireworks.net.protocol.addresses import is_loopback
from fireworks.net.protocol.relays import Relay, may_dial
from fireworks.net.transport import adapters, tcp, websocket
from fireworks.system.signals import Signal

_GUESTS_SIDE = bytes(8)  # a relay never joins two connections of one side, so guests don't meet each other
_JOINED = b"ok\n"
_HOST_IS_HERE = b"\x01"


class RelayState(Enum):
    TESTING = auto()
    WORKING = auto()
    FAILING = auto()
    NO_INTERNET = auto()
    NOT_ALLOWED = auto()  # this app is kept to loopback


class Dropped(ConnectionError):
    """The relay was reached, but the wait there ended with no host."""


async def meet_host(
    relay: Relay, token: bytes, while_waiting: Callable[[], Awaitable[object]]
) -> socket.socket:
    """Wait for the host, however long it takes, with `while_waiting` running meanwhile. Raises OSError."""
    with tcp.closed_on_failure(await _connect(relay)) as stream:
        meanwhile = asyncio.ensure_future(while_waiting())
        try:
            await _ask_to_be_joined(stream, token, _GUESTS_SIDE)
            # A relay also joins a guest to a host that has died without its noticing.
            async with asyncio.timeout(limits.HOST_ANSWER_SECONDS):
                await _expect(stream, _HOST_IS_HERE)
        except OSError as error:
            raise Dropped from error
        finally:
            meanwhile.cancel()
        return stream


async def check_relay(relay: Relay, listen: str = "") -> RelayState:
    """Meet ourselves there under a token that nobody else has, and pass a byte through."""
    token = os.urandom(32)
    try:
        async with asyncio.timeout(limits.RELAY_TEST_SECONDS):
            with ExitStack() as streams:
                one, other = [streams.enter_context(await _connect(relay, listen)) for _ in range(2)]
                await _send_request(one, token, os.urandom(8))
                await _ask_to_be_joined(other, token, _GUESTS_SIDE)
                await _expect(one, _JOINED)
                await asyncio.get_running_loop().sock_sendall(one, _HOST_IS_HERE)
                await _expect(other, _HOST_IS_HERE)
    except OSError as error:
        return failure_of(relay, error, listen)
    return RelayState.WORKING


def failure_of(relay: Relay, error: OSError, listen: str = "") -> RelayState:
    if not may_dial(relay, listen):
        return RelayState.NOT_ALLOWED
    if isinstance(error, socket.gaierror):  # the name may just be wrong, or filtered
        is_offline = error.errno == socket.EAI_AGAIN or not adapters.has_a_way_out()
    else:
        # Which error says "no route" differs between systems, and on Windows between event loops.
        has_answered = isinstance(error, ConnectionError) or is_loopback(relay.address.host)
        is_offline = not (has_answered or isinstance(error, TimeoutError) or adapters.has_a_way_out())
    return RelayState.NO_INTERNET if is_offline else RelayState.FAILING


class RelayListener:
    """A host's presence at one relay. It keeps one connection waiting under each of its tokens."""

    def __init__(self, relay: Relay, listen: str) -> None:
        self.relay = relay
        self.changed = Signal()
        self.state = RelayState.TESTING if may_dial(relay, listen) else RelayState.NOT_ALLOWED
        self._listen = listen
        self._accepts: Mapping[bytes, tcp.Accept] = {}
        self._in_doubt = asyncio.Event()
        self._waits: list[asyncio.Task[None]] = []
        self._testing = asyncio.create_task(self._keep_testing())

    def wait_under(self, accepts: Mapping[bytes, tcp.Accept]) -> None:
        """Start afresh, with these tokens. Each stream goes to the function beside its token."""
        for task in self._waits:
            task.cancel()
        self._accepts = accepts if may_dial(self.relay, self._listen) else {}
        self._waits = [asyncio.create_task(self._keep_waiting(*each)) for each in self._accepts.items()]

    def network_changed(self) -> None:
        self.wait_under(self._accepts)
        self._in_doubt.set()

    async def close(self) -> None:
        for task in (tasks := [*self._waits, self._testing]):
            task.cancel()
        await asyncio.wait(tasks)

    async def _keep_waiting(self, token: bytes, accept: tcp.Accept) -> None:
        # With a new side, the relay joins us to any dead connection of ours, and so clears it away.
        side = os.urandom(8)
        failures = 0
        meetings = limits.Budget(limits.MEETINGS_AT_A_RELAY)
        while True:
            began = monotonic()
            try:
                with tcp.closed_on_failure(await _connect(self.relay, self._listen)) as stream:
                    await _ask_to_be_joined(stream, token, side)
                    await asyncio.get_running_loop().sock_sendall(stream, _HOST_IS_HERE)
            except OSError:
                was_cut = monotonic() - began > limits.CONNECT_SECONDS + 1  # some relays limit a wait
                failures = 0 if was_cut else failures + 1
                if failures > 1:
                    self._in_doubt.set()
            else:
                accept(stream, self.relay)
                failures = 0 if meetings.spend() else 2
            await asyncio.sleep(limits.pause(limits.RELAY_RETRY_SECONDS, failures))

    async def _keep_testing(self) -> None:
        """One that works is left alone until a wait there fails, or the network changes."""
        failures = 0
        while self.state is not RelayState.NOT_ALLOWED:
            before = self.state
            self.state = await check_relay(self.relay, self._listen)
            works = self.state is RelayState.WORKING
            if works and failures:
                self.wait_under(self._accepts)
            if self.state is not before:
                self.changed.emit()
            failures = 0 if works else failures + 1
            await asyncio.sleep(limits.pause(limits.RELAY_RETRY_SECONDS, failures + 1))
            if works:
                await self._in_doubt.wait()
            self._in_doubt.clear()


async def _connect(relay: Relay, listen: str = "") -> socket.socket:
    """Every connection to a relay is opened here."""
    if not may_dial(relay, listen):
        raise PermissionError(errno.EACCES, "only a relay on loopback may be dialled")
    async with asyncio.timeout(limits.CONNECT_SECONDS):
        if relay.scheme != "tcp":
            return await websocket.connect(relay)
        with tcp.closed_on_failure(await tcp.connect(relay.address)) as stream:
            tcp.keep_alive(stream)
            return stream


async def _ask_to_be_joined(stream: socket.socket, token: bytes, side: bytes) -> None:
    await _send_request(stream, token, side)
    await _expect(stream, _JOINED)


async def _send_request(stream: socket.socket, token: bytes, side: bytes) -> None:
    request = f"please relay {token.hex()} for side {side.hex()}\n"
    await asyncio.get_running_loop().sock_sendall(stream, request.encode())


async def _expect(stream: socket.socket, answer: bytes) -> None:
    if await tcp.receive_exactly(stream, len(answer)) != answer:
        raise ConnectionError("an answer that no relay or host gives")
