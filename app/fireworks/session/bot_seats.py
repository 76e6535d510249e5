"""Makes the moves of the bots at a table."""

import asyncio
from collections.abc import Callable

from fireworks.bots import Bot, Level
from fireworks.engine import Seat
from fireworks.session.table import Table

Pace = Callable[[], float]
"""Seconds before a bot's move. It is asked each time, so a change takes effect at once."""


def unhurried() -> float:
    return 1.5


class BotSeats:
    """A decision takes milliseconds, so it is made on the event loop."""

    def __init__(self, table: Table, pace: Pace) -> None:
        self._table, self._pace = table, pace
        self._bots: dict[tuple[Seat, Level], Bot] = {}
        self._next: asyncio.Handle | None = None
        table.changed.connect(self._schedule)
        self._schedule()

    def close(self) -> None:
        self._table.changed.disconnect(self._schedule)
        self._cancel()

    def _cancel(self) -> None:
        if self._next:
            self._next.cancel()
            self._next = None

    def _schedule(self) -> None:
        self._cancel()
        board = self._table.game.board
        if not board.ending and (level := self._table.record.players[board.current].bot):
            self._next = asyncio.get_running_loop().call_later(self._pace(), self._move, board.current, level)

    def _move(self, seat: Seat, level: Level) -> None:
        view = self._table.game.view(seat)
        decision = self._bots.setdefault((seat, level), level.bot()).decide(view)
        self._table.submit(seat, view.board.turn, decision.move, decision.reason)
