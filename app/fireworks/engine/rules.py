"""The numbers and switches that a game is played under."""

from dataclasses import dataclass
from enum import StrEnum

from fireworks.engine.cards import Mode, Seat

MIN_PLAYERS = 2
MAX_PLAYERS = 5
MAX_HINTS = 8
MAX_BOMBS = 3


@dataclass(frozen=True, slots=True, kw_only=True)
class HouseRules:
    five_returns_hint: bool = False
    discard_at_max_hints: bool = True
    bombs_zero_score: bool = False


FIREWORKS = HouseRules()
TABLETOP = HouseRules(five_returns_hint=True, discard_at_max_hints=False, bombs_zero_score=True)
PRESETS = {"fireworks": FIREWORKS, "tabletop": TABLETOP}


class Ending(StrEnum):
    BOMBS = "bombs"
    PERFECT = "perfect"
    NO_PLAYABLE_CARDS = "no-playable-cards"
    LAST_ROUND = "last-round"
    STOPPED = "stopped"


@dataclass(frozen=True, slots=True)
class Setup:
    """What everyone knows before the first card is dealt."""

    players: int
    mode: Mode = Mode.STANDARD
    rules: HouseRules = FIREWORKS
    first: Seat = 0

    def __post_init__(self) -> None:
        if not MIN_PLAYERS <= self.players <= MAX_PLAYERS:
            raise ValueError(f"a game takes {MIN_PLAYERS} to {MAX_PLAYERS} players, not {self.players}")
        if self.first not in self.seats:
            raise ValueError(f"there is no seat {self.first} at a table of {self.players}")

    @property
    def seats(self) -> range:
        return range(self.players)

    @property
    def hand_size(self) -> int:
        return 5 if self.players <= 3 else 4
