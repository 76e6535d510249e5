#!/usr/bin/env python3
"""Print the tables of scores in docs/performance.md."""

import bootstrap

bootstrap.enter_venv(needs="nothing")

from collections.abc import Callable
from statistics import fmean

from fireworks.bots import Bot, Conventions, Level, play
from fireworks.cli.simulate import simulate
from fireworks.engine import FIREWORKS, TABLETOP, Ending, Game, HouseRules, Mode
from fireworks.games.deal import Deal
from fireworks.games.ladder import LADDER
from fireworks.games.options import GameOptions
from staging.partners import CasualPlayer

SEED = "measure"  # hashed, so its deals are not those that the bots were tuned on
SIZES = range(2, 7)


def with_its_own_kind(
    level: Level,
    players: int,
    games: int,
    mode: Mode = Mode.STANDARD,
    conventions: Conventions = Conventions.ALL,
    rules: HouseRules = FIREWORKS,
) -> dict[str, float]:
    deal = Deal(GameOptions(mode, rules), SEED)
    return simulate((level,) * players, deal, games, None, conventions=conventions)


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


def cell(result: dict[str, float]) -> str:
    return f"{result['mean']:.2f} ({result['bombed']:.1%})"


def print_row(*cells: object) -> None:
    print(f"| {' | '.join(map(str, cells))} |", flush=True)


def print_sets() -> None:
    for conventions in reversed(Conventions):
        games = 1000 if conventions is Conventions.ALL else 200
        results = [with_its_own_kind(Level.SHARP, size, games, conventions=conventions) for size in SIZES]
        print_row(conventions, games, *map(cell, results))
    boxed = [with_its_own_kind(Level.SHARP, size, 400, rules=TABLETOP) for size in SIZES]
    print_row("all, under the boxed rules", 400, *map(cell, boxed))


def print_modes() -> None:
    for level in reversed(Level):
        for mode in Mode:
            if (level, mode) != (Level.SHARP, Mode.STANDARD):
                print_row(level, mode, *(cell(with_its_own_kind(level, size, 100, mode)) for size in SIZES))


def print_decks() -> None:
    for deck in LADDER:
        result = with_its_own_kind(Level.SHARP, 3, 100, deck)
        print_row(deck, f"{cell(result)} of {deck.perfect_score}")


def print_partners() -> None:
    partners: dict[str, Callable[[int], Bot]] = {
        "Other casual players": CasualPlayer,
        "steady": lambda _: Level.STEADY.bot(),
        "sharp": lambda _: Level.SHARP.bot(),
    }
    for name, partner in partners.items():
        print_row(name, *(beside_a_casual_player(partner, players) for players in (2, 3)))


if __name__ == "__main__":
    print_sets()
    print_modes()
    print_decks()
    print_partners()
