#!/usr/bin/env python3
"""Have the bots play every deck at every size of table, and review each game. It fails at the first fault."""

import bootstrap

bootstrap.enter_venv(needs="nothing")

from itertools import product

from fireworks.analysis.reviewing import review
from fireworks.bots import Conventions, Level, play
from fireworks.bots.levels import Agreement
from fireworks.engine import Game, HouseRules, Mode
from fireworks.engine.cards import every_mode
from fireworks.engine.rules import MAX_PLAYERS

_REVIEW_SECONDS = 0.03  # enough to go through every part of a review, though seldom to prove it


def try_one(seed: int, mode: Mode, players: int) -> None:
    """The seed also varies the size of the hands, the bots, and whether they know each other."""
    game = Game.deal(players, mode=mode, rules=HouseRules(extra_cards=seed % 3 - 1), seed=seed)
    levels = {seat: list(Level)[seed >> seat & 1] for seat in range(players)}
    game = play(game, [level.bot(levels if seed % 7 else None) for level in levels.values()])
    result = review(game, Agreement(levels, Conventions.ALL), _REVIEW_SECONDS)
    assert game.board.score <= result.best == result.line_in(game).board.score <= result.highs[0]


def main() -> None:
    tables = list(product(every_mode().values(), range(2, MAX_PLAYERS + 1)))
    for seed, (mode, players) in enumerate(tables):
        try:
            try_one(seed, mode, players)
        except Exception as fault:
            fault.add_note(f"with seed {seed}, {mode} and {players} players")
            raise
    print(f"{len(tables)} games were played and reviewed, with no fault.")


if __name__ == "__main__":
    main()
