"""What the aids put on a card: notes, odds, beliefs and small marks.

None looks like a hint. What a player wrote is on paper or dashed in its colour, and what is counted is cyan.
"""

from collections.abc import Sequence

from msgspec import Struct
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPen

from fireworks.bots.hindsight import Thought
from fireworks.engine import Face, Mode
from fireworks.engine.deductions import Count
from fireworks.games.portraits import Portrait
from fireworks.model.guesses import MOST_GUESSED_FACES, Tag
from fireworks.text.game import percent
from fireworks.text.translation import tr
from fireworks.ui.art.cards import ASPECT, draw_face, draw_suit
from fireworks.ui.art.portraits import draw_portrait
from fireworks.ui.art.primitives import at, box, cells, draw_text, fitted, inset, rounded_rect, set_paint
from fireworks.ui.theme import CardColours, Theme

TAG_COLOURS = {
    Tag.FINESSED: CardColours.FINESSED,
    Tag.CHOP_MOVED: CardColours.PAPER,
    Tag.TRASH: CardColours.FAINT,
}


class Slip(Struct, frozen=True):
    """The words of a note. It has its writer's face where everyone's notes are shown."""

    text: str
    writer: Portrait | None = None


def draw_dashed(painter: QPainter, rect: QRectF, radius: float, colour: str, width: float) -> None:
    pen = QPen(QColor(colour), width, Qt.PenStyle.CustomDashLine, Qt.PenCapStyle.FlatCap)
    pen.setDashPattern([2.4, 1.6])
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.setPen(pen)
    painter.drawRoundedRect(rect, radius, radius)


def draw_slip(painter: QPainter, lane: QRectF, slip: Slip, theme: Theme, more: int = 0) -> None:
    """Long words are cut, not shrunk. `more` counts the notes for which there is no room."""
    height = lane.height()
    rounded_rect(painter, lane, height * 0.15, CardColours.PAPER, CardColours.PLATE, height * 0.04)
    words = lane.adjusted(height * 0.1, 0, -height * 0.1, 0)
    if slip.writer:
        draw_portrait(painter, QRectF(lane.left(), lane.top(), height, height), slip.writer, theme)
        words.setLeft(lane.left() + height)
    font = QFont(painter.font())
    font.setWeight(QFont.Weight.Bold)
    font.setPixelSize(size := max(1, round(min(height * 0.7, 5 + height * 0.33))))
    metrics = QFontMetricsF(font)
    rest = f" +{more}" if more else ""
    room = words.width() * 1.1 - metrics.horizontalAdvance(rest)  # a little squeezing saves a word
    text = metrics.elidedText(slip.text, Qt.TextElideMode.ElideRight, room)
    draw_text(painter, words, text + rest, size, CardColours.PLATE)


def draw_guessed_faces(painter: QPainter, room: QRectF, faces: Sequence[Face]) -> None:
    """Small cards. Two lie one over the other's corner, which lets them be larger."""
    is_flat = room.height() < room.width() * 0.8
    if len(faces) == 2 and room.height() > room.width() * 1.2:
        cards = [box(at(room, *place), room.height() * 0.58) for place in ((0.28, 0.28), (0.72, 0.72))]
    elif is_flat or len(faces) < 3:
        cards = cells(room, len(faces))
    else:
        cards = [cell for lane in cells(room, 2, downward=True) for cell in cells(lane, 2)]
    for card, face in zip(cards, faces, strict=False):
        draw_face(painter, fitted(inset(card, 0.5), ASPECT), face)


def draw_count(painter: QPainter, lane: QRectF, count: Count, mode: Mode) -> None:
    height = lane.height()
    rounded_rect(painter, lane, height * 0.25, CardColours.PLATE)
    if count.fits == 1 or count.useless or not 0 < len(count.odds) <= 2:
        text = tr("fits") if count.fits == 1 else tr("useless") if count.useless else percent(count.fits)
        draw_text(painter, inset(lane, height * 0.1), text, height * 0.74, CardColours.TOKEN)
    else:
        _draw_counted_faces(painter, lane, [mode.shown(face) for face, _ in count.odds])


