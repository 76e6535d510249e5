"""Whether a puzzle is fair enough to ship. It asks more than `is_fair` does of a player's own."""

from fireworks.analysis.puzzles import DEALS, Puzzle, serves
from fireworks.analysis.trials import Outcome, Trials
from fireworks.bots import Why
from fireworks.bots.face_masks import BIT
from fireworks.engine import Discarded, Hint, Hinted, Move
from fireworks.engine.deductions import is_last_copy, score_in_reach
from mining.themes import Theme

MORE_DEALS = 40  # on which every answer must hold
_QUICK_LOOKS = (1, 4)
_MOST_ANSWERS = 4


def is_fit_to_ship(puzzle: Puzzle, theme: Theme) -> bool:
    """Most drafts fail on the first few deals, so those are tried first."""
    if not _is_well_informed(puzzle):
        return False
    for deals in (*_QUICK_LOOKS, DEALS):
        answers = _answers(puzzle, deals)
        has_a_plain_answer = any(_touches_the_card(puzzle, move) for move in answers)
        if not answers or (theme is Theme.INDIRECT_SAVE and has_a_plain_answer):
            return False
    more = puzzle.trials(MORE_DEALS)
    return _is_clear(puzzle, more) and all(_holds(puzzle, more, move) for move in answers)


def _answers(puzzle: Puzzle, deals: int) -> list[Move]:
    """Empty if there are too many, or if any move is neither clearly right nor clearly wrong."""
    trials = puzzle.trials(deals)
    if not _is_clear(puzzle, trials):
        return []
    answers = []
    for move in puzzle.game.legal_moves():
        if trials.outlook.flaw_in(move):
            if isinstance(move, Hint) and _seems_to_work(puzzle, trials, move):
                return []
            continue
        if serves(puzzle, trials, move) and _holds(puzzle, trials, move):
            answers.append(move)
            if len(answers) > _MOST_ANSWERS or not _is_explained(trials, move):
                return []
        elif serves(puzzle, trials, move) or not _clearly_fails(puzzle, trials, move):
            return []
    return answers


def _is_well_informed(puzzle: Puzzle) -> bool:
    """Nothing that went before has misled the mover, or shaken anyone's trust."""
    game = puzzle.game
    now = puzzle.trials().outlook.now
    return not game.board.bombs and all(
        BIT[game.deck[card.id]] & faces for card, faces in now.options.items()
    )


def _is_clear(puzzle: Puzzle, trials: Trials) -> bool:
    """The answer loses nothing on any deal, and the tempting move does worse on every one."""
    pairs = zip(_outcomes(trials, puzzle.answer), _outcomes(trials, puzzle.tempting), strict=True)
    if trials.outlook.is_near_the_end:
        return all(answer.points > tempting.points for answer, tempting in pairs)
    is_only_slow = any(outcome.meets_the_goal for outcome in _outcomes(trials, puzzle.tempting))
    if is_only_slow and not isinstance(puzzle.tempting, Hint):  # a hint may keep the card, and cost another
        return False
    in_reach = score_in_reach(trials.outlook.now.board)
    return all(
        answer.points == in_reach and answer.meets_the_goal and answer.beats(other) for answer, other in pairs
    )


def _seems_to_work(puzzle: Puzzle, trials: Trials, flawed: Move) -> bool:
    """Its harm would show only after the round that the player is shown."""
    outcome = trials.real(flawed)
    return outcome.meets_the_goal and outcome.points + 1 >= trials.real(puzzle.answer).points


def _gives_up_a_hinted_card(puzzle: Puzzle, outcome: Outcome) -> bool:
    """A teammate with no card to spare discards one at a guess, which nobody could foresee."""
    hinted = {card.id for hand in puzzle.game.hands for card in hand if card.told.touched}
    turns = outcome.game.turns[len(puzzle.moves) :]
    hinted.update(card for turn in turns if isinstance(turn, Hinted) for card in turn.touched)
    return any(
        isinstance(turn, Discarded) and turn.card in hinted and is_last_copy(puzzle.game.board, turn.face)
        for turn in turns[1:]
    )


def _holds(puzzle: Puzzle, trials: Trials, move: Move) -> bool:
    return not any(_falls_short(puzzle, trials, move))


def _clearly_fails(puzzle: Puzzle, trials: Trials, move: Move) -> bool:
    """So that no player is marked wrong for a move that nearly always works, or that is sometimes better."""
    pairs = list(zip(_outcomes(trials, move), _outcomes(trials, puzzle.answer), strict=True))
    failures = _falls_short(puzzle, trials, move)
    is_harmless = all(one.points == answer.points for one, answer in pairs)
    if is_harmless and isinstance(move, Hint) and puzzle.game.touched_by(move) == (puzzle.card,):
        return False  # a person might well play a card that is picked out alone, where a bot waits
    if _gives_up_a_hinted_card(puzzle, trials.real(move)):
        return False
    return 2 * sum(failures) > len(failures) and not any(one.points > answer.points for one, answer in pairs)


def _falls_short(puzzle: Puzzle, trials: Trials, move: Move) -> list[bool]:
    pairs = zip(_outcomes(trials, move), _outcomes(trials, puzzle.answer), strict=True)
    if trials.outlook.is_near_the_end:
        return [one.points < answer.points for one, answer in pairs]
    return [answer.beats(one) for one, answer in pairs]


def _touches_the_card(puzzle: Puzzle, move: Move) -> bool:
    return isinstance(move, Hint) and puzzle.card in puzzle.game.touched_by(move)


def _is_explained(trials: Trials, move: Move) -> bool:
    return trials.outlook.is_near_the_end or trials.outlook.reason_for(move).why is not Why.UNSAID


def _outcomes(trials: Trials, move: Move) -> list[Outcome]:
    return [trials.real(move), *trials.imagined(move)]
