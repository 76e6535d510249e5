"""Rebuilding a game from its deck and its moves."""

from collections.abc import Iterable, Iterator

from fireworks.engine.cards import Face
from fireworks.engine.events import Revealed, Stopped
from fireworks.engine.game import Game
from fireworks.engine.moves import IllegalMove, Move
from fireworks.engine.rules import Setup
from fireworks.engine.view import Position, View


class ReplayError(ValueError):
    """The rules refuse a recorded move. `game` is the game just before move number `index`, from 0."""

    def __init__(self, game: Game, index: int, illegal: IllegalMove) -> None:
        super().__init__(str(illegal))
        self.game = game
        self.index = index
        self.move = illegal.move
        self.refusal = illegal.refusal


def positions(setup: Setup, deck: Iterable[Face], moves: Iterable[Move | Stopped]) -> Iterator[Game]:
    """The game as it is dealt, and then after each move. Raises ReplayError, or ValueError for the deck."""
    yield (game := Game.from_deck(setup, deck))
    for index, move in enumerate(moves):
        try:
            game = game.stopped() if isinstance(move, Stopped) else game.after(move)
        except IllegalMove as illegal:
            raise ReplayError(game, index, illegal) from None
        yield game


def replay(setup: Setup, deck: Iterable[Face], moves: Iterable[Move | Stopped]) -> Game:
    """The last of the `positions`."""
    *_, game = positions(setup, deck, moves)
    return game


def moves_of(position: Position) -> tuple[Move, ...]:
    return tuple([turn.move for turn in position.turns])


def position_at(game: Game, turn: int) -> Game:
    """The game as it was after `turn` moves."""
    return replay(game.board.setup, game.deck, moves_of(game)[:turn])


def whole_game(view: View) -> Game:
    """The game behind a finished View, whose last event shows the deck. Raises ValueError for any other."""
    if not isinstance(revealed := view.events[-1], Revealed):
        raise ValueError("the game is not over")
    return replay(view.board.setup, revealed.deck, moves_of(view)).stopped()
