"""Moving pictures, on a transparent overlay that clicks pass through."""

from collections.abc import Callable
from math import sin
from typing import TypeAlias

from msgspec import Struct
from PySide6.QtCore import QAbstractAnimation, QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QRegion
from PySide6.QtWidgets import QWidget

from fireworks.engine import Face, Rank, Suit
from fireworks.ui.art.cards import ASPECT, draw_card, draw_topic, suit_colours
from fireworks.ui.art.primitives import at, box, ease_out, faded, fitted, inset, rounded_rect, set_paint
from fireworks.ui.art.show import draw_explosion
from fireworks.ui.art.sky import draw_burst, stamp_firework
from fireworks.ui.theme import CardColours, Theme

FLIGHT_MS = 420
_CLIMB_MS = 260
_OPENING_MS = 380
_SHUDDER_MS = 800

Frame: TypeAlias = Callable[[QPainter, float], None]
"""Paints an effect, given how far it has got from 0 to 1."""


class Effect(Struct, frozen=True):
    frame: Frame
    bounds: QRectF
    start: int  # in milliseconds
    length: int
    then: Callable[[], object] | None = None

    @property
    def end(self) -> int:
        return self.start + self.length


class _Clock(QAbstractAnimation):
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
        self._clock = _Clock(self)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.hide()

    def play(self, effects: list[Effect]) -> None:
        self.finish()
        if effects and (table := self.parentWidget()):
            self.effects = effects
            self.setGeometry(table.rect())
            self.raise_()
            self.show()
            self._now = 0
            self._clock.stop()  # the end of one effect may start others
            self._clock.start()

    def finish(self) -> None:
        """Jump to the end."""
        while self.effects:
            self.advance(max(effect.end for effect in self.effects))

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


def flight(
    face: Face | None,
    source: QRectF,
    target: QRectF,
    start: int = 0,
    then: Callable[[], object] | None = None,
) -> Effect:
    source = fitted(source, ASPECT)
    target = fitted(target, ASPECT)

    def frame(painter: QPainter, progress: float) -> None:
        share = progress * progress * (3 - 2 * progress)
        width = source.width() + (target.width() - source.width()) * share
        centre = source.center() + (target.center() - source.center()) * share
        draw_card(painter, box(centre, width, width * ASPECT), face)

    return Effect(frame, inset(source.united(target), -4), start, FLIGHT_MS, then)


def hint_flight(topic: Suit | Rank, source: QPointF, card: QRectF, start: int) -> Effect:
    size = card.width() * 0.42
    target = QPointF(card.center().x(), card.top())

    def frame(painter: QPainter, progress: float) -> None:
        token = box(source + (target - source) * ease_out(progress), size)
        rounded_rect(painter, token, size / 2, CardColours.PLATE, CardColours.INK, size * 0.08)
        draw_topic(painter, inset(token, size * 0.2), topic, CardColours.INK)

    return Effect(frame, box(source, size * 1.2).united(box(target, size * 1.2)), start, 560)


def rocket(
    suit: Suit,
    rings: int,
    source: QPointF,
    firework: QRectF,
    theme: Theme,
    start: int,
    opened: Callable[[], object],
) -> list[Effect]:
    """It climbs, opens into its firework, and throws sparks beyond it."""
    centre = firework.center()
    radius = firework.width() / 2
    colours = suit_colours(suit)

    def climb(painter: QPainter, progress: float) -> None:
        head, tail = (source + (centre - source) * ease_out(max(0, progress - lag)) for lag in (0, 0.25))
        set_paint(painter, line=faded(colours[0], 0.7), width=2.5)
        painter.drawLine(tail, head)
        set_paint(painter, line=theme.text, width=5)
        painter.drawPoint(head)

    def open_out(painter: QPainter, progress: float) -> None:
        stamp_firework(painter, firework, suit, rings, theme, 0.15 + 0.85 * ease_out(progress))

    def sparks(painter: QPainter, progress: float) -> None:
        painter.setOpacity(0.8 * (1 - progress))
        draw_burst(painter, centre, radius * (0.8 + 0.5 * ease_out(progress)), colours, rays=30)

    return [
        Effect(climb, box(source, 8).united(box(centre, 8)), start, _CLIMB_MS),
        Effect(open_out, box(centre, radius * 2.55), start + _CLIMB_MS, _OPENING_MS, opened),
        Effect(sparks, box(centre, radius * 2.7), start + _CLIMB_MS + _OPENING_MS // 2, 520),
    ]


def pause(milliseconds: int, then: Callable[[], object]) -> Effect:
    return Effect(lambda painter, progress: None, QRectF(), 0, milliseconds, then)


def misplay(
    face: Face, source: QRectF, stack: QRectF, pile: QRectF, theme: Theme, exploded: Callable[[], object]
) -> list[Effect]:
    """The card stops above its stack, crossed out in front of the explosion, and then falls."""
    card = box(at(stack, 0.5, -0.6), stack.width() * 1.4, stack.height() * 1.4)
    reach = card.height() * 1.6

    def explode(painter: QPainter, progress: float) -> None:
        draw_explosion(painter, card.center(), reach, progress, theme)

    def shudder(painter: QPainter, progress: float) -> None:
        sway = card.width() * 0.12 * sin(progress * 30) * (1 - progress) ** 3
        shaken = fitted(card, ASPECT).translated(sway, 0)
        draw_card(painter, shaken, face)
        badge = box(shaken.topRight(), shaken.width() * 0.56)
        rounded_rect(painter, badge, badge.width() / 2, theme.danger, theme.sky, 2)
        cross = inset(badge, badge.width() * 0.33)
        set_paint(painter, line=theme.sky, width=badge.width() * 0.12)
        painter.drawLine(cross.topLeft(), cross.bottomRight())
        painter.drawLine(cross.topRight(), cross.bottomLeft())

    return [
        flight(face, source, card, then=exploded),
        Effect(explode, box(card.center(), reach * 3), FLIGHT_MS, _SHUDDER_MS + FLIGHT_MS),
        Effect(shudder, box(card.center(), reach), FLIGHT_MS, _SHUDDER_MS),
        flight(face, card, pile, FLIGHT_MS + _SHUDDER_MS),
    ]
