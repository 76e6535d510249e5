"""How a game stands, as the fields that commands print with `--json`."""

from fireworks.engine import Game, Mode, Told


def summary(game: Game) -> dict[str, object]:
    """It holds public facts only, so it may be shown while the game goes on."""
    board = game.board
    fields: dict[str, object] = {
        "mode": board.mode.value,
        "variant": board.mode.variant.name,
        "players": board.setup.players,
        "turns": board.turn,
        "score": board.score,
        "stacks": list(board.stacks),
        "hints": board.hints,
        "bombs": board.bombs,
        "ending": board.ending.value if board.ending else None,
    }
    if not board.ending:
        fields["hinted"] = {
            str(card.id): _possible(card.told, board.mode) for hand in game.hands for card in hand
        }
    return fields


def _possible(told: Told, mode: Mode) -> dict[str, list[int]]:
    return {"suits": sorted(mode.places[suit] for suit in told.suits), "ranks": sorted(told.ranks)}
