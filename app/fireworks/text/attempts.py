"""A puzzle in words: what it asks, and why a move serves or fails."""

from fireworks.analysis.foreseeing import Flaw, Risk, is_near_the_end
from fireworks.analysis.puzzles import Attempt, Failure, Puzzle
from fireworks.analysis.slips import Kind
from fireworks.bots import Why
from fireworks.engine import CardId, Discard, Discarded, Game, Hint, Hinted, Move, Play, Played, Seat
from fireworks.engine.deductions import is_last_copy
from fireworks.engine.replay import position_at
from fireworks.text.bots import reason_sentence
from fireworks.text.game import Narrator
from fireworks.text.names import all_of, face_name, topic_name
from fireworks.text.translation import tr


def puzzle_topic(puzzle: Puzzle) -> str:
    """It may give the answer away, so it is for afterwards."""
    if is_near_the_end(puzzle.game.board):
        return tr("The last rounds")
    return {
        Kind.MISSED_SAVE: tr("Saving a card"),
        Kind.MISLEADING_HINT: tr("A clear hint"),
        Kind.MISSED_HINT: tr("Getting a card played"),
        Kind.LATE_PLAY: tr("Playing in time"),
    }.get(puzzle.kind, tr("A safe move"))


def puzzle_prompt(puzzle: Puzzle, narrator: Narrator) -> str:
    """Enough for the puzzle to be fair, and no more."""
    game = puzzle.game
    if is_near_the_end(game.board):
        return tr("The game is nearly over. Find the move that leads to the highest score.")
    if puzzle.kind is Kind.MISSED_HINT:
        return tr("Get {name}’s {face} played before your next turn.", **_whose(puzzle.card, game, narrator))
    if puzzle.kind is Kind.LATE_PLAY:
        return tr("You know enough to play one of your cards. Which is it?")
    return tr("Find a move that lets nobody misplay, or lose a card that is needed.")


def move_sentence(move: Move, game: Game, narrator: Narrator) -> str:
    """As advice to the mover of this position. It names none of their cards."""
    if isinstance(move, Hint):
        return tr("Tell {name} about {topic}.", name=narrator.name(move.seat), topic=topic_name(move.about))
    place = [card.id for card in reversed(game.hands[game.board.current])].index(move.card) + 1
    if isinstance(move, Play):
        return tr("Play card {place} from the left.", place=place)
    return tr("Discard card {place} from the left.", place=place)


def attempt_sentences(puzzle: Puzzle, attempt: Attempt, narrator: Narrator) -> str:
    """Those of a move that fails don't give the answer away."""
    game = puzzle.game
    failure = attempt.failure
    if not attempt.serves and failure:
        excuse = (
            ""
            if failure.is_real
            else tr("It works on this deal, but not on others that look the same to you.")
        )
        return f"{excuse} {_failure(puzzle, failure, narrator)}".strip()
    if not attempt.serves:
        return tr("That is the move that was made in the game.")
    said = [_why(game, attempt, narrator)]
    if failure:
        said += [_trap(failure.move, narrator), _failure(puzzle, failure, narrator)]
    return " ".join(filter(None, said))


def _why(game: Game, attempt: Attempt, narrator: Narrator) -> str:
    move = attempt.move
    reason = attempt.reason
    face = None if reason.card is None else game.deck[reason.card]
    is_touched = isinstance(move, Hint) and reason.card in game.touched_by(move)
    fits = face is not None and game.board.fits(face)
    why = reason_sentence(reason, face, narrator.mode, is_touched=is_touched, fits=fits)
    if not is_near_the_end(game.board):
        return why
    if isinstance(move, Hint) and reason.why in (Why.UNSAID, Why.TO_WAIT, Why.TO_KEEP, Why.TO_TELL):
        why = tr("A hint draws no card, so the game lasts longer.") if game.board.deck_size else ""
    turns = attempt.game.turns[game.board.turn :]
    played = [face_name(turn.face, narrator.mode) for turn in turns if isinstance(turn, Played) and turn.fits]
    if not played:
        return why
    score = attempt.game.board.score
    return f"{why} {tr('The team plays {cards}, for {score}.', cards=all_of(played), score=score)}".strip()


def _trap(move: Move, narrator: Narrator) -> str:
    if isinstance(move, Hint):
        told = {"name": narrator.name(move.seat), "topic": topic_name(move.about)}
        return tr("The trap was to tell {name} about {topic}.", **told)
    return tr("The trap was to discard.") if isinstance(move, Discard) else tr("The trap was to play a card.")


def _failure(puzzle: Puzzle, failure: Failure, narrator: Narrator) -> str:
    end = failure.outcome.game
    start = len(puzzle.moves)
    if is_near_the_end(puzzle.game.board) and failure.outcome.points < failure.best.points:
        scores = {"score": failure.outcome.points, "best": failure.best.points}
        return tr("Then the game ends at {score}, where {best} can be had.", **scores)
    if failure.flaw and failure.flaw.risk is not Risk.MISREADING:
        return _flaw(failure.flaw, puzzle.game, narrator)
    for number, turn in enumerate(end.turns[start + 1 :], start + 1):
        if isinstance(turn, Hinted):
            continue
        told = {"name": narrator.name(turn.seat), "face": face_name(turn.face, narrator.mode)}
        if isinstance(turn, Played) and not turn.fits:
            return tr("Then {name} tries {face}, and a bomb explodes.", **told)
        if isinstance(turn, Discarded) and is_last_copy(position_at(end, number).board, turn.face):
            return tr("Then {name} discards the last {face}.", **told)
        if isinstance(turn, Discarded) and turn.card == puzzle.card:
            return tr("Then {name} discards {face}.", **told)
    if failure.flaw:
        return _flaw(failure.flaw, puzzle.game, narrator)
    if failure.outcome.points < failure.best.points:
        return tr("Then too few turns are left to play every card.")
    if puzzle.kind is Kind.MISLEADING_HINT:
        return _misreading(puzzle.card, puzzle.game, narrator)
    if puzzle.kind is Kind.MISSED_HINT:
        return tr("Then {name} doesn’t play {face}.", **_whose(puzzle.card, puzzle.game, narrator))
    return tr("That leaves a card unplayed that you could know to fit.")


def _flaw(flaw: Flaw, game: Game, narrator: Narrator) -> str:
    if flaw.risk is Risk.MISREADING:
        return _misreading(flaw.card, game, narrator)
    if flaw.risk is Risk.GUESS:
        return tr("For all that you know, that card may not fit.")
    return tr("For all that you know, that card may be a last copy.")


def _misreading(card: CardId, game: Game, narrator: Narrator) -> str:
    return tr("Then {name} takes {face} for another card.", **_whose(card, game, narrator))


def holder_in(game: Game, card: CardId) -> Seat:
    return next(seat for seat, hand in enumerate(game.hands) if card in [each.id for each in hand])


def _whose(card: CardId, game: Game, narrator: Narrator) -> dict[str, str]:
    return {"name": narrator.name(holder_in(game, card)), "face": face_name(game.deck[card], narrator.mode)}
