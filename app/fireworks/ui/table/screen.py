"""The table: it lays its parts out, and refreshes them when the model changes."""

from collections.abc import Callable
from typing import cast

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QLayout, QLineEdit, QMenu, QWidget

from fireworks.engine import CardId, Move
from fireworks.engine.deductions import efficiency
from fireworks.games.record import Record, TakeBack
from fireworks.model.table import TableModel
from fireworks.room.commands.proposals import Vote
from fireworks.room.session import Session
from fireworks.room.updates import Line
from fireworks.text.decks import odd_suits_line
from fireworks.text.evening import what_stays_known
from fireworks.text.names import bidi_isolated
from fireworks.text.translation import tr
from fireworks.ui.art.primitives import at
from fireworks.ui.menus import action
from fireworks.ui.screen import AppContext, Screen
from fireworks.ui.screens.play_on import play_on_here
from fireworks.ui.table.animator import Animator
from fireworks.ui.table.announcer import Announcer
from fireworks.ui.table.board import BoardView, rect_of
from fireworks.ui.table.card import CardWidget
from fireworks.ui.table.choices import Choices
from fireworks.ui.table.coach import CalloutPanel, CoachControls
from fireworks.ui.table.curtain import Curtain
from fireworks.ui.table.dragging import Dragging
from fireworks.ui.table.finale import Finale
from fireworks.ui.table.game_over import GameOverActions
from fireworks.ui.table.hands import Hands
from fireworks.ui.table.header import Header
from fireworks.ui.table.keys import FocusTooltips, TableKeys
from fireworks.ui.table.log import Log
from fireworks.ui.table.prompt import Prompt
from fireworks.ui.table.replay_bar import ReplayBar
from fireworks.ui.widgets.buttons import Button, DelayedButton
from fireworks.ui.widgets.click_guard import ClickGuard
from fireworks.ui.widgets.fields import is_text_field
from fireworks.ui.widgets.labels import ElidedText, Text, hide_tooltips
from fireworks.ui.widgets.layouts import STRETCH, Pages, column, container, row
from fireworks.ui.widgets.notices import Notices
from fireworks.ui.widgets.overlay import confirm
from fireworks.ui.widgets.painted import Panel


