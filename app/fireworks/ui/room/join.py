"""Joining by invite, code or address, or by picking a table that is known or on the local network."""

from functools import partial

from msgspec.structs import replace
from PySide6.QtWidgets import QWidget

from fireworks.model.guest import GuestModel
from fireworks.model.joining import Destination, JoinModel
from fireworks.model.launch_requests import JoinGame
from fireworks.model.saved_games import Trouble
from fireworks.model.ways import own_portrait
from fireworks.room.client import Presence
from fireworks.room.updates import DisconnectReason, Farewell
from fireworks.text.library import ended_elsewhere_sentence, kept_in_history_sentence
from fireworks.text.network import farewell_sentence
from fireworks.text.translation import tr
from fireworks.ui.art.home import draw_with_friends
from fireworks.ui.room.navigator import RoomNavigator
from fireworks.ui.screen import AppContext, Screen
from fireworks.ui.screens.who_is_coming import with_terms_seen
from fireworks.ui.widgets.buttons import SingleClickButton
from fireworks.ui.widgets.disclosure import Disclosure
from fireworks.ui.widgets.fields import field, name_field
from fireworks.ui.widgets.labels import Text, announce, set_tooltip
from fireworks.ui.widgets.layouts import STRETCH, column, container, row, show_if
from fireworks.ui.widgets.lists import Row, RowList
from fireworks.ui.widgets.painted import Panel, Picture
from fireworks.ui.widgets.switch import Switch


class JoinScreen(Screen):
    """While it connects, the form gives way to one line."""

    def __init__(self, context: AppContext, request: JoinGame) -> None:
        super().__init__(context)
        self.model = JoinModel(request, context.settings, context.games, self)
        self.open_again = partial(self._open_again, request)
        self._room: GuestModel | None = None
        self._navigator: RoomNavigator | None = None
        self.name = name_field(request.name or context.settings.own_name)
        self.invite = field(tr("Invite, code or address"), tr("Friend’s code or link"), request.invite)
        self.invite.setCursorPosition(0)
        self.companion = name_field(name=tr("A second player at this computer (optional)"))
        self.watch = Switch(tr("Only watch"))
        self.go = SingleClickButton(tr("Join"), self.join, "primary")
        self._progress = Text(wrap=True, centred=True)
        self._trouble = Text(style="warning", wrap=True, centred=True)
        self._cancel = SingleClickButton(tr("Cancel"), self._stop)
        self._stop_waiting = SingleClickButton(tr("Stop waiting"), self._abandon)
        self.tables: RowList[Destination] = RowList(tr("Tables"))
        self._form = self._make_form()
        self._tables_part = self._make_list()
        ways_to_stop = row(STRETCH, self._stop_waiting, self._cancel, STRETCH)
        picture = Picture(draw_with_friends, own_portrait(context.settings), "joining-picture")
        parts = (picture, self._progress, self._trouble, self._form, ways_to_stop)
        joining = Panel(column(*parts, gap=12, margin=22))
        joining.setObjectName("joining")
        self.lay_out_page(
            tr("Join a game"), row(STRETCH, (joining, 300), (self._tables_part, 200), STRETCH, gap=14)
        )
        self.name.returnPressed.connect(self._go_on_from_the_name)
        self.companion.returnPressed.connect(self._go_on_from_the_name)
        self.invite.returnPressed.connect(self.join)
        self.model.nearby_changed.connect(self._list_tables)
        self._report()

    def enter(self) -> None:
        self._go_on_from_the_name() if self.name.text() else self.name.setFocus()
        self.model.start_looking()
        self.on_finish.append(self.model.stop_looking)

    def join(self) -> None:
        if self._navigator:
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

    def _make_form(self) -> QWidget:
        more = Disclosure(tr("More options"), self.companion, self.watch)
        return container(column(self.name, self.invite, self.go, more, gap=10))

    def _make_list(self) -> QWidget:
        join = self.tables.button(tr("Join"), self._dial)
        forget = self.tables.button(
            tr("Forget"), self._forget, "slight", lambda each: bool(each.invite.secret)
        )
        self.tables.activated.connect(join.click)
        panel = Panel(
            column(Text(tr("Tables"), "heading"), (self.tables, 1), row(STRETCH, forget, join), margin=18)
        )
        panel.setObjectName("tall")
        return panel

    def _open_again(self, request: JoinGame) -> None:
        """A try that is under way goes on in the new screen."""
        room = self._room if self._navigator else None
        typed = replace(request, invite=self.invite.text(), name=self.name.text(), at_once=False)
        screen = JoinScreen(self.context, typed)
        if room and self._navigator:
            self._navigator.move_to(screen)
            screen._wait_for(screen.model.help_to_find(room), self._navigator)
            room.changed.disconnect(self._follow)
        self.context.go(screen)

    def _go_on_from_the_name(self) -> None:
        (self.go if self.invite.text() else self.invite).setFocus()

    def _dial(self, destination: Destination) -> None:
        if destination.has_public_relays:
            with_terms_seen(self, self.context.settings, partial(self._connect, destination))
        else:
            self._connect(destination)

    def _connect(self, destination: Destination) -> None:
        self._stop()
        watch = self.watch.isChecked()
        self._wait_for(self.model.join(destination, self.name.text(), self.companion.text(), watch=watch))

    def _wait_for(self, room: GuestModel, navigator: RoomNavigator | None = None) -> None:
        self._room = room
        self._navigator = navigator or RoomNavigator(self.context, room, self)
        room.changed.connect(self._follow)
        self._follow()

    def _stop(self) -> None:
        if self._navigator:
            self._navigator.leave()
            self._navigator = None
        self._report()
        self.invite.setFocus()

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
            else:
                self._report(tr("Connecting…"))
                ways = room.ways_being_tried()
                set_tooltip(self._progress, tr("Trying {ways}…", ways=tr(", ").join(ways)) if ways else "")

    def _report(self, progress: str = "", trouble: str = "") -> None:
        for label, text in ((self._progress, progress), (self._trouble, trouble)):
            if text and text != label.text():
                announce(self, text)
            label.present(text)
        is_waiting = self._navigator is not None
        show_if(self._form, not is_waiting)
        show_if(self._cancel, is_waiting)
        show_if(self._stop_waiting, bool(is_waiting and self._room and self._room.is_for_a_saved_game))
        self._list_tables()

    def _list_tables(self) -> None:
        tables = [*self.model.known(), *self.model.nearby()]
        self.tables.present([Row(each, each.title, each.where) for each in tables])
        show_if(self._tables_part, bool(tables) and self._navigator is None)

    def _forget(self, destination: Destination) -> None:
        self.model.forget(destination)
        self._list_tables()
