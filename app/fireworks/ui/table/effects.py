"""The things that move on the stage."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from fireworks.engine import Face
from fireworks.ui.art.board import draw_blast
from fireworks.ui.art.cards import ASPECT, draw_card
from fireworks.ui.art.ink import box, faded, fitted, inset, plate
from fireworks.ui.art.sky import draw_burst
from fireworks.ui.table.stage import Effect
from fireworks.ui.theme import Night

FLIGHT_MS = 420


def flight(
    face: Face | None,
    source: QRectF,
    target: QRectF,
    start: int = 0,
    then: Callable[[], object] | None = None,
) -> Effect:
    source, target = fitted(source, ASPECT), fitted(target, ASPECT)

    def frame(painter: QPainter, progress: float) -> None:
        share = progress * progress * (3 - 2 * progress)
        width = source.width() + (target.width() - source.width()) * share
        centre = source.center() + (target.center() - source.center()) * share
        draw_card(painter, box(centre, width, width * ASPECT), face)

    return Effect(frame, inset(source.united(target), -4), start, FLIGHT_MS, then)


def burst(centre: QPointF, radius: float, colours: Sequence[str], start: int) -> Effect:
    def frame(painter: QPainter, progress: float) -> None:
        painter.setOpacity(1 - progress**3)
        draw_burst(painter, centre, radius * (0.2 + 0.8 * _slowing(progress)), colours, rays=28)

    return Effect(frame, box(centre, radius * 2.1), start, 900)


def blast(centre: QPointF, radius: float, start: int) -> Effect:
    def frame(painter: QPainter, progress: float) -> None:
        painter.setOpacity(1 - progress**2)
        draw_blast(painter, centre, radius * (0.3 + 0.7 * _slowing(progress)))

    return Effect(frame, box(centre, radius * 2.1), start, 600)


def glow(rect: QRectF, start: int) -> Effect:
    """One soft flush of flame. It never flickers."""

    def frame(painter: QPainter, progress: float) -> None:
        plate(painter, rect, 12, faded(Night.FLAME, 0.3 * (1 - progress)))

    return Effect(frame, rect, start, 600)


def _slowing(progress: float) -> float:
    return 1 - (1 - progress) ** 3
