"""Recorded moves, put to the referee."""

from functools import reduce

from fireworks.engine import Ending, Game, IllegalMove, Play, Refusal, Revealed, Stopped, View
from fireworks.gamefile.errors import BadGameFile, Cause, MoveNeedsOption, RefusedMove
from fireworks.gamefile.transcript import Transcript


def replay(transcript: Transcript) -> Game:
    game = Game.from_deck(transcript.setup, transcript.deck)
    for action in transcript.actions:
        try:
            game = game.stopped() if isinstance(action.deed, Stopped) else game.after(action.deed)
        except IllegalMove as illegal:
            raise BadGameFile(_cause(transcript, game, illegal), action.place, game.board.turn + 1) from None
    return game


def whole_game(view: View) -> Game:
    """The game behind a finished View, whose last event shows the deck. Raises ValueError for any other."""
    if not isinstance(revealed := view.events[-1], Revealed):
        raise ValueError("the game is not over")
    game = Game.from_deck(view.board.setup, revealed.deck)
    return reduce(Game.after, (turn.move for turn in view.turns), game).stopped()


def _cause(transcript: Transcript, game: Game, illegal: IllegalMove) -> Cause:
    option = _option_that_allows(game, illegal)
    if option in transcript.options:
        return MoveNeedsOption(option)
    return RefusedMove(transcript.names, game.board.current, illegal.move, illegal.refusal)


def _option_that_allows(game: Game, illegal: IllegalMove) -> str | None:
    board = game.board
    match illegal.refusal:
        case Refusal.CARD_NOT_IN_HAND if board.deck_size == 1 and illegal.move == Play(len(game.deck) - 1):
            return "deckPlays"
        case Refusal.HINT_TOUCHES_NOTHING:
            return "emptyClues"
        case Refusal.GAME_OVER if board.ending is Ending.LAST_ROUND:
            return "allOrNothing"
        case _:
            return None
