"""Messages over any byte stream: frames in and out, a heartbeat, and the limits."""

import asyncio
import logging
import socket
from collections.abc import Callable
from contextlib import suppress
from typing import Generic, TypeVar, cast

from fireworks.net.protocol import limits
from fireworks.net.protocol.framing import Direction, TooNew, Violation
from fireworks.net.protocol.messages import Ping
from fireworks.system import background_tasks

In = TypeVar("In")
Out = TypeVar("Out")

log = logging.getLogger(__name__)

_CLOSING_SECONDS = 2
_PAUSE_SECONDS = 1


def acknowledge_at_once(transport: asyncio.BaseTransport) -> None:
    """A relay holds small writes until its last is acknowledged, which Linux would put off for 40 ms."""
    with suppress(OSError, AttributeError):  # only TCP on Linux has the option
        transport.get_extra_info("socket").setsockopt(socket.IPPROTO_TCP, socket.TCP_QUICKACK, 1)


class Link(asyncio.Protocol, Generic[In, Out]):
    """`receive` returns True for a message that moved the game on, which is not counted against the rate."""

    def __init__(self, inbound: Direction[In], outbound: Direction[Out]) -> None:
        self.receive: Callable[[In], bool | None] = lambda message: None
        self.refuse: Callable[[str], None] = lambda tag: None  # a guest's message with an unknown value
        self.lost: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        self.violation: Violation | None = None
        self._inbound = inbound
        self._outbound = outbound
        self._unread = bytearray()
        self._loop = asyncio.get_running_loop()
        self._transport: asyncio.Transport | None = None
        self._open = False
        self.budget = limits.Budget(inbound.allowance.rate)  # a host swaps in that of the member
        self._silent_beats = 0
        self._next_beat: asyncio.Handle | None = None

    @property
    def certificate(self) -> bytes:
        tls = self._transport and self._transport.get_extra_info("ssl_object")
        return (tls.getpeercert(binary_form=True) if tls else None) or b""

    def send(self, *messages: Out) -> None:
        if not (self._open and self._transport):
            return
        self._transport.write(b"".join(map(self._outbound.frame, messages)))
        if self._transport.get_write_buffer_size() > limits.UNSENT_BYTES:
            self._drop(Violation("it does not read what it is sent"))

    def close(self) -> None:
        """Stop receiving now, and hang up once all that was sent has gone out."""
        if self._open and self._transport:
            self._open = False
            self._transport.close()
            background_tasks.start(self._see_closed())

    def abort(self) -> None:
        self._open = False
        if self._transport:
            self._transport.abort()

    def beat(self) -> None:
        """Silence is counted in beats, not by the clock, so that waking from sleep drops nobody."""
        self._silent_beats += 1
        if self._silent_beats >= limits.SILENT_BEATS:
            self.abort()
        self.send(cast(Out, Ping()))

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)
        self._open = True
        acknowledge_at_once(transport)
        self._next_beat = self._loop.call_later(limits.BEAT_SECONDS, self._keep_beating)

    def data_received(self, data: bytes) -> None:
        if not (self._open and self._transport):
            return
        acknowledge_at_once(self._transport)
        self._unread += data
        try:
            for body in self._inbound.take_frames(self._unread):
                self._silent_beats = 0
                self._charge()
                self._take(body)
                if not self._open:
                    break
        except Violation as violation:
            self._drop(violation)

    def connection_lost(self, error: Exception | None) -> None:
        self._open = False
        self._transport = None
        if self._next_beat:
            self._next_beat.cancel()
        if not self.lost.done():
            self.lost.set_result(None)

    def _take(self, body: bytes) -> None:
        try:
            message = self._inbound.parse(body)
        except TooNew as unknown:
            if self._inbound.allowance.is_host:  # a guest can't follow a room that it doesn't understand
                raise
            self.refuse(unknown.tag)
            return
        if not isinstance(message, Ping) and self.receive(message):
            self.budget.spend(-1)

    def _keep_beating(self) -> None:
        self._next_beat = self._loop.call_later(limits.BEAT_SECONDS, self._keep_beating)
        self.beat()

    def _charge(self) -> None:
        if self.budget.spend():
            return
        if not self._inbound.allowance.is_host:
            raise Violation("it sends too many messages")
        if self._transport and self._transport.is_reading():
            self._transport.pause_reading()
            self._loop.call_later(_PAUSE_SECONDS, self._read_on)

    def _read_on(self) -> None:
        if self._transport:
            self._transport.resume_reading()

    def _drop(self, violation: Violation) -> None:
        log.warning("Dropped a peer: %s.", violation)
        self.violation = violation
        self.abort()

    async def _see_closed(self) -> None:
        await asyncio.wait([self.lost], timeout=_CLOSING_SECONDS)
        self.abort()
