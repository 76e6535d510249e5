"""A card in a hand, and where each of its marks goes.

Only a hint makes a card stand up or gives it a solid rim. One that is picked or spoken of is in a spotlight.
"""

from typing import NamedTuple

from msgspec import Struct
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QBrush, QLinearGradient, QPainter

from fireworks.bots.hindsight import Thought
from fireworks.engine import Face, Mode, Told
from fireworks.engine.deductions import Count
from fireworks.engine.marks import Marks, can_be_marked
from fireworks.model.guesses import Tag
from fireworks.ui.art import card_aids as aids
from fireworks.ui.art.cards import ASPECT, CORNER, draw_back, draw_empty_space, draw_face
from fireworks.ui.art.primitives import around, at, box, faded, inset, opacity, rounded_rect, set_paint
from fireworks.ui.art.told import draw_badge, draw_ruled_out, draw_told_back, drawn_marks
from fireworks.ui.theme import CardColours, Theme

# In card widths.
_HEADROOM = 0.33  # for standing up, and for the tabs
_FOOTER = 0.36  # for what is ruled out
_MARGIN = 0.18
_RISE = 0.14
_RIM = 0.075  # with the gap inside it
_LANE = 0.29  # for a note or the odds
SLOT_ASPECT = (_HEADROOM + ASPECT + _FOOTER) / (1 + _MARGIN)

_MOST_SLIPS = 2


class HandCard(Struct, frozen=True):
    face: Face | None
    told: Told
    mode: Mode
    fresh: bool = False  # a hint has touched it since its holder's last turn
    selected: bool = False
    lit: bool = False  # by the pointer, or by the hint being considered
    marked: bool = False  # by the coach
    dimmed: bool = False  # beside a card that is lit or marked
    count: Count | None = None
    thought: Thought | None = None  # in a replay
    last_copy: bool = False
    useless: bool = False
    chop: bool = False
    guess: Told | None = None  # what a note says that the card is
    tags: tuple[Tag, ...] = ()
    slips: tuple[aids.Slip, ...] = ()  # whatever else the notes say
    arriving: bool = False
    focused: bool = False
    hovered: bool = False


def card_in(slot: QRectF, *, is_standing: bool = False) -> QRectF:
    width = min(slot.width(), slot.height() / SLOT_ASPECT) / (1 + _MARGIN)
    top = slot.top() + width * (_HEADROOM - _RISE * is_standing)
    return QRectF(slot.center().x() - width / 2, top, width, width * ASPECT)


class _Picture(NamedTuple):
    """What is drawn in large: the face, else the few faces that a note names, else these marks."""

    faces: list[Face]
    marks: Marks
    is_a_guess: bool


def draw_hand_card(painter: QPainter, slot: QRectF, state: HandCard, theme: Theme) -> None:
    _draw_spotlight(painter, slot, state, theme)
    if state.arriving:
        draw_empty_space(painter, card_in(slot), theme)
        return
    card = card_in(slot, is_standing=state.told.touched)
    unit = card.width()
    told = drawn_marks(state.told, state.mode)
    picture = _picture(state, told)
    thought = state.thought if state.thought and aids.says_much(state.thought) else None
    has_a_badge = told.is_settled and bool(state.face or picture.is_a_guess) and not thought

    foot = at(card_in(slot), 0.5, 1)
    badge = box(foot - QPointF(0, unit * 0.1), unit * (1 + _MARGIN), unit * 0.38)
    bubble = QRectF(badge.left(), foot.y() - unit * 0.26, badge.width(), unit * (0.26 + _FOOTER))
    floor = bubble.top() if thought else badge.top() if has_a_badge else card.bottom() - unit * 0.04
    lanes = _lanes(card, floor, min(len(state.slips), _MOST_SLIPS) + bool(state.count))
    room = QRectF(card)
    room.setBottom(lanes[0].top() if lanes else floor if has_a_badge and not state.face else card.bottom())

    with opacity(painter, 0.55 if Tag.TRASH in state.tags else 1):
        _draw_picture(painter, card, room, state, picture)
    _draw_rim(painter, card, state, theme)
    _fill_lanes(painter, lanes, state, theme)
    if state.dimmed:
        rounded_rect(painter, card, unit * CORNER, faded(theme.panel, 0.45))
    if thought:
        aids.draw_thought(painter, bubble, thought, state.mode)
    else:
        footer = box(foot + QPointF(0, unit * (0.21 if has_a_badge else 0.19)), unit * 1.06, unit * 0.32)
        draw_ruled_out(painter, footer, told, picture.marks.ruled_out, theme)
    if has_a_badge:
        rim = CardColours.TOUCHED if state.told.touched else CardColours.BACK_EDGE
        draw_badge(painter, badge, told, rim)
    _draw_top_marks(painter, card, state)


