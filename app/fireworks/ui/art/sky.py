"""The night sky, and the fireworks in it."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QBrush, QColor, QLinearGradient, QPainter

from fireworks.ui.art.ink import around, at, faded, opacity, plate, use
from fireworks.ui.theme import DARK, RAINBOW, Look, Night

# Multiples of irrational numbers scatter evenly, and alike every time.
_STARS = [(n * 0.7548777 % 1, (n * n * 0.5698403) % 1) for n in range(1, 60)]


def draw_sky(painter: QPainter, rect: QRectF) -> None:
    painter.fillRect(rect, _dusk(rect, Look.theme.sky, Look.theme.horizon))
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    use(painter, line=faded(Look.theme.quiet, 0.4), width=1.8)
    painter.drawPoints([at(rect, across, down) for across, down in _STARS])


def draw_burst(
    painter: QPainter, centre: QPointF, radius: float, colours: Sequence[str], rays: int = 20
) -> None:
    """Long and short trails in turn, each with a spark at its tip."""
    for ray in range(rays):
        turns, reach = ray / rays, radius * (0.72 if ray % 2 else 1)
        colour = colours[ray * len(colours) // rays]
        start, end = around(centre, radius * 0.2, turns), around(centre, reach * 0.84, turns)
        trail = QLinearGradient(start, end)
        trail.setColorAt(0, faded(colour, 0.1))
        trail.setColorAt(1, QColor(colour))
        use(painter, line=QBrush(trail), width=radius * 0.55 / rays)
        painter.drawLine(start, end)
        use(painter, colour)
        painter.drawEllipse(around(centre, reach * 0.96, turns), radius * 0.5 / rays, radius * 0.5 / rays)


def draw_show(painter: QPainter, rect: QRectF) -> None:
    """The bursts on either side of the home screen."""
    red, yellow, green, blue, violet = RAINBOW
    bursts = [(0.15, 0.3, 0.2, red), (0.26, 0.66, 0.1, green), (0.07, 0.74, 0.07, violet)]
    bursts += [(0.85, 0.56, 0.22, blue), (0.78, 0.18, 0.11, yellow)]
    with opacity(painter, 0.75):
        for across, down, size, colour in bursts:
            draw_burst(
                painter, at(rect, across, down), rect.height() * size, [colour], 16 + 2 * int(size * 50)
            )


def draw_icon(painter: QPainter, rect: QRectF) -> None:
    size = rect.width()
    plate(painter, rect, size * 0.22, _dusk(rect, DARK.sky, DARK.raised))
    draw_burst(painter, rect.center(), size * 0.41, RAINBOW, rays=10)
    use(painter, Night.SPARK)
    painter.drawEllipse(rect.center(), size * 0.055, size * 0.055)


def _dusk(rect: QRectF, top: str, bottom: str) -> QBrush:
    gradient = QLinearGradient(rect.topLeft(), rect.bottomLeft())
    gradient.setColorAt(0, QColor(top))
    gradient.setColorAt(1, QColor(bottom))
    return QBrush(gradient)
