"""A whole game's review: the best score that was still possible after each turn."""

from collections.abc import Callable
from itertools import count, groupby, pairwise
from time import monotonic

from msgspec import Struct
from msgspec.structs import replace

from fireworks.analysis.bound import Budget
from fireworks.analysis.search import Search
from fireworks.analysis.solver import Solution, greedy, lower_the_bound, narrow
from fireworks.engine import Game, Move
from fireworks.engine.replay import moves_of, positions, replay

SECONDS = 9.0  # a review has 10, and needs the rest to start and to judge the slips


class BetterMove(Struct, frozen=True):
    turn: int  # counted from 1
    move: Move  # the first of the best line from the position before that turn


class Review(Struct, frozen=True):
    lows: tuple[int, ...]  # after each number of turns, from 0; a line reaches this
    highs: tuple[int, ...]  # and none beats this
    line: tuple[Move, ...]  # from the deal to `best`
    better: tuple[BetterMove, ...] = ()  # for each of the `drops`; a stored review may have none

    @property
    def best(self) -> int:
        return self.lows[0]

    @property
    def is_proved(self) -> bool:
        return self.lows[0] == self.highs[0]

    def better_move(self, turn: int) -> Move | None:
        return next((each.move for each in self.better if each.turn == turn), None)

    def line_in(self, game: Game) -> Game:
        return replay(game.board.setup, game.deck, self.line)

    @property
    def drops(self) -> list[int]:
        """The turns, counted from 1, that are proved to have lowered the best score."""
        return [turn for turn in range(1, len(self.lows)) if self.highs[turn] < self.lows[turn - 1]]


def review(
    game: Game, seconds: float = SECONDS, progress: Callable[[float], object] = lambda share: None
) -> Review:
    """When the time is up, what is still open has a low that is below its high."""
    deadline = monotonic() + seconds

    def is_late() -> bool:
        return monotonic() > deadline

    search = Search(game, Budget(is_late))
    games = list(positions(game.board.setup, game.deck, moves_of(game)))
    solutions = [greedy(search, position) for position in games]
    high = game.board.mode.perfect_score
    for position, solution in zip(games, solutions, strict=True):
        solution.high = min(solution.high, high)
        if not is_late():
            lower_the_bound(search, position, solution)
        high = solution.high
    for effort in count():
        _propagate_bounds(solutions)
        unsettled = [turn for turn, solution in enumerate(solutions) if not solution.is_proved]
        progress(1 - len(unsettled) / len(solutions))
        if not unsettled or is_late():
            break
        for turn in _worth_trying(unsettled):
            if not is_late():
                narrow(search, games[turn], solutions[turn], min(effort // 2, 6))
                _propagate_bounds(solutions)
    line = moves_of(solutions[0].line)
    result = Review(tuple(each.low for each in solutions), tuple(each.high for each in solutions), line)
    better = [BetterMove(turn, solutions[turn - 1].line.turns[turn - 1].move) for turn in result.drops]
    return replace(result, better=tuple(better))


def _propagate_bounds(solutions: list[Solution]) -> None:
    """A line from a later turn is a line from every earlier one, and a limit holds from its turn on."""
    for earlier, later in reversed(list(pairwise(solutions))):
        if earlier.low < later.low == later.line.board.score:  # which a third bomb may have made 0
            earlier.low = later.low
            earlier.line = later.line
    for earlier, later in pairwise(solutions):
        later.high = min(later.high, earlier.high)


def _worth_trying(unsettled: list[int]) -> list[int]:
    """The ends and the middle of each run of turns, since settling one often settles its neighbours."""
    runs = [
        [turn for _, turn in run] for _, run in groupby(enumerate(unsettled), lambda pair: pair[1] - pair[0])
    ]
    return list(dict.fromkeys(turn for run in runs for turn in (run[0], run[-1], run[len(run) // 2])))
