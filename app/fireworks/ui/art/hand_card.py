"""A card in a hand: the card, what its holder was told, and the aids' marks.

Only what is known is drawn. No aid's mark uses a suit's colour and shape. What is counted is cyan, in a
dashed frame; what is told never is.
"""

from collections.abc import Sequence
from typing import Final, TypeAlias

from msgspec import Struct
from msgspec.structs import replace
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from fireworks.bots.hindsight import Thought
from fireworks.engine import Face, Mode, Rank, Suit, Told
from fireworks.engine.deductions import Count
from fireworks.engine.marks import Marks, can_be_marked, marks_of
from fireworks.text.game import percent
from fireworks.text.translation import tr
from fireworks.ui.art.cards import (
    ASPECT,
    draw_back,
    draw_empty_space,
    draw_face,
    draw_suit,
    draw_topic,
)
from fireworks.ui.art.primitives import (
    at,
    box,
    cells,
    draw_text,
    faded,
    inset,
    opacity,
    rounded_rect,
    set_paint,
)
from fireworks.ui.theme import CardColours, Theme

# In card widths.
_HEADROOM = 0.2  # for the lift, and the newest hints
_FOOTER = 0.44  # for what was told
_MARGIN = 0.14
SLOT_ASPECT = (_HEADROOM + ASPECT + _FOOTER) / (1 + _MARGIN)

_MOST_GUESSED_FACES = 4

_OR: Final = None  # a slash
_Sign: TypeAlias = Suit | Rank | None


class HandCard(Struct, frozen=True):
    face: Face | None
    told: Told
    mode: Mode
    fresh: tuple[Suit | Rank, ...] = ()  # the hints that have touched it since its holder's last turn
    selected: bool = False
    lit: bool | None = None  # by the hint being considered; None when there is none for this hand
    marked: bool = False  # by the coach
    count: Count | None = None
    thought: Thought | None = None  # in a replay
    last_copy: bool = False
    useless: bool = False
    chop: bool = False
    note: str = ""
    guess: Told | None = None  # what the note says that the card is
    arriving: bool = False
    focused: bool = False
    hovered: bool = False


def card_in(slot: QRectF) -> QRectF:
    width = min(slot.width(), slot.height() / SLOT_ASPECT) / (1 + _MARGIN)
    return QRectF(slot.center().x() - width / 2, slot.top() + width * _HEADROOM, width, width * ASPECT)


def draw_hand_card(painter: QPainter, rect: QRectF, state: HandCard, theme: Theme) -> None:
    if state.guess and not _can_be_drawn(state.guess, state.mode):
        state = replace(state, guess=None)  # any picture would say something else, so only the words show
    card = card_in(rect)
    width, marks = card.width(), marks_of(state.told, state.mode)
    if state.focused:
        rounded_rect(painter, rect, width * 0.12, faded(theme.raised, 0.7), theme.focus, 2)
    if state.arriving:
        draw_empty_space(painter, card, theme)
        return
    thought = state.thought if state.thought and _says_much(state.thought) else None
    if not thought:
        _draw_ruled_out(painter, card, state, marks, theme)
    is_lifted = state.selected or state.lit or state.marked
    card.translate(0, -width * (0.07 if is_lifted else 0.03 if state.hovered else 0))
    if state.marked:
        rounded_rect(painter, inset(card, -width * 0.07), width * 0.16, CardColours.NEWS, theme.highlight)
    elif is_lifted:
        rounded_rect(
            painter, inset(card, -width * 0.06), width * 0.15, None, theme.focus, max(2, width * 0.035)
        )
    with opacity(painter, 0.82 if state.lit is False else 1):
        if state.face:
            draw_face(painter, card, state.mode.shown(state.face))
        elif state.guess:
            _draw_guess(painter, card, state, state.guess)
        else:
            clear = 0.18 * (bool(state.count) + bool(state.note))
            draw_back(painter, card, marks, touched=state.told.touched, clear_below=clear)
    if state.count:
        draw_count(painter, card, state.count, raised=bool(state.note))
    if state.note:
        draw_note(
            painter,
            card.translated(0, -width * 0.14 * bool(state.face or (state.guess and state.told.touched))),
            state.note,
        )
    if thought:
        _draw_thought(painter, card, thought)
    elif (state.face or state.guess) and marks.is_settled:
        _draw_settled(painter, card, marks, touched=state.told.touched)
    if state.last_copy or state.useless:
        draw_value_mark(painter, box(at(card, 0.82, 0.19), width * 0.22), last_copy=state.last_copy)
    if state.chop:
        _draw_chop_mark(painter, box(at(card, 0.94, 0.02), width * 0.26))
    if state.fresh:
        _draw_badge(painter, at(card, 0.5, 0), width * 0.26, state.fresh[-3:], CardColours.NEWS)


