"""A card in a hand: the card, the strip of what its holder was told, and the aids' marks.

No mark uses a suit's colour and shape. What is counted is cyan, in a dashed frame; what is told never is.
"""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPolygonF

from fireworks.engine import RANKS, Face, Mode, Rank, Suit, Told
from fireworks.engine.deductions import Count
from fireworks.text.game import percent
from fireworks.text.translation import tr
from fireworks.ui.art.cards import ASPECT, draw_back, draw_empty_space, draw_face, draw_suit
from fireworks.ui.art.primitives import at, box, cells, draw_text, inset, opacity, rounded_rect, set_paint
from fireworks.ui.theme import CardColours, Theme

# In card widths.
_HEADROOM = 0.17  # for the lift and the bubble
_GAP = 0.07
_STRIP = 0.48
_MARGIN = 0.16


@dataclass(frozen=True, slots=True)
class HandCard:
    face: Face | None
    told: Told
    mode: Mode
    fresh: bool = False  # touched since its holder's last turn
    selected: bool = False
    lit: bool | None = None  # by the hint being considered; None when there is none for this hand
    count: Count | None = None
    last_copy: bool = False
    useless: bool = False
    note: str = ""
    arriving: bool = False
    focused: bool = False
    hovered: bool = False


def card_and_strip(rect: QRectF) -> tuple[QRectF, QRectF]:
    """The card and its strip, which goes below or beside it, whichever leaves the card larger."""
    below = min(rect.width() / (1 + _MARGIN), rect.height() / (_HEADROOM + ASPECT + _GAP + _STRIP))
    beside = min(rect.width() / (1 + _MARGIN + _GAP + _STRIP), rect.height() / (_HEADROOM + ASPECT + 0.03))
    if below >= beside:
        width = below
        whole = box(rect.center(), width, width * (_HEADROOM + ASPECT + _GAP + _STRIP))
        card = QRectF(whole.left(), whole.top() + width * _HEADROOM, width, width * ASPECT)
        length = min(rect.width() - width * 0.08, width * 1.3)
        return card, box(at(card, 0.5, 1) + QPointF(0, width * (_GAP + _STRIP / 2)), length, width * _STRIP)
    width = beside
    whole = box(rect.center(), width * (1 + _GAP + _STRIP), width * (_HEADROOM + ASPECT))
    card = QRectF(whole.left(), whole.top() + width * _HEADROOM, width, width * ASPECT)
    return card, QRectF(card.right() + width * _GAP, card.top(), width * _STRIP, card.height())


def draw_hand_card(painter: QPainter, rect: QRectF, state: HandCard, theme: Theme) -> None:
    card, strip = card_and_strip(rect)
    width = card.width()
    if state.focused:
        rounded_rect(painter, rect, width * 0.1, theme.raised, theme.focus, 2)
    if state.arriving:
        draw_empty_space(painter, card, theme)
        return
    card.translate(0, -width * (0.08 if state.selected or state.lit else 0.035 if state.hovered else 0))
    with opacity(painter, 0.3 if state.lit is False else 1):
        draw_hint_strip(painter, strip, state.told, state.mode)
        if state.face:
            draw_face(painter, card, state.face)
        else:
            draw_back(painter, card, state.told, clear_below=0.18 * (bool(state.count) + bool(state.note)))
        if state.count:
            draw_count(painter, card, state.count, raised=bool(state.note))
        if state.note:
            draw_note(painter, card, state.note)
        if state.last_copy or state.useless:
            draw_value_mark(painter, box(at(card, 0.82, 0.25), width * 0.22), last_copy=state.last_copy)
        if state.selected or state.lit:
            _draw_brackets(painter, inset(card, -width * 0.05), theme)
        if state.told.touched:
            _draw_hint_bubble(painter, card, state.fresh)


def _draw_brackets(painter: QPainter, rect: QRectF, theme: Theme) -> None:
    arm = rect.width() * 0.2
    set_paint(painter, line=theme.focus, width=max(2, rect.width() * 0.04))
    for across in (0, 1):
        for down in (0, 1):
            corner = at(rect, across, down)
            ends = QPointF(-arm if across else arm, 0), QPointF(0, -arm if down else arm)
            painter.drawPolyline([corner + ends[0], corner, corner + ends[1]])


def _draw_hint_bubble(painter: QPainter, card: QRectF, fresh: bool) -> None:
    unit = card.width()
    width, height = unit * (0.6 if fresh else 0.36), unit * 0.25
    bubble = QRectF(card.right() - width + unit * 0.03, card.top() - unit * 0.07, width, height)
    tip = bubble.bottomRight() + QPointF(-unit * 0.25, unit * 0.09)
    set_paint(painter, CardColours.BUBBLE)
    painter.drawPolygon(
        QPolygonF([tip, tip + QPointF(0, -height / 2), tip + QPointF(unit * 0.17, -height / 2)])
    )
    rounded_rect(painter, bubble, height * 0.4, CardColours.BUBBLE)
    if fresh:
        draw_text(painter, inset(bubble, unit * 0.04), tr("NEW"), height * 0.7, CardColours.TOLD)
        return
    set_paint(painter, CardColours.TOLD)
    for cell in cells(inset(bubble, unit * 0.05), 3):
        painter.drawEllipse(cell.center(), unit * 0.027, unit * 0.027)


