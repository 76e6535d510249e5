"""Under the score of a day's deal: the bots' score, the run of days, and the result to copy."""

from PySide6.QtWidgets import QApplication, QWidget

from fireworks.games.record import Record
from fireworks.model.daily import DailyModel
from fireworks.model.saved_games import SavedGames
from fireworks.text.daily import bots_line, deal_name, outcome, run_line
from fireworks.text.translation import tr
from fireworks.ui.widgets.buttons import CopyButton
from fireworks.ui.widgets.labels import ElidedText
from fireworks.ui.widgets.layouts import STRETCH, row


class DailyResult(QWidget):
    """It is hidden for any other game."""

    def __init__(self, games: SavedGames) -> None:
        super().__init__()
        self._record: Record | None = None
        self._model = model = DailyModel(games, self)
        self._words = ElidedText(style="standing", centred=True)
        self._copy = CopyButton(
            tr("Copy the result"), lambda: QApplication.clipboard().setText(model.to_share), "small"
        )
        self.setLayout(row(STRETCH, self._words, self._copy, STRETCH, gap=14))
        self.hide()
        model.changed.connect(self._refresh)

    def present(self, record: Record) -> None:
        self._record = record
        if day := record.options.day:
            self._model.look_at(day, len(record.players))
            self.show()

    def _refresh(self) -> None:
        model = self._model
        record = self._record
        assert record
        assert record.options.day
        first = model.first_try
        title = deal_name(record.options.day)
        if first and first.game != record.key:
            title = tr("First try: {outcome}", outcome=outcome(first))
        run = run_line(model.run) if model.run else ""
        bots = "" if model.bots_score is None else bots_line(model.bots_score)
        self._words.setText(" · ".join(filter(None, (title, bots, run))))
        self._copy.setAccessibleDescription(self._words.text())
        self._copy.setVisible(first is not None and first.score is not None)
        self._copy.setEnabled(bool(model.to_share))
