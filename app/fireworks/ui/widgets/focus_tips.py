"""Gives the keyboard what the pointer has: a widget explains itself when it gets the focus."""

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QApplication, QToolTip, QWidget

from fireworks.ui.screen import Screen
from fireworks.ui.widgets.buttons import shows_focus
from fireworks.ui.widgets.labels import hide_tooltips


class FocusTips(QObject):
    def __init__(self, screen: Screen) -> None:
        super().__init__(screen)
        self._screen = screen
        app = QApplication.instance()
        assert isinstance(app, QApplication)
        app.focusChanged.connect(self._follow)
        screen.on_finish.append(lambda: app.focusChanged.disconnect(self._follow))

    def _follow(self, old: QWidget | None, new: QWidget | None) -> None:
        if (
            new
            and self._screen.isAncestorOf(new)
            and new.toolTip()
            and shows_focus(new)
            and not new.underMouse()
        ):
            QToolTip.showText(new.mapToGlobal(new.rect().bottomLeft()), new.toolTip(), new)
        elif old and self._screen.isAncestorOf(old):
            hide_tooltips()
