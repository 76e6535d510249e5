"""The sky behind every screen, a starry night or a sunny morning, and the fireworks in it."""

from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from math import sin

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QBrush, QColor, QLinearGradient, QPainter, QPainterPath, QPixmap, QRadialGradient

from fireworks.engine import RANKS, Suit
from fireworks.ui.art.cards import draw_suit, suit_colours
from fireworks.ui.art.primitives import (
    around,
    at,
    box,
    draw_glow,
    ease_out,
    faded,
    render_pixmap,
    rounded_rect,
    set_paint,
    stamp,
)
from fireworks.ui.theme import DARK, RAINBOW, SUNLIGHT, CardColours, Theme

GLOW = 1.25
_DROOP = 0.07
# Multiples of irrational numbers scatter evenly, and alike every time.
_STARS = [(n * 0.7548777 % 1, (n * n * 0.5698403) % 1) for n in range(1, 110)]
_CLOUDS = ((0.1, 0.4, 1.0), (0.34, 0.17, 0.55), (0.69, 0.3, 0.75), (0.95, 0.52, 1.1), (0.42, 0.7, 0.5))
_PUFFS = ((-1.55, 0.42), (-0.9, 0.68), (-0.05, 1.0), (0.85, 0.72), (1.55, 0.45))
# They keep clear of the title, and of the middle 76% of the width below it.
_WELCOME = (
    (0.1, 0.135, 0.068, 5, Suit.RED),
    (0.945, 0.52, 0.042, 3, Suit.GREEN),
    (0.235, 0.085, 0.034, 2, Suit.RAINBOW),
    (0.905, 0.13, 0.064, 5, Suit.YELLOW),
    (0.055, 0.47, 0.036, 3, Suit.WHITE),
    (0.78, 0.1, 0.036, 3, Suit.BLUE),
)


def draw_scenery(painter: QPainter, rect: QRectF, horizon: float, theme: Theme) -> None:
    """`horizon` is how far down the hills are, from 0 to 1."""
    above = QRectF(rect.topLeft(), at(rect, 1, horizon))
    sky = QLinearGradient(above.topLeft(), above.bottomLeft())
    sky.setStops([(0, QColor(theme.sky)), (0.55, QColor(theme.horizon)), (1, QColor(theme.dusk))])
    painter.fillRect(rect, sky)
    if theme.is_plain:
        return
    if theme.is_light:
        _draw_sun(painter, at(rect, 0.87, horizon - 0.075), rect.height() * 0.062)
        for across, down, size in _CLOUDS:
            _draw_cloud(painter, at(above, across, down), rect.height() * 0.062 * size)
    else:
        for number, (across, down) in enumerate(_STARS):
            set_paint(
                painter, line=faded(theme.quiet, 0.2 + number % 4 * 0.13), width=1.2 + number % 3 * 0.45
            )
            painter.drawPoint(at(above, across, down * 0.9))
    _draw_hills(painter, rect, horizon, theme)


def _draw_sun(painter: QPainter, centre: QPointF, radius: float) -> None:
    draw_glow(painter, centre, radius * 6, SUNLIGHT, 0.85)
    draw_glow(painter, centre, radius * 2.2, "white", 0.9)
    set_paint(painter, QColor(SUNLIGHT).lighter(122))
    painter.drawEllipse(centre, radius, radius)


def _draw_cloud(painter: QPainter, foot: QPointF, size: float) -> None:
    """Round puffs, whose flat foot melts into the sky."""
    cloud = QPainterPath()
    cloud.setFillRule(Qt.FillRule.WindingFill)
    for across, radius in _PUFFS:
        cloud.addEllipse(
            foot + QPointF(across * 1.25, -radius * 0.45) * size, radius * size * 1.2, radius * size
        )
    light = QLinearGradient(foot - QPointF(0, size * 1.4), foot)
    light.setStops([(0, faded("white", 0.85)), (0.55, faded("white", 0.6)), (1, faded("white", 0))])
    painter.fillPath(cloud, light)


def _draw_hills(painter: QPainter, rect: QRectF, horizon: float, theme: Theme) -> None:
    ground = QLinearGradient(at(rect, 0, horizon), rect.bottomLeft())
    ground.setStops([(0, QColor(theme.meadow)), (1, QColor(theme.foreground))])
    ridges = (
        (QBrush(faded(theme.hills, 0.45)), 0.042, 2.4),
        (QBrush(QColor(theme.hills)), 0.026, 1.0),
        (QBrush(ground), 0.009, 4.0),
    )
    for fill, rise, phase in ridges:
        swells = [sin(step / 8.4 + phase) * 0.5 + sin(step / 19 + 2 * phase) * 0.4 for step in range(97)]
        outline = [at(rect, step / 96, horizon - rise * (1 + swell)) for step, swell in enumerate(swells)]
        foot = 1 if fill.gradient() else horizon  # only the nearest ridge is seen below the horizon
        set_paint(painter, fill)
        painter.drawPolygon([*outline, at(rect, 1, foot), at(rect, 0, foot)])


def spark_colours(suit: Suit, theme: Theme) -> list[QColor]:
    colours = [QColor(colour) for colour in suit_colours(suit)]
    return [_by_day(colour) for colour in colours] if theme.is_light else colours


