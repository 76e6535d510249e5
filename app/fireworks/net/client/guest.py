"""A member's side of a room on another computer. It joins, and comes back when its connection drops."""

import asyncio
import hmac
from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from fireworks import __version__
from fireworks.bots import Level
from fireworks.games.names import clean_name
from fireworks.net.client import update_checks
from fireworks.net.client.dialling import Dialling, HostLink
from fireworks.net.client.ticket import Ticket, new_token
from fireworks.net.endings import Endings
from fireworks.net.protocol import OLDEST_PROTOCOL, PROTOCOL, limits
from fireworks.net.protocol.addresses import Address
from fireworks.net.protocol.framing import TooNew, Violation
from fireworks.net.protocol.invite import Invite, whole_invite
from fireworks.net.protocol.messages import FinishedGame, FromHost, Hello, InviteRevoked, Missing, Ping
from fireworks.net.transport.tcp import has_an_address
from fireworks.net.transport.tls import fingerprint_of
from fireworks.room import updates as u
from fireworks.room.client import Presence, RoomClient
from fireworks.room.commands.command import Command
from fireworks.room.commands.seats import Leave
from fireworks.room.game_keys import game_key
from fireworks.room.updates import DisconnectReason, Farewell
from fireworks.system.signals import Signal
from fireworks.system.stay_awake import no_app_nap

_MAY_PASS = (
    DisconnectReason.NOBODY_THERE,
    DisconnectReason.NOBODY_HOSTING,
    DisconnectReason.NO_RELAY,
    DisconnectReason.NO_INTERNET,
)
_NOT_THIS_TICKET = (
    DisconnectReason.ANOTHER_TABLE,
    DisconnectReason.REMOVED,
    DisconnectReason.SEAT_GIVEN_AWAY,
)


def client_id(computer: bytes, fingerprint: bytes) -> bytes:
    """`computer` is a secret of this installation. Each host gets another id, so hosts can't compare them."""
    return hmac.digest(computer, fingerprint, "sha256")[: limits.TOKEN_BYTES]


