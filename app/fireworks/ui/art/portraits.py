"""The players' faces: animals for people, and robots for bots. None has a suit's colour."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPainterPath

from fireworks.games.portraits import OF_PEOPLE, Portrait
from fireworks.ui.art.primitives import around, at, box, faded, fitted, rounded_rect, set_paint
from fireworks.ui.theme import CardColours, Theme

_INK = "#221f3a"
_CREAM = "#fbf0da"
_SAND = "#e9cfa4"
_TAN = "#d9a679"
_BARK = "#9c7660"
_ASH = "#b9b4c9"
_SLATE = "#57546f"
_BLUSH = "#eab5ab"
_STEEL = "#a3a8e4"
_GROUND = "#4a4a94"
_SPARKS = 14


def draw_portrait(painter: QPainter, rect: QRectF, portrait: Portrait, theme: Theme) -> None:
    """A person's is round and a bot's is square, so that they differ even when tiny."""
    square = fitted(rect, 1)
    painter.save()
    painter.translate(square.center())
    painter.scale(square.width() / 100, square.width() / 100)
    corner = 50 if portrait in OF_PEOPLE else 24
    rounded_rect(painter, QRectF(-50, -50, 100, 100), corner, _GROUND)
    _DRAWINGS[portrait](_Brush(painter))
    painter.restore()


def draw_arrival(
    painter: QPainter, square: QRectF, portrait: Portrait, progress: float, theme: Theme
) -> None:
    """It grows into its place behind a ring of sparks. At a `progress` of 1 it is only the portrait."""
    if progress < 1:
        radius = square.width() / 2 * min(1, 0.3 + progress * 1.2)
        set_paint(painter, line=faded(CardColours.SPARK, 1 - progress**2), width=square.width() * 0.035)
        for ray in range(_SPARKS):
            painter.drawLine(
                *(around(square.center(), radius * reach, ray / _SPARKS) for reach in (0.8, 1.05))
            )
    draw_portrait(painter, box(square.center(), square.width() * progress), portrait, theme)


def draw_pencil(painter: QPainter, square: QRectF, theme: Theme) -> None:
    """The badge of a portrait that a click would change."""
    painter.save()
    painter.translate(at(square, 0.86, 0.86))
    painter.scale(square.width() / 100, square.width() / 100)
    painter.rotate(45)
    set_paint(painter, theme.raised, theme.quiet, 1)
    painter.drawEllipse(QPointF(), 13, 13)
    set_paint(painter, theme.text)
    painter.drawRect(QRectF(-2.5, -8, 5, 10))
    painter.drawPolygon([QPointF(-2.5, 3.5), QPointF(2.5, 3.5), QPointF(0, 8.5)])
    painter.restore()


class _Brush:
    """It paints in a square of 100 with 0 at its middle. What lies off the middle is mirrored."""

    def __init__(self, painter: QPainter) -> None:
        self._painter = painter

    def oval(self, colour: str, x: float, y: float, across: float, down: float = 0, tilt: float = 0) -> None:
        set_paint(self._painter, colour)
        for side in (1, -1) if x else (1,):
            self._painter.save()
            self._painter.translate(x * side, y)
            self._painter.rotate(tilt * side)
            self._painter.drawEllipse(QPointF(), across, down or across)
            self._painter.restore()

    def shape(self, colour: str, *corners: tuple[float, float]) -> None:
        set_paint(self._painter, colour, colour, 4)
        for side in (1, -1):
            self._painter.drawPolygon([QPointF(x * side, y) for x, y in corners])

    def block(self, colour: str, y: float, width: float, height: float, corner: float) -> None:
        rounded_rect(self._painter, QRectF(-width / 2, y - height / 2, width, height), corner, colour)

    def curve(self, start: tuple[float, float], bend: tuple[float, float], end: tuple[float, float]) -> None:
        set_paint(self._painter, line=_INK, width=2.4)
        for side in (1, -1):
            path = QPainterPath(QPointF(start[0] * side, start[1]))
            path.quadTo(bend[0] * side, bend[1], end[0] * side, end[1])
            self._painter.drawPath(path)

    def eyes(self, x: float, y: float, size: float = 4.4) -> None:
        self.oval(_INK, x, y, size)
        self.oval("white", x + size * 0.3, y - size * 0.35, size * 0.33)

    def snout(self, y: float, nose: str = _INK, size: float = 4.4) -> None:
        self.curve((0, y + 3), (3, y + 11), (8, y + 6.5))
        self.oval(nose, 0, y, size, size * 0.75)


def _cat(brush: _Brush) -> None:
    brush.shape(_SAND, (8, -19), (28, -34), (31, -3))
    brush.shape(_BLUSH, (19, -18), (25, -24), (26, -12))
    brush.oval(_SAND, 0, 7, 35, 29)
    brush.eyes(14, 3)
    brush.snout(13, _BARK, 3.6)
    brush.curve((21, 13), (30, 11), (39, 11))
    brush.curve((21, 18), (29, 19), (37, 22))


def _owl(brush: _Brush) -> None:
    brush.shape(_BARK, (6, -24), (29, -32), (28, -6))
    brush.oval(_BARK, 0, 5, 34, 33)
    brush.oval(_CREAM, 14, 0, 16)
    brush.eyes(14, 0, 7.5)
    brush.shape(_TAN, (0, 10), (4, 11), (0, 21))


def _fox(brush: _Brush) -> None:
    brush.shape(_TAN, (7, -17), (26, -36), (31, -2))
    brush.shape(_SLATE, (19, -19), (24, -26), (26, -13))
    brush.oval(_TAN, 0, 4, 32, 26)
    brush.shape(_CREAM, (37, 7), (17, 8), (0, 24), (0, 35), (22, 24))
    brush.eyes(14, 0)
    brush.oval(_INK, 0, 27, 5.5, 4.5)


def _rabbit(brush: _Brush) -> None:
    brush.oval(_CREAM, 14, -22, 9, 23, 10)
    brush.oval(_BLUSH, 14, -22, 4, 16, 10)
    brush.oval(_CREAM, 0, 16, 29, 25)
    brush.oval(_BLUSH, 19, 22, 5, 3.5)
    brush.eyes(12, 11)
    brush.snout(20, _BARK, 3.2)


def _bear(brush: _Brush) -> None:
    brush.oval(_BARK, 24, -22, 12)
    brush.oval(_SAND, 24, -22, 6)
    brush.oval(_BARK, 0, 6, 34, 31)
    brush.oval(_SAND, 0, 18, 15, 13)
    brush.eyes(15, -1)
    brush.snout(13, size=5.5)


def _panda(brush: _Brush) -> None:
    brush.oval(_INK, 24, -22, 12)
    brush.oval(_CREAM, 0, 6, 35, 31)
    brush.oval(_INK, 15, 3, 8.5, 11, -25)
    brush.oval(_CREAM, 14, 1, 3)
    brush.snout(17)


def _mouse(brush: _Brush) -> None:
    brush.oval(_ASH, 23, -16, 18)
    brush.oval(_BLUSH, 24, -17, 11)
    brush.oval(_ASH, 0, 13, 27, 25)
    brush.eyes(11, 10)
    brush.snout(21, size=3.6)


def _penguin(brush: _Brush) -> None:
    brush.oval(_INK, 0, 2, 36, 37)
    brush.oval(_CREAM, 12, 3, 16, 20)
    brush.oval(_CREAM, 0, 18, 25, 18)
    brush.eyes(13, 1)
    brush.shape(_TAN, (0, 11), (7, 13), (0, 21))


def _dog(brush: _Brush) -> None:
    brush.oval(_SAND, 0, 3, 29, 33)
    brush.oval(_BARK, 30, -3, 10, 23, -16)
    brush.oval(_CREAM, 0, 19, 16, 14)
    brush.oval(_BLUSH, 0, 27, 4.5, 7)
    brush.eyes(12, -3)
    brush.snout(13, size=6)


def _sheep(brush: _Brush) -> None:
    for x, y in ((0, -27), (17, -22), (27, -7), (27, 11), (16, 25), (0, 28)):
        brush.oval(_CREAM, x, y, 13)
    brush.oval(_BARK, 28, 0, 13, 6, 22)
    brush.oval(_TAN, 0, 7, 21, 25)
    brush.oval(_CREAM, 8, -17, 10)
    brush.eyes(9.5, 4, 3.8)
    brush.snout(16, size=3.4)


def _koala(brush: _Brush) -> None:
    brush.oval(_ASH, 29, -13, 15)
    brush.oval(_CREAM, 30, -12, 8.5)
    brush.oval(_ASH, 0, 8, 31, 28)
    brush.eyes(17, 4, 3.8)
    brush.oval(_INK, 0, 12, 8, 11.5)


def _raccoon(brush: _Brush) -> None:
    brush.shape(_ASH, (10, -19), (27, -31), (30, -6))
    brush.oval(_ASH, 0, 7, 36, 29)
    brush.oval(_SLATE, 17, 5, 17, 10.5, 16)
    brush.oval(_CREAM, 0, 21, 14, 12)
    brush.oval(_CREAM, 15, 3, 6.2)
    brush.eyes(15, 3)
    brush.snout(17)


def _steady_bot(brush: _Brush) -> None:
    brush.block(_STEEL, -28, 4, 16, 2)
    brush.oval(_CREAM, 0, -35, 6)
    brush.block(_ASH, 8, 80, 20, 6)
    brush.block(_STEEL, 7, 66, 58, 18)
    brush.oval(_CREAM, 14, 1, 9.5)
    brush.eyes(14, 1, 5)
    brush.curve((0, 24), (7, 24), (11, 19))


def _round_bot(brush: _Brush) -> None:
    brush.oval(_ASH, 36, 4, 8, 14)
    brush.oval(_CREAM, 0, 4, 35)
    brush.block(_INK, -2, 52, 24, 12)
    brush.oval(_STEEL, 12, -2, 5.5)
    brush.curve((0, 25), (6, 25), (10, 20))


def _one_eyed_bot(brush: _Brush) -> None:
    brush.shape(_STEEL, (14, -24), (24, -40))
    brush.block(_ASH, 6, 60, 68, 26)
    brush.oval(_CREAM, 0, -2, 18)
    brush.oval(_INK, 0, -2, 9)
    brush.block(_INK, 27, 22, 4, 2)


def _television_bot(brush: _Brush) -> None:
    brush.shape(_CREAM, (0, -22), (16, -38))
    brush.block(_CREAM, 8, 78, 58, 8)
    brush.block(_INK, 8, 64, 44, 6)
    brush.shape(_STEEL, (10, 3), (16, -3), (22, 3))
    brush.block(_STEEL, 19, 22, 5, 2)


def _sharp_bot(brush: _Brush) -> None:
    brush.shape(_ASH, (22, -20), (36, -36), (33, -6))
    brush.shape(_STEEL, (0, -24), (30, -20), (33, 14), (18, 35), (0, 35))
    brush.block(_INK, 0, 58, 21, 10)
    brush.oval(_CREAM, 13, 0, 8, 4, -12)
    brush.curve((0, 24), (6, 24), (9, 21))


_DRAWINGS: dict[Portrait, Callable[[_Brush], None]] = {
    Portrait.CAT: _cat,
    Portrait.OWL: _owl,
    Portrait.FOX: _fox,
    Portrait.RABBIT: _rabbit,
    Portrait.BEAR: _bear,
    Portrait.PANDA: _panda,
    Portrait.MOUSE: _mouse,
    Portrait.PENGUIN: _penguin,
    Portrait.DOG: _dog,
    Portrait.SHEEP: _sheep,
    Portrait.KOALA: _koala,
    Portrait.RACCOON: _raccoon,
    Portrait.STEADY_BOT: _steady_bot,
    Portrait.ROUND_BOT: _round_bot,
    Portrait.ONE_EYED_BOT: _one_eyed_bot,
    Portrait.TELEVISION_BOT: _television_bot,
    Portrait.SHARP_BOT: _sharp_bot,
}
