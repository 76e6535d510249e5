"""Today's deal in the set-up. It stands in the place of the decks, which can't be chosen then."""

from datetime import date

from PySide6.QtCore import QDate, QLocale
from PySide6.QtWidgets import QApplication, QLayout, QWidget

from fireworks.engine.rules import MIN_PLAYERS
from fireworks.model.daily import DailyModel
from fireworks.model.room import RoomModel
from fireworks.text.daily import deal_name, outcome, run_line, terms, who_has_played
from fireworks.text.translation import tr
from fireworks.ui.appearance import chosen_language
from fireworks.ui.art.daily import draw_week, week_up_to
from fireworks.ui.screen import AppContext
from fireworks.ui.widgets.buttons import CopyButton
from fireworks.ui.widgets.labels import Text, announce
from fireworks.ui.widgets.layouts import STRETCH, column, row, show_if
from fireworks.ui.widgets.painted import Panel, Picture


class DailyPanel(Panel):
    def __init__(self, context: AppContext, room: RoomModel) -> None:
        super().__init__()
        self._room = room
        self._locale = QLocale(chosen_language(context.settings))
        self._model = model = DailyModel(context.games, self)
        self._date = Text(style="heading", wrap=True)
        self._promise = Text(style="quiet", wrap=True)
        self._copy = CopyButton(
            tr("Copy the result"), lambda: QApplication.clipboard().setText(model.to_share)
        )
        self._own = Text(style="daily-score", centred=True)
        self._own_caption = Text(style="quiet", wrap=True, centred=True)
        self._bots = Text(style="daily-score", centred=True)
        self._week = Picture(draw_week, week_up_to(date.min, ()), "week")
        self._run = Text(style="quiet", wrap=True, centred=True)
        self._terms = Text(wrap=True, centred=True)
        self._seen_by = Text(style="standing", wrap=True, centred=True)
        scores = row(
            (_captioned(self._own, self._own_caption), 1),
            (_captioned(self._bots, Text(tr("The bots’ score"), "quiet", wrap=True, centred=True)), 1),
            (_captioned(self._week, self._run), 2),
        )
        heading = row((column(self._date, self._promise, gap=0), 1), self._copy)
        self.setLayout(
            column(heading, STRETCH, scores, STRETCH, self._seen_by, self._terms, gap=4, margin=(16, 10))
        )
        model.changed.connect(self._show_results)

    def present(self, day: date) -> None:
        """For as many players as the lobby has now."""
        seated = self._room.status.next_players
        players = max(len(seated), MIN_PLAYERS)
        in_words = self._locale.toString(QDate(day.year, day.month, day.day))
        self._date.setText(in_words if self._room.client.is_captain else f"{deal_name(day)} · {in_words}")
        self._promise.setText(
            tr("Every table of {count} gets the same cards, and can reach 25.", count=players)
        )
        self._model.look_at(day, players)
        self._week.state = week_up_to(day, self._model.tries)
        self._week.update()
        names = [each.name for each in seated if players in each.played and each != self._room.client.me]
        seen_by = who_has_played(names) if names else ""
        if seen_by and seen_by != self._seen_by.text():
            announce(self, seen_by)
        self._seen_by.present(seen_by)

    def _show_results(self) -> None:
        model = self._model
        first = model.first_try
        has_no_score = not first or first.score is None
        self._own.setText("–" if not first or first.score is None else str(first.score))
        self._own_caption.setText(outcome(first) if first and has_no_score else tr("Your first try"))
        self._bots.setText("…" if model.bots_score is None else str(model.bots_score))
        self._run.setText(run_line(model.run))
        self._terms.setText(terms(first))
        self._copy.offer_again()
        show_if(self._copy, bool(model.to_share))


def _captioned(figure: QWidget, caption: Text) -> QLayout:
    return column((figure, 1), caption, gap=0)
