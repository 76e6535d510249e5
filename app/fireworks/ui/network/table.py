"""The table screen with what a hosted game adds: chat, watchers, notices and the host's controls."""

from collections.abc import Callable

from PySide6.QtWidgets import QApplication

from fireworks.model.visit import Visit
from fireworks.net.guest import Presence
from fireworks.net.messages import Regroup, Start
from fireworks.net.remote import RemoteSession
from fireworks.text.translation import tr
from fireworks.ui.network.chat import ChatBox
from fireworks.ui.network.invitation import Invitation
from fireworks.ui.network.news import ask_to_close_the_table, post_news
from fireworks.ui.network.people import People
from fireworks.ui.screen import AppContext
from fireworks.ui.table.screen import TableScreen
from fireworks.ui.widgets.buttons import Button, SingleClickButton
from fireworks.ui.widgets.dialog import Dialog
from fireworks.ui.widgets.labels import Text
from fireworks.ui.widgets.layouts import column, container


class HostedTable(TableScreen):
    def __init__(self, context: AppContext, visit: Visit, session: RemoteSession) -> None:
        super().__init__(context, session)
        self.visit, self.save_slot = visit, visit.save_slot
        self._game = session.game
        self._called_on: int | None = None
        self.chat = ChatBox(visit)
        self._watchers = Text(style="warning", wrap=True)
        self._regroup = SingleClickButton(tr("Back to the lobby"), lambda: visit.guest.send(Regroup()))
        self.side.addWidget(self.chat, 2)
        self.side.addWidget(self._watchers)
        self.header.buttons.insertWidget(0, Button(tr("Players"), self._show_people, "slight"))
        self.result_bar.buttons.insertWidget(0, self._regroup)
        visit.changed.connect(self._follow_visit)
        self.model.changed.connect(self._follow_visit)
        self.model.changed.connect(self._call_the_player)
        self.on_finish.append(lambda: self.window().setWindowTitle(tr("Fireworks")))

    def enter(self) -> None:
        super().enter()
        self._follow_visit()
        self._call_the_player()

    def leaving_costs(self) -> str:
        return tr("Your guests will be sent away.") if self.visit.hosting else ""

    def confirm_leaving(self, leave: Callable[[], object]) -> None:
        if self.visit.guest.presence is Presence.GONE:
            leave()
        elif self.visit.hosting and self.session.view.board.ending:
            ask_to_close_the_table(self, leave)
        else:
            super().confirm_leaving(leave)

    def leaving_means(self) -> str:
        if self.visit.hosting:
            return tr(
                "You are the host, so play stops for everyone until you continue it from the home screen."
            )
        return tr("The others will see that you are away. You can come back from the home screen.")

    def giving_up_means(self) -> str:
        return tr("The game ends once everyone who is here agrees.")

    def play_again(self) -> None:
        self.visit.guest.send(Start(self._game))

    def _follow_visit(self) -> None:
        guest = self.visit.guest
        post_news(self.notices, self.visit, self.context.go_home)
        watchers = [
            member.name for member in (guest.status.members if guest.status else ()) if member.watching
        ]
        self._watchers.setText(tr("Watching: {names}", names=tr(", ").join(watchers)))
        self._watchers.setVisible(bool(watchers))
        self._regroup.setVisible(guest.is_captain)
        self.again.setEnabled(guest.is_captain)
        self.again.set_label(tr("Play again") if guest.is_captain else tr("The host deals again"))
        self.again.setVisible(guest.presence is Presence.PRESENT)

    def _call_the_player(self) -> None:
        view = self.session.view
        mine = view.viewer == view.board.current and not view.board.ending and self.session.is_connected
        self.window().setWindowTitle(tr("Your turn – Fireworks") if mine else tr("Fireworks"))
        if mine and self._called_on != view.board.turn:
            self._called_on = view.board.turn
            QApplication.alert(self.window())  # which does nothing to a window in front

    def _show_people(self) -> None:
        people = People(self.visit)
        people.setObjectName("people")
        invitation = [Invitation(self.visit)] if self.visit.invite else []
        Dialog(self, tr("Players")).present(container(column(people, *invitation, gap=14), "message"))
