"""Joining by invite, code or address, or by picking a table that is known or on the local network."""

from contextlib import suppress

from PySide6.QtWidgets import QCheckBox

from fireworks.games.names import clean_name
from fireworks.model.known_tables import KnownTable, KnownTables
from fireworks.model.room import GuestModel
from fireworks.net.client.guest import Guest
from fireworks.net.client.ticket import TICKET, Ticket
from fireworks.net.protocol.addresses import may_reach_out
from fireworks.net.protocol.invite import BadInvite, Invite
from fireworks.net.protocol.relays import Relay
from fireworks.net.transport.discovery import Browser, Nearby
from fireworks.play.autosave import saved_tickets
from fireworks.play.relay_choice import read_typed_invite
from fireworks.room.client import Presence
from fireworks.room.messages import DisconnectReason, Farewell
from fireworks.storage.errors import StorageError
from fireworks.storage.rows import SaveKind
from fireworks.storage.save_slot import SaveSlot
from fireworks.system import background_tasks
from fireworks.text.library import ended_elsewhere_sentence, kept_in_history_sentence
from fireworks.text.network import farewell_sentence, unreadable_sentence, way_name
from fireworks.text.translation import tr
from fireworks.ui.room.navigator import RoomNavigator
from fireworks.ui.screen import AppContext, Screen
from fireworks.ui.widgets.buttons import SingleClickButton
from fireworks.ui.widgets.fields import field, name_field
from fireworks.ui.widgets.labels import Text, announce
from fireworks.ui.widgets.layouts import STRETCH, column, container, row
from fireworks.ui.widgets.lists import Row, RowList
from fireworks.ui.widgets.painted import Panel