class TableScreen(Screen):
    guards_typing = True

    def __init__(self, context: AppContext, session: Session) -> None:
        super().__init__(context)
        self.session = session
        self._click_guard = ClickGuard(self)
        self._turn_last_seen: int | None = None  # while another window is in front
        self.model = model = TableModel(session, context.settings, context.games, self)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)

        self._cover = Button(tr("Cover (Esc)"), session.cover, "slight")
        self._give_up = Button(tr("Give up"), self.ask_to_give_up, "slight")
        self.again = DelayedButton(tr("Play again"), self._ask_to_play_again, "primary")
        self.header = Header(
            model,
            self._cover,
            Button(tr("How to play"), context.navigator.how_to_play, "slight"),
            self._give_up,
            Button(tr("Leave"), context.go_home, "slight"),
        )
        self.hands = Hands(model, self, self._wire_card)
        self.curtain = Curtain(model)
        self.finale = Finale(context.games)
        self.board = BoardView(model.view.board, model.aids)
        self.log = Log(model)
        self._card_menu = QMenu(self)
        self.game_over_actions = GameOverActions(self, model, self.play_on)
        replay = Button(tr("Replay"), lambda: model.look_at(0))
        self._hands_button = Button(tr("See the hands"), self._toggle_finale)
        self._hands_button.setCheckable(True)
        review = Button(tr("Review"), lambda: model.show_review(0))
        self.result_buttons = row(
            self._hands_button, review, replay, self.game_over_actions.menu_button(), self.again
        )
        self.result_bar = container(row(STRETCH, self.result_buttons, STRETCH))
        self.prompt = Prompt(model)
        self.replay_bar = ReplayBar(model, self.game_over_actions.menu_button())
        self.choices = Choices(self, model, self.hands, self._card_menu)
        self.keys = TableKeys(self, model, self.hands, self.choices, context.typing_guard)
        self.coach = CoachControls(self, model, self.log, self.keys.card_at_hand)
        self.callout = CalloutPanel(self, model, self.board.stacks_panel)
        self._card_menu.addActions([self.coach.ask_of_card, self.keys.note, self.keys.their_view])
        self._bars = Pages(self.prompt, self.result_bar, self.replay_bar, style="bar")
        self.aside = Text(style="remark", wrap=True)
        self.side = column(
            row((ElidedText(tr("LOG"), "caption"), 1), self.log.hints_only),
            (self.log, 3),
            self.coach.buttons,
            self.aside,
            gap=4,
            margin=9,
        )
        self.notices = Notices()
        self._lay_out()
        self.animator = Animator(self, self.hands, self.board)
        self._dragging = Dragging(self, model, self.board)
        self._announcer = Announcer(self, model, context.settings)
        self.setAccessibleName(tr("The table"))
        self.setAccessibleDescription(odd_suits_line(model.view.board.mode.kinds))

        escape = action(self, tr("Cover the table"), self._back_out, "Esc")
        self._surrender = action(self, tr("Give up…"), self.ask_to_give_up)
        self.menu_actions = [
            *self.keys.actions,
            self.coach.ask,
            *self.coach.hindsight,
            escape,
            self.notices.go_to,
            action(self, tr("Previous turn"), lambda: self.replay_bar.step(-1), "["),
            action(self, tr("Next turn"), lambda: self.replay_bar.step(1), "]"),
            self._surrender,
            *self.game_over_actions.actions,
        ]
        self.on_finish += [self.finale.stop, self.animator.overlay.finish, model.close]
        model.changed.connect(self._refresh)
        model.selection_changed.connect(self._show_selection)
        model.selection_changed.connect(self._skip_animation)
        model.warned.connect(self._ask_if_meant)
        model.take_back_warned.connect(self._ask_to_take_back)
        FocusTooltips(self)

    def enter(self) -> None:
        self._click_guard.watch(self.window())
        self.setFocus()
        self._refresh()

    def warns_of_unsaved(self, go_on: Callable[[], object], *, is_leaving: bool) -> bool:
        if warns := super().warns_of_unsaved(go_on, is_leaving=is_leaving):
            self.session.cover()
        return warns

    def with_notes(self, game: Record) -> Record:
        return self.model.aids.notebook.added_to(game) if game.key == self.session.key else game

    def play_on(self, record: Record, line: Line) -> None:
        play_on_here(self, record, line)

    def ask_to_give_up(self) -> None:
        text = tr("The game ends here, with the score as it stands, and all hands are shown.")
        self.confirm_giving_up(text, self.session.give_up)

    def confirm_giving_up(self, text: str, then: Callable[[], object]) -> None:
        confirm(self, tr("Give up this game?"), text, tr("Give up"), then, tr("Keep playing"))

    def play_again(self) -> None:
        raise NotImplementedError

    def preferences_changed(self) -> None:
        self.board.refresh()
        self._refresh()
        super().preferences_changed()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        is_writing = is_text_field(self.focusWidget())
        event.setAccepted(
            not is_writing and (self.hands.follow_arrow(event.key()) or self.keys.press_by_position(event))
        )

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.animator.overlay.finish()
        self.choices.follow_card()
        self.callout.follow_sky()

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.WindowDeactivate:
            self._turn_last_seen = self.session.view.board.turn
        elif event.type() == QEvent.Type.WindowActivate and self._turn_last_seen is not None:
            if self.model.is_live and self._turn_last_seen != self.session.view.board.turn:
                self.animator.catch_up(self.model.view)
            self._turn_last_seen = None
        elif event.type() == QEvent.Type.LayoutRequest:  # a notice may have moved the cards
            self.choices.follow_card()
            self.callout.follow_sky()
        return super().event(event)

    def horizon(self) -> float:
        """The stacks stand on the hills."""
        if self._middle.currentWidget() is self.finale:
            return at(rect_of(self.finale, self), 0, 0.92).y() / self.height()
        stack = self.board.stack_rect(self.model.view.board.mode.suits[0], self)
        return at(stack, 0, 0.7).y() / self.height()

    def _lay_out(self) -> None:
        """Three bands: the teammates, the sky, and the player's own hand. The log is beside the lower two."""
        board = self.board
        self._top = Pages(self.hands.teammates, self.curtain)
        self._own = Pages(self.hands.own, self.curtain.lower_part)
        bottom = row((Pages(board.tokens), 24), (self._own, 62), (board.deck, 14), gap=0)
        self._bands = container(column((board.stacks_panel, 59), board.discards_panel, (bottom, 41), gap=4))
        self._middle = Pages(self._bands, self.finale)
        lower = row((self._middle, 78), (Pages(Panel(self.side)), 22), gap=6)
        stage = column((self._top, 28), (lower, 72), gap=2)
        self.setLayout(column(self.header, self.notices, (stage, 1), self._bars, gap=4, margin=(10, 4)))

    def _refresh(self) -> None:
        self.board.efficiency = efficiency(self.model.view)
        self.animator.step(self.model.view, self._redraw, self._show_finale)

    def _skip_animation(self) -> None:
        if self.model.selected is not None:
            self.animator.overlay.finish()

    def _wants_finale(self) -> bool:
        is_over = self.session.finished_record is not None and self.model.position.cursor is None
        return is_over and not self._hands_button.isChecked()

    def _show_finale(self) -> None:
        """Once the last move has been seen."""
        record = self.session.finished_record
        if record and self._wants_finale() and self._show_middle(self.finale):
            self.animator.overlay.play(self.finale.present(record, self.session.tonight, self))

    def _show_middle(self, page: QWidget) -> bool:
        """The finale takes the teammates' room too. Returns whether the other page was showing."""
        if changed := self._middle.show_page(page):
            self._top.setVisible(page is self._bands)
            cast(QLayout, self.layout()).activate()
            self.update()
        return changed

    def _toggle_finale(self) -> None:
        self.animator.overlay.finish()
        self._refresh()

    def _redraw(self) -> None:
        covered = self.session.covered
        if not self._wants_finale():
            self._show_middle(self._bands)
        self._own.show_page(self.curtain.lower_part if covered else self.hands.own)
        if self._top.show_page(self.curtain if covered else self.hands.teammates):
            hide_tooltips()
            self._click_guard.arm()
            self.curtain.button.restart_delay()
            self.curtain.keep_clear_of(self._click_guard.last_click)
            (self.curtain.button if covered else self).setFocus()
        over = self.session.finished_record is not None
        if self.model.position.cursor is not None:
            self._show_bar(self.replay_bar, focus=self.replay_bar.slider)
        elif over:
            self._show_bar(self.result_bar, focus=self.again)
        else:
            self._show_bar(self.prompt, focus=self)
        self._cover.setVisible(self.session.has_curtain and not covered and not over)
        may_give_up = self.session.allows(Vote) and not over
        self._give_up.setVisible(may_give_up)
        self._surrender.setEnabled(may_give_up)
        for part in (self.header, self.curtain, self.log, self.replay_bar, self.game_over_actions, self.keys):
            part.refresh()
        self._show_selection()

    def _show_bar(self, bar: QWidget, focus: QWidget) -> None:
        if self._bars.show_page(bar):
            self._click_guard.arm()
            self._hands_button.setChecked(False)
            self.again.restart_delay()
            if not isinstance(self.focusWidget(), QLineEdit | Log):
                focus.setFocus()

    def _show_selection(self) -> None:
        self.hands.refresh()
        for widget in self.hands.cards.values():
            widget.set_one_click(self.context.settings.one_click_moves and self.session.has_aids)
        self.choices.refresh()
        self.prompt.refresh()
        self.coach.refresh()
        self.callout.refresh()
        self.aside.present(self.model.aside)

    def _wire_card(self, card: CardId, widget: CardWidget) -> None:
        widget.clicked.connect(lambda: self.model.select(card))
        widget.dragged.connect(lambda pointer: self._dragging.drag(card, widget, pointer))
        widget.dropped.connect(lambda pointer: self._dragging.drop(card, pointer))
        widget.pointer_clicked.connect(lambda second: self.model.move_at_once(card, second=second))
        widget.customContextMenuRequested.connect(
            lambda point: self._card_menu.popup(widget.mapToGlobal(point))
        )

    def _ask_if_meant(self, move: Move, warning: str) -> None:
        confirm(self, tr("Are you sure?"), warning, tr("Do it anyway"), lambda: self.model.submit(move))

    def _ask_to_take_back(self, move: TakeBack) -> None:
        title = tr("Take back {name}’s move?", name=bidi_isolated(move.name))
        known = what_stays_known(move, self.session.players)
        text = f"{tr('What was seen can’t be unseen.')} {known}"
        confirm(self, title, text, tr("Take back"), lambda: self.session.take_back(move))

    def _back_out(self) -> None:
        """A card that is picked is put down, or the coach's answer closed, and nothing more."""
        model = self.model
        has_a_card = model.selected is not None or model.pointed is not None or model.callout is not None
        self.model.select(None)
        if not has_a_card:
            self.model.look_at(None)
            self.session.cover()
        (self.curtain.button if self.session.covered else self).setFocus()

    def _ask_to_play_again(self) -> None:
        if not self.warns_of_unsaved(self.play_again, is_leaving=False):
            self.play_again()
