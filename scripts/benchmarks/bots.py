"""How long the sharp bot takes to decide."""

from argparse import Namespace
from collections.abc import Iterator
from statistics import quantiles

from benchmarks import Figure, milliseconds
from fireworks.bots import Decision, Level, Sharp, play
from fireworks.engine import Game, Mode, View


class Timed(Sharp):
    def __init__(self, times: list[float], players: int) -> None:
        super().__init__(dict.fromkeys(range(players), Level.SHARP))
        self._times = times

    def decide(self, view: View) -> Decision:
        decisions: list[Decision] = []
        self._times.append(milliseconds(lambda: decisions.append(Sharp.decide(self, view))))
        return decisions[0]


def measure(options: Namespace) -> Iterator[Figure]:
    times: list[float] = []
    for seed in range(60):
        game = Game.deal(2 + seed % 4, mode=list(Mode)[seed % 5], seed=seed)
        play(game, [Timed(times, len(game.hands)) for _ in game.hands])
    yield Figure("A decision, at the 99th percentile", quantiles(times, n=100)[-1], 1000, "ms allowed", 1)