def _picture(state: HandCard, told: Marks) -> _Picture:
    guess = state.guess
    mode = state.mode
    if not guess or guess.candidates == state.told.candidates:
        return _Picture([], told, is_a_guess=False)
    if len(guess.candidates) <= 2 or not can_be_marked(guess, mode):
        faces = sorted(guess.candidates, key=mode.faces.index)
        return _Picture([mode.shown(face) for face in faces], told, is_a_guess=True)
    marks = drawn_marks(guess, mode)
    return _Picture([], marks, is_a_guess=(marks.suits, marks.ranks) != (told.suits, told.ranks))


def _lanes(card: QRectF, floor: float, count: int) -> list[QRectF]:
    """Each note and the odds have a lane of their own, so that none covers another. The top one is first."""
    unit = card.width()
    tops = [floor - unit * _LANE * height for height in range(count, 0, -1)]
    return [QRectF(card.left() + unit * 0.04, top, unit * 0.92, unit * _LANE) for top in tops]


def _draw_spotlight(painter: QPainter, slot: QRectF, state: HandCard, theme: Theme) -> None:
    radius = slot.width() * 0.14
    if state.selected or state.lit or state.marked:
        light = QLinearGradient(slot.topLeft(), slot.bottomLeft())
        light.setStops([(0, faded(CardColours.SPOTLIGHT, 1)), (1, faded(CardColours.SPOTLIGHT, 0.45))])
        rounded_rect(painter, inset(slot, 0.5), radius, QBrush(light))
    elif state.hovered:
        rounded_rect(painter, slot, radius, faded(CardColours.SPOTLIGHT, 0.25))
    if state.focused:
        rounded_rect(painter, slot, radius, None, theme.focus, 2)


def _draw_rim(painter: QPainter, card: QRectF, state: HandCard, theme: Theme) -> None:
    """A hint's is solid, and sparks while it is news. A note's is dashed, and gives way to a hint's."""
    unit = card.width()
    outside = inset(card, -unit * _RIM)
    radius = unit * (CORNER + 0.05)
    width = max(2, unit * 0.052)
    if state.told.touched:
        colour = theme.text if theme.is_light else CardColours.TOUCHED
        rounded_rect(painter, outside, radius, None, colour, width)
        if theme.is_light:  # or a dark rim would melt into a dark back
            rounded_rect(painter, inset(outside, width), radius - width, None, CardColours.TOUCHED, width)
        set_paint(painter, line=colour, width=max(1.5, unit * 0.04))
        for turns in (-0.05, -0.025, 0, 0.025, 0.05) if state.fresh else ():
            foot = at(outside, 0.5 + turns * 7.5, 0) - QPointF(0, unit * 0.045)
            painter.drawLine(foot, around(foot, unit * 0.06, turns * 2))
    elif kept := [tag for tag in state.tags if tag is not Tag.TRASH]:
        colour = theme.quiet if theme.is_light else aids.TAG_COLOURS[kept[0]]
        aids.draw_dashed(painter, inset(outside, width / 2), radius, colour, width)


def _draw_picture(painter: QPainter, card: QRectF, room: QRectF, state: HandCard, picture: _Picture) -> None:
    """A guess is in a dashed frame, so that it is never taken for a hint."""
    unit = card.width()
    if state.face:
        draw_face(painter, card, state.mode.shown(state.face), room)
    elif picture.faces:
        draw_back(painter, card, is_blank=True)
        aids.draw_guessed_faces(painter, inset(room, unit * 0.12), picture.faces)
    else:
        draw_told_back(painter, card, picture.marks, room)
    if picture.is_a_guess:
        frame = inset(room, unit * 0.07)
        aids.draw_dashed(painter, frame, unit * 0.07, CardColours.PAPER, max(1, unit * 0.025))


def _fill_lanes(painter: QPainter, lanes: list[QRectF], state: HandCard, theme: Theme) -> None:
    slips = state.slips[:_MOST_SLIPS]
    for place, slip in enumerate(slips):
        more = len(state.slips) - len(slips) if place == len(slips) - 1 else 0
        aids.draw_slip(painter, lanes[place], slip, theme, more)
    if state.count:
        aids.draw_count(painter, lanes[-1].adjusted(0, 1, 0, 0), state.count, state.mode)


def _draw_top_marks(painter: QPainter, card: QRectF, state: HandCard) -> None:
    unit = card.width()
    if state.last_copy or state.useless:
        aids.draw_value_mark(painter, box(at(card, 0.8, 0.16), unit * 0.28), last_copy=state.last_copy)
    middle = at(card, 0.5, 0) - QPointF(0, unit * (0.02 if state.told.touched else 0.1))
    aids.draw_tabs(painter, box(middle, unit * 1.1, unit * 0.33), state.tags, is_chop=state.chop)
