"""What the aids put on a card: notes, odds, beliefs and small marks.

None looks like a hint. What a player wrote is on paper or dashed in its colour, and what is counted is cyan.
"""

from collections.abc import Sequence
from textwrap import wrap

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
from fireworks.ui.art.cards import ASPECT, draw_chip, draw_face, draw_suit
from fireworks.ui.art.portraits import draw_portrait
from fireworks.ui.art.primitives import at, box, cells, draw_text, fitted, inset, rounded_rect, set_paint
from fireworks.ui.theme import CardColours, Theme

_NARROWEST_LETTER = 5  # in pixels, that can still be read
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
    """A tall lane has two lines, and the last is cut. `more` counts the notes for which there is no room."""
    rows = 2 if lane.height() > lane.width() * 0.4 else 1
    height = lane.height() / rows
    rounded_rect(painter, lane, height * 0.15, CardColours.PAPER, CardColours.PLATE, height * 0.04)
    words = inset(lane, height * 0.1)
    if slip.writer:
        draw_portrait(painter, QRectF(lane.left(), lane.top(), height, height), slip.writer, theme)
        words.setLeft(lane.left() + height)
    font = QFont(painter.font())
    font.setWeight(QFont.Weight.Bold)
    font.setPixelSize(size := max(1, round(min(height * 0.8, 5 + lane.width() * 0.1))))
    metrics = QFontMetricsF(font)
    room = words.width() * 1.15  # a little squeezing saves a word
    letters = len(metrics.elidedText(slip.text, Qt.TextElideMode.ElideRight, room))
    first = "".join(wrap(slip.text, letters + 1)[: rows - 1])
    rest = f" +{more}" if more else ""
    last = slip.text.removeprefix(first).strip()
    last = metrics.elidedText(last, Qt.TextElideMode.ElideRight, room - metrics.horizontalAdvance(rest))
    lines = [line for line in (first, last + rest) if line] or [""]
    for cell, line in zip(cells(words, len(lines), downward=True), lines, strict=True):
        draw_text(painter, cell, line, size, CardColours.PLATE)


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


def draw_count(painter: QPainter, footer: QRectF, count: Count, mode: Mode) -> None:
    faces = [face for face, _ in count.odds] if len(count.odds) <= 2 else []
    if count.fits == 1 or count.useless:
        _draw_verdict(painter, footer, tr("useless") if count.useless else tr("fits"))
    else:
        chance = percent(count.fits)
        labelled = tr("fits: {chance}", chance=chance)
        words = labelled if len(labelled) * _NARROWEST_LETTER <= footer.width() else chance
        _draw_verdict(painter, footer, [mode.shown(face) for face in faces] or words)


def says_much(thought: Thought) -> bool:
    return len(thought.faces) <= MOST_GUESSED_FACES or thought.fits or thought.is_useless or thought.is_wrong


def draw_thought(painter: QPainter, footer: QRectF, thought: Thought, mode: Mode) -> None:
    """A few small faces, or a word for many. Its rim is thick and fiery if the holder is wrong."""
    height = footer.height()
    if len(thought.faces) > MOST_GUESSED_FACES:
        word = tr("fits") if thought.fits else tr("useless") if thought.is_useless else "?"
        _draw_verdict(painter, footer, word)
    else:
        width = min(footer.width() - height * 0.1, height * 0.8 * len(thought.faces))
        chips = cells(box(footer.center(), width, height * 0.94), len(thought.faces))
        for cell, face in zip(chips, thought.faces, strict=True):
            draw_chip(painter, inset(cell, height * 0.03), mode.shown(face))
    if thought.is_wrong:
        rim = max(2, height * 0.09)
        rounded_rect(painter, inset(footer, -rim / 2), height * 0.2, None, CardColours.FLAME, rim)


def _draw_verdict(painter: QPainter, footer: QRectF, verdict: str | list[Face]) -> None:
    """On a plate below the card."""
    height = footer.height()
    plate = footer.adjusted(0, height * 0.1, 0, -height * 0.08)
    rounded_rect(painter, plate, height * 0.22, CardColours.PLATE, CardColours.BACK_EDGE)
    inside = plate.adjusted(height * 0.1, 0, -height * 0.1, 0)
    if isinstance(verdict, str):
        draw_text(painter, inside, verdict, height * 0.54, CardColours.TOKEN)
        return
    size = height * 0.62
    step = QPointF(size * 0.39, 0)
    for cell, face in zip(cells(inside, len(verdict)), verdict, strict=True):
        draw_suit(painter, box(cell.center() - step, size * 0.76), face.suit)
        draw_text(painter, box(cell.center() + step, size), str(face.rank), size, CardColours.TOKEN)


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
    """A bin, on a broad arrow that points at the card."""
    size = square.width()
    set_paint(painter, CardColours.TOKEN, CardColours.PLATE, size * 0.06)
    arrow = ((0, 0), (1, 0), (1, 0.86), (0.5, 1.25), (0, 0.86))
    painter.drawPolygon([at(square, *corner) for corner in arrow])
    _draw_bin(painter, square, CardColours.PLATE, CardColours.TOKEN)


def draw_large_bin(painter: QPainter, rect: QRectF, _: None, theme: Theme) -> None:
    _draw_bin(painter, inset(fitted(rect, 1), rect.height() * 0.15), theme.quiet, theme.panel)


def _draw_bin(painter: QPainter, square: QRectF, colour: str, ribs: str) -> None:
    set_paint(painter, colour)
    painter.drawPolygon(
        [at(square, *corner) for corner in ((0.26, 0.4), (0.74, 0.4), (0.68, 0.9), (0.32, 0.9))]
    )
    painter.drawRect(QRectF(at(square, 0.19, 0.23), at(square, 0.81, 0.33)))
    painter.drawRect(QRectF(at(square, 0.4, 0.14), at(square, 0.6, 0.24)))
    set_paint(painter, line=ribs, width=square.width() * 0.05)
    for across in (0.43, 0.57):
        painter.drawLine(at(square, across, 0.51), at(square, across, 0.79))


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
