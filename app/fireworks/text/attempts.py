"""A puzzle in words: what it asks, and why a move serves or fails."""

from fireworks.analysis.foreseeing import Flaw, Risk, is_near_the_end
from fireworks.analysis.puzzles import Attempt, Failure, Puzzle
from fireworks.analysis.slips import Kind
from fireworks.bots import Why
from fireworks.bots.conclusions import listed
from fireworks.engine import (
    CardId,
    Discard,
    Discarded,
    Ending,
    Face,
    Game,
    Hint,
    Hinted,
    Play,
    Played,
    Seat,
    Turn,
)
from fireworks.engine.deductions import highest_score, is_last_copy, score_in_reach
from fireworks.engine.replay import position_at
from fireworks.text.bots import reason_sentence
from fireworks.text.coach import any_of, calls_in, grounds, preview_advice
from fireworks.text.game import Narrator
from fireworks.text.names import all_of, face_name, topic_name
from fireworks.text.suggestions import why_it_fits
from fireworks.text.translation import tr

_ONLY_WAITS = (Why.UNSAID, Why.TO_WAIT, Why.TO_KEEP, Why.TO_TELL)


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
        task = tr("The game is nearly over. Find the move that leads to the highest score.")
        return task if puzzle.setup.rules.five_returns_hint else f"{task} {tr('A 5 earns no token here.')}"
    if puzzle.kind is Kind.MISSED_HINT:
        return tr("Get {name}’s {face} played before your next turn.", **_whose(puzzle.card, game, narrator))
    if puzzle.kind is Kind.LATE_PLAY:
        return tr("You know enough to play one of your cards. Which is it?")
    return tr("Find a safe move: one that leads to no bomb, and loses no card that is needed.")


def attempt_sentences(puzzle: Puzzle, attempt: Attempt, narrator: Narrator) -> str:
    """Those of a move that fails don't give the answer away. Those of one that serves show the other way."""
    failure = attempt.failure
    if attempt.is_only_safe:
        return tr("That does no harm, but it gets no card played or saved, and another move does.")
    if attempt.serves:
        why = _why_it_serves(puzzle, attempt, narrator)
        if not failure or puzzle.asks_which_card or (failure.flaw and not isinstance(failure.move, Hint)):
            return why
        other_way = _other_way(puzzle, narrator)
        return f"{why}\n\n{other_way} {_how_it_fails(puzzle, failure, narrator)}"
    if not failure:
        return tr("That is the move that was made in the game.")
    if failure.is_real:
        return _how_it_fails(puzzle, failure, narrator)
    excuse = tr("It works on this deal, but not on others that look the same to you.")
    return f"{excuse} {_how_it_fails(puzzle, failure, narrator)}"


def _why_it_serves(puzzle: Puzzle, attempt: Attempt, narrator: Narrator) -> str:
    game = puzzle.game
    made, *answers = attempt.game.turns[game.board.turn :]
    if is_near_the_end(game.board):
        why = _plan(game, attempt, narrator)
    elif isinstance(attempt.move, Play):
        why = _how_to_know(puzzle, attempt, narrator)
    elif puzzle.kind is Kind.MISSED_HINT:
        why = _how_it_gets_played(puzzle, attempt, narrator)
    else:
        why = _reason(game, attempt, narrator)
    if puzzle.kind is Kind.MISSED_SAVE and not is_near_the_end(game.board):
        why = f"{why} {_done_instead(puzzle, answers, narrator)}"
    return f"{narrator.sentence(made)} {why.strip()}".strip()


def _how_to_know(puzzle: Puzzle, attempt: Attempt, narrator: Narrator) -> str:
    is_proved = attempt.reason.why is Why.KNOWN_TO_FIT
    if is_proved or not attempt.meaning:
        return why_it_fits(attempt.taken_for, narrator.mode, is_proved=is_proved)
    view = puzzle.game.view(puzzle.seat)
    asked = narrator.sentence(attempt.meaning.turn)
    return f"{asked} {grounds(attempt.meaning, puzzle.agreement.conventions, view, narrator)}"


def _how_it_gets_played(puzzle: Puzzle, attempt: Attempt, narrator: Narrator) -> str:
    game = puzzle.game
    called = " ".join(calls_in(attempt.meaning.meanings, narrator)) if attempt.meaning else ""
    turns = attempt.game.turns[game.board.turn + 1 :]
    suit = game.deck[puzzle.card].suit
    plays = [turn for turn in turns if isinstance(turn, Played) and turn.fits and turn.face.suit == suit]
    played = " ".join(map(narrator.sentence, plays))
    return f"{called or _reason(game, attempt, narrator)} {played}"


def _done_instead(puzzle: Puzzle, turns: list[Turn], narrator: Narrator) -> str:
    """By the teammate whose card was at risk."""
    told = _whose(puzzle.card, puzzle.game, narrator)
    turn = next((each for each in turns if each.seat == holder_in(puzzle.game, puzzle.card)), None)
    if not isinstance(turn, Played | Discarded) or turn.card == puzzle.card:
        return ""
    told["other"] = face_name(turn.face, narrator.mode)
    if isinstance(turn, Played):
        return tr("{name} now plays {other}, and keeps {face}.", **told)
    return tr("{name} now discards {other}, and keeps {face}.", **told)


