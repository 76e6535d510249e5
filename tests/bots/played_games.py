"""Positions from the games in `games/`, each of which once showed a fault."""

from pathlib import Path

from fireworks.engine.replay import position_at
from fireworks.games.reader import read_game_file


def before(name, turn):
    """Turns count from 1."""
    return position_at(read_game_file(Path(__file__).parent / f"games/{name}.json").game, turn - 1)
