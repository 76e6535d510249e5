"""The rounded plate that things lie on."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QLayout, QWidget

from fireworks.ui.art.ink import plate
from fireworks.ui.theme import Look, zoom_for
from fireworks.ui.widgets.picture import Canvas


class Panel(QWidget):
    def __init__(self, layout: QLayout | None = None) -> None:
        super().__init__()
        self._outlined = False
        self._canvas = Canvas(_draw_panel)
        if layout:
            self.setLayout(layout)

    def outline(self, on: bool) -> None:
        """Draw the eye: this is where the next thing happens."""
        if on != self._outlined:
            self._outlined = on
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        self._canvas.paint(self, (self._outlined, zoom_for(self.window().size())))


def _draw_panel(painter: QPainter, rect: QRectF, look: tuple[bool, float]) -> None:
    outlined, zoom = look
    line, width = (Look.theme.highlight, 1.5 * zoom) if outlined else (Look.theme.line, 1)
    plate(painter, rect, 12 * zoom, Look.theme.panel, line, width)
