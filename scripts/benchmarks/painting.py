"""Repainting the largest table, and what runs while nobody does anything."""

import asyncio
from argparse import Namespace
from collections.abc import Iterator
from time import monotonic

from PySide6.QtCore import QEvent, QObject
from PySide6.QtWidgets import QApplication

from benchmarks import Figure, in_turn, milliseconds
from fireworks.ui.application import create_window, run_with_qt
from staging.games import largest
from staging.scenes import application, seated

FRAME_MS = 1000 / 60
IDLE_SECONDS = 3


class TimerCount(QObject):
    def __init__(self, seconds: float) -> None:
        super().__init__()
        self.ticks = 0
        self._until = monotonic() + seconds

    def eventFilter(self, target: QObject, event: QEvent) -> bool:
        # The wait's own timers fire as it ends.
        if event.type() == QEvent.Type.Timer and monotonic() < self._until:
            self.ticks += 1
        return False


def measure(options: Namespace) -> Iterator[Figure]:
    figures: list[Figure] = []
    app = application()
    run_with_qt(app, _at_the_table(app, figures))
    yield from figures


async def _at_the_table(app: QApplication, figures: list[Figure]) -> None:
    window = create_window(app)
    window.resize(1920, 1080)
    window.show()
    await seated(window, largest())
    await asyncio.sleep(2)  # for the deal
    (repaint,) = in_turn(101, lambda: milliseconds(window.repaint))
    figures.append(Figure("Full repaint at 1920×1080", repaint, FRAME_MS, "ms for a 60 Hz frame", 0.5))

    count = TimerCount(IDLE_SECONDS)
    app.installEventFilter(count)
    await asyncio.sleep(IDLE_SECONDS * 1.2)
    app.removeEventFilter(count)
    figures.append(Figure("Timer events at an idle table", count.ticks, IDLE_SECONDS, "seconds", 0))
    window.current.finish()
    window.hide()
