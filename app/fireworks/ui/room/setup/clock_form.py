"""The table's clocks: a bank of time for each player, and what every turn adds to it."""

from functools import partial

from msgspec.structs import replace
from PySide6.QtWidgets import QGridLayout, QSpinBox, QWidget

from fireworks.model.room import RoomModel
from fireworks.room.commands.deals import SetRoomOptions
from fireworks.room.options import ClockOptions
from fireworks.text.evening import time_text
from fireworks.text.translation import tr
from fireworks.ui.widgets.labels import Text
from fireworks.ui.widgets.layouts import column, container, row
from fireworks.ui.widgets.switch import Switch
from fireworks.ui.widgets.tiles import worded_tile

_QUICK, _USUAL, _SLOW = ClockOptions(120, 10), ClockOptions(300, 20), ClockOptions(600, 30)


class ClockForm(QWidget):
    def __init__(self, room: RoomModel) -> None:
        super().__init__()
        self._room = room
        self._shown: ClockOptions | None = None
        names = {None: tr("No clocks"), _QUICK: tr("Quick"), _USUAL: tr("Usual"), _SLOW: tr("Slow")}
        self.presets = {
            clock: worded_tile(name, _in_figures(clock), partial(self._choose, clock))
            for clock, name in names.items()
        }
        self.minutes = self._number(tr("Minutes at the start"), tr("min"), 0, 599)
        self.seconds = self._number(tr("Seconds at the start"), tr("s"), 0, 59)
        self.per_turn = self._number(tr("Seconds added each turn"), tr("s"), 1, 3600)
        otherwise = tr("Otherwise the clock only shows the overtime.")
        self.bot_moves = Switch(tr("When time runs out, a bot moves"), self._apply, detail=otherwise)
        form = QGridLayout()
        form.addWidget(Text(tr("Each player starts with")), 0, 0)
        form.addWidget(self.minutes, 0, 1)
        form.addWidget(self.seconds, 0, 2)
        form.addWidget(Text(tr("Each turn adds")), 1, 0)
        form.addWidget(self.per_turn, 1, 1)
        form.setColumnStretch(3, 1)
        self._details = container(column(form, self.bot_moves, gap=12))
        self.setLayout(
            column(row(*((each, 1) for each in self.presets.values()), gap=10), self._details, gap=16)
        )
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
        for preset, tile in self.presets.items():
            tile.setChecked(preset == (clock and replace(clock, bot_moves=False)))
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
        self._choose(ClockOptions(60 * self.minutes.value() + self.seconds.value(), self.per_turn.value()))

    def _choose(self, clock: ClockOptions | None) -> None:
        clock = clock and replace(clock, bot_moves=self.bot_moves.isChecked())
        self._room.send(SetRoomOptions(replace(self._room.status.room_options, clock=clock)))
        self._refresh()  # a click on the chosen tile has unticked it


def _in_figures(clock: ClockOptions | None) -> str:
    return f"{time_text(clock.bank)} + {clock.per_turn} {tr('s')}" if clock else "∞"
