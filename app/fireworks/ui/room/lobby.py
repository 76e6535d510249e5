"""Where the group gathers before a deal."""

from collections.abc import Callable

from fireworks.engine.rules import MIN_PLAYERS
from fireworks.gamefile.names import clean_name
from fireworks.gamefile.options import GameOptions
from fireworks.model.room import HostModel, RoomModel
from fireworks.table.messages import Status
from fireworks.text.translation import tr
from fireworks.ui.room.chat import ChatBox
from fireworks.ui.room.invitation import Invitation
from fireworks.ui.room.notices import ask_to_close_the_table, effect_of_leaving, post_room_notices
from fireworks.ui.room.people import People
from fireworks.ui.screen import AppContext, Screen
from fireworks.ui.screens.deal_form import DealForm
from fireworks.ui.widgets.buttons import SingleClickButton
from fireworks.ui.widgets.fields import name_field
from fireworks.ui.widgets.labels import ElidedText, Text
from fireworks.ui.widgets.layouts import STRETCH, ShortScrollArea, column, row, scrolling
from fireworks.ui.widgets.notices import Notices
from fireworks.ui.widgets.painted import Panel


class LobbyScreen(Screen):
    guards_typing = True

    def __init__(self, context: AppContext, room: RoomModel) -> None:
        super().__init__(context)
        self.room, self.save_slot = room, room.save_slot
        self._client = client = room.client
        self.notices, self.chat, self.invitation = (
            Notices(),
            ChatBox(room),
            Invitation(room, context.settings),
        )
        self.name = name_field(client.me.name if client.me else "")
        self.form = DealForm(GameOptions())
        self._chosen, self._waiting = Text(style="aside", wrap=True), ElidedText(style="quiet")
        self._start = SingleClickButton(tr("Deal the cards"), self._deal, "primary")

        invitation = ShortScrollArea(self.invitation)
        you = row(Text(tr("YOUR NAME"), "caption"), self.name)
        panels = (
            (Panel(column((invitation, 9), (self.chat, 1), gap=12, margin=14)), 10),
            (Panel(column(you, (People(room), 1), margin=14)), 10),
            (Panel(column((scrolling(column(self.form)), 1), self._chosen, margin=14)), 11),
        )
        footer = row(STRETCH, self._waiting, self._start, gap=14)
        self.setLayout(
            column(self.heading(tr("Lobby")), self.notices, (row(*panels), 1), footer, margin=(14, 10))
        )
        invitation.setVisible(bool(room.invite))
        self.name.editingFinished.connect(self._rename)
        self.form.changed.connect(self._configure)
        room.changed.connect(self._refresh)
        room.seed = room.seed if client.status and client.status.chosen_deal else ""
        self.form.seed.setText(room.seed)
        self._refresh()

    def enter(self) -> None:
        (self.chat.field if self.context.settings.own_name else self.name).setFocus()

    def preferences_changed(self) -> None:
        self.room.follow_preferences()

    def effect_of_leaving(self) -> str:
        return effect_of_leaving(self.room)

    def confirm_leaving(self, leave: Callable[[], object]) -> None:
        if isinstance(self.room, HostModel) and self._client.status and len(self._client.status.people) > 1:
            ask_to_close_the_table(self, leave)
        else:
            leave()

    def _refresh(self) -> None:
        client, status = self._client, self._client.status
        post_room_notices(self.notices, self.room, self.context.go_home)
        if status is None:
            return
        if client.me and not self.name.isModified() and self.name.text() != client.me.name:
            self.name.setText(client.me.name)
        self.form.present(status.game_options, editable=client.is_captain)
        chosen = tr("The host chose this deal, and so may know the cards.")
        self._chosen.setText(chosen if status.chosen_deal else tr("The deal is random: nobody knows it."))
        obstacle = _obstacle(status)
        self._waiting.setText(obstacle or self._wait(status))
        self._start.setVisible(client.is_captain)
        self._start.setEnabled(not obstacle)

    def _wait(self, status: Status) -> str:
        if status.deals_when_full:
            return tr("The cards are dealt when {count} players are here.", count=status.capacity)
        return "" if self._client.is_captain else tr("Waiting for the host to deal.")

    def _rename(self) -> None:
        if self.name.isModified() and (name := clean_name(self.name.text())):
            self.context.settings.own_name = name
            self.room.rename(name)
        self.name.setModified(False)

    def _configure(self) -> None:
        if not self._client.is_captain:  # the form stays open while its seed is being typed
            self._refresh()
        elif deal := self.form.deal():
            self.room.seed = self.form.seed.text()
            self.form.seed.setModified(False)
            self.context.settings.game_options = deal.options
            self.room.configure(deal)

    def _deal(self) -> None:
        if self.form.deal():
            if self.form.seed.text() != self.room.seed:
                self._configure()
            self.room.deal()


def _obstacle(status: Status) -> str:
    players = [person for person in status.people if not person.watching]
    if len(players) < MIN_PLAYERS:
        return tr("A game needs at least two players.")
    if away := [person.name for person in players if person.away]:
        return tr("Waiting for those who are away: {names}.", names=tr(", ").join(away))
    return ""
