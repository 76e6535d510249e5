"""Keeps a sentence that was meant for the chat from pressing anything.

A sentence is made of characters and Enter. So no character presses a button, and once one has been typed,
Enter presses nothing until the player steers: by an arrow key, Tab, Esc or a click. The one exception is a
single letter straight after an arrow key or Tab. It may choose a move, and then calls `expect_enter`.
"""

import sys
from collections.abc import Callable
from enum import Enum, auto

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QInputMethodEvent, QKeyEvent, QWindow
from PySide6.QtWidgets import QApplication, QCheckBox, QComboBox, QWidget

from fireworks.ui.widgets.fields import is_text_field

Key = Qt.Key
Modifier = Qt.KeyboardModifier

IGNORES_SPACE = "ignoresSpace"  # a property of a button that people try Space on, before they press Enter

_ARROWS = {Key.Key_Left, Key.Key_Right, Key.Key_Up, Key.Key_Down}
_TABS = {Key.Key_Tab, Key.Key_Backtab}
_ESCAPES = {Key.Key_Escape, Key.Key_F1, Key.Key_F2}  # input methods use the later F keys
_ENTERS = {Key.Key_Return, Key.Key_Enter}


class _State(Enum):
    READY = auto()  # Enter presses what has the focus
    AIMED = auto()  # the same, and the next letter may choose a move
    ONE_LETTER = auto()
    TYPING = auto()


class TypingGuard(QObject):
    """One for each window, since a sentence may outlast a screen or an overlay."""

    enter_blocked = Signal()  # an Enter

    def __init__(self, window: QWidget, is_wanted: Callable[[], bool]) -> None:
        super().__init__(window)
        self._is_wanted = is_wanted
        self._state = _State.READY
        self._down: int | None = None
        app = QApplication.instance()
        assert isinstance(app, QApplication)
        app.focusChanged.connect(self._follow_focus)

    @property
    def is_typing(self) -> bool:
        """The latest letter is text, and not a command."""
        return self._state is _State.TYPING

    def expect_enter(self) -> None:
        """A command has put the focus on a button, which Enter may press if it comes next."""
        self._state = _State.READY

    def aim(self) -> None:
        """A command that can't be typed has put the focus on a card, as an arrow key would."""
        self._state = _State.AIMED

    def watch(self, window: QWidget) -> None:
        """Its handle hears of each key and click before any widget or shortcut."""
        window.winId()
        window.windowHandle().installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent):
            return self._should_block(event, _focus_of(watched))
        if isinstance(event, QInputMethodEvent) and (event.commitString() or event.preeditString()):
            self._state = _State.TYPING
        elif event.type() == QEvent.Type.MouseButtonPress:
            self._state = _State.READY
        return False

    def _follow_focus(self, old: QWidget | None, new: QWidget | None) -> None:
        """An input method gives its text straight to the widget that has the focus."""
        if old:
            old.removeEventFilter(self)
        if new and self.parent() in (new.window(), new.window().parent()):
            new.installEventFilter(self)

    def _should_block(self, event: QKeyEvent, focus: QWidget | None) -> bool:
        key = event.key()
        writing = is_text_field(focus)
        if event.type() == QEvent.Type.KeyRelease:
            self._down = None
            return False
        is_a_try = key == Key.Key_Space and focus is not None and focus.property(IGNORES_SPACE)
        if key != self._down and not is_a_try:  # one press is seen several times on its way to a widget
            self._down = key
            self._advance_state(event, writing)
        if writing or event.type() != QEvent.Type.KeyPress or not self._is_wanted():
            return False
        if key == Key.Key_Space:
            return self.is_typing or not isinstance(focus, QCheckBox | QComboBox)
        if key in _ENTERS and self.is_typing:
            self.enter_blocked.emit()
            return True
        return False

    def _advance_state(self, event: QKeyEvent, writing: bool) -> None:
        key = event.key()
        state = self._state
        if key in _TABS or (key in _ARROWS and not writing):
            self._state = _State.AIMED
        elif key in _ESCAPES or not self._is_wanted():
            self._state = _State.READY
        elif key in _ENTERS:
            self._state = _State.READY if state in (_State.READY, _State.AIMED) else _State.TYPING
        elif _is_character(event):
            self._state = _State.ONE_LETTER if state is _State.AIMED and not writing else _State.TYPING


def _is_character(event: QKeyEvent) -> bool:
    """Not a shortcut or a silent key. AltGr may come as Ctrl with Alt, and a Mac's Alt writes."""
    control = bool(event.modifiers() & (Modifier.ControlModifier | Modifier.MetaModifier))
    alt = bool(event.modifiers() & Modifier.AltModifier)
    if control != alt and (control or sys.platform != "darwin"):
        return False
    key = event.key()
    return key < Key.Key_Escape or key >= Key.Key_Multi_key or bool(event.text())


def _focus_of(watched: QObject) -> QWidget | None:
    top = QWidget.find(watched.winId()) if isinstance(watched, QWindow) else watched
    return top.window().focusWidget() if isinstance(top, QWidget) else None
