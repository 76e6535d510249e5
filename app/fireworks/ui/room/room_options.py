"""The options that the host can change at any time. Guests see them."""

from msgspec.structs import replace
from PySide6.QtWidgets import QWidget

from fireworks.model.room import RoomModel
from fireworks.room.commands.deals import SetRoomOptions
from fireworks.room.options import ClockOptions
from fireworks.text.evening import clock_name
from fireworks.text.translation import tr
from fireworks.ui.widgets.fields import Choice, checkbox
from fireworks.ui.widgets.layouts import column

_CLOCKS = (None, ClockOptions(600, 30), ClockOptions(300, 20), ClockOptions(120, 10), ClockOptions(30, 5))


class RoomOptionsForm(QWidget):
    def __init__(self, room: RoomModel) -> None:
        super().__init__()
        self._room = room
        labels = {
            "take_backs": tr("Allow take-backs"),
            "suggestions": tr("Allow “Suggest a move”"),
            "coach": tr("Allow “Explain the hint”"),
            "hint_preview": tr("Show what a hint would mean before it is given"),
        }
        if not room.is_local:
            labels |= {
                "chat_in_play": tr("Chat during play"),
                "watchers": tr("Allow watchers, who see every hand"),
            }
        self.ticks = {option: checkbox(label, self._apply) for option, label in labels.items()}
        self.clock = Choice(tr("Clocks"), {each: clock_name(each) for each in (*_CLOCKS, self._clock())})
        choices = {False: tr("When time runs out, only show it"), True: tr("When time runs out, a bot moves")}
        self.bot_moves = Choice(tr("When time runs out"), choices)
        self.clock.activated.connect(self._apply)
        self.bot_moves.activated.connect(self._apply)
        ticks = column(*self.ticks.values(), gap=2)
        self.setLayout(column(ticks, self.clock, self.bot_moves, gap=6))
        room.changed.connect(self._refresh)
        self._refresh()

    def _clock(self) -> ClockOptions | None:
        clock = self._room.status.room_options.clock
        return replace(clock, bot_moves=False) if clock else None

    def _refresh(self) -> None:
        options = self._room.status.room_options
        for option, box in self.ticks.items():
            box.setChecked(getattr(options, option))
        self.clock.choose(self._clock())
        self.bot_moves.choose(bool(options.clock and options.clock.bot_moves))
        self.bot_moves.setEnabled(options.clock is not None)
        self.setEnabled(self._room.may(SetRoomOptions))

    def _apply(self, _: object) -> None:
        clock = replace(self.clock.value, bot_moves=self.bot_moves.value) if self.clock.value else None
        ticked = {option: box.isChecked() for option, box in self.ticks.items()}
        self._room.send(SetRoomOptions(replace(self._room.status.room_options, clock=clock, **ticked)))
