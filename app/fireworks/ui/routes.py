"""The ways from one screen to another. Each imports its screen late, so the first window waits for none."""

from collections.abc import Callable
from typing import TYPE_CHECKING, TypeAlias

from PySide6.QtWidgets import QWidget

from fireworks.ui.screen import Shell

if TYPE_CHECKING:
    from fireworks.records.record import Record
    from fireworks.session.deal import Deal

Route: TypeAlias = Callable[[Shell], None]


def new_game(shell: Shell) -> None:
    from fireworks.ui.screens.new_game import NewGameScreen

    shell.go(NewGameScreen(shell))


def local_game(shell: Shell, record: "Record") -> None:
    from fireworks.session.local import LocalSession
    from fireworks.ui.table.local import LocalTable

    shell.go(LocalTable(shell, LocalSession(record)))


def host(
    shell: Shell,
    name: str = "",
    deal: "Deal | None" = None,
    listen: str | None = None,
    port: int | None = None,
) -> None:
    from fireworks.ui.network.opening import open_lobby

    open_lobby(shell, name, deal, listen, port)


def join(shell: Shell, invite: str = "", name: str = "", *, at_once: bool = False) -> None:
    from fireworks.ui.network.join import JoinScreen

    shell.go(screen := JoinScreen(shell, invite, name))
    if at_once:
        screen.join()


def about(parent: QWidget) -> None:
    from fireworks.ui.screens.about import AboutDialog

    AboutDialog(parent)
