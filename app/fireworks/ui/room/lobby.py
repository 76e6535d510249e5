"""Where the group gathers before a deal."""

from collections.abc import Callable

from fireworks.games.names import clean_name
from fireworks.games.options import GameOptions
from fireworks.model.room import RoomModel
from fireworks.room.commands.deals import Configure, Start
from fireworks.room.commands.seats import Ready, SitOut
from fireworks.room.commands.talk import Rename
from fireworks.room.updates import Status
from fireworks.text.evening import (
    deal_obstacle,
    readiness_line,
    room_options_line,
    tonight_details,
    tonight_line,
)
from fireworks.text.names import bidi_isolated
from fireworks.text.rules import no_winnable_deal_sentence
from fireworks.text.translation import tr
from fireworks.ui.room.chat import ChatBox
from fireworks.ui.room.invitation import Invitation
from fireworks.ui.room.leaving import ask_how_to_leave
from fireworks.ui.room.notices import RoomNotices
from fireworks.ui.room.people import People
from fireworks.ui.room.room_options import RoomOptionsForm
from fireworks.ui.room.waiting import Waiting
from fireworks.ui.screen import AppContext, Screen
from fireworks.ui.screens.deal_form import DealForm
from fireworks.ui.widgets.buttons import Button, SingleClickButton
from fireworks.ui.widgets.fields import name_field
from fireworks.ui.widgets.labels import ElidedText, Text, set_tooltip
from fireworks.ui.widgets.layouts import (
    STRETCH,
    Pages,
    ShortScrollArea,
    column,
    container,
    row,
    scrolling,
    show_if,
)
from fireworks.ui.widgets.notices import Notice, Notices
from fireworks.ui.widgets.overlay import Overlay
from fireworks.ui.widgets.painted import Panel


