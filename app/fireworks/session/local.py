"""Pass-and-play: one screen, which shows one seat's View at a time."""

from fireworks.engine import Move, Onlooker, Viewer
from fireworks.records.record import Record
from fireworks.session.session import Session
from fireworks.session.table import Table


class LocalSession(Session):
    has_curtain = True

    def __init__(self, record: Record) -> None:
        super().__init__()
        self._table = Table(record)
        self.players = record.players
        self._table.changed.connect(self.cover)
        self.cover()

    def submit(self, move: Move) -> None:
        self._table.submit(self.view.seat, self.view.board.turn, move)

    def give_up(self) -> None:
        self._table.stop()

    def lift(self) -> None:
        if self.covered:
            self._show(self._table.game.board.current)

    def cover(self) -> None:
        self._show(Onlooker.ROOM)

    def _show(self, viewer: Viewer) -> None:
        self.view = self._table.game.view(viewer)
        self.covered = viewer is Onlooker.ROOM and not self.view.board.ending
        self.changed.ring()
