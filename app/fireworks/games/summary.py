"""How a game stands, as the fields that commands print with `--json`."""

from typing import NotRequired, TypedDict

from fireworks.engine import Game, Mode, Told


class Possible(TypedDict):
    suits: list[int]
    ranks: list[int]


class Summary(TypedDict):
    mode: str
    variant: str
    players: int
    turns: int
    score: int
    stacks: list[int]
    hints: int
    bombs: int
    ending: str | None
    hinted: NotRequired[dict[str, Possible]]


def summary(game: Game) -> Summary:
    """It holds public facts only, so it may be shown while the game goes on."""
    board = game.board
    fields = Summary(
        mode=board.mode.value,
        variant=board.mode.variant.name,
        players=board.setup.players,
        turns=board.turn,
        score=board.score,
        stacks=list(board.stacks),
        hints=board.hints,
        bombs=board.bombs,
        ending=board.ending.value if board.ending else None,
    )
    if not board.ending:
        fields["hinted"] = {
            str(card.id): _possible(card.told, board.mode) for hand in game.hands for card in hand
        }
    return fields


def _possible(told: Told, mode: Mode) -> Possible:
    return Possible(suits=sorted(mode.places[suit] for suit in told.suits), ranks=sorted(told.ranks))
