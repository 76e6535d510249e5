"""The review's curve: the best score that was still possible after each turn, with a dot for each slip."""

from msgspec import Struct
from PySide6.QtCore import QPointF, QRectF, Qt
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
    _draw_caption(painter, curve.caption, curve_point(rect, curve, 0, curve.top).x(), rect, size, theme)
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
    painter.drawLine(
        QPointF(handle.x(), rect.top() + unit / 3), QPointF(handle.x(), rect.bottom() - unit / 3)
    )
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


def _draw_caption(
    painter: QPainter, words: str, left: float, rect: QRectF, size: float, theme: Theme
) -> None:
    """In the corner that a falling curve leaves free."""
    font = painter.font()
    font.setPixelSize(round(size))
    painter.setFont(font)
    painter.setPen(QColor(theme.faint))
    corner = QRectF(QPointF(left + size / 2, rect.top()), rect.bottomRight() - QPointF(0, size / 2))
    painter.drawText(corner, Qt.AlignmentFlag.AlignBottom, words)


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
