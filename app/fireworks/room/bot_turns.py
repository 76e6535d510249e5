"""Makes the moves of the bots that a room itself runs, and of players whose time has run out."""

import asyncio
from collections.abc import Callable
from functools import partial
from typing import NamedTuple, TypeAlias

from fireworks.bots import Bot, Decision, Level
from fireworks.bots.levels import Agreement
from fireworks.engine import Game
from fireworks.games.teammates import agreement_of
from fireworks.room.clocks import is_out_of_time
from fireworks.room.state import RoomState
from fireworks.system.worker import Worker

Pace: TypeAlias = Callable[[], float]
"""Seconds before a bot's move. It is asked each time, so a change takes effect at once."""


def usual_pace() -> float:
    return 1.5


class _Due(NamedTuple):
    game: Game
    level: Level
    agreement: Agreement


class BotTurns:
    """A bot decides on another thread while the room goes on, so `move` is told which game it decided on."""

    def __init__(
        self, state: RoomState, move: Callable[[Game, Level, Decision], None], pace: Pace | None
    ) -> None:
        self.pace = pace  # with None, no bot moves
        self._state = state
        self._move = move
        self._bots: dict[tuple[object, ...], Bot] = {}
        self._due: _Due | None = None
        self._timer: asyncio.Handle | None = None
        self._worker = Worker()

    def follow(self) -> None:
        """Start the wait for a bot whose turn has come, or end it for one that has lost its turn."""
        state = self._state
        mover = state.mover
        if (due := _due(state)) != self._due:
            self.stop()
            self._due = due
            if due and mover and self.pace:
                wait = self.pace() if mover.level else 0
                self._timer = asyncio.get_running_loop().call_later(wait, self._decide, due)
        if not state.is_playing:
            self._bots.clear()

    def stop(self) -> None:
        self._worker.cancel()
        if self._timer:
            self._timer.cancel()

    def _decide(self, due: _Due) -> None:
        game, level, agreement = due
        seat = game.board.current
        key = (seat, level, agreement.conventions, *agreement.levels.items())
        bot = self._bots.setdefault(key, level.bot(agreement.levels, conventions=agreement.conventions))
        self._worker.run(lambda: bot.decide(game.view(seat)), partial(self._move, game, level))


def _due(state: RoomState) -> _Due | None:
    if not (mover := state.mover) or state.is_on_hold or not (mover.level or is_out_of_time(state)):
        return None
    record = state.playing.record
    agreement = agreement_of(record.players, record.options, state.programs)
    return _Due(record.game, mover.level or Level.STEADY, agreement)
