"""A card in a hand, with its strip and its marks. No mark uses a suit's colour and shape."""

from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPolygonF

from fireworks.engine import Face, Mode, Told
from fireworks.engine.deductions import Count
from fireworks.text.translation import tr
from fireworks.ui.art.cards import ASPECT, draw_back, draw_face, draw_space
from fireworks.ui.art.ink import at, box, cells, inset, opacity, plate, use, write
from fireworks.ui.art.marks import draw_count, draw_note, draw_worth
from fireworks.ui.art.told import draw_told
from fireworks.ui.theme import Look, Night

# In card widths.
_HEADROOM = 0.17  # for the lift and the bubble
_GAP = 0.07
_STRIP = 0.48
_MARGIN = 0.16


@dataclass(frozen=True, slots=True)
class Slot:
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


def slot_parts(rect: QRectF) -> tuple[QRectF, QRectF]:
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


def draw_slot(painter: QPainter, rect: QRectF, slot: Slot) -> None:
    card, strip = slot_parts(rect)
    width = card.width()
    if slot.focused:
        plate(painter, rect, width * 0.1, Look.theme.raised, Look.theme.focus, 2)
    if slot.arriving:
        draw_space(painter, card)
        return
    card.translate(0, -width * (0.08 if slot.selected or slot.lit else 0.035 if slot.hovered else 0))
    with opacity(painter, 0.3 if slot.lit is False else 1):
        draw_told(painter, strip, slot.told, slot.mode)
        if slot.face:
            draw_face(painter, card, slot.face)
        else:
            draw_back(painter, card, slot.told, clear_below=0.18 * (bool(slot.count) + bool(slot.note)))
        if slot.count:
            draw_count(painter, card, slot.count, raised=bool(slot.note))
        if slot.note:
            draw_note(painter, card, slot.note)
        if slot.last_copy or slot.useless:
            draw_worth(painter, box(at(card, 0.82, 0.25), width * 0.22), last_copy=slot.last_copy)
        if slot.selected or slot.lit:
            _draw_brackets(painter, inset(card, -width * 0.05))
        if slot.told.touched:
            _draw_bubble(painter, card, slot.fresh)


def _draw_brackets(painter: QPainter, rect: QRectF) -> None:
    arm = rect.width() * 0.2
    use(painter, line=Look.theme.focus, width=max(2, rect.width() * 0.04))
    for across in (0, 1):
        for down in (0, 1):
            corner = at(rect, across, down)
            ends = QPointF(-arm if across else arm, 0), QPointF(0, -arm if down else arm)
            painter.drawPolyline([corner + ends[0], corner, corner + ends[1]])


def _draw_bubble(painter: QPainter, card: QRectF, fresh: bool) -> None:
    unit = card.width()
    width, height = unit * (0.6 if fresh else 0.36), unit * 0.25
    bubble = QRectF(card.right() - width + unit * 0.03, card.top() - unit * 0.07, width, height)
    tip = bubble.bottomRight() + QPointF(-unit * 0.25, unit * 0.09)
    use(painter, Night.BUBBLE)
    painter.drawPolygon(
        QPolygonF([tip, tip + QPointF(0, -height / 2), tip + QPointF(unit * 0.17, -height / 2)])
    )
    plate(painter, bubble, height * 0.4, Night.BUBBLE)
    if fresh:
        write(painter, inset(bubble, unit * 0.04), tr("NEW"), height * 0.7, Night.TOLD)
        return
    use(painter, Night.TOLD)
    for cell in cells(inset(bubble, unit * 0.05), 3):
        painter.drawEllipse(cell.center(), unit * 0.027, unit * 0.027)
