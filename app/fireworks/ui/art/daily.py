"""The pictures of today's deal: a calendar's leaf, and a firework for each day that was played."""

from collections.abc import Collection
from datetime import date, timedelta
from typing import NamedTuple, TypeAlias

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from fireworks.engine import Mode
from fireworks.games.tries import Try
from fireworks.ui.art.primitives import at, box, cells, draw_text, faded, fitted, rounded_rect
from fireworks.ui.art.sky import draw_bloom, spark_colours
from fireworks.ui.theme import RAINBOW, CardColours, Theme

_DAYS = 7
_SUITS = Mode.STANDARD.suits


class Night(NamedTuple):
    day: date
    score: int | None  # the best of its first tries; None if it was not played

    @staticmethod
    def of(day: date, tries: Collection[Try]) -> "Night":
        scores = (each.score or 0 for each in tries if each.day == day and each.names)
        return Night(day, max(scores, default=None))


Week: TypeAlias = tuple[tuple[Night, str], ...]  # each with the name of its weekday


def week_up_to(day: date, tries: Collection[Try]) -> tuple[Night, ...]:
    ages = reversed(range(min(_DAYS, day.toordinal())))  # a host may name any date
    return tuple(Night.of(day - timedelta(age), tries) for age in ages)


def draw_night(painter: QPainter, rect: QRectF, night: Night, theme: Theme) -> None:
    """The calendar's leaf gives way to a firework, which grows with the score."""
    square = fitted(rect, 1)
    if night.score is None:
        _draw_leaf(painter, box(square.center(), square.width() * 0.8), night.day)
        return
    share = night.score / Mode.STANDARD.perfect_score
    colours = spark_colours(_SUITS[night.day.toordinal() % len(_SUITS)], theme)
    draw_bloom(
        painter, square.center(), square.width() * (0.26 + share / 5), colours, 1 + int(share * 2.5), theme
    )


def draw_week(painter: QPainter, rect: QRectF, week: Week, theme: Theme) -> None:
    """An earlier night that was missed is an empty ring."""
    for place, cell in enumerate(cells(fitted(rect, 1.35 / _DAYS), _DAYS)[: len(week)]):
        night, name = week[place]
        size = cell.width()
        sky = at(cell, 0.5, 0.37)
        if night.score is None and place < len(week) - 1:
            rounded_rect(painter, box(sky, size * 0.24), size * 0.12, None, faded(theme.quiet, 0.6), 1.5)
        else:
            draw_night(painter, box(sky, size), night, theme)
        draw_text(painter, box(at(cell, 0.5, 0.87), size), name, max(size * 0.2, 10), theme.quiet)


def _draw_leaf(painter: QPainter, leaf: QRectF, day: date) -> None:
    size = leaf.width()
    rounded_rect(painter, leaf, size * 0.14, CardColours.PAPER, CardColours.FAINT)
    painter.save()
    painter.setClipRect(leaf.adjusted(0, 0, 0, -size * 0.72))
    rounded_rect(painter, leaf, size * 0.14, RAINBOW[0])
    painter.restore()
    for across in (0.28, 0.72):
        rounded_rect(
            painter, box(at(leaf, across, 0.03), size * 0.09, size * 0.22), size * 0.04, CardColours.FAINT
        )
    draw_text(painter, box(at(leaf, 0.5, 0.63), size), str(day.day), size * 0.52, CardColours.PLATE)
