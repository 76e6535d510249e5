"""A grade of puzzles as a firework, which grows as they are solved."""

from math import ceil

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from fireworks.engine import RANKS, Face, Mode, Suit
from fireworks.model.puzzle_book import Tally
from fireworks.ui.art.cards import ASPECT, draw_face
from fireworks.ui.art.primitives import around, box, fitted, opacity, set_paint
from fireworks.ui.art.sky import draw_bloom, draw_firework, draw_sparks, firework_radius, spark_colours
from fireworks.ui.theme import Theme


def draw_grade(painter: QPainter, rect: QRectF, tally: Tally, theme: Theme) -> None:
    """A faint firework that the solved puzzles fill, in a circle with a pip for each puzzle."""
    square = fitted(rect, 1)
    centre = square.center()
    size = square.width()
    suit = Mode.STANDARD.suits[tally.grade - 1]
    colours = spark_colours(suit, theme)
    rings = ceil(RANKS[-1] * tally.solved / max(tally.total, 1))
    with opacity(painter, 0.28):
        draw_bloom(painter, centre, size * 0.37, colours, RANKS[-1], theme)
    draw_firework(painter, centre, firework_radius(size * 0.37, rings), suit, rings, theme)
    for number in range(tally.total):
        pip = around(centre, size * 0.45, number / tally.total)
        if number < tally.solved:
            draw_sparks(painter, [pip], size * 0.13, colours[0], theme)
        elif number < tally.solved + tally.failed:
            set_paint(painter, line=colours[0], width=size * 0.008)
            painter.drawEllipse(pip, size * 0.016, size * 0.016)
        else:
            set_paint(painter, theme.faint)
            painter.drawEllipse(pip, size * 0.008, size * 0.008)


def draw_missed_chance(painter: QPainter, rect: QRectF, _: None, theme: Theme) -> None:
    """A 5 that is falling."""
    height = fitted(rect, 1).height() * 0.76
    painter.translate(rect.center())
    painter.rotate(14)
    draw_face(painter, box(QPointF(), height / ASPECT, height), Face(Suit.GREEN, RANKS[-1]))


def draw_return(painter: QPainter, rect: QRectF, _: None, theme: Theme) -> None:
    """An arrow that goes round a small firework."""
    centre = rect.center()
    radius = fitted(rect, 1).width() * 0.4
    draw_bloom(painter, centre, radius * 0.66, spark_colours(Suit.BLUE, theme), 1, theme)
    set_paint(painter, line=theme.quiet, width=radius * 0.12)
    painter.drawPolyline([around(centre, radius, step / 40) for step in range(5, 41)])
    barbs = ((1.2, 0.965), (1, 1), (0.8, 0.95))
    painter.drawPolyline([around(centre, radius * reach, turns) for reach, turns in barbs])
