"""The night sky, and the fireworks in it."""

from collections.abc import Sequence
from functools import lru_cache
from math import sin

from PySide6.QtCore import QLineF, QPointF, QRectF, QSize
from PySide6.QtGui import QBrush, QColor, QLinearGradient, QPainter, QPixmap, QRadialGradient

from fireworks.engine import RANKS, Suit
from fireworks.ui.art.cards import draw_suit, suit_colours
from fireworks.ui.art.primitives import around, at, box, faded, render_pixmap, rounded_rect, set_paint
from fireworks.ui.theme import DARK, RAINBOW, CardColours, Theme

# Multiples of irrational numbers scatter evenly, and alike every time.
_STARS = [(n * 0.7548777 % 1, (n * n * 0.5698403) % 1) for n in range(1, 110)]


def draw_scenery(painter: QPainter, rect: QRectF, horizon: float, theme: Theme) -> None:
    """The sky, its stars, and two lines of hills. `horizon` is how far down they are, from 0 to 1."""
    sky = QLinearGradient(rect.topLeft(), at(rect, 0, horizon))
    sky.setStops([(0, QColor(theme.sky)), (0.55, QColor(theme.horizon)), (1, QColor(theme.dusk))])
    painter.fillRect(rect, sky)
    for number, (across, down) in enumerate(_STARS if theme.sky != theme.dusk else ()):
        set_paint(painter, line=faded(theme.quiet, 0.2 + number % 4 * 0.13), width=1.2 + number % 3 * 0.45)
        painter.drawPoint(at(rect, across, down * horizon * 0.9))
    ground = QLinearGradient(at(rect, 0, horizon), rect.bottomLeft())
    ground.setStops([(0, QColor(theme.horizon)), (1, QColor(theme.sky))])
    for fill, rise, phase in ((QBrush(QColor(theme.hills)), 0.026, 1.0), (QBrush(ground), 0.009, 4.0)):
        ridge = [
            (step / 48, sin(step / 4.2 + phase) * 0.5 + sin(step / 9.5 + 2 * phase) * 0.4)
            for step in range(49)
        ]
        outline = [at(rect, across, horizon - rise * (1 + swell)) for across, swell in ridge]
        set_paint(painter, fill)
        painter.drawPolygon([*outline, rect.bottomRight(), rect.bottomLeft()])


def firework_radius(largest: float, rings: int) -> float:
    return largest * (rings + 0.9) / (RANKS[-1] + 0.9)


def draw_firework(
    painter: QPainter, centre: QPointF, radius: float, suit: Suit, rings: int, theme: Theme
) -> None:
    """A ring of streaks for each card of its stack, around its suit's shape.

    Its glow reaches a quarter beyond `radius`.
    """
    colours = [QColor(colour).darker(165 if theme.is_light else 100) for colour in suit_colours(suit)]
    if theme.sky != theme.dusk:
        glow = QRadialGradient(centre, radius * 1.25)
        glow.setStops(
            [(0, faded(colours[-1], 0.4)), (0.6, faded(colours[-1], 0.15)), (1, faded(colours[-1], 0))]
        )
        set_paint(painter, QBrush(glow))
        painter.drawEllipse(centre, radius * 1.25, radius * 1.25)
    gap = radius / (rings + 0.9)
    thickness = max(1.3, min(gap * 0.1, 2.6))
    for ring in range(1, rings + 1):
        rays = 8 + 6 * ring
        for place, colour in enumerate(colours):
            share = range(rays * place // len(colours), rays * (place + 1) // len(colours))
            # Each streak is a little longer or shorter than the next, and alike every time.
            streaks = [
                ((ray + ring * 0.37) / rays, gap * (ring + 0.62 + ray * 0.618 % 0.28)) for ray in share
            ]
            for back, alpha, width in ((1.35, 0.42, 0.6), (0.6, 0.95, 1)):
                set_paint(painter, line=faded(colour, alpha), width=thickness * width)
                painter.drawLines(
                    [
                        QLineF(around(centre, end - gap * back, turn), around(centre, end, turn))
                        for turn, end in streaks
                    ]
                )
            set_paint(painter, line=colour if theme.is_light else colour.lighter(122), width=thickness * 2.1)
            painter.drawPoints([around(centre, end, turn) for turn, end in streaks])
    heart = QRadialGradient(centre, gap * 0.6)
    heart.setStops([(0, QColor("white")), (0.35, faded(colours[-1], 0.8)), (1, faded(colours[-1], 0))])
    set_paint(painter, QBrush(heart))
    painter.drawEllipse(centre, gap * 0.6, gap * 0.6)
    draw_suit(painter, box(centre, gap * 1.15), suit)


def stamp_firework(
    painter: QPainter, square: QRectF, suit: Suit, rings: int, theme: Theme, scale: float = 1
) -> None:
    """From pixels that are kept, since a firework has too many streaks to be drawn for every frame."""
    pixmap = _firework_pixmap(
        round(square.width() / 2), suit, rings, theme, painter.device().devicePixelRatioF()
    )
    target = box(square.center(), pixmap.deviceIndependentSize().width() * scale)
    painter.drawPixmap(target.toRect(), pixmap)


@lru_cache(maxsize=6)
def _firework_pixmap(radius: int, suit: Suit, rings: int, theme: Theme, ratio: float) -> QPixmap:
    size = QSize(radius, radius) * 2.5
    return render_pixmap(
        size, ratio, lambda painter, rect: draw_firework(painter, rect.center(), radius, suit, rings, theme)
    )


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


def draw_welcome(painter: QPainter, rect: QRectF, progress: float, theme: Theme) -> None:
    """Fireworks on either side, which open one after another as `progress` goes to 1."""
    fireworks = [(0.11, 0.22, 5, Suit.RED), (0.08, 0.64, 3, Suit.GREEN), (0.29, 0.1, 2, Suit.RAINBOW)]
    fireworks += [(0.92, 0.62, 4, Suit.BLUE), (0.83, 0.18, 4, Suit.YELLOW)]
    for order, (across, down, rings, suit) in enumerate(fireworks):
        if (opened := 1 - (1 - min(1, progress * 2 - order / 4)) ** 3) > 0:
            radius = firework_radius(rect.height() * 0.17, rings) * opened
            draw_firework(painter, at(rect, across, down), radius, suit, rings, theme)


def draw_icon(painter: QPainter, rect: QRectF) -> None:
    size = rect.width()
    dusk = QLinearGradient(rect.topLeft(), rect.bottomLeft())
    dusk.setColorAt(0, QColor(DARK.sky))
    dusk.setColorAt(1, QColor(DARK.raised))
    rounded_rect(painter, rect, size * 0.22, QBrush(dusk))
    draw_burst(painter, rect.center(), size * 0.41, RAINBOW, rays=10)
    set_paint(painter, CardColours.SPARK)
    painter.drawEllipse(rect.center(), size * 0.055, size * 0.055)