class LobbyScreen(Screen):
    guards_typing = True
    room: RoomModel

    def __init__(
        self, context: AppContext, room: RoomModel, open_last_game: Callable[[], object] | None
    ) -> None:
        super().__init__(context)
        self.room = room
        self._client = client = room.client
        self.notices = Notices()
        self.chat = ChatBox(room)
        self.invitation = Invitation(room, context.settings)
        self.waiting = Waiting(room)
        self._room_notices = RoomNotices(self, self.notices, room)
        self._open_last_game = open_last_game
        self.name = name_field(client.me.name if client.me else "")
        self._name_waits = False  # it was entered while the room would not take it
        self.form = DealForm(GameOptions())
        self._chosen = Text(style="aside", wrap=True)
        self._waiting = ElidedText(style="quiet")
        self._start = SingleClickButton(tr("Deal the cards"), self._deal, "primary")
        self._ready = SingleClickButton(tr("I’m ready"), lambda: room.send(Ready(self._ready.isChecked())))
        self._ready.setCheckable(True)
        self._sit_out = SingleClickButton("", self._toggle_sitting_out)
        self._tonight = ElidedText(style="quiet")
        self._options = Text(style="aside", wrap=True)
        last_game = [Button(tr("Last game"), open_last_game, "slight")] if open_last_game else []
        self._deal_page = container(column((scrolling(column(self.form)), 1), self._chosen))
        self._pages = Pages(self._deal_page, self.waiting)

        invitation = ShortScrollArea(self.invitation)
        you = row(Text(tr("YOUR NAME"), "caption"), self.name)
        options = column(
            self._options, row(Button(tr("Table options…"), self._show_options, "small"), STRETCH), gap=4
        )
        panels = (
            (Panel(column((invitation, 9), (self.chat, 1), gap=12, margin=14)), 10),
            (Panel(column(you, (People(room), 1), self.form.conventions_part, options, margin=14)), 10),
            (Panel(column(self._pages, margin=14)), 11),
        )
        footer = row(
            self._tonight, *last_game, STRETCH, self._waiting, self._sit_out, self._ready, self._start, gap=10
        )
        self.setLayout(
            column(self.heading(tr("Lobby")), self.notices, (row(*panels), 1), footer, margin=(14, 10))
        )
        invitation.setVisible(room.has_an_invite)
        self.name.editingFinished.connect(self._rename)
        self.form.changed.connect(self._configure)
        room.changed.connect(self._refresh)
        room.seed = room.seed if room.status.chosen_deal else ""
        self.form.seed.setText(room.seed)
        self._refresh()

    def enter(self) -> None:
        (self.chat.field if self.context.settings.own_name else self.name).setFocus()

    def confirm_leaving(self, leave: Callable[[], object]) -> None:
        ask_how_to_leave(self, self.room, leave)

    def _refresh(self) -> None:
        client = self._client
        status = self.room.status
        self._room_notices.refresh()
        self.notices.post("replay", self._shared_replay(status))
        is_waiting = status.is_playing and all(each.is_waiting for each in client.own_people)
        self._pages.show_page(self.waiting if is_waiting else self._deal_page)
        if is_waiting:
            self.waiting.refresh()
        self._options.present(room_options_line(status.room_options))
        self._tonight.setText(tonight_line(status.tonight) if status.tonight else "")
        set_tooltip(self._tonight, tonight_details(status.tonight))
        self._show_own_place(status)
        self.form.present(status.game_options, editable=self.room.may(Configure))
        chosen = tr("The host chose this deal, and so may know the cards.")
        self._chosen.setText(chosen if status.chosen_deal else tr("The deal is random: nobody knows it."))
        self.notices.post("deal", Notice(no_winnable_deal_sentence()) if status.no_winnable_deal else None)
        waiting_for = deal_obstacle(status) or readiness_line(status) or self._wait(status)
        self._waiting.setText("" if status.is_playing else waiting_for)
        self._start.setVisible(client.is_captain and not status.is_playing)
        # After a game the room allows Start even with a player missing, but then only opens the lobby.
        self._start.setEnabled(self.room.may(Start) and status.can_deal)
        if self._name_waits:
            self._rename()

    def _show_own_place(self, status: Status) -> None:
        client = self._client
        if not (me := client.me):
            return
        self.name.setReadOnly(not (self.room.may(Rename) or self.name.isModified()))
        if not self.name.isModified() and self.name.text() != me.name:
            self.name.setText(me.name)
        is_full = me.sits_out and len(status.next_players) >= status.capacity
        self._sit_out.set_label(tr("Sit in") if me.sits_out else tr("Sit out"))
        self._sit_out.setEnabled(self.room.may(SitOut, me))
        set_tooltip(self._sit_out, tr("Every seat is taken.") if is_full else "")
        self._ready.setChecked(me.ready)
        self._ready.setEnabled(self.room.may(Ready))
        show_if(self._ready, not (client.is_captain or me.sits_out or status.is_playing))

    def _shared_replay(self, status: Status) -> Notice | None:
        leader = status.name_of(self._client.leading.leader)
        if not (leader and self._open_last_game):
            return None
        return Notice(
            tr("{name} leads a replay.", name=bidi_isolated(leader)), {tr("Follow"): self._open_last_game}
        )

    def _toggle_sitting_out(self) -> None:
        if me := self._client.me:
            self.room.send(SitOut(me.id, not me.sits_out))

    def _show_options(self) -> None:
        title = tr("Table options")
        Overlay(self, title).present(
            container(column(Text(title, "heading"), RoomOptionsForm(self.room)), "message")
        )

    def _wait(self, status: Status) -> str:
        if status.deals_when_full:
            return tr("The cards are dealt when {count} players are here.", count=status.capacity)
        return "" if self._client.is_captain else tr("Waiting for the host to deal.")

    def _rename(self) -> None:
        self._name_waits = not self.room.may(Rename)
        if self._name_waits:
            return
        if self.name.isModified() and (name := clean_name(self.name.text())):
            self.context.settings.own_name = name
            self.room.send(Rename(name))
        self.name.setModified(False)

    def _configure(self) -> None:
        if not self.room.may(Configure):  # the form stays open while its seed is being typed
            self._refresh()
        elif deal := self.form.deal():
            self.room.seed = self.form.seed.text()
            self.form.seed.setModified(False)
            self.context.settings.game_options = deal.options
            self.room.send(Configure.of(deal))

    def _deal(self) -> None:
        if self.form.deal():
            if self.form.seed.text() != self.room.seed:
                self._configure()
            self.room.deal()
