"""A puzzle in words: what it asks, and why a move serves or fails."""

from fireworks.analysis.foreseeing import Flaw, Risk, is_near_the_end
from fireworks.analysis.puzzles import Attempt, Failure, Puzzle
from fireworks.analysis.slips import Kind
from fireworks.bots import Why
from fireworks.engine import (
    CardId,
    Discard,
    Discarded,
    Ending,
    Face,
    Game,
    Hint,
    Hinted,
    Move,
    Play,
    Played,
    Seat,
)
from fireworks.engine.deductions import is_last_copy
from fireworks.engine.replay import position_at
from fireworks.text.bots import reason_sentence
from fireworks.text.coach import grounds, preview_advice
from fireworks.text.game import Narrator
from fireworks.text.names import all_of, face_name, topic_name
from fireworks.text.suggestions import why_it_fits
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
    place = _place(move.card, game)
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
    if is_near_the_end(game.board):
        said = [_plan(game, attempt, narrator)]
    elif isinstance(attempt.move, Play) and puzzle.kind is Kind.LATE_PLAY:
        return _how_to_know(puzzle, attempt, narrator)
    else:
        said = [_purpose(puzzle, attempt, narrator)]
    if failure:
        said += [_trap(failure.move, game, narrator), _failure(puzzle, failure, narrator)]
    return " ".join(filter(None, said))


def _how_to_know(puzzle: Puzzle, attempt: Attempt, narrator: Narrator) -> str:
    is_proved = attempt.reason.why is Why.KNOWN_TO_FIT
    if is_proved or not attempt.meaning:
        return why_it_fits(attempt.taken_for, narrator.mode, is_proved=is_proved)
    view = puzzle.game.view(puzzle.seat)
    asked = narrator.sentence(attempt.meaning.turn)
    return f"{asked} {grounds(attempt.meaning, puzzle.agreement.conventions, view, narrator)}"


def _purpose(puzzle: Puzzle, attempt: Attempt, narrator: Narrator) -> str:
    game = puzzle.game
    why = _reason(game, attempt, narrator)
    if puzzle.kind is Kind.MISSED_HINT and attempt.meaning:
        said = preview_advice(attempt.meaning, None, puzzle.agreement.conventions, narrator).said
        return said if attempt.reason.why is Why.TO_PLAY else f"{why} {said}"
    if puzzle.kind is not Kind.MISSED_SAVE or attempt.reason.card == puzzle.card:
        return why or tr("It does no harm.")
    whose = _whose(puzzle.card, game, narrator)
    if isinstance(attempt.move, Hint) and puzzle.card in game.touched_by(attempt.move):
        return tr("It marks {face}, so {name} keeps it.", **whose)
    return (
        f"{why} {tr('That gives {name} something else to do, so {face} is safe for now.', **whose)}".strip()
    )


def _plan(game: Game, attempt: Attempt, narrator: Narrator) -> str:
    why = _reason(game, attempt, narrator)
    if isinstance(attempt.move, Hint) and attempt.reason.why in (
        Why.UNSAID,
        Why.TO_WAIT,
        Why.TO_KEEP,
        Why.TO_TELL,
    ):
        why = tr("A hint draws no card, so the game lasts longer.") if game.board.deck_size else ""
    if not (played := _played(game, attempt.game)):
        return why
    cards = all_of(face_name(face, narrator.mode) for face in played)
    plays = tr("The team plays {cards}, for {score}.", cards=cards, score=attempt.game.board.score)
    return f"{why} {plays}".strip()


def _reason(game: Game, attempt: Attempt, narrator: Narrator) -> str:
    move = attempt.move
    reason = attempt.reason
    face = None if reason.card is None else game.deck[reason.card]
    is_touched = isinstance(move, Hint) and reason.card in game.touched_by(move)
    fits = face is not None and game.board.fits(face)
    return reason_sentence(reason, face, narrator.mode, is_touched=is_touched, fits=fits)


def _played(start: Game, end: Game) -> list[Face]:
    return [turn.face for turn in end.turns[start.board.turn :] if isinstance(turn, Played) and turn.fits]


def _trap(move: Move, game: Game, narrator: Narrator) -> str:
    if isinstance(move, Hint):
        told = {"name": narrator.name(move.seat), "topic": topic_name(move.about)}
        return tr("The trap was to tell {name} about {topic}.", **told)
    if isinstance(move, Discard):
        return tr("The trap was to discard card {place}.", place=_place(move.card, game))
    return tr("The trap was to play card {place}.", place=_place(move.card, game))


def _place(card: CardId, game: Game) -> int:
    """In the mover's hand, from the left."""
    return [each.id for each in reversed(game.hands[game.board.current])].index(card) + 1


def _failure(puzzle: Puzzle, failure: Failure, narrator: Narrator) -> str:
    end = failure.outcome.game
    start = len(puzzle.moves)
    game = puzzle.game
    if is_near_the_end(game.board) and failure.outcome.points < failure.best.points:
        missed = [face for face in _played(game, failure.best.game) if face not in _played(game, end)]
        if end.board.ending is Ending.BOMBS or not missed:
            return tr("Then the third bomb ends the game.")
        cards = all_of(face_name(face, narrator.mode) for face in missed)
        return tr(
            "Then the game ends at {score}, without {cards}.", score=failure.outcome.points, cards=cards
        )
    if failure.flaw and failure.flaw.risk is not Risk.MISREADING:
        return _flaw(failure.flaw, game, narrator)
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
        return _flaw(failure.flaw, game, narrator)
    if failure.outcome.points < failure.best.points:
        return tr("Then too few turns are left to play every card.")
    if puzzle.kind is Kind.MISLEADING_HINT:
        return _misreading(puzzle.card, game, narrator)
    if puzzle.kind is Kind.MISSED_HINT and failure.meaning and puzzle.card in failure.meaning.cards:
        return preview_advice(failure.meaning, None, puzzle.agreement.conventions, narrator).spoken
    if puzzle.kind is Kind.MISSED_HINT:
        return tr("Then {name} doesn’t play {face}.", **_whose(puzzle.card, game, narrator))
    if puzzle.kind is Kind.LATE_PLAY:
        return tr("That leaves a card unplayed that you could know to fit.")
    return tr("That gives up a card that may be needed.")


def _flaw(flaw: Flaw, game: Game, narrator: Narrator) -> str:
    if flaw.risk is Risk.MISREADING:
        return _misreading(flaw.card, game, narrator)
    if flaw.risk is Risk.SURE_BOMB:
        return tr("By what the hints have said, that card doesn’t fit.")
    if flaw.risk is Risk.GUESS:
        return tr("For all that you know, that card may not fit.")
    return tr("For all that you know, that card may be a last copy.")


def _misreading(card: CardId, game: Game, narrator: Narrator) -> str:
    return tr("Then {name} takes {face} for another card.", **_whose(card, game, narrator))


def holder_in(game: Game, card: CardId) -> Seat:
    return next(seat for seat, hand in enumerate(game.hands) if card in [each.id for each in hand])


def _whose(card: CardId, game: Game, narrator: Narrator) -> dict[str, str]:
    return {"name": narrator.name(holder_in(game, card)), "face": face_name(game.deck[card], narrator.mode)}
