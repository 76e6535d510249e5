"""Keeps a repeated click from pressing whatever the first click has put under the pointer."""

from time import monotonic

from PySide6.QtCore import QEvent, QObject, QPointF
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QApplication, QWidget

_SAME_SPOT = 12  # pixels
_DOUBLE_CLICK_INTERVALS = 4
_PRESSES = (QEvent.Type.MouseButtonPress, QEvent.Type.MouseButtonDblClick)


class ClickGuard(QObject):
    def __init__(self, screen: QWidget) -> None:
        super().__init__(screen)
        self._spot = QPointF()
        self._until = 0.0
        self._is_armed = False

    def watch(self, window: QWidget) -> None:
        """Its handle hears of each click before any widget does."""
        window.winId()
        window.windowHandle().installEventFilter(self)

    def arm(self) -> None:
        """What is under the pointer has changed. For a moment, a click counts only if it is elsewhere."""
        self._is_armed = True

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not (isinstance(event, QMouseEvent) and event.type() in _PRESSES):
            return False
        is_near = (event.position() - self._spot).manhattanLength() < _SAME_SPOT
        if self._is_armed and is_near and monotonic() < self._until:
            return True
        self._spot = event.position()
        self._is_armed = False
        self._until = monotonic() + _DOUBLE_CLICK_INTERVALS * QApplication.doubleClickInterval() / 1000
        return False
