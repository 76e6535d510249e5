"""The numbers and switches that a game is played under."""

from enum import StrEnum

from msgspec import Struct

from fireworks.engine.cards import Mode, Seat

MIN_PLAYERS = 2
MAX_PLAYERS = 6
MAX_HINTS = 8
MAX_BOMBS = 3


class HouseRules(Struct, frozen=True, kw_only=True):
    five_returns_hint: bool = False
    discard_at_max_hints: bool = True
    bombs_zero_score: bool = False
    extra_cards: int = 0  # in each hand: -1, 0 or 1

    def __post_init__(self) -> None:
        if self.extra_cards not in (-1, 0, 1):
            raise ValueError(f"a hand can be one card larger or smaller, not {self.extra_cards}")


FIREWORKS = HouseRules()
TABLETOP = HouseRules(five_returns_hint=True, discard_at_max_hints=False, bombs_zero_score=True)
PRESETS = {"fireworks": FIREWORKS, "tabletop": TABLETOP}


class Ending(StrEnum):
    BOMBS = "bombs"
    PERFECT = "perfect"
    NO_PLAYABLE_CARDS = "no-playable-cards"
    LAST_ROUND = "last-round"
    STOPPED = "stopped"


class Setup(Struct, frozen=True):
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

    def seat_at(self, turn: int) -> Seat:
        """Who moves once this many moves have been made."""
        return (self.first + turn) % self.players

    @property
    def hand_size(self) -> int:
        return {2: 5, 3: 5, 6: 3}.get(self.players, 4) + self.rules.extra_cards
