"""The ways from one screen to another. Each imports its screen late, so the first window waits for none."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Literal, TypeAlias

from PySide6.QtWidgets import QWidget

from fireworks.ui.screen import Shell

if TYPE_CHECKING:
    from PySide6.QtCore import QMimeData

    from fireworks.gamefile.record import Record
    from fireworks.session.deal import Deal
    from fireworks.storage.save_slot import SaveSlot

Route: TypeAlias = Callable[[Shell], None]


def new_game(shell: Shell) -> None:
    from fireworks.ui.screens.new_game import NewGameScreen

    shell.go(NewGameScreen(shell))


def local_game(shell: Shell, record: "Record", save_slot: "SaveSlot | None" = None) -> None:
    from fireworks.storage.rows import SaveKind
    from fireworks.storage.save_slot import SaveSlot
    from fireworks.ui.table.local import LocalTable

    shell.go(LocalTable(shell, record, save_slot or SaveSlot(shell.library, SaveKind.LOCAL)))


def play_with_bots(shell: Shell) -> None:
    from fireworks.ui.screens.new_game import deal_with_bots

    local_game(shell, deal_with_bots(shell.settings))


def replay(shell: Shell, record: "Record", *, review: bool = False) -> None:
    from fireworks.ui.table.local import ReplayTable

    shell.go(table := ReplayTable(shell, record))
    if review:
        table.afterwards.review()


def history(shell: Shell) -> None:
    from fireworks.ui.screens.history import HistoryScreen

    shell.go(HistoryScreen(shell))


def open_file(shell: Shell, path: str | None = None) -> None:
    from fireworks.ui import files

    files.open_path(shell, path) if path else files.choose_and_open(shell)


def open_dropped(shell: Shell, data: "QMimeData") -> None:
    from fireworks.ui import files

    files.open_dropped(shell, data)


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


def host_or_recover(shell: Shell, name: str, deal: "Deal", listen: str, port: int | None) -> None:
    from fireworks.ui.network.opening import open_lobby, recover

    if not recover(shell, listen):
        open_lobby(shell, name, deal, listen, port)


def host_again(shell: Shell, save_slot: "SaveSlot") -> None:
    from fireworks.ui.network.opening import reopen

    reopen(shell, save_slot)


def join_again(shell: Shell, save_slot: "SaveSlot") -> None:
    from fireworks.ui.network.join import JoinScreen

    screen = JoinScreen(shell)
    screen.return_with(save_slot)
    shell.go(screen)


def invited(shell: Shell, link: str) -> None:
    """A link can come from any web page, so it only fills the form in."""
    shell.current.ask_to_leave(lambda: join(shell, link))


def lesson(shell: Shell, name: Literal["first", "wildcards"] = "first") -> None:
    from fireworks.ui.table.lesson import LessonTable

    shell.go(LessonTable(shell, name))


def how_to_play(parent: QWidget) -> None:
    from fireworks.ui.screens.help import HelpDialog

    HelpDialog(parent)


def preferences(shell: Shell) -> None:
    from fireworks.ui.screens.preferences import PreferencesDialog

    PreferencesDialog(shell.current.window(), shell.settings, shell.take_up_preferences)


def about(parent: QWidget) -> None:
    from fireworks.ui.screens.about import AboutDialog

    AboutDialog(parent)


def self_test(shell: Shell, screenshot: str = "") -> None:
    from fireworks.ui.self_test import start

    start(shell, screenshot)
