"""The aids' marks on a card. What is counted is cyan, in a dashed frame; what is told never is."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter

from fireworks.engine.deductions import Count
from fireworks.text.game import percent
from fireworks.text.translation import tr
from fireworks.ui.art.ink import at, box, cells, inset, plate, use, write
from fireworks.ui.art.suits import draw_suit
from fireworks.ui.theme import Night

_NOTE_LETTERS = 7


def draw_count(painter: QPainter, card: QRectF, count: Count, *, raised: bool) -> None:
    unit = card.width()
    tag = box(at(card, 0.5, 0.66 if raised else 0.88), unit * 0.88, unit * 0.25)
    use(painter, Night.PLATE, Night.TOKEN, max(1, unit * 0.015))
    pen = painter.pen()
    pen.setStyle(Qt.PenStyle.DashLine)
    painter.setPen(pen)
    painter.drawRoundedRect(tag, unit * 0.06, unit * 0.06)
    inside, size = inset(tag, unit * 0.04), unit * 0.19
    if count.fits == 1 or count.useless or not 0 < len(count.odds) <= 2:
        text = tr("fits") if count.fits == 1 else tr("useless") if count.useless else percent(count.fits)
        write(painter, inside, text, size, Night.TOKEN)
        return
    for cell, (face, _) in zip(cells(inside, len(count.odds)), count.odds, strict=True):
        shape, number = cells(box(cell.center(), size * 1.8, size), 2)
        draw_suit(painter, box(shape.center(), size * 0.85), face.suit)
        write(painter, number, str(face.rank), size, Night.TOKEN)


def draw_note(painter: QPainter, card: QRectF, text: str) -> None:
    unit = card.width()
    slip = box(at(card, 0.5, 0.89), unit * 0.92, unit * 0.24)
    plate(painter, slip, unit * 0.03, Night.PAPER)
    short = text if len(text) <= _NOTE_LETTERS + 1 else text[:_NOTE_LETTERS] + "…"
    write(painter, inset(slip, unit * 0.03), short, unit * 0.18, Night.PLATE)


def draw_worth(painter: QPainter, square: QRectF, *, last_copy: bool) -> None:
    """An exclamation mark for a last copy, and a cross for a card that can never be played."""
    size = square.width()
    plate(painter, square, size * 0.3, Night.SPARK if last_copy else Night.FAINT)
    write(painter, square, "!" if last_copy else "×", size * 0.9, Night.PLATE)
