"""One person's side of a hosted table. It joins, keeps what it is told, and comes back when it is dropped."""

import asyncio
import hmac
import os
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from enum import Enum, auto

from fireworks import __version__
from fireworks.gamefile.names import clean_name
from fireworks.net import host_validation, limits, tidying
from fireworks.net.dialling import HostLink, dial
from fireworks.net.identity import fingerprint_of
from fireworks.net.invite import Invite
from fireworks.net.link import Pipe
from fireworks.net.messages import (
    OLDEST_PROTOCOL,
    PROTOCOL,
    Aftermath,
    Chat,
    DisconnectReason,
    Events,
    Farewell,
    FromGuest,
    FromHost,
    Hello,
    Leave,
    Member,
    Progress,
    Rejected,
    Remark,
    Status,
    Waiting,
    Welcome,
)
from fireworks.net.remote import RemoteSession
from fireworks.net.saving import game_key
from fireworks.net.wire import Violation
from fireworks.signals import Signal

Line = HostLink | Pipe[FromHost, FromGuest]


class Presence(Enum):
    CONNECTING = auto()
    KNOCKING = auto()
    PRESENT = auto()
    RECONNECTING = auto()
    GONE = auto()


@dataclass(frozen=True, slots=True)
class Ticket:
    """All that it takes to join a table, and to regain the same place later."""

    invite: Invite
    name: str
    watch: bool = False
    bot: bool = False
    token: bytes = field(default_factory=lambda: os.urandom(limits.TOKEN_BYTES), repr=False)


