"""Lines of scores: one game's turn by turn, and the trend from game to game."""

from msgspec import Struct
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from fireworks.ui.art.primitives import at, box, draw_text, set_paint, star
from fireworks.ui.theme import Theme


class TrendPlot(Struct, frozen=True):
    scores: tuple[int, ...] = ()  # oldest first
    perfect: int = 25
    best: int | None = None  # it may be from a game before these
    ends: tuple[str, str] = ("", "")  # the labels under the first and the last

    @property
    def lowest(self) -> int:
        """The foot of the scale."""
        return min(min(self.scores, default=0) // 5 * 5, self.perfect - 5)

    @property
    def starred(self) -> int | None:
        """The place of the first score that equals the best."""
        return self.scores.index(self.best) if self.best in self.scores else None


def draw_trend(painter: QPainter, rect: QRectF, plot: TrendPlot, theme: Theme) -> None:
    """The best is a dashed line and a star. A low plot leaves out the labels that it has no room for."""
    unit = _unit(rect) * theme.text_scale
    is_dated = rect.height() > unit * 6
    area = rect.adjusted(unit * 2.6, unit * 0.6, -unit * 0.7, -unit * (1.9 if is_dated else 0.6))
    if area.isEmpty():
        return

    def height_of(score: int) -> float:
        return at(area, 0, (plot.perfect - score) / (plot.perfect - plot.lowest)).y()

    labelled: list[float] = []
    best = [] if plot.best is None else [plot.best]
    for score in dict.fromkeys([*best, plot.lowest, *range(plot.perfect, plot.lowest, -5)]):
        y, is_best = height_of(score), score == plot.best
        has_room = all(abs(y - other) >= unit * 1.1 for other in labelled)
        if has_room:
            labelled.append(y)
            colour = theme.highlight if is_best else theme.quiet
            draw_text(painter, box(QPointF(unit * 0.9, y), unit * 1.6), str(score), unit, colour)
        if has_room or score == plot.perfect:
            _draw_level(painter, QPointF(unit * 2, y), rect.right(), is_best, theme)
    if is_dated:
        _draw_ends(painter, rect, plot.ends, unit, theme)

    last = len(plot.scores) - 1
    points = [
        QPointF(at(area, place / last if last else 0.5, 0).x(), height_of(score))
        for place, score in enumerate(plot.scores)
    ]
    set_paint(painter, line=theme.text, width=unit * 0.12)
    painter.drawPolyline(points)
    set_paint(painter, theme.text)
    if len(points) * unit * 0.7 < area.width():
        for point in points:
            painter.drawEllipse(point, unit * 0.2, unit * 0.2)
    if plot.starred is not None:
        set_paint(painter, theme.highlight, theme.panel)
        painter.drawPolygon(star(points[plot.starred], 5, unit * 0.62, unit * 0.29))


def _draw_level(painter: QPainter, start: QPointF, right: float, is_best: bool, theme: Theme) -> None:
    set_paint(painter, line=theme.highlight if is_best else theme.line)
    if is_best:
        pen = painter.pen()
        pen.setDashPattern([4, 4])
        painter.setPen(pen)
    painter.drawLine(start, QPointF(right, start.y()))


def _draw_ends(painter: QPainter, rect: QRectF, ends: tuple[str, str], unit: float, theme: Theme) -> None:
    for label, x in zip(ends, (unit * 5, rect.right() - unit * 3.5), strict=True):
        draw_text(painter, box(QPointF(x, rect.bottom() - unit * 0.7), unit * 7), label, unit, theme.quiet)


def _unit(rect: QRectF) -> float:
    return max(11.0, rect.width() / 34)
