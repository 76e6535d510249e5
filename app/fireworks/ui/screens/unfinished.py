"""The home screen's list of games to continue."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from fireworks.storage.errors import StorageError, StorageProblem
from fireworks.storage.replacing import last_salvage
from fireworks.storage.rows import ResumableGame, SaveKind
from fireworks.storage.save_slot import SaveSlot, resumable_games
from fireworks.text.library import (
    date_text,
    names_text,
    resumable_game_line,
    salvage_sentence,
    storage_problem_sentence,
)
from fireworks.text.translation import tr
from fireworks.ui import routes
from fireworks.ui.screen import Shell
from fireworks.ui.widgets.buttons import SingleButton
from fireworks.ui.widgets.dialog import ask, tell
from fireworks.ui.widgets.labels import Line, Text, explain
from fireworks.ui.widgets.layouts import STRETCH, clear, column, holder, row, scrolling
from fireworks.ui.widgets.panel import Panel

_MOST_SHOWN = 20  # older ones come into sight as these are finished


class Unfinished(Panel):
    def __init__(self, shell: Shell) -> None:
        super().__init__()
        self._shell = shell
        self._rows = column(gap=10)
        self.setObjectName("unfinished")
        self.setLayout(
            column(Text(tr("UNFINISHED"), "caption"), (scrolling(column(self._rows, STRETCH)), 1), margin=14)
        )

    def refresh(self) -> None:
        library = self._shell.library
        clear(self._rows)
        try:
            for sitting in [each for each in resumable_games(library) if each.kind is not SaveKind.SERVER][
                :_MOST_SHOWN
            ]:
                self._rows.addWidget(self._row(sitting))
        except StorageError as error:
            self._rows.addWidget(Text(storage_problem_sentence(error.problem), "warning", wrap=True))
        if library.database.met_damage and (salvaged := last_salvage(library.folder)):
            self._rows.addWidget(Text(salvage_sentence(salvaged, library.folder), "warning", wrap=True))
        self.setVisible(self._rows.count() > 0)

    def _row(self, sitting: ResumableGame) -> QWidget:
        names = names_text(sitting.names)
        resume = SingleButton(tr("Continue"), lambda: self._with_keeper(sitting, self._resume), "small")
        explain(resume, f"{names}\n{resumable_game_line(sitting)}\n{date_text(sitting.updated)}")
        drop = SingleButton("×", lambda: self._ask_to_drop(sitting), "slight")
        drop.setAccessibleName(tr("Delete this unfinished game"))
        words = column(Line(names, "name"), Text(resumable_game_line(sitting), "aside", wrap=True), gap=0)
        return holder(row((words, 1), resume, drop, gap=4))

    def _ask_to_drop(self, sitting: ResumableGame) -> None:
        title, text = tr("Delete this unfinished game?"), tr("It can never be continued.")
        ask(self, title, text, tr("Delete"), lambda: self._with_keeper(sitting, self._drop))

    def _with_keeper(self, sitting: ResumableGame, act: Callable[[ResumableGame, SaveSlot], None]) -> None:
        try:
            save_slot = SaveSlot(self._shell.library, sitting.kind, sitting.key)
            with save_slot.released_on_failure():
                act(sitting, save_slot)
        except StorageError as error:
            tell(self, tr("Can’t open that game"), storage_problem_sentence(error.problem))
            self.refresh()

    def _drop(self, sitting: ResumableGame, save_slot: SaveSlot) -> None:
        save_slot.forget()
        if save_slot.trouble:
            raise StorageError(save_slot.trouble)
        self.refresh()

    def _resume(self, sitting: ResumableGame, save_slot: SaveSlot) -> None:
        if sitting.kind is SaveKind.HOST:
            routes.host_again(self._shell, save_slot)
        elif sitting.kind is SaveKind.GUEST:
            routes.join_again(self._shell, save_slot)
        elif record := save_slot.load()[0]:
            routes.local_game(self._shell, record, save_slot)
        else:
            raise StorageError(StorageProblem.BAD_GAME)
