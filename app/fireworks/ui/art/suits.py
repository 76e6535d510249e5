"""Each suit's shape, which tells it from the others without its colour."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QBrush, QColor, QLinearGradient, QPainter, QPainterPath, QPolygonF

from fireworks.engine import Suit
from fireworks.ui.art.ink import at, faded, inset, star, use
from fireworks.ui.theme import RAINBOW, SUIT_COLOURS, Night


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
    use(painter, suit_brush(suit, square), QColor(Night.PLATE), square.width() * 0.06)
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
