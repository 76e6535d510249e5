"""The menu bar. A screen's own actions appear in the Game menu while it is shown."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction, QGuiApplication, QKeySequence

from fireworks.ui import routes
from fireworks.words.translation import tr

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
        self._game = window.menuBar().addMenu(tr("&Game"))
        self._help = window.menuBar().addMenu(tr("&Help"))
        self._after_screen_actions = QAction(window)
        self._after_screen_actions.setSeparator(True)
        self._screen_actions: Sequence[QAction] = ()

    def fill(self) -> None:
        window = self._window

        def leaving_for(route: routes.Route) -> Callable[[], None]:
            return lambda: window.leave_for(lambda: route(window))

        about = action(window, tr("About Fireworks"), lambda: routes.about(window))
        about.setMenuRole(QAction.MenuRole.AboutRole)
        leave = action(window, tr("Quit"), window.close, "Ctrl+Q")
        leave.setMenuRole(QAction.MenuRole.QuitRole)

        self._game.addAction(action(window, tr("New game…"), leaving_for(routes.new_game), "Ctrl+N"))
        self._game.addAction(action(window, tr("Host a game"), leaving_for(routes.host)))
        self._game.addAction(action(window, tr("Join a game…"), leaving_for(routes.join), "Ctrl+J"))
        self._game.addAction(action(window, tr("History"), leaving_for(routes.history), "Ctrl+Y"))
        self._game.addAction(
            action(window, tr("Open a game file…"), lambda: routes.open_file(window), "Ctrl+O")
        )
        self._game.addAction(action(window, tr("Paste a game or an invite"), self._paste, "Ctrl+V"))
        self._game.addAction(action(window, tr("Home"), window.go_home, "Ctrl+W"))
        self._game.addSeparator()
        self._game.addActions([self._after_screen_actions, leave])
        self._help.addActions([action(window, tr("How to play"), window.show_help, "F1"), about])

    def _paste(self) -> None:
        if data := QGuiApplication.clipboard().mimeData():
            routes.open_dropped(self._window, data)

    def show_actions(self, actions: Sequence[QAction]) -> None:
        for old in self._screen_actions:
            self._game.removeAction(old)
        self._screen_actions = actions
        self._game.insertActions(self._after_screen_actions, actions)
