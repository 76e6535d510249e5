#!/usr/bin/env python3
"""Print the tables of docs/bots.md."""

import bootstrap

bootstrap.enter_venv(needs="nothing")

from fireworks.bots import Level, play
from fireworks.cli.simulate import simulate
from fireworks.engine import Ending, Game, Mode
from fireworks.gamefile.options import GameOptions
from fireworks.table.deal import Deal
from staging.partners import Babbler

SIZES = range(2, 6)
SEED = "measure"  # hashed, so its deals are not those that the bots were tuned on


def cell(levels: tuple[Level, ...], mode: Mode, players: int, games: int) -> str:
    result = simulate((levels * players)[:players], Deal(GameOptions(mode), SEED), games, None)
    return f"{result['mean']:.2f} ± {result['stderr']:.2f} ({result['bombed']:.1%})"


def beside_babblers(level: Level, players: int, games: int) -> str:
    bombed = 0
    for number in range(games):
        game = Game.deal(players, seed=f"{SEED}/{number}")
        bombed += (
            play(game, [Babbler(number), *(level.bot() for _ in range(1, players))]).board.ending
            is Ending.BOMBS
        )
    return f"{bombed / games:.1%}"


def main() -> None:
    tables = [((level,), mode) for level in reversed(Level) for mode in Mode] + [
        (tuple(Level), Mode.STANDARD)
    ]
    for levels, mode in tables:
        games = 2000 if mode is Mode.STANDARD and len(levels) == 1 else 300
        cells = (cell(levels, mode, players, games) for players in SIZES)
        print("", " and ".join(levels), mode, games, *cells, "", sep=" | ", flush=True)
    for level in reversed(Level):
        print(
            "", level, *(beside_babblers(level, players, 200) for players in SIZES), "", sep=" | ", flush=True
        )


if __name__ == "__main__":
    main()
