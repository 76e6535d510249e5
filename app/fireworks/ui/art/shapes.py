"""The shape that tells each suit from all the others without its colour."""

from functools import cache

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainterPath, QPolygonF, QTransform

from fireworks.engine import Suit
from fireworks.ui.art.primitives import inset, star

_SIDE = 100  # of the square in which the shapes are given


def suit_shape(square: QRectF, suit: Suit) -> QPainterPath:
    scale = square.width() / _SIDE
    return QTransform(scale, 0, 0, scale, square.left(), square.top()).map(_shapes()[suit])


@cache
def _shapes() -> dict[str, QPainterPath]:
    return {
        "red": _polygon(50, 2, 102, 94, -2, 94),
        "yellow": _closed(star(QPointF(50, 54), 5, 60, 26)),
        "green": _bar(8, 8, 84, 84),
        "blue": _polygon(50, -6, 94, 50, 50, 106, 6, 50),
        "white": _disc(50, 50, 46),
        "rainbow": _arch(),
        "wildcard": _asterisk(),
        "black": _disc(54, 50, 52) - _disc(82, 40, 42),  # a moon
        "aurora": _polygon(70, -8, 8, 60, 42, 60, 28, 108, 94, 36, 58, 36),  # lightning
        "pink": _disc(26, 32, 28) + _disc(74, 32, 28) + _polygon(5, 51, 50, 28, 95, 51, 50, 100),  # a heart
        "dark-pink": _disc(50, 22, 24) + _disc(22, 58, 24) + _disc(78, 58, 24) + _bar(40, 30, 20, 74),
        "glass": _polygon(8, 0, 92, 0, 58, 50, 92, 100, 8, 100, 42, 50),  # an hourglass
        "grey": _polygon(0, 32, 48, 32, 48, 0, 104, 50, 48, 100, 48, 68, 0, 68),  # an arrow
        "brown": (_disc(50, 54, 54) & _bar(-9, -9, 118, 63)) + _bar(34, 40, 32, 62),  # a mushroom
        "dark-brown": _polygon(0, 98, 0, 66, 33, 66, 33, 34, 66, 34, 66, 2, 100, 2, 100, 98),  # steps
        "omni": _bar(33, -2, 34, 104) + _bar(-2, 33, 104, 34),
        "dark-omni": _polygon(-4, 12, 28, 48, 50, 2, 72, 48, 104, 12, 90, 92, 10, 92),  # a crown
        "null": _disc(50, 50, 52) - _disc(50, 50, 29),
        "dark-null": _bar(0, 0, 54, 54) + _bar(46, 46, 54, 54),
        "mud": _bar(0, 10, 100, 29) + _bar(0, 61, 100, 29),
        "cocoa": (_disc(50, 50, 48) + _bar(2, 2, 96, 48)) - _bar(33, -9, 34, 68),  # a cup
        "pearl": _disc(50, 70, 34) + _polygon(50, -8, 80, 54, 20, 54),  # a drop
        "mauve": _polygon(0, 4, 50, 46, 100, 4, 100, 54, 50, 98, 0, 54),  # a chevron
    }


def _closed(corners: QPolygonF) -> QPainterPath:
    path = QPainterPath()
    path.addPolygon(corners)
    path.closeSubpath()
    return path


def _polygon(*places: float) -> QPainterPath:
    """Each corner's x, then its y."""
    return _closed(QPolygonF([QPointF(x, y) for x, y in zip(places[::2], places[1::2], strict=True)]))


def _bar(left: float, top: float, width: float, height: float) -> QPainterPath:
    return _closed(QPolygonF(QRectF(left, top, width, height)))


def _disc(x: float, y: float, radius: float) -> QPainterPath:
    path = QPainterPath()
    path.addEllipse(QPointF(x, y), radius, radius)
    return path


def _asterisk() -> QPainterPath:
    path = QPainterPath()
    for degrees in (0, 60, 120):
        path += QTransform().translate(50, 50).rotate(degrees).map(_bar(-14, -54, 28, 108))
    return path


def _arch() -> QPainterPath:
    path, oval = QPainterPath(), QRectF(-6, 14, 112, 144)
    path.arcMoveTo(oval, 0)
    path.arcTo(oval, 0, 180)
    path.arcTo(inset(oval, 33), 180, -180)
    path.closeSubpath()
    return path
