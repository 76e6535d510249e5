"""Makes the moves of the bots that a room itself runs."""

import asyncio
from collections.abc import Callable
from typing import TypeAlias

from fireworks.bots import Bot, Level
from fireworks.engine import Seat
from fireworks.table.messages import Progress, Submit
from fireworks.table.room_state import Member, RoomState

Pace: TypeAlias = Callable[[], float]
"""Seconds before a bot's move. It is asked each time, so a change takes effect at once."""


def usual_pace() -> float:
    return 1.5


class BotTurns:
    """A bot submits its move as any member does. It decides in milliseconds, so on the event loop."""

    def __init__(self, state: RoomState, submit: Callable[[Member, Submit], None], pace: Pace | None) -> None:
        self.pace = pace  # with None, no bot moves
        self._state, self._submit = state, submit
        self._bots: dict[tuple[Seat, Level], Bot] = {}
        self._due: tuple[Progress, Member, Level] | None = None
        self._timer: asyncio.Handle | None = None

    def follow(self) -> None:
        """Start the clock for a bot whose turn has come, or stop it for one that has lost its turn."""
        mover = self._state.mover
        due = (self._state.progress, mover.member, mover.level) if mover and mover.level else None
        if due != self._due:
            self.stop()
            self._due = due
            if due and self.pace:
                self._timer = asyncio.get_running_loop().call_later(self.pace(), self._move, *due)
        if not self._state.is_playing:
            self._bots.clear()

    def stop(self) -> None:
        if self._timer:
            self._timer.cancel()

    def _move(self, progress: Progress, member: Member, level: Level) -> None:
        assert self._state.record
        game = self._state.record.game
        seat = game.board.current
        decision = self._bots.setdefault((seat, level), level.bot()).decide(game.view(seat))
        self._submit(member, Submit(progress.game, game.board.turn, decision.move, decision.reason))
