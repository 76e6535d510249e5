"""Recorded moves, put to the referee."""

from fireworks.engine import Ending, Game, Play, Refusal
from fireworks.engine.replay import ReplayError
from fireworks.engine.replay import replay as replay_moves
from fireworks.gamefile.errors import BadGameFile, Cause, MoveNeedsOption, RefusedMove
from fireworks.gamefile.transcript import Transcript


def replay(transcript: Transcript) -> Game:
    try:
        return replay_moves(transcript.setup, transcript.deck, (action.deed for action in transcript.actions))
    except ReplayError as error:
        place = transcript.actions[error.index].place
        raise BadGameFile(_cause(transcript, error.game, error), place, error.game.board.turn + 1) from None


def _cause(transcript: Transcript, game: Game, illegal: ReplayError) -> Cause:
    option = _option_that_allows(game, illegal)
    if option in transcript.options:
        return MoveNeedsOption(option)
    return RefusedMove(transcript.names, game.board.current, illegal.move, illegal.refusal)


def _option_that_allows(game: Game, illegal: ReplayError) -> str | None:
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
