"""What hints have said of a card: in large on its back, on a badge below its face, or struck out."""

from collections.abc import Sequence
from typing import Final, TypeAlias

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from fireworks.engine import Mode, Rank, Suit, Told
from fireworks.engine.marks import Marks, marks_of
from fireworks.text.translation import tr
from fireworks.ui.art.cards import draw_back, draw_topic
from fireworks.ui.art.primitives import at, box, draw_text, inset, rounded_rect, set_paint
from fireworks.ui.theme import CardColours, Theme

_OR: Final = None
_Sign: TypeAlias = Suit | Rank | None


def drawn_marks(told: Told, mode: Mode) -> Marks:
    """Two signs side by side would pass for two hints, so "1 or 5" is drawn as 2, 3 and 4 struck out."""
    return marks_of(told, mode, few=1)


def draw_told_back(painter: QPainter, card: QRectF, marks: Marks, room: QRectF | None = None) -> None:
    """`room` is the part of the card that nothing else will cover."""
    room = room or card
    draw_back(painter, card, is_blank=marks.is_settled or room.height() < card.width() * 0.9)
    if not marks.is_settled:
        return
    room = inset(room, card.width() * 0.09)
    others = _alternatives(marks)
    signs = _certain(marks)
    is_in_a_row = room.height() < card.width() * (0.36 * len(signs) + 0.3 * bool(others))
    lines: list[tuple[Sequence[_Sign], float]] = (
        [(signs, 1)] if is_in_a_row else [([each], 1) for each in signs]
    )
    lines += [(others, 0.62)] if others else []
    shares = sum(share for _, share in lines)
    step = min(room.height() / shares, card.width() * 0.62)
    top = room.center().y() - step * shares / 2
    for line, share in lines:
        lane = QRectF(room.left(), top, room.width(), step * share)
        _draw_signs(painter, _squares(lane, line, lane.height() * 0.76), line, CardColours.INK)
        top = lane.bottom()


def draw_badge(painter: QPainter, lane: QRectF, marks: Marks, rim: str) -> None:
    """What the holder knows, of a card that is drawn as something more."""
    signs = [*_certain(marks), *_alternatives(marks)]
    height = lane.height()
    squares = _squares(lane.adjusted(height * 0.2, 0, -height * 0.2, 0), signs, height * 0.6)
    width = min(squares[-1].right() - squares[0].left() + height * 0.8, lane.width())
    rounded_rect(
        painter, box(lane.center(), width, height), height / 2, CardColours.PLATE, rim, height * 0.08
    )
    _draw_signs(painter, squares, signs, CardColours.INK)


def draw_ruled_out(
    painter: QPainter, lane: QRectF, marks: Marks, guessed: Sequence[Suit | Rank], theme: Theme
) -> None:
    """Struck by a solid line if a hint says so, and by a dotted one if only a note does.

    Numbers that an odd suit could still have share a frame with that suit's sign, which is not struck.
    """
    gone = sorted(dict.fromkeys([*marks.ruled_out, *guessed]), key=lambda topic: isinstance(topic, int))
    otherwise = [rank for rank in marks.ruled_out_otherwise if rank not in gone]
    spared = marks.or_any if otherwise else ()
    if not (topics := [*gone, *otherwise, *spared]):
        return
    squares = _squares(
        lane, topics, min(lane.height() * 0.7, 6 + lane.height() * 0.34), gap=0.45 if len(topics) < 4 else 0.2
    )
    size = squares[0].height()
    if spared:
        frame = inset(squares[len(gone)].united(squares[-1]), -size * 0.12)
        rounded_rect(painter, frame.adjusted(0, -size * 0.1, 0, size * 0.1), size * 0.25, None, theme.quiet)
    for square, topic in zip(squares, topics, strict=True):
        if topic in spared:
            draw_topic(painter, square, topic, theme.text)
        else:
            _draw_struck(painter, square, topic, theme, is_sure=topic in (*marks.ruled_out, *otherwise))


def _draw_struck(
    painter: QPainter, square: QRectF, topic: Suit | Rank, theme: Theme, *, is_sure: bool
) -> None:
    """The line passes behind the sign and only nicks a shape, or the smallest would be lost under it."""
    width = max(1.2, square.height() * 0.12)
    set_paint(painter, line=theme.danger, width=width)
    if not is_sure:
        painter.setPen(QPen(QColor(theme.text), width, Qt.PenStyle.DotLine))
    painter.drawLine(at(square, -0.16, 1.1), at(square, 1.16, -0.1))
    _draw_signs(painter, [square], [topic], theme.text)
    if isinstance(topic, Suit):
        set_paint(painter, line=CardColours.PLATE, width=width * 0.75)
        painter.drawLine(at(square, 0.1, 0.86), at(square, 0.9, 0.14))


def _certain(marks: Marks) -> list[_Sign]:
    """The number is first, so that "3 red or wildcard" is a 3 either way."""
    return [*marks.ranks, *marks.suits[:1]]


def _alternatives(marks: Marks) -> list[_Sign]:
    """The odd suits that the same hints would have touched."""
    suits = [*marks.suits[1:], *marks.or_any]
    return [_OR, *suits] if suits else []


def _squares(lane: QRectF, signs: Sequence[_Sign], size: float, gap: float = 0.2) -> list[QRectF]:
    """Each sign's place in the middle of the lane. They shrink until all fit."""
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
        return max(1, 0.55 * len(tr("or")))
    return 1 if isinstance(sign, Suit) else 0.76


def _draw_signs(painter: QPainter, squares: Sequence[QRectF], signs: Sequence[_Sign], ink: str) -> None:
    for square, sign in zip(squares, signs, strict=True):
        if sign is _OR:
            draw_text(painter, inset(square, -1), tr("or"), square.height(), ink)
        else:
            draw_topic(painter, box(square.center(), square.height()), sign, ink)