def says_much(thought: Thought) -> bool:
    return len(thought.faces) <= MOST_GUESSED_FACES or thought.fits or thought.is_useless or thought.is_wrong


def draw_thought(painter: QPainter, room: QRectF, thought: Thought, mode: Mode) -> None:
    """A bubble with a few faces, or a word for many. Its rim is thick and fiery if the holder is wrong."""
    faces = [mode.shown(face) for face in thought.faces] if len(thought.faces) <= MOST_GUESSED_FACES else []
    rows = [row for row in (faces[:2], faces[2:]) if row]
    line = room.height() / 2.3
    width = room.width() * (0.62 if len(faces) == 1 else 1)
    bubble = box(room.center(), width, line * (2.3 if len(rows) == 2 else 1.4))
    bubble.moveTop(room.top())
    rim = (CardColours.FLAME, line * 0.2) if thought.is_wrong else (CardColours.TOKEN, max(1, line * 0.07))
    rounded_rect(painter, bubble, line * 0.55, CardColours.PLATE, *rim)
    inside = inset(bubble, line * 0.17)
    if not rows:
        word = tr("fits") if thought.fits else tr("useless") if thought.is_useless else "?"
        draw_text(painter, inside, word, line * 0.85, CardColours.TOKEN)
        return
    for lane, row in zip(cells(inside, len(rows), downward=True), rows, strict=True):
        _draw_counted_faces(painter, lane, row)


def _draw_counted_faces(painter: QPainter, lane: QRectF, faces: Sequence[Face]) -> None:
    size = min(lane.height() * 0.86, lane.width() / len(faces) / 1.8)
    for cell, face in zip(cells(lane, len(faces)), faces, strict=True):
        draw_suit(painter, box(cell.center() - QPointF(size * 0.36, 0), size * 0.76), face.suit)
        number = box(cell.center() + QPointF(size * 0.42, 0), size)
        draw_text(painter, number, str(face.rank), size, CardColours.TOKEN)


def draw_tabs(painter: QPainter, lane: QRectF, tags: Sequence[Tag], *, is_chop: bool) -> None:
    """Side by side on the card's top edge: a note's tags, and the arrow of the next discard."""
    tabs: list[Tag | None] = [*tags, *([None] if is_chop else [])]
    if not tabs:
        return
    height = lane.height()
    row = box(lane.center(), min(lane.width(), height * 1.5 * len(tabs)), height)
    for cell, tag in zip(cells(row, len(tabs)), tabs, strict=True):
        if tag:
            rounded_rect(painter, cell, height * 0.3, TAG_COLOURS[tag], CardColours.PLATE, height * 0.06)
            draw_text(painter, inset(cell, height * 0.1), tag, height * 0.76, CardColours.PLATE)
        else:
            _draw_chop_mark(painter, fitted(cell, 1))


def _draw_chop_mark(painter: QPainter, square: QRectF) -> None:
    """An arrow that points down into a tray."""
    size = square.width()
    rounded_rect(painter, square, size * 0.3, CardColours.PLATE, CardColours.TOKEN, max(1, size * 0.06))
    set_paint(painter, line=CardColours.TOKEN, width=max(1.2, size * 0.11))
    painter.drawLine(at(square, 0.5, 0.2), at(square, 0.5, 0.56))
    painter.drawPolyline([at(square, 0.32, 0.4), at(square, 0.5, 0.58), at(square, 0.68, 0.4)])
    painter.drawLine(at(square, 0.3, 0.77), at(square, 0.7, 0.77))


def draw_value_mark(painter: QPainter, square: QRectF, *, last_copy: bool) -> None:
    """An exclamation mark for a last copy, and a cross for a card that can never be played."""
    size = square.width()
    rounded_rect(painter, square, size / 2, CardColours.PLATE)
    if last_copy:
        draw_text(painter, square, "!", size * 0.9, CardColours.INK)
    else:
        set_paint(painter, line=CardColours.FAINT, width=max(1.2, size * 0.12))
        painter.drawLine(at(square, 0.32, 0.32), at(square, 0.68, 0.68))
        painter.drawLine(at(square, 0.32, 0.68), at(square, 0.68, 0.32))
