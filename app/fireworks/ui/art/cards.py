"""Card faces and backs, and the suits' colours and signs."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QBrush, QConicalGradient, QLinearGradient, QPainter, QPixmap

from fireworks.engine import Face, Mode, Rank, Suit
from fireworks.engine.cards import WILDCARD
from fireworks.ui.art.primitives import (
    around,
    at,
    box,
    cells,
    draw_text,
    faded,
    fitted,
    inset,
    render_pixmap,
    rounded_rect,
    set_paint,
)
from fireworks.ui.art.shapes import suit_shape
from fireworks.ui.theme import DARK_FACES, RAINBOW, SUIT_COLOURS, CardColours, Theme

_MOST_SUITS = 6
_WILD_COLOURS = tuple(SUIT_COLOURS[suit] for suit in Mode.WILDCARDS.colours)


def suit_colours(suit: Suit) -> tuple[str, ...]:
    """Bright enough for the night sky."""
    if suit is WILDCARD:
        return _WILD_COLOURS
    return RAINBOW if suit is Suit.RAINBOW else (SUIT_COLOURS[suit],)


def suit_brush(suit: Suit, rect: QRectF, alpha: float = 1) -> QBrush:
    """A rainbow's colours melt into one. A wildcard has a slice of each colour that touches it."""
    if suit is WILDCARD:
        wheel = QConicalGradient(at(rect, 0.5, 0.58), 90)
        for place, colour in enumerate(_WILD_COLOURS):
            for edge in (0.01, 0.99):
                wheel.setColorAt((place + edge) / len(_WILD_COLOURS), faded(colour, alpha))
        return QBrush(wheel)
    if suit is not Suit.RAINBOW:
        return QBrush(faded(SUIT_COLOURS[suit], alpha))
    gradient = QLinearGradient(at(rect, 0, 0.3), at(rect, 1, 0.7))
    for place, colour in enumerate(RAINBOW):
        gradient.setColorAt(place / (len(RAINBOW) - 1), faded(colour, alpha))
    return QBrush(gradient)


def draw_suit(painter: QPainter, square: QRectF, suit: Suit) -> None:
    if suit in DARK_FACES:
        set_paint(painter, DARK_FACES[suit], SUIT_COLOURS[suit], max(1.1, square.width() * 0.09))
    else:  # the dark rim keeps the pale shapes visible on a light ground
        set_paint(painter, suit_brush(suit, square), CardColours.PLATE, square.width() * 0.06)
    painter.drawPath(suit_shape(square, suit))


def suit_picture(suit: Suit, size: QSize, ratio: float) -> QPixmap:
    return render_pixmap(size, ratio, lambda painter, rect: draw_suit(painter, inset(rect, 2), suit))


ASPECT = 1.38  # height per width
_SMALL_CARD = 36  # pixels wide
CORNER = 0.11


def draw_card(painter: QPainter, rect: QRectF, face: Face | None) -> None:
    if face:
        draw_face(painter, rect, face)
    else:
        draw_back(painter, rect)


def draw_face(painter: QPainter, rect: QRectF, face: Face, room: QRectF | None = None) -> None:
    """Solid colour, a large number, and more rays the higher it is. `room` is what nothing will cover."""
    room = room or rect
    width = rect.width()
    is_small = width <= _SMALL_CARD
    ink = draw_face_without_number(painter, rect, face.suit)
    centre = at(room, 0.5 if room.height() > width * 0.8 else 0.58, 0.58)
    size = min(width * (0.72 if is_small else 0.56), room.height() * 0.7)
    if face.suit is WILDCARD:
        rounded_rect(painter, box(centre, size * 1.2), size * 0.6, CardColours.PLATE)
        ink = CardColours.INK
    elif not is_small and room.height() > width * 1.3:
        set_paint(painter, line=faded(ink, 0.28), width=width * 0.018)
        rays = 6 + 4 * face.rank
        for ray in range(rays):
            reach = width * (0.38 if ray % 2 else 0.44)
            painter.drawLine(around(centre, width * 0.32, ray / rays), around(centre, reach, ray / rays))
    draw_text(painter, box(centre, width), str(face.rank), size, ink)


