"""What one screen knows of a game, and what it may ask for."""

from abc import ABC, abstractmethod

from fireworks.engine import Move, Seat, View
from fireworks.gamefile.record import Player, Record
from fireworks.signals import Signal


class Session(ABC):
    """The attributes are always current, and `changed` rings after any of them has changed."""

    view: View
    players: tuple[Player, ...]
    has_curtain = False  # several people share this screen
    key = ""  # the game's, in the library
    may_suggest = False
    has_aids = True
    is_connected = True  # false while the way to the table is known to be lost
    memory = False  # a hint shows for one round only
    covered = False  # the curtain is down, and `view` holds no hand's faces
    whole: Record | None = None  # once the game is over and nothing is secret
    away: frozenset[Seat] = frozenset()

    def __init__(self) -> None:
        self.changed = Signal()

    @property
    def up_next(self) -> Seat:
        """Who is to lift the curtain."""
        return self.view.board.current

    @property
    def is_sending(self) -> bool:
        """A move has been made, and the table has not yet answered."""
        return False

    @abstractmethod
    def submit(self, move: Move) -> None:
        """Make a move on the turn that `view` shows."""

    @abstractmethod
    def give_up(self) -> None: ...

    def lift(self) -> None:  # noqa: B027 (only a shared screen has a curtain)
        """Show the table to the player whose turn it is."""

    def cover(self) -> None:  # noqa: B027
        """Hide every hand."""
