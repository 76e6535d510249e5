"""Keeps the window on the screen that its room has reached: the lobby, or the table of the latest game."""

from functools import partial

from PySide6.QtCore import QObject, Qt

from fireworks.model.guest import GuestModel
from fireworks.model.host import HostModel
from fireworks.model.room import RoomModel
from fireworks.room.client import Presence
from fireworks.room.session import Session
from fireworks.room.updates import Bookmark
from fireworks.ui.room.lobby import LobbyScreen
from fireworks.ui.room.network_table import NetworkTable
from fireworks.ui.room.table import RoomTable
from fireworks.ui.screen import AppContext, Screen
from fireworks.ui.widgets.fields import Drafts


class RoomNavigator(QObject):
    """The room is left when the window shows a screen that this did not choose."""

    def __init__(self, context: AppContext, room: RoomModel, waiting_screen: Screen | None = None) -> None:
        """`waiting_screen` is in sight until a guest has been let in."""
        super().__init__(waiting_screen)
        self.room = room
        self._context = context
        self._screen = waiting_screen
        self._has_left = False
        self._last_game: Session | None = None
        self._drafts = Drafts()
        room.changed.connect(self._follow)
        if isinstance(room, GuestModel):
            room.became_host.connect(self._host)
        if waiting_screen:
            waiting_screen.on_finish.append(self.leave)
        self._follow()

    def leave(self) -> None:
        if not self._has_left:
            self._has_left = True
            self.room.leave()

    def _follow(self) -> None:
        client = self.room.client
        screen = self._screen
        if self._has_left or not client.me or client.presence is not Presence.PRESENT:
            return
        if isinstance(screen, RoomTable) and screen.room is self.room:
            # Nobody's replay is closed under them. Its screen offers the way on.
            if screen.session is client.session or screen.model.bookmark:
                return
        elif isinstance(screen, LobbyScreen) and screen.room is self.room and not client.session:
            return
        if client.session:
            self._show_table(client.session)
        elif all(person.seat is None for person in client.own_people):
            self._show_lobby()

    def _host(self, room: HostModel) -> None:
        self.room = room
        room.changed.connect(self._follow)
        self._follow()

    def _open_again(self) -> None:
        if isinstance(self._screen, RoomTable):
            self._show_table(self._screen.session, self._screen.model.bookmark)
        else:
            self._show_lobby()

    def _show_lobby(self) -> None:
        last = self._last_game
        replay = partial(self._show_table, last, Bookmark(0)) if last and last.finished_record else None
        self._show(LobbyScreen(self._context, self.room, replay))

    def _show_table(self, session: Session, bookmark: Bookmark | None = None) -> None:
        table = (RoomTable if self.room.is_local else NetworkTable)(self._context, self.room, session)
        self._last_game = session
        table.opens_at = bookmark
        self._show(table)
        for signal in (table.model.changed, table.model.selection_changed):  # the replay may have been closed
            signal.connect(self._follow, Qt.ConnectionType.QueuedConnection)

    def _show(self, screen: Screen) -> None:
        if isinstance(self._screen, LobbyScreen | NetworkTable):
            self._drafts.take_from(self._screen)
        if self._screen:
            self._screen.on_finish.remove(self.leave)
        self._screen = screen
        screen.on_finish.append(self.leave)
        screen.open_again = self._open_again
        self.setParent(screen)
        self._context.go(screen)
        self._drafts.give_to(screen)
