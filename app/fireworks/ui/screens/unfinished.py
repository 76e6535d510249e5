"""The home screen's games to continue: the latest in a banner, and all of them in a list behind it."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from fireworks.engine import Board
from fireworks.model.saved_games import Trouble
from fireworks.model.unfinished import UnfinishedGame, as_it_stands, drop, unfinished_games
from fireworks.text.library import kept_in_history_sentence
from fireworks.text.translation import tr
from fireworks.ui.art.home import draw_progress
from fireworks.ui.screen import AppContext
from fireworks.ui.widgets.buttons import SingleClickButton
from fireworks.ui.widgets.labels import ElidedText, Text, set_tooltip
from fireworks.ui.widgets.layouts import column, container, row
from fireworks.ui.widgets.lists import Row, RowList
from fireworks.ui.widgets.overlay import Overlay, confirm, show_message
from fireworks.ui.widgets.painted import Picture
from fireworks.ui.widgets.tiles import Banner


class Unfinished(QWidget):
    changed = Signal()

    def __init__(self, context: AppContext) -> None:
        super().__init__()
        self._context = context
        self.games: list[UnfinishedGame] = []
        self._sky: Picture[Board | None] = Picture(draw_progress, None)
        self._names = ElidedText(style="heading")
        self._progress = Text(style="quiet", wrap=True)
        self._trouble = Text(style="warning", wrap=True)
        self._more = SingleClickButton("", self._show_the_rest, "slight")
        self.resume = SingleClickButton(tr("Continue"), lambda: self.go_on_with(self.games[0]), "primary")
        words = column(self._names, self._progress, gap=2, margin=(0, 6))
        self._banner = Banner(
            row((self._sky, 1), (words, 3), self._more, self.resume, gap=14, margin=(16, 8))
        )
        self.setLayout(column(self._banner, self._trouble))

    @property
    def latest(self) -> UnfinishedGame | None:
        return self.games[0] if self.games else None

    def refresh(self) -> None:
        self.games, troubles = unfinished_games(self._context.games)
        if latest := self.latest:
            game = as_it_stands(latest, self._context.games)
            self._sky.state = game.board if game else None
            self._sky.setVisible(game is not None)
            self._names.setText(latest.names)
            self._progress.setText(latest.progress)
            set_tooltip(self.resume, f"{latest.names}\n{latest.progress}")
        others = len(self.games) - 1
        self._more.set_label(tr("{count} more…", count=others) if others else tr("Delete"))
        self._more.setAccessibleName("" if others else tr("Delete this unfinished game"))
        self._trouble.present("\n".join(troubles))
        self._banner.setVisible(bool(self.games))
        self.setVisible(bool(self.games or troubles))
        self.update()
        self.changed.emit()

    def _show_the_rest(self) -> None:
        if len(self.games) == 1:
            self.ask_to_drop(self.games[0])
        else:
            _List(self)

    def ask_to_drop(self, game: UnfinishedGame) -> None:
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

    def go_on_with(self, game: UnfinishedGame) -> None:
        if not self._context.navigator.resume(game):
            self.refresh()


class _List(Overlay):
    def __init__(self, unfinished: Unfinished) -> None:
        super().__init__(unfinished, title := tr("Unfinished games"))
        self._unfinished = unfinished
        self._games: RowList[UnfinishedGame] = RowList(title)
        resume = self._games.button(tr("Continue"), unfinished.go_on_with, "primary")
        delete = self._games.button(tr("Delete"), unfinished.ask_to_drop, "danger")
        delete.setAccessibleName(tr("Delete this unfinished game"))
        self._games.activated.connect(resume.click)
        unfinished.changed.connect(self._refresh)
        self._refresh()
        games = container(column(self._games), "unfinished")
        self.present(Text(title, "heading"), (games, 1), buttons=(delete, resume))
        self._games.setFocus()

    def _refresh(self) -> None:
        games = self._unfinished.games
        self._games.present([Row(each, each.names, each.progress, tooltip=each.names) for each in games])
