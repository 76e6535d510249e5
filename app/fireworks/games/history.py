"""What History lists and sums up, and how a part of it is asked for."""

from collections.abc import Collection, Mapping
from math import ceil

from msgspec import Struct

from fireworks.engine import Ending, Mode, Seat
from fireworks.games.credit import mark_of, seat_names
from fireworks.games.journal import mover_of
from fireworks.games.options import GameOptions
from fireworks.games.record import Origin, Record, SavedGame

NOT_OWN = (Origin.IMPORTED, Origin.WATCHED, Origin.BRANCH)  # a branch begins with another game's moves


class Entry(Struct, frozen=True):
    """A line of the history. It holds public facts only."""

    id: int
    key: str
    started: int
    names: tuple[str, ...]  # by seat, each with everyone who held it
    options: GameOptions  # those by which best scores are kept apart
    turns: int
    score: int
    ending: Ending | None
    mark: Origin
    seats: frozenset[Seat] = frozenset()  # that have been played from this computer

    @staticmethod
    def for_game(number: int, game: SavedGame, seats: Collection[Seat] = ()) -> "Entry":
        board = game.board
        return Entry(
            number,
            game.key,
            game.started,
            seat_names(game),
            game.options.for_bests,
            board.turn,
            board.score,
            board.ending,
            mark_of(game),
            frozenset(seats),
        )

    @property
    def mode(self) -> Mode:
        return self.options.mode

    @property
    def is_revealed(self) -> bool:
        return self.ending is not None or self.mark is Origin.IMPORTED

    @property
    def hidden_seats(self) -> Collection[Seat]:
        """Whose cards this computer may not show while the game is unfinished. If in doubt, everyone's."""
        return self.seats or range(len(self.names))

    def is_own_move(self, record: Record, turn: int) -> bool:
        """Whether a person at this computer made the move of this turn, counted from 1."""
        seat = record.board.setup.seat_at(turn - 1)
        is_a_bots = mover_of(record.players, record.journal, seat, turn - 1).bot is not None
        return record.origin not in NOT_OWN and seat in self.hidden_seats and not is_a_bots


class Filter(Struct, frozen=True):
    mode: Mode | None = None
    players: int | None = None
    name: str = ""
    counted_only: bool = False  # only what counts towards the best scores
    group: tuple[str, ...] = ()  # exactly these names, in any order
    options: GameOptions | None = None
    own_only: bool = False  # only finished games that were played from here


class Standing(Struct, frozen=True):
    options: GameOptions
    players: int
    games: int
    best: int
    average: float


def mastery_score(mode: Mode) -> int:
    """Nine tenths of the perfect score, since many deals allow no perfect game."""
    return ceil(mode.perfect_score * 9 / 10)


def is_mastered(mode: Mode, bests: Mapping[Mode, int]) -> bool:
    return bests.get(mode, 0) >= mastery_score(mode)
