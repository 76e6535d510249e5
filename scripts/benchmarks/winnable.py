"""How many two-player deals can be won with every card in sight, beside a published figure."""

from argparse import Namespace
from collections.abc import Iterator

from benchmarks import Figure
from fireworks.analysis.solver import solve
from fireworks.engine import TABLETOP, Game

DEALS = 2000
PUBLISHED = 0.986  # arclabs561/games, on 20,000 deals


def measure(options: Namespace) -> Iterator[Figure]:
    solutions = [solve(Game.deal(2, rules=TABLETOP, seed=seed), most_effort=7) for seed in range(DEALS)]
    won, lost = sum(each.low == 25 for each in solutions), sum(each.high < 25 for each in solutions)
    print(f"Of {DEALS} deals, {won} are won, {lost} are proved lost, and {DEALS - won - lost} are open.")
    error = (PUBLISHED * (1 - PUBLISHED) / DEALS) ** 0.5
    yield Figure(
        "Distance from the published share", abs(won / DEALS - PUBLISHED), error, "for one standard error", 2
    )
