"""The rounded plate that things lie on."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QLayout, QWidget

from fireworks.ui.art.ink import plate
from fireworks.ui.theme import Look, zoom_for


class Panel(QWidget):
    def __init__(self, layout: QLayout | None = None) -> None:
        super().__init__()
        self._outlined = False
        if layout:
            self.setLayout(layout)

    def outline(self, on: bool) -> None:
        """Draw the eye: this is where the next thing happens."""
        if on != self._outlined:
            self._outlined = on
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, zoom = Look.theme, zoom_for(self.window().size())
        line, width = (theme.highlight, 1.5 * zoom) if self._outlined else (theme.line, 1)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            plate(painter, QRectF(self.rect()), 12 * zoom, theme.panel, line, width)
