"""The review's curve: the best score that was still possible after each turn, with a dot for each slip."""

from msgspec import Struct
from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPolygonF

from fireworks.ui.art.primitives import at, box, draw_text, faded, rounded_rect, set_paint
from fireworks.ui.theme import Theme


class Dot(Struct, frozen=True):
    turn: int  # the number of moves before it
    is_a_chance: bool


class Curve(Struct, frozen=True):
    lows: tuple[int, ...]
    highs: tuple[int, ...]  # above the lows where the search ran out of time
    dots: tuple[Dot, ...]
    caption: str

    @property
    def top(self) -> int:
        return self.highs[0]

    @property
    def foot(self) -> int:
        return min(self.lows)


def curve_point(rect: QRectF, curve: Curve, turn: float, score: int) -> QPointF:
    unit = _unit(rect)
    area = rect.adjusted(unit * 3.4, unit * 1.1, -unit * 1.4, -unit * 1.1)
    return at(area, turn / max(1, len(curve.lows) - 1), (curve.top - score) / max(1, curve.top - curve.foot))


def draw_curve(painter: QPainter, rect: QRectF, look: tuple[Curve, int, int | None], theme: Theme) -> None:
    """`look` has the curve, the turn that is shown, and which dot is picked."""
    curve, turn, picked = look
    unit = _unit(rect)
    rounded_rect(painter, rect, unit, faded(theme.panel, 0.8), theme.line)
    size = unit * min(theme.text_scale, 1.2)
    caption = _draw_caption(painter, rect, curve, size, theme)
    for score in {curve.top, curve.foot}:
        centre = QPointF(rect.left() + unit * 1.5, curve_point(rect, curve, 0, score).y())
        draw_text(painter, box(centre, unit * 2), str(score), size, theme.quiet)

    lows = _steps(rect, curve, curve.lows)
    set_paint(painter, faded(theme.highlight, 0.25))
    painter.drawPolygon(QPolygonF([*lows, *reversed(_steps(rect, curve, curve.highs))]))
    set_paint(painter, line=theme.highlight, width=unit * 0.18)
    painter.drawPolyline(lows)

    handle = curve_point(rect, curve, turn, curve.lows[turn])
    set_paint(painter, line=theme.text, width=unit * 0.14)
    if not caption.left() <= handle.x() <= caption.right():
        painter.drawLine(QLineF(handle.x(), rect.top() + unit / 3, handle.x(), rect.bottom() - unit / 3))
    rounded_rect(painter, box(handle, unit * 0.55, unit * 1.5), unit * 0.27, theme.text)
    for place, dot in sorted(enumerate(curve.dots), key=lambda each: each[0] == picked):
        centre = curve_point(rect, curve, dot.turn, curve.lows[dot.turn])
        if place == picked:
            set_paint(painter, theme.panel, theme.text, unit * 0.14)
            painter.drawEllipse(centre, unit * 0.8, unit * 0.8)
        draw_dot(painter, centre, unit * 0.52, dot.is_a_chance, theme)


def draw_dot(painter: QPainter, centre: QPointF, radius: float, is_a_chance: bool, theme: Theme) -> None:
    """Luck's is hollow, so that its colour is not all that tells it apart."""
    if is_a_chance:
        set_paint(painter, theme.chance, theme.panel)
    else:
        radius *= 0.7
        set_paint(painter, theme.panel, theme.quiet, radius * 0.6)
    painter.drawEllipse(centre, radius, radius)


def _draw_caption(painter: QPainter, rect: QRectF, curve: Curve, size: float, theme: Theme) -> QRectF:
    """In the corner that the curve leaves free. Returns the room that it takes."""
    font = painter.font()
    font.setPixelSize(round(size))
    painter.setFont(font)
    painter.setPen(QColor(theme.quiet))
    room = rect.adjusted(size * 4, size / 2, -size, -size / 2)
    falls_early = curve.lows[len(curve.lows) // 2] < (curve.top + curve.foot) / 2
    sides = Qt.AlignmentFlag
    corner = sides.AlignTop | sides.AlignRight if falls_early else sides.AlignBottom
    painter.drawText(room, corner, curve.caption)
    return painter.boundingRect(room, corner, curve.caption)


def _steps(rect: QRectF, curve: Curve, scores: tuple[int, ...]) -> list[QPointF]:
    """Each fall comes halfway through its turn."""
    last = len(scores) - 1
    return [
        curve_point(rect, curve, min(max(turn + half, 0), last), score)
        for turn, score in enumerate(scores)
        for half in (-0.5, 0.5)
    ]


def _unit(rect: QRectF) -> float:
    return max(11.0, rect.height() / 6.5)