def draw_hint_strip(painter: QPainter, rect: QRectF, told: Told, mode: Mode) -> None:
    """Suits along one lane and numbers along the other. The strip may lie or stand."""
    standing = rect.height() > rect.width()
    thickness = min(rect.width(), rect.height())
    rounded_rect(painter, rect, thickness * 0.2, CardColours.TOLD if told.touched else CardColours.PLATE)
    inside = inset(rect, thickness * 0.07)
    # Shapes need more room than digits, and most of all when they are all that is known.
    share = 0.6 if len(told.suits) <= 2 < len(told.ranks) else 0.5
    suits = QRectF(inside.topLeft(), at(inside, share, 1) if standing else at(inside, 1, share))
    ranks = QRectF(suits.topRight() if standing else suits.bottomLeft(), inside.bottomRight())
    _draw_lane(painter, suits, mode.suits, told.suits, standing)
    _draw_lane(painter, ranks, RANKS, told.ranks, standing)


def _draw_lane(
    painter: QPainter,
    lane: QRectF,
    every: Sequence[Suit | Rank],
    left: Collection[Suit | Rank],
    standing: bool,
) -> None:
    """One or two options stand alone, as large as they fit. More are shown with the rest struck out."""
    thickness, length = sorted((lane.width(), lane.height()))
    settled = len(left) <= 2
    shown = [option for option in every if option in left] if settled else every
    size = thickness * 0.98 if settled else min(thickness * 0.86, length / len(every) * 0.82)
    if settled:
        length = size * 1.35 * len(shown)
        lane = box(lane.center(), thickness, length) if standing else box(lane.center(), length, thickness)
    for cell, option in zip(cells(lane, len(shown), downward=standing), shown, strict=True):
        square = box(cell.center(), size)
        with opacity(painter, 0.3 if option not in left else 0.7 if len(left) == len(every) else 1):
            if isinstance(option, Suit):
                draw_suit(painter, square, option)
            else:
                draw_text(painter, cell, str(option), size * 1.2, CardColours.INK)
        if option not in left:
            set_paint(painter, line=CardColours.FAINT, width=size * 0.11)
            painter.drawLine(at(square, 0.05, 0.95), at(square, 0.95, 0.05))


_NOTE_LETTERS = 7


def draw_count(painter: QPainter, card: QRectF, count: Count, *, raised: bool) -> None:
    unit = card.width()
    tag = box(at(card, 0.5, 0.66 if raised else 0.88), unit * 0.88, unit * 0.25)
    set_paint(painter, CardColours.PLATE, CardColours.TOKEN, max(1, unit * 0.015))
    pen = painter.pen()
    pen.setStyle(Qt.PenStyle.DashLine)
    painter.setPen(pen)
    painter.drawRoundedRect(tag, unit * 0.06, unit * 0.06)
    inside, size = inset(tag, unit * 0.04), unit * 0.19
    if count.fits == 1 or count.useless or not 0 < len(count.odds) <= 2:
        text = tr("fits") if count.fits == 1 else tr("useless") if count.useless else percent(count.fits)
        draw_text(painter, inside, text, size, CardColours.TOKEN)
        return
    for cell, (face, _) in zip(cells(inside, len(count.odds)), count.odds, strict=True):
        shape, number = cells(box(cell.center(), size * 1.8, size), 2)
        draw_suit(painter, box(shape.center(), size * 0.85), face.suit)
        draw_text(painter, number, str(face.rank), size, CardColours.TOKEN)


def draw_note(painter: QPainter, card: QRectF, text: str) -> None:
    unit = card.width()
    slip = box(at(card, 0.5, 0.89), unit * 0.92, unit * 0.24)
    rounded_rect(painter, slip, unit * 0.03, CardColours.PAPER)
    short = text if len(text) <= _NOTE_LETTERS + 1 else text[:_NOTE_LETTERS] + "…"
    draw_text(painter, inset(slip, unit * 0.03), short, unit * 0.18, CardColours.PLATE)


def draw_value_mark(painter: QPainter, square: QRectF, *, last_copy: bool) -> None:
    """An exclamation mark for a last copy, and a cross for a card that can never be played."""
    size = square.width()
    rounded_rect(painter, square, size * 0.3, CardColours.SPARK if last_copy else CardColours.FAINT)
    draw_text(painter, square, "!" if last_copy else "×", size * 0.9, CardColours.PLATE)
