"""Card faces and backs, and the shape that tells each suit from the others without its colour."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QBrush, QColor, QLinearGradient, QPainter, QPainterPath, QPolygonF

from fireworks.engine import Face, Rank, Suit, Told
from fireworks.ui.art.primitives import (
    around,
    at,
    box,
    cells,
    draw_text,
    faded,
    fitted,
    inset,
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


def draw_card(painter: QPainter, rect: QRectF, face: Face | None) -> None:
    if face:
        draw_face(painter, rect, face)
    else:
        draw_back(painter, rect)


def draw_face(painter: QPainter, rect: QRectF, face: Face) -> None:
    """Solid colour, a large number, and more rays the higher it is."""
    width, centre, ink = rect.width(), at(rect, 0.5, 0.58), CardColours.ON_FACE
    rounded_rect(painter, rect, width * _CORNER, suit_brush(face.suit, rect))
    sheen = QLinearGradient(rect.topLeft(), rect.bottomRight())
    sheen.setStops([(0, faded("white", 0.3)), (0.45, faded("white", 0)), (1, faded("black", 0.13))])
    rounded_rect(painter, rect, width * _CORNER, QBrush(sheen), faded(ink, 0.45))
    set_paint(painter, line=faded(ink, 0.28), width=width * 0.018)
    rays = 6 + 4 * face.rank
    for ray in range(rays if width > 36 else 0):
        reach = width * (0.38 if ray % 2 else 0.44)
        painter.drawLine(around(centre, width * 0.32, ray / rays), around(centre, reach, ray / rays))
    draw_text(painter, box(centre, width), str(face.rank), width * (0.56 if width > 36 else 0.72), ink)
    set_paint(painter, ink)
    painter.drawPath(_outline(box(at(rect, 0.21, 0.15), width * 0.24), face.suit))


def draw_back(painter: QPainter, rect: QRectF, told: Told | None = None, clear_below: float = 0) -> None:
    """With `told`, it shows in large what hints have settled, above the share that is to stay clear."""
    width = rect.width()
    rounded_rect(
        painter, rect, width * _CORNER, CardColours.BACK, CardColours.BACK_EDGE, max(1.5, width * 0.02)
    )
    if told and told.touched:  # inside the edge, so that it shows against a light sky too
        rounded_rect(
            painter, inset(rect, width * 0.035), width * 0.08, None, CardColours.TOUCHED, width * 0.04
        )
    else:
        rounded_rect(
            painter, inset(rect, width * 0.08), width * 0.05, None, faded(CardColours.BACK_EDGE, 0.35)
        )
    rect = fitted(rect.adjusted(0, 0, 0, -rect.height() * clear_below), ASPECT)
    width = rect.width()
    suits, ranks = settled(told) if told else ([], [])
    if suits:
        lane = box(at(rect, 0.5, 0.32 if ranks else 0.5), width * 0.84, width * 0.46)
        for cell, suit in zip(cells(lane, len(suits)), suits, strict=True):
            draw_suit(painter, box(cell.center(), min(lane.height(), cell.width() * 0.8)), suit)
    if ranks:
        lane = box(at(rect, 0.5, 0.7 if suits else 0.5), width * 0.7)
        draw_text(painter, lane, "/".join(map(str, ranks)), width * 0.54, CardColours.INK)
    if not (suits or ranks):
        set_paint(painter, line=CardColours.BACK_EDGE, width=width * 0.018)
        for ray in range(14):
            painter.drawLine(*(around(rect.center(), width * reach, ray / 14) for reach in (0.08, 0.22)))


def settled(told: Told) -> tuple[list[Suit], list[Rank]]:
    """The suits and the numbers that a card can be, each only if hints have left at most two."""
    suits = [suit for suit in Suit if suit in told.suits]
    return suits if len(suits) <= 2 else [], sorted(told.ranks) if len(told.ranks) <= 2 else []


def draw_topic(painter: QPainter, square: QRectF, topic: Suit | Rank, ink: str) -> None:
    """What a hint is about: a suit's shape, or a number."""
    if isinstance(topic, Suit):
        draw_suit(painter, square, topic)
    else:
        draw_text(painter, inset(square, -square.width()), str(topic), square.width() * 1.2, ink)


def draw_empty_space(painter: QPainter, rect: QRectF, theme: Theme, suit: Suit | None = None) -> None:
    """Where a card will go."""
    width = rect.width()
    rounded_rect(painter, rect, width * _CORNER, faded(theme.sky, 0.45), faded(theme.quiet, 0.6), 1.2)
    if suit:
        draw_suit(painter, box(rect.center(), width * 0.4), suit)
