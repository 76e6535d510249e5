"""Buttons, including ones that a double click or a held key can't press by accident."""

from collections.abc import Callable

from PySide6.QtCore import QElapsedTimer, Qt, QUrl
from PySide6.QtGui import QDesktopServices, QKeyEvent, QMouseEvent, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QApplication, QPushButton

from fireworks.text.translation import tr
from fireworks.ui.widgets.focus import draw_focus_ring
from fireworks.ui.widgets.labels import announce, set_tooltip


def is_press(key: QKeyEvent) -> bool:
    return key.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space)


def click_on_key(button: QAbstractButton, key: QKeyEvent) -> bool:
    """Click on Enter or Space, but not on a held key's repeats. False for any other key."""
    if not is_press(key):
        return False
    if not key.isAutoRepeat():
        button.click()
    return True


class Button(QPushButton):
    def __init__(self, text: str, act: Callable[[], object], style: str = "") -> None:
        super().__init__()
        self.set_label(text)
        self.setObjectName(style)
        self.setAutoDefault(False)
        self.clicked.connect(lambda: act())

    def set_label(self, text: str) -> None:
        self.setText(text.replace("&", "&&"))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not click_on_key(self, event):
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        draw_focus_ring(self)


class SingleClickButton(Button):
    """It ignores the second click of a double click, even one whose first landed on something else."""

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        event.accept()


class DelayedButton(SingleClickButton):
    """It ignores presses just after it appears, so that a double click on the last button can't reach it."""

    def __init__(self, text: str, act: Callable[[], object], style: str = "") -> None:
        super().__init__(text, act, style)
        self._since_shown = QElapsedTimer()
        self.restart_delay()

    def restart_delay(self) -> None:
        self._since_shown.start()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self._is_ready():
            super().mousePressEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self._is_ready() or not is_press(event):
            super().keyPressEvent(event)

    def _is_ready(self) -> bool:
        return self._since_shown.elapsed() >= QApplication.doubleClickInterval()


class CopyButton(Button):
    """`copy` fills the clipboard. The button then says so, and keeps its width."""

    def __init__(self, text: str, copy: Callable[[], object], style: str = "") -> None:
        super().__init__(text, copy, style)
        self._label = text
        self.clicked.connect(self._confirm)

    def offer_again(self) -> None:
        self.set_label(self._label)

    def _confirm(self) -> None:
        self.setMinimumWidth(self.width())
        self.set_label(tr("Copied"))
        announce(self, tr("Copied"))


def link_button(text: str, address: str, style: str = "") -> Button:
    """It opens a page of ours or of a relay's operator, and never one that a player has named."""
    button = Button(text, lambda: QDesktopServices.openUrl(QUrl(address)), style)
    set_tooltip(button, address)
    return button
