"""Animations, and the transparent overlay on the table that plays them. Clicks pass through it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TypeAlias

from PySide6.QtCore import QAbstractAnimation, QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QRegion
from PySide6.QtWidgets import QWidget

from fireworks.engine import Face
from fireworks.ui.art.board import draw_blast
from fireworks.ui.art.cards import ASPECT, draw_card
from fireworks.ui.art.primitives import box, faded, fitted, inset, rounded_rect
from fireworks.ui.art.sky import draw_burst
from fireworks.ui.theme import CardColours

Frame: TypeAlias = Callable[[QPainter, float], None]
"""Paints an effect, given how far it has got from 0 to 1."""


@dataclass(frozen=True, slots=True)
class Effect:
    frame: Frame
    bounds: QRectF
    start: int  # in milliseconds
    length: int
    then: Callable[[], object] | None = None

    @property
    def end(self) -> int:
        return self.start + self.length


class Clock(QAbstractAnimation):
    def __init__(self, overlay: "EffectsOverlay") -> None:
        super().__init__(overlay)
        self._overlay = overlay

    def duration(self) -> int:
        return -1

    def updateCurrentTime(self, now: int) -> None:
        self._overlay.advance(now)


class EffectsOverlay(QWidget):
    """It is hidden, and its clock is stopped, whenever nothing moves."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.effects: list[Effect] = []
        self._now = 0
        self._clock = Clock(self)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.hide()

    def play(self, effects: list[Effect]) -> None:
        self.finish()
        if effects and (table := self.parentWidget()):
            self.effects = effects
            self.setGeometry(table.rect())
            self.raise_()
            self.show()
            self._clock.start()

    def finish(self) -> None:
        """Jump to the end."""
        self.advance(max((effect.end for effect in self.effects), default=0))

    def advance(self, now: int) -> None:
        self._now = now
        moving = QRegion()
        for effect in self.effects:
            if effect.start <= now:
                moving = moving.united(effect.bounds.toAlignedRect())
        self.update(moving)
        done = [effect for effect in self.effects if effect.end <= now]
        self.effects = [effect for effect in self.effects if effect.end > now]
        for effect in done:
            if effect.then:
                effect.then()
        if not self.effects:
            self._clock.stop()
            self.hide()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for effect in self.effects:
                if effect.start <= self._now:
                    painter.save()
                    effect.frame(painter, (self._now - effect.start) / effect.length)
                    painter.restore()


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
        rounded_rect(painter, rect, 12, faded(CardColours.FLAME, 0.3 * (1 - progress)))

    return Effect(frame, rect, start, 600)


def _slowing(progress: float) -> float:
    return 1 - (1 - progress) ** 3
