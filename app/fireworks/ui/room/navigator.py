"""Keeps the window on the screen that its room has reached: the lobby, or the table of the latest game."""

from PySide6.QtCore import QObject

from fireworks.model.room import GuestModel, HostModel, RoomModel
from fireworks.table.client import Presence
from fireworks.table.session import Session
from fireworks.ui.room.lobby import LobbyScreen
from fireworks.ui.room.table import NetworkTable, RoomTable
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
        self._drafts = Drafts()
        room.changed.connect(self._follow)
        if waiting_screen:
            waiting_screen.on_finish.append(self.leave)
        self._follow()

    def leave(self) -> None:
        if not self._has_left:
            self._has_left = True
            self.room.leave()

    def _follow(self) -> None:
        client, screen = self.room.client, self._screen
        if self._has_left or not client.me or client.presence is not Presence.PRESENT:
            return
        if client.session:
            if not (isinstance(screen, RoomTable) and screen.session is client.session):
                self._show_table(client.session)
        elif client.me.seat is None and not isinstance(screen, LobbyScreen):
            self._show(LobbyScreen(self._context, self.room))

    def _open_again(self) -> None:
        if isinstance(self._screen, RoomTable):
            self._show_table(self._screen.session)
        else:
            self._show(LobbyScreen(self._context, self.room))

    def _show_table(self, session: Session) -> None:
        table = NetworkTable if isinstance(self.room, HostModel | GuestModel) else RoomTable
        self._show(table(self._context, self.room, session))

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
