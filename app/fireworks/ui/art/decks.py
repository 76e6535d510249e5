"""A deck as a picture: a fan of its plain suits, and beside it each suit that sets the deck apart."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from fireworks.engine import Face, Mode, Suit
from fireworks.engine.variants import ONE_OF_EACH
from fireworks.ui.art.cards import ASPECT, draw_face
from fireworks.ui.art.primitives import at, box, draw_text, faded, fitted, rounded_rect
from fireworks.ui.theme import CardColours, Theme

_PICTURE_ASPECT = 0.6
_CARD = 0.29  # of the picture's width
_FAN_DEGREES = 9  # between neighbours


def draw_deck_picture(painter: QPainter, rect: QRectF, mode: Mode, theme: Theme) -> None:
    rect = fitted(rect, _PICTURE_ASPECT)
    plain = [suit for suit in mode.suits if not _stands_out(suit, mode)]
    odd = [suit for suit in mode.suits if _stands_out(suit, mode)]
    width = rect.width() * _CARD
    if not odd:
        _draw_fan(painter, at(rect, 0.5, 0.48), width * 1.1, plain, step=0.4)
    elif plain:
        _draw_fan(painter, at(rect, 0.29, 0.52), width * 0.8, plain, step=0.24)
    span, middle = (0.14, 0.78) if plain else (0.66, 0.5)
    for place, suit in enumerate(odd):
        across = (place / (len(odd) - 1) - 0.5) if len(odd) > 1 else 0
        size = width if len(odd) == 1 else width * 0.85
        card = box(at(rect, middle + span * across, 0.48 + 0.14 * across * bool(plain)), size, size * ASPECT)
        _draw_odd_suit(painter, card, suit, mode, is_alone=len(odd) == 1)


def _stands_out(suit: Suit, mode: Mode) -> bool:
    return suit not in Mode.STANDARD.suits


def _draw_fan(painter: QPainter, centre: QPointF, width: float, suits: list[Suit], step: float) -> None:
    """`step` is in card widths."""
    for place, suit in enumerate(suits):
        off = place - (len(suits) - 1) / 2
        painter.save()
        painter.translate(centre + QPointF(off * step, off * off * step * 0.08) * width)
        painter.rotate(off * _FAN_DEGREES)
        _draw_card(painter, box(QPointF(), width, width * ASPECT), Face(suit, place + 1))
        painter.restore()


def _draw_odd_suit(painter: QPainter, card: QRectF, suit: Suit, mode: Mode, *, is_alone: bool) -> None:
    """A pile if it has copies, and a single card with "×1" if it has none."""
    face = Face(mode.shown(suit), 1)
    is_limited = mode.kinds[suit].ranks == ONE_OF_EACH
    for depth in (2, 1) if is_alone and not is_limited else ():
        _draw_card(painter, card.translated(QPointF(0.09, -0.09) * card.width() * depth), face)
    _draw_card(painter, card, face)
    if is_limited:
        tag = box(at(card, 0.5, 1), card.width() * 0.74, card.width() * 0.42)
        rounded_rect(painter, tag, tag.height() / 2, CardColours.PLATE, CardColours.INK)
        draw_text(painter, tag, "×1", tag.height() * 0.76, CardColours.INK)


def _draw_card(painter: QPainter, card: QRectF, face: Face) -> None:
    shadow = card.translated(QPointF(-0.03, 0.03) * card.width())
    rounded_rect(painter, shadow, card.width() * 0.12, faded("black", 0.3))
    draw_face(painter, card, face)
