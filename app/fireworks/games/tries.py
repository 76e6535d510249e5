"""First tries at today's deal, and the run of days that they make."""

from collections.abc import Collection, Iterable
from datetime import date

from msgspec import Struct
from msgspec.structs import replace

from fireworks.engine import Seat
from fireworks.games.credit import mark_of
from fireworks.games.record import Origin, SavedGame


class Try(Struct, frozen=True):
    """This computer's first game of one day's deal, for one size of table. It outlasts that game."""

    day: date
    players: int
    game: str  # its key; empty once it can get no score any more
    names: tuple[str, ...] = ()  # of those who sat at this computer; none if it only looked on
    score: int | None = None  # None if it is unfinished, or was only looked at
    bombs: int = 0
    had_help: bool = False  # a seat changed hands, or the app chose a person's move

    @staticmethod
    def at(day: date, game: SavedGame, seats: Collection[Seat]) -> "Try":
        board = game.board
        return Try(
            day,
            len(game.players),
            game.key,
            tuple(game.players[seat].name for seat in sorted(seats)),
            board.score if board.ending and seats else None,
            board.bombs,
            mark_of(game) in (Origin.SEAT_CHANGED, Origin.ASSISTED),
        )

    @property
    def key(self) -> str:
        return f"{self.day}/{self.players}"

    def after(self, latest: "Try") -> "Try":
        """Another game of the same deal shows its cards, so it ends a first try that is unfinished."""
        if self.score is not None:
            return self
        if latest.game != self.game:
            return replace(self, game="")
        return latest if latest.names else self


def days_in_a_row(tries: Iterable[Try], day: date) -> int:
    """The run that this day is part of, or would extend. A day counts if this computer had a seat in it."""
    played = {each.day.toordinal() for each in tries if each.names}
    first = last = day.toordinal()
    while first - 1 in played:
        first -= 1
    while last in played:  # past `day`, if a host's date was ahead
        last += 1
    return last - first


def latest_try(tries: Iterable[Try], day: date) -> Try | None:
    """Of those of this day, at any size of table. One that has a score comes first."""
    of_the_day = [each for each in tries if each.day == day]
    return max(reversed(of_the_day), key=lambda each: each.score is not None, default=None)
