"""The side panel of a replay: the review or the log, and above them the words for the step that it is at."""

from functools import partial
from typing import Protocol

from msgspec.structs import replace
from PySide6.QtCore import QObject
from PySide6.QtWidgets import QAbstractButton, QSlider, QWidget

from fireworks.analysis.slips import Kind
from fireworks.model.lines import Lines
from fireworks.model.review import ReviewModel
from fireworks.model.table import TableModel
from fireworks.text.history import practice_label
from fireworks.text.review import bots_sentence
from fireworks.text.translation import tr
from fireworks.ui.screen import Screen
from fireworks.ui.table.briefing import Actions, Briefing, Page
from fireworks.ui.table.finale import Finale
from fireworks.ui.table.replay_pages import ReplayPages
from fireworks.ui.table.slip_list import SlipList
from fireworks.ui.widgets.buttons import Button, SingleClickButton
from fireworks.ui.widgets.labels import Text, set_tooltip
from fireworks.ui.widgets.layouts import column, container, row, show_if
from fireworks.ui.widgets.switch import Switch


class Parts(Protocol):
    model: TableModel
    lines: Lines
    review: ReviewModel
    finale: Finale
    moves: QWidget
    shows_the_log: bool

    def another_game(self) -> Actions: ...


class ReplaySide(QObject):
    def __init__(self, screen: Screen, parts: Parts) -> None:
        super().__init__(screen)
        self._screen = screen
        self._parts = parts
        self._pages = ReplayPages(parts.model, parts.lines, parts.review, self._what_is_next)
        self._choices: list[str] = []
        self._to_the_review = Button(tr("Review"), parts.review.open, "slight")
        self._to_the_log = Button(tr("Log"), self._close_the_review, "slight")
        for tab in (self._to_the_review, self._to_the_log):
            tab.setCheckable(True)
        self._tabs = container(row(self._to_the_review, self._to_the_log, gap=2))
        self.briefing = Briefing()
        self._bots_answer = Switch(tr("Bots answer"), parts.lines.let_bots_answer)
        set_tooltip(self._bots_answer, tr("After each of your moves, bots move for the other seats."))
        self.top = container(column(self._tabs, self.briefing, self._bots_answer, gap=6))
        self.slips = SlipList(parts.review.show)
        self._bots_score = Text(style="aside", wrap=True)
        watch = SingleClickButton(tr("Watch"), parts.lines.watch_the_bots, "small")
        watch.setAccessibleName(tr("Watch the bots play this deal"))
        self._bots = container(row((self._bots_score, 1), watch, gap=4, margin=(4, 0)))
        self.below = container(column((self.slips, 1), self._bots, gap=4, margin=(0, 3)))
        parts.review.changed.connect(self.refresh)
        parts.lines.changed.connect(self.refresh)

    def refresh(self) -> None:
        parts = self._parts
        model = parts.model
        position = model.position
        record = model.session.finished_record if model.bookmark and parts.shows_the_log else None
        page = self._pages.current(record) if record else None
        is_reviewed = page is not None and not position.line
        self._to_the_review.setChecked(is_reviewed)
        self._to_the_log.setChecked(not is_reviewed)
        focus = self._screen.focusWidget()
        show_if(self.top, record is not None)
        show_if(self._tabs, not position.line)
        show_if(self.briefing, page is not None)
        show_if(self._bots_answer, position.is_a_what_if and not model.is_led)
        show_if(self.below, is_reviewed)
        show_if(parts.moves, parts.shows_the_log and parts.finale.isHidden() and not is_reviewed)
        if record and is_reviewed:
            review = parts.review.review
            self.slips.show_slips(parts.review.slips, record, position.you, position.review_row or 0)
            score = review.bots_score if review else None
            self._bots_score.setText("" if score is None else bots_sentence(score))
            show_if(self._bots, score is not None)
        if page:
            self.briefing.present(replace(page, choices={}) if model.is_led else page)
        self._guide_the_focus(page, focus)

    def _guide_the_focus(self, page: Page | None, focus: QWidget | None) -> None:
        """To each step's gold button. A second Enter must never reach the one that shows the answer."""
        model = self._parts.model
        before = self._choices
        self._choices = list(page.choices) if page else []
        was_not_put_there = isinstance(focus, QSlider) and not before
        is_free = focus in (None, self._screen) or isinstance(focus, QAbstractButton) or was_not_put_there
        is_reviewing = model.position.review_row is not None and not model.is_led
        if page and self._choices != before and is_free and is_reviewing:
            (self.briefing.buttons[0] if page.leads and page.choices else self._screen).setFocus()

    def _close_the_review(self) -> None:
        if place := self._parts.model.bookmark:
            self._parts.model.go_to(replace(place, card=None, review=None))

    def _what_is_next(self, missed: Kind | None) -> Actions:
        practise = partial(self._screen.ask_to_leave, partial(self._screen.context.navigator.puzzles, missed))
        another = self._parts.another_game()
        if missed:
            return {practice_label(missed): practise, **another}
        return {**another, tr("Solve a puzzle"): practise}