class JoinScreen(Screen):
    def __init__(
        self, context: AppContext, invite: str = "", name: str = "", relays: tuple[Relay, ...] = ()
    ) -> None:
        super().__init__(context)
        self._relays, self._known = relays, KnownTables(context.settings)
        self._room: GuestModel | None = None
        self._is_for_a_saved_game = False
        self._navigator: RoomNavigator | None = None
        self.browser = Browser()
        self.name = name_field(name or context.settings.own_name)
        self.invite = field(
            tr("Invite, code or address"), tr("Paste an invite, or type a table code or an address"), invite
        )
        self.companion = name_field(name=tr("A second player at this computer (optional)"))
        self.watch = QCheckBox(tr("Only watch"))
        self._progress, self._trouble = Text(style="quiet", wrap=True), Text(style="warning", wrap=True)
        self.go = SingleClickButton(tr("Join"), self.join, "primary")
        self._cancel = SingleClickButton(tr("Cancel"), self._stop)
        self._stop_waiting = SingleClickButton(tr("Stop waiting"), self._abandon)
        self.known: RowList[Invite] = RowList(tr("TABLES YOU HAVE BEEN TO"))
        return_to = self.known.button(tr("Join"), lambda invite: self._dial(invite.with_relays(relays)))
        self.known.activated.connect(return_to.click)
        known_buttons = row(STRETCH, self.known.button(tr("Forget"), self._forget), return_to)
        self._known_part = container(
            column(Text(tr("TABLES YOU HAVE BEEN TO"), "caption"), (self.known, 1), known_buttons)
        )
        self.nearby: RowList[Nearby] = RowList(tr("ON YOUR NETWORK"))
        self._knock = self.nearby.button(tr("Knock"), lambda table: self._dial(Invite(table.addresses)))
        self.nearby.activated.connect(self._knock.click)
        looking = tr("Tables that are hosted on this network appear here by themselves.")
        off = tr("Fireworks is set to listen on this computer only.")
        self._none_nearby = Text(looking if may_reach_out() else off, "quiet", wrap=True)
        form = column(
            Text(tr("YOUR NAME"), "caption"),
            row((self.name, 2), (self.companion, 3)),
            Text(tr("INVITE OR TABLE CODE"), "caption"),
            self.invite,
            Text(
                tr("An invite or a code may use a public relay, which sees your address but not the game."),
                "aside",
                wrap=True,
            ),
            self.watch,
            self._progress,
            self._trouble,
            STRETCH,
            row(self._stop_waiting, STRETCH, self._cancel, self.go),
            margin=18,
        )
        nearby = column(
            (self._known_part, 3),
            Text(tr("ON YOUR NETWORK"), "caption"),
            self._none_nearby,
            (self.nearby, 2),
            row(STRETCH, self._knock),
            margin=18,
        )
        panels = Panel(form), Panel(nearby)
        panels[0].setObjectName("tall")
        self.lay_out_page(tr("Join a game"), row((panels[0], 3), (panels[1], 2), gap=12))
        self._dialled = ""
        self.name.returnPressed.connect(self.invite.setFocus)
        self.companion.returnPressed.connect(self.invite.setFocus)
        self.invite.returnPressed.connect(self.join)
        self.invite.textEdited.connect(lambda: self.go.setEnabled(True))
        self._list_known()
        self._list_nearby()
        self._report()

    def enter(self) -> None:
        (self.invite if self.name.text() else self.name).setFocus()
        self.browser.changed.connect(self._list_nearby)
        background_tasks.start(self.browser.start())
        self.on_finish.append(self._stop_browsing)

    def join(self) -> None:
        if self._navigator and self.invite.text() == self._dialled:
            return  # a second Enter would drop the seat that the first is taking
        try:
            self._dial(read_typed_invite(self.invite.text(), self.context.settings, self._relays))
        except BadInvite as bad:
            self._report(trouble=unreadable_sentence(bad.why))

    def return_with(self, save_slot: SaveSlot) -> None:
        """Go back to a place that is saved. Raises StorageError."""
        _, ticket = save_slot.load_with(TICKET)
        self.name.setText(ticket.name)
        self.invite.setText(ticket.invite.text if ticket.invite.secret else str(ticket.invite.addresses[0]))
        self._begin(Guest(ticket, self.context.settings.computer(), returning=True), save_slot)

    def _dial(self, invite: Invite) -> None:
        self._stop()
        name = self.context.settings.own_name = clean_name(self.name.text())
        ticket = Ticket(invite, name or tr("Guest"), self.watch.isChecked())
        for key, saved in saved_tickets(self.context.library, ticket).items():
            # The table is being handed to this computer, so it is here that the others will look for it.
            if saved.offered and saved.invite.fingerprint == invite.fingerprint:
                with suppress(StorageError):
                    self.return_with(SaveSlot(self.context.library, SaveKind.GUEST, key))
                    return
        guest = Guest(ticket, self.context.settings.computer(), waits=True)
        self._begin(guest, SaveSlot(self.context.library, SaveKind.GUEST))

    def _begin(self, guest: Guest, save_slot: SaveSlot) -> None:
        self._dialled = self.invite.text()
        companion = "" if guest.ticket.watch else clean_name(self.companion.text())
        self._is_for_a_saved_game = save_slot.game_key is not None
        self._room = room = GuestModel(guest, save_slot, self.context.settings, companion)
        self._list_nearby()
        self._navigator = RoomNavigator(self.context, room, self)
        room.changed.connect(self._follow)
        self._follow()

    def _stop(self) -> None:
        if self._navigator:
            self._navigator.leave()
            self._navigator = None
        self._report()

    def _abandon(self) -> None:
        assert self._room
        self._room.abandon()
        self.context.navigator.history()

    def _follow(self) -> None:
        if self._navigator and (room := self._room):
            client = room.guest
            if client.farewell and client.presence is Presence.GONE:
                self._stop()
                news = ended_elsewhere_sentence() if room.has_ended_elsewhere else ""
                self._report(news, farewell_sentence(client.farewell))
            elif client.presence is Presence.KNOCKING:
                self._report(tr("Waiting for the host to let you in…"))
            elif client.presence is Presence.RECONNECTING:
                cause = farewell_sentence(Farewell(client.obstacle or DisconnectReason.NOBODY_THERE))
                said = [tr("Waiting. You will be seated as soon as the table can be reached…")]
                if self._is_for_a_saved_game:
                    said += [tr("You need not wait."), kept_in_history_sentence()]
                self._report(" ".join(said), cause)
            elif client.dialling and (ways := client.dialling.trying):
                self._report(tr("Trying {ways}…", ways=tr(", ").join(map(way_name, ways))))
            else:
                self._report(tr("Connecting…"))

    def _report(self, progress: str = "", trouble: str = "") -> None:
        for label, text in ((self._progress, progress), (self._trouble, trouble)):
            if text and text != label.text():
                announce(self, text)
            label.setText(text)
            label.setVisible(bool(text))
        self._cancel.setVisible(self._navigator is not None)
        self._stop_waiting.setVisible(self._navigator is not None and self._is_for_a_saved_game)
        self.go.setEnabled(self._navigator is None or self.invite.text() != self._dialled)

    def _list_known(self) -> None:
        tables = self._known.latest_first()
        self.known.present([_known_row(table) for table in tables])
        self._known_part.setVisible(bool(tables))

    def _forget(self, invite: Invite) -> None:
        self._known.forget(invite)
        self._list_known()

    def _list_nearby(self) -> None:
        tables = self.browser.tables
        if self._room:
            self._room.guest.nearby[:] = [address for table in tables for address in table.addresses]
        self.nearby.present(
            [Row(each, tr("{name}’s table", name=each.name), str(each.addresses[0])) for each in tables]
        )
        self._none_nearby.setVisible(not tables)
        self._knock.setVisible(bool(tables))

    def _stop_browsing(self) -> None:
        self.browser.changed.disconnect(self._list_nearby)
        background_tasks.start(self.browser.stop())


def _known_row(table: KnownTable) -> Row[Invite]:
    invite = table.invite
    title = tr("{name}’s table", name=table.host) if table.host else tr("A server’s table")
    return Row(invite, title, tr("From any network") if invite.relays else str(invite.addresses[0]))
