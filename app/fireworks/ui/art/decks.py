"""A deck as a picture of what sets it apart."""

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from fireworks.engine import Face, Mode, Suit
from fireworks.engine.cards import shown_suit
from fireworks.engine.variants import ONE_OF_EACH, SuitKind, Touch
from fireworks.ui.art.cards import (
    ASPECT,
    draw_back,
    draw_face,
    draw_face_without_number,
    draw_suit,
    suit_colours,
)
from fireworks.ui.art.primitives import at, box, cells, draw_text, faded, fitted, rounded_rect, set_paint
from fireworks.ui.theme import CardColours, Theme

_PICTURE_ASPECT = 0.6
_CARD = 0.32  # of the picture's width
_FAN_DEGREES = 9  # between neighbours


def draw_deck_picture(painter: QPainter, rect: QRectF, mode: Mode, theme: Theme) -> None:
    """Plain suits share a fan, and the odd ones stand beside it. Every colour points at a wildcard.

    A card with a tag is in front.
    """
    rect = fitted(rect, _PICTURE_ASPECT)
    plain = [suit for suit, kind in mode.kinds.items() if kind == SuitKind(kind.suit)]
    odd = [suit for suit in mode.suits if suit not in plain]
    width = rect.width() * _CARD
    if not odd:
        _draw_fan(painter, at(rect, 0.5, 0.48), width, plain, step=1.6 / max(len(plain) - 1, 4))
    elif len(odd) == 1 and mode.kinds[odd[0]].colours is Touch.ALL:
        _draw_pointing_colours(painter, at(rect, 0.62, 0.48), rect.width() * 0.5, plain, theme)
    elif plain:
        _draw_fan(painter, at(rect, 0.29, 0.52), width * 0.72, plain, step=0.24)
    span, middle = (0.14, 0.78) if plain else (0.66, 0.5)
    for place, suit in sorted(enumerate(odd), key=lambda each: mode.kinds[each[1]].ranks == ONE_OF_EACH):
        across = (place / (len(odd) - 1) - 0.5) if len(odd) > 1 else 0
        size = width if len(odd) == 1 else width * 0.77
        card = box(at(rect, middle + span * across, 0.48 + 0.14 * across * bool(plain)), size, size * ASPECT)
        _draw_odd_suit(painter, card, suit, mode.kinds[suit])


def _draw_pointing_colours(
    painter: QPainter, target: QPointF, reach: float, suits: list[Suit], theme: Theme
) -> None:
    for place, suit in enumerate(suits):
        off = place - (len(suits) - 1) / 2
        sign = target + QPointF(-1 + 0.06 * off * off, off * 0.235) * reach
        ray = QLineF(sign, target + QPointF(0, off * 0.07) * reach)
        colour = QColor(suit_colours(suit)[0]).darker(140 if theme.is_light else 100)
        set_paint(painter, line=colour, width=reach * 0.04)
        painter.drawLine(ray.pointAt(0.22), ray.p2())
        draw_suit(painter, box(sign, reach * 0.2), suit)


def _draw_fan(painter: QPainter, centre: QPointF, width: float, suits: list[Suit], step: float) -> None:
    """`step` is in card widths."""
    for place, suit in enumerate(suits):
        off = place - (len(suits) - 1) / 2
        painter.save()
        painter.translate(centre + QPointF(off * step, off * off * step * 0.08) * width)
        painter.rotate(off * _FAN_DEGREES)
        _draw_shadow(painter, card := box(QPointF(), width, width * ASPECT))
        if place < len(suits) - 1:
            draw_face_without_number(painter, card, suit)
        else:
            draw_face(painter, card, Face(suit, min(place + 1, 5)))
        painter.restore()


def draw_odd_kind(painter: QPainter, rect: QRectF, kind: SuitKind, theme: Theme) -> None:
    above_its_tag = box(at(rect, 0.5, 0.47), rect.width(), rect.height() * 0.8)
    _draw_odd_suit(painter, fitted(above_its_tag, ASPECT), Suit(kind.suit), kind)


def _draw_odd_suit(painter: QPainter, card: QRectF, suit: Suit, kind: SuitKind) -> None:
    _draw_shadow(painter, card)
    draw_face(painter, card, Face(shown_suit(suit, kind), 3))
    if kind.ranks == ONE_OF_EACH:
        tag = box(at(card, 0.5, 1), card.width() * 0.74, card.width() * 0.42)
        rounded_rect(painter, tag, tag.height() / 2, CardColours.PLATE, CardColours.INK)
        draw_text(painter, tag, "×1", tag.height() * 0.76, CardColours.INK)


def _draw_shadow(painter: QPainter, card: QRectF) -> None:
    shadow = card.translated(QPointF(-0.03, 0.03) * card.width())
    rounded_rect(painter, shadow, card.width() * 0.12, faded("black", 0.3))


def draw_hand(painter: QPainter, rect: QRectF, cards: int, theme: Theme) -> None:
    """So many backs, side by side."""
    height = min(rect.height() * 0.9, rect.width() / 7 * ASPECT)
    for cell in cells(box(rect.center(), height / ASPECT * 1.1 * cards, height), cards):
        draw_back(painter, fitted(cell, ASPECT))
