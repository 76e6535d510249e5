"""A line of scores."""

from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from fireworks.ui.art.primitives import at, box, draw_text, set_paint
from fireworks.ui.theme import Theme


@dataclass(frozen=True, slots=True)
class Plot:
    scores: tuple[int, ...]
    lowest: int
    highest: int
    marked: tuple[int, ...] = ()  # places that get a dot
    ends: tuple[str, str] = ("", "")  # the labels under the first and the last
    ceiling: tuple[int, ...] = ()  # a fainter line, for what is not ruled out


def plot_point(rect: QRectF, plot: Plot, place: float, score: float) -> QPointF:
    unit = _unit(rect)
    area = rect.adjusted(unit * 2.2, unit, -unit, -unit * 2)
    across = place / (len(plot.scores) - 1) if len(plot.scores) > 1 else 0.5
    return at(area, across, (plot.highest - score) / max(1, plot.highest - plot.lowest))


def draw_plot(painter: QPainter, rect: QRectF, plot: Plot, theme: Theme) -> None:
    unit = _unit(rect)
    step = 5 if plot.highest - plot.lowest > 6 else 1
    for score in range(plot.highest, plot.lowest - 1, -step):
        y = plot_point(rect, plot, 0, score).y()
        set_paint(painter, line=theme.line)
        painter.drawLine(QPointF(unit * 2, y), QPointF(rect.right(), y))
        draw_text(painter, box(QPointF(unit * 0.8, y), unit * 1.6), str(score), unit, theme.quiet)
    for label, x in zip(plot.ends, (unit * 5, rect.right() - unit * 3.5), strict=True):
        draw_text(painter, box(QPointF(x, rect.bottom() - unit * 0.7), unit * 7), label, unit, theme.quiet)
    set_paint(painter, line=theme.quiet)
    painter.drawPolyline([plot_point(rect, plot, place, score) for place, score in enumerate(plot.ceiling)])
    points = [plot_point(rect, plot, place, score) for place, score in enumerate(plot.scores)]
    set_paint(painter, line=theme.highlight, width=unit * 0.17)
    painter.drawPolyline(points)
    set_paint(painter, theme.text)
    for place in plot.marked:
        painter.drawEllipse(points[place], unit * 0.3, unit * 0.3)


def _unit(rect: QRectF) -> float:
    return max(11.0, rect.width() / 34)
