"""The show at the end of a game, grown from the stacks that the team built."""

from msgspec import Struct
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QBrush, QPainter, QRadialGradient

from fireworks.engine import MAX_BOMBS, Face, Suit
from fireworks.ui.art.board import draw_blast
from fireworks.ui.art.cards import ASPECT, draw_empty_space, draw_face
from fireworks.ui.art.primitives import at, box, faded, set_paint
from fireworks.ui.art.sky import firework_radius, stamp_firework
from fireworks.ui.theme import Theme


class Show(Struct, frozen=True):
    stacks: tuple[tuple[Suit, int], ...] = ()
    opened: int = 0  # how many of the stacks have sent their rocket up
    is_bombed: bool = False  # then the fireworks stay small, under smoke


def card_rect(rect: QRectF, show: Show, place: int) -> QRectF:
    width = rect.height() * 0.14 / ASPECT
    return box(at(rect, _across(show, place), 0.915), width, width * ASPECT)


def firework_rect(rect: QRectF, show: Show, place: int) -> QRectF:
    count = len(show.stacks)
    largest = min(rect.height() * 0.22, rect.width() * 0.64 / max(count, 5)) * (0.5 if show.is_bombed else 1)
    down = 0.23 + 0.17 * abs(2 * place / (count - 1) - 1) ** 2  # an arch, over the score
    return box(at(rect, _across(show, place), down), 2 * firework_radius(largest, show.stacks[place][1]))


def blast_centre(rect: QRectF, number: int) -> QPointF:
    return at(rect, 0.5 + (number - 1) * 0.09, 0.42 - 0.03 * (number % 2))


def draw_show(painter: QPainter, rect: QRectF, show: Show, theme: Theme) -> None:
    for place, (suit, rank) in enumerate(show.stacks):
        card, firework = card_rect(rect, show, place), firework_rect(rect, show, place)
        if not rank:
            draw_empty_space(painter, card, theme, suit)
            continue
        draw_face(painter, card, Face(suit, rank))
        if place < show.opened:
            stamp_firework(painter, firework, suit, rank, theme)
    for number in range(MAX_BOMBS * show.is_bombed):
        centre, size = blast_centre(rect, number), rect.height() * 0.06
        for puff in range(1, 5):
            middle, radius = centre + QPointF(puff * puff * 0.16, -puff * 0.9) * size, size * (1 + puff * 0.4)
            smoke = QRadialGradient(middle, radius)
            smoke.setStops([(0, faded(theme.quiet, 0.2)), (1, faded(theme.quiet, 0))])
            set_paint(painter, QBrush(smoke))
            painter.drawEllipse(middle, radius, radius)
        draw_blast(painter, centre, size)


def _across(show: Show, place: int) -> float:
    return 0.14 + 0.72 * place / (len(show.stacks) - 1)
