"""The Session of a game that is over, opened to be looked at."""

from fireworks.engine import Move, Onlooker
from fireworks.gamefile.record import Record
from fireworks.session.session import Session


class StoredSession(Session):
    def __init__(self, record: Record) -> None:
        super().__init__()
        if not record.is_open:
            raise ValueError("this game's cards are still secret")
        self.whole = record
        self.players, self.key = record.players, record.key
        self.view = record.game.view(Onlooker.WATCHER)

    def submit(self, move: Move) -> None:
        """A watcher has no move."""

    def give_up(self) -> None:
        """It is over already."""
