"""What History lists and sums up, and how a part of it is asked for."""

from collections.abc import Collection

from msgspec import Struct

from fireworks.engine import Ending, Mode, Seat
from fireworks.games.credit import mark_of, seat_names
from fireworks.games.options import GameOptions
from fireworks.games.record import Origin, SavedGame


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


class Filter(Struct, frozen=True):
    mode: Mode | None = None
    players: int | None = None
    name: str = ""
    counted_only: bool = False  # only what counts towards the best scores
    group: tuple[str, ...] = ()  # exactly these names, in any order
    options: GameOptions | None = None


class Standing(Struct, frozen=True):
    options: GameOptions
    players: int
    games: int
    best: int
    average: float
