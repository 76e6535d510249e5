"""Keeps the window on the screen that a visit has reached."""

from PySide6.QtCore import QObject

from fireworks.model.visit import Visit
from fireworks.net.guest import Presence
from fireworks.ui.network.lobby import LobbyScreen
from fireworks.ui.network.table import HostedTable
from fireworks.ui.screen import AppContext, Screen
from fireworks.ui.widgets.fields import Drafts


class Usher(QObject):
    """The visit ends when the window shows a screen that is not the usher's."""

    def __init__(self, context: AppContext, visit: Visit, entrance: Screen) -> None:
        super().__init__(entrance)
        self.visit = visit
        self._context = context
        self._screen = entrance
        self._over = False
        self._drafts = Drafts()
        entrance.on_finish.append(self.end)
        visit.changed.connect(self._follow)

    def end(self) -> None:
        if not self._over:
            self._over = True
            self.visit.end()

    def _follow(self) -> None:
        guest, screen = self.visit.guest, self._screen
        if self._over or not guest.me or guest.presence is not Presence.PRESENT:
            return
        if guest.session:
            if not (isinstance(screen, HostedTable) and screen.session is guest.session):
                self._show(HostedTable(self._context, self.visit, guest.session))
        elif guest.me.seat is None and not isinstance(screen, LobbyScreen):
            self._show(LobbyScreen(self._context, self.visit))

    def _show(self, screen: Screen) -> None:
        if isinstance(self._screen, LobbyScreen | HostedTable):
            self._drafts.take_from(self._screen)
        self._screen.on_finish.remove(self.end)
        self._screen = screen
        screen.on_finish.append(self.end)
        self.setParent(screen)
        self._context.go(screen)
        self._drafts.give_to(screen)
