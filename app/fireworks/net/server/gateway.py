"""Takes each byte stream through TLS and its hello to a Room, and then carries messages both ways."""

import asyncio
import socket
from collections.abc import Callable
from hmac import compare_digest

from msgspec.structs import replace

from fireworks import __version__
from fireworks.net.endings import Endings
from fireworks.net.protocol import OLDEST_PROTOCOL, PROTOCOL, limits
from fireworks.net.protocol.framing import TO_GUEST, TO_HOST, Violation
from fireworks.net.protocol.link import Link
from fireworks.net.protocol.messages import (
    FinishedGame,
    FromGuest,
    FromHost,
    Hello,
    InviteRevoked,
    Missing,
    Ping,
)
from fireworks.net.protocol.relays import Relay
from fireworks.net.transport.tls import Identity
from fireworks.room import updates as u
from fireworks.room.commands.seats import Leave
from fireworks.room.commands.turns import Submit
from fireworks.room.people import JoinRequest, Member, member_key
from fireworks.room.room import Room
from fireworks.room.updates import DisconnectReason

GuestLink = Link[FromGuest, FromHost]


class Gateway:
    """It does not care which transport a stream came by."""

    def __init__(self, room: Room, identity: Identity) -> None:
        """Raises NoKeyFile."""
        self.awaiting_hello: dict[asyncio.Task[None], str | Relay] = {}  # with their sources; oldest first
        self.room = room
        self.secret = identity.secret
        self.fingerprint = identity.fingerprint
        self.endings = Endings()
        self.divert: Callable[[Hello, bool], u.Update | None] = lambda hello, is_known: None
        """Answers a hello in the room's place. It is told whether the sender is invited or a member."""
        self._tls = identity.server_context()
        self._searches_for_strangers = limits.Budget(limits.SEARCHES_FOR_STRANGERS)
        self._budget_of_member = limits.budgets(limits.FROM_GUEST.rate)
        self._budget_of_computer = limits.budgets(limits.NEWCOMERS_PER_COMPUTER)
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
        connection = GuestConnection(link, self, hello)
        oldest = hello.protocol if hello.oldest_protocol is None else hello.oldest_protocol
        if oldest > PROTOCOL or hello.protocol < OLDEST_PROTOCOL:
            connection.deliver(u.Farewell(DisconnectReason.VERSION))
            return
        if len(hello.token) != limits.TOKEN_BYTES:
            raise Violation("its token is the wrong length")
        request = JoinRequest(
            member_key(hello.token),
            hello.name,
            hello.client,
            is_invited=hello.secret is not None,
            watch=hello.watch,
            bot=hello.bot,
            seen=hello.seen,
            is_relayed=is_relayed,
            is_resuming=hello.resuming,
        )
        is_known = self._is_a_member(request) or compare_digest(hello.secret or b"", self.secret)
        if hello.missing and (is_known or self._searches_for_strangers.spend()):
            connection.send_endings(hello.missing)
        if answer := self.divert(hello, is_known):
            connection.deliver(answer)
        elif not self.room.is_open:
            connection.deliver(u.Farewell(DisconnectReason.PAUSED))
        elif not self._is_a_member(request) and (reason := self._newcomers_refusal(hello)):
            connection.deliver(u.Farewell(reason))
        else:
            link.budget = self._budget_of_member(request.key)
            if not link.budget.spend():
                raise Violation("it comes back too often")
            connection.join(request)

    def revoke(self, secret: bytes) -> None:
        """This secret takes the place of the one by which the members came."""
        self.secret = secret
        for outbox in self.room.members.outboxes.values():
            if isinstance(outbox.connection, GuestConnection):
                outbox.connection.check_its_invite()

    def _is_a_member(self, request: JoinRequest) -> bool:
        return self.room.state.member_for(request) is not None

    def _newcomers_refusal(self, hello: Hello) -> DisconnectReason | None:
        if hello.secret is not None and not compare_digest(hello.secret, self.secret):
            return DisconnectReason.WRONG_INVITE
        own = self._budget_of_computer(hello.client or hello.token)
        shared = self._newcomers[hello.secret is not None]
        return None if own.spend() and shared.spend() else DisconnectReason.BUSY

    async def _await_hello(self, unclaimed: list[socket.socket], is_relayed: bool) -> None:
        loop = asyncio.get_running_loop()
        stream = unclaimed.pop()
        link = GuestLink(TO_HOST, TO_GUEST)
        greeted = loop.create_future()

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

    def __init__(self, link: GuestLink, gateway: Gateway, hello: Hello) -> None:
        self.link = link
        self._gateway = gateway
        self._secret = hello.secret
        self._protocol = min(hello.protocol, PROTOCOL)
        self._member: Member | None = None

    def join(self, request: JoinRequest) -> None:
        room = self._gateway.room
        self.link.receive = self._receive
        self.link.refuse = lambda tag: self.link.send(u.Denied(tag, u.Denial.UNKNOWN_VALUE))
        self.link.lost.add_done_callback(lambda _: room.disconnect(self))
        self._member = room.join(request, self)

    def deliver(self, *updates: u.Update) -> None:
        self.link.send(*map(self._with_versions, updates))
        if isinstance(updates[-1], u.Farewell | u.Moved):
            self.link.close()
        elif isinstance(updates[0], u.Welcome):
            self.check_its_invite()
            self._ask_for_endings()

    def check_its_invite(self) -> None:
        if self._secret not in (None, self._gateway.secret):
            self.link.send(InviteRevoked())

    def send_endings(self, claims: tuple[bytes, ...]) -> None:
        self.link.send(*self._gateway.endings.answer(claims, self._gateway.fingerprint))

    def _ask_for_endings(self) -> None:
        """Whoever usually hosts meets no other host, so its guests are asked too."""
        if claims := self._gateway.endings.missing(self._gateway.fingerprint):
            self.link.send(Missing(claims))

    def _receive(self, message: FromGuest) -> bool:
        """Whether it was a move that counted."""
        room = self._gateway.room
        before = room.state.progress
        if isinstance(message, Missing):
            self.send_endings(message.games)
        elif isinstance(message, FinishedGame):
            self._gateway.endings.take(message)
        elif self._member and not isinstance(message, Hello | Ping):
            room.handle(self._member, message)
        if isinstance(message, Leave):
            self.link.close()
        return isinstance(message, Submit) and room.state.progress != before

    def _with_versions(self, update: u.Update) -> u.Update:
        """The first and the last update say which app the host runs, and the protocol that it would speak."""
        if not isinstance(update, u.Welcome | u.Farewell):
            return update
        is_shared = isinstance(update, u.Welcome) or update.reason is not DisconnectReason.VERSION
        return replace(update, protocol=self._protocol if is_shared else PROTOCOL, app=__version__)
