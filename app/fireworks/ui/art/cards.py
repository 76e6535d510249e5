"""Card faces and backs, and the suits' colours and signs."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QBrush, QConicalGradient, QLinearGradient, QPainter, QPixmap

from fireworks.engine import Face, Mode, Rank, Suit
from fireworks.engine.cards import WILDCARD
from fireworks.engine.marks import Marks
from fireworks.text.translation import tr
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
        wheel = QConicalGradient(rect.center(), 90)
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
_CORNER = 0.11


def draw_card(painter: QPainter, rect: QRectF, face: Face | None) -> None:
    if face:
        draw_face(painter, rect, face)
    else:
        draw_back(painter, rect)


def draw_face(painter: QPainter, rect: QRectF, face: Face) -> None:
    """Solid colour, a large number, and more rays the higher it is."""
    width, centre, ink = rect.width(), at(rect, 0.5, 0.58), _draw_blank_face(painter, rect, face.suit)
    set_paint(painter, line=faded(ink, 0.28), width=width * 0.018)
    rays = 6 + 4 * face.rank
    for ray in range(rays if width > 36 else 0):
        reach = width * (0.38 if ray % 2 else 0.44)
        painter.drawLine(around(centre, width * 0.32, ray / rays), around(centre, reach, ray / rays))
    draw_text(painter, box(centre, width), str(face.rank), width * (0.56 if width > 36 else 0.72), ink)
    set_paint(painter, ink)
    sign = width * (0.24 if width > 36 else 0.3)
    painter.drawPath(suit_shape(box(at(rect, 0.09 + sign / width / 2, 0.155), sign), face.suit))


def _draw_blank_face(painter: QPainter, rect: QRectF, suit: Suit) -> str:
    """Returns the ink that can be read on it."""
    width, dark = rect.width(), DARK_FACES.get(suit)
    rounded_rect(painter, rect, width * _CORNER, dark or suit_brush(suit, rect))
    sheen, shine = QLinearGradient(rect.topLeft(), rect.bottomRight()), 0.1 if dark else 0.3
    sheen.setStops([(0, faded("white", shine)), (0.45, faded("white", 0)), (1, faded("black", 0.13))])
    rim = SUIT_COLOURS[suit] if dark else faded(CardColours.ON_FACE, 0.45)
    rounded_rect(painter, rect, width * _CORNER, QBrush(sheen), rim, max(1, width * 0.035) if dark else 1)
    return CardColours.INK if dark else CardColours.ON_FACE


def draw_suits(painter: QPainter, rect: QRectF, suits: Sequence[Suit], theme: Theme) -> None:
    """A deck, as one card for each suit."""
    for cell, suit in zip(cells(rect, _MOST_SUITS), suits, strict=False):
        card = fitted(inset(cell, 1), ASPECT)
        set_paint(painter, _draw_blank_face(painter, card, suit))
        painter.drawPath(suit_shape(box(card.center(), card.width() * 0.6), suit))


def draw_back(
    painter: QPainter,
    rect: QRectF,
    marks: Marks | None = None,
    *,
    touched: bool = False,
    clear_below: float = 0,
) -> None:
    """With `marks`, it shows in large what hints have settled, above the share that is to stay clear."""
    width = rect.width()
    rounded_rect(
        painter, rect, width * _CORNER, CardColours.BACK, CardColours.BACK_EDGE, max(1.5, width * 0.02)
    )
    if touched:  # inside the edge, so that it shows against a light sky too
        rounded_rect(
            painter, inset(rect, width * 0.035), width * 0.08, None, CardColours.TOUCHED, width * 0.04
        )
    else:
        rounded_rect(
            painter, inset(rect, width * 0.08), width * 0.05, None, faded(CardColours.BACK_EDGE, 0.35)
        )
    rect = fitted(rect.adjusted(0, 0, 0, -rect.height() * clear_below), ASPECT)
    if marks and marks.is_settled and marks.or_any:
        _draw_or_any(painter, box(at(rect, 0.5, 0.77), rect.width() * 0.8, rect.width() * 0.34), marks.or_any)
        rect = box(at(rect, 0.5, 0.34), rect.width() * 0.72, rect.height() * (0.62 if marks.suits else 0.72))
    width = rect.width()
    suits, ranks = (marks.suits, marks.ranks) if marks else ((), ())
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


def _draw_or_any(painter: QPainter, lane: QRectF, suits: Sequence[Suit]) -> None:
    word, *signs = cells(lane, len(suits) + 1)
    draw_text(painter, word, tr("or"), lane.height() * 0.7, CardColours.INK)
    for cell, suit in zip(signs, suits, strict=True):
        draw_suit(painter, box(cell.center(), min(cell.height(), cell.width() * 0.85)), suit)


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