def draw_face_without_number(painter: QPainter, rect: QRectF, suit: Suit) -> str:
    """Returns the ink that can be read on it."""
    ink = _draw_blank_face(painter, rect, suit)
    sign = 0.3 if rect.width() <= _SMALL_CARD else 0.24
    set_paint(painter, ink)
    painter.drawPath(suit_shape(box(at(rect, 0.09 + sign / 2, 0.155), sign * rect.width()), suit))
    return ink


def _draw_blank_face(painter: QPainter, rect: QRectF, suit: Suit) -> str:
    """Returns the ink that can be read on it."""
    width, dark = rect.width(), DARK_FACES.get(suit)
    rounded_rect(painter, rect, width * CORNER, dark or suit_brush(suit, rect))
    sheen, shine = QLinearGradient(rect.topLeft(), rect.bottomRight()), 0.1 if dark else 0.3
    sheen.setStops([(0, faded("white", shine)), (0.45, faded("white", 0)), (1, faded("black", 0.13))])
    rim = SUIT_COLOURS[suit] if dark else faded(CardColours.ON_FACE, 0.45)
    rounded_rect(painter, rect, width * CORNER, QBrush(sheen), rim, max(1, width * 0.035) if dark else 1)
    return CardColours.INK if dark else CardColours.ON_FACE


def draw_chip(painter: QPainter, rect: QRectF, face: Face) -> None:
    """A face that can still be read when it is tiny: its sign above its number."""
    ink = _draw_blank_face(painter, rect, face.suit)
    size = min(rect.height() * 0.6, rect.width())
    set_paint(painter, ink)
    painter.drawPath(suit_shape(box(at(rect, 0.5, 0.23), size * 0.56), face.suit))
    draw_text(painter, box(at(rect, 0.5, 0.7), size), str(face.rank), size, ink)


def draw_suits(painter: QPainter, rect: QRectF, suits: Sequence[Suit], theme: Theme) -> None:
    """A deck, as one card for each suit."""
    for cell, suit in zip(cells(rect, _MOST_SUITS), suits, strict=False):
        card = fitted(inset(cell, 1), ASPECT)
        set_paint(painter, _draw_blank_face(painter, card, suit))
        painter.drawPath(suit_shape(box(card.center(), card.width() * 0.6), suit))


def draw_back(painter: QPainter, rect: QRectF, *, is_blank: bool = False) -> None:
    """A blank one leaves out its ornament, for what is to be drawn on it."""
    width = rect.width()
    rounded_rect(
        painter, rect, width * CORNER, CardColours.BACK, CardColours.BACK_EDGE, max(1.5, width * 0.02)
    )
    if not is_blank:
        centre = at(rect, 0.5, 0.44)
        set_paint(painter, line=CardColours.BACK_EDGE, width=width * 0.018)
        for ray in range(14):
            painter.drawLine(*(around(centre, width * reach, ray / 14) for reach in (0.08, 0.22)))


def draw_topic(painter: QPainter, square: QRectF, topic: Suit | Rank, ink: str) -> None:
    """What a hint is about: a suit's shape, or a number."""
    if isinstance(topic, Suit):
        draw_suit(painter, square, topic)
    else:
        draw_text(painter, inset(square, -square.width()), str(topic), square.width() * 1.2, ink)


def draw_empty_space(painter: QPainter, rect: QRectF, theme: Theme, suit: Suit | None = None) -> None:
    """Where a card will go."""
    width = rect.width()
    rounded_rect(painter, rect, width * CORNER, faded(theme.sky, 0.45), faded(theme.quiet, 0.6), 1.2)
    if suit:
        draw_suit(painter, box(rect.center(), width * 0.4), suit)
