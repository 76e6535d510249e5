"""Where hanab.live ends a game that by our rules would go on, and allows a move that they refuse."""

from fireworks.engine import Ending, Game, Play, Refusal
from fireworks.engine.board import still_to_move
from fireworks.engine.deductions import highest_score
from fireworks.engine.replay import ReplayError

TOLERATED_OPTIONS = ("deckPlays", "emptyClues", "allOrNothing")


def option_that_allows(error: ReplayError) -> str | None:
    board = error.game.board
    last_card = len(error.game.deck) - 1
    match error.refusal:
        case Refusal.CARD_NOT_IN_HAND if board.deck_size == 1 and error.move == Play(last_card):
            return "deckPlays"
        case Refusal.HINT_TOUCHES_NOTHING:
            return "emptyClues"
        case Refusal.GAME_OVER if board.ending is Ending.LAST_ROUND:
            return "allOrNothing"
        case _:
            return None


def ended_as_on_the_site(game: Game, *, needs_a_perfect_score: bool) -> Game:
    """For a game whose moves stop here."""
    board = game.board
    if needs_a_perfect_score and highest_score(board) < board.mode.perfect_score:
        return game.stopped()
    if board.turns_left is None:
        return game
    to_move = [game.hands[seat] for seat in still_to_move(board)]
    can_score = any(board.fits(game.deck[card.id]) for hand in to_move for card in hand)
    return game if can_score else game.stopped(Ending.NO_PLAYABLE_CARDS)
