"""The home screen's games to continue: the latest in a banner, and all of them in a list behind it."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLayout, QWidget

from fireworks.model.saved_games import Trouble
from fireworks.model.unfinished import UnfinishedGame, as_it_stands, drop, unfinished_games
from fireworks.text.library import kept_in_history_sentence
from fireworks.text.translation import tr
from fireworks.ui.art.home import draw_progress
from fireworks.ui.screen import AppContext
from fireworks.ui.theme import zoom_for
from fireworks.ui.widgets.buttons import Button, SingleClickButton
from fireworks.ui.widgets.labels import ElidedText, Text, set_tooltip
from fireworks.ui.widgets.layouts import clear, column, container, row, scale_gaps
from fireworks.ui.widgets.overlay import Overlay, confirm, show_message
from fireworks.ui.widgets.painted import Panel, Picture
from fireworks.ui.widgets.tiles import Banner


class Unfinished(QWidget):
    changed = Signal()

    def __init__(self, context: AppContext) -> None:
        super().__init__()
        self._context = context
        self.games: list[UnfinishedGame] = []
        self.resume: Button | None = None
        self._banner = column()
        self._trouble = Text(style="warning", wrap=True)
        self.setLayout(column(self._banner, self._trouble))

    def refresh(self) -> None:
        self.games, troubles = unfinished_games(self._context.games)
        clear(self._banner)
        self.resume = None
        if self.games:
            latest, *others = self.games
            self.resume = self.button_to_continue(latest, "primary")
            other_way = self._button_to_list(len(others)) if others else self.button_to_delete(latest)
            self._banner.addWidget(banner := Banner(self.line(latest, other_way, self.resume)))
            banner.show()
            scale_gaps(self, zoom_for(self.window().size()))
        self._trouble.present("\n".join(troubles))
        self.setVisible(bool(self.games or troubles))
        self.changed.emit()

    def line(self, game: UnfinishedGame, *buttons: Button) -> QLayout:
        """The game's sky so far, its players and how it stands."""
        saved = as_it_stands(game, self._context.games)
        sky = [(Picture(draw_progress, saved.board), 1)] if saved else []
        words = column(
            ElidedText(game.names, "heading"), Text(game.progress, "quiet", wrap=True), gap=2, margin=(0, 6)
        )
        return row(*sky, (words, 3), *buttons, gap=14, margin=(16, 8))

    def go_on_with(self, game: UnfinishedGame) -> None:
        if not self._context.navigator.resume(game):
            self.refresh()

    def button_to_continue(self, game: UnfinishedGame, style: str) -> Button:
        button = SingleClickButton(tr("Continue"), partial(self.go_on_with, game), style)
        set_tooltip(button, f"{game.names}\n{game.progress}")
        button.setAccessibleDescription(f"{game.names}. {game.progress}")
        return button

    def button_to_delete(self, game: UnfinishedGame) -> Button:
        button = SingleClickButton(tr("Delete"), partial(self._ask_to_drop, game), "slight")
        button.setAccessibleName(tr("Delete this unfinished game"))
        button.setAccessibleDescription(f"{game.names}. {game.progress}")
        return button

    def _button_to_list(self, others: int) -> Button:
        return SingleClickButton(tr("{count} more…", count=others), lambda: _List(self), "slight")

    def _ask_to_drop(self, game: UnfinishedGame) -> None:
        title = tr("Delete this unfinished game?")
        text = tr("It can never be continued.")
        if game.saved.game and game.saved.game.options.day:
            text += f" {tr('That gives you no second first try.')}"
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


class _List(Overlay):
    def __init__(self, unfinished: Unfinished) -> None:
        super().__init__(unfinished, title := tr("Unfinished games"))
        self._unfinished = unfinished
        self._lines = column(gap=8)
        unfinished.changed.connect(self._refresh)
        self._refresh()
        self.present(Text(title, "heading"), container(self._lines, "unfinished"))

    def _refresh(self) -> None:
        home = self._unfinished
        clear(self._lines)
        for game in home.games:
            self._lines.addWidget(
                Panel(home.line(game, home.button_to_delete(game), home.button_to_continue(game, "")))
            )
        scale_gaps(self, self._zoom)
        if not home.games:
            self.reject()