def _by_day(colour: QColor) -> QColor:
    """Deeper, and slate in place of white, or it would be lost in the sky."""
    strength = min(1, colour.saturationF() * 1.1 + 0.28)
    hue = colour.hueF() - 0.025 * (0.1 < colour.hueF() < 0.17)  # yellow turns to amber
    return QColor.fromHsvF(hue, strength, 0.56 + 0.39 * strength - 0.2 * (0.2 < hue < 0.55))


def draw_sparks(
    painter: QPainter, places: Iterable[QPointF], size: float, colour: QColor, theme: Theme
) -> None:
    """Points of light, each with a halo that is `size` across."""
    spark = _spark_pixmap(colour.rgb(), theme.is_light)
    source = QRectF(spark.rect())
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
    for place in places:
        painter.drawPixmap(box(place, size), spark, source)


@cache
def _spark_pixmap(rgb: int, is_by_day: bool) -> QPixmap:
    colour = QColor(rgb)
    light = QRadialGradient(12, 12, 12)
    if is_by_day:
        light.setStops([(0.24, colour), (0.32, faded(colour, 0.12)), (0.6, faded(colour, 0))])
    else:
        halo = [(0.42, faded(colour, 0.3)), (0.7, faded(colour, 0.08)), (1, faded(colour, 0))]
        light.setStops([(0.1, QColor("white")), (0.27, colour), *halo])
    return render_pixmap(QSize(24, 24), 1, lambda painter, rect: painter.fillRect(rect, light))


def firework_radius(largest: float, rings: int) -> float:
    return largest * (rings + 0.9) / (RANKS[-1] + 0.9)


def draw_firework(
    painter: QPainter, centre: QPointF, radius: float, suit: Suit, rings: int, theme: Theme
) -> None:
    """A ring of streaks for each card of its stack, around its suit's shape."""
    draw_bloom(painter, centre, radius, spark_colours(suit, theme), rings, theme)
    draw_suit(painter, box(centre, radius / (rings + 0.9) * 1.05), suit)


def draw_bloom(
    painter: QPainter, centre: QPointF, radius: float, colours: Sequence[QColor], rings: int, theme: Theme
) -> None:
    """Rings of streaks that droop a little. Their glow reaches to `GLOW` times the radius."""
    gap = radius / (rings + 0.9)
    thickness = min(0.55 + gap * 0.042, 2.4) * (1.1 if theme.is_light else 1)
    if not theme.is_plain:
        tint = QColor("white") if theme.is_light else colours[-1]
        draw_glow(painter, centre, radius * GLOW, tint, 0.8 if theme.is_light else 0.5)
        draw_glow(painter, centre, gap * 1.1, tint.lighter(140), 0.9)

    def along(turns: float, reach: float) -> QPointF:
        return around(centre, reach, turns) + QPointF(0, _DROOP * reach**3 / radius**2)

    for ring in range(1, rings + 1):
        rays = 8 + 6 * ring
        for place, colour in enumerate(colours):
            fading = QRadialGradient(centre, gap * (ring + 0.9))
            fading.setStops([(max(0, ring - 1.6) / (ring + 0.9), faded(colour, 0.15)), (0.92, colour)])
            set_paint(painter, QBrush(fading))
            tips = []
            for ray in range(rays * place // len(colours), rays * (place + 1) // len(colours)):
                # Each streak is a little longer or shorter than the next, and alike every time.
                turns = (ray + ring * 0.37 + ray * 0.755 % 0.3) / rays
                reach = gap * (ring + 0.42 + ray * 0.618 % 0.43)
                tip, side = along(turns, reach), around(QPointF(), thickness, turns + 0.25)
                tail = along(turns, max(gap * 0.3, reach - gap * 2.1))
                painter.drawConvexPolygon([tail, tip + side, tip - side])
                tips.append(tip)
            draw_sparks(painter, tips, thickness * 9, colour, theme)


def stamp_firework(
    painter: QPainter, square: QRectF, suit: Suit, rings: int, theme: Theme, scale: float = 1
) -> None:
    """From pixels that are kept, since a firework has too many streaks to be drawn for every frame."""
    pixmap = _firework_pixmap(
        round(square.width() / 2), suit, rings, theme, painter.device().devicePixelRatioF()
    )
    stamp(painter, square.center(), pixmap, scale)


@lru_cache(maxsize=2)
def _firework_pixmap(radius: int, suit: Suit, rings: int, theme: Theme, ratio: float) -> QPixmap:
    size = QSize(radius, radius) * 2 * GLOW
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
    unit = min(rect.width(), rect.height() * 16 / 9)
    for order, (across, down, size, rings, suit) in enumerate(_WELCOME):
        if (opened := ease_out(min(1, progress * 2 - order / 5))) > 0:
            draw_firework(painter, at(rect, across, down), unit * size * opened, suit, rings, theme)


def draw_icon(painter: QPainter, rect: QRectF) -> None:
    size = rect.width()
    dusk = QLinearGradient(rect.topLeft(), rect.bottomLeft())
    dusk.setColorAt(0, QColor(DARK.sky))
    dusk.setColorAt(1, QColor(DARK.raised))
    rounded_rect(painter, rect, size * 0.22, QBrush(dusk))
    draw_burst(painter, rect.center(), size * 0.41, RAINBOW, rays=10)
    set_paint(painter, CardColours.SPARK)
    painter.drawEllipse(rect.center(), size * 0.055, size * 0.055)
