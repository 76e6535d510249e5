"""Widgets that are painted as vectors, once for each change: pictures and rounded panels."""

from collections.abc import Callable
from typing import Generic, TypeAlias, TypeVar

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QLabel, QLayout, QSizePolicy, QWidget

from fireworks.ui.art.primitives import faded, render_pixmap, rounded_rect
from fireworks.ui.theme import Theme, theme_of, zoom_for
from fireworks.ui.widgets.focus import draw_focus_ring
from fireworks.ui.widgets.labels import set_spoken_description, set_tooltip

S = TypeVar("S")
Draw: TypeAlias = Callable[[QPainter, QRectF, S, Theme], None]


class Canvas(Generic[S]):
    """Paints a widget from a value, and keeps the pixels until the value, the size or the theme changes."""

    def __init__(self, draw: Draw[S]) -> None:
        self._draw = draw
        self._key: object = None
        self._pixmap = QPixmap()

    def paint(self, widget: QWidget, state: S) -> None:
        size = widget.size()
        ratio = widget.devicePixelRatioF()
        theme = theme_of(widget)
        if (key := (state, size, ratio, theme)) != self._key:
            self._key = key
            self._pixmap = render_pixmap(
                size, ratio, lambda painter, rect: self._draw(painter, rect, state, theme)
            )
        with QPainter(widget) as painter:
            painter.drawPixmap(0, 0, self._pixmap)


class Picture(QLabel, Generic[S]):
    """To a screen reader it is a label that says what it shows. Only a `style` gives it a size of its own."""

    def __init__(self, draw: Draw[S], state: S, style: str = "") -> None:
        super().__init__()
        self.state = state
        self._canvas = Canvas(draw)
        self.setObjectName(style)
        policy = QSizePolicy.Policy.Preferred if style else QSizePolicy.Policy.Ignored
        self.setSizePolicy(policy, policy)

    def present(self, state: S, words: str, meaning: str = "") -> None:
        self.state = state
        self.setAccessibleName(words)
        set_tooltip(self, f"{words}\n{meaning}".strip())
        set_spoken_description(self, meaning)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        self._canvas.paint(self, self.state)
        draw_focus_ring(self, corner=4)


class Panel(QWidget):
    opacity = 0.6  # the sky shows through

    def __init__(self, layout: QLayout | None = None) -> None:
        super().__init__()
        self._canvas = Canvas(_draw_panel)
        if layout:
            self.setLayout(layout)

    def paintEvent(self, event: QPaintEvent) -> None:
        self._canvas.paint(self, (zoom_for(self.window().size()), self.opacity))


def _draw_panel(painter: QPainter, rect: QRectF, look: tuple[float, float], theme: Theme) -> None:
    zoom, opacity = look
    rounded_rect(painter, rect, 12 * zoom, faded(theme.panel, opacity), faded(theme.line, opacity))
