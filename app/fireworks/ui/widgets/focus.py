"""The ring around what has the focus. It shows from a key's press until the next click."""

from PySide6.QtCore import QEvent, QObject, QRectF, Qt
from PySide6.QtGui import QKeyEvent, QPainter
from PySide6.QtWidgets import QWidget

from fireworks.ui.art.primitives import inset, rounded_rect
from fireworks.ui.theme import theme_of, zoom_for

_CORNER = 10  # as in the style sheet
_USES_KEYS = "usesKeys"
_MODIFIERS = (Qt.Key.Key_Shift, Qt.Key.Key_Control, Qt.Key.Key_Alt, Qt.Key.Key_Meta)


class KeyboardWatch(QObject):
    """Qt has WA_KeyboardFocusChange for this, but from 6.12 it clears that at every `setFocus`."""

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window = window

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.MouseButtonPress:
            self._note(uses_keys=False)
        elif (
            isinstance(event, QKeyEvent)
            and event.type() != QEvent.Type.KeyRelease
            and event.key() not in _MODIFIERS
        ):
            self._note(uses_keys=True)
        return False

    def _note(self, *, uses_keys: bool) -> None:
        if bool(self._window.property(_USES_KEYS)) != uses_keys:
            self._window.setProperty(_USES_KEYS, uses_keys)
            if focus := self._window.focusWidget():
                QWidget.update(focus)  # a list's own `update` wants a row


def shows_focus(widget: QWidget) -> bool:
    return widget.hasFocus() and bool(widget.window().property(_USES_KEYS))


def draw_focus_ring(widget: QWidget, corner: float = _CORNER) -> None:
    """Call it last in a paint event. The ring is lined with the sky's colour, so it shows on any face."""
    if not shows_focus(widget):
        return
    theme = theme_of(widget)
    zoom = zoom_for(widget.window().size())
    width = max(2, round(2 * zoom))
    rect = QRectF(widget.rect())
    with QPainter(widget) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        rounded_rect(painter, inset(rect, width / 2), corner * zoom - width, None, theme.sky, width * 1.25)
        rounded_rect(painter, rect, corner * zoom - width / 2, None, theme.focus, width)
