"""Card faces and backs."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter

from fireworks.engine import Face, Suit, Told
from fireworks.ui.art.ink import around, at, box, cells, faded, fitted, inset, opacity, plate, use, write
from fireworks.ui.art.suits import draw_suit, suit_brush
from fireworks.ui.theme import SUIT_COLOURS, Look, Night

ASPECT = 1.38  # height per width
_CORNER = 0.11
_RAYS = 16


def draw_card(painter: QPainter, rect: QRectF, face: Face | None) -> None:
    if face:
        draw_face(painter, rect, face)
    else:
        draw_back(painter, rect)


def draw_face(painter: QPainter, rect: QRectF, face: Face) -> None:
    width, centre = rect.width(), at(rect, 0.5, 0.58)
    colour = suit_brush(face.suit, rect)
    plate(painter, rect, width * _CORNER, Night.FACE)
    plate(painter, rect, width * _CORNER, suit_brush(face.suit, rect, 0.17), colour, max(1.5, width * 0.028))
    use(painter, line=suit_brush(face.suit, rect, 0.75), width=width * 0.024)
    for ray in range(_RAYS):
        reach = width * (0.36 if ray % 2 else 0.42)
        painter.drawLine(around(centre, width * 0.29, ray / _RAYS), around(centre, reach, ray / _RAYS))
    write(painter, box(centre, width), str(face.rank), width * 0.5, SUIT_COLOURS[face.suit])
    draw_suit(painter, box(at(rect, 0.22, 0.16), width * 0.26), face.suit)


def draw_back(painter: QPainter, rect: QRectF, told: Told | None = None, clear_below: float = 0) -> None:
    """With `told`, it shows in large what hints have settled, above the share that is to stay clear."""
    width = rect.width()
    plate(painter, rect, width * _CORNER, Night.BACK, Night.BACK_EDGE, max(1.5, width * 0.028))
    if told is None:
        plate(
            painter, inset(rect, width * 0.12), width * 0.05, None, faded(Night.BACK_EDGE, 0.5), width * 0.015
        )
        return
    rect = fitted(rect.adjusted(0, 0, 0, -rect.height() * clear_below), ASPECT)
    width = rect.width()
    suits = [suit for suit in Suit if suit in told.suits] if len(told.suits) <= 2 else []
    rank = min(told.ranks) if len(told.ranks) == 1 else None
    if suits:
        _draw_either(painter, box(at(rect, 0.5, 0.32 if rank else 0.5), width * 0.86, width * 0.46), suits)
    if rank:
        write(painter, box(at(rect, 0.5, 0.7 if suits else 0.5), width), str(rank), width * 0.52, Night.INK)
    if not suits and not rank:
        write(painter, rect, "?", width * 0.4, Night.FAINT)


def draw_space(painter: QPainter, rect: QRectF, suit: Suit | None = None) -> None:
    """Where a card will go."""
    width = rect.width()
    use(painter, line=Look.theme.quiet, width=max(1, width * 0.02))
    dashed = painter.pen()
    dashed.setStyle(Qt.PenStyle.DashLine)
    painter.setPen(dashed)
    with opacity(painter, 0.5):
        painter.drawRoundedRect(inset(rect, 1), width * _CORNER, width * _CORNER)
    if suit:
        draw_suit(painter, box(rect.center(), width * 0.36), suit)


def _draw_either(painter: QPainter, rect: QRectF, suits: list[Suit]) -> None:
    size = rect.height() * (1 if len(suits) == 1 else 0.72)
    for cell, suit in zip(cells(rect, len(suits)), suits, strict=True):
        draw_suit(painter, box(cell.center(), size), suit)
    if len(suits) > 1:
        use(painter, line=Night.FAINT, width=size * 0.07)
        painter.drawLine(at(rect, 0.53, 0.1), at(rect, 0.47, 0.9))
