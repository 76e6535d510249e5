"""A member's side of a room: it keeps what it is told, and sends commands."""

import os
from abc import ABC, abstractmethod
from collections import deque
from enum import Enum, auto
from functools import reduce

from fireworks.engine import View
from fireworks.signals import Signal
from fireworks.table import messages as m
from fireworks.table.room import Room
from fireworks.table.session import Session


class Presence(Enum):
    CONNECTING = auto()
    KNOCKING = auto()
    PRESENT = auto()
    RECONNECTING = auto()
    GONE = auto()


class RoomClient(ABC):
    """`changed` is emitted for everything but an ordinary move, which only its Session signals."""

    def __init__(self) -> None:
        self.changed = Signal()
        self.presence = Presence.CONNECTING
        self.farewell: m.Farewell | None = None
        self.obstacle: m.DisconnectReason | None = None  # why the last attempt to come back failed
        self.welcome: m.Welcome | None = None
        self.status: m.Status | None = None
        self.session: Session | None = None
        self.chat: deque[m.ChatLine] = deque(maxlen=2 * m.CHAT_LINES)
        self._secrets = m.GameSecrets(0)

    @property
    def me(self) -> m.PersonStatus | None:
        people = self.status.people if self.status else ()
        return next((person for person in people if self.welcome and person.id == self.welcome.you), None)

    @property
    def is_captain(self) -> bool:
        me = self.me if self.presence is Presence.PRESENT else None
        return bool(self.status and me and self.status.captain == me.id)

    @abstractmethod
    def send(self, command: m.Command) -> None: ...

    @abstractmethod
    def leave(self) -> None: ...

    def deliver(self, *updates: m.Update) -> None:
        """Take updates that belong together, and then signal once."""
        session = self.session
        for update in updates:
            self._take(update)
        if self.session and any(isinstance(each, m.Status | m.Events | m.Rejected) for each in updates):
            self.session.refresh()
        is_a_move = all(isinstance(update, m.Events | m.Rejected) for update in updates)
        if not is_a_move or self.session is not session or (session and session.finished_record):
            self.changed.emit()

    def _take(self, update: m.Update) -> None:
        match update:
            case m.Waiting():
                self.presence = Presence.KNOCKING
            case m.Welcome():
                self.welcome, self.presence = update, Presence.PRESENT
                self.farewell = self.obstacle = None
            case m.Farewell():
                self.farewell = update
            case m.Status():
                self.status = update
                if self.session and (update.game != self.session.game or not self._is_in_the_game()):
                    self.session = None
                if self.session:
                    self.session.take_status(update)
            case m.Chat(lines, replaces):
                if replaces:
                    self.chat.clear()
                self.chat += lines
            case m.Rejected(game, turn) if self.session and self.session.game == game:
                self.session.take_rejection(turn)
            case m.GameSecrets():
                self._secrets = update
            case m.Events():
                self._take_events(update)

    def _is_in_the_game(self) -> bool:
        """False in the lobby, and for someone who has been let back in without a seat."""
        me = self.me
        return bool(self.status and self.status.players) and not (me and me.seat is None and not me.watching)

    def _take_events(self, update: m.Events) -> None:
        assert self.status
        session = self.session
        if session and update.start:
            view = reduce(View.after, update.events, session.views[update.viewer])
        else:
            view = View.fold(update.viewer, update.events)
        if not session or session.views.get(view.viewer, view).events[0] != view.events[0]:
            session = self.session = Session(self.status.game, self.status.game_key, self.send)
            session.take_status(self.status)
        secrets = self._secrets if self._secrets.game == update.game else m.GameSecrets(update.game)
        session.take_view(view, secrets, from_the_start=not update.start)


class OwnerClient(RoomClient):
    """The app that runs a room takes part in it as any guest does, only without a network between."""

    def __init__(self, room: Room, name: str = "", client: bytes = b"") -> None:
        super().__init__()
        self.room = room
        self._member = room.join(m.JoinRequest(os.urandom(32), name, client, is_owner=True), self)

    def send(self, command: m.Command) -> None:
        self.room.handle(self._member, command)

    def leave(self) -> None:
        self.presence = Presence.GONE
        self.room.close()
