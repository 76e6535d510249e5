"""Takes each byte stream through TLS and its hello to a Room, and then carries messages both ways."""

import asyncio
import socket
from collections.abc import Callable
from dataclasses import replace
from hashlib import sha256
from hmac import compare_digest

from fireworks import __version__
from fireworks.net.protocol import limits
from fireworks.net.protocol.formats import OLDEST_PROTOCOL, PROTOCOL, FromGuest, FromHost, Hello, Ping
from fireworks.net.protocol.framing import TO_GUEST, TO_HOST, Violation
from fireworks.net.protocol.link import Link
from fireworks.net.protocol.relays import Relay
from fireworks.net.transport.tls import Identity
from fireworks.table import messages as m
from fireworks.table.messages import DisconnectReason
from fireworks.table.room import Room
from fireworks.table.room_state import Member

GuestLink = Link[FromGuest, FromHost]


class Gateway:
    """It does not care which transport a stream came by."""

    def __init__(self, room: Room, identity: Identity) -> None:
        """Raises NoKeyFile."""
        self.awaiting_hello: dict[asyncio.Task[None], str | Relay] = {}  # with their sources; oldest first
        self.secret = identity.secret
        self.divert: Callable[[Hello, bool], m.Update | None] = lambda hello, is_known: None
        """Answers a hello in the room's place. It is told whether the sender is invited or a member."""
        self._room, self._tls = room, identity.server_context()
        self._members = limits.Budgets(limits.FROM_GUEST.rate)
        self._computers = limits.Budgets(limits.NEWCOMERS_PER_COMPUTER)
        # Apart, so that strangers who knock can't use up the turns of those who are invited.
        self._newcomers = {invited: limits.Budget(limits.NEWCOMERS) for invited in (True, False)}

    def accept(self, stream: socket.socket, source: str | Relay) -> None:
        """`source` is where it came from. One source can't crowd the others out."""
        neighbours = [task for task, other in self.awaiting_hello.items() if other == source]
        crowd = neighbours if len(neighbours) >= limits.STRANGERS_PER_ADDRESS else list(self.awaiting_hello)
        if crowd is neighbours or len(crowd) >= limits.STRANGERS:
            # The one that has waited longest goes. To refuse the newest would let idlers lock friends out.
            del self.awaiting_hello[crowd[0]]
            crowd[0].cancel()
        unclaimed = [stream]  # a task that is cancelled before it starts can't close it
        task = asyncio.get_running_loop().create_task(self._await_hello(unclaimed, isinstance(source, Relay)))
        task.add_done_callback(lambda _: unclaimed.pop().close() if unclaimed else None)
        self.awaiting_hello[task] = source
        task.add_done_callback(lambda ended: self.awaiting_hello.pop(ended, None))

    async def close(self) -> None:
        tasks = list(self.awaiting_hello)
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    def greet(self, link: GuestLink, hello: Hello, is_relayed: bool = False) -> None:
        room, connection = self._room, GuestConnection(link, self._room)
        oldest = hello.protocol if hello.oldest_protocol is None else hello.oldest_protocol
        if oldest > PROTOCOL or hello.protocol < OLDEST_PROTOCOL:
            connection.deliver(m.Farewell(DisconnectReason.VERSION))
            return
        if len(hello.token) != limits.TOKEN_BYTES:
            raise Violation("its token is the wrong length")
        # Only the token's hash is kept, so a stored table opens no seat to whoever reads it.
        key, is_invited = sha256(hello.token).digest(), hello.secret is not None
        request = m.JoinRequest(
            key,
            hello.name,
            hello.client,
            is_invited,
            watch=hello.watch,
            bot=hello.bot,
            seen=hello.seen,
            is_relayed=is_relayed,
            is_resuming=hello.resuming,
        )
        is_a_member = room.state.member_for(request) is not None
        if answer := self.divert(hello, is_a_member or compare_digest(hello.secret or b"", self.secret)):
            connection.deliver(answer)
        elif not room.is_open:
            connection.deliver(m.Farewell(DisconnectReason.PAUSED))
        elif not is_a_member and (reason := self._newcomers_refusal(hello)):
            connection.deliver(m.Farewell(reason))
        else:
            link.budget = self._members.of(key)
            if not link.budget.spend():
                raise Violation("it comes back too often")
            connection.join(request)

    def _newcomers_refusal(self, hello: Hello) -> DisconnectReason | None:
        if hello.secret is not None and not compare_digest(hello.secret, self.secret):
            return DisconnectReason.WRONG_INVITE
        budgets = self._computers.of(hello.client or hello.token), self._newcomers[hello.secret is not None]
        return None if all(budget.spend() for budget in budgets) else DisconnectReason.BUSY

    async def _await_hello(self, unclaimed: list[socket.socket], is_relayed: bool) -> None:
        loop, stream = asyncio.get_running_loop(), unclaimed.pop()
        link, greeted = GuestLink(TO_HOST, TO_GUEST), loop.create_future()

        def first_message(message: FromGuest) -> None:
            if not isinstance(message, Hello):
                raise Violation("it did not say hello")
            greeted.set_result(None)
            self.greet(link, message, is_relayed)

        link.receive = first_message
        try:
            async with asyncio.timeout(limits.HELLO_SECONDS):
                await loop.connect_accepted_socket(lambda: link, stream, ssl=self._tls)
                await asyncio.wait([greeted, link.lost], return_when=asyncio.FIRST_COMPLETED)
        except OSError:
            pass  # it was slow, spoke no TLS, or left
        finally:
            if not greeted.done():
                link.abort()


class GuestConnection:
    """A Room's connection to one guest."""

    def __init__(self, link: GuestLink, room: Room) -> None:
        self.link = link
        self._room = room
        self._member: Member | None = None

    def join(self, request: m.JoinRequest) -> None:
        self.link.receive = self._receive
        self.link.lost.add_done_callback(lambda _: self._room.disconnect(self))
        self._member = self._room.join(request, self)

    def deliver(self, *updates: m.Update) -> None:
        self.link.send(*map(_with_versions, updates))
        if isinstance(updates[-1], m.Farewell | m.Moved):
            self.link.close()

    def _receive(self, message: FromGuest) -> bool:
        """Whether it was a move that counted."""
        before = self._room.state.progress
        if self._member and not isinstance(message, Hello | Ping):
            self._room.handle(self._member, message)
        if isinstance(message, m.Leave):
            self.link.close()
        return isinstance(message, m.Submit) and self._room.state.progress != before


def _with_versions(update: m.Update) -> m.Update:
    """The first and the last update say which app the host runs."""
    if isinstance(update, m.Welcome | m.Farewell):
        return replace(update, protocol=PROTOCOL, app=__version__)
    return update
