"""A game that has been asked for, but not yet dealt."""

from dataclasses import dataclass

from fireworks.engine import FIREWORKS, Game, HouseRules, Mode
from fireworks.records.record import Player, Record


@dataclass(frozen=True, slots=True)
class Deal:
    mode: Mode = Mode.STANDARD
    rules: HouseRules = FIREWORKS
    seed: int | str | None = None  # None for a deal that nobody knows

    def to(self, players: tuple[Player, ...]) -> Record:
        return Record(players, Game.deal(len(players), mode=self.mode, rules=self.rules, seed=self.seed))
