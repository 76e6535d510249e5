"""A member's side of a table on another computer. It joins, and comes back when its connection drops."""

import asyncio
import hmac
import os
from collections.abc import Callable
from dataclasses import dataclass, field, replace

from fireworks import __version__
from fireworks.bots import Level
from fireworks.gamefile.names import clean_name
from fireworks.net.client import host_validation
from fireworks.net.client.dialling import Dialling, HostLink
from fireworks.net.protocol import limits
from fireworks.net.protocol.addresses import Address
from fireworks.net.protocol.formats import OLDEST_PROTOCOL, PROTOCOL, FromHost, Hello, Ping
from fireworks.net.protocol.framing import TooNew, Violation
from fireworks.net.protocol.invite import BadInvite, Invite, read_invite
from fireworks.net.transport.tcp import has_an_address
from fireworks.net.transport.tls import fingerprint_of
from fireworks.signals import Signal
from fireworks.stay_awake import no_app_nap
from fireworks.table import messages as m
from fireworks.table.client import Presence, RoomClient
from fireworks.table.messages import DisconnectReason, Farewell
from fireworks.table.room_state import game_key

_MAY_PASS = (
    DisconnectReason.NOBODY_THERE,
    DisconnectReason.NOBODY_HOSTING,
    DisconnectReason.NO_RELAY,
    DisconnectReason.NO_INTERNET,
)


@dataclass(frozen=True, slots=True)
class Ticket:
    """All that it takes to join a table, and to regain the same place later."""

    invite: Invite
    name: str
    watch: bool = False
    bot: bool = False
    token: bytes = field(default_factory=lambda: os.urandom(limits.TOKEN_BYTES), repr=False)
    score: int | None = None  # when the guest left, for the list of unfinished games
    table_id: bytes = b""  # once the table has moved; until then it is the invite's fingerprint
    offered: bytes = field(default=b"", repr=False)  # the table, while this guest is about to host it


def client_id(computer: bytes, fingerprint: bytes) -> bytes:
    """`computer` is a secret of this installation. Each host gets another id, so hosts can't compare them."""
    return hmac.digest(computer, fingerprint, "sha256")[: limits.TOKEN_BYTES]


