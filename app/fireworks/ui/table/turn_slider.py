"""The replay's slider. Once a game's review is known, its track is the review's curve."""

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QSlider

from fireworks.text.translation import tr
from fireworks.ui.art.curve import Curve, curve_point, draw_curve
from fireworks.ui.widgets.focus import draw_focus_ring
from fireworks.ui.widgets.painted import Canvas

_REACH = 0.7  # of a dot, in the heights of a line


class TurnSlider(QSlider):
    dot_picked = Signal(int)

    def __init__(self) -> None:
        super().__init__(Qt.Orientation.Horizontal)
        self.curve: Curve | None = None
        self._picked: int | None = None
        self._canvas = Canvas(draw_curve)
        self.setAccessibleName(tr("Turn"))

    def present(self, curve: Curve | None, picked: int | None) -> None:
        self.curve = curve
        self._picked = picked
        policies = QSizePolicy.Policy
        self.setSizePolicy(policies.Expanding, policies.Expanding if curve else policies.Fixed)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.curve:
            self._canvas.paint(self, (self.curve, self.value(), self._picked))
            draw_focus_ring(self)
        else:
            super().paintEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Page Up and Page Down go from dot to dot."""
        dots = list(enumerate(self.curve.dots if self.curve else ()))
        picked = -1 if self._picked is None else self._picked
        here = self.value(), picked
        ahead = [place for place, dot in dots if (dot.turn, place) > here]
        behind = [place for place, dot in dots if (dot.turn, place) < here]
        if event.key() == Qt.Key.Key_PageDown and dots:
            self.dot_picked.emit(ahead[0] if ahead else len(dots))
        elif event.key() == Qt.Key.Key_PageUp and dots:
            self.dot_picked.emit(behind[-1] if behind else 0)
        else:
            super().keyPressEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if not (curve := self.curve):
            # Qt brings the handle to the pointer for the middle button only, and else moves it by a page.
            middle = Qt.MouseButton.MiddleButton
            places = event.position(), event.globalPosition()
            super().mousePressEvent(QMouseEvent(event.type(), *places, middle, middle, event.modifiers()))
            return
        distances = [(self.point_at(dot.turn) - event.position()).manhattanLength() for dot in curve.dots]
        if distances and min(distances) <= _REACH * self.fontMetrics().height():
            self.dot_picked.emit(distances.index(min(distances)))
        else:
            self.setSliderDown(True)
            self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if not self.curve:
            super().mouseMoveEvent(event)
        elif self.isSliderDown():
            turns = range(self.maximum() + 1)
            self.setValue(min(turns, key=lambda turn: abs(self.point_at(turn).x() - event.position().x())))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        self.setSliderDown(False)

    def point_at(self, turn: int) -> QPointF:
        assert self.curve
        return curve_point(QRectF(self.rect()), self.curve, turn, self.curve.lows[turn])
