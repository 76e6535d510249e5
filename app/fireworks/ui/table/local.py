"""The table of a game on this computer."""

from fireworks.session.deal import Deal
from fireworks.ui import routes
from fireworks.ui.table.screen import TableScreen


class LocalTable(TableScreen):
    def play_again(self) -> None:
        setup = self.session.view.board.setup
        routes.local_game(self.shell, Deal(setup.mode, setup.rules).to(self.session.players))