class Guest(RoomClient):
    def __init__(
        self, ticket: Ticket, computer: bytes, *, returning: bool = False, waits: bool = False
    ) -> None:
        """One who `waits` stays until an invite's table opens. One who is `returning` has a place there."""
        super().__init__()
        self.ticket = ticket
        self.offer, self.was_offered, self.has_moved = bytearray(), Signal(), Signal()
        self.link: HostLink | None = None
        self.dialling: Dialling | None = None
        self.nearby: list[Address] = []  # of the tables on this network, in case the invite's has moved
        self._computer, self._waits = computer, waits
        self._has_a_place, self.is_following = returning, False
        self._task = asyncio.get_running_loop().create_task(self._stay_connected())

    def send(self, command: m.Command) -> None:
        if self.link and self.presence is Presence.PRESENT:
            self.link.send(command)

    def leave(self, bot: Level | None = None) -> None:
        self.send(m.Leave(bot))
        self.hang_up()

    def hang_up(self) -> None:
        self.presence = Presence.GONE
        self._task.cancel()
        if self.link:
            self.link.close()

    def ask_to_come_back(self) -> None:
        """After being removed. The old token is cancelled, so the host is asked to let a newcomer in."""
        if self.presence is Presence.GONE:
            self.ticket = replace(self.ticket, token=os.urandom(limits.TOKEN_BYTES))
            self.farewell, self._has_a_place = None, False
            self._task = asyncio.get_running_loop().create_task(self._stay_connected())
            self._set_presence(Presence.CONNECTING)

    async def _stay_connected(self) -> None:
        with no_app_nap():
            await self._connect_until_gone()

    async def _connect_until_gone(self) -> None:
        failures = 0
        while True:
            link = await self._look_up_code() or await self._dial(self._keep_dialling).connect(self.nearby)
            failure = link if isinstance(link, DisconnectReason) else await self._use(link)
            was_in = self.presence is Presence.PRESENT
            if not (self.farewell or self._should_retry(failure)):
                self.farewell = Farewell(failure)
            if self.farewell and not (self._has_a_place and self.farewell.reason is DisconnectReason.PAUSED):
                self._set_presence(Presence.GONE)
                return
            self._set_presence(Presence.RECONNECTING, None if was_in else failure)
            failures = 0 if was_in else failures + 1
            await asyncio.sleep(limits.pause(limits.RETRY_SECONDS, failures))

    async def _look_up_code(self) -> DisconnectReason | None:
        """If the ticket has only a code, swap it for the invite, or say why that can't be done."""
        if not (invite := self.ticket.invite).code:
            return None
        if not isinstance(found := await self._dial().look_up(), Invite):
            knock = Invite(invite.addresses)  # what looked like a code may be a computer's name
            if not (knock.addresses and await has_an_address(knock.addresses[0])):
                return found
            found = knock
        self.ticket = replace(self.ticket, invite=found)
        return None

    def _dial(self, keep_trying: Callable[[DisconnectReason], bool] = lambda cause: False) -> Dialling:
        self.dialling = Dialling(self.ticket.invite, keep_trying)
        self.dialling.changed.connect(self._show_progress)
        return self.dialling

    def _show_progress(self) -> None:
        if self.presence is Presence.CONNECTING:
            self.changed.emit()

    def _keep_dialling(self, cause: DisconnectReason) -> bool:
        if retries := self._should_retry(cause):
            self._set_presence(Presence.RECONNECTING, cause)
        return retries

    def _should_retry(self, failure: DisconnectReason) -> bool:
        """A member keeps trying. One who is returning after a restart is told if another table is there."""
        if (self._has_a_place and self.welcome) or self.is_following:
            return True
        if failure is DisconnectReason.LOCAL_NETWORK_DENIED:  # macOS may still be asking the player
            return True
        is_patient = self._has_a_place or (self._waits and self.ticket.invite.secret is not None)
        return is_patient and failure in _MAY_PASS

    async def _use(self, link: HostLink) -> DisconnectReason:
        """Say hello, and take updates until the connection ends."""
        self.link, link.receive = link, self._receive
        # A guest who knocks has no fingerprint yet. From now on it accepts only this host.
        fingerprint = fingerprint_of(link.certificate)
        self.ticket = replace(self.ticket, invite=replace(self.ticket.invite, fingerprint=fingerprint))
        link.send(self._hello(fingerprint))
        before = self.presence
        try:
            await asyncio.wait([link.lost], timeout=limits.HELLO_SECONDS)
            if self.presence is not before:
                await asyncio.wait([link.lost])
        finally:
            link.close()
        if isinstance(link.violation, TooNew):
            self.farewell = Farewell(DisconnectReason.VERSION, app=self.welcome.app if self.welcome else "")
        elif link.violation:
            self.farewell = Farewell(DisconnectReason.BROKEN_HOST)
        return DisconnectReason.NOBODY_THERE

    def _hello(self, fingerprint: bytes) -> Hello:
        ticket, session = self.ticket, self.session
        was_playing = not session.finished_record if session else not self.welcome
        return Hello(
            PROTOCOL,
            ticket.token,
            self.me.name if self.me else clean_name(ticket.name),
            ticket.invite.secret,
            client_id(self._computer, ticket.table_id or fingerprint),
            __version__,
            OLDEST_PROTOCOL,
            ticket.watch,
            ticket.bot,
            m.Progress(session.game, len(session.view.events)) if session else None,
            resuming=self._has_a_place and was_playing and not (ticket.bot or ticket.watch),
            table=ticket.table_id,
        )

    def _receive(self, message: FromHost) -> bool:
        """Whether it moved the game on."""
        assert self.link
        if isinstance(message, Ping):
            return False
        match update := host_validation.checked(message, self):
            case m.Welcome():
                self._has_a_place, self.is_following = True, False
                self.offer.clear()
            case m.Farewell(reason):
                self.link.close()
                if reason is DisconnectReason.WRONG_INVITE:  # and yet its certificate is the invite's
                    update = replace(update, reason=DisconnectReason.REVOKED)
            case m.Status():
                table_id = (self.ticket.table_id or self.ticket.invite.fingerprint or b"").hex()
                update = replace(update, game_key=game_key(table_id, update.game))
            case m.Moved():
                self._follow_the_table(update)
            case m.TableOffer():
                self._take_offer(update)
        self.deliver(update)
        return isinstance(update, m.Events) and bool(update.start and update.events)

    def _follow_the_table(self, moved: m.Moved) -> None:
        assert self.link
        try:
            invite = read_invite(moved.invite) if moved.invite else self.ticket.invite
        except BadInvite:
            raise Violation("it has moved to nowhere") from None
        if moved.invite and not invite.secret:
            raise Violation("it has moved to nowhere")
        self.ticket, self.is_following = replace(self.ticket, invite=invite, table_id=moved.table), True
        self.link.close()
        if moved.invite:
            self.has_moved.emit()

    def _take_offer(self, offer: m.TableOffer) -> None:
        self.offer += offer.part
        if len(self.offer) > limits.OFFER_BYTES:
            raise Violation("the table that it offers is too large")
        if offer.is_last:
            self.was_offered.emit()
            self.offer.clear()

    def _set_presence(self, presence: Presence, obstacle: DisconnectReason | None = None) -> None:
        if (presence, obstacle) != (self.presence, self.obstacle):
            self.presence, self.obstacle = presence, obstacle
            if self.session and self.session.is_connected:
                self.session.is_connected = False
                self.session.refresh()
            self.changed.emit()
