"""The ways from one screen to another. Each imports its screen late, so the first window waits for none."""

from collections.abc import Callable
from typing import TYPE_CHECKING, TypeAlias

from PySide6.QtWidgets import QWidget

from fireworks.ui.screen import Shell

if TYPE_CHECKING:
    from fireworks.records.record import Record

Route: TypeAlias = Callable[[Shell], None]


def new_game(shell: Shell) -> None:
    from fireworks.ui.screens.new_game import NewGameScreen

    shell.go(NewGameScreen(shell))


def local_game(shell: Shell, record: "Record") -> None:
    from fireworks.session.local import LocalSession
    from fireworks.ui.table.screen import TableScreen

    shell.go(TableScreen(shell, LocalSession(record)))


def about(parent: QWidget) -> None:
    from fireworks.ui.screens.about import AboutDialog

    AboutDialog(parent)
