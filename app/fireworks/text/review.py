"""A review in words."""

from msgspec import Struct

from fireworks.analysis.foreseeing import is_near_the_end
from fireworks.analysis.review import Review
from fireworks.analysis.slips import Cause, Kind, Slip
from fireworks.engine import (
    CardId,
    Discarded,
    Ending,
    Game,
    Hint,
    Onlooker,
    Play,
    Played,
    Viewer,
)
from fireworks.engine.deductions import count_hand, is_last_copy, pace
from fireworks.engine.replay import position_at
from fireworks.games.record import Record
from fireworks.text.attempts import holder_in
from fireworks.text.game import Narrator
from fireworks.text.names import face_name, topic_name
from fireworks.text.rules import ending_sentence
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


def narrator_of(record: Record, number: int, viewer: Viewer = Onlooker.WATCHER) -> Narrator:
    """For the turn of this number, counted from 1."""
    mover = record.game.turns[number - 1].seat
    return Narrator.at(record.players, record.journal, viewer, number - 1, mover, record.board.mode)


class SlipWords(Struct, frozen=True):
    """None of it gives the better move away."""

    headline: str
    sentence: str
    row: str  # for a list, where a picture of the card completes it
    card: CardId | None


def kind_name(kind: Kind) -> str:
    return {
        Kind.MISSED_SAVE: tr("Cards not saved"),
        Kind.MISLEADING_HINT: tr("Misleading hints"),
        Kind.MISSED_HINT: tr("Hints not given"),
        Kind.LATE_PLAY: tr("Plays left too late"),
        Kind.MISPLAY: tr("Risky plays"),
        Kind.RASH_DISCARD: tr("Rash discards"),
        Kind.LUCK: tr("Bad luck"),
    }[kind]


def slip_words(slip: Slip, record: Record, viewer: Viewer = Onlooker.WATCHER) -> SlipWords:
    """The viewer's own seat is called "you"."""
    game = record.game
    cause = slip.cause
    narrator = narrator_of(record, cause.turn if cause else slip.turn, viewer)
    if not cause:
        turn = game.turns[slip.turn - 1]
        return SlipWords(
            tr("Bad luck"), _luck(game, slip.turn), narrator.caption(turn), slip.card_to_show(game)
        )
    before = position_at(game, cause.turn - 1)
    told = {
        "name": narrator.name(cause.seat),
        "holder": narrator.name(holder_in(before, cause.card)),
        "face": face_name(game.deck[cause.card], narrator.mode),
    }
    headline, row = (_yours(told) if cause.seat == narrator.viewer else _theirs(told))[cause.kind]
    is_a_bomb = isinstance(game.turns[slip.turn - 1], Played)
    sentence = _because(cause, before, told, is_a_bomb=is_a_bomb)
    if slip.turn == game.board.turn and game.board.ending is Ending.BOMBS:
        sentence += f" {tr('That was the third bomb, which ended the game.')}"
    return SlipWords(headline, sentence, row, slip.card_to_show(game))


def _yours(told: dict[str, str]) -> dict[Kind, tuple[str, str]]:
    return {
        Kind.MISSED_SAVE: (tr("You could have saved {holder}’s {face}", **told), tr("You didn’t save")),
        Kind.MISLEADING_HINT: (tr("Your hint misled {holder}", **told), tr("Your hint misled")),
        Kind.MISSED_HINT: (tr("You could have got {holder}’s {face} played", **told), tr("You didn’t hint")),
        Kind.LATE_PLAY: (tr("You had a card to play"), tr("You put off a play")),
        Kind.MISPLAY: (tr("You could have avoided a bomb"), tr("You misplayed")),
        Kind.RASH_DISCARD: (tr("You had a better move than that discard"), tr("You discarded")),
    }


