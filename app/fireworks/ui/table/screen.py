"""The table: it lays its parts out, and refreshes them when the model changes."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QLineEdit, QMenu

from fireworks.engine import CardId, Move, Onlooker
from fireworks.gamefile.record import Record
from fireworks.model.table import TableModel
from fireworks.table.session import Session
from fireworks.text.translation import tr
from fireworks.ui.menus import action
from fireworks.ui.screen import AppContext, Screen
from fireworks.ui.table.action_bar import ActionBar
from fireworks.ui.table.animator import Animator
from fireworks.ui.table.announcer import Announcer
from fireworks.ui.table.board import BoardView
from fireworks.ui.table.card import CardWidget
from fireworks.ui.table.curtain import Curtain
from fireworks.ui.table.dragging import Dragging
from fireworks.ui.table.game_over import GameOverActions, ResultBar
from fireworks.ui.table.hands import Hands
from fireworks.ui.table.header import Header
from fireworks.ui.table.keys import FocusTooltips, TableKeys
from fireworks.ui.table.log import Log
from fireworks.ui.table.replay_bar import ReplayBar
from fireworks.ui.widgets.buttons import Button, DelayedButton
from fireworks.ui.widgets.dialog import confirm
from fireworks.ui.widgets.fields import is_text_field
from fireworks.ui.widgets.labels import ElidedText, Text, hide_tooltips
from fireworks.ui.widgets.layouts import Pages, column, row
from fireworks.ui.widgets.notices import Notices
from fireworks.ui.widgets.painted import Panel


class TableScreen(Screen):
    guards_typing = True

    def __init__(self, context: AppContext, session: Session) -> None:
        super().__init__(context)
        self.session = session
        self.model = model = TableModel(session, context.settings, context.library, self)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)

        self._cover = Button(tr("Cover (Esc)"), session.cover, "slight")
        self._give_up = Button(tr("Give up"), self._ask_to_give_up, "slight")
        self.again = DelayedButton(tr("Play again"), self._ask_to_play_again, "primary")
        self.header = Header(
            model,
            self._cover,
            Button(tr("How to play"), context.navigator.how_to_play, "slight"),
            self._give_up,
            Button(tr("Leave"), context.go_home, "slight"),
        )
        self.hands, self.curtain = Hands(model), Curtain(model)
        self.board, self.log = BoardView(model.view.board, model.aids), Log(model)
        self._card_menu = QMenu(self)
        self.game_over_actions = GameOverActions(self, model)
        replay = Button(tr("Replay"), lambda: model.look_at(0))
        self.result_bar = ResultBar(
            Button(tr("Review"), self.game_over_actions.review),
            replay,
            self.game_over_actions.menu_button(),
            self.again,
        )
        self.action_bar, self.replay_bar = (
            ActionBar(model, self._card_menu),
            ReplayBar(model, self.game_over_actions.menu_button()),
        )
        self.keys = TableKeys(self, model, self.hands, self.action_bar, context.typing_guard)
        self._card_menu.addActions([self.keys.note, self.keys.their_view])
        self._seats = Pages(self.hands, self.curtain)
        self._bars = Pages(self.action_bar, self.result_bar, self.replay_bar, style="bar")
        self.aside = Text(style="remark", wrap=True)
        self.side = column(ElidedText(tr("LOG"), "caption"), (self.log, 3), self.aside, gap=4, margin=9)
        self.notices = Notices()
        middle = row((self._seats, 54), (self.board, 32), (Panel(self.side), 21), gap=6)
        self.setLayout(column(self.header, self.notices, (middle, 1), self._bars, gap=6, margin=(10, 8)))
        self.animator = Animator(self, self.hands, self.board)
        self._dragging, self._announcer = (
            Dragging(self, model, self.board),
            Announcer(self, model, context.settings),
        )
        self.setAccessibleName(tr("The table"))

        self._escape = action(self, tr("Cover the table"), self._back_out, "Esc")
        self._surrender = action(self, tr("Give up…"), self._ask_to_give_up)
        self.menu_actions = [
            *self.keys.actions,
            self._escape,
            action(self, tr("Previous turn"), lambda: self.replay_bar.step(-1), "["),
            action(self, tr("Next turn"), lambda: self.replay_bar.step(1), "]"),
            self._surrender,
            *self.game_over_actions.actions,
        ]
        self.on_finish += [self.animator.overlay.finish, model.close]
        model.changed.connect(self._refresh)
        model.selection_changed.connect(self._show_selection)
        model.warned.connect(self._ask_if_meant)
        self.hands.card_added.connect(self._wire_card)
        FocusTooltips(self)

    def enter(self) -> None:
        self._refresh()

    def warns_of_unsaved(self, go_on: Callable[[], object], also: str = "") -> bool:
        if warns := super().warns_of_unsaved(go_on, also):
            self.session.cover()
        return warns

    def with_notes(self, game: Record) -> Record:
        return self.model.aids.notebook.added_to(game) if game.key == self.session.key else game

    def confirm_leaving(self, leave: Callable[[], object]) -> None:
        if self.session.finished_record:
            leave()
            return
        self.session.cover()
        confirm(self, tr("Leave this game?"), self.leave_prompt(), tr("Leave"), leave, tr("Keep playing"))

    def leave_prompt(self) -> str:
        raise NotImplementedError

    def give_up_prompt(self) -> str:
        return tr("The game ends here, with the score as it stands, and all hands are shown.")

    def play_again(self) -> None:
        raise NotImplementedError

    def preferences_changed(self) -> None:
        self.board.refresh()
        self._refresh()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.setAccepted(not is_text_field(self.focusWidget()) and self.hands.follow_arrow(event.key()))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.animator.overlay.finish()

    def _refresh(self) -> None:
        self.animator.step(self.model.view, self._redraw)

    def _redraw(self) -> None:
        board, covered = self.model.view.board, self.session.covered
        if self._seats.show_page(self.curtain if covered else self.hands):
            hide_tooltips()
            self.curtain.button.restart_delay()
            (self.curtain.button if covered else self).setFocus()
        over = self.session.finished_record is not None
        self._show_bar(
            self.replay_bar if self.model.cursor is not None else self.result_bar if over else self.action_bar
        )
        self._cover.setVisible(self.session.has_curtain and not covered and not over)
        may_give_up = not over and self.session.view.viewer is not Onlooker.WATCHER
        self._give_up.setVisible(may_give_up)
        self._surrender.setEnabled(may_give_up)
        self.result_bar.present(board)
        for part in (self.header, self.curtain, self.log, self.replay_bar, self.game_over_actions, self.keys):
            part.refresh()
        self._show_selection()

    def _show_bar(self, bar: Panel) -> None:
        if self._bars.show_page(bar):
            self.again.restart_delay()
            if not isinstance(self.focusWidget(), QLineEdit | Log):
                {self.result_bar: self.again, self.replay_bar: self.replay_bar.slider}.get(
                    bar, self
                ).setFocus()

    def _show_selection(self) -> None:
        self.hands.refresh()
        self.action_bar.refresh()
        self.aside.setText(self.model.aside)
        self.aside.setVisible(bool(self.model.aside))

    def _wire_card(self, card: CardId, widget: CardWidget) -> None:
        widget.dragged.connect(lambda pointer: self._dragging.drag(card, widget, pointer))
        widget.dropped.connect(lambda pointer: self._dragging.drop(card, pointer))
        widget.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        widget.customContextMenuRequested.connect(
            lambda point: self._card_menu.popup(widget.mapToGlobal(point))
        )

    def _ask_if_meant(self, move: Move, warning: str) -> None:
        confirm(self, tr("Are you sure?"), warning, tr("Do it anyway"), lambda: self.model.submit(move))

    def _back_out(self) -> None:
        self.model.select(None)
        self.model.look_at(None)
        self.session.cover()
        (self.curtain.button if self.session.covered else self).setFocus()

    def _ask_to_play_again(self) -> None:
        if not self.warns_of_unsaved(self.play_again):
            self.play_again()

    def _ask_to_give_up(self) -> None:
        title, text = tr("Give up this game?"), self.give_up_prompt()
        confirm(self, title, text, tr("Give up"), self.session.give_up, tr("Keep playing"))
