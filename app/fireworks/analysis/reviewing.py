"""Working out a review within its time: first the curve, and then the cause of each drop."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import count, groupby, pairwise
from time import monotonic

from msgspec.structs import replace

from fireworks.analysis.bound import Budget
from fireworks.analysis.causes import Evidence, Inquiry
from fireworks.analysis.playing_on import bots_game
from fireworks.analysis.review import Review
from fireworks.analysis.search import Search
from fireworks.analysis.slips import Slip
from fireworks.analysis.solver import Solution, greedy, is_ruled_out, lower_the_bound, narrow
from fireworks.bots.levels import Agreement
from fireworks.engine import Game, Move
from fireworks.engine.replay import moves_of, positions

SECONDS = 8.0  # a review has 10, and needs the rest to start, and to finish the step that it is on
_SHARE_FOR_THE_CURVE = 0.8


def review(game: Game, agreement: Agreement, seconds: float = SECONDS) -> Review:
    *_, whole = stages_of_review(game, agreement, seconds)
    return whole


def stages_of_review(game: Game, agreement: Agreement, seconds: float = SECONDS) -> Iterator[Review]:
    """The curve alone, and then the whole. What is still open when time is up has a low below its high."""
    start = monotonic()
    deadline = start + seconds * _SHARE_FOR_THE_CURVE

    def is_late() -> bool:
        return monotonic() > deadline

    search = Search(game, Budget(is_late))
    games = list(positions(game.board.setup, game.deck, moves_of(game)))
    solutions = _solve_all(search, games, is_late)
    lows = tuple(each.low for each in solutions)
    highs = tuple(each.high for each in solutions)
    yield (curve := Review(lows, highs, moves_of(solutions[0].line)))

    def keeps_a_point(turn: int, move: Move) -> bool:
        """Any move does, in place of a bomb that cost none."""
        return turn not in drops or not is_ruled_out(search, games[turn - 1].after(move), highs[turn] + 1)

    drops = curve.drops
    bombs = [
        turn for turn, (one, after) in enumerate(pairwise(games), 1) if after.board.bombs > one.board.bombs
    ]
    deadline = start + seconds
    bots_score = bots_game(game).board.score
    evidence = Evidence(games, agreement, lambda: deadline - monotonic())
    slips = []
    for turn in sorted({*drops, *bombs}):
        inquiry = Inquiry(evidence, turn - 1, partial(keeps_a_point, turn))
        if turn in drops:
            in_hindsight = inquiry.as_advice(solutions[turn - 1].line.turns[turn - 1].move)
            slips.append(Slip(turn, lows[turn - 1] - highs[turn], in_hindsight, inquiry.cause()))
        elif cause := inquiry.cause_of_the_bomb():
            slips.append(Slip(turn, 0, cause.move, cause))
    yield replace(curve, slips=tuple(slips), bots_score=bots_score)


def _solve_all(search: Search, games: list[Game], is_late: Callable[[], bool]) -> list[Solution]:
    solutions = [greedy(search, position) for position in games]
    high = games[0].board.mode.perfect_score
    for position, solution in zip(games, solutions, strict=True):
        solution.high = min(solution.high, high)
        if not is_late():
            lower_the_bound(search, position, solution)
        high = solution.high
    for effort in count():
        _propagate_bounds(solutions)
        unsettled = [turn for turn, solution in enumerate(solutions) if not solution.is_proved]
        if not unsettled or is_late():
            break
        for turn in _worth_trying(unsettled):
            if not is_late():
                narrow(search, games[turn], solutions[turn], min(effort // 2, 6))
                _propagate_bounds(solutions)
    return solutions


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
