"""How the game ended, and what to do next."""

from fireworks.engine import Board
from fireworks.text.rules import ending_sentence, score_text, verdict
from fireworks.ui.widgets.buttons import Button
from fireworks.ui.widgets.labels import Line, Text
from fireworks.ui.widgets.layouts import column, row
from fireworks.ui.widgets.panel import Panel


class ResultBar(Panel):
    def __init__(self, *buttons: Button) -> None:
        super().__init__()
        self.score = Text(style="title")
        self.why = Line(style="name")
        self._verdict = Line(style="quiet")
        words = column(self.why, self._verdict, gap=0, margin=(0, 6))
        self.buttons = row(*buttons)
        self.setLayout(row(self.score, (words, 1), self.buttons, gap=18, margin=(16, 0)))
        self.outline(True)

    def present(self, board: Board) -> None:
        self.score.setText(score_text(board))
        self.why.setText(ending_sentence(board.ending))
        self._verdict.setText(verdict(board))
        self._verdict.setVisible(bool(self._verdict.text()))
