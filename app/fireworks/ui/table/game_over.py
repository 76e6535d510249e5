"""What can be done with a game once it is over."""

from collections.abc import Callable

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QApplication, QMenu

from fireworks.engine.replay import position_at
from fireworks.gamefile.deal_code import deal_code
from fireworks.gamefile.record import Record
from fireworks.model.table import TableModel
from fireworks.table.deal import played_again
from fireworks.text.translation import tr
from fireworks.ui.export import export
from fireworks.ui.menus import action
from fireworks.ui.screen import Screen
from fireworks.ui.screens.review import ReviewDialog
from fireworks.ui.screens.seats_form import SeatsForm
from fireworks.ui.widgets.buttons import Button
from fireworks.ui.widgets.dialog import Dialog, message, show_message


class GameOverActions(QObject):
    def __init__(self, screen: Screen, model: TableModel) -> None:
        super().__init__(screen)
        self._screen, self._model = screen, model
        commands: dict[str, Callable[[Record], object]] = {
            tr("Review…"): self._review,
            tr("Play on from here…"): lambda record: self._seat_players(record, self._branch_point(record)),
            tr("Play this deal again…"): lambda record: self._seat_players(record, 0),
            tr("Copy the deal code"): self._copy_code,
            tr("Export…"): lambda record: self._export(record, for_the_site=False),
            tr("Export for hanab.live…"): lambda record: self._export(record, for_the_site=True),
        }
        self.actions = [action(self, text, self._with_record(command)) for text, command in commands.items()]
        self._menu = QMenu(screen)
        self._menu.addActions(self.actions)

    def refresh(self) -> None:
        for each in self.actions:
            each.setVisible(self._model.session.finished_record is not None)

    def menu_button(self) -> Button:
        button = Button(tr("More…"), lambda: self._menu.popup(button.mapToGlobal(button.rect().bottomLeft())))
        return button

    def _with_record(self, command: Callable[[Record], object]) -> Callable[[], object]:
        return lambda: self._model.session.finished_record and command(self._model.session.finished_record)

    def review(self) -> None:
        self._with_record(self._review)()

    def _review(self, record: Record) -> None:
        ReviewDialog(self._screen, self._model, record)

    def _branch_point(self, record: Record) -> int:
        """The turn that is shown, or the last one at which the game could still go on."""
        turn = self._model.view.board.turn
        return turn - 1 if position_at(record.game, turn).board.ending else turn

    def _export(self, record: Record, *, for_the_site: bool) -> None:
        export(self._screen, self._model.aids.notebook.added_to(record), for_the_site=for_the_site)

    def _copy_code(self, record: Record) -> None:
        if record.seed is None:
            show_message(
                self._screen, tr("This deal has no code"), tr("Export the game instead, and send the file.")
            )
            return
        code = deal_code(record.seed, record.game.board.mode)
        QApplication.clipboard().setText(code)
        text = tr(
            "Copied. A friend who types it as the seed of a game for {count} gets the same cards.",
            count=len(record.players),
        )
        show_message(self._screen, code, text)

    def _seat_players(self, record: Record, turn: int) -> None:
        screen, context, seats = self._screen, self._screen.context, SeatsForm(record.players, fixed=True)

        def start() -> None:
            again = played_again(record, seats.players(), turn)
            context.current.ask_to_leave(lambda: context.navigator.local_game(again))

        title = tr("Play on from turn {turn}", turn=turn + 1) if turn else tr("Play this deal again")
        note = message(
            title, tr("It is a new game on this computer, and won’t count towards your best scores.")
        )
        dialog = Dialog(screen, title)
        dialog.present(note, seats, buttons=(dialog.accepting(tr("Start"), start),), close=tr("Cancel"))
