"""A member's side of a room: it keeps what it is told, and sends commands."""

import os
from abc import ABC, abstractmethod
from collections import deque
from dataclasses import replace
from enum import Enum, auto
from functools import reduce
from time import monotonic

from fireworks.bots import Level
from fireworks.engine import Seat, View
from fireworks.room import messages as m
from fireworks.room.room import Room
from fireworks.room.session import Session
from fireworks.system.signals import Signal


class Presence(Enum):
    CONNECTING = auto()
    KNOCKING = auto()
    PRESENT = auto()
    RECONNECTING = auto()
    GONE = auto()


class RoomClient(ABC):
    """`changed` is emitted for everything but a clock, a nudge, and a move, which its Session signals."""

    def __init__(self) -> None:
        self.changed, self.clocks_changed, self.nudged = Signal(), Signal(), Signal()
        self.heard = Signal()  # after any update, and before it is shown
        self.presence = Presence.CONNECTING
        self.farewell: m.Farewell | None = None
        self.obstacle: m.DisconnectReason | None = None  # why the last attempt to come back failed
        self.welcome: m.Welcome | None = None
        self.status: m.Status | None = None
        self.session: Session | None = None
        self.chat: deque[m.ChatLine] = deque(maxlen=2 * m.CHAT_LINES)
        self.leading, self.clocks = m.Leading(), m.Clocks()
        self.nudge: m.Nudged | None = None  # the latest
        self._clocks_read = 0.0
        self._secrets = m.GameSecrets(0)
        self._own_ids: list[m.PersonId] = []
        self.early_events: list[m.Events] = []  # of some of this screen's seats, until the others' have come

    @property
    def me(self) -> m.PersonStatus | None:
        people = self.status.people if self.status else ()
        return next((person for person in people if self.welcome and person.id == self.welcome.you), None)

    @property
    def own_people(self) -> list[m.PersonStatus]:
        """Several, at a shared computer."""
        me = self.me
        return (
            [each for each in self.status.people if me.id in (each.id, each.beside)]
            if me and self.status
            else []
        )

    @property
    def is_captain(self) -> bool:
        own = self.own_people if self.presence is Presence.PRESENT else []
        return any(self.status and self.status.captain == person.id for person in own)

    def seconds_left(self, seat: Seat) -> float | None:
        """Below 0 in overtime, and None at a table with no clocks."""
        if seat >= len(self.clocks.left):
            return None
        is_running = seat == self.clocks.running and self.presence is Presence.PRESENT
        return self.clocks.left[seat] / 1000 - (monotonic() - self._clocks_read) * is_running

    @abstractmethod
    def send(self, command: m.Command) -> None: ...

    @abstractmethod
    def leave(self, bot: Level | None = None) -> None:
        """`bot` plays this member's seats meanwhile, at a table that goes on without it."""

    def lose_touch(self, presence: Presence) -> None:
        self.presence = presence
        if self.session and self.session.is_connected:
            self.session.is_connected = False
            self.session.refresh()

    def deliver(self, *updates: m.Update) -> None:
        """Take updates that belong together, and then signal once."""
        session = self.session
        for update in updates:
            self._take(update)
        self.heard.emit()
        if self.session and any(isinstance(each, m.Status | m.Events | m.Rejected) for each in updates):
            self.session.refresh()
        is_a_move = all(isinstance(update, m.Events | m.Rejected | m.Clocks | m.Nudged) for update in updates)
        if not is_a_move or self.session is not session or (session and session.finished_record):
            self.changed.emit()

    def _take(self, update: m.Update) -> None:
        match update:
            case m.Waiting():
                self.presence = Presence.KNOCKING
            case m.Welcome():
                self.welcome, self.presence = update, Presence.PRESENT
                self.farewell = self.obstacle = None
                self.leading, self.clocks, self.early_events = m.Leading(), m.Clocks(), []
            case m.Farewell():
                self.farewell = update
            case m.Status():
                self.status, self.early_events = update, []
                self._follow_own_person()
                if self.session and (update.game_key != self.session.key or not self._is_in_the_game()):
                    self.session = None
                if self.session:
                    self._tell_the_session(self.session, update)
            case m.Chat(lines, replaces):
                if replaces:
                    self.chat.clear()
                self.chat += lines
            case m.Rejected(game, turn) if self.session and self.session.game == game:
                self.session.take_rejection(turn)
            case m.GameSecrets():
                self._secrets = update
            case m.Events():
                self.early_events.append(update)
                # All at once, or a screen with several seats would show the first with no curtain.
                if self.status and len(self.early_events) >= len(self.status.viewers):
                    self._take_events(self.early_events)
                    self.early_events = []
            case m.Clocks():
                self.clocks, self._clocks_read = update, monotonic()
                self.clocks_changed.emit()
            case m.Nudged():
                self.nudge = update
                self.nudged.emit()
            case m.Leading():
                self.leading = update

    def _tell_the_session(self, session: Session, status: m.Status) -> None:
        session.take_status(status)
        session.is_shared = len(self.own_people) > 1

    def _follow_own_person(self) -> None:
        """The first person at a shared computer may be removed while the others stay."""
        if self.welcome and self.status and not self.me:
            staying = [each.id for each in self.status.people if each.id in self._own_ids]
            self.welcome = replace(self.welcome, you=min(staying, default=self.welcome.you))
        self._own_ids = [person.id for person in self.own_people]

    def _is_in_the_game(self) -> bool:
        """False in the lobby, and for someone who waits with no seat."""
        own = self.own_people
        has_a_view = not own or any(person.seat is not None or person.watching for person in own)
        return bool(self.status and self.status.players) and has_a_view

    def _take_events(self, updates: list[m.Events]) -> None:
        assert self.status
        session, game = self.session, updates[0].game
        views = [
            reduce(View.after, each.events, session.views[each.viewer])
            if session and each.start
            else View.fold(each.viewer, each.events)
            for each in updates
        ]
        deals = {view.viewer: view.events[0] for view in views}
        if not session or deals != {viewer: view.events[0] for viewer, view in session.views.items()}:
            session = self.session = Session(self.status.game, self.status.game_key, self.send)
            self._tell_the_session(session, self.status)
        secrets = self._secrets if self._secrets.game == game else m.GameSecrets(game)
        for view in views:
            session.take_view(view, secrets, from_the_start=not updates[0].start)


class OwnerClient(RoomClient):
    """The app that runs a room takes part in it as any guest does, only without a network between."""

    def __init__(self, room: Room, name: str = "", client: bytes = b"") -> None:
        super().__init__()
        self.room = room
        self._member = room.join(m.JoinRequest(os.urandom(32), name, client, is_owner=True), self)

    def send(self, command: m.Command) -> None:
        self.room.handle(self._member, command)

    def deliver(self, *updates: m.Update) -> None:
        if isinstance(updates[-1], m.Moved):  # the room is closed, and takes no more commands
            self.lose_touch(Presence.GONE)
        super().deliver(*updates)

    def leave(self, bot: Level | None = None) -> None:
        self.presence = Presence.GONE
        self.room.close()
