"""Where hanab.live ends a game that by our rules would go on."""

from fireworks.engine import Ending, Game
from fireworks.engine.deductions import highest_score


def ended_as_on_the_site(game: Game, *, needs_a_perfect_score: bool) -> Game:
    """For a game whose moves stop here."""
    board = game.board
    if needs_a_perfect_score and highest_score(board) < board.mode.perfect_score:
        return game.stopped()
    if board.turns_left is None:
        return game
    to_move = [game.hands[(board.current + step) % board.setup.players] for step in range(board.turns_left)]
    can_score = any(board.fits(game.deck[card.id]) for hand in to_move for card in hand)
    return game if can_score else game.stopped(Ending.NO_PLAYABLE_CARDS)
