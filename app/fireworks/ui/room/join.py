"""Joining by invite, code or address, or by picking a table that is known or on the local network."""

from PySide6.QtWidgets import QCheckBox

from fireworks.model.guest import GuestModel
from fireworks.model.joining import Destination, JoinModel
from fireworks.model.launch_requests import JoinGame
from fireworks.model.saved_games import Trouble
from fireworks.room.client import Presence
from fireworks.room.updates import DisconnectReason, Farewell
from fireworks.text.library import ended_elsewhere_sentence, kept_in_history_sentence
from fireworks.text.network import farewell_sentence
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
    def __init__(self, context: AppContext, request: JoinGame) -> None:
        super().__init__(context)
        self.model = JoinModel(request, context.settings, context.games, self)
        self._room: GuestModel | None = None
        self._navigator: RoomNavigator | None = None
        self.name = name_field(request.name or context.settings.own_name)
        self.invite = field(
            tr("Invite, code or address"),
            tr("Paste an invite, or type a table code or an address"),
            request.invite,
        )
        self.companion = name_field(name=tr("A second player at this computer (optional)"))
        self.watch = QCheckBox(tr("Only watch"))
        self._progress = Text(style="quiet", wrap=True)
        self._trouble = Text(style="warning", wrap=True)
        self.go = SingleClickButton(tr("Join"), self.join, "primary")
        self._cancel = SingleClickButton(tr("Cancel"), self._stop)
        self._stop_waiting = SingleClickButton(tr("Stop waiting"), self._abandon)
        self.known: RowList[Destination] = RowList(tr("TABLES YOU HAVE BEEN TO"))
        return_to = self.known.button(tr("Join"), self._dial)
        self.known.activated.connect(return_to.click)
        known_buttons = row(STRETCH, self.known.button(tr("Forget"), self._forget), return_to)
        self._known_part = container(
            column(Text(tr("TABLES YOU HAVE BEEN TO"), "caption"), (self.known, 1), known_buttons)
        )
        self.nearby: RowList[Destination] = RowList(tr("ON YOUR NETWORK"))
        self._knock = self.nearby.button(tr("Knock"), self._dial)
        self.nearby.activated.connect(self._knock.click)
        looking = tr("Tables that are hosted on this network appear here by themselves.")
        off = tr("Fireworks is set to listen on this computer only.")
        self._none_nearby = Text(looking if self.model.can_look_nearby else off, "quiet", wrap=True)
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
        self.model.nearby_changed.connect(self._list_nearby)
        self._list_known()
        self._list_nearby()
        self._report()

    def enter(self) -> None:
        (self.invite if self.name.text() else self.name).setFocus()
        self.model.start_looking()
        self.on_finish.append(self.model.stop_looking)

    def join(self) -> None:
        if self._navigator and self.invite.text() == self._dialled:
            return  # a second Enter would drop the seat that the first is taking
        try:
            self._dial(self.model.read(self.invite.text()))
        except Trouble as trouble:
            self._report(trouble=str(trouble))

    def return_to(self, room: GuestModel) -> None:
        """Wait for a place that was saved."""
        name, invite = room.as_it_was_typed()
        self.name.setText(name)
        self.invite.setText(invite)
        self._wait_for(self.model.help_to_find(room))

    def _dial(self, destination: Destination) -> None:
        self._stop()
        watch = self.watch.isChecked()
        self._wait_for(self.model.join(destination, self.name.text(), self.companion.text(), watch=watch))

    def _wait_for(self, room: GuestModel) -> None:
        self._dialled = self.invite.text()
        self._room = room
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
            client = room.client
            if client.farewell and client.presence is Presence.GONE:
                self._stop()
                news = ended_elsewhere_sentence() if room.has_ended_elsewhere else ""
                self._report(news, farewell_sentence(client.farewell))
            elif client.presence is Presence.KNOCKING:
                self._report(tr("Waiting for the host to let you in…"))
            elif client.presence is Presence.RECONNECTING:
                cause = farewell_sentence(Farewell(client.obstacle or DisconnectReason.NOBODY_THERE))
                said = [tr("Waiting. You will be seated as soon as the table can be reached…")]
                if room.is_for_a_saved_game:
                    said += [tr("You need not wait."), kept_in_history_sentence()]
                self._report(" ".join(said), cause)
            elif ways := room.ways_being_tried():
                self._report(tr("Trying {ways}…", ways=tr(", ").join(ways)))
            else:
                self._report(tr("Connecting…"))

    def _report(self, progress: str = "", trouble: str = "") -> None:
        for label, text in ((self._progress, progress), (self._trouble, trouble)):
            if text and text != label.text():
                announce(self, text)
            label.present(text)
        self._cancel.setVisible(self._navigator is not None)
        self._stop_waiting.setVisible(bool(self._navigator and self._room and self._room.is_for_a_saved_game))
        self.go.setEnabled(self._navigator is None or self.invite.text() != self._dialled)

    def _list_known(self) -> None:
        tables = self.model.known()
        self.known.present([Row(each, each.title, each.where) for each in tables])
        self._known_part.setVisible(bool(tables))

    def _forget(self, destination: Destination) -> None:
        self.model.forget(destination)
        self._list_known()

    def _list_nearby(self) -> None:
        tables = self.model.nearby()
        self.nearby.present([Row(each, each.title, each.where) for each in tables])
        self._none_nearby.setVisible(not tables)
        self._knock.setVisible(bool(tables))
