"""A game together with the people who play it."""

from dataclasses import dataclass

from fireworks.engine import Game


@dataclass(frozen=True, slots=True)
class Player:
    name: str


@dataclass(frozen=True, slots=True)
class Record:
    players: tuple[Player, ...]
    game: Game
