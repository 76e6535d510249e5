"""Who is at the table, with the host's controls over them."""

from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QWidget

from fireworks.bots import Level
from fireworks.model.visit import Visit
from fireworks.net.messages import AddBot, Member, Order, Remove, SetOptions, Status
from fireworks.text.bots import bot_name, level_line
from fireworks.text.names import bidi_isolated
from fireworks.text.network import member_marks, versions_line
from fireworks.text.translation import tr
from fireworks.ui.widgets.buttons import Button, SingleClickButton
from fireworks.ui.widgets.dialog import confirm
from fireworks.ui.widgets.fields import checkbox
from fireworks.ui.widgets.labels import Text, set_tooltip
from fireworks.ui.widgets.layouts import STRETCH, column, container, row
from fireworks.ui.widgets.lists import Row, RowList, Tone


class People(QWidget):
    def __init__(self, visit: Visit) -> None:
        super().__init__()
        self._guest = visit.guest
        self.members: RowList[int] = RowList(tr("Players"))
        self._controls = container(
            row(
                STRETCH,
                self.members.button(
                    tr("Move up"), self._move_up, applies=lambda key: key in self._order()[1:]
                ),
                self.members.button(tr("Remove"), self._ask_to_remove, applies=self._is_another),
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
        rows = column((self.members, 1), self._controls, self._add_bots)
        self.setLayout(column((rows, 1), column(*self._ticks.values(), gap=2), self._versions))
        visit.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        guest, status = self._guest, self._guest.status
        if not (status and guest.welcome):
            return
        for option, box in self._ticks.items():
            box.setChecked(getattr(status.options, option))
            box.setEnabled(guest.is_captain)
        seats = sum(not member.watching for member in status.members)
        self._add_bots.setVisible(guest.is_captain and not status.players and seats < status.capacity)
        self._versions.setText(versions_line(guest.welcome.app))
        self._controls.setVisible(guest.is_captain)
        members = sorted(status.members, key=lambda member: member.watching)
        self.members.present([self._row(status, member) for member in members])

    def _row(self, status: Status, member: Member) -> Row[int]:
        marks = member_marks(member, you=member == self._guest.me, captain=member.id == status.captain)
        return Row(member.id, member.name, marks, Tone.WARNING if member.away else Tone.QUIET)

    def _is_another(self, key: int) -> bool:
        return self._guest.me is None or key != self._guest.me.id

    def _order(self) -> list[int]:
        """The seats that can be rearranged: none, once the cards are dealt."""
        status = self._guest.status
        return (
            [each.id for each in status.members if not each.watching] if status and not status.players else []
        )

    def _move_up(self, key: int) -> None:
        order = self._order()
        order.insert(order.index(key) - 1, order.pop(order.index(key)))
        self._guest.send(Order(tuple(order)))

    def _ask_to_remove(self, key: int) -> None:
        status = self._guest.status
        assert status
        member = next(each for each in status.members if each.id == key)
        remove = partial(self._guest.send, Remove(member.id))
        if member.bot and not status.players:
            remove()
            return
        text = tr("They can ask to come back, and you decide then.")
        if member.seat is not None and self._guest.session and not self._guest.session.whole:
            text = f"{tr('The game waits until someone takes the seat.')} {text}"
        confirm(self, tr("Remove {name}?", name=bidi_isolated(member.name)), text, tr("Remove"), remove)

    def _bot_button(self, level: Level) -> Button:
        button = SingleClickButton(
            f"+ {bot_name(level)}", lambda: self._guest.send(AddBot(level, bot_name(level))), "small"
        )
        set_tooltip(button, level_line(level))
        return button

    def _set_options(self, _: bool) -> None:
        if status := self._guest.status:
            ticked = {option: box.isChecked() for option, box in self._ticks.items()}
            self._guest.send(SetOptions(replace(status.options, **ticked)))
