"""The finale in motion: a rocket for each point lights a game's sky. Times are in milliseconds."""

from math import pi, sin

from PySide6.QtCore import QLineF, QPointF, QRectF, QSize
from PySide6.QtGui import QBrush, QColor, QLinearGradient, QPainter, QPixmap

from fireworks.engine import Board, Ending, Suit
from fireworks.ui.art.game_sky import (
    DISTANT,
    Firework,
    across,
    bomb_places,
    draw_backdrop,
    draw_point,
    fireworks_in,
    tops_of,
)
from fireworks.ui.art.primitives import (
    around,
    at,
    box,
    draw_glow,
    ease_out,
    faded,
    inset,
    opacity,
    render_pixmap,
    set_paint,
    stamp,
)
from fireworks.ui.art.sky import GLOW, draw_sparks, spark_colours
from fireworks.ui.theme import CardColours, Theme

_FIRST_LAUNCH = 50
_CLIMB = 760
_TRAIL = 520  # how long a rocket's path stays alight
_OPENING = 800
_EMBERS = 1600
_BETWEEN_BOMBS = 420
_BLAST = 900
_WILLOW = 2200
_BETWEEN_WILLOWS = 170
_WILLOWS = ((0.5, 0.4), (0.3, 0.46), (0.7, 0.46), (0.13, 0.38), (0.87, 0.38))
_FLASH = 0.22  # of a burst's time
_EMBER_TRAIL = (1, 0.75, 0.5, 0.3, 0.14)  # the opacity of each stretch
_EMBER_SPEEDS = [around(QPointF(), 1 - 0.55 * (n * 0.7549 % 1) ** 2, n * 0.618) for n in range(90)]


class Show:
    """One game's show in a sky of one size. It keeps each firework's pixels, so that a frame is quick."""

    def __init__(self, board: Board, size: QSize, ratio: float, theme: Theme) -> None:
        self._board = board
        self._sky = QRectF(0, 0, size.width(), size.height())
        self._ratio = ratio
        self._theme = theme
        self._pixels: dict[Firework, QPixmap] = {}
        self._bombs = bomb_places(self._sky, board)
        self._backdrop = None
        if self._bombs or not board.score:
            self._backdrop = render_pixmap(
                size, ratio, lambda painter, sky: draw_backdrop(painter, sky, board, theme)
            )
        self._launches: dict[Firework, int] = {}
        self.length = len(self._bombs) * _BETWEEN_BOMBS + _BLAST * bool(self._bombs)
        now = _FIRST_LAUNCH
        for number, firework in enumerate(fireworks_in(self._sky, board)):
            self._launches[firework] = now
            self.length = now + _CLIMB + _EMBERS
            now += 340 if firework.is_top else max(150, 380 - 26 * number)  # it gathers pace
        self._willows_from = now + _CLIMB + _OPENING // 2
        if board.ending is Ending.PERFECT:
            self.length = self._willows_from + len(_WILLOWS) * _BETWEEN_WILLOWS + _WILLOW

    def score(self, now: int) -> int:
        return sum(launch <= now for launch in self._launches.values())

    def draw(self, painter: QPainter, now: int) -> None:
        if self._backdrop:
            with opacity(painter, min(1, (now + 1) / (len(self._bombs) * _BETWEEN_BOMBS + 1)) ** 2):
                painter.drawPixmap(0, 0, self._backdrop)
        ages = {firework: now - launch for firework, launch in self._launches.items()}
        with opacity(painter, 1 - (0.3 if self._theme.is_light else 0.7) * self._gilding(now)):
            for firework, age in ages.items():
                if age >= _CLIMB:
                    self._draw_firework(painter, firework, age - _CLIMB)
        for firework, age in ages.items():
            if 0 < age < _CLIMB + _TRAIL:
                self._draw_rocket(painter, firework, age)
            if 0 <= age - _CLIMB < _EMBERS:
                colours = spark_colours(firework.face.suit, self._theme)
                reach = firework.radius * 1.05 + self._sky.height() * 0.14
                self._draw_burst(painter, firework.centre, reach, colours, (age - _CLIMB) / _EMBERS)
        for number, centre in enumerate(self._bombs):
            if 0 <= (progress := (now - number * _BETWEEN_BOMBS) / _BLAST) < 1:
                draw_explosion(painter, centre, self._sky.height() * 0.14, progress, self._theme)
        if self._board.ending is Ending.PERFECT:
            self._draw_willows(painter, now - self._willows_from)

    def _gilding(self, now: int) -> float:
        """From 0 to 1 and back while the willows fall, for which the other fireworks step back."""
        if self._board.ending is not Ending.PERFECT or not self._willows_from < now < self.length:
            return 0
        return min(1, 1.6 * sin(pi * (now - self._willows_from) / (self.length - self._willows_from)))

    def _draw_firework(self, painter: QPainter, firework: Firework, age: int) -> None:
        if firework not in self._pixels:
            side = round(firework.radius * 2 * GLOW)
            self._pixels[firework] = render_pixmap(
                QSize(side, side),
                self._ratio,
                lambda painter, square: draw_point(painter, square.center(), firework, self._theme),
            )
        with opacity(painter, 1 if firework.is_top else max(DISTANT, 1 - (1 - DISTANT) * age / _EMBERS)):
            stamp(painter, firework.centre, self._pixels[firework], ease_out(min(1, age / _OPENING)))

    def _draw_rocket(self, painter: QPainter, firework: Firework, age: int) -> None:
        """It leaves its stack straight up, and leans over as it slows. Its trail sheds glitter."""
        suits = [top.suit for top in tops_of(self._board)]
        foot = at(self._sky, across(suits.index(firework.face.suit), len(suits)), 1)
        way = firework.centre - foot
        colours = spark_colours(firework.face.suit, self._theme)
        colour = colours[firework.face.rank % len(colours)]
        width = self._sky.height() * (0.008 if firework.is_top else 0.006)

        def place(moment: float) -> QPointF:
            share = min(1, max(0, moment / _CLIMB))
            return foot + QPointF(way.x() * share**1.5, way.y() * (1 - (1 - share) ** 2))

        path = [place(age - _TRAIL * step / 8) for step in range(9)]
        sides = [QPointF(width * (1 - step / 8), 0) for step in range(9)]
        fading = QLinearGradient(path[0], path[-1])
        fading.setStops([(0, colour), (1, faded(colour, 0))])
        left = min(1, 1 - (age - _CLIMB) / _TRAIL)
        with opacity(painter, left):
            set_paint(painter, QBrush(fading))
            edges = [(point + side, point - side) for point, side in zip(path, sides, strict=True)]
            painter.drawPolygon([edge for edge, _ in edges] + [edge for _, edge in reversed(edges)])
            for shed in range(0, min(age, _CLIMB), 28):
                if (burnt := (age - shed) / (_TRAIL * 1.4)) < 1:
                    drift = QPointF(sin(shed * 1.7 + firework.x) * 5, 9 * burnt) * width * burnt
                    draw_sparks(painter, [place(shed) + drift], width * 5 * (1 - burnt), colour, self._theme)
        if age < _CLIMB:
            draw_sparks(painter, path[:1], width * 11, colour, self._theme)

    def _draw_burst(
        self, painter: QPainter, centre: QPointF, reach: float, colours: list[QColor], progress: float
    ) -> None:
        size = self._sky.height() * 0.034
        draw_embers(painter, self._sky, centre, reach, size, colours, progress, self._theme)

    def _draw_willows(self, painter: QPainter, age: int) -> None:
        """Gold over the whole sky, which only a perfect game earns."""
        gold = spark_colours(Suit.YELLOW, self._theme)
        for number, place in enumerate(_WILLOWS):
            if 0 <= (progress := (age - number * _BETWEEN_WILLOWS) / _WILLOW) < 1:
                self._draw_burst(painter, at(self._sky, *place), self._sky.height() * 0.42, gold, progress)


