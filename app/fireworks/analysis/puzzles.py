"""One position from one seat: "your move". A move is judged only on deals that fit what that seat sees."""

import gzip
from functools import cache, cached_property
from pathlib import Path

import msgspec
from msgspec import Struct

from fireworks.analysis.foreseeing import Flaw, Outlook, is_near_the_end
from fireworks.analysis.slips import Cause, Kind
from fireworks.analysis.trials import Goal, Outcome, Trials
from fireworks.bots import Conventions, Reason
from fireworks.bots.coach import Explanation
from fireworks.bots.conclusions import listed
from fireworks.bots.levels import Agreement
from fireworks.engine import CardId, Face, Game, Hint, Move, Seat, Setup
from fireworks.engine.replay import moves_of, replay

SHIPPED = Path(__file__).with_name("puzzles.json.gz")  # `scripts/puzzles.py` mines them
DEALS = 12  # on which a move is tried
_CLEARLY = 0.75  # the share of them on which the tempting move must fail


class Puzzle(Struct, frozen=True, dict=True):
    key: str
    setup: Setup
    deck: tuple[Face, ...]
    moves: tuple[Move, ...]  # that lead to it
    agreement: Agreement
    kind: Kind  # of chance that the tempting move misses
    card: CardId  # that it is about
    answer: Move  # any other that serves as well is accepted too
    tempting: Move
    grade: int = 0  # from 1 to 5, for one that is shipped

    @cached_property
    def game(self) -> Game:
        return replay(self.setup, self.deck, self.moves)

    @property
    def seat(self) -> Seat:
        return self.setup.seat_at(len(self.moves))

    @property
    def asks_which_card(self) -> bool:
        """Of the seat's own cards, it asks only which can be played."""
        return self.kind is Kind.LATE_PLAY and not is_near_the_end(self.game.board)

    def trials(self, deals: int = DEALS) -> Trials:
        game = self.game
        return Trials(game, Outlook(game.view(self.seat), self.agreement), Goal(self.kind, self.card), deals)


class Failure(Struct, frozen=True):
    """How a move falls short of the answer, on one deal."""

    move: Move
    flaw: Flaw | None
    meaning: Explanation | None
    outcome: Outcome
    best: Outcome  # the answer's
    is_real: bool  # if not, the real deal lets it off


class Attempt(Struct, frozen=True):
    move: Move
    serves: bool
    is_only_safe: bool  # it serves, but gets nothing done, where the answer does
    reason: Reason  # for the move, as a bot would give it
    meaning: Explanation | None
    taken_for: tuple[Face, ...]  # the card that it plays or discards
    game: Game  # the real deal after it, and after the bots' answers
    failure: Failure | None  # its own or, if it serves, that of the tempting move


def puzzle_from(key: str, game: Game, agreement: Agreement, cause: Cause) -> Puzzle:
    """A missed chance of this game."""
    *before, made = moves_of(game)[: cause.turn]
    setup = game.board.setup
    return Puzzle(key, setup, game.deck, tuple(before), agreement, cause.kind, cause.card, cause.move, made)


def shipped_puzzles(conventions: Conventions) -> tuple[Puzzle, ...]:
    """Easiest first."""
    return tuple(each for each in _all_shipped() if each.agreement.conventions is conventions)


@cache
def _all_shipped() -> list[Puzzle]:
    return msgspec.json.decode(gzip.decompress(SHIPPED.read_bytes()), type=list[Puzzle])


def attempt(puzzle: Puzzle, move: Move) -> Attempt:
    """Raises IllegalMove."""
    trials = puzzle.trials()
    game = trials.real(move).game
    does_serve = serves(puzzle, trials, move)
    failure = _failure(puzzle, trials, puzzle.tempting if does_serve else move)
    outlook = trials.outlook
    taken_for = () if isinstance(move, Hint) else listed(outlook.now.options[outlook.own(move.card)])
    is_only_safe = does_serve and _is_only_safe(puzzle, outlook, move)
    reason, meaning = outlook.reason_for(move), outlook.meaning_of(move)
    return Attempt(move, does_serve, is_only_safe, reason, meaning, taken_for, game, failure)


def serves(puzzle: Puzzle, trials: Trials, move: Move) -> bool:
    """It does as well as the answer. Near the end, the card counts only if no move gains a point."""
    if move in (puzzle.answer, puzzle.tempting):
        return move == puzzle.answer
    if trials.gain(move, puzzle.answer) < 0:
        return False
    outlook = trials.outlook
    if puzzle.kind is Kind.MISSED_HINT and move in outlook.hints_to_play(puzzle.card):
        return True  # though a bot may find something else to do first
    is_for_points = outlook.is_near_the_end and trials.gain(puzzle.answer, puzzle.tempting) > 0
    return is_for_points or trials.goals_met(move) >= trials.goals_met(puzzle.answer)


def is_fair(puzzle: Puzzle) -> bool:
    """On no deal does the tempting move beat the answer, and on most it does worse."""
    trials = puzzle.trials()
    pairs = list(zip(trials.imagined(puzzle.answer), trials.imagined(puzzle.tempting), strict=True))
    holds = not any(tempting.points > answer.points for answer, tempting in pairs)
    return holds and sum(answer.beats(tempting) for answer, tempting in pairs) >= _CLEARLY * len(pairs)


def _is_only_safe(puzzle: Puzzle, outlook: Outlook, move: Move) -> bool:
    asks_for_no_more = puzzle.kind in (Kind.MISLEADING_HINT, Kind.MISPLAY, Kind.RASH_DISCARD)
    is_wasted = outlook.is_idle(move) and not outlook.is_idle(puzzle.answer)
    return asks_for_no_more and is_wasted and not outlook.is_near_the_end


def _failure(puzzle: Puzzle, trials: Trials, move: Move) -> Failure | None:
    """On the real deal, if it fails there."""
    outcome, best = trials.real(move), trials.real(puzzle.answer)
    if not (is_real := best.beats(outcome)):
        pairs = zip(trials.imagined(move), trials.imagined(puzzle.answer), strict=True)
        outcome, best = next((pair for pair in pairs if pair[1].beats(pair[0])), (outcome, best))
    if not best.beats(outcome):
        return None
    return Failure(
        move, trials.outlook.flaw_in(move), trials.outlook.meaning_of(move), outcome, best, is_real
    )
