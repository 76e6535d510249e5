"""One card in a hand."""

from dataclasses import replace

from PySide6.QtCore import QPoint, QPropertyAnimation, QRect, QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QWidget

from fireworks.ui.art.slot import Slot, draw_slot, slot_parts
from fireworks.ui.widgets.buttons import pressed_by, shows_focus
from fireworks.ui.widgets.labels import explain
from fireworks.ui.widgets.picture import Canvas
from fireworks.ui.widgets.speech import describe

_SLIDE_MS = 260


class CardWidget(QAbstractButton):
    dragged = Signal(QPoint)
    dropped = Signal(QPoint)

    def __init__(self, parent: QWidget, slot: Slot) -> None:
        super().__init__(parent)
        self.slot = slot
        self._arriving = False
        self._held = False
        self._canvas = Canvas(draw_slot)
        self._slide = QPropertyAnimation(self, b"pos", self)
        self._slide.setDuration(_SLIDE_MS)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)

    def present(self, slot: Slot, title: str, details: str) -> None:
        summary, _, more = details.partition("\n")
        explain(self, details)
        self.setAccessibleName(f"{title}. {summary}")
        describe(self, more)
        if slot != self.slot:
            self.slot = slot
            self.update()

    def set_arriving(self, arriving: bool) -> None:
        """While its picture flies in, the card is drawn as an empty space. It can be picked all the same."""
        self._arriving = arriving
        self.update()

    def place(self, rect: QRect, *, slide: bool) -> None:
        self._slide.stop()
        if slide and rect.size() == self.size():
            self._slide.setEndValue(rect.topLeft())
            self._slide.start()
        else:
            self.setGeometry(rect)

    def card_rect(self, within: QWidget) -> QRectF:
        return slot_parts(QRectF(self.rect()))[0].translated(self.mapTo(within, QPoint()))

    def paintEvent(self, event: QPaintEvent) -> None:
        slot = replace(
            self.slot, arriving=self._arriving, focused=shows_focus(self), hovered=self.underMouse()
        )
        self._canvas.paint(self, slot)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._held = event.button() is Qt.MouseButton.LeftButton
        super().mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        super().mouseMoveEvent(event)
        if self._held and not self.rect().contains(event.position().toPoint()):
            self.dragged.emit(event.globalPosition().toPoint())

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._held = False
        super().mouseReleaseEvent(event)
        self.dropped.emit(event.globalPosition().toPoint())

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        event.accept()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not pressed_by(self, event):
            event.ignore()
