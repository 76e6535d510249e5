"""Joining by invite, by address, or from the tables on the local network."""

from PySide6.QtWidgets import QCheckBox

from fireworks import background_tasks
from fireworks.gamefile.names import clean_name
from fireworks.model.room import GuestModel, RoomModel
from fireworks.net.client.autosave import TICKET
from fireworks.net.client.guest import Guest, Ticket
from fireworks.net.protocol.addresses import may_reach_out
from fireworks.net.protocol.invite import BadInvite, Invite, read_invite
from fireworks.net.transport.discovery import Browser, Nearby
from fireworks.storage.rows import SaveKind
from fireworks.storage.save_slot import SaveSlot
from fireworks.table.client import Presence
from fireworks.text.network import farewell_sentence, unreadable_sentence
from fireworks.text.translation import tr
from fireworks.ui.room.navigator import RoomNavigator
from fireworks.ui.screen import AppContext, Screen
from fireworks.ui.widgets.buttons import SingleClickButton
from fireworks.ui.widgets.fields import field, name_field
from fireworks.ui.widgets.labels import Text
from fireworks.ui.widgets.layouts import STRETCH, column, row
from fireworks.ui.widgets.lists import Row, RowList
from fireworks.ui.widgets.painted import Panel


class JoinScreen(Screen):
    def __init__(self, context: AppContext, invite: str = "", name: str = "") -> None:
        super().__init__(context)
        self._navigator: RoomNavigator | None = None
        self.browser = Browser()
        self.name = name_field(name or context.settings.own_name)
        self.invite = field(
            tr("Invite or address"), tr("Paste an invite, or type an address to knock"), invite
        )
        self.watch = QCheckBox(tr("Only watch"))
        self._progress, self._trouble = Text(style="quiet", wrap=True), Text(style="warning", wrap=True)
        self._go = SingleClickButton(tr("Join"), self.join, "primary")
        self._cancel = SingleClickButton(tr("Cancel"), self._stop)
        self.nearby: RowList[Nearby] = RowList(tr("ON YOUR NETWORK"))
        self._knock = self.nearby.button(tr("Knock"), lambda table: self._dial(Invite(table.addresses)))
        self.nearby.activated.connect(self._knock.click)
        looking = tr("Tables that are hosted on this network appear here by themselves.")
        off = tr("Fireworks is set to listen on this computer only.")
        self._none_nearby = Text(looking if may_reach_out() else off, "quiet", wrap=True)
        form = column(
            Text(tr("YOUR NAME"), "caption"),
            self.name,
            Text(tr("INVITE"), "caption"),
            self.invite,
            self.watch,
            self._progress,
            self._trouble,
            STRETCH,
            row(STRETCH, self._cancel, self._go),
            margin=18,
        )
        nearby = column(
            Text(tr("ON YOUR NETWORK"), "caption"),
            self._none_nearby,
            (self.nearby, 1),
            row(STRETCH, self._knock),
            margin=18,
        )
        panels = Panel(form), Panel(nearby)
        panels[0].setObjectName("tall")
        self.lay_out_page(tr("Join a game"), row((panels[0], 3), (panels[1], 2), gap=12))
        self.name.returnPressed.connect(self.invite.setFocus)
        self.invite.returnPressed.connect(self.join)
        self._list_nearby()
        self._report()

    def enter(self) -> None:
        (self.invite if self.name.text() else self.name).setFocus()
        self.browser.changed.connect(self._list_nearby)
        background_tasks.start(self.browser.start())
        self.on_finish.append(self._stop_browsing)

    def join(self) -> None:
        try:
            self._dial(read_invite(self.invite.text()))
        except BadInvite as bad:
            self._report(trouble=unreadable_sentence(bad.why))

    def return_with(self, save_slot: SaveSlot) -> None:
        """Go back to a place that is saved. Raises StorageError."""
        _, ticket = save_slot.load_with(TICKET)
        self.invite.setText(ticket.invite.text if ticket.invite.secret else str(ticket.invite.addresses[0]))
        self._begin(GuestModel(Guest(ticket, self.context.settings.computer(), returning=True), save_slot))

    def _dial(self, invite: Invite) -> None:
        self._stop()
        name = self.context.settings.own_name = clean_name(self.name.text())
        client = Guest(
            Ticket(invite, name or tr("Guest"), self.watch.isChecked()), self.context.settings.computer()
        )
        self._begin(GuestModel(client, SaveSlot(self.context.library, SaveKind.GUEST)))

    def _begin(self, room: RoomModel) -> None:
        self._navigator = RoomNavigator(self.context, room, self)
        room.changed.connect(self._follow)
        self._follow()

    def _stop(self) -> None:
        if self._navigator:
            self._navigator.leave()
            self._navigator = None
        self._report()

    def _follow(self) -> None:
        if self._navigator:
            client = self._navigator.room.client
            if client.farewell and client.presence is Presence.GONE:
                self._stop()
                self._report(trouble=farewell_sentence(client.farewell))
            elif client.presence is Presence.KNOCKING:
                self._report(tr("Waiting for the host to let you in…"))
            elif client.presence is Presence.RECONNECTING:
                waiting = tr("The host is not there. You will be seated as soon as they open the game again…")
                self._report(
                    waiting, tr("If they have closed that table for good, ask them for a new invite.")
                )
            else:
                self._report(tr("Connecting…"))

    def _report(self, progress: str = "", trouble: str = "") -> None:
        for label, text in ((self._progress, progress), (self._trouble, trouble)):
            label.setText(text)
            label.setVisible(bool(text))
        self._cancel.setVisible(self._navigator is not None)
        self._go.setEnabled(self._navigator is None)

    def _list_nearby(self) -> None:
        tables = self.browser.tables
        self.nearby.present(
            [Row(each, tr("{name}’s table", name=each.name), str(each.addresses[0])) for each in tables]
        )
        self._none_nearby.setVisible(not tables)
        self._knock.setVisible(bool(tables))

    def _stop_browsing(self) -> None:
        self.browser.changed.disconnect(self._list_nearby)
        background_tasks.start(self.browser.stop())
