"""The window: one screen at a time, under a menu bar."""

from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import Signal
from PySide6.QtGui import QCloseEvent, QIcon, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QApplication, QMainWindow

from fireworks.records.settings import Settings
from fireworks.ui import routes
from fireworks.ui.assets import resource
from fireworks.ui.menus import Menus
from fireworks.ui.screen import Screen
from fireworks.ui.screens.home import HomeScreen
from fireworks.ui.theme import SMALLEST_WINDOW, style_sheet, zoom_for
from fireworks.ui.widgets.layouts import dismiss, scale_gaps
from fireworks.words.translation import tr

if TYPE_CHECKING:
    from PySide6.QtGui import QDragEnterEvent, QDropEvent

    from fireworks.records.library import Library


class Window(QMainWindow):
    painted = Signal()
    closed = Signal()

    def __init__(self, settings: Settings) -> None:
        super().__init__()
        self.settings = settings
        self.is_closed = False
        self.setWindowTitle(tr("Fireworks"))
        self.setMinimumSize(SMALLEST_WINDOW)
        self.resize(self.screen().availableSize().boundedTo(SMALLEST_WINDOW * 1.2))
        self._zoom = zoom_for(self.size())
        self.setStyleSheet(style_sheet(self._zoom))
        self._menus = Menus(self)
        self.current: Screen = HomeScreen(self)
        self.setCentralWidget(self.current)
        scale_gaps(self.current, self._zoom)
        self.setFocus()

    @cached_property
    def library(self) -> "Library":
        from fireworks.records.library import Library

        return Library(self.settings.folder)

    def wake(self) -> None:
        """Finish what the first paint did not wait for."""
        QApplication.setWindowIcon(QIcon(str(resource("icon.png"))))
        self.setAcceptDrops(True)
        self._menus.fill()
        self.current.enter()

    def go(self, screen: Screen) -> None:
        self.current.finish()
        self.takeCentralWidget().setParent(self)
        dismiss(self.current)
        self.current = screen
        self.setCentralWidget(screen)
        scale_gaps(screen, self._zoom)
        self._menus.show_actions(screen.menu_actions)
        screen.show()
        screen.enter()

    def leave_for(self, then: Callable[[], object]) -> None:
        self.current.ask_to_leave(then)

    def go_home(self) -> None:
        self.leave_for(lambda: self.go(HomeScreen(self)))

    def show_help(self) -> None:
        from fireworks.ui.screens.help import HelpDialog

        HelpDialog(self)

    def dragEnterEvent(self, event: "QDragEnterEvent") -> None:
        if event.source() is None and (event.mimeData().hasUrls() or event.mimeData().hasText()):
            event.acceptProposedAction()

    def dropEvent(self, event: "QDropEvent") -> None:
        routes.open_dropped(self, event.mimeData())

    def paintEvent(self, event: QPaintEvent) -> None:
        self.painted.emit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        if (zoom := zoom_for(self.size())) != self._zoom:
            self._zoom = zoom
            self.setStyleSheet(style_sheet(zoom))
            scale_gaps(self, zoom)

    def closeEvent(self, event: QCloseEvent) -> None:
        if not self.is_closed:
            self.leave_for(self._close_now)
        event.setAccepted(self.is_closed)

    def _close_now(self) -> None:
        self.is_closed = True
        self.current.finish()
        self.hide()
        self.closed.emit()
