#!/usr/bin/env python3
"""Print the tables of scores in docs/performance.md."""

import bootstrap

bootstrap.enter_venv(needs="nothing")

from collections.abc import Callable
from statistics import fmean

from fireworks.bots import Bot, Level, play
from fireworks.cli.simulate import simulate
from fireworks.engine import Ending, Game, Mode
from fireworks.games.deal import Deal
from fireworks.games.ladder import LADDER
from fireworks.games.options import GameOptions
from staging.partners import CasualPlayer

SEED = "measure"  # hashed, so its deals are not those that the bots were tuned on


def with_its_own_kind(level: Level, mode: Mode, players: int, games: int) -> dict[str, float]:
    return simulate((level,) * players, Deal(GameOptions(mode), SEED), games, None)


def beside_a_casual_player(partner: Callable[[int], Bot], players: int, games: int = 200) -> str:
    boards = [
        play(
            Game.deal(players, seed=f"{SEED}/{number}"),
            [CasualPlayer(number), *(partner(number + games * seat) for seat in range(1, players))],
        ).board
        for number in range(games)
    ]
    lost = fmean(board.ending is Ending.BOMBS for board in boards)
    return f"{fmean(board.score for board in boards):.1f} ({lost:.1%})"


def print_row(*cells: object) -> None:
    print(f"| {' | '.join(map(str, cells))} |", flush=True)


def main() -> None:
    for level in reversed(Level):
        for mode in Mode:
            games = 100 if level is Level.STEADY else 1000 if mode is Mode.STANDARD else 200
            results = [with_its_own_kind(level, mode, players, games) for players in range(2, 7)]
            print_row(level, mode, games, *(f"{each['mean']:.2f} ({each['bombed']:.1%})" for each in results))
    partners: dict[str, Callable[[int], Bot]] = {
        "Other casual players": CasualPlayer,
        "steady": lambda _: Level.STEADY.bot(),
        "sharp": lambda _: Level.SHARP.bot(),
    }
    for name, partner in partners.items():
        print_row(name, *(beside_a_casual_player(partner, players) for players in (2, 3)))
    for deck in LADDER:
        result = with_its_own_kind(Level.SHARP, deck, 3, 100)
        share = result["mean"] / deck.perfect_score
        print_row(
            deck, f"{result['mean']:.1f} of {deck.perfect_score}", f"{share:.0%}", f"{result['bombed']:.1%}"
        )


if __name__ == "__main__":
    main()
