"""The window: one screen at a time, under a menu bar."""

import gc

from PySide6.QtCore import QEvent, QPoint, QSize, QTimer, Signal
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QApplication, QDialog

from fireworks.model.preferences import Preferences
from fireworks.model.saved_games import SavedGames
from fireworks.text.translation import tr
from fireworks.ui import pasting
from fireworks.ui.appearance import chosen_language, chosen_theme, install_language
from fireworks.ui.art.sky import draw_scenery
from fireworks.ui.menus import Menus
from fireworks.ui.navigator import ScreenNavigator
from fireworks.ui.screen import Screen
from fireworks.ui.screens.home import HomeScreen
from fireworks.ui.theme import SMALLEST_WINDOW, USUAL_WINDOW, ThemedWindow, style_sheet, zoom_for
from fireworks.ui.widgets.fields import Drafts
from fireworks.ui.widgets.focus import KeyboardWatch
from fireworks.ui.widgets.layouts import dismiss, scale_gaps
from fireworks.ui.widgets.overlay import open_overlays
from fireworks.ui.widgets.painted import Canvas
from fireworks.ui.widgets.typing_guard import TypingGuard

_FRAME = QSize(16, 48)  # room for the title bar and borders, which are not known until the window shows


class Window(ThemedWindow):
    closed = Signal()

    def __init__(self, settings: Preferences) -> None:
        super().__init__()
        self.settings = settings
        self.games = SavedGames(settings.folder)
        self.navigator = ScreenNavigator(self)
        self.scenery = Canvas(draw_scenery)
        self.typing_guard = TypingGuard(self, lambda: self.current.guards_typing)
        self._keyboard_watch = KeyboardWatch(self)
        self.is_closed = False
        self.theme = chosen_theme(settings)
        self._language = chosen_language(settings)
        install_language(self._language)
        self.setWindowTitle(tr("Fireworks"))
        self._menus = Menus(self, self)
        self._menus.fill()
        room = self.screen().availableSize() - _FRAME
        self.setMinimumSize(SMALLEST_WINDOW.boundedTo(room))
        self.setAcceptDrops(True)
        # Qt moves a window that would be off every screen back onto one.
        if not (settings.window_place and self.restoreGeometry(_from_hex(settings.window_place))):
            self.resize(room.boundedTo(USUAL_WINDOW * 1.2))
        self.current: Screen = HomeScreen(self)
        self.setCentralWidget(self.current)
        self._restyle()
        self.current.enter()
        QApplication.styleHints().colorSchemeChanged.connect(self.apply_preferences)

    def go(self, screen: Screen) -> None:
        self.current.finish()
        self.takeCentralWidget()
        self.current.setParent(self)
        self.current.destroyed.connect(self._free_memory_soon)
        dismiss(self.current)
        self.current = screen
        if screen.guards_typing:
            self.typing_guard.watch(self)
        self.setCentralWidget(screen)
        scale_gaps(screen, zoom_for(self.size()))
        self._menus.show_actions(screen.menu_actions)
        screen.lower()  # an overlay may outlast the screen that opened it
        screen.show()
        screen.enter()

    def overlay_centre(self) -> QPoint:
        return self.current.mapTo(self, self.current.overlay_centre())

    def overlay_dimming(self) -> float:
        return self.current.overlay_dimming

    def go_home(self) -> None:
        self.current.ask_to_leave(self.navigator.home)

    def quit(self) -> None:
        """Close with no question, as the system asks, unless something is not saved."""
        if self.is_closed:
            return
        self._close_dialogs()
        if not self.current.warns_of_unsaved(self._close_now, is_leaving=True):
            self._close_now()

    def apply_preferences(self) -> None:
        before = self._language
        self.theme = chosen_theme(self.settings)
        self._language = chosen_language(self.settings)
        if self._language != before:
            install_language(self._language)
        self._restyle()
        self.current.preferences_changed()
        if self._language != before:
            self._translate()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        data = event.mimeData()
        if event.source() is None and (data.hasUrls() or data.hasText()) and not open_overlays(self):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        pasting.open_dropped(self, event.mimeData())

    def showEvent(self, event: QShowEvent) -> None:
        self.windowHandle().installEventFilter(self._keyboard_watch)

    def resizeEvent(self, event: QResizeEvent) -> None:
        if zoom_for(self.size()) != self._zoom:
            self._restyle()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.WindowStateChange:
            self._menus.follow_window_state()
        super().changeEvent(event)

    def closeEvent(self, event: QCloseEvent) -> None:
        if not self.is_closed:
            self._close_dialogs()  # or each try would ask the same question over the last
            self.current.ask_to_leave(self._close_now)
        event.setAccepted(self.is_closed)

    def _translate(self) -> None:
        self.setWindowTitle(tr("Fireworks"))
        self._menus.fill()
        if self.current.open_again:
            drafts = Drafts()
            drafts.take_from(self.current)
            self.current.open_again()
            drafts.give_to(self.current)

    def _free_memory_soon(self) -> None:
        """A screen's widgets refer to each other, so only a full collection frees their pixmaps.

        Python schedules those by counting objects, not bytes, and would let dozens of tables pile up first.
        """
        QTimer.singleShot(0, self, gc.collect)

    def _restyle(self) -> None:
        self._zoom = zoom_for(self.size())
        if (sheet := style_sheet(self.theme, self._zoom)) != self.styleSheet():
            self.setStyleSheet(sheet)
            scale_gaps(self, self._zoom)

    def _close_dialogs(self) -> None:
        for dialog in reversed(self.findChildren(QDialog)):
            dialog.reject()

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
