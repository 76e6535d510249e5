"""The form for a game on this computer."""

from itertools import chain, repeat

from fireworks.bots import Level
from fireworks.games.deal import NoWinnableDeal
from fireworks.games.record import Player
from fireworks.model.preferences import Preferences
from fireworks.text.rules import no_winnable_deal_sentence
from fireworks.text.translation import tr
from fireworks.ui.screen import AppContext, Screen
from fireworks.ui.screens.deal_form import DealForm
from fireworks.ui.screens.seats_form import SeatsForm
from fireworks.ui.widgets.buttons import SingleClickButton
from fireworks.ui.widgets.layouts import STRETCH, column, row, scrolling
from fireworks.ui.widgets.overlay import show_message
from fireworks.ui.widgets.painted import Panel


class NewGameScreen(Screen):
    def __init__(self, context: AppContext) -> None:
        super().__init__(context)
        self.seats = SeatsForm(_remembered_players(context.settings))
        self.form = DealForm(context.settings.game_options)
        panels = [
            Panel(column((self.seats, 1), self.form.conventions_part, margin=18)),
            Panel(column(scrolling(column(self.form)), margin=18)),
        ]
        panels[1].setObjectName("deal")
        start = SingleClickButton(tr("Deal the cards"), self._start, "primary")
        self.lay_out_page(tr("New game"), row((panels[0], 4), (panels[1], 5), gap=12), row(STRETCH, start))
        for field in (*self.seats.fields, self.form.seed):
            field.returnPressed.connect(self.focusNextChild)

    def enter(self) -> None:
        self.seats.fields[0].setFocus()

    def _start(self) -> None:
        if deal := self.form.deal():
            self.context.settings.names = [player.name for player in self.seats.typed()]
            self.context.settings.seat_bots = [player.bot or "" for player in self.seats.typed()]
            self.context.settings.game_options = deal.options
            try:
                self.context.navigator.local_game(deal.make_record(self.seats.players()))
            except NoWinnableDeal:
                show_message(self, tr("The cards can’t be dealt"), no_winnable_deal_sentence())


def _remembered_players(settings: Preferences) -> list[Player]:
    return [
        Player(name, _level(bot))
        for name, bot in zip(settings.names, chain(settings.seat_bots, repeat("")), strict=False)
    ]


def _level(name: str) -> Level | None:
    return next((level for level in Level if level == name), None)
