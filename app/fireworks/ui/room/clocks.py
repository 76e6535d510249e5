"""Shows each player's time beside their name, and warns a screen reader's user when theirs is short."""

from PySide6.QtCore import QObject, QTimer

from fireworks.model.room import RoomModel
from fireworks.text.evening import time_text
from fireworks.text.translation import tr
from fireworks.ui.menus import action
from fireworks.ui.table.screen import TableScreen
from fireworks.ui.widgets.labels import announce

_TICK_MS = 250
_SHORT_SECONDS = 10


class Clocks(QObject):
    def __init__(self, table: TableScreen, room: RoomModel) -> None:
        super().__init__(table)
        self._table = table
        self._client = room.client
        self._warned_on: int | None = None
        self.read_out = action(self, tr("Read out the clocks"), self._read_out, "O")
        self._timer = QTimer(self, interval=_TICK_MS)
        self._timer.timeout.connect(self.refresh)
        room.clocks_changed.connect(self.refresh)
        table.model.changed.connect(self.refresh)
        QTimer.singleShot(0, self, self.refresh)  # once the hands are in place

    def refresh(self) -> None:
        table = self._table
        running = self._client.clocks.running
        times = self._times()
        self._timer.start() if times and running is not None else self._timer.stop()
        self.read_out.setEnabled(bool(times))
        for panel in table.hands.panels:
            left = times.get(panel.seat)
            is_short = left is not None and left <= _SHORT_SECONDS
            time = "" if left is None else time_text(left)
            panel.show_time(time, is_running=panel.seat == running, is_short=is_short)
        waiting = times.get(table.session.up_next)
        table.curtain.clock.setText("" if waiting is None else time_text(waiting))
        turn = table.session.view.board.turn
        is_mine = running in table.session.views
        if is_mine and running in times and times[running] <= _SHORT_SECONDS and self._warned_on != turn:
            self._warned_on = turn
            announce(table, tr("Your time: {time}.", time=time_text(times[running])))

    def _times(self) -> dict[int, float]:
        if not self._table.model.is_live:
            return {}
        seats = [seat for seat, player in enumerate(self._table.session.players) if not player.bot]
        return {seat: left for seat in seats if (left := self._client.seconds_left(seat)) is not None}

    def _read_out(self) -> None:
        narrator = self._table.model.narrator
        text = tr(", ").join(
            f"{narrator.name(seat)} {time_text(left)}" for seat, left in self._times().items()
        )
        announce(self._table, text)
        self._table.model.remark(text)