def _plan(game: Game, attempt: Attempt, narrator: Narrator) -> str:
    why = _reason(game, attempt, narrator)
    if isinstance(attempt.move, Hint) and attempt.reason.why in _ONLY_WAITS:
        why = tr("A hint draws no card, so the game lasts longer.") if game.board.deck_size else ""
    if not (played := _played(game, attempt.game)):
        return why
    cards = all_of(face_name(face, narrator.mode) for face in played)
    plays = tr("The team plays {cards}, for {score}.", cards=cards, score=attempt.game.board.score)
    return f"{why} {plays}"


def _reason(game: Game, attempt: Attempt, narrator: Narrator) -> str:
    move = attempt.move
    reason = attempt.reason
    face = None if reason.card is None else game.deck[reason.card]
    is_touched = isinstance(move, Hint) and reason.card in game.touched_by(move)
    return reason_sentence(reason, face, narrator.mode, is_touched=is_touched)


def _played(start: Game, end: Game) -> list[Face]:
    return [turn.face for turn in end.turns[start.board.turn :] if isinstance(turn, Played) and turn.fits]


def _other_way(puzzle: Puzzle, narrator: Narrator) -> str:
    """The tempting move, which in a player's own puzzle is the one that was made."""
    move = puzzle.tempting
    if not puzzle.grade:
        return tr(
            "The real game went otherwise. {deed}", deed=narrator.sentence(puzzle.game.after(move).turns[-1])
        )
    if isinstance(move, Hint):
        told = {"name": narrator.name(move.seat), "topic": topic_name(move.about)}
        return tr("Suppose you tell {name} about {topic} instead.", **told)
    if isinstance(move, Discard):
        return tr("Suppose you make the usual discard instead.")
    return tr("Suppose you play your {face} instead.", face=face_name(puzzle.deck[move.card], narrator.mode))


def _how_it_fails(puzzle: Puzzle, failure: Failure, narrator: Narrator) -> str:
    game = puzzle.game
    end = failure.outcome.game
    flaw = failure.flaw
    costs_points = failure.outcome.points < failure.best.points
    if is_near_the_end(game.board) and costs_points:
        return _lower_score(game, failure, narrator)
    harm = _harm(puzzle, end, narrator)
    if flaw and not (harm and flaw.risk is Risk.MISREADING):
        return _flaw(flaw, game, narrator)
    if harm:
        return harm
    if costs_points and score_in_reach(end.board) < highest_score(end.board):
        return tr("Then too few turns are left to play every card.")
    return _goal_missed(puzzle, failure, narrator)


def _flaw(flaw: Flaw, game: Game, narrator: Narrator) -> str:
    if flaw.risk is Risk.SURE_BOMB:
        return tr("The hints and the cards in sight show that this card can’t fit.")
    if flaw.risk is Risk.WASTE:
        return tr("That gives up a card that may be needed.")
    faces = listed(flaw.faces)
    if flaw.risk is Risk.GUESS:
        face = face_name(faces[0], narrator.mode)
        return tr("That is a guess. For all that you know, it could be {face}, which doesn’t fit.", face=face)
    told = {**_whose(flaw.card, game, narrator), "faces": any_of(faces[:3], narrator.mode)}
    return tr("Then {name} believes that {face} is {faces}, and may later misplay it or let it go.", **told)


def _lower_score(game: Game, failure: Failure, narrator: Narrator) -> str:
    end = failure.outcome.game
    missed = [face for face in _played(game, failure.best.game) if face not in _played(game, end)]
    if end.board.ending is Ending.BOMBS or not missed:
        return tr("Then the third bomb ends the game.")
    cards = all_of(face_name(face, narrator.mode) for face in missed)
    return tr("Then the game ends at {score}, without {cards}.", score=end.board.score, cards=cards)


def _harm(puzzle: Puzzle, end: Game, narrator: Narrator) -> str:
    """The first that a teammate does."""
    first = len(puzzle.moves) + 1
    for number, turn in enumerate(end.turns[first:], first):
        if isinstance(turn, Hinted):
            continue
        told = {"name": narrator.name(turn.seat), "face": face_name(turn.face, narrator.mode)}
        if isinstance(turn, Played) and not turn.fits:
            return tr("Then {name} tries {face}, and a bomb explodes.", **told)
        if isinstance(turn, Discarded) and is_last_copy(position_at(end, number).board, turn.face):
            return tr("Then {name} discards the last {face}.", **told)
        if isinstance(turn, Discarded) and turn.card == puzzle.card:
            return tr("Then {name} discards {face}.", **told)
    return ""


def _goal_missed(puzzle: Puzzle, failure: Failure, narrator: Narrator) -> str:
    told = _whose(puzzle.card, puzzle.game, narrator)
    match puzzle.kind:
        case Kind.MISLEADING_HINT:
            return tr("Then {name} is misled about {face}, and may later misplay it.", **told)
        case Kind.MISSED_HINT if failure.meaning and puzzle.card in failure.meaning.cards:
            return preview_advice(failure.meaning, None, puzzle.agreement.conventions, narrator).spoken
        case Kind.MISSED_HINT:
            return tr("Then {name} doesn’t play {face}.", **told)
        case Kind.LATE_PLAY:
            return tr("That leaves a card unplayed that you could know to fit.")
    return tr("That gives up a card that may be needed.")


def holder_in(game: Game, card: CardId) -> Seat:
    return next(seat for seat, hand in enumerate(game.hands) if card in [each.id for each in hand])


def _whose(card: CardId, game: Game, narrator: Narrator) -> dict[str, str]:
    return {"name": narrator.name(holder_in(game, card)), "face": face_name(game.deck[card], narrator.mode)}
