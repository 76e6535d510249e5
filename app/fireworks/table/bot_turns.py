"""Makes the moves of the bots that a room itself runs, and of players whose time has run out."""

import asyncio
from collections.abc import Callable
from typing import TypeAlias

from fireworks.bots import Bot, Decision, Level
from fireworks.engine import Game, Seat
from fireworks.table.clocks import is_out_of_time
from fireworks.table.room_state import RoomState

Pace: TypeAlias = Callable[[], float]
"""Seconds before a bot's move. It is asked each time, so a change takes effect at once."""


def usual_pace() -> float:
    return 1.5


class BotTurns:
    """A bot decides in milliseconds, so on the event loop. `move` is told which game it decided on."""

    def __init__(
        self, state: RoomState, move: Callable[[Game, Level, Decision], None], pace: Pace | None
    ) -> None:
        self.pace = pace  # with None, no bot moves
        self._state, self._move = state, move
        self._bots: dict[tuple[Seat, Level], Bot] = {}
        self._due: tuple[Game, Level] | None = None
        self._timer: asyncio.Handle | None = None

    def follow(self) -> None:
        """Start the wait for a bot whose turn has come, or end it for one that has lost its turn."""
        state, mover = self._state, self._state.mover
        level = (mover.level or (Level.STEADY if is_out_of_time(state) else None)) if mover else None
        due = (state.record.game, level) if state.record and level and not state.is_on_hold else None
        if due != self._due:
            self.stop()
            self._due = due
            if due and mover and self.pace:
                wait = self.pace() if mover.level else 0
                self._timer = asyncio.get_running_loop().call_later(wait, self._decide, *due)
        if not state.is_playing:
            self._bots.clear()

    def stop(self) -> None:
        if self._timer:
            self._timer.cancel()

    def _decide(self, game: Game, level: Level) -> None:
        seat = game.board.current
        self._move(game, level, self._bots.setdefault((seat, level), level.bot()).decide(game.view(seat)))
