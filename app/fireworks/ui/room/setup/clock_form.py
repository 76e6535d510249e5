"""The table's clocks: a bank of time for each player, and what every turn adds to it."""

from msgspec.structs import replace
from PySide6.QtWidgets import QFormLayout, QSpinBox, QWidget

from fireworks.model.room import RoomModel
from fireworks.room.commands.deals import SetRoomOptions
from fireworks.room.options import ClockOptions
from fireworks.text.translation import tr
from fireworks.ui.widgets.labels import Text
from fireworks.ui.widgets.layouts import STRETCH, column, container, row
from fireworks.ui.widgets.switch import Switch

_USUAL = ClockOptions(300, 20)


class ClockForm(QWidget):
    def __init__(self, room: RoomModel) -> None:
        super().__init__()
        self._room = room
        self._shown: ClockOptions | None = None
        self.on = Switch(tr("Play with clocks"), self._apply)
        self.minutes = self._number(tr("Minutes at the start"), tr("min"), 0, 599)
        self.seconds = self._number(tr("Seconds at the start"), tr("s"), 0, 59)
        self.per_turn = self._number(tr("Seconds added each turn"), tr("s"), 1, 3600)
        self.bot_moves = Switch(tr("When time runs out, a bot moves"), self._apply)
        form = QFormLayout()
        form.addRow(Text(tr("Each player starts with")), row(self.minutes, self.seconds, STRETCH))
        form.addRow(Text(tr("Each turn adds")), row(self.per_turn, STRETCH))
        self._details = container(column(form, self.bot_moves))
        self.setLayout(column(self.on, self._details))
        self._show(_USUAL)
        room.changed.connect(self._refresh)
        self._refresh()

    def _number(self, name: str, unit: str, least: int, most: int) -> QSpinBox:
        box = QSpinBox(minimum=least, maximum=most, suffix=f" {unit}")
        box.setKeyboardTracking(False)
        box.setAccessibleName(name)
        box.valueChanged.connect(self._apply)
        return box

    def _refresh(self) -> None:
        clock = self._room.status.room_options.clock
        self.on.setChecked(clock is not None)
        self._details.setEnabled(clock is not None)
        self.setEnabled(self._room.may(SetRoomOptions))
        if clock and clock != self._shown:
            self._show(clock)

    def _show(self, clock: ClockOptions) -> None:
        self._shown = clock
        self.bot_moves.setChecked(clock.bot_moves)
        numbers = (*divmod(clock.bank, 60), clock.per_turn)
        for box, number in zip((self.minutes, self.seconds, self.per_turn), numbers, strict=True):
            box.blockSignals(True)
            box.setValue(number)
            box.blockSignals(False)

    def _apply(self, _: object) -> None:
        bank = 60 * self.minutes.value() + self.seconds.value()
        clock = ClockOptions(bank, self.per_turn.value(), self.bot_moves.isChecked())
        options = replace(self._room.status.room_options, clock=clock if self.on.isChecked() else None)
        self._room.send(SetRoomOptions(options))