def draw_embers(
    painter: QPainter,
    sky: QRectF,
    centre: QPointF,
    reach: float,
    size: float,
    colours: list[QColor],
    progress: float,
    theme: Theme,
) -> None:
    """A flash, and embers that fly out, slow down, sink and go out."""
    room = inset(sky, size / 2)
    if progress < _FLASH and not theme.is_plain:
        radius = min(size * 5, centre.y() - sky.top(), sky.bottom() - centre.y())
        light = "white" if theme.is_light else colours[0].lighter(130)
        draw_glow(painter, centre, radius, light, 0.8 * (1 - progress / _FLASH) ** 2)
    moments = [progress * (1 - 0.12 * stage) for stage in range(len(_EMBER_TRAIL) + 1)]
    stages = [(reach * (1 - (1 - t) ** 4), centre + QPointF(0, reach * 0.42 * t**2)) for t in moments]
    embers = _EMBER_SPEEDS[: round(14 + reach / size * 4)]
    paths = [[middle + speed * flown for flown, middle in stages] for speed in embers]
    with opacity(painter, min(1, 1.7 * (1 - progress))):
        for number, colour in enumerate(colours):
            alight = [path for path in paths[number :: len(colours)] if room.contains(path[0])]
            for stage, alpha in enumerate(_EMBER_TRAIL):
                set_paint(painter, line=faded(colour, alpha))
                painter.drawLines([QLineF(path[stage], path[stage + 1]) for path in alight])
            heads = [path[0] for path in alight]
            draw_sparks(painter, heads, size * (1.1 - 0.5 * progress), colour, theme)


def draw_explosion(painter: QPainter, centre: QPointF, reach: float, progress: float, theme: Theme) -> None:
    """A bomb's: a ball of fire that swells and fades, with no flicker, and its embers."""
    if not theme.is_plain:
        swell = reach * (0.5 + 0.5 * ease_out(progress))
        draw_glow(painter, centre, swell, CardColours.FLAME, 1 - progress)
        draw_glow(painter, centre, swell * 0.6, CardColours.SPARK, (1 - progress) ** 2)
    colours = [QColor(CardColours.FLAME), QColor(CardColours.SPARK)]
    draw_embers(painter, box(centre, reach * 3), centre, reach, reach * 0.09, colours, progress, theme)
