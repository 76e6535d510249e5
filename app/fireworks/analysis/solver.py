"""The best score from one position, with a line that reaches it."""

from contextlib import suppress

from msgspec import Struct

from fireworks.analysis.bound import BIT, OutOfSteps
from fireworks.analysis.search import Action, Search, Step
from fireworks.engine import Discard, Game, Hint, Move, Play
from fireworks.engine.deductions import is_useless

_FIRST_STEPS = 300
_RANDOMNESS = (0, 0.03, 0.1, 0.3)


class Solution(Struct):
    """The best is from `low` to `high` cards on the stacks. `line` is a finished game that has `low`."""

    low: int
    high: int
    line: Game

    @property
    def is_proved(self) -> bool:
        return self.low == self.high


def greedy(search: Search, game: Game) -> Solution:
    """A line that takes no search, and no limit but the perfect score."""
    if game.board.ending:
        return Solution(sum(game.board.stacks), sum(game.board.stacks), game)
    line = _played_out(game, search.line_to(search.state_of(game), 0, 0) or [])
    return Solution(sum(line.board.stacks), game.board.mode.perfect_score, line)


def lower_the_bound(search: Search, game: Game, solution: Solution) -> None:
    """Lower `high` to the upper bound, or as far as is quickly proved. This settles most positions."""
    with suppress(OutOfSteps):
        while not solution.is_proved and not search.may_reach(search.state_of(game), solution.high):
            solution.high -= 1


def narrow(search: Search, game: Game, solution: Solution, effort: int) -> None:
    """One round of searches for the top score and the next one up. Each `effort` doubles the steps allowed.

    A search that runs out has often gone wrong early, so it is started again in another order.
    """
    state = search.state_of(game)
    for randomness in _RANDOMNESS:
        for target in dict.fromkeys([solution.high, solution.low + 1]):
            if not solution.low < target <= solution.high:
                continue
            try:
                steps = search.line_to(state, target, _FIRST_STEPS << effort, randomness)
            except OutOfSteps:
                continue
            if steps is None:
                solution.high = target - 1
            elif sum((line := _played_out(game, steps)).board.stacks) > solution.low:
                solution.line = line
                solution.low = sum(line.board.stacks)


def is_ruled_out(search: Search, game: Game, score: int) -> bool:
    """True only with a proof that this score is out of reach. It looks briefly."""
    if game.board.ending:
        return sum(game.board.stacks) < score
    try:
        return search.line_to(search.state_of(game), score, 4 * _FIRST_STEPS) is None
    except OutOfSteps:
        return False


def solve(game: Game, most_effort: int) -> Solution:
    search = Search(game)
    solution = greedy(search, game)
    lower_the_bound(search, game, solution)
    for effort in range(most_effort + 1):
        narrow(search, game, solution, effort)
    return solution


def can_be_won(game: Game) -> bool:
    """True only with a perfect line in hand. It looks briefly, so it may pass over a hard win."""
    search = Search(game)
    perfect = game.board.mode.perfect_score
    try:
        steps = search.line_to(search.state_of(game), perfect, 4 * _FIRST_STEPS)
    except OutOfSteps:
        return False
    return steps is not None and sum(_played_out(game, steps).board.stacks) == perfect


def _played_out(game: Game, steps: list[Step]) -> Game:
    for step in steps:
        if game.board.ending:
            break
        if step[0] is Action.PASS and not any(isinstance(move, Hint) for move in game.legal_moves()):
            # In the last round any move passes. Before it, the search can't know that no hint touches a card.
            game = game.after(game.legal_moves()[-1])
            if game.board.deck_size or not game.board.turns_left or game.board.turns_left == len(game.hands):
                return greedy(Search(game), game).line
        else:
            game = game.after(_move(game, step))
    return game


def _move(game: Game, step: Step) -> Move:
    action, face = step
    hand = game.hands[game.board.current]
    if action is Action.PASS:
        return next(move for move in game.legal_moves() if isinstance(move, Hint))
    card = next(card.id for card in hand if BIT[game.deck[card.id]] == face) if face else _junk(game)
    return Discard(card) if action is Action.DISCARD else Play(card)


def _junk(game: Game) -> int:
    """A card that can never be played, or a second copy in the same hand."""
    board = game.board
    hand = game.hands[game.board.current]
    faces = [game.deck[card.id] for card in hand]
    for card, face in zip(hand, faces, strict=True):
        if is_useless(board, face) or faces.count(face) > 1:
            return card.id
    raise AssertionError("the search found junk where there is none")
