"""A game together with the people who play it, and where it came from."""

import os
import time
from dataclasses import dataclass, field, replace
from enum import StrEnum

from fireworks.bots import Level, Reason
from fireworks.engine import CardId, Game, Seat
from fireworks.gamefile.options import GameOptions


@dataclass(frozen=True, slots=True)
class Player:
    name: str
    bot: Level | None = None  # if the table itself makes this seat's moves


class Origin(StrEnum):
    """Where a game came from. Only a fresh one counts towards the best scores."""

    FRESH = "fresh"
    KNOWN = "known"  # someone chose the deal
    IMPORTED = "imported"
    WATCHED = "watched"
    BRANCH = "branch"  # played on from another game's replay


@dataclass(frozen=True, slots=True)
class Note:
    seat: Seat  # who wrote it
    card: CardId
    text: str


@dataclass(frozen=True, slots=True)
class BotReason:
    """Why a bot made a move."""

    turn: int  # counted from 0
    reason: Reason


def new_key() -> str:
    return os.urandom(12).hex()


@dataclass(frozen=True, slots=True)
class Record:
    players: tuple[Player, ...]
    game: Game
    origin: Origin = Origin.FRESH
    seed: int | None = None
    notes: tuple[Note, ...] = ()
    reasons: tuple[BotReason, ...] = ()  # secret until the game is over
    options: GameOptions = field(default_factory=GameOptions)  # its mode and rules are taken from the game
    key: str = field(default_factory=new_key)
    started: int = field(default_factory=lambda: int(time.time()))

    def __post_init__(self) -> None:
        setup = self.game.board.setup
        if (self.options.mode, self.options.rules) != (setup.mode, setup.rules):
            object.__setattr__(self, "options", replace(self.options, mode=setup.mode, rules=setup.rules))

    @property
    def is_revealed(self) -> bool:
        """Whether its cards may be shown. A file may stop before its game does, but nobody is playing it."""
        return self.game.board.ending is not None or self.origin is Origin.IMPORTED
