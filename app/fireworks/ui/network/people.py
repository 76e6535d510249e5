"""Who is at the table, with the host's controls over them."""

from collections.abc import Callable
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
from fireworks.ui.widgets.buttons import Button, SingleButton
from fireworks.ui.widgets.dialog import ask
from fireworks.ui.widgets.fields import tick
from fireworks.ui.widgets.labels import Line, Text, explain
from fireworks.ui.widgets.layouts import STRETCH, clear, column, holder, row, scrolling


class People(QWidget):
    def __init__(self, visit: Visit) -> None:
        super().__init__()
        self._guest = visit.guest
        self._listed: object = None
        self._rows = column(gap=2)
        self._versions = Text(style="aside", wrap=True)
        self._options = {
            "chat_in_play": tr("Chat during play"),
            "watchers": tr("Allow watchers, who see every hand"),
            "suggestions": tr("Allow “Suggest a move”"),
        }
        self._ticks = {option: tick(label, self._set_options) for option, label in self._options.items()}
        self._add_bots = holder(row(*(self._bot_button(level) for level in Level), STRETCH))
        rows = scrolling(column(self._rows, self._add_bots, STRETCH))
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
        if (listed := (status.members, status.captain, guest.is_captain, status.players)) != self._listed:
            self._listed = listed
            clear(self._rows)
            for member in sorted(status.members, key=lambda member: member.watching):
                self._rows.addWidget(self._row(status, member))

    def _row(self, status: Status, member: Member) -> QWidget:
        you = member == self._guest.me
        marks = Text(
            member_marks(member, you=you, captain=member.id == status.captain),
            "warning" if member.away else "aside",
        )
        controls = []
        if self._guest.is_captain:
            order = [each.id for each in status.members if not each.watching]
            if not status.players and member.id in order[1:]:
                order.insert(order.index(member.id) - 1, order.pop(order.index(member.id)))
                move_up = partial(self._guest.send, Order(tuple(order)))
                controls.append(self._control("↑", tr("Move {name} up", name=member.name), move_up))
            if not you:
                remove = partial(self._ask_to_remove, status, member)
                controls.append(self._control("×", tr("Remove {name}", name=member.name), remove))
        return holder(row((Line(member.name, "name"), 1), marks, *controls, gap=4), "person")

    def _ask_to_remove(self, status: Status, member: Member) -> None:
        remove = partial(self._guest.send, Remove(member.id))
        if member.bot and not status.players:
            remove()
            return
        text = tr("They can ask to come back, and you decide then.")
        if member.seat is not None and self._guest.session and not self._guest.session.whole:
            text = f"{tr('The game waits until someone takes the seat.')} {text}"
        ask(self, tr("Remove {name}?", name=bidi_isolated(member.name)), text, tr("Remove"), remove)

    def _control(self, sign: str, meaning: str, act: Callable[[], object]) -> Button:
        button = SingleButton(sign, act, "slight")
        button.setAccessibleName(meaning)
        explain(button, meaning)
        return button

    def _bot_button(self, level: Level) -> Button:
        button = SingleButton(
            f"+ {bot_name(level)}", lambda: self._guest.send(AddBot(level, bot_name(level))), "small"
        )
        explain(button, level_line(level))
        return button

    def _set_options(self, _: bool) -> None:
        if status := self._guest.status:
            ticked = {option: box.isChecked() for option, box in self._ticks.items()}
            self._guest.send(SetOptions(replace(status.options, **ticked)))
