"""The line under the table, which says what the player can do now."""

from PySide6.QtWidgets import QWidget

from fireworks.engine import Board
from fireworks.model.table import TableModel
from fireworks.text.translation import tr
from fireworks.ui.widgets.buttons import Button, SingleClickButton
from fireworks.ui.widgets.labels import Text, announce, set_tooltip
from fireworks.ui.widgets.layouts import row, show_if


class Prompt(QWidget):
    def __init__(self, model: TableModel) -> None:
        super().__init__()
        self._model = model
        self._words = Text(style="quiet", wrap=True)
        self._suggest = Button(tr("Suggest a move"), lambda: model.suggest(self._say_the_suggestion), "small")
        self._take_back = SingleClickButton(tr("Take back"), model.take_back, "slight")
        set_tooltip(self._suggest, tr("A game in which you make a suggested move sets no best."))
        self.buttons = row(self._suggest, gap=0)
        # Take back has this end of the bar to itself, so it never lies where another button just was.
        self.setLayout(row(self._take_back, (self._words, 1), self.buttons, margin=(4, 0)))

    def refresh(self) -> None:
        is_choosing = bool(self._model.offers)
        self._words.setText("" if is_choosing else self._sentence())
        show_if(self._suggest, self._model.may_suggest and not is_choosing)
        show_if(self._take_back, self._model.may_take_back and not is_choosing)

    def _say_the_suggestion(self) -> None:
        if advice := self._model.advice:
            announce(self, advice.spoken)

    def _sentence(self) -> str:
        view = self._model.view
        narrator = self._model.narrator
        if not self._model.session.is_being_played:
            return ""
        if obstacle := self._model.why_nobody_can_move:
            return obstacle
        if self._model.pause:
            return self._model.pause
        if self._model.session.covered:
            return tr("The hands are covered. The stacks, tokens and discards are for everyone to see.")
        if not self._model.session.has_aids:
            return ""  # a lesson's guide says what to do
        if self._model.session.is_sending:
            return tr("Sending your move…")
        if view.board.current in self._model.session.away:
            return tr("Waiting for {name}, who is away.", name=narrator.name(view.board.current))
        if view.viewer != view.board.current:
            return tr("Waiting for {name}.", name=narrator.name(view.board.current))
        return how_to_move(view.board)


def how_to_move(board: Board) -> str:
    if not board.hints:
        return tr("Pick one of your cards to play or discard. No hint token is left.")
    return tr("Pick a teammate’s card to give a hint, or one of your own to play or discard.")
