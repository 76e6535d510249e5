"""The ways to ask the coach, and the panel in the sky that answers."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QObject, QPoint, QRect, QSize, Qt
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from fireworks.engine import CardId, Hint, Hinted
from fireworks.model.coach import Callout
from fireworks.model.table import TableModel
from fireworks.text.translation import tr
from fireworks.ui.menus import action, add_action
from fireworks.ui.table.board import rect_of
from fireworks.ui.table.hands import Hands
from fireworks.ui.table.log import Log
from fireworks.ui.theme import theme_of, zoom_for
from fireworks.ui.widgets.buttons import Button
from fireworks.ui.widgets.labels import Text, announce, set_tooltip
from fireworks.ui.widgets.layouts import STRETCH, column, row, show_if
from fireworks.ui.widgets.menu import Menu
from fireworks.ui.widgets.painted import Panel
from fireworks.ui.widgets.tiles import draw_gold_rim

_WIDEST = 760
_GAP = 4


class CoachControls(QObject):
    def __init__(
        self, table: QWidget, model: TableModel, log: Log, card_at_hand: Callable[[], CardId | None]
    ) -> None:
        super().__init__(table)
        self._table = table
        self._model = model
        self._log = log
        self._card_at_hand = card_at_hand
        self._coach = model.coach
        self.ask = action(self, tr("Explain the hint"), self._ask, "Ctrl+E")
        self.ask_of_card = action(self, tr("Explain the hint"), self._ask_of_card)
        self.hindsight = [
            action(self, tr("Show what each player believed"), self._toggle_beliefs, "Ctrl+I"),
            action(self, tr("Go to the first disagreement"), self._find_disagreement, "Ctrl+D"),
        ]
        self.button = Button("", self._ask_of_the_news, "small")
        self.hindsight[0].setCheckable(True)
        self._log_menu = Menu(table)
        log.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        log.customContextMenuRequested.connect(self._open_log_menu)

    def refresh(self) -> None:
        model = self._model
        self.ask.setEnabled(self._coach.is_available)
        news = [model.view.turns[turn] for turn in self._coach.news()]
        has_a_hint = any(isinstance(turn, Hinted) for turn in news)
        self.button.set_label(tr("Explain the hint") if has_a_hint else tr("Explain the discard"))
        show_if(self.button, bool(news))
        is_over = model.session.finished_record is not None
        for each in self.hindsight:
            each.setVisible(is_over)
        self.hindsight[0].setChecked(model.shows_beliefs)

    def _ask(self) -> None:
        coach = self._coach
        card = self._card_at_hand()
        if self._log.hasFocus():
            turn = self._log.turn_in(self._log.current_row)
            asked = turn if coach.can_explain(turn) else None
        else:
            asked = None if card is None else coach.latest(card)
        self._ask_of_the_news() if asked is None else self._answer(asked)

    def _ask_of_the_news(self) -> None:
        """Asked again, it goes on to the next move that is news."""
        news = self._coach.news_by_interest()
        shown = self._model.callout.turn if self._model.callout else None
        if shown in news:
            self._answer(news[(news.index(shown) + 1) % len(news)])
        else:
            self._answer(news[0] if news else self._coach.latest())

    def _ask_of_card(self) -> None:
        card = self._card_at_hand()
        if card is not None and (turn := self._coach.latest(card)) is not None:
            self._answer(turn)

    def _open_log_menu(self, point: QPoint) -> None:
        turn = self._log.turn_in(self._log.indexAt(point).row())
        if self._coach.can_explain(turn):
            self._log_menu.clear()
            add_action(self._log_menu, tr("Explain this move"), partial(self._answer, turn))
            self._log_menu.popup(self._log.viewport().mapToGlobal(point))

    def _answer(self, turn: int | None) -> None:
        if turn is None:
            self._remark(tr("You have had no hint yet."))
        else:
            self._model.explain(turn)
            self._say_the_callout()

    def _toggle_beliefs(self) -> None:
        self._model.show_beliefs(not self._model.shows_beliefs)
        if self._model.shows_beliefs:
            announce(self._table, tr("Each card now says what its holder took it for."))

    def _find_disagreement(self) -> None:
        self._model.go_to_the_first_disagreement()
        self._say_the_callout()

    def _say_the_callout(self) -> None:
        if callout := self._model.callout:
            announce(self._table, f"{callout.spoken_headline or callout.headline} {callout.details}".strip())

    def _remark(self, text: str) -> None:
        announce(self._table, text)
        self._model.remark(text)


class CalloutPanel(Panel):
    """The coach's answer, or a read-out. It lies over the fireworks, and moves nothing."""

    opacity = 1.0

    def __init__(self, table: QWidget, model: TableModel, hands: Hands) -> None:
        super().__init__()
        self._hands = hands
        self._table = table
        self._model = model
        self._is_a_suggestion = False
        self._headline = Text(style="callout", wrap=True)
        self._details = Text(style="remark", wrap=True)
        close = Button("×", lambda: model.select(None), "slight")
        close.setAccessibleName(tr("Close"))
        text = column(self._headline, self._details, gap=4)
        self._row = row((text, 1), column(close, STRETCH), gap=2, margin=(16, 10))
        self._text = text
        self.setLayout(self._row)
        self.setParent(table)
        self.hide()

    def refresh(self) -> None:
        aside = self._model.aside
        callout = self._model.callout if self._model.callout and not aside else Callout("", aside)
        # Under the player's own hand there is no room for a suggestion's words.
        advice = None if aside or isinstance(self._model.advised, Hint) else self._model.advice
        if advice:
            callout = Callout(advice.headline, f"{advice.said}\n{advice.risk}".strip())
        self._is_a_suggestion = advice is not None
        set_tooltip(self, advice.aside if advice else "")
        details = callout.details
        if callout.turn is not None:
            deed = self._model.narrator_at(callout.turn).sentence(self._model.view.turns[callout.turn])
            details = f"{details}\n{tr('Turn {turn}: {deed}', turn=callout.turn + 1, deed=deed)}".strip()
        self._headline.present(callout.headline)
        self._headline.setAccessibleName(callout.spoken_headline)
        self._details.present(details)
        show_if(self, bool(callout.headline or details))

    def stand_in(self, sky: QRect, choices: Sequence[QRect]) -> None:
        """Near what it is about, and clear of the choices. With no room, it lies lower."""
        room = QRect(sky)
        above = [each for each in choices if each.intersects(sky)]
        room.setTop(max((each.bottom() + _GAP for each in above), default=sky.top()))
        is_too_tall = self._size_in(room).height() > room.height()
        if is_too_tall and above:  # the bar is empty while a hint is chosen
            room = self._table.rect().adjusted(_GAP, 0, -_GAP, -_GAP)
        size = self._size_in(room)
        subject = self._subject() or QRect(room.center().x(), room.bottom(), 1, 1)
        is_high = subject.top() < sky.top() and not is_too_tall
        top = max(room.top(), room.bottom() - size.height())
        if is_high:
            top = max(room.top(), min(top, self._hands.panels[0].geometry().bottom() + _GAP))
        left = max(room.left(), min(subject.center().x() - size.width() // 2, room.right() - size.width()))
        self.setGeometry(QRect(QPoint(left, top), size))
        self.raise_()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self._is_a_suggestion:
            draw_gold_rim(self)

    def _subject(self) -> QRect | None:
        """The first card that it speaks of or, if those have gone, the hand that was told."""
        if self._is_a_suggestion and self._model.selected is not None:
            return rect_of(self._hands.cards[self._model.selected], self._table).toRect()
        if self._model.aside or not (callout := self._model.callout):
            return None
        turn = None if callout.turn is None else self._model.view.turns[callout.turn]
        parts: list[QWidget] = [widget for card, widget in self._hands.cards.items() if card in callout.cards]
        parts += [hand for hand in self._hands.panels if isinstance(turn, Hinted) and hand.seat == turn.to]
        return rect_of(parts[0], self._table).toRect() if parts else None

    def _size_in(self, area: QRect) -> QSize:
        around = self._row.sizeHint().width() - self._text.sizeHint().width() + 4
        words = max(
            each.fontMetrics().size(0, each.text()).width() for each in (self._headline, self._details)
        )
        widest = _WIDEST * zoom_for(self.window().size()) * theme_of(self).text_scale
        widest *= 0.7 if self._is_a_suggestion else 1  # so that it can stand over its card
        width = min(area.width(), round(widest), words + around)
        return QSize(width, self.heightForWidth(width))
