"""The sky that a game lit: a firework for each point, and smoke if the bombs ended it."""

from functools import lru_cache
from math import dist
from random import Random

from msgspec import Struct
from msgspec.structs import replace
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPainterPath

from fireworks.engine import MAX_BOMBS, RANKS, Board, Ending, Face
from fireworks.ui.art.board import draw_blast
from fireworks.ui.art.cards import ASPECT, draw_empty_space, draw_face
from fireworks.ui.art.primitives import at, box, brush, draw_glow, opacity
from fireworks.ui.art.sky import GLOW, draw_bloom, draw_firework, spark_colours
from fireworks.ui.theme import CardColours, Theme

DISTANT = 0.8  # the opacity of the fireworks of the cards that lie under others
_TRIES = 40  # for each of their places
_WIDTH = 3  # a sky is arranged at this width and a height of 1, and then stretched


class Firework(Struct, frozen=True):
    face: Face
    is_top: bool  # of its stack
    x: float
    y: float
    radius: float

    @property
    def centre(self) -> QPointF:
        return QPointF(self.x, self.y)


def draw_game_sky(painter: QPainter, sky: QRectF, board: Board, theme: Theme) -> None:
    """In any rectangle that is wider than tall, over whatever is there. A game always has the same sky."""
    draw_backdrop(painter, sky, board, theme)
    for firework in fireworks_in(sky, board):
        with opacity(painter, 1 if firework.is_top else DISTANT):
            draw_point(painter, firework.centre, firework, theme)


def draw_point(painter: QPainter, centre: QPointF, firework: Firework, theme: Theme) -> None:
    suit, rank = firework.face.suit, firework.face.rank
    if firework.is_top:
        draw_firework(painter, centre, firework.radius, suit, rank, theme)
    else:
        draw_bloom(painter, centre, firework.radius, spark_colours(suit, theme), (rank + 1) // 2, theme)


def draw_backdrop(painter: QPainter, sky: QRectF, board: Board, theme: Theme) -> None:
    """The bombs' smoke, and a moon for a night that has nothing else."""
    if not board.score and not theme.is_light:
        _draw_moon(painter, at(sky, 0.76, 0.3), sky.height() * 0.09, theme)
    for centre in bomb_places(sky, board):
        size = sky.height() * 0.055
        if not theme.is_plain:
            for puff in range(1, 8):
                drift = QPointF(puff * puff * 0.075 + puff % 2 * 0.5 - 0.3, -puff * 1.15) * size
                draw_glow(painter, centre + drift, size * (1.1 + puff * 0.42), theme.quiet, 0.3 - puff * 0.03)
            draw_glow(painter, centre, size * 2.4, CardColours.FLAME, 0.6)
        draw_blast(painter, centre, size)


def _draw_moon(painter: QPainter, centre: QPointF, radius: float, theme: Theme) -> None:
    moon, shadow = QPainterPath(), QPainterPath()
    moon.addEllipse(centre, radius, radius)
    shadow.addEllipse(centre + QPointF(-0.45, -0.25) * radius, radius * 0.9, radius * 0.9)
    if not theme.is_plain:
        draw_glow(painter, centre, radius * 3.2, CardColours.PAPER, 0.16)
    painter.fillPath(moon.subtracted(shadow), brush(CardColours.PAPER))


def bomb_places(sky: QRectF, board: Board) -> list[QPointF]:
    bombs = range(MAX_BOMBS if board.ending is Ending.BOMBS else 0)
    return [at(sky, 0.3 + 0.2 * bomb, 0.86) for bomb in bombs]


def draw_stacks(painter: QPainter, rect: QRectF, tops: tuple[Face, ...], theme: Theme) -> None:
    """Each under its fireworks. An empty one has the rank 0."""
    for place, top in enumerate(tops):
        card = box(at(rect, across(place, len(tops)), 0.5), rect.height() / ASPECT, rect.height())
        if top.rank:
            draw_face(painter, card, top)
        else:
            draw_empty_space(painter, card, theme, top.suit)


def tops_of(board: Board) -> tuple[Face, ...]:
    return tuple(Face(board.mode.shown(suit), board.top(suit)) for suit in board.mode.suits)


def across(place: int, stacks: int) -> float:
    """Where a stack stands, as a share of the sky's width."""
    return 0.06 + 0.88 * (place + 0.5) / stacks


def fireworks_in(sky: QRectF, board: Board) -> list[Firework]:
    """In the order of their rockets: the low cards first, and the stacks' top cards last."""
    wide, tall = sky.width() / _WIDTH, sky.height()
    size = min((wide * tall) ** 0.5, wide * 1.15, tall * 1.04)
    return [
        replace(each, x=sky.left() + each.x * wide, y=sky.top() + each.y * tall, radius=each.radius * size)
        for each in _arranged(board)
    ]


@lru_cache(maxsize=8)
def _arranged(board: Board) -> list[Firework]:
    """Each top card has a large firework over its stack, and the other cards' fill the gaps."""
    tops = tops_of(board) if board.score else ()
    dice = Random(f"{board.stacks} {board.turn}")
    largest = 1.45 / max(len(tops), 5)
    placed = []
    for place, top in enumerate(tops):
        if top.rank:
            down = (0.56 if place % 2 else 0.4) + dice.uniform(-0.02, 0.02)
            radius = largest * (0.3 + 0.7 * top.rank / RANKS[-1])
            placed.append(Firework(top, True, _WIDTH * across(place, len(tops)), down, radius))
    lowest = 0.74 if board.ending is Ending.BOMBS else 0.96
    for rank in reversed(RANKS):
        for place, top in enumerate(tops):
            if rank < top.rank:
                radius = largest * (0.13 + 0.06 * rank)
                x, y = _free_place(placed, radius, _WIDTH * across(place, len(tops)), lowest, dice)
                placed.append(Firework(Face(top.suit, rank), False, x, y, radius))
    dice.shuffle(placed)
    return sorted(placed, key=lambda firework: (firework.is_top, firework.face.rank))


def _free_place(
    taken: list[Firework], radius: float, home: float, lowest: float, dice: Random
) -> tuple[float, float]:
    """Clear of the other fireworks if it can be, and where a rocket from `home` need not lean far."""

    def merit(place: tuple[float, float]) -> float:
        room = min(dist(place, (other.x, other.y)) - other.radius - radius for other in taken)
        return min(room, radius * 0.6) - abs(place[0] - home) / (1 - place[1]) * 0.02

    edge = radius * GLOW * 1.15
    left, right = max(edge, home - _WIDTH / 3), min(_WIDTH - edge, home + _WIDTH / 3)
    return max(
        ((dice.uniform(left, right), dice.uniform(edge, lowest - edge)) for _ in range(_TRIES)), key=merit
    )
