"""The ways to ask what a hint might mean, and the dialog that answers."""

from collections.abc import Callable
from typing import TypeAlias

from PySide6.QtCore import QObject, QPoint, QRectF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QMenu, QSizePolicy, QWidget

from fireworks.bots import Conventions
from fireworks.bots.coach import Meaning
from fireworks.engine import CardId, View
from fireworks.model.coach import Coach
from fireworks.model.table import TableModel
from fireworks.text import coach as words
from fireworks.text.translation import tr
from fireworks.ui.art.hand_card import SLOT_ASPECT, HandCard, draw_hand_card
from fireworks.ui.art.primitives import cells, fitted
from fireworks.ui.menus import action, add_action
from fireworks.ui.table.log import Log
from fireworks.ui.theme import Theme
from fireworks.ui.widgets.buttons import Button
from fireworks.ui.widgets.dialog import Dialog
from fireworks.ui.widgets.labels import Text, announce
from fireworks.ui.widgets.layouts import show_if
from fireworks.ui.widgets.painted import Picture

Backs: TypeAlias = tuple[HandCard, ...]

_HAND_HEIGHT = 130
_WIDTH = 640


class CoachControls(QObject):
    def __init__(
        self, table: QWidget, model: TableModel, log: Log, card_at_hand: Callable[[], CardId | None]
    ) -> None:
        super().__init__(table)
        self._table = table
        self._model = model
        self._log = log
        self._card_at_hand = card_at_hand
        self._coach = coach = Coach(model)
        self.ask = action(self, words.question(), self._ask, "Ctrl+E")
        self.ask_of_card = action(self, words.question(), self._ask_of_card)
        self.button = Button(tr("Explain the hint"), lambda: self._answer(coach.news()), "slight")
        self._log_menu = QMenu(table)
        log.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        log.customContextMenuRequested.connect(self._open_log_menu)

    def refresh(self) -> None:
        self.ask.setEnabled(self._coach.is_available)
        self.ask_of_card.setVisible(self._coach.is_available)
        show_if(self.button, self._coach.has_news and not self._model.aside)

    def _ask(self) -> None:
        coach = self._coach
        card = self._card_at_hand()
        if self._log.hasFocus():
            meaning = coach.of_turn(self._log.turn_in(self._log.current_row))
        else:
            meaning = None if card is None else coach.of_card(card)
        self._answer(meaning or coach.latest())

    def _ask_of_card(self) -> None:
        card = self._card_at_hand()
        if meaning := None if card is None else self._coach.of_card(card):
            self._answer(meaning)
        else:
            self._remark(tr("No teammate’s hint has been about this card."))

    def _open_log_menu(self, point: QPoint) -> None:
        turn = self._log.turn_in(self._log.indexAt(point).row())
        if self._coach.can_explain(turn):
            self._log_menu.clear()
            add_action(self._log_menu, words.question(), lambda: self._answer(self._coach.of_turn(turn)))
            self._log_menu.popup(self._log.viewport().mapToGlobal(point))

    def _answer(self, meaning: Meaning | None) -> None:
        if meaning:
            MeaningDialog(self._table, self._model, self._coach, meaning)
        else:
            self._remark(tr("You have had no hint yet."))

    def _remark(self, text: str) -> None:
        announce(self._table, text)
        self._model.remark(text)


class MeaningDialog(Dialog):
    def __init__(self, table: QWidget, model: TableModel, coach: Coach, meaning: Meaning) -> None:
        super().__init__(table, words.question())
        self._coach = coach
        self._view = coach.view
        narrator = model.narrator_at(meaning.turn)
        hint = tr("Turn {turn}: {deed}", turn=meaning.turn + 1, deed=narrator.sentence(meaning.hint))
        answer = words.answer(meaning)
        grounds = words.grounds(meaning, self._view, narrator)
        caveat = (
            "" if model.session.options.conventions is not Conventions.NONE else words.not_agreed_sentence()
        )
        hand = Picture(_draw_backs, backs := _backs(self._view, meaning))
        hand.present(backs, tr("Your hand"))
        hand.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        hand.setFixedHeight(round(_HAND_HEIGHT * self._zoom))
        parts: list[QWidget] = [
            Text(hint, "quiet", wrap=True),
            hand,
            Text(answer, "heading", wrap=True),
            Text(grounds, wrap=True),
        ]
        if caveat:
            parts.append(Text(caveat, "aside", wrap=True))
        self.setFixedWidth(round(_WIDTH * self._zoom))
        self.present(*parts)
        self.setFixedHeight(self.heightForWidth(self.width()))
        announce(self, f"{hint} {answer} {grounds} {caveat}".strip())
        model.changed.connect(self._close_if_untrue)

    def _close_if_untrue(self) -> None:
        """After a take-back, a change of hand or of who is looking. It may tell of others' cards."""
        then = self._view
        now = self._coach.view
        is_true = self._coach.is_available and now.viewer == then.viewer and now.hand == then.hand
        if not (is_true and now.events[: len(then.events)] == then.events):
            self.reject()


def _backs(view: View, meaning: Meaning) -> Backs:
    hint = meaning.hint
    return tuple(
        HandCard(
            None,
            card.told,
            view.board.mode,
            fresh=(hint.about,) if card.id in hint.touched else (),
            selected=card.id == meaning.card,
        )
        for card in reversed(view.hand)
    )


def _draw_backs(painter: QPainter, rect: QRectF, backs: Backs, theme: Theme) -> None:
    for cell, card in zip(cells(fitted(rect, SLOT_ASPECT / len(backs)), len(backs)), backs, strict=True):
        draw_hand_card(painter, cell, card, theme)
