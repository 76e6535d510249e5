"""The table: it joins its parts together, and refreshes them when the model changes."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QPoint, QRect, Qt
from PySide6.QtGui import QAction, QKeyEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QLineEdit, QWidget

from fireworks.engine import CardId, Move
from fireworks.games.deal import Rerun
from fireworks.games.record import Record, TakeBack
from fireworks.model.lines import Lines
from fireworks.model.losses import last_copies_lost
from fireworks.model.review import ReviewModel
from fireworks.model.table import TableModel
from fireworks.room.commands.proposals import Vote
from fireworks.room.session import Session
from fireworks.room.updates import Line
from fireworks.text.decks import odd_suits_line
from fireworks.text.evening import what_is_undone
from fireworks.text.game import loss_sentence
from fireworks.text.names import bidi_isolated
from fireworks.text.translation import tr
from fireworks.ui.art.primitives import at, faded
from fireworks.ui.menus import action
from fireworks.ui.screen import AppContext, Screen
from fireworks.ui.table.animator import Animator
from fireworks.ui.table.announcer import Announcer
from fireworks.ui.table.arrangement import Arrangement
from fireworks.ui.table.board import BoardView
from fireworks.ui.table.card import CardWidget
from fireworks.ui.table.card_menu import fill_card_menu
from fireworks.ui.table.choices import Choices
from fireworks.ui.table.coach import CalloutPanel, CoachControls
from fireworks.ui.table.curtain import Curtain
from fireworks.ui.table.dragging import Dragging
from fireworks.ui.table.finale import Finale, SkipButton
from fireworks.ui.table.game_over import GameOverActions
from fireworks.ui.table.hands import Hands
from fireworks.ui.table.header import Header
from fireworks.ui.table.keys import FocusTooltips, TableKeys
from fireworks.ui.table.log import Log
from fireworks.ui.table.menu import TableMenu
from fireworks.ui.table.prompt import Prompt
from fireworks.ui.table.prospects import Prospects
from fireworks.ui.table.replay_bar import ReplayBar
from fireworks.ui.table.replay_side import ReplaySide
from fireworks.ui.theme import CardColours
from fireworks.ui.widgets.buttons import Button, DelayedButton, SingleClickButton
from fireworks.ui.widgets.click_guard import ClickGuard
from fireworks.ui.widgets.fields import is_text_field
from fireworks.ui.widgets.labels import ElidedText, hide_tooltips
from fireworks.ui.widgets.layouts import STRETCH, Pages, column, container, row, scrolling, show_if
from fireworks.ui.widgets.menu import Menu
from fireworks.ui.widgets.notices import Notice, Notices, Rank
from fireworks.ui.widgets.overlay import confirm
from fireworks.ui.widgets.painted import Panel


class TableScreen(Screen):
    guards_typing = True
    overlay_dimming = 0.3  # little enough for the cards to be read
    shows_the_log = True
    side_share = 0.22  # of the width

    def __init__(self, context: AppContext, session: Session) -> None:
        super().__init__(context)
        self.session = session
        self._click_guard = ClickGuard(self)
        self._turn_last_seen: int | None = None  # while another window is in front
        self.model = model = TableModel(session, context.settings, context.games, self)
        self.lines = Lines(model, context.settings.bot_pace)
        self.review = ReviewModel(model, self.lines, context.games)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)

        self.arrangement = Arrangement(self, self)
        self._is_imagined = self._is_a_replay = False
        self.menu = TableMenu(self)
        self._cover = Button(tr("Cover (Esc)"), session.cover, "slight")
        self.leave_button = Button(tr("Leave"), self.leave, "slight")
        help_button = Button(tr("Help"), context.navigator.how_to_play, "slight")
        self.header = Header(
            model, self.review, self._cover, help_button, self.leave_button, self.menu.button
        )
        self.hands = Hands(model, self, self._wire_card)
        self.curtain = Curtain(model)
        self.finale = Finale(context.games, self.review)
        self.board = BoardView(model.view.board)
        self.prospects = Prospects(model)
        self.log = Log(model)
        self._card_menu = Menu(self)
        self.game_over_actions = GameOverActions(self, model, self.review.open, self.play_on)
        self.again = DelayedButton(tr("Play again"), self._ask_to_play_again, "primary")
        home = SingleClickButton(tr("Home"), context.go_home)
        self.result_buttons = row(home, *self.game_over_actions.buttons(), self.again)
        self.result_choices = container(self.result_buttons)
        self.result_bar = container(row(STRETCH, self.result_choices, STRETCH))
        self._skip = SkipButton(self._skip_the_show)
        self._skip_bar = container(row(STRETCH, self._skip, STRETCH))
        self.prompt = Prompt(model)
        self.replay_bar = ReplayBar(model, self.lines, self.review, self.game_over_actions.menu_button())
        self.choices = Choices(self, model, self.hands, self._card_menu)
        self.keys = TableKeys(self, model, self.hands, self.choices, context.typing_guard)
        self.coach = CoachControls(self, model, self.log, self.keys.card_at_hand)
        self.callout = CalloutPanel(self, model, self.hands)
        self._card_menu.aboutToShow.connect(self._fill_the_card_menu)
        self.bars = Pages(self.prompt, self._skip_bar, self.result_bar, self.replay_bar)
        heading = row((ElidedText(tr("LOG"), "caption"), 1), self.log.hints_only)
        self.moves = container(column(self.prospects, heading, (self.log, 1), gap=2))
        self.replay_side = ReplaySide(self, self)
        self.side = column(
            self.replay_side.top,
            (self.replay_side.below, 8),
            (self.moves, 8),
            self.coach.button,
            gap=4,
            margin=9,
        )
        self.side_panel = Panel(column(scrolling(self.side)))
        self.notices = Notices(as_cards=True)
        self.notices.float_over(self, self.arrangement.side_room)
        self.notices.placed.connect(self.arrangement.place_the_side)
        self.notices.placed.connect(self.arrangement.share_the_sky)
        self._adopt_parts()
        self.animator = Animator(self, self.hands, self.board)
        self.dragging = Dragging(self, model)
        self._announcer = Announcer(self, model, context.settings)
        self.setAccessibleName(tr("The table"))
        self.setAccessibleDescription(odd_suits_line(model.view.board.mode.kinds))

        self._fill_menu()
        self.game_over_actions.offer_first(self.coach.hindsight)
        self.on_finish += [self.finale.stop, self.animator.overlay.finish, model.close]
        self.on_finish += [self.lines.close, self.review.close]
        self.finale.ended.connect(self._offer_what_is_next)
        model.changed.connect(self._refresh)
        model.selection_changed.connect(self._show_selection)
        model.selection_changed.connect(self._skip_animation)
        model.warned.connect(self._ask_if_meant)
        model.take_back_warned.connect(self._ask_to_take_back)
        FocusTooltips(self)

    def enter(self) -> None:
        self._click_guard.watch(self.window())
        self.setFocus()
        self.arrangement.refresh()
        self._refresh()

    def warns_of_unsaved(self, go_on: Callable[[], object], *, is_leaving: bool) -> bool:
        if warns := super().warns_of_unsaved(go_on, is_leaving=is_leaving):
            self.session.cover()
        return warns

    def with_notes(self, game: Record) -> Record:
        return self.model.aids.notebook.added_to(game) if game.key == self.session.key else game

    def play_on(self, record: Record, line: Line) -> None:
        self.ask_to_leave(lambda: self.context.navigator.rerun(Rerun(record, line.turn, line.moves)))

    def ask_to_give_up(self) -> None:
        text = tr("The game ends here, with the score as it stands. The replay then shows every hand.")
        self.confirm_giving_up(text, self.session.give_up)

    def confirm_giving_up(self, text: str, then: Callable[[], object]) -> None:
        confirm(self, tr("Give up this game?"), text, tr("Give up"), then, tr("Keep playing"))

    def leave(self) -> None:
        self.context.go_home()

    def play_again(self) -> None:
        raise NotImplementedError

    def another_game(self) -> dict[str, Callable[[], object]]:
        """What the review's end offers, by label."""

        def again() -> None:
            self.model.look_at(None)
            self._ask_to_play_again()

        return {} if self.again.isHidden() else {self.again.text(): again}

    def plays_with_other_computers(self) -> bool:
        return False

    def keeps_the_side(self) -> bool:
        """Whether the finale leaves room for what a table has put beside the log."""
        return False

    def side_within(self, room: QRect) -> QRect:
        return room

    def add_to_menu(self, *actions: QAction) -> None:
        self.menu.insertActions(self._last_separator, actions)
        self.menu_actions = self.menu.actions()

    def preferences_changed(self) -> None:
        self._refresh()
        super().preferences_changed()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        is_writing = is_text_field(self.focusWidget())
        event.setAccepted(
            not is_writing and (self.hands.follow_arrow(event.key()) or self.keys.press_by_position(event))
        )

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        self.keys.release(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.animator.overlay.finish()
        self.arrangement.refresh()

    def paintEvent(self, event: QPaintEvent) -> None:
        """A line is tinted, so that it is never taken for the real game."""
        super().paintEvent(event)
        if self._is_imagined:
            with QPainter(self) as painter:
                painter.fillRect(self.rect(), faded(CardColours.TOKEN, 0.14))

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.WindowDeactivate:
            self._turn_last_seen = self.session.view.board.turn
        elif event.type() == QEvent.Type.WindowActivate and self._turn_last_seen is not None:
            if self.model.is_live and self._turn_last_seen != self.session.view.board.turn:
                self.animator.catch_up(self.model.view)
            self._turn_last_seen = None
        elif event.type() == QEvent.Type.LayoutRequest:  # the text may have another size
            self.arrangement.refresh()
        return super().event(event)

    def horizon(self) -> float:
        """The stacks stand on the hills."""
        if self.finale.isVisible():
            return (self.finale.y() + self.finale.horizon()) / self.height()
        stack = self.board.stack_rect(self.model.view.board.mode.suits[0], self)
        return at(stack, 0, 0.7).y() / self.height()

    def overlay_centre(self) -> QPoint:
        is_in_play = self.finale.isHidden() and self.curtain.isHidden()
        return self.arrangement.spare_sky().center() if is_in_play else self.rect().center()

    def _adopt_parts(self) -> None:
        """In the order of Tab."""
        parts = (self.header, *self.board.parts, self.curtain, self.finale, self.side_panel)
        for part in (*parts, self.bars):
            part.setParent(self)
        for part in (self.curtain, self.finale):
            part.hide()
        self.notices.raise_()

    def _fill_menu(self) -> None:
        menu = self.menu
        keys = self.keys
        steps = [
            action(self, tr("Previous turn"), lambda: self.replay_bar.step(-1), "["),
            action(self, tr("Next turn"), lambda: self.replay_bar.step(1), "]"),
        ]
        menu.addActions([keys.suggestion, self.coach.ask, keys.take_back, self.notices.go_to])
        menu.addSeparator()
        menu.add_group(tr("Look back"), steps, self.coach.hindsight)
        self._finished = menu.add_group(tr("This game"), *self.game_over_actions.sections)
        self._escape = action(self, "", self._back_out, "Esc")
        of_a_card = [keys.note, keys.their_view, self._escape]
        menu.add_group(tr("Cards by keyboard"), keys.moves, of_a_card, keys.ways_to_cards)
        self.readouts = menu.add_group(tr("Read out"), keys.readouts)
        menu.addSeparator()
        self._last_separator = menu.addSeparator()
        self.give_up = action(self, tr("Give up…"), self.ask_to_give_up)
        menu.addAction(self.give_up)
        self.menu_actions = menu.actions()

    def _refresh(self) -> None:
        self.animator.step(self.model.view, self._redraw, self._show_finale)

    def _skip_animation(self) -> None:
        if self.model.selected is not None:
            self.animator.overlay.finish()

    def _wants_finale(self) -> bool:
        return self.session.finished_record is not None and self.model.position.cursor is None

    def _show_finale(self) -> None:
        """Once the last move has been seen."""
        record = self.session.finished_record
        if record and self._wants_finale() and self._give_way_to_the_finale(True):
            self.finale.present(record, self.session.tonight)

    def _skip_the_show(self) -> None:
        self.animator.overlay.finish()
        self.finale.skip()

    def _offer_what_is_next(self) -> None:
        if self.bars.currentWidget() is self._skip_bar:
            focus = self.focusWidget() or self
            self._show_bar(self.result_bar, focus=self.again if focus in (self._skip, self) else focus)

    def _give_way_to_the_finale(self, is_on: bool) -> bool:
        """Returns whether that is a change."""
        if changed := is_on == self.finale.isHidden():
            self.finale.setVisible(is_on)
            for part in self.board.parts:
                show_if(part, not is_on)
            show_if(self.moves, self.shows_the_log and not is_on)
            self.header.make_way(is_on)
            self.hands.set_in_sight(not is_on)
            self.arrangement.refresh()
            self.update()
        return changed

    def _redraw(self) -> None:
        covered = self.session.covered
        if self._is_imagined != (self.model.position.line is not None):
            self._is_imagined = not self._is_imagined
            self.update()
        if self._is_a_replay != (self.model.bookmark is not None):
            self._is_a_replay = not self._is_a_replay
            self.arrangement.refresh()
        if not self._wants_finale():
            self._give_way_to_the_finale(False)
        if covered == self.curtain.isHidden():
            show_if(self.curtain, covered)
            self.notices.place()
            hide_tooltips()
            self._click_guard.arm()
            self.curtain.button.restart_delay()
            (self.curtain.button if covered else self).setFocus()
        record = self.session.finished_record
        over = record is not None
        if self.model.position.cursor is not None:
            self._show_bar(self.replay_bar, focus=self.replay_bar.slider)
        elif record and self.finale.has_more_to_show(record):
            self._show_bar(self._skip_bar, focus=self._skip)
        elif over:
            self._show_bar(self.result_bar, focus=self.again)
        else:
            self._show_bar(self.prompt, focus=self)
        may_cover = self.session.has_curtain and not over
        self._cover.setVisible(may_cover and not covered)
        self._escape.setText(tr("Cover the table") if may_cover else tr("Put the card down"))
        self.give_up.setEnabled(self.session.allows(Vote) and not over)
        self._finished.menuAction().setVisible(over)
        for part in (self.header, self.curtain, self.prospects, self.log, self.replay_bar, self.replay_side):
            part.refresh()
        self.game_over_actions.refresh()
        self.keys.refresh()
        self.notices.post("lost", None if over or self.session.is_puzzle else self._news_of_a_loss())
        self._show_selection()

    def _news_of_a_loss(self) -> Notice | None:
        """Of a last copy, in the last round of turns."""
        board = self.session.view.board
        for turn, face in reversed(last_copies_lost(self.session.view).items()):
            if turn >= board.turn - board.setup.players:
                return Notice(loss_sentence(face, board.mode), about=turn, rank=Rank.NEWS)
        return None

    def _show_bar(self, bar: QWidget, focus: QWidget) -> None:
        if self.bars.show_page(bar):
            self._click_guard.arm()
            self.again.restart_delay()
            self._skip.restart_delay()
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
        self.board.clear_the_sky(self.model.advice is not None)
        self.notices.post("replay", self.replay_bar.guidance())
        self.arrangement.share_the_sky()
        self.header.show_urgency()

    def _wire_card(self, card: CardId, widget: CardWidget) -> None:
        widget.clicked.connect(lambda: self.model.select(card))
        widget.pressed.connect(lambda: self.hands.remember_click(card))
        widget.dragged.connect(lambda pointer: self.dragging.drag(card, widget, pointer))
        widget.dropped.connect(lambda pointer: self.dragging.drop(card, pointer))
        widget.pointer_clicked.connect(lambda second: self.model.move_at_once(card, second=second))
        widget.customContextMenuRequested.connect(
            lambda point: self._card_menu.popup(widget.mapToGlobal(point))
        )

    def _fill_the_card_menu(self) -> None:
        fill_card_menu(self._card_menu, self.model, self.keys, self.coach)

    def _ask_if_meant(self, move: Move, warning: str) -> None:
        confirm(self, tr("Are you sure?"), warning, tr("Do it anyway"), lambda: self.model.submit(move))

    def _ask_to_take_back(self, move: TakeBack) -> None:
        you = None if self.session.has_curtain else self.session.view.seat
        title = tr("Take back your move?")
        if you is None:
            title = tr("Take back {name}’s move?", name=bidi_isolated(move.name))
        text = what_is_undone(move, self.session.view, self.session.players, you)
        if self.plays_with_other_computers():
            text += "\n" + tr("The other players must agree.")
        confirm(self, title, text, tr("Take back"), lambda: self.session.take_back(move))

    def _back_out(self) -> None:
        """A card that is picked is put down, or the coach's answer closed, and nothing more."""
        model = self.model
        has_a_card = model.selected is not None or model.pointed is not None or model.callout is not None
        self.model.select(None)
        if not has_a_card and model.position.retry:
            self.replay_bar.enter_or_leave_a_line()
        elif not has_a_card:
            self.model.look_at(None)
            self.session.cover()
        (self.curtain.button if self.session.covered else self).setFocus()

    def _ask_to_play_again(self) -> None:
        if not self.warns_of_unsaved(self.play_again, is_leaving=False):
            self.play_again()