def _draw_chop_mark(painter: QPainter, square: QRectF) -> None:
    """An arrow that points down into a tray."""
    size = square.width()
    rounded_rect(painter, square, size * 0.3, CardColours.PAPER, CardColours.PLATE, size * 0.06)
    set_paint(painter, line=CardColours.PLATE, width=max(1.2, size * 0.11))
    painter.drawLine(at(square, 0.5, 0.18), at(square, 0.5, 0.58))
    painter.drawPolyline([at(square, 0.3, 0.4), at(square, 0.5, 0.6), at(square, 0.7, 0.4)])
    painter.drawLine(at(square, 0.25, 0.79), at(square, 0.75, 0.79))


def _can_be_drawn(guess: Told, mode: Mode) -> bool:
    return can_be_marked(guess, mode) or len(guess.candidates) <= _MOST_GUESSED_FACES


def _draw_guess(painter: QPainter, card: QRectF, state: HandCard, guess: Told) -> None:
    """Faint, in a dashed rim and above the note itself, so that it is never taken for a hint."""
    draw_back(painter, card, touched=state.told.touched, clear_below=0.18)
    with opacity(painter, 0.8):
        inner = inset(card, card.width() * 0.07)
        if len(faces := guess.candidates) == 1:
            draw_face(painter, inner, min(faces))
        elif can_be_marked(guess, state.mode):
            draw_back(painter, inner, marks_of(guess, state.mode), clear_below=0.18)
        else:
            _draw_each(painter, inner, sorted(faces, key=state.mode.faces.index))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.setPen(QPen(QColor(CardColours.PAPER), card.width() * 0.03, Qt.PenStyle.DashLine))
    painter.drawRoundedRect(inner, card.width() * 0.08, card.width() * 0.08)


def _draw_each(painter: QPainter, card: QRectF, faces: list[Face]) -> None:
    """Small cards, two to a row, in the room above the note."""
    rows = [faces[start : start + 2] for start in range(0, len(faces), 2)]
    height = min(card.height() * 0.72 / len(rows), card.width() * 0.45 * ASPECT)
    for line, row in enumerate(rows):
        middle = at(card, 0.5, 0.4) + QPointF(0, height * (line - (len(rows) - 1) / 2))
        lane = box(middle, card.width() * 0.47 * len(row), height)
        for cell, face in zip(cells(lane, len(row)), row, strict=True):
            draw_face(painter, box(cell.center(), height * 0.94 / ASPECT, height * 0.94), face)


def _draw_settled(painter: QPainter, card: QRectF, marks: Marks, *, touched: bool) -> None:
    """A badge with what a face's holder knows of it. A bright rim means that a hint touched it."""
    signs = [*marks.suits, *marks.ranks, *_or_any(marks)]
    size = card.width() * (0.33 if len(signs) < 3 else min(0.28, 1.14 / (0.8 * len(signs) + 0.9)))
    _draw_badge(
        painter, at(card, 0.5, 0.99), size, signs, CardColours.TOUCHED if touched else CardColours.BACK_EDGE
    )


def _or_any(marks: Marks) -> list[_Sign]:
    return [_OR, *marks.or_any] if marks.or_any else []


def _draw_sign(painter: QPainter, square: QRectF, sign: _Sign, ink: str) -> None:
    if sign is None:
        set_paint(painter, line=ink, width=max(1, square.width() * 0.13))
        painter.drawLine(at(square, 0.32, 1), at(square, 0.68, 0))
    else:
        draw_topic(painter, square, sign, ink)


