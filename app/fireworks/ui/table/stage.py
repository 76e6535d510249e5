"""A pane of glass over the table, on which things move. Clicks pass through it."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeAlias

from PySide6.QtCore import QAbstractAnimation, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QRegion
from PySide6.QtWidgets import QWidget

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
    def __init__(self, stage: "Stage") -> None:
        super().__init__(stage)
        self._stage = stage

    def duration(self) -> int:
        return -1

    def updateCurrentTime(self, now: int) -> None:
        self._stage.advance(now)


class Stage(QWidget):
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
