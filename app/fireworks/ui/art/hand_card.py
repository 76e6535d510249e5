"""A card in a hand, and where each of its marks goes.

Only a hint makes a card stand up or gives it a solid rim. One that is picked or spoken of is in a spotlight.
"""

from typing import NamedTuple

from msgspec import Struct
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QBrush, QLinearGradient, QPainter

from fireworks.bots.hindsight import Thought
from fireworks.engine import Face, Mode, Told
from fireworks.engine.cards import WILDCARD
from fireworks.engine.deductions import Count
from fireworks.engine.marks import Marks, can_be_marked
from fireworks.model.guesses import Tag
from fireworks.text.translation import tr
from fireworks.ui.art import card_aids as aids
from fireworks.ui.art.cards import ASPECT, CORNER, draw_back, draw_empty_space, draw_face
from fireworks.ui.art.primitives import (
    around,
    at,
    box,
    draw_text,
    faded,
    inset,
    opacity,
    rounded_rect,
    set_paint,
)
from fireworks.ui.art.told import (
    draw_badge,
    draw_struck,
    draw_told_back,
    drawn_marks,
    struck_topics,
    tiles_in,
)
from fireworks.ui.theme import CardColours, Theme

# In card widths.
_HEADROOM = 0.33  # for standing up, and for the tabs
_FOOTER = 0.46  # for the odds, a belief, or what a face is known not to be
_MARGIN = 0.22
_RISE = 0.14
_RIM = 0.068  # with the gap inside it
_LANE = 0.29  # for a note
_TALL_LANE = 0.48  # for one of two lines
SLOT_ASPECT = (_HEADROOM + ASPECT + _FOOTER) / (1 + _MARGIN)

_MOST_SLIPS = 2
_SHORT_NOTE = 7  # letters
_MOST_TILES_BELOW = 4  # more would be too small, so they climb onto the face


class HandCard(Struct, frozen=True):
    face: Face | None
    told: Told
    mode: Mode
    fresh: bool = False  # the newest hint since its holder's last turn has touched it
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
    struck = struck_topics(told, picture.marks.ruled_out)
    if state.face:  # room is short, and any struck colour implies a struck wildcard
        struck = [each for each in struck if each.topic is not WILDCARD and not state.thought]
    has_a_badge = told.is_settled and bool(state.face or picture.is_a_guess)
    badge = box(at(card, 0.5, 1) - QPointF(0, unit * 0.05), unit * 1.1, unit * 0.38)
    footer = box(at(card_in(slot), 0.5, 1 + _FOOTER / ASPECT / 2), unit * 1.14, unit * (_FOOTER - 0.04))
    is_bare = not (state.face or picture.faces or picture.marks.is_settled)
    room = QRectF(card)
    if has_a_badge and (state.slips or not state.face):
        room.setBottom(badge.top())
    if state.face or (state.slips and not (is_bare or state.count or thought)):
        is_below = has_a_badge or not state.face or len(struck) <= _MOST_TILES_BELOW
        tiles = tiles_in(footer if is_below else footer.adjusted(0, -unit * 0.24, 0, 0), len(struck), unit)
        lanes = _lanes(_above(tiles, room), state)
    else:
        lanes = _lanes(room, state)
        tiles = _tiles_on_a_back(_above(lanes, room), len(struck), is_bare=is_bare)
    room = _above([*tiles, *lanes], room)

    with opacity(painter, 0.55 if Tag.TRASH in state.tags else 1):
        _draw_picture(painter, card, room, state, picture)
    _draw_rim(painter, card, state, theme)
    if tiles and is_bare:
        size = min(unit * 0.28, room.height() * 0.75)
        word = box(at(room, 0.5, 1) - QPointF(0, size * 0.6), unit * 0.86, size)
        draw_text(painter, word, tr("not"), size, CardColours.INK)
    for tile, each in zip(tiles, struck, strict=True):
        draw_struck(painter, tile, each)
    _draw_slips(painter, lanes, state, theme)
    if state.dimmed:
        rounded_rect(painter, card, unit * CORNER, faded(theme.panel, 0.45))
    if thought:
        aids.draw_thought(painter, footer, thought, state.mode)
    elif state.count:
        aids.draw_count(painter, footer, state.count, state.mode)
    if has_a_badge:
        draw_badge(painter, badge, told)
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


def _above(marks: list[QRectF], room: QRectF) -> QRectF:
    """What they leave of the room."""
    floor = min([room.bottom(), *(mark.top() for mark in marks)])
    return room.adjusted(0, 0, 0, floor - room.bottom())


def _lanes(room: QRectF, state: HandCard) -> list[QRectF]:
    """Each note has a lane of its own, so that none covers another. The top one is first."""
    unit = room.width()
    count = min(len(state.slips), _MOST_SLIPS)
    lane = _TALL_LANE if count == 1 and len(state.slips[0].text) > _SHORT_NOTE else _LANE
    tops = [room.bottom() - unit * (0.04 + lane * height) for height in range(count, 0, -1)]
    return [QRectF(room.left() + unit * 0.04, top, unit * 0.92, unit * lane) for top in tops]


def _tiles_on_a_back(room: QRectF, count: int, *, is_bare: bool) -> list[QRectF]:
    """They keep to its foot, below the word "not", or below what the card is, which is always larger."""
    unit = room.width()
    inside = inset(room, unit * 0.04)
    inside.setTop(at(inside, 0, 0.26 if is_bare else 0.66).y())
    return tiles_in(inside, count, unit * (0.42 if is_bare else 0.34))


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


def _draw_slips(painter: QPainter, lanes: list[QRectF], state: HandCard, theme: Theme) -> None:
    slips = state.slips[:_MOST_SLIPS]
    for place, slip in enumerate(slips):
        more = len(state.slips) - len(slips) if place == len(slips) - 1 else 0
        aids.draw_slip(painter, lanes[place], slip, theme, more)


def _draw_top_marks(painter: QPainter, card: QRectF, state: HandCard) -> None:
    unit = card.width()
    if state.last_copy or state.useless:
        aids.draw_value_mark(painter, box(at(card, 0.8, 0.16), unit * 0.28), last_copy=state.last_copy)
    middle = at(card, 0.5, 0) - QPointF(0, unit * (0.02 if state.told.touched else 0.1))
    aids.draw_tabs(painter, box(middle, unit * 1.1, unit * 0.33), state.tags, is_chop=state.chop)
