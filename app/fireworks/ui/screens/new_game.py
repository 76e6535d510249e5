"""The form for a game on this computer."""

from fireworks.records.record import Player
from fireworks.ui import routes
from fireworks.ui.screen import Screen, Shell
from fireworks.ui.screens.deal_form import DealForm, remember_deal, remembered_deal
from fireworks.ui.screens.seats_form import SeatsForm
from fireworks.ui.widgets.buttons import SingleButton
from fireworks.ui.widgets.layouts import STRETCH, column, row
from fireworks.ui.widgets.panel import Panel
from fireworks.words.translation import tr


class NewGameScreen(Screen):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.seats = SeatsForm([Player(name) for name in shell.settings.names])
        self.form = DealForm(remembered_deal(shell.settings))
        panels = [Panel(column(part, margin=18)) for part in (self.seats, self.form)]
        start = SingleButton(tr("Deal the cards"), self._start, "primary")
        self.lay_out_page(tr("New game"), row((panels[0], 4), (panels[1], 5), gap=12), row(STRETCH, start))
        for field in (*self.seats.fields, self.form.seed):
            field.returnPressed.connect(self.focusNextChild)

    def enter(self) -> None:
        self.seats.fields[0].setFocus()

    def _start(self) -> None:
        if deal := self.form.deal():
            self.shell.settings.names = self.seats.names()
            remember_deal(self.shell.settings, deal)
            routes.local_game(self.shell, deal.to(self.seats.players()))
