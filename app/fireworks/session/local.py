"""Pass-and-play: one screen, which shows one seat's View at a time."""

from fireworks.engine import Move, Onlooker, Viewer
from fireworks.records.record import Record
from fireworks.records.sittings import Keeper
from fireworks.session.session import Session
from fireworks.session.table import Table


class LocalSession(Session):
    has_curtain = True

    def __init__(self, record: Record, keeper: Keeper) -> None:
        super().__init__()
        self._keeper = keeper
        self._table = Table(record, self._keep)
        self._keep(record)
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

    def close(self) -> None:
        if self._keeper.trouble:
            self._keep(self._table.record)
        self._keeper.release(for_good=self.whole is not None)

    def _keep(self, record: Record) -> None:
        self._keeper.keep(record, [player.name for player in record.players])

    def _show(self, viewer: Viewer) -> None:
        self.view = self._table.game.view(viewer)
        self.whole = self._table.record if self.view.board.ending else None
        self.covered = viewer is Onlooker.ROOM and not self.view.board.ending
        self.changed.ring()
