"""A speech bubble, with its tail at the face of whoever gave a hint."""

from enum import Enum, auto

from msgspec import Struct
from PySide6.QtCore import QEvent, QPointF, QRect, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QEnterEvent, QFont, QFontMetrics, QPainter, QPainterPath, QPolygonF
from PySide6.QtWidgets import QWidget

from fireworks.ui.art.primitives import inset, set_paint
from fireworks.ui.table.places import SeatPlace
from fireworks.ui.theme import Theme, zoom_for
from fireworks.ui.widgets.painted import Picture

_WRAPPED = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
_SMALLEST_TEXT = 9


class Voice(Enum):
    TO_THE_VIEWER = auto()
    TO_ANOTHER = auto()
    PAST = auto()


class _Look(Struct, frozen=True):
    text: str
    voice: Voice
    font: QFont
    words: QRectF
    body: QRectF
    tip: QPointF


class Bubble(Picture[_Look | None]):
    pointed_at = Signal(bool)

    def __init__(self, table: QWidget) -> None:
        super().__init__(_draw_bubble, None)
        self.setParent(table)
        self.hide()

    def say(self, text: str, voice: Voice, place: SeatPlace) -> None:
        """It is as small as its words allow. Words that are too long for its place get a smaller font."""
        self.setAccessibleName(text)
        zoom = zoom_for(self.window().size())
        tail, across, down = round(10 * zoom), round(9 * zoom), round(5 * zoom)
        room = place.speech
        font, words = self._fitted(text, room.adjusted(across, down, -across, -down - tail))
        width = max(words.width() + 2 * across, 4 * tail)
        height = words.height() + 2 * down + tail
        left = max(room.left(), min(place.face.center().x() - width // 2, room.right() - width))
        self.setGeometry(left, room.bottom() - height if place.is_own else room.top(), width, height)
        body = QRectF(0, 0 if place.is_own else tail, width, height - tail)
        tip = QPointF(place.face.center().x() - left, height if place.is_own else 0)
        self.state = _Look(text, voice, font, body.adjusted(across - 1, 0, 1 - across, 0), body, tip)
        self.update()

    def enterEvent(self, event: QEnterEvent) -> None:
        self.pointed_at.emit(True)

    def leaveEvent(self, event: QEvent) -> None:
        self.pointed_at.emit(False)

    def _fitted(self, text: str, room: QRect) -> tuple[QFont, QRect]:
        self.ensurePolished()
        font = QFont(self.font())
        font.setWeight(QFont.Weight.DemiBold)
        while True:
            words = QFontMetrics(font).boundingRect(room, _WRAPPED, text)
            if room.contains(words) or font.pixelSize() <= _SMALLEST_TEXT:
                return font, words
            font.setPixelSize(font.pixelSize() - 1)


def _draw_bubble(painter: QPainter, rect: QRectF, look: _Look | None, theme: Theme) -> None:
    if look is None:
        return
    fill, rim, ink = {
        Voice.TO_THE_VIEWER: (theme.text, theme.text, theme.panel),
        Voice.TO_ANOTHER: (theme.hover, theme.quiet, theme.text),
        Voice.PAST: (theme.panel, theme.line, theme.quiet),
    }[look.voice]
    tail = rect.height() - look.body.height()
    root = look.body.bottom() - tail if look.tip.y() else look.body.top() + tail
    body = QPainterPath()
    body.addRoundedRect(inset(look.body, 1), tail * 1.2, tail * 1.2)
    point = QPainterPath()
    point.addPolygon(
        QPolygonF(
            [look.tip, QPointF(look.tip.x() - tail * 0.4, root), QPointF(look.tip.x() + tail * 2, root)]
        )
    )
    set_paint(painter, fill, rim)
    painter.drawPath(body.united(point))
    painter.setFont(look.font)
    painter.setPen(QColor(ink))
    painter.drawText(look.words, _WRAPPED, look.text)
