"""The window: one screen at a time, under a menu bar."""

import gc
from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import QTimer, Signal
from PySide6.QtGui import QCloseEvent, QIcon, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QApplication, QDialog, QMainWindow

from fireworks.storage.settings import Settings
from fireworks.text.translation import tr
from fireworks.ui import appearance, routes
from fireworks.ui.assets import resource
from fireworks.ui.menus import Menus
from fireworks.ui.screen import Screen
from fireworks.ui.screens.home import HomeScreen
from fireworks.ui.theme import SMALLEST_WINDOW, Look, style_sheet, zoom_for
from fireworks.ui.widgets.layouts import dismiss, scale_gaps

if TYPE_CHECKING:
    from PySide6.QtGui import QDragEnterEvent, QDropEvent

    from fireworks.storage.library import Library
    from fireworks.ui.typing_guard import TypingGuard


class Window(QMainWindow):
    painted = Signal()
    closed = Signal()

    def __init__(self, settings: Settings) -> None:
        super().__init__()
        self.settings = settings
        self.is_closed = False
        self.setWindowTitle(tr("Fireworks"))
        self.setMinimumSize(SMALLEST_WINDOW)
        # Qt moves a window that would be off every screen back onto one.
        if not (settings.window_place and self.restoreGeometry(_from_hex(settings.window_place))):
            self.resize(self.screen().availableSize().boundedTo(SMALLEST_WINDOW * 1.2))
        self._menus = Menus(self)
        self.current: Screen = HomeScreen(self)
        self.setCentralWidget(self.current)
        self._restyle()
        self.setFocus()

    @cached_property
    def library(self) -> "Library":
        from fireworks.storage.library import Library

        return Library(self.settings.folder)

    @cached_property
    def typing_guard(self) -> "TypingGuard":
        from fireworks.ui.typing_guard import TypingGuard

        return TypingGuard(self, lambda: self.current.guards_typing)

    def wake(self) -> None:
        """Finish what the first paint did not wait for."""
        QApplication.setWindowIcon(QIcon(str(resource("icon.png"))))
        self.setAcceptDrops(True)
        self._menus.fill()
        self.current.enter()
        self._follow_the_system()
        QApplication.styleHints().colorSchemeChanged.connect(self._follow_the_system)

    def go(self, screen: Screen) -> None:
        self.current.finish()
        self.takeCentralWidget().setParent(self)
        self.current.destroyed.connect(self._free_memory_soon)
        dismiss(self.current)
        self.current = screen
        if screen.guards_typing:
            self.typing_guard.watch(self)
        self.setCentralWidget(screen)
        scale_gaps(screen, zoom_for(self.size()))
        self._menus.show_actions(screen.menu_actions)
        screen.show()
        screen.enter()

    def leave_for(self, then: Callable[[], object]) -> None:
        self.current.ask_to_leave(then)

    def go_home(self) -> None:
        self.leave_for(lambda: self.go(HomeScreen(self)))

    def quit(self) -> None:
        """Close with no question, as the system asks, unless something is not saved."""
        if self.is_closed:
            return
        for dialog in self.findChildren(QDialog):
            dialog.reject()
        if not self.current.warns_of_unsaved(self._close_now, self.current.leaving_costs()):
            self._close_now()

    def show_help(self) -> None:
        routes.how_to_play(self)

    def take_up_preferences(self) -> None:
        language = Look.language
        appearance.take_up(self.settings)
        self._restyle()
        self.current.restyled()
        if Look.language != language:
            self._menus.fill()
            if isinstance(self.current, HomeScreen):
                self.go_home()

    def dragEnterEvent(self, event: "QDragEnterEvent") -> None:
        if event.source() is None and (event.mimeData().hasUrls() or event.mimeData().hasText()):
            event.acceptProposedAction()

    def dropEvent(self, event: "QDropEvent") -> None:
        routes.open_dropped(self, event.mimeData())

    def paintEvent(self, event: QPaintEvent) -> None:
        self.painted.emit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        if zoom_for(self.size()) != self._zoom:
            self._restyle()

    def closeEvent(self, event: QCloseEvent) -> None:
        if not self.is_closed:
            self.leave_for(self._close_now)
        event.setAccepted(self.is_closed)

    def _free_memory_soon(self) -> None:
        """A screen's parts refer to each other, so only a full collection frees their pictures.

        Python counts objects and not their size, and would let dozens of tables pile up first.
        """
        QTimer.singleShot(0, self, gc.collect)

    def _follow_the_system(self) -> None:
        appearance.ask_the_system(self.settings)
        self.take_up_preferences()

    def _restyle(self) -> None:
        self._zoom = zoom_for(self.size())
        if (sheet := style_sheet(self._zoom)) != self.styleSheet():
            self.setStyleSheet(sheet)
            scale_gaps(self, self._zoom)

    def _close_now(self) -> None:
        self.is_closed = True
        self.settings.window_place = bytes(self.saveGeometry().data()).hex()
        self.current.finish()
        self.hide()
        self.closed.emit()


def _from_hex(text: str) -> bytes:
    try:
        return bytes.fromhex(text)
    except ValueError:
        return b""
