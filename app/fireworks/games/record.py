"""A game together with the people who play it, and where it came from."""

import os
import time
from collections.abc import Collection
from enum import StrEnum
from typing import TypeAlias

from msgspec import Struct, field
from msgspec.structs import force_setattr, replace

from fireworks.bots import Level, Reason
from fireworks.engine import Board, CardId, Game, Onlooker, Seat, View
from fireworks.engine.events import seen_by
from fireworks.games.options import GameOptions


class Player(Struct, frozen=True):
    name: str
    bot: Level | None = None  # if the table itself makes this seat's moves


class Origin(StrEnum):
    """Where a game came from. Only a fresh one counts towards the best scores."""

    FRESH = "fresh"
    KNOWN = "known"  # someone chose the deal
    IMPORTED = "imported"
    WATCHED = "watched"
    BRANCH = "branch"  # played on from another game's replay
    # These say what happened during the game, so only `credit.mark_of` gives them.
    TAKEN_BACK = "taken-back"
    SEAT_CHANGED = "seat-changed"
    ASSISTED = "assisted"  # the app chose a person's move


class Note(Struct, frozen=True):
    seat: Seat  # who wrote it
    card: CardId
    text: str


class BotReason(Struct, frozen=True):
    """Why a bot made a move."""

    turn: int  # counted from 0
    reason: Reason


class Change(StrEnum):
    JOINED = "joined"
    LEFT = "left"
    AWAY = "away"  # the connection was lost
    BACK = "back"
    HOSTS = "hosts"  # the table has moved to their computer


class Attendance(Struct, frozen=True, tag="attendance"):
    turn: int  # how many moves had been made, here and in the other entries of a journal
    name: str
    change: Change


class SeatChange(Struct, frozen=True, tag="seat-change"):
    turn: int
    seat: Seat
    before: Player
    after: Player


class OutOfTime(Struct, frozen=True, tag="out-of-time"):
    """A bot made this one move, because the player's clock had run out."""

    turn: int
    bot: Level


class TakeBack(Struct, frozen=True, tag="take-back"):
    """The game went back to `turn` from `reached`. What the undone moves showed can't be unseen."""

    turn: int
    reached: int
    name: str
    number: int = 1  # among the game's take-backs
    saw_own_card: tuple[Seat, ...] = ()
    was_told: tuple[Seat, ...] = ()
    cards_drawn: int = 0


JournalEntry: TypeAlias = Attendance | SeatChange | OutOfTime | TakeBack
Journal: TypeAlias = tuple[JournalEntry, ...]


def new_key() -> str:
    return os.urandom(12).hex()


class Record(Struct, frozen=True):
    players: tuple[Player, ...]  # who holds each seat now; the journal has those before
    game: Game
    origin: Origin = Origin.FRESH
    seed: int | None = None
    notes: tuple[Note, ...] = ()
    reasons: tuple[BotReason, ...] = ()  # secret until the game is over
    options: GameOptions = GameOptions()  # its mode and rules are taken from the game
    key: str = field(default_factory=new_key)
    started: int = field(default_factory=lambda: int(time.time()))
    journal: Journal = ()  # what happened at the table besides the moves, oldest first
    suggested: tuple[int, ...] = ()  # the turns whose move the app had suggested; secret like `reasons`

    def __post_init__(self) -> None:
        setup = self.game.board.setup
        if (self.options.mode, self.options.rules) != (setup.mode, setup.rules):
            force_setattr(self, "options", replace(self.options, mode=setup.mode, rules=setup.rules))

    @property
    def board(self) -> Board:
        return self.game.board

    @property
    def public_seed(self) -> int | None:
        """Once the game is over. A chosen seed stays secret, since a server's later deals follow from it."""
        return self.seed if self.origin is Origin.FRESH else None

    @property
    def is_revealed(self) -> bool:
        """Whether its cards may be shown. A file may stop before its game does, but nobody is playing it."""
        return self.game.board.ending is not None or self.origin is Origin.IMPORTED


class PartialRecord(Struct, frozen=True):
    """An unfinished game, as far as it has been seen from one computer. It has no deck."""

    players: tuple[Player, ...]
    view: View
    origin: Origin
    options: GameOptions
    key: str
    started: int = field(default_factory=lambda: int(time.time()))
    journal: Journal = ()

    @property
    def board(self) -> Board:
        return self.view.board


SavedGame: TypeAlias = Record | PartialRecord


def as_seen_from(game: SavedGame, seats: Collection[Seat]) -> PartialRecord:
    """Without the cards of any of these seats, since several people may share a computer."""
    events = game.game.events if isinstance(game, Record) else game.view.events
    for seat in seats:
        events = tuple(seen_by(seat, event) for event in events)
    view = View.fold(min(seats) if len(seats) == 1 else Onlooker.WATCHER, events)
    return PartialRecord(game.players, view, game.origin, game.options, game.key, game.started, game.journal)