def _draw_badge(painter: QPainter, centre: QPointF, height: float, signs: Sequence[_Sign], rim: str) -> None:
    lane = box(centre, height * 0.8 * len(signs), height)
    rounded_rect(
        painter,
        box(centre, lane.width() + height * 0.9, height),
        height / 2,
        CardColours.PLATE,
        rim,
        height * 0.08,
    )
    for cell, sign in zip(cells(lane, len(signs)), signs, strict=True):
        _draw_sign(painter, box(cell.center(), height * 0.68), sign, CardColours.INK)


def _draw_ruled_out(painter: QPainter, card: QRectF, state: HandCard, marks: Marks, theme: Theme) -> None:
    """Struck through, below the card: by a solid line if a hint says so, and a dotted one if a note does.

    Numbers that an odd suit could still have share a frame with that suit's sign, which is not struck.
    """
    by_note = marks_of(state.guess, state.mode).ruled_out if state.guess else ()
    gone = list(dict.fromkeys([*marks.ruled_out, *by_note]))
    otherwise = [rank for rank in marks.ruled_out_otherwise if rank not in gone]
    spared = marks.or_any if otherwise else ()
    if not (topics := [*gone, *otherwise, *spared]):
        return
    unit = card.width()
    step = min(unit * 0.3, unit * 1.12 / len(topics))
    drop = 0.31 if (state.face or state.guess) and marks.is_settled else 0.2
    places = cells(box(at(card, 0.5, 1) + QPointF(0, unit * drop), step * len(topics), step), len(topics))
    if spared:
        rounded_rect(painter, places[len(gone)].united(places[-1]), step * 0.25, None, theme.quiet)
    for cell, topic in zip(places, topics, strict=True):
        square = box(cell.center(), step * (0.62 if topic in spared else 0.74))
        with opacity(painter, 0.8):
            draw_topic(painter, square, topic, theme.text)
        if topic in spared:
            continue
        set_paint(painter, line=theme.danger, width=max(1.4, square.width() * 0.12))
        if topic not in (*marks.ruled_out, *otherwise):
            painter.setPen(QPen(QColor(theme.text), painter.pen().widthF(), Qt.PenStyle.DotLine))
        painter.drawLine(at(square, -0.15, 0.85), at(square, 1.15, 0.15))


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
        _draw_counted_face(painter, cell.center(), size, face)


def _says_much(thought: Thought) -> bool:
    return len(thought.faces) <= _MOST_GUESSED_FACES or thought.fits or thought.is_useless or thought.is_wrong


def _draw_thought(painter: QPainter, card: QRectF, thought: Thought) -> None:
    """A bubble with a few faces, or a word for many. Its rim is thick and fiery if the holder is wrong."""
    faces = thought.faces
    is_few = len(faces) <= _MOST_GUESSED_FACES
    word = tr("fits") if thought.fits else tr("useless") if thought.is_useless else "?"
    unit = card.width()
    size = unit * 0.23
    rows = [faces[start : start + 2] for start in range(0, len(faces), 2)] if is_few else []
    width = unit * (0.6 if len(faces) == 1 else 1.0)
    bubble = box(card.center(), width, size * (max(len(rows), 1) * 1.1 + 0.4))
    bubble.moveTop(card.bottom() - unit * 0.22)
    rim = (CardColours.FLAME, unit * 0.06) if thought.is_wrong else (CardColours.TOKEN, max(1, unit * 0.02))
    rounded_rect(painter, bubble, size * 0.7, CardColours.PLATE, *rim)
    if not is_few:
        draw_text(painter, inset(bubble, unit * 0.05), word, size * 0.9, CardColours.TOKEN)
    for line, row in enumerate(rows):
        middle = bubble.center() + QPointF(0, size * 1.1 * (line - (len(rows) - 1) / 2))
        for cell, face in zip(cells(box(middle, unit * 0.45 * len(row), size), len(row)), row, strict=True):
            _draw_counted_face(painter, cell.center(), size, face)


def _draw_counted_face(painter: QPainter, centre: QPointF, size: float, face: Face) -> None:
    shape, number = cells(box(centre, size * 1.8, size), 2)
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
