"""The table screen of a game in a Room, and what a hosted game adds to it."""

from collections.abc import Callable

from PySide6.QtWidgets import QApplication

from fireworks.model.room import HostModel, RoomModel
from fireworks.table.client import Presence
from fireworks.table.session import Session
from fireworks.text.translation import tr
from fireworks.ui.room.chat import ChatBox
from fireworks.ui.room.invitation import Invitation
from fireworks.ui.room.notices import ask_to_close_the_table, effect_of_leaving, post_room_notices
from fireworks.ui.room.people import People
from fireworks.ui.screen import AppContext
from fireworks.ui.table.screen import TableScreen
from fireworks.ui.widgets.buttons import Button, SingleClickButton
from fireworks.ui.widgets.dialog import Dialog
from fireworks.ui.widgets.labels import Text
from fireworks.ui.widgets.layouts import column, container, row


class RoomTable(TableScreen):
    def __init__(self, context: AppContext, room: RoomModel, session: Session) -> None:
        super().__init__(context, session)
        self.room, self.save_slot = room, room.save_slot
        room.changed.connect(self._follow_room)
        self.model.changed.connect(self._follow_room)

    def enter(self) -> None:
        super().enter()
        self._follow_room()

    def leave_prompt(self) -> str:
        return tr("It is saved: you can continue it from the home screen.")

    def play_again(self) -> None:
        self.room.deal()

    def _follow_room(self) -> None:
        post_room_notices(self.notices, self.room, self.context.go_home)


class NetworkTable(RoomTable):
    """With the chat, the watchers' names and the host's controls."""

    def __init__(self, context: AppContext, room: RoomModel, session: Session) -> None:
        super().__init__(context, room, session)
        self._alerted_on: int | None = None
        self.chat = ChatBox(room)
        self._watchers = Text(style="warning", wrap=True)
        self._to_the_lobby = SingleClickButton(tr("Back to the lobby"), room.go_to_lobby)
        self.side.addWidget(self.chat, 2)
        self.side.addWidget(self._watchers)
        self.header.buttons.insertWidget(0, Button(tr("Players"), self._show_people, "slight"))
        self.result_buttons.insertWidget(0, self._to_the_lobby)
        self.model.changed.connect(self._alert_the_player)
        self.on_finish.append(lambda: self.window().setWindowTitle(tr("Fireworks")))

    def enter(self) -> None:
        super().enter()
        self._alert_the_player()

    def preferences_changed(self) -> None:
        super().preferences_changed()
        self.room.follow_preferences()

    def effect_of_leaving(self) -> str:
        return effect_of_leaving(self.room)

    def confirm_leaving(self, leave: Callable[[], object]) -> None:
        if self.room.client.presence is Presence.GONE:
            leave()
        elif isinstance(self.room, HostModel) and self.session.finished_record:
            ask_to_close_the_table(self, leave)
        else:
            super().confirm_leaving(leave)

    def leave_prompt(self) -> str:
        if isinstance(self.room, HostModel):
            return tr(
                "You are the host, so play stops for everyone until you continue it from the home screen."
            )
        return tr("The others will see that you are away. You can come back from the home screen.")

    def give_up_prompt(self) -> str:
        return tr("The game ends once everyone who is here agrees.")

    def _follow_room(self) -> None:
        super()._follow_room()
        client = self.room.client
        watchers = [each.name for each in (client.status.people if client.status else ()) if each.watching]
        self._watchers.setText(tr("Watching: {names}", names=tr(", ").join(watchers)))
        self._watchers.setVisible(bool(watchers))
        self._to_the_lobby.setVisible(client.is_captain)
        self.again.setEnabled(client.is_captain)
        self.again.set_label(tr("Play again") if client.is_captain else tr("The host deals again"))
        self.again.setVisible(client.presence is Presence.PRESENT)

    def _alert_the_player(self) -> None:
        view = self.session.view
        mine = view.viewer == view.board.current and not view.board.ending and self.session.is_connected
        self.window().setWindowTitle(tr("Your turn – Fireworks") if mine else tr("Fireworks"))
        if mine and self._alerted_on != view.board.turn:
            self._alerted_on = view.board.turn
            QApplication.alert(self.window())  # which does nothing to a window in front

    def _show_people(self) -> None:
        people = People(self.room)
        people.setObjectName("people")
        invitation = [Invitation(self.room, self.context.settings)] if self.room.invite else []
        Dialog(self, tr("Players")).present(
            row(*(container(column(part), "message") for part in (people, *invitation)), gap=24)
        )
