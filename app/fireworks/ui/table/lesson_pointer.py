"""A ring round what to look at. It is gold, with an arrow, if that is to be pressed. It takes no click."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QAbstractButton, QPushButton, QWidget

from fireworks.ui.art.primitives import inset, set_paint
from fireworks.ui.table.board import rect_of
from fireworks.ui.table.card import CardWidget
from fireworks.ui.table.choices import OfferButton
from fireworks.ui.table.screen import TableScreen
from fireworks.ui.theme import theme_of, zoom_for

_SHIFTS = (QEvent.Type.Move, QEvent.Type.Resize, QEvent.Type.Show, QEvent.Type.LayoutRequest)


class LessonPointer(QWidget):
    """It asks for its target each time, since cards and buttons come and go."""

    def __init__(self, table: TableScreen, target: Callable[[], QWidget | None]) -> None:
        super().__init__(table)
        self._table = table
        self.target = target
        self.is_only_to_look = False
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)

    def refresh(self) -> None:
        widget = self.target()
        while widget and not widget.isWindow():
            widget.installEventFilter(self)
            widget = widget.parentWidget()
        self.raise_()
        self._cover()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in _SHIFTS:
            self._cover()
        return False

    def paintEvent(self, event: QPaintEvent) -> None:
        """A button is gold already, so it gets no ring, and the guide's own gets no arrow either."""
        target = self.target()
        is_a_button = isinstance(target, QPushButton)
        if not target or (is_a_button and not isinstance(target, OfferButton)):
            return
        zoom = zoom_for(self.window().size())
        theme = theme_of(self)
        ring = inset(self._outline_of(target), -4 * zoom)
        tip = QPointF(ring.center().x(), ring.top() - 2 * zoom)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            is_to_press = isinstance(target, QAbstractButton) and not self.is_only_to_look
            look = QPen(QColor(theme.text), 2 * zoom, Qt.PenStyle.DashLine)
            painter.setPen(QPen(QColor(theme.highlight), 3 * zoom) if is_to_press else look)
            if not is_a_button:
                painter.drawRoundedRect(ring, 10 * zoom, 10 * zoom)
            if is_to_press:
                set_paint(painter, fill=theme.highlight, line=theme.sky, width=1.5 * zoom)
                painter.drawPolygon([tip, tip + QPointF(-13, -18) * zoom, tip + QPointF(13, -18) * zoom])

    def _outline_of(self, target: QWidget) -> QRectF:
        table = self._table
        if isinstance(target, CardWidget):
            return target.card_rect(table)
        outline = rect_of(target, table)
        if target is table.board.stacks_panel:  # without the sky above them
            outline.setTop(table.board.stack_rect(next(iter(table.board.stacks)), table).top() - 4)
        elif target is table.board.discard_tray:  # the stacks and the hand are close above and below
            outline.adjust(6, 3, -3, -3)
        return outline.adjusted(-4, 0, 0, 0)

    def _cover(self) -> None:
        self.setGeometry(self._table.rect())
        self.update()