def _theirs(told: dict[str, str]) -> dict[Kind, tuple[str, str]]:
    return {
        Kind.MISSED_SAVE: (
            tr("{name} could have saved {holder}’s {face}", **told),
            tr("{name} didn’t save", **told),
        ),
        Kind.MISLEADING_HINT: (
            tr("{name}’s hint misled {holder}", **told),
            tr("{name}’s hint misled", **told),
        ),
        Kind.MISSED_HINT: (
            tr("{name} could have got {holder}’s {face} played", **told),
            tr("{name} didn’t hint", **told),
        ),
        Kind.LATE_PLAY: (tr("{name} had a card to play", **told), tr("{name} put off a play", **told)),
        Kind.MISPLAY: (tr("{name} could have avoided a bomb", **told), tr("{name} misplayed", **told)),
        Kind.RASH_DISCARD: (
            tr("{name} had a better move than that discard", **told),
            tr("{name} discarded", **told),
        ),
    }


def _because(cause: Cause, before: Game, told: dict[str, str], *, is_a_bomb: bool) -> str:
    board = before.board
    match cause.kind:
        case Kind.MISSED_SAVE if is_a_bomb:
            return tr("{holder} took it for a card to play, and there was a token to put that right.", **told)
        case Kind.MISSED_SAVE:
            return tr(
                "It was {holder}’s next discard, and there was a token to keep it with.",
                **told,
            )
        case Kind.MISLEADING_HINT if is_a_bomb:
            return tr("It made {face} look like a card to play, and {holder} believed it.", **told)
        case Kind.MISLEADING_HINT:
            return tr("It made {face} look useless, and {holder} believed it.", **told)
        case Kind.MISSED_HINT:
            return tr(
                "{holder} couldn’t know that it fitted, and there was a token to say so in time.", **told
            )
        case Kind.LATE_PLAY if _chance_to_fit(cause, before) == 1:
            return tr(
                "The hints and the cards in sight proved that a card fitted, and putting it off was costly."
            )
        case Kind.LATE_PLAY:
            return tr("By what the hints meant, there was a card to play, and putting it off was costly.")
        case Kind.MISPLAY if _chance_to_fit(cause, before) == 0:
            return tr("The hints and the cards in sight showed that this card couldn’t fit.")
        case Kind.MISPLAY:
            return tr("By what the hints meant, this card was only a guess, and there was a safe move.")
    is_short_of_time = pace(board) <= 0 or is_near_the_end(board)
    if is_short_of_time and isinstance(cause.move, Hint) and not is_last_copy(board, before.deck[cause.card]):
        return tr("A discard draws a card, and the deck was running out too fast for that.")
    return tr("For all that the hints had said, this card might be needed, and there was a safer move.")


def _chance_to_fit(cause: Cause, before: Game) -> float:
    """Of the mover's own card, by counting alone."""
    view = before.view(cause.seat)
    return count_hand(view, cause.seat)[[card.id for card in view.hand].index(cause.card)].fits


def _luck(game: Game, number: int) -> str:
    turn = game.turns[number - 1]
    if isinstance(turn, Discarded) and is_last_copy(position_at(game, number - 1).board, turn.face):
        if number > 1 and not position_at(game, number - 2).board.hints:
            return tr("It was a last copy, but no token was left to save it with.")
        return tr("It was a last copy, but nobody had a fair chance to save it.")
    if isinstance(turn, Played) and not turn.fits:
        return tr("From that seat it was a fair play, and nobody could see the bomb coming in time.")
    return tr("Only someone who saw every card, and the order of the deck, could have done better.")


def better_move_sentence(cause: Cause, record: Record) -> str:
    move = cause.move
    narrator = narrator_of(record, cause.turn)
    if isinstance(move, Hint):
        return tr("Tell {name} about {topic}.", name=narrator.name(move.seat), topic=topic_name(move.about))
    face = face_name(record.game.deck[move.card], narrator.mode)
    return tr("Play {face}.", face=face) if isinstance(move, Play) else tr("Discard {face}.", face=face)


def bots_sentence(score: int) -> str:
    return tr("Sharp bots score {score} on this deal.", score=score)


def drop_sentence(review: Review, record: Record, number: int) -> str:
    return tr(
        "Turn {turn}: {deed} {before} → {after}",
        turn=number,
        deed=narrator_of(record, number).sentence(record.game.turns[number - 1]),
        before=score_range(review, number - 1),
        after=score_range(review, number),
    )
