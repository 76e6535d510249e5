"""What the window and its screens expect of each other."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Protocol

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QFrame, QLayout

from fireworks.storage.settings import Settings
from fireworks.text.translation import tr
from fireworks.ui.widgets.buttons import Button
from fireworks.ui.widgets.labels import Text
from fireworks.ui.widgets.layouts import STRETCH, Part, column, holder, row

if TYPE_CHECKING:
    from fireworks.gamefile.record import Record
    from fireworks.storage.library import Library
    from fireworks.storage.save_slot import SaveSlot
    from fireworks.ui.typing_guard import TypingGuard


class Shell(Protocol):
    settings: Settings
    current: "Screen"

    @property
    def library(self) -> "Library": ...

    @property
    def typing_guard(self) -> "TypingGuard": ...

    def go(self, screen: "Screen") -> None:
        """Replace the current screen, without asking."""

    def go_home(self) -> None:
        """Ask the current screen, then show the home screen."""

    def show_help(self) -> None: ...

    def take_up_preferences(self) -> None: ...


class Screen(QFrame):
    guards_typing = False  # a stray sentence must press nothing here

    def __init__(self, shell: Shell) -> None:
        super().__init__()
        self.shell = shell
        self.save_slot: SaveSlot | None = None  # of what is played here
        self.menu_actions: list[QAction] = []
        self.on_finish: list[Callable[[], object]] = []

    def enter(self) -> None:
        """The screen has just been shown."""

    def restyled(self) -> None:
        """The preferences have changed."""

    def ask_to_leave(self, leave: Callable[[], object]) -> None:
        if not self.warns_of_unsaved(leave, self.leaving_costs()):
            self.confirm_leaving(leave)

    def confirm_leaving(self, leave: Callable[[], object]) -> None:
        """Everything is saved."""
        leave()

    def leaving_costs(self) -> str:
        """What leaving does to others."""
        return ""

    def warns_of_unsaved(self, go_on: Callable[[], object], also: str = "") -> bool:
        """Try once more to save. If that fails, the player decides whether to go on."""
        if self.save_slot:
            self.save_slot.retry()
        if not (self.save_slot and self.save_slot.trouble):
            return False
        from fireworks.ui.unsaved import warn_of_unsaved

        games = [self.with_notes(game) for game in self.save_slot.unsaved]
        warn_of_unsaved(self, self.save_slot.trouble, games, also, go_on)
        return True

    def with_notes(self, game: "Record") -> "Record":
        return game

    def finish(self) -> None:
        """The screen is about to be deleted."""
        while self.on_finish:
            self.on_finish.pop()()

    def heading(self, title: str) -> QLayout:
        """A title, with the way to help and the way back."""
        return row(
            Text(title, "title"),
            STRETCH,
            Button(tr("How to play"), self.shell.show_help, "slight"),
            Button(tr("Back"), self.shell.go_home, "slight"),
        )

    def lay_out_page(self, title: str, *parts: Part) -> None:
        page = holder(column(self.heading(title), *parts, gap=12), "page")
        self.setLayout(row(STRETCH, (column(STRETCH, page, STRETCH), 100), STRETCH, margin=16))
