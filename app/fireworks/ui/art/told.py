"""What hints have said of a card: in large on its back, on a badge below its face, or struck out."""

from collections.abc import Sequence
from math import ceil
from typing import Final, NamedTuple, TypeAlias

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QPainter

from fireworks.engine import Mode, Rank, Suit, Told
from fireworks.engine.cards import WILDCARD
from fireworks.engine.marks import Marks, marks_of
from fireworks.text.translation import tr
from fireworks.ui.art.card_aids import draw_dashed
from fireworks.ui.art.cards import draw_back, draw_topic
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
from fireworks.ui.theme import CardColours

_OR: Final = None
_HIDE_A_LINE = (Suit.WHITE, WILDCARD)
_Sign: TypeAlias = Suit | Rank | None


def drawn_marks(told: Told, mode: Mode) -> Marks:
    """Two signs side by side would pass for two hints, so "1 or 5" is drawn as 2, 3 and 4 struck out."""
    return marks_of(told, mode, few=1)


def draw_told_back(painter: QPainter, card: QRectF, marks: Marks, room: QRectF | None = None) -> None:
    """`room` is the part of the card that nothing else will cover."""
    room = room or card
    draw_back(painter, card, is_blank=marks.is_settled or room != card)
    if not marks.is_settled:
        return
    room = inset(room, card.width() * 0.07)
    others = _alternatives(marks)
    signs = _certain(marks)
    if others and len(signs) > 1:  # one line for the number, and one for all the colours
        others.insert(0, signs.pop())
    is_in_a_row = room.height() < card.width() * 0.4 * len(signs)
    lines: list[tuple[Sequence[_Sign], float]] = (
        [(signs, 1)] if is_in_a_row else [([each], 1) for each in signs]
    )
    lines += [(others, 0.66)] if others else []
    shares = sum(share for _, share in lines)
    step = min(room.height() / shares, card.width() * 0.62)
    top = room.center().y() - step * shares / 2
    for line, share in lines:
        lane = QRectF(room.left(), top, room.width(), step * share)
        _draw_signs(painter, _squares(lane, line, lane.height() * 0.82), line, CardColours.INK)
        top = lane.bottom()


def draw_badge(painter: QPainter, lane: QRectF, marks: Marks) -> None:
    """What the holder knows, of a card that is drawn as something more. It is a piece of the card's back."""
    signs = [*_certain(marks), *_alternatives(marks)]
    height = lane.height()
    squares = _squares(lane.adjusted(height * 0.15, 0, -height * 0.15, 0), signs, height * 0.77)
    width = min(squares[-1].right() - squares[0].left() + height * 0.9, lane.width())
    plate = box(lane.center(), width, height)
    rounded_rect(painter, plate, height * 0.2, CardColours.BACK, CardColours.BACK_EDGE, height * 0.05)
    _draw_signs(painter, squares, signs, CardColours.INK)


class Struck(NamedTuple):
    """A suit or number that a card can't be."""

    topic: Suit | Rank
    is_sure: bool  # a hint says so, and not only a note
    unless: tuple[Suit, ...] = ()  # the odd suits that could still have this number


def struck_topics(marks: Marks, guessed: Sequence[Suit | Rank] = ()) -> list[Struck]:
    gone = sorted(dict.fromkeys([*marks.ruled_out, *guessed]), key=lambda topic: isinstance(topic, int))
    return [
        *(Struck(topic, topic in marks.ruled_out) for topic in gone),
        *(Struck(rank, True, marks.or_any) for rank in marks.ruled_out_otherwise if rank not in gone),
    ]


def tiles_in(room: QRectF, count: int, largest: float) -> list[QRectF]:
    """Squares that stand on the room's floor, in as few rows as let them be large."""

    def side(columns: int) -> float:
        return min(largest, room.width() / columns, room.height() / ceil(count / columns))

    if not count:
        return []
    rows = ceil(count / max(range(count, 0, -1), key=side))
    columns = ceil(count / rows)
    size = side(columns)
    tiles = []
    for row in range(rows):
        across = min(columns, count - row * columns)
        middle = QPointF(room.center().x(), room.bottom() - size * (rows - row - 0.5))
        tiles += cells(box(middle, size * across, size), across)
    return tiles


def draw_struck(painter: QPainter, square: QRectF, struck: Struck) -> None:
    """Each has a tile, so that 1 and 5 are not read as 15. Its rim is dashed if only a note says so."""
    tile = inset(square, square.width() * 0.05)
    size = tile.width()
    rounded_rect(painter, tile, size * 0.22, CardColours.PLATE, CardColours.BACK_EDGE)
    sign = inset(tile, size * 0.13)
    line = QLineF(at(tile, 0.1, 0.9), at(tile, 0.9, 0.1))
    width = max(1.1, size * 0.06)
    if not struck.is_sure:
        draw_dashed(painter, tile, size * 0.22, CardColours.PAPER, 1.2)
    if isinstance(struck.topic, Suit):  # dimmed if it is white or has many colours, so that the line shows
        with opacity(painter, 0.55 if struck.topic in _HIDE_A_LINE else 1):
            draw_topic(painter, sign, struck.topic, CardColours.INK)
        set_paint(painter, line=faded(CardColours.PLATE, 0.5), width=width * 1.8)
        painter.drawLine(line)
        set_paint(painter, line=CardColours.INK, width=width)
        painter.drawLine(line)
    else:  # the number is in front, or the line would make another of it
        set_paint(painter, line=CardColours.STRIKE, width=width * 1.5)
        painter.drawLine(line)
        draw_topic(painter, inset(sign, size * 0.03), struck.topic, CardColours.INK)
    for place, suit in enumerate(struck.unless):
        draw_topic(painter, box(at(tile, 0.86, 0.84 - place * 0.42), size * 0.42), suit, CardColours.INK)


def _certain(marks: Marks) -> list[_Sign]:
    """The number is first, so that "3 red or wildcard" is a 3 either way."""
    return [*marks.ranks, *marks.suits[:1]]


def _alternatives(marks: Marks) -> list[_Sign]:
    """The odd suits that the same hints would have touched."""
    suits = [*marks.suits[1:], *marks.or_any]
    return [_OR, *suits] if suits else []


def _squares(lane: QRectF, signs: Sequence[_Sign], size: float) -> list[QRectF]:
    """Each sign's place in the middle of the lane. They shrink until all fit."""
    gap = 0.12
    widths = [_width(sign) for sign in signs]
    span = sum(widths) + gap * (len(signs) - 1)
    size = min(size, lane.width() / span)
    left = lane.center().x() - span * size / 2
    squares = []
    for width in widths:
        squares.append(QRectF(left, lane.center().y() - size / 2, width * size, size))
        left += (width + gap) * size
    return squares


def _width(sign: _Sign) -> float:
    """In heights."""
    if sign is _OR:
        return max(0.8, 0.4 * len(tr("or")))
    return 1 if isinstance(sign, Suit) else 0.76


def _draw_signs(painter: QPainter, squares: Sequence[QRectF], signs: Sequence[_Sign], ink: str) -> None:
    for square, sign in zip(squares, signs, strict=True):
        if sign is _OR:
            draw_text(painter, inset(square, -1), tr("or"), square.height() * 0.75, ink)
        else:
            draw_topic(painter, box(square.center(), square.height()), sign, ink)
