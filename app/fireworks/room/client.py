"""A member's side of a room: it keeps what it is told, and sends commands."""

import os
from abc import ABC, abstractmethod
from collections import deque
from enum import Enum, auto
from functools import reduce
from time import monotonic

from msgspec.structs import replace

from fireworks.bots import Level
from fireworks.engine import Seat, View
from fireworks.games.record import Record
from fireworks.room import updates as u
from fireworks.room.commands.command import Command
from fireworks.room.people import JoinRequest
from fireworks.room.room import Room
from fireworks.room.session import Session
from fireworks.system.signals import Signal

_FOR_THE_SESSION = (u.Status, u.Events, u.Rejected, u.Notes)
_SIGNALLED_APART = (u.Events, u.Rejected, u.Clocks, u.News, u.Notes)


class Presence(Enum):
    CONNECTING = auto()
    KNOCKING = auto()
    PRESENT = auto()
    RECONNECTING = auto()
    GONE = auto()


class RoomClient(ABC):
    """`changed` is emitted for everything but a clock, news, and a move, which its Session signals."""

    def __init__(self) -> None:
        self.changed = Signal()
        self.clocks_changed = Signal()
        self.news_came = Signal()
        self.notes_came = Signal()  # into the session
        self.heard = Signal()  # after any update, and before it is shown
        self.presence = Presence.CONNECTING
        self.farewell: u.Farewell | None = None
        self.obstacle: u.DisconnectReason | None = None  # why the last attempt to come back failed
        self.welcome: u.Welcome | None = None
        self.status: u.Status | None = None
        self.session: Session | None = None
        self.chat: deque[u.ChatLine] = deque(maxlen=2 * u.CHAT_LINES)
        self.leading = u.Leading()
        self.clocks = u.Clocks()
        self.news: u.News | None = None  # the latest
        self._clocks_read = 0.0
        self._aftermath = u.Aftermath(0)
        self._own_ids: list[u.PersonId] = []
        self.early_events: list[u.Events] = []  # of some of this screen's seats, until the others' have come

    @property
    def me(self) -> u.PersonStatus | None:
        people = self.status.people if self.status else ()
        return next((person for person in people if self.welcome and person.id == self.welcome.you), None)

    @property
    def own_people(self) -> list[u.PersonStatus]:
        """Several, at a shared computer."""
        if not (self.status and (me := self.me)):
            return []
        return [each for each in self.status.people if me.id in (each.id, each.beside)]

    @property
    def own_seats(self) -> set[Seat]:
        return {person.seat for person in self.own_people if person.seat is not None}

    @property
    def is_captain(self) -> bool:
        captain = self.status.captain if self.status else None
        return self.presence is Presence.PRESENT and any(person.id == captain for person in self.own_people)

    def may(self, kind: type[Command], person: u.PersonStatus | None = None) -> bool:
        """Whether the room would take this kind of command now. Give the person whom it would be about."""
        answers = person or self.status
        return self.presence is Presence.PRESENT and answers is not None and kind.tag() in answers.may

    def seconds_left(self, seat: Seat) -> float | None:
        """Below 0 in overtime, and None in a room with no clocks."""
        if seat >= len(self.clocks.left):
            return None
        is_running = seat == self.clocks.running and self.presence is Presence.PRESENT
        return self.clocks.left[seat] / 1000 - (monotonic() - self._clocks_read if is_running else 0)

    @abstractmethod
    def send(self, command: Command) -> None: ...

    @abstractmethod
    def leave(self, bot: Level | None = None) -> None:
        """`bot` plays this member's seats meanwhile, in a room that goes on without it."""

    @abstractmethod
    def game_key(self, status: u.Status) -> str:
        """What the status's game is called in this computer's library."""

    def whole_record(self) -> Record | None:
        """Of a game that is over, if this computer runs the room. A guest builds its own from the events."""
        return None

    def lose_touch(self, presence: Presence) -> None:
        self.presence = presence
        if self.session and self.session.is_connected:
            self.session.is_connected = False
            self.session.refresh()

    def deliver(self, *updates: u.Update) -> None:
        """Take updates that belong together, and then signal once."""
        session = self.session
        for update in updates:
            self._take(update)
        self.heard.emit()
        if self.session and any(isinstance(each, _FOR_THE_SESSION) for each in updates):
            self.session.refresh()
        has_begun_or_ended = self.session is not session or bool(session and session.finished_record)
        if has_begun_or_ended or not all(isinstance(update, _SIGNALLED_APART) for update in updates):
            self.changed.emit()

    def _take(self, update: u.Update) -> None:
        match update:
            case u.Waiting():
                self.presence = Presence.KNOCKING
            case u.Welcome():
                self.welcome = update
                self.presence = Presence.PRESENT
                self.farewell = self.obstacle = None
                self.leading = u.Leading()
                self.clocks = u.Clocks()
                self.early_events = []
            case u.Farewell():
                self.farewell = update
            case u.Status():
                self.status = update
                self.early_events = []
                self._follow_own_person()
                if self.session and (self.game_key(update) != self.session.key or not self._is_in_the_game()):
                    self.session = None
                if self.session:
                    self.session.take_status(update, is_shared=len(self.own_people) > 1)
            case u.Chat(lines, replaces):
                if replaces:
                    self.chat.clear()
                self.chat += lines
            case u.Rejected(game, turn) if self.session and self.session.game == game:
                self.session.take_rejection(turn)
            case u.Notes(game, notes) if self.session and self.session.game == game:
                self.session.take_notes(note for note in notes if note.seat not in self.own_seats)
                self.notes_came.emit()
            case u.Aftermath():
                self._aftermath = update
            case u.Events():
                self.early_events.append(update)
                # All at once, or a screen with several seats would show the first with no curtain.
                if self.status and len(self.early_events) >= len(self.status.viewers):
                    self._take_events(self.early_events)
                    self.early_events = []
            case u.Clocks():
                self.clocks = update
                self._clocks_read = monotonic()
                self.clocks_changed.emit()
            case u.News():
                self.news = update
                self.news_came.emit()
            case u.Leading():
                self.leading = update

    def _follow_own_person(self) -> None:
        """The first person at a shared computer may be removed while the others stay."""
        if self.welcome and self.status and not self.me:
            staying = [each.id for each in self.status.people if each.id in self._own_ids]
            self.welcome = replace(self.welcome, you=min(staying, default=self.welcome.you))
        self._own_ids = [person.id for person in self.own_people]

    def _is_in_the_game(self) -> bool:
        """False in the lobby, and for someone who waits with no seat."""
        own = self.own_people
        is_waiting = bool(own) and all(person.is_waiting for person in own)
        return bool(self.status and self.status.players) and not is_waiting

    def _take_events(self, updates: list[u.Events]) -> None:
        assert self.status
        session = self.session
        game = updates[0].game
        views = [
            reduce(View.after, each.events, session.views[each.viewer])
            if session and each.start
            else View.fold(each.viewer, each.events)
            for each in updates
        ]
        deals = {view.viewer: view.events[0] for view in views}
        if not session or deals != {viewer: view.events[0] for viewer, view in session.views.items()}:
            session = self.session = Session(self.status.game, self.game_key(self.status), self.send)
            session.take_status(self.status, is_shared=len(self.own_people) > 1)
        aftermath = self._aftermath if self._aftermath.game == game else u.Aftermath(game)
        for view in views:
            session.take_view(view, aftermath, self.whole_record(), from_the_start=not updates[0].start)


class OwnerClient(RoomClient):
    """The app that runs a room takes part in it as any guest does, only without a network between."""

    def __init__(self, room: Room, name: str = "", client: bytes = b"") -> None:
        super().__init__()
        self.room = room
        self._member = room.join(JoinRequest(os.urandom(32), name, client, is_owner=True), self)

    def send(self, command: Command) -> None:
        self.room.handle(self._member, command)

    def game_key(self, status: u.Status) -> str:
        return record.key if (record := self.room.state.record) else ""

    def whole_record(self) -> Record | None:
        return None if self.room.state.is_playing else self.room.state.record

    def deliver(self, *updates: u.Update) -> None:
        if isinstance(updates[-1], u.Moved):  # the room is closed, and takes no more commands
            self.lose_touch(Presence.GONE)
        super().deliver(*updates)

    def leave(self, bot: Level | None = None) -> None:
        self.presence = Presence.GONE
        self.room.close()
