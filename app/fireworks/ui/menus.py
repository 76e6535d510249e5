"""The menu bar. A screen's own actions are in the Table menu while it is shown."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction, QGuiApplication, QKeySequence

from fireworks.text.translation import tr
from fireworks.ui import routes

if TYPE_CHECKING:
    from fireworks.ui.window import Window


def action(parent: QObject, text: str, act: Callable[[], object], keys: str = "") -> QAction:
    """On macOS, Qt reads Ctrl in `keys` as the Command key."""
    made = QAction(text, parent)
    made.setShortcut(QKeySequence(keys))
    made.setAutoRepeat(False)
    made.triggered.connect(lambda: act())
    return made


class Menus:
    def __init__(self, window: "Window") -> None:
        self._window = window
        self._game, self._table, self._help = (window.menuBar().addMenu(title) for title in _titles())
        self._table.menuAction().setVisible(False)

    def fill(self) -> None:
        window, game, guidance = self._window, self._game, self._help

        def leaving_for(route: routes.Route) -> Callable[[], None]:
            return lambda: window.leave_for(lambda: route(window))

        for menu, title in zip((game, self._table, guidance), _titles(), strict=True):
            menu.setTitle(title)
        game.clear()
        game.addActions(
            [
                action(game, tr("New game…"), leaving_for(routes.new_game), "Ctrl+N"),
                action(game, tr("Play with bots"), leaving_for(routes.play_with_bots), "Ctrl+B"),
                action(game, tr("Host a game"), leaving_for(routes.host)),
                action(game, tr("Join a game…"), leaving_for(routes.join), "Ctrl+J"),
                action(game, tr("History"), leaving_for(routes.history), "Ctrl+Y"),
                action(game, tr("Open a game file…"), lambda: routes.open_file(window), "Ctrl+O"),
                action(game, tr("Paste a game or an invite"), self._paste, "Ctrl+V"),
                action(game, tr("Home"), window.go_home, "Ctrl+W"),
                game.addSeparator(),
                preferences := action(game, tr("Preferences…"), lambda: routes.preferences(window), "Ctrl+,"),
                leave := action(game, tr("Quit"), window.close, "Ctrl+Q"),
            ]
        )
        guidance.clear()
        guidance.addActions(
            [
                action(guidance, tr("How to play"), window.show_help, "F1"),
                action(guidance, tr("Learn to play"), leaving_for(routes.lesson)),
                action(
                    guidance,
                    tr("Learn wildcards"),
                    leaving_for(lambda shell: routes.lesson(shell, "wildcards")),
                ),
                action(guidance, tr("Keyboard shortcuts"), self._show_shortcuts, "F2"),
                about := action(guidance, tr("About Fireworks"), lambda: routes.about(window)),
            ]
        )
        # macOS moves these to the application's own menu.
        preferences.setMenuRole(QAction.MenuRole.PreferencesRole)
        leave.setMenuRole(QAction.MenuRole.QuitRole)
        about.setMenuRole(QAction.MenuRole.AboutRole)

    def show_actions(self, actions: Sequence[QAction]) -> None:
        self._table.clear()
        self._table.addActions(actions)
        self._table.menuAction().setVisible(bool(actions))

    def _paste(self) -> None:
        if data := QGuiApplication.clipboard().mimeData():
            routes.open_dropped(self._window, data)

    def _show_shortcuts(self) -> None:
        from fireworks.ui.screens.shortcuts import ShortcutsDialog

        ShortcutsDialog(self._window, self._table.actions() + self._game.actions() + self._help.actions())


def _titles() -> tuple[str, str, str]:
    return tr("&Game"), tr("&Table"), tr("&Help")
