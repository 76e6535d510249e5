"""Where the group gathers before a deal."""

from collections.abc import Callable

from fireworks.engine.rules import MIN_PLAYERS
from fireworks.gamefile.names import clean_name
from fireworks.model.visit import Visit
from fireworks.net.messages import Configure, Rename, Start, Status
from fireworks.session.deal import Deal
from fireworks.text.translation import tr
from fireworks.ui.network.chat import ChatBox
from fireworks.ui.network.invitation import Invitation
from fireworks.ui.network.news import ask_to_close_the_table, post_news
from fireworks.ui.network.people import People
from fireworks.ui.screen import AppContext, Screen
from fireworks.ui.screens.deal_form import DealForm, remember_deal
from fireworks.ui.widgets.buttons import SingleClickButton
from fireworks.ui.widgets.fields import name_field
from fireworks.ui.widgets.labels import ElidedText, Text
from fireworks.ui.widgets.layouts import STRETCH, column, row, scrolling
from fireworks.ui.widgets.notices import Notices
from fireworks.ui.widgets.painted import Panel


class LobbyScreen(Screen):
    guards_typing = True

    def __init__(self, context: AppContext, visit: Visit) -> None:
        super().__init__(context)
        self.visit, self.save_slot = visit, visit.save_slot
        self._guest = guest = visit.guest
        self.notices, self.chat, self.invitation = Notices(), ChatBox(visit), Invitation(visit)
        self.name = name_field(guest.me.name if guest.me else "")
        self.form = DealForm(Deal())
        self._chosen, self._waiting = Text(style="aside", wrap=True), ElidedText(style="quiet")
        self._start = SingleClickButton(tr("Deal the cards"), self._deal, "primary")

        you = row(Text(tr("YOUR NAME"), "caption"), self.name)
        panels = (
            (Panel(column(self.invitation, (self.chat, 1), gap=12, margin=14)), 10),
            (Panel(column(you, (People(visit), 1), margin=14)), 10),
            (Panel(column((scrolling(column(self.form)), 1), self._chosen, margin=14)), 11),
        )
        footer = row(STRETCH, self._waiting, self._start, gap=14)
        self.setLayout(
            column(self.heading(tr("Lobby")), self.notices, (row(*panels), 1), footer, margin=(14, 10))
        )
        self.invitation.setVisible(bool(visit.invite))
        self.name.editingFinished.connect(self._rename)
        self.form.changed.connect(self._configure)
        visit.changed.connect(self._refresh)
        visit.seed = visit.seed if guest.status and guest.status.chosen_deal else ""
        self.form.seed.setText(visit.seed)
        self._refresh()

    def enter(self) -> None:
        (self.chat.field if self.context.settings.own_name else self.name).setFocus()

    def leaving_costs(self) -> str:
        return tr("Your guests will be sent away.") if self.visit.hosting else ""

    def confirm_leaving(self, leave: Callable[[], object]) -> None:
        if self.visit.hosting and self._guest.status and len(self._guest.status.members) > 1:
            ask_to_close_the_table(self, leave)
        else:
            leave()

    def _refresh(self) -> None:
        guest, status = self._guest, self._guest.status
        post_news(self.notices, self.visit, self.context.go_home)
        if status is None:
            return
        if guest.me and not self.name.isModified() and self.name.text() != guest.me.name:
            self.name.setText(guest.me.name)
        self.form.present(status.mode, status.rules, editable=guest.is_captain)
        self.form.memory.setChecked(status.memory)
        self.form.winnable.setChecked(status.winnable)
        chosen = tr("The host chose this deal, and so may know the cards.")
        self._chosen.setText(chosen if status.chosen_deal else tr("The deal is random: nobody knows it."))
        obstacle = _obstacle(status)
        self._waiting.setText(obstacle or self._wait(status))
        self._start.setVisible(guest.is_captain)
        self._start.setEnabled(not obstacle)

    def _wait(self, status: Status) -> str:
        if status.deals_when_full:
            return tr("The cards are dealt when {count} players are here.", count=status.capacity)
        return "" if self._guest.is_captain else tr("Waiting for the host to deal.")

    def _rename(self) -> None:
        if self.name.isModified() and (name := clean_name(self.name.text())):
            self.context.settings.own_name = name
            self._guest.send(Rename(name))
        self.name.setModified(False)

    def _configure(self) -> None:
        if not self._guest.is_captain:  # the form stays open while its seed is being typed
            self._refresh()
        elif deal := self.form.deal():
            self.visit.seed = self.form.seed.text()
            self.form.seed.setModified(False)
            remember_deal(self.context.settings, deal)
            self._guest.send(Configure(deal.mode, deal.rules, deal.seed, deal.memory, deal.winnable))

    def _deal(self) -> None:
        if self._guest.status and self.form.deal():
            if self.form.seed.text() != self.visit.seed:
                self._configure()
            self._guest.send(Start(self._guest.status.game))


def _obstacle(status: Status) -> str:
    players = [member for member in status.members if not member.watching]
    if len(players) < MIN_PLAYERS:
        return tr("A game needs at least two players.")
    if away := [member.name for member in players if member.away]:
        return tr("Waiting for those who are away: {names}.", names=tr(", ").join(away))
    return ""
