"""What a latecomer can do while a game runs: ask for a seat, watch, or wait for the next deal."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from fireworks.model.room import RoomModel
from fireworks.room.commands.seats import AskForSeat, Watch
from fireworks.text.names import bidi_isolated
from fireworks.text.translation import tr
from fireworks.ui.room.people import seat_requests
from fireworks.ui.widgets.buttons import SingleClickButton
from fireworks.ui.widgets.labels import Text, announce
from fireworks.ui.widgets.layouts import STRETCH, clear, column, row


class Waiting(QWidget):
    def __init__(self, room: RoomModel) -> None:
        super().__init__()
        self._room = room
        self._words = Text(wrap=True, centred=True)
        self._buttons = row()
        self._offered: object = None
        self.setLayout(
            column(
                STRETCH,
                Text(tr("A game is under way"), "heading", centred=True),
                self._words,
                row(STRETCH, self._buttons, STRETCH),
                STRETCH,
                gap=12,
            )
        )

    def refresh(self) -> None:
        room = self._room
        status = room.status
        if not room.client.own_people:
            return
        person = room.client.own_people[0]
        said = [
            tr("You sit the next deal out.") if person.sits_out else tr("You will be dealt in next time.")
        ]
        choices: dict[str, Callable[[], object]] = {}
        if person.wants is not None:
            holder = bidi_isolated(status.players[person.wants].name)
            said = [tr("The host has been asked for {name}’s seat.", name=holder)]
            if room.may(AskForSeat, person):
                choices[tr("Cancel")] = room.sending(AskForSeat(person.id, None))
        else:
            choices |= seat_requests(self, room, person)
        if room.may(Watch):
            choices[tr("Watch this game")] = room.sending(Watch())
            said.append(tr("Whoever watches can’t take a seat in this game."))
            if status.day:
                said.append(tr("It also uses up your first try at this day’s deal."))
        if (text := " ".join(said)) != self._words.text():
            self._words.setText(text)
            announce(self, text)
        if list(choices) != self._offered:
            self._offered = list(choices)
            clear(self._buttons)
            for label, act in choices.items():
                self._buttons.addWidget(SingleClickButton(label, act))
