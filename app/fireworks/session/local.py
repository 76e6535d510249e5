"""A game on one computer. With several people it shows one seat's View at a time, with a curtain between."""

from fireworks.engine import Move, Onlooker, Seat, Viewer
from fireworks.gamefile.record import Record
from fireworks.session.bot_seats import BotSeats, Pace, unhurried
from fireworks.session.session import Session
from fireworks.session.table import Table
from fireworks.storage.save_slot import SaveSlot


class LocalSession(Session):
    may_suggest = True

    def __init__(self, record: Record, save_slot: SaveSlot, pace: Pace = unhurried) -> None:
        super().__init__()
        self.players, self.key, self.memory = record.players, record.key, record.memory
        self._people = [seat for seat, player in enumerate(record.players) if not player.bot]
        self.has_curtain = len(self._people) > 1
        self._save_slot = save_slot
        self._table = Table(record, self._keep)
        self._keep(record)
        self._viewer: Viewer = (
            Onlooker.ROOM if self.has_curtain else next(iter(self._people), Onlooker.WATCHER)
        )
        self._show()
        self._table.changed.connect(self._show)
        self._bots = BotSeats(self._table, pace)

    @property
    def up_next(self) -> Seat:
        """The next person to move. They may lift the curtain while the bots before them still play."""
        current = self._table.game.board.current
        return min(self._people, key=lambda seat: (seat - current) % len(self.players), default=current)

    def submit(self, move: Move) -> None:
        self._table.submit(self.view.seat, self.view.board.turn, move)

    def give_up(self) -> None:
        self._table.stop()

    def lift(self) -> None:
        if self.covered:
            self._viewer = self.up_next
            self._show()

    def cover(self) -> None:
        if self.has_curtain:
            self._viewer = Onlooker.ROOM
            self._show()

    def close(self) -> None:
        self._bots.close()
        if self._save_slot.trouble:
            self._keep(self._table.record)
        self._save_slot.release(for_good=self.whole is not None)

    def _keep(self, record: Record) -> None:
        self._save_slot.keep(record, [player.name for player in record.players])

    def _show(self) -> None:
        game = self._table.game
        if self.has_curtain and (game.board.ending or self._viewer != self.up_next):
            self._viewer = Onlooker.ROOM
        self.view = game.view(self._viewer)
        self.whole = self._table.record if game.board.ending else None
        self.covered = self._viewer is Onlooker.ROOM and not self.whole
        self.changed.emit()
