"""An expert's figures: the score that is still in reach, the pace, and the efficiency so far and needed."""

from fireworks.engine.deductions import efficiency, efficiency_needed, pace, score_in_reach
from fireworks.model.aids import Aid
from fireworks.model.table import TableModel
from fireworks.text.translation import tr
from fireworks.ui.widgets.labels import Text, set_tooltip


class Prospects(Text):
    def __init__(self, model: TableModel) -> None:
        super().__init__(style="aside", wrap=True)
        self._model = model

    def refresh(self) -> None:
        self.setVisible(self._model.aids.has(Aid.MARKS))
        if self.isHidden():
            return
        view = self._model.view
        board = view.board
        most = score_in_reach(board)
        has_a_pace = board.deck_size and not board.ending
        reach = tr("max {most} · pace {pace}", most=most, pace=f"{pace(board):+}" if has_a_pace else "–")
        thrift = tr(
            "efficiency {figure} · needed {needed}",
            figure=_figure(efficiency(view)),
            needed=_figure(efficiency_needed(view)),
        )
        self.setText(f"{reach}\n{thrift}")
        meanings = (
            tr(
                "The discards and the turns that are left allow a score of {most}. Pace is how many more "
                "discards cost no point; below 0, that many points are gone.",
                most=most,
            ),
            tr(
                "Efficiency is the cards played or hinted, less those that everyone knows to be useless, for "
                "each hint, bomb and token wasted at 8."
            ),
            tr("Needed is how many new cards each hint must get from now on, for the highest score."),
        )
        set_tooltip(self, "\n".join(meanings))


def _figure(value: float | None) -> str:
    return "–" if value is None else f"{value:.2f}"
