"""Repainting the largest table, and what runs while nobody does anything.

Cards and panels keep their pixels until they change, so a repaint does not redraw their vectors.
"""

import asyncio
from argparse import Namespace
from collections.abc import Callable, Iterator
from statistics import quantiles
from time import monotonic

from PySide6.QtCore import QEvent, QObject
from PySide6.QtWidgets import QApplication

from benchmarks import Figure, in_turn, milliseconds
from fireworks.engine import Mode, Play
from fireworks.room.client import OwnerClient
from fireworks.ui.application import create_window, run_with_qt
from fireworks.ui.room.table import RoomTable
from fireworks.ui.table.screen import TableScreen
from staging.games import largest, perfect
from staging.scenes.stage import application, seated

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


def _play_a_card(table: TableScreen) -> None:
    """The mover's cards are secret from the table, so a card that fits is found in the record."""
    assert isinstance(table, RoomTable)
    assert isinstance(table.room.client, OwnerClient)
    record = table.room.client.room.state.record
    assert record
    hand = record.game.hands[record.game.board.current]
    table.session.submit(
        Play(max(hand, key=lambda card: bool(card.face and record.game.board.fits(card.face))).id)
    )


def _frames(name: str, length: int, advance: Callable[[int], object]) -> Figure:
    """Steps an animation sixty times a second of its own time, and paints what each step changed."""
    times: list[float] = []

    def paint() -> None:
        advance(round(len(times) * FRAME_MS))
        QApplication.sendPostedEvents()

    while len(times) * FRAME_MS < length:
        times.append(milliseconds(paint))
    return Figure(name, quantiles(times, n=20)[-1], FRAME_MS, "ms for a 60 Hz frame", 1)


async def _idle(name: str, app: QApplication) -> Figure:
    count = TimerCount(IDLE_SECONDS)
    app.installEventFilter(count)
    await asyncio.sleep(IDLE_SECONDS * 1.2)
    app.removeEventFilter(count)
    return Figure(name, count.ticks, IDLE_SECONDS, "seconds", 0)


async def _at_the_table(app: QApplication, figures: list[Figure]) -> None:
    window = create_window(app)
    window.resize(1920, 1080)
    window.show()
    table = await seated(window, largest())
    await asyncio.sleep(4)  # for the deal, and the last round's replay
    (repaint,) = in_turn(101, lambda: milliseconds(window.current.repaint))
    figures.append(Figure("Full repaint at 1920×1080", repaint, FRAME_MS, "ms for a 60 Hz frame", 0.5))
    figures.append(await _idle("Timer events at an idle table", app))

    _play_a_card(table)
    overlay = table.animator.overlay
    length = max(effect.end for effect in overlay.effects)
    figures.append(_frames("A frame during a play, 95th percentile", length, overlay.advance))

    finale = (await seated(window, perfect(Mode.RAINBOWS))).finale  # the fullest show: 30 rockets
    clock = finale.clock
    figures.append(
        _frames("A frame during the finale, 95th percentile", clock.duration(), clock.setCurrentTime)
    )
    finale.skip()
    await asyncio.sleep(1)
    figures.append(await _idle("Timer events after the finale", app))
    window.current.finish()
    window.hide()
