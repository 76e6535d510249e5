"""An expert's figures: the score that is still in reach, the pace, and the efficiency so far and needed."""

from PySide6.QtWidgets import QWidget

from fireworks.engine.deductions import efficiency, efficiency_needed, pace, score_in_reach
from fireworks.model.aids import Aid
from fireworks.model.table import TableModel
from fireworks.text.translation import tr
from fireworks.ui.widgets.labels import Text, set_tooltip
from fireworks.ui.widgets.layouts import STRETCH, column, container, row


class Prospects(QWidget):
    def __init__(self, model: TableModel) -> None:
        super().__init__()
        self._model = model
        meanings = {
            tr("max"): tr("The highest score that the discards and the turns that are left allow."),
            tr("pace"): tr("How many more discards cost no point. Below 0, that many points are gone."),
            tr("efficiency"): tr(
                "Efficiency is the cards played or hinted, less those that everyone knows to be useless, for "
                "each hint, bomb and token wasted at 8."
            ),
            tr("needed"): tr(
                "Needed is how many new cards each hint must get from now on, for the highest score."
            ),
        }
        self._figures = [Text(style="figure") for _ in meanings]
        cells = []
        for (name, meaning), figure in zip(meanings.items(), self._figures, strict=True):
            cells.append(container(row(Text(name, "aside"), figure, STRETCH, gap=5)))
            set_tooltip(cells[-1], meaning)
        halves = [(column(*cells[side::2], gap=4), 1) for side in (0, 1)]
        self.setLayout(row(*halves, margin=(0, 4)))

    def refresh(self) -> None:
        self.setVisible(self._model.aids.has(Aid.MARKS))
        if self.isHidden():
            return
        view = self._model.view
        board = view.board
        values = (
            str(score_in_reach(board)),
            f"{pace(board):+}" if board.deck_size and not board.ending else "–",
            _figure(efficiency(view)),
            _figure(efficiency_needed(view)),
        )
        for figure, value in zip(self._figures, values, strict=True):
            figure.setText(value)


def _figure(value: float | None) -> str:
    return "–" if value is None else f"{value:.2f}"
