"""Each seat's time: a bank, and more for every turn. The room keeps it, and the screens only show it."""

import asyncio
from collections.abc import Callable
from time import monotonic

from fireworks.engine import Seat
from fireworks.room.options import ClockOptions
from fireworks.room.phases import TimeLeftAt
from fireworks.room.state import RoomState
from fireworks.room.updates import Clocks


class ClockKeeper:
    """The room stops it before every change, and starts it again afterwards."""

    def __init__(self, state: RoomState, run_out: Callable[[], object]) -> None:
        self._state = state
        self._run_out = run_out
        self._running: Seat | None = None
        self._since = 0.0
        self._timer: asyncio.Handle | None = None

    @property
    def reading(self) -> Clocks:
        state = self._state
        return Clocks(tuple(state.playing.time_left), self._running) if state.is_playing else Clocks()

    def stop(self) -> None:
        if self._timer:
            self._timer.cancel()
        if self._running is not None:
            self._state.playing.time_left[self._running] -= round((monotonic() - self._since) * 1000)
        self._running = None

    def start(self) -> None:
        """It stands still while the game is on hold or a player is away."""
        state = self._state
        if not (state.is_playing and (options := state.options.clock)):
            return
        playing = state.playing
        if len(playing.time_left) != len(playing.record.players):
            playing.time_left = _full(options, len(playing.record.players))
            playing.time_left_at = []
        if (mover := state.mover) and not (mover.level or state.is_on_hold or state.empty_seats):
            self._running = playing.record.board.current
            self._since = monotonic()
            if (left := playing.time_left[self._running]) > 0 and options.bot_moves:
                self._timer = asyncio.get_running_loop().call_later(left / 1000, self._run_out)


def follow_new_options(state: RoomState, new: ClockOptions | None) -> None:
    """The clocks start afresh if their times are changed."""
    old = state.options.clock
    has_the_same_times = old and new and (old.bank, old.per_turn) == (new.bank, new.per_turn)
    if state.is_playing and not has_the_same_times:
        state.playing.time_left = []


def add_a_turn(state: RoomState, turn: int, seat: Seat) -> None:
    """For a seat that has just made the move of this turn. Overtime is forgiven."""
    playing = state.playing
    if playing.time_left and (options := state.options.clock):
        playing.time_left_at.append(TimeLeftAt(turn, tuple(playing.time_left)))
        playing.time_left[seat] = max(playing.time_left[seat], 0) + options.per_turn * 1000


def turn_back(state: RoomState, turn: int, seat: Seat) -> None:
    """To when this seat made a move that is now taken back. It has at least a turn's time to move again."""
    playing = state.playing
    then = [each.time_left for each in playing.time_left_at if each.turn >= turn]
    playing.time_left_at = [each for each in playing.time_left_at if each.turn < turn]
    if playing.time_left and (options := state.options.clock):
        # With no reading from then, the clocks were set after that move.
        playing.time_left = list(then[0]) if then else _full(options, len(playing.time_left))
        playing.time_left[seat] = max(playing.time_left[seat], options.per_turn * 1000)


def is_out_of_time(state: RoomState) -> bool:
    """Whether a bot must make the move."""
    options = state.options.clock
    playing = state.playing
    if not (options and options.bot_moves and playing.time_left) or state.empty_seats:
        return False
    return playing.time_left[playing.record.board.current] <= 0


def _full(options: ClockOptions, seats: int) -> list[int]:
    return [(options.bank + options.per_turn) * 1000] * seats
