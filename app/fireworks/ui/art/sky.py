"""The night sky, and the fireworks in it."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QBrush, QColor, QLinearGradient, QPainter

from fireworks.ui.art.primitives import around, at, faded, opacity, rounded_rect, set_paint
from fireworks.ui.theme import DARK, RAINBOW, CardColours, Theme

# Multiples of irrational numbers scatter evenly, and alike every time.
_STARS = [(n * 0.7548777 % 1, (n * n * 0.5698403) % 1) for n in range(1, 60)]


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
        set_paint(painter, line=QBrush(trail), width=radius * 0.55 / rays)
        painter.drawLine(start, end)
        set_paint(painter, colour)
        painter.drawEllipse(around(centre, reach * 0.96, turns), radius * 0.5 / rays, radius * 0.5 / rays)


def draw_fireworks(painter: QPainter, rect: QRectF, progress: float, theme: Theme) -> None:
    """Stars, and bursts on either side that open one after another as `progress` goes to 1."""
    set_paint(painter, line=faded(theme.quiet, 0.5 * progress), width=1.8)
    painter.drawPoints([at(rect, across, down) for across, down in _STARS])
    red, yellow, green, blue, violet = RAINBOW
    bursts = [(0.12, 0.22, 0.18, red), (0.08, 0.7, 0.1, green), (0.29, 0.09, 0.06, violet)]
    bursts += [(0.91, 0.72, 0.17, blue), (0.83, 0.18, 0.13, yellow)]
    with opacity(painter, 0.75):
        for order, (across, down, size, colour) in enumerate(bursts):
            opened = 1 - (1 - min(1, progress * 2 - order / 4)) ** 3
            if opened > 0:
                centre, radius = at(rect, across, down), rect.height() * size * opened
                draw_burst(painter, centre, radius, [colour], 16 + 2 * int(size * 50))


def draw_icon(painter: QPainter, rect: QRectF) -> None:
    size = rect.width()
    dusk = QLinearGradient(rect.topLeft(), rect.bottomLeft())
    dusk.setColorAt(0, QColor(DARK.sky))
    dusk.setColorAt(1, QColor(DARK.raised))
    rounded_rect(painter, rect, size * 0.22, QBrush(dusk))
    draw_burst(painter, rect.center(), size * 0.41, RAINBOW, rays=10)
    set_paint(painter, CardColours.SPARK)
    painter.drawEllipse(rect.center(), size * 0.055, size * 0.055)
