"""Today's deal: for each date and number of players, the first of a series of shuffles that can be won.

Every release must give the same cards. So the proof is a plain game with open hands, played here and not by
the solver, which may improve. Any change to that game changes some day's deal.
"""

from datetime import date
from itertools import count

from fireworks.engine import MAX_HINTS, Discard, Ending, Face, Game, Hint, Move, Play


def deal_of(day: date, players: int) -> Game:
    """Each size of table has a shuffle of its own, so that playing one tells nothing of the others."""
    games = (Game.deal(players, seed=f"deal of {day} for {players}, shuffle {number}") for number in count())
    return next(game for game in games if played_with_open_hands(game).board.ending is Ending.PERFECT)


def played_with_open_hands(game: Game) -> Game:
    while not game.board.ending:
        game = game.after(_plain_move(game))
    return game


def _plain_move(game: Game) -> Move:
    """Play the lowest card that fits. Otherwise wait for a teammate, or discard what is missed the least."""
    board = game.board
    held = [game.deck[card.id] for hand in game.hands for card in hand]
    own = {card.id: game.deck[card.id] for card in game.hands[board.current]}

    def worth(face: Face) -> tuple[int, int]:
        is_spare = face.rank <= board.top(face.suit) or held.count(face) > 1
        return (0 if is_spare else 1 if board.copies_left(face) > 1 else 2), -face.rank

    if fitting := [card for card, face in own.items() if board.fits(face)]:
        return Play(min(fitting, key=lambda card: (own[card].rank, card)))
    cheapest = min(own, key=lambda card: (worth(own[card]), card))
    should_wait = board.hints == MAX_HINTS or any(map(board.fits, held)) or worth(own[cheapest])[0] > 0
    if board.hints and should_wait:
        teammate = board.setup.seat_at(board.turn + 1)
        return Hint(teammate, game.deck[game.hands[teammate][0].id].rank)
    return Discard(cheapest)
