"""The home screen's list of games to continue."""

from collections.abc import Callable

from fireworks.model.unfinished import own_place
from fireworks.storage.errors import StorageError, StorageProblem
from fireworks.storage.repair import last_repair
from fireworks.storage.rows import ResumableGame, SaveKind
from fireworks.storage.save_slot import SaveSlot, resumable_games
from fireworks.text.library import (
    kept_in_history_sentence,
    names_text,
    repair_sentence,
    resumable_game_line,
    storage_problem_sentence,
)
from fireworks.text.translation import tr
from fireworks.ui.screen import AppContext
from fireworks.ui.widgets.dialog import confirm, show_message
from fireworks.ui.widgets.labels import Text
from fireworks.ui.widgets.layouts import STRETCH, column, container, row, show_if
from fireworks.ui.widgets.lists import Row, RowList
from fireworks.ui.widgets.painted import Panel

_MOST_SHOWN = 20  # older ones come into sight as these are finished


class Unfinished(Panel):
    def __init__(self, context: AppContext) -> None:
        super().__init__()
        self._context = context
        self.games: RowList[ResumableGame] = RowList(tr("UNFINISHED"))
        self._trouble = Text(style="warning", wrap=True)
        resume = self.games.button(tr("Continue"), lambda game: self._with_save_slot(game, self._resume))
        drop = self.games.button(tr("Delete"), self._ask_to_drop, "slight")
        drop.setAccessibleName(tr("Delete this unfinished game"))
        self.games.activated.connect(resume.click)
        self._list = container(column((self.games, 1), row(STRETCH, drop, resume)))
        self.setObjectName("unfinished")
        self.setLayout(column(Text(tr("UNFINISHED"), "caption"), (self._list, 1), self._trouble, margin=14))

    def refresh(self) -> None:
        library, games, troubles = self._context.library, [], []
        try:
            games = [each for each in resumable_games(library) if each.kind is not SaveKind.SERVER]
        except StorageError as error:
            troubles.append(storage_problem_sentence(error.problem))
        if library.database.met_damage and (repair := last_repair(library.folder)):
            troubles.append(repair_sentence(repair, library.folder))
        self.games.present([self._row(game) for game in games[:_MOST_SHOWN]])
        self._trouble.setText("\n".join(troubles))
        self._trouble.setVisible(bool(troubles))
        show_if(self._list, bool(games))
        self.setVisible(bool(games or troubles))

    def _row(self, game: ResumableGame) -> Row[ResumableGame]:
        names, state = (
            names_text(game.names),
            resumable_game_line(game, *own_place(game, self._context.library)),
        )
        return Row(game, names, state, tooltip=f"{names}\n{state}")

    def _ask_to_drop(self, game: ResumableGame) -> None:
        title, text = tr("Delete this unfinished game?"), tr("It can never be continued.")
        if game.game and not game.kind.runs_the_game:
            title, text = tr("Stop waiting for this table?"), kept_in_history_sentence()
        confirm(self, title, text, tr("Delete"), lambda: self._with_save_slot(game, self._drop))

    def _with_save_slot(self, game: ResumableGame, act: Callable[[ResumableGame, SaveSlot], None]) -> None:
        try:
            save_slot = SaveSlot(self._context.library, game.kind, game.key)
            with save_slot.released_on_failure():
                act(game, save_slot)
        except StorageError as error:
            show_message(self, tr("Can’t open that game"), storage_problem_sentence(error.problem))
            self.refresh()

    def _drop(self, game: ResumableGame, save_slot: SaveSlot) -> None:
        save_slot.forget()
        if save_slot.problem:
            raise StorageError(save_slot.problem)
        self.refresh()

    def _resume(self, game: ResumableGame, save_slot: SaveSlot) -> None:
        if game.kind in (SaveKind.HOST, SaveKind.MOVED):
            self._context.navigator.host_again(save_slot)
        elif game.kind is SaveKind.GUEST:
            self._context.navigator.join_again(save_slot)
        elif record := save_slot.load()[0]:
            self._context.navigator.local_game(record, save_slot)
        else:
            raise StorageError(StorageProblem.BAD_GAME)
