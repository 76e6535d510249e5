"""The home screen's list of games to continue."""

from fireworks.model.saved_games import Trouble
from fireworks.model.unfinished import UnfinishedGame, drop, unfinished_games
from fireworks.text.library import kept_in_history_sentence
from fireworks.text.translation import tr
from fireworks.ui.screen import AppContext
from fireworks.ui.widgets.labels import Text
from fireworks.ui.widgets.layouts import STRETCH, column, container, row, show_if
from fireworks.ui.widgets.lists import Row, RowList
from fireworks.ui.widgets.overlay import confirm, show_message
from fireworks.ui.widgets.painted import Panel


class Unfinished(Panel):
    def __init__(self, context: AppContext) -> None:
        super().__init__()
        self._context = context
        self.games: RowList[UnfinishedGame] = RowList(tr("UNFINISHED"))
        self._trouble = Text(style="warning", wrap=True)
        resume = self.games.button(tr("Continue"), self._resume)
        delete = self.games.button(tr("Delete"), self._ask_to_drop, "slight")
        delete.setAccessibleName(tr("Delete this unfinished game"))
        self.games.activated.connect(resume.click)
        self._list = container(column((self.games, 1), row(STRETCH, delete, resume)))
        self.setObjectName("unfinished")
        self.setLayout(column(Text(tr("UNFINISHED"), "caption"), (self._list, 1), self._trouble, margin=14))

    def refresh(self) -> None:
        games, troubles = unfinished_games(self._context.games)
        self.games.present([_row(game) for game in games])
        self._trouble.present("\n".join(troubles))
        show_if(self._list, bool(games))
        self.setVisible(bool(games or troubles))

    def _ask_to_drop(self, game: UnfinishedGame) -> None:
        title = tr("Delete this unfinished game?")
        text = tr("It can never be continued.")
        if game.is_run_elsewhere:
            title = tr("Stop waiting for this table?")
            text = kept_in_history_sentence()
        confirm(self, title, text, tr("Delete"), lambda: self._drop(game))

    def _drop(self, game: UnfinishedGame) -> None:
        try:
            drop(game, self._context.games)
        except Trouble as trouble:
            show_message(self, tr("Can’t delete that game"), str(trouble))
        self.refresh()

    def _resume(self, game: UnfinishedGame) -> None:
        if not self._context.navigator.resume(game):
            self.refresh()


def _row(game: UnfinishedGame) -> Row[UnfinishedGame]:
    return Row(game, game.names, game.progress, tooltip=f"{game.names}\n{game.progress}")