class Guest:
    """`computer` is a secret of this installation, from which each host gets a different client id."""

    def __init__(
        self,
        ticket: Ticket,
        computer: bytes,
        pipe: Callable[[], Line] | None = None,
        *,
        returning: bool = False,
    ) -> None:
        self.ticket = ticket
        self.changed = Signal()
        self.presence = Presence.CONNECTING
        self.farewell: Farewell | None = None
        self.obstacle: DisconnectReason | None = None  # why the last attempt to come back failed
        self.welcome: Welcome | None = None
        self.status: Status | None = None
        self.session: RemoteSession | None = None
        self.chat: deque[Remark] = deque(maxlen=2 * limits.CHAT_LINES)
        self.line: Line | None = None
        self._aftermath: Aftermath | None = None
        self._belongs = returning
        self._computer, self._pipe = computer, pipe
        self._task = asyncio.get_running_loop().create_task(self._stay())

    @property
    def me(self) -> Member | None:
        members = self.status.members if self.status else ()
        return next((member for member in members if self.welcome and member.id == self.welcome.you), None)

    @property
    def is_captain(self) -> bool:
        return self.presence is Presence.PRESENT and bool(
            self.status and self.me and self.status.captain == self.me.id
        )

    def send(self, message: FromGuest) -> None:
        if self.line and self.presence is Presence.PRESENT:
            self.line.send(message)

    def ask_to_come_back(self) -> None:
        """After being removed. The old token is cancelled, so the host is asked to let a newcomer in."""
        if self.presence is Presence.GONE:
            self.ticket = replace(self.ticket, token=os.urandom(limits.TOKEN_BYTES))
            self.farewell, self._belongs = None, False
            self._task = asyncio.get_running_loop().create_task(self._stay())
            self._become(Presence.CONNECTING)

    def leave(self) -> None:
        self.send(Leave())
        self.presence = Presence.GONE
        self._task.cancel()
        if self.line:
            self.line.close()

    async def _stay(self) -> None:
        failures = 0
        while True:
            line = self._pipe() if self._pipe else await dial(self.ticket.invite)
            trouble = line if isinstance(line, DisconnectReason) else await self._converse(line)
            was_in = self.presence is Presence.PRESENT
            if not (self.farewell or self._waits_out(trouble)) or trouble is DisconnectReason.BROKEN_HOST:
                self.farewell = Farewell(trouble)
            if self.farewell and not (self._belongs and self.farewell.reason is DisconnectReason.PAUSED):
                self._become(Presence.GONE)
                return
            before, self.obstacle = self.obstacle, None if was_in else trouble
            self._become(Presence.RECONNECTING)
            if self.obstacle is not before:
                self.changed.emit()
            failures = 0 if was_in else failures + 1
            await asyncio.sleep(limits.RETRY_SECONDS[min(failures, len(limits.RETRY_SECONDS) - 1)])

    def _waits_out(self, trouble: DisconnectReason) -> bool:
        """Silence may be a host that restarts. Another table in its place is news for one who returns."""
        return self._belongs and (trouble is DisconnectReason.NOBODY_THERE or self.welcome is not None)

    async def _converse(self, line: Line) -> DisconnectReason:
        self.line, line.receive = line, self._receive
        if not isinstance(line, Pipe):  # a knock pins the certificate that it first meets
            pinned = replace(self.ticket.invite, fingerprint=fingerprint_of(line.certificate))
            self.ticket = replace(self.ticket, invite=pinned)
        line.send(self._hello())
        waiting = self.presence
        try:
            await asyncio.wait([line.lost], timeout=limits.HELLO_SECONDS)
            if self.presence is not waiting:
                await asyncio.wait([line.lost])
        finally:
            line.close()
        return DisconnectReason.BROKEN_HOST if line.violation else DisconnectReason.NOBODY_THERE

    def _hello(self) -> Hello:
        ticket = self.ticket
        client = hmac.digest(self._computer, ticket.invite.fingerprint or b"", "sha256")[: limits.TOKEN_BYTES]
        name = self.me.name if self.me else clean_name(ticket.name)
        return Hello(
            PROTOCOL,
            ticket.token,
            name,
            ticket.invite.secret,
            client,
            __version__,
            OLDEST_PROTOCOL,
            ticket.watch,
            ticket.bot,
            Progress(self.session.game, len(self.session.view.events)) if self.session else None,
        )

    def _receive(self, message: FromHost) -> bool:
        match message:
            case Farewell():
                self.farewell = replace(message, app=clean_name(message.app))
                if self.line:
                    self.line.close()
            case Waiting():
                self._become(Presence.KNOCKING)
            case Welcome():
                self.welcome, self.farewell = replace(message, app=clean_name(message.app)), None
                self._belongs = True
                self._become(Presence.PRESENT)
            case _ if self.presence is not Presence.PRESENT:
                raise Violation("it sent a table before a welcome")
            case Status():
                self._take_status(tidying.status(message))
            case Chat(remarks, replaces):
                if replaces:
                    self.chat.clear()
                self.chat += tidying.remarks(remarks)
                self.changed.emit()
            case Rejected(game, turn) if self.session and self.session.game == game:
                self.session.take_rejection(turn)
            case Aftermath():
                self._aftermath = message
            case Events():
                self._take_events(message)
                return bool(message.start and message.events)
        return False

    def _take_status(self, status: Status) -> None:
        if self.session and (status.game != self.session.game or not status.players):
            self.session = None
        if self.session and len(status.players) != len(self.session.players):
            raise Violation("the table changed size during a game")
        self.status = status
        if self.session:
            self.session.take_status(status)
        self.changed.emit()

    def _take_events(self, news: Events) -> None:
        status, session = self.status, self.session
        if news.start == 0:
            view = host_validation.opened(news.viewer, news.events)
        elif session and news.start == len(session.view.events):
            view = host_validation.advanced(session.view, news.events)
        else:
            raise Violation("events are missing")
        if not status or (news.game, view.board.setup.players) != (status.game, len(status.players)):
            raise Violation("the events are of another game")
        if session and view.events[0] == session.view.events[0]:
            self.session = session
        else:
            key = game_key(self.ticket.invite.fingerprint or b"", status.game)
            self.session = RemoteSession(status, view, self.send, key)
        self.session.take_view(view, self._aftermath, afresh=news.start == 0)
        if self.session is not session or view.board.ending:
            self.changed.emit()

    def _become(self, presence: Presence) -> None:
        if presence is not self.presence:
            self.presence = presence
            if self.session and presence is not Presence.PRESENT:
                self.session.take_connection(is_connected=False)
            self.changed.emit()
