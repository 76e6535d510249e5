"""Today's deal in the set-up. It stands in the place of the decks, which can't be chosen then."""

from datetime import date

from PySide6.QtCore import QDate, QLocale
from PySide6.QtWidgets import QApplication, QWidget

from fireworks.engine.rules import MIN_PLAYERS
from fireworks.games.portraits import Portrait
from fireworks.model.daily import DailyModel
from fireworks.model.portraits import portraits_in_room
from fireworks.model.room import RoomModel
from fireworks.text.daily import deal_name, outcome, run_line, terms, who_has_played
from fireworks.text.names import capitalised
from fireworks.text.translation import tr
from fireworks.ui.appearance import chosen_language
from fireworks.ui.art.daily import Week, draw_week, week_up_to
from fireworks.ui.art.portraits import draw_portrait
from fireworks.ui.screen import AppContext
from fireworks.ui.widgets.buttons import CopyButton
from fireworks.ui.widgets.labels import Text, announce, set_tooltip
from fireworks.ui.widgets.layouts import STRETCH, column, row, show_if
from fireworks.ui.widgets.painted import Panel, Picture


class DailyPanel(Panel):
    def __init__(self, context: AppContext, room: RoomModel) -> None:
        super().__init__()
        self._room = room
        self._locale = QLocale(chosen_language(context.settings))
        self._model = model = DailyModel(context.games, self)
        self._date = Text(style="heading", wrap=True)
        self._terms = Text(style="quiet", wrap=True)
        self._seen_by = Text(style="standing", wrap=True)
        self._copy = CopyButton(
            tr("Copy the result"), lambda: QApplication.clipboard().setText(model.to_share)
        )
        self._own = _Score()
        self._bots = _Score()
        set_tooltip(self._bots, tr("Sharp in every seat, with all conventions."))
        self._week: Picture[Week] = Picture(draw_week, (), "week")
        self._run = Text(style="name", wrap=True, centred=True)
        heading = row((column(self._date, self._terms, self._seen_by, gap=2), 1), self._copy, gap=14)
        scores = row(
            (self._own, 2), (self._bots, 2), (column(STRETCH, (self._week, 20), self._run, STRETCH, gap=2), 5)
        )
        self.setLayout(column(heading, (scores, 1), gap=6, margin=(16, 10)))
        model.changed.connect(self._show_the_bots)

    def present(self, day: date) -> None:
        """For as many players as the lobby has now."""
        client = self._room.client
        status = self._room.status
        model = self._model
        players = max(len(status.next_players), MIN_PLAYERS)
        model.look_at(day, players)
        first = model.first_try
        in_words = self._locale.toString(QDate(day.year, day.month, day.day))
        self._date.setText(capitalised(in_words) if client.is_captain else f"{deal_name(day)} · {in_words}")
        self._terms.setText(terms(first, players))
        self._tell_of(
            [each.name for each in status.next_players if players in each.played and each != client.me]
        )
        if client.me:
            face = portraits_in_room(status)[client.me.id]
            if first and first.score is None:
                self._own.present(face, "–", outcome(first))
            else:
                self._own.present(face, str(first.score) if first else "?", tr("Your first try"))
        self._week.state = tuple(
            (night, self._locale.dayName(night.day.isoweekday(), QLocale.FormatType.ShortFormat))
            for night in week_up_to(day, model.tries)
        )
        self._week.update()
        self._run.setText(run_line(model.run))

    def _tell_of(self, have_played: list[str]) -> None:
        words = who_has_played(have_played) if have_played else ""
        if words and words != self._seen_by.text():
            announce(self, words)
        self._seen_by.present(words)

    def _show_the_bots(self) -> None:
        score = self._model.bots_score
        self._bots.present(Portrait.SHARP_BOT, "…" if score is None else str(score), tr("The bots’ score"))
        self._copy.offer_again()
        show_if(self._copy, bool(self._model.to_share))


class _Score(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._face = Picture(draw_portrait, Portrait.SHARP_BOT, "emblem")
        self._figure = Text(style="daily-score")
        self._caption = Text(style="quiet", wrap=True, centred=True)
        figure = row(STRETCH, self._face, self._figure, STRETCH, gap=10)
        self.setLayout(column(STRETCH, figure, self._caption, STRETCH, gap=2))

    def present(self, face: Portrait, figure: str, caption: str) -> None:
        self._face.state = face
        self._face.update()
        self._figure.setText(figure)
        self._figure.setAccessibleName(f"{caption}: {figure}")
        self._caption.setText(caption)
