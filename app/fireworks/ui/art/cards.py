"""Card faces and backs, and the shape that tells each suit from the others without its colour."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QLinearGradient, QPainter, QPainterPath, QPolygonF

from fireworks.engine import Face, Suit, Told
from fireworks.ui.art.primitives import (
    around,
    at,
    box,
    cells,
    draw_text,
    faded,
    fitted,
    inset,
    opacity,
    rounded_rect,
    set_paint,
    star,
)
from fireworks.ui.theme import RAINBOW, SUIT_COLOURS, CardColours, Theme


def suit_colours(suit: Suit) -> tuple[str, ...]:
    return RAINBOW if suit is Suit.RAINBOW else (SUIT_COLOURS[suit],)


def suit_brush(suit: Suit, rect: QRectF, alpha: float = 1) -> QBrush:
    if suit is not Suit.RAINBOW:
        return QBrush(faded(SUIT_COLOURS[suit], alpha))
    gradient = QLinearGradient(at(rect, 0, 0.3), at(rect, 1, 0.7))
    for place, colour in enumerate(RAINBOW):
        gradient.setColorAt(place / (len(RAINBOW) - 1), faded(colour, alpha))
    return QBrush(gradient)


def draw_suit(painter: QPainter, square: QRectF, suit: Suit) -> None:
    # The dark rim keeps the white and yellow shapes visible on a light ground.
    set_paint(painter, suit_brush(suit, square), QColor(CardColours.PLATE), square.width() * 0.06)
    painter.drawPath(_outline(square, suit))


def _outline(square: QRectF, suit: Suit) -> QPainterPath:
    path, size = QPainterPath(), square.width()
    match suit:
        case Suit.RED:
            path.addPolygon(
                QPolygonF([at(square, 0.5, 0.02), at(square, 1.02, 0.94), at(square, -0.02, 0.94)])
            )
        case Suit.YELLOW:
            path.addPolygon(star(at(square, 0.5, 0.54), 5, size * 0.6, size * 0.26))
        case Suit.GREEN:
            path.addRect(inset(square, size * 0.08))
        case Suit.BLUE:
            corners = [(0.5, -0.06), (0.94, 0.5), (0.5, 1.06), (0.06, 0.5)]
            path.addPolygon(QPolygonF([at(square, *corner) for corner in corners]))
        case Suit.WHITE:
            path.addEllipse(inset(square, size * 0.04))
        case Suit.RAINBOW:
            arch = QRectF(at(square, -0.06, 0.14), at(square, 1.06, 1.58))
            path.arcMoveTo(arch, 0)
            path.arcTo(arch, 0, 180)
            path.arcTo(inset(arch, size * 0.33), 180, -180)
    path.closeSubpath()
    return path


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
    rounded_rect(painter, rect, width * _CORNER, CardColours.FACE)
    rounded_rect(
        painter, rect, width * _CORNER, suit_brush(face.suit, rect, 0.17), colour, max(1.5, width * 0.028)
    )
    set_paint(painter, line=suit_brush(face.suit, rect, 0.75), width=width * 0.024)
    for ray in range(_RAYS):
        reach = width * (0.36 if ray % 2 else 0.42)
        painter.drawLine(around(centre, width * 0.29, ray / _RAYS), around(centre, reach, ray / _RAYS))
    draw_text(painter, box(centre, width), str(face.rank), width * 0.5, SUIT_COLOURS[face.suit])
    draw_suit(painter, box(at(rect, 0.22, 0.16), width * 0.26), face.suit)


def draw_back(painter: QPainter, rect: QRectF, told: Told | None = None, clear_below: float = 0) -> None:
    """With `told`, it shows in large what hints have settled, above the share that is to stay clear."""
    width = rect.width()
    rounded_rect(
        painter, rect, width * _CORNER, CardColours.BACK, CardColours.BACK_EDGE, max(1.5, width * 0.028)
    )
    if told is None:
        rounded_rect(
            painter,
            inset(rect, width * 0.12),
            width * 0.05,
            None,
            faded(CardColours.BACK_EDGE, 0.5),
            width * 0.015,
        )
        return
    rect = fitted(rect.adjusted(0, 0, 0, -rect.height() * clear_below), ASPECT)
    width = rect.width()
    suits = [suit for suit in Suit if suit in told.suits] if len(told.suits) <= 2 else []
    rank = min(told.ranks) if len(told.ranks) == 1 else None
    if suits:
        _draw_possible_suits(
            painter, box(at(rect, 0.5, 0.32 if rank else 0.5), width * 0.86, width * 0.46), suits
        )
    if rank:
        draw_text(
            painter,
            box(at(rect, 0.5, 0.7 if suits else 0.5), width),
            str(rank),
            width * 0.52,
            CardColours.INK,
        )
    if not suits and not rank:
        draw_text(painter, rect, "?", width * 0.4, CardColours.FAINT)


def draw_empty_space(painter: QPainter, rect: QRectF, theme: Theme, suit: Suit | None = None) -> None:
    """Where a card will go."""
    width = rect.width()
    set_paint(painter, line=theme.quiet, width=max(1, width * 0.02))
    dashed = painter.pen()
    dashed.setStyle(Qt.PenStyle.DashLine)
    painter.setPen(dashed)
    with opacity(painter, 0.5):
        painter.drawRoundedRect(inset(rect, 1), width * _CORNER, width * _CORNER)
    if suit:
        draw_suit(painter, box(rect.center(), width * 0.36), suit)


def _draw_possible_suits(painter: QPainter, rect: QRectF, suits: list[Suit]) -> None:
    size = rect.height() * (1 if len(suits) == 1 else 0.72)
    for cell, suit in zip(cells(rect, len(suits)), suits, strict=True):
        draw_suit(painter, box(cell.center(), size), suit)
    if len(suits) > 1:
        set_paint(painter, line=CardColours.FAINT, width=size * 0.07)
        painter.drawLine(at(rect, 0.53, 0.1), at(rect, 0.47, 0.9))
