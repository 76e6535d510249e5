"""Each seat's time: a bank, and more for every turn. The room keeps it, and the screens only show it."""

import asyncio
from collections.abc import Callable
from time import monotonic

from fireworks.engine import Seat
from fireworks.room.messages import ClockOptions, Clocks
from fireworks.room.state import RoomState, TimeLeftAt


class ClockKeeper:
    """The room stops it before every change, and starts it again afterwards."""

    def __init__(self, state: RoomState, run_out: Callable[[], object]) -> None:
        self._state, self._run_out = state, run_out
        self._running: Seat | None = None
        self._since = 0.0
        self._timer: asyncio.Handle | None = None

    @property
    def reading(self) -> Clocks:
        return Clocks(tuple(self._state.time_left), self._running)

    def stop(self) -> None:
        if self._timer:
            self._timer.cancel()
        if self._running is not None:
            self._state.time_left[self._running] -= round((monotonic() - self._since) * 1000)
        self._running = None

    def start(self) -> None:
        """It stands still while the table is on hold or a player is away."""
        state, options, mover = self._state, self._state.room_options.clock, self._state.mover
        if not (options and state.record and state.is_playing):
            state.time_left = []
            return
        if len(state.time_left) != len(state.record.players):
            state.time_left = _full(options, len(state.record.players))
            state.time_left_at = []
        if mover and mover.seat is not None and not (mover.level or state.is_on_hold or state.empty_seats):
            self._running, self._since = mover.seat, monotonic()
            if (left := state.time_left[mover.seat]) > 0 and options.bot_moves:
                self._timer = asyncio.get_running_loop().call_later(left / 1000, self._run_out)


def add_a_turn(state: RoomState, turn: int, seat: Seat) -> None:
    """For a seat that has just made the move of this turn. Overtime is forgiven."""
    if state.time_left and (options := state.room_options.clock):
        state.time_left_at.append(TimeLeftAt(turn, tuple(state.time_left)))
        state.time_left[seat] = max(state.time_left[seat], 0) + options.per_turn * 1000


def turn_back(state: RoomState, turn: int, seat: Seat) -> None:
    """To when this seat made a move that is now taken back. It has at least a turn's time to move again."""
    then = [each.time_left for each in state.time_left_at if each.turn >= turn]
    state.time_left_at = [each for each in state.time_left_at if each.turn < turn]
    if state.time_left and (options := state.room_options.clock):
        # With no reading from then, the clocks were set after that move.
        state.time_left = list(then[0]) if then else _full(options, len(state.time_left))
        state.time_left[seat] = max(state.time_left[seat], options.per_turn * 1000)


def is_out_of_time(state: RoomState) -> bool:
    """Whether a bot must make the move."""
    options, mover = state.room_options.clock, state.mover
    if not (options and options.bot_moves and state.time_left and mover and mover.seat is not None):
        return False
    return state.time_left[mover.seat] <= 0 and not state.empty_seats


def _full(options: ClockOptions, seats: int) -> list[int]:
    return [(options.bank + options.per_turn) * 1000] * seats
