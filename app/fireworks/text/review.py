"""A review in words."""

from collections.abc import Sequence

from fireworks.analysis.review import Review
from fireworks.analysis.slips import Slip, Verdict
from fireworks.engine import Discarded, Ending, Game, Hint, Hinted, Move, Onlooker, Play, Played, Seat, Turn
from fireworks.engine.replay import position_at
from fireworks.games.record import Record
from fireworks.text.game import Narrator, hints_sentence, percent
from fireworks.text.names import face_name, told_sentence, topic_name
from fireworks.text.rules import ending_sentence
from fireworks.text.suggestions import suggestion_reason
from fireworks.text.translation import tr


def score_range(review: Review, turn: int) -> str:
    low = review.lows[turn]
    high = review.highs[turn]
    return str(low) if low == high else tr("at least {low}, at most {high}", low=low, high=high)


def best_sentence(review: Review, game: Game) -> str:
    return tr(
        "The team scored {score}. With every card in sight, this deal allowed {best}.",
        score=game.board.score,
        best=score_range(review, 0),
    )


def short_verdict(review: Review, game: Game) -> str:
    """Empty if it would only repeat the perfect score."""
    if review.highs[0] <= game.board.score:
        return tr("No team could have done better with this deal.")
    if review.highs[0] == game.board.mode.perfect_score:
        return ""
    return tr("Up to {best} points were possible.", best=review.highs[0])


def how_it_ended(record: Record) -> str:
    if record.board.ending is not Ending.BOMBS or not isinstance(turn := record.game.turns[-1], Played):
        return ending_sentence(record.board.ending)
    name = narrator_of(record, record.board.turn).name(turn.seat)
    face = face_name(turn.face, record.board.mode)
    return tr("The third bomb exploded: {name} tried {face}.", name=name, face=face)


def narrator_of(record: Record, number: int) -> Narrator:
    """For the turn of this number, counted from 1."""
    mover = record.game.turns[number - 1].seat
    return Narrator.at(record.players, record.journal, Onlooker.WATCHER, number - 1, mover, record.board.mode)


def drop_sentence(review: Review, record: Record, number: int) -> str:
    game = record.game
    narrator = narrator_of(record, number)
    turn = game.turns[number - 1]
    what_happened = narrator.sentence(turn)
    lost = [
        each.face
        for each in game.turns[:number]
        if isinstance(each, Discarded) or (isinstance(each, Played) and not each.fits)
    ]
    if isinstance(turn, Discarded) and lost.count(turn.face) == game.board.mode.copies(turn.face):
        what_happened = tr(
            "{name} discarded the last {face}.",
            name=narrator.name(turn.seat),
            face=face_name(turn.face, narrator.mode),
        )
    return tr(
        "Turn {turn}: {deed} {before} → {after}",
        turn=number,
        deed=what_happened,
        before=score_range(review, number - 1),
        after=score_range(review, number),
    )


def slip_sentences(slip: Slip, record: Record) -> str:
    """The better move, and whether the mover could have known."""
    narrator = narrator_of(record, slip.number)
    name = narrator.name(record.game.turns[slip.number - 1].seat)
    if save := slip.missed_save:
        return tr(
            "The cause was turn {turn}: {name} had a token, and could have kept the card by telling {to} "
            "about {topic}.",
            turn=slip.number - 1,
            name=narrator_of(record, slip.number - 1).name(record.game.turns[slip.number - 2].seat),
            to=name,
            topic=topic_name(save.about),
        )
    verdict = {
        Verdict.PROVED: tr("{name} could have known: the hints and the cards in sight proved it.", name=name),
        Verdict.RISKED: tr(
            "{name} could have known: it was a risk that Sharp bot would not take.", name=name
        ),
        Verdict.NO_TIME: tr("{name} could have known: too few turns were left for a discard.", name=name),
        Verdict.FINDABLE: tr("{name} could have known: Sharp bot finds it from that seat.", name=name),
        Verdict.LUCK: tr("It was luck: it turned on cards that {name} could not see.", name=name),
    }[slip.verdict]
    return f"{_better(slip.better, record.game, narrator)} {verdict}" if slip.better else verdict


def _better(move: Move, game: Game, narrator: Narrator) -> str:
    if isinstance(move, Hint):
        told = {"to": narrator.name(move.seat), "topic": topic_name(move.about)}
        return tr("Better: a hint, such as telling {to} about {topic}.", **told)
    face = face_name(game.deck[move.card], narrator.mode)
    if isinstance(move, Play):
        return tr("Better: play {face}.", face=face)
    return tr("Better: discard {face}.", face=face)


def what_the_mover_knew(slip: Slip, record: Record) -> str:
    """And what the sharp bot would have done in their place."""
    game = record.game
    turn = record.game.turns[slip.number - 1]
    narrator = narrator_of(record, slip.number)
    board = position_at(game, slip.number - 1).board
    name = narrator.name(turn.seat)
    move = slip.sharp.decision.move
    if slip.odds:
        known = tr(
            "What {name} had been told of that card: {told}. By counting, the chance that it fitted was "
            "{fits}, and that it was a last copy {last}.",
            name=name,
            told=told_sentence(slip.odds.card.told, board.mode),
            fits=percent(slip.odds.fits),
            last=percent(slip.odds.last_copy),
        )
    else:
        known = tr("{name} could see neither their own cards nor the order of the deck.", name=name)
    same = tr("From that seat, Sharp bot would have done the same.")
    instead = same if move == turn.move else _alternative(move, game, narrator)
    return f"{known} {hints_sentence(board)}\n{instead} {suggestion_reason(slip.sharp, board.mode)}"


def _alternative(move: Move, game: Game, narrator: Narrator) -> str:
    """What the sharp bot would have done, in place of a move."""
    if isinstance(move, Hint):
        told = {"to": narrator.name(move.seat), "topic": topic_name(move.about)}
        return tr("From that seat, Sharp bot would have told {to} about {topic}.", **told)
    face = face_name(game.deck[move.card], narrator.mode)
    if isinstance(move, Play):
        return tr("From that seat, Sharp bot would have played the card that was {face}.", face=face)
    return tr("From that seat, Sharp bot would have discarded the card that was {face}.", face=face)


def tallies(record: Record) -> list[tuple[str, dict[str, int]]]:
    """For everyone who held a seat or made a move, in the order of the seats."""
    made: dict[tuple[Seat, str], list[Turn]] = {}
    for number, turn in enumerate(record.game.turns, 1):
        made.setdefault((turn.seat, narrator_of(record, number).names[turn.seat]), []).append(turn)
    for seat, player in enumerate(record.players):
        made.setdefault((seat, player.name), [])
    return [(name, _tally(made[seat, name])) for seat, name in sorted(made, key=lambda each: each[0])]


def _tally(turns: Sequence[Turn]) -> dict[str, int]:
    return {
        tr("Plays"): sum(isinstance(turn, Played) and turn.fits for turn in turns),
        tr("Hints"): sum(isinstance(turn, Hinted) for turn in turns),
        tr("Discards"): sum(isinstance(turn, Discarded) for turn in turns),
        tr("Bombs"): sum(isinstance(turn, Played) and not turn.fits for turn in turns),
    }
