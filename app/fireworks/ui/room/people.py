"""Who is at the table, with the host's controls over them."""

from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QWidget

from fireworks import __version__
from fireworks.bots import Level
from fireworks.model.room import GuestModel, RoomModel
from fireworks.table.messages import PersonStatus, Status
from fireworks.text.bots import bot_name, level_line
from fireworks.text.names import bidi_isolated
from fireworks.text.network import person_marks, versions_line
from fireworks.text.translation import tr
from fireworks.ui.widgets.buttons import Button, SingleClickButton
from fireworks.ui.widgets.dialog import confirm
from fireworks.ui.widgets.fields import checkbox
from fireworks.ui.widgets.labels import Text, set_tooltip
from fireworks.ui.widgets.layouts import STRETCH, column, container, row
from fireworks.ui.widgets.lists import Row, RowList, Tone


class People(QWidget):
    def __init__(self, room: RoomModel) -> None:
        super().__init__()
        self._room, self._client = room, room.client
        self.people: RowList[int] = RowList(tr("Players"))
        self._controls = container(
            row(
                STRETCH,
                self.people.button(
                    tr("Move up"), self._move_up, applies=lambda key: key in self._order()[1:]
                ),
                self.people.button(tr("Remove"), self._ask_to_remove, applies=self._is_another),
            )
        )
        self._versions = Text(style="aside", wrap=True)
        self._options = {
            "chat_in_play": tr("Chat during play"),
            "watchers": tr("Allow watchers, who see every hand"),
            "suggestions": tr("Allow “Suggest a move”"),
        }
        self._ticks = {option: checkbox(label, self._set_options) for option, label in self._options.items()}
        self._add_bots = container(row(*(self._bot_button(level) for level in Level), STRETCH))
        rows = column((self.people, 1), self._controls, self._add_bots)
        self.setLayout(column((rows, 1), column(*self._ticks.values(), gap=2), self._versions))
        room.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        client, status = self._client, self._client.status
        if not (status and client.welcome):
            return
        for option, box in self._ticks.items():
            box.setChecked(getattr(status.table_options, option))
            box.setEnabled(client.is_captain)
        seats = sum(not person.watching for person in status.people)
        self._add_bots.setVisible(client.is_captain and not status.players and seats < status.capacity)
        self._versions.setText(
            versions_line(client.welcome.app if isinstance(self._room, GuestModel) else __version__)
        )
        self._controls.setVisible(client.is_captain)
        people = sorted(status.people, key=lambda person: person.watching)
        self.people.present([self._row(status, person) for person in people])

    def _row(self, status: Status, person: PersonStatus) -> Row[int]:
        is_captain = person.id == status.captain
        is_a_guest = not person.bot and (status.deals_when_full or not is_captain)
        marks = person_marks(person, you=person == self._client.me, captain=is_captain, is_a_guest=is_a_guest)
        return Row(person.id, person.name, marks, Tone.WARNING if person.away else Tone.QUIET)

    def _is_another(self, key: int) -> bool:
        return self._client.me is None or key != self._client.me.id

    def _order(self) -> list[int]:
        """The seats that can be rearranged: none, once the cards are dealt."""
        status = self._client.status
        return (
            [each.id for each in status.people if not each.watching] if status and not status.players else []
        )

    def _move_up(self, key: int) -> None:
        order = self._order()
        order.insert(order.index(key) - 1, order.pop(order.index(key)))
        self._room.reorder(order)

    def _ask_to_remove(self, key: int) -> None:
        status = self._client.status
        assert status
        person = next(each for each in status.people if each.id == key)
        remove = partial(self._room.remove, person.id)
        if person.bot and not status.players:
            remove()
            return
        text = tr("They can ask to come back, and you decide then.")
        if person.seat is not None and self._client.session and not self._client.session.finished_record:
            text = f"{tr('The game waits until someone takes the seat.')} {text}"
        confirm(self, tr("Remove {name}?", name=bidi_isolated(person.name)), text, tr("Remove"), remove)

    def _bot_button(self, level: Level) -> Button:
        button = SingleClickButton(f"+ {bot_name(level)}", lambda: self._room.add_bot(level), "small")
        set_tooltip(button, level_line(level))
        return button

    def _set_options(self, _: bool) -> None:
        if status := self._client.status:
            ticked = {option: box.isChecked() for option, box in self._ticks.items()}
            self._room.set_table_options(replace(status.table_options, **ticked))