class Guest(RoomClient):
    def __init__(
        self, ticket: Ticket, computer: bytes, *, returning: bool = False, waits: bool = False
    ) -> None:
        """One who `waits` stays until an invite's room opens. One who is `returning` has a place there."""
        super().__init__()
        self.ticket = ticket
        self.offer = bytearray()
        self.was_offered = Signal()
        self.has_moved = Signal()
        self.took_a_saved_ticket = Signal()
        self.endings = Endings()
        self.saved_tickets: Callable[[], list[Ticket]] = list  # one of which may have a place in this room
        self.is_invite_revoked = False
        self.link: HostLink | None = None
        self.dialling: Dialling | None = None
        self.nearby: list[Address] = []  # of the rooms on this network, in case the invite's has moved
        self._computer = computer
        self._waits = waits
        self._has_a_place = returning
        self.is_following = False
        self._new_ticket: Ticket | None = None  # set aside while a saved one is tried
        self._refused_tokens: set[bytes] = set()
        self._task = asyncio.get_running_loop().create_task(self._stay_connected())

    def send(self, command: Command) -> None:
        if self.link and self.presence is Presence.PRESENT:
            self.link.send(command)

    def leave(self, bot: Level | None = None) -> None:
        self.send(Leave(bot))
        self.hang_up()

    def game_key(self, status: u.Status) -> str:
        return game_key(self.ticket.room_id.hex(), status.game, status.game_id)

    def hang_up(self) -> None:
        self.presence = Presence.GONE
        self._task.cancel()
        if self.link:
            self.link.close()

    def ask_to_come_back(self) -> None:
        """After being removed. The old token is cancelled, so the host is asked to let a newcomer in."""
        if self.presence is Presence.GONE:
            self.ticket = replace(self.ticket, token=new_token())
            self.farewell = None
            self._has_a_place = False
            self._task = asyncio.get_running_loop().create_task(self._stay_connected())
            self._set_presence(Presence.CONNECTING)

    async def _stay_connected(self) -> None:
        with no_app_nap():
            await self._connect_until_gone()

    async def _connect_until_gone(self) -> None:
        failures = 0
        while True:
            link = await self._look_up_code() or await self._connect()
            failure = link if isinstance(link, DisconnectReason) else await self._use(link)
            was_refused = self._new_ticket is not None and self.ticket.token in self._refused_tokens
            self._go_back_to_the_new_ticket()
            if was_refused:
                continue
            was_in = self.presence is Presence.PRESENT
            if not (self.farewell or self._should_retry(failure)):
                self.farewell = Farewell(failure)
            if self.farewell and not (self._has_a_place and self.farewell.reason is DisconnectReason.PAUSED):
                self._set_presence(Presence.GONE)
                return
            self._set_presence(Presence.RECONNECTING, None if was_in else failure)
            failures = 0 if was_in else failures + 1
            await asyncio.sleep(limits.pause(limits.RETRY_SECONDS, failures))

    async def _connect(self) -> HostLink | DisconnectReason:
        """The invite's room may have moved, and then a saved ticket knows where to."""
        saved = [] if self._has_a_place else self.saved_tickets()
        moved_to = [each.invite for each in saved if each.moved_room_id == self.ticket.invite.fingerprint]
        return await self._dial(self._keep_dialling).connect(self.nearby, moved_to)

    async def _look_up_code(self) -> DisconnectReason | None:
        """If the ticket has only a code, swap it for the invite, or say why that can't be done."""
        if not (invite := self.ticket.invite).code:
            return None
        found = await self._dial().look_up()
        if not isinstance(found, Invite) and invite.addresses and await has_an_address(invite.addresses[0]):
            found = Invite(invite.addresses)  # what looked like a code is a computer's name
        if not isinstance(found, Invite) and self._keep_looking_up(found):
            try:
                async with asyncio.timeout(None if self._waits else limits.CODE_SECONDS):
                    found = await self._dial(self._keep_looking_up).look_up()
            except TimeoutError:
                found = DisconnectReason.CODE_UNANSWERED
        if not isinstance(found, Invite):
            return found
        self.ticket = replace(self.ticket, invite=found)
        self._set_presence(Presence.CONNECTING)
        return None

    def _keep_looking_up(self, cause: DisconnectReason) -> bool:
        """A wrong code looks just like a right one whose host is not yet back at the relay."""
        if waits := cause is DisconnectReason.CODE_UNANSWERED or (self._waits and cause in _MAY_PASS):
            self._set_presence(Presence.RECONNECTING, cause)
        return waits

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
        """A member keeps trying. One who is returning after a restart is told if another room is there."""
        if (self._has_a_place and self.welcome) or self.is_following:
            return True
        if failure is DisconnectReason.LOCAL_NETWORK_DENIED:  # macOS may still be asking the player
            return True
        is_patient = self._has_a_place or (self._waits and self.ticket.invite.secret is not None)
        return is_patient and failure in _MAY_PASS

    async def _use(self, link: HostLink) -> DisconnectReason:
        """Say hello, and take updates until the connection ends."""
        self._greet(link)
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

    def _greet(self, link: HostLink) -> None:
        self.link = link
        link.receive = partial(self._receive, link)
        fingerprint = fingerprint_of(link.certificate)
        if not self.ticket.invite.fingerprint:  # a guest who knocks accepts only this host from now on
            self.ticket = replace(self.ticket, invite=replace(self.ticket.invite, fingerprint=fingerprint))
        if not self._has_a_place:
            self._try_a_saved_ticket(fingerprint)
        link.send(self._hello(fingerprint))

    def _try_a_saved_ticket(self, fingerprint: bytes) -> None:
        """However this person has found the room, they return to the place that they had there."""
        new = self.ticket
        for saved in self.saved_tickets():
            is_for_it = fingerprint == saved.invite.fingerprint or new.moved_room_id == saved.room_id
            if is_for_it and saved.token not in self._refused_tokens:
                self._new_ticket = new
                self.ticket = saved.renewed_by(new) if fingerprint == new.invite.fingerprint else saved
                return

    def _keep_the_saved_ticket(self) -> None:
        if self._new_ticket:
            self._new_ticket = None
            self.took_a_saved_ticket.emit()

    def _go_back_to_the_new_ticket(self) -> None:
        self.ticket = self._new_ticket or self.ticket
        self._new_ticket = None

    def _hello(self, fingerprint: bytes) -> Hello:
        ticket = self.ticket
        session = self.session
        was_playing = not session.finished_record if session else not self.welcome
        is_resuming = self._has_a_place and was_playing and not (ticket.bot or ticket.watch)
        return Hello(
            PROTOCOL,
            ticket.token,
            self.me.name if self.me else clean_name(ticket.name),
            ticket.invite.secret,
            client_id(self._computer, ticket.moved_room_id or fingerprint),
            __version__,
            OLDEST_PROTOCOL if ticket.bot else PROTOCOL,  # a bot has no controls to enable
            ticket.watch,
            ticket.bot,
            u.Progress(session.game, len(session.view.events)) if session else None,
            resuming=is_resuming or self._new_ticket is not None,
            room_id=ticket.moved_room_id,
            key=ticket.key,
            missing=self.endings.missing(fingerprint),
        )

    def _receive(self, link: HostLink, message: FromHost) -> bool:
        """Whether it moved the game on."""
        match message:
            case Ping():
                pass
            case Missing(claims):
                self._send_endings(link, claims)
            case FinishedGame():
                self.endings.take(message)
            case InviteRevoked():
                self.is_invite_revoked = True
                self.changed.emit()
            case Farewell(reason) if self._new_ticket and reason in _NOT_THIS_TICKET:
                self._refused_tokens.add(self.ticket.token)
                link.close()
            case _:
                self._take_update(link, update_checks.checked(message, self))
        return isinstance(message, u.Events) and bool(message.start and message.events)

    def _take_update(self, link: HostLink, update: u.Update) -> None:
        match update:
            case u.Welcome():
                self._keep_the_saved_ticket()
                self._has_a_place = True
                self.is_following = False
                self.is_invite_revoked = False
                self.ticket = replace(self.ticket, key=b"")
                self.offer.clear()
            case u.Farewell(reason):
                link.close()
                if reason is DisconnectReason.WRONG_INVITE:  # and yet its certificate is the invite's
                    update = replace(update, reason=DisconnectReason.REVOKED)
            case u.Status():
                if self.status and self.status.is_playing and not (update.is_playing or self.session):
                    self._ask_for_endings(link)  # the guest may have sat in that game earlier
            case u.Moved():
                self._follow_the_room(link, update)
            case u.RoomOffer():
                self._take_offer(update)
        self.deliver(update)

    def _ask_for_endings(self, link: HostLink) -> None:
        if claims := self.endings.missing(self.ticket.invite.fingerprint or b""):
            link.send(Missing(claims))

    def _send_endings(self, link: HostLink, claims: tuple[bytes, ...]) -> None:
        if self.presence is Presence.PRESENT:
            games = self.endings.answer(claims, self.ticket.invite.fingerprint or b"")
            small = [game for game in games if len(game.packed) <= limits.ENDING_FROM_GUEST_BYTES]
            link.send(*small[: limits.MOST_ENDINGS])

    def _follow_the_room(self, link: HostLink, moved: u.Moved) -> None:
        if self.ticket.offered:  # then the room can only have moved here
            self._keep_the_saved_ticket()
        self._go_back_to_the_new_ticket()
        invite = whole_invite(moved.invite) if moved.invite else self.ticket.invite
        if not invite:
            raise Violation("it has moved to nowhere")
        self.ticket = replace(self.ticket, invite=invite, moved_room_id=moved.room_id, key=moved.key)
        self.is_following = True
        link.close()
        if moved.invite:
            self.has_moved.emit()

    def _take_offer(self, offer: u.RoomOffer) -> None:
        self.offer += offer.part
        if len(self.offer) > limits.OFFER_BYTES:
            raise Violation("the table that it offers is too large")
        if offer.is_last:
            self.was_offered.emit()
            self.offer.clear()

    def _set_presence(self, presence: Presence, obstacle: DisconnectReason | None = None) -> None:
        if (presence, obstacle) != (self.presence, self.obstacle):
            self.obstacle = obstacle
            self.lose_touch(presence)
            self.changed.emit()
