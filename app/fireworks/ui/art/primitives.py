"""Brushes, shapes, text and geometry that all the drawings use."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from math import ceil, cos, sin, tau
from typing import TypeAlias

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import (
    QBrush,
    QColor,
    QFont,
    QFontMetricsF,
    QPainter,
    QPen,
    QPixmap,
    QPolygonF,
    QRadialGradient,
)

Paint: TypeAlias = str | QColor | QBrush


def render_pixmap(size: QSize, ratio: float, draw: Callable[[QPainter, QRectF], None]) -> QPixmap:
    """A picture with one pixel for each of the screen's, so that it is sharp at any scale."""
    pixmap = QPixmap(max(1, ceil(size.width() * ratio)), max(1, ceil(size.height() * ratio)))
    pixmap.setDevicePixelRatio(ratio)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        draw(painter, QRectF(0, 0, size.width(), size.height()))
    return pixmap


def stamp(painter: QPainter, centre: QPointF, pixmap: QPixmap, scale: float = 1) -> None:
    """On whole pixels, so that at its own size it is sharp and quick."""
    size = pixmap.deviceIndependentSize() * scale
    painter.drawPixmap(box(centre, size.width(), size.height()).toRect(), pixmap)


def brush(paint: Paint) -> QBrush:
    return QBrush(QColor(paint)) if isinstance(paint, str) else QBrush(paint)


def faded(colour: str | QColor, alpha: float) -> QColor:
    tint = QColor(colour)
    tint.setAlphaF(alpha)
    return tint


def set_paint(
    painter: QPainter, fill: Paint | None = None, line: Paint | None = None, width: float = 1
) -> None:
    painter.setBrush(QBrush() if fill is None else brush(fill))
    if line is None:
        painter.setPen(Qt.PenStyle.NoPen)
    else:
        cap, join = Qt.PenCapStyle.RoundCap, Qt.PenJoinStyle.RoundJoin
        painter.setPen(QPen(brush(line), width, Qt.PenStyle.SolidLine, cap, join))


def rounded_rect(
    painter: QPainter,
    rect: QRectF,
    radius: float,
    fill: Paint | None,
    line: Paint | None = None,
    width: float = 1,
) -> None:
    """A rounded rectangle whose outline stays inside `rect`."""
    set_paint(painter, fill, line, width)
    painter.drawRoundedRect(rect if line is None else inset(rect, width / 2), radius, radius)


def draw_glow(painter: QPainter, centre: QPointF, radius: float, colour: str | QColor, alpha: float) -> None:
    glow = QRadialGradient(centre, radius)
    falling = ((0, 1), (0.3, 0.6), (0.6, 0.23), (0.85, 0.05), (1, 0))
    glow.setStops([(place, faded(colour, alpha * share)) for place, share in falling])
    painter.fillRect(box(centre, 2 * radius).toAlignedRect(), glow)


def draw_text(painter: QPainter, rect: QRectF, text: str, size: float, colour: Paint) -> None:
    """Bold and centred. Text that is too wide is made smaller, never cut."""
    font = QFont(painter.font())
    font.setWeight(QFont.Weight.Bold)
    font.setPixelSize(max(1, round(size)))
    if (width := QFontMetricsF(font).horizontalAdvance(text)) > rect.width():
        font.setPixelSize(max(1, int(size * rect.width() / width)))
    metrics = QFontMetricsF(font)
    painter.setFont(font)
    set_paint(painter, line=colour)
    offset = QPointF(-metrics.horizontalAdvance(text) / 2, metrics.capHeight() / 2)
    painter.drawText(rect.center() + offset, text)


@contextmanager
def opacity(painter: QPainter, share: float) -> Iterator[None]:
    before = painter.opacity()
    painter.setOpacity(before * share)
    yield
    painter.setOpacity(before)


def inset(rect: QRectF, by: float) -> QRectF:
    return rect.adjusted(by, by, -by, -by)


def box(centre: QPointF, width: float, height: float | None = None) -> QRectF:
    height = width if height is None else height
    return QRectF(centre.x() - width / 2, centre.y() - height / 2, width, height)


def fitted(rect: QRectF, aspect: float) -> QRectF:
    """The largest rectangle of this height per width, centred in `rect`."""
    width = min(rect.width(), rect.height() / aspect)
    return box(rect.center(), width, width * aspect)


def at(rect: QRectF, across: float, down: float) -> QPointF:
    return QPointF(rect.left() + rect.width() * across, rect.top() + rect.height() * down)


def cells(rect: QRectF, count: int, *, downward: bool = False) -> list[QRectF]:
    if downward:
        height = rect.height() / count
        return [QRectF(rect.left(), rect.top() + n * height, rect.width(), height) for n in range(count)]
    width = rect.width() / count
    return [QRectF(rect.left() + n * width, rect.top(), width, rect.height()) for n in range(count)]


def around(centre: QPointF, radius: float, turns: float) -> QPointF:
    """A point on a circle, clockwise from the top."""
    return centre + QPointF(sin(turns * tau), -cos(turns * tau)) * radius


def star(centre: QPointF, points: int, outer: float, inner: float) -> QPolygonF:
    corners = 2 * points
    return QPolygonF([around(centre, inner if n % 2 else outer, n / corners) for n in range(corners)])


def ease_out(progress: float) -> float:
    return 1 - (1 - progress) ** 3
