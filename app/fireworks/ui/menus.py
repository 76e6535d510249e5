"""The menu bar. A screen's own actions are in the Table menu while it is shown."""

from collections.abc import Callable, Iterable, Sequence

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QAction, QGuiApplication, QKeySequence
from PySide6.QtWidgets import QMainWindow, QMenu

from fireworks.text import key_names
from fireworks.text.translation import tr
from fireworks.ui import pasting
from fireworks.ui.screen import AppContext
from fireworks.ui.widgets.menu import Menu


def action(parent: QObject, text: str, act: Callable[[], object], keys: str = "") -> QAction:
    made = QAction(text, parent)
    made.setShortcut(QKeySequence(key_names.for_this_system(keys)))
    made.setMenuRole(QAction.MenuRole.NoRole)  # or macOS would move it, if its text began like "Settings"
    made.setAutoRepeat(False)
    made.triggered.connect(lambda: act())
    return made


def add_action(menu: QMenu, text: str, act: Callable[[], object], keys: str = "") -> QAction:
    made = action(menu, text, act, keys)
    menu.addAction(made)
    return made


def commands(actions: Iterable[QAction]) -> list[QAction]:
    """With each submenu replaced by what it holds."""
    found: list[QAction] = []
    for each in actions:
        menu = QMenu.menuInAction(each)
        found += commands(menu.actions()) if menu else [each]
    return found


class Menus:
    def __init__(self, window: QMainWindow, context: AppContext) -> None:
        self._window = window
        self._context = context
        self._menus = [Menu(title, window.menuBar()) for title in _titles()]
        for menu in self._menus:
            window.menuBar().addMenu(menu)
        self._game, self._table, self._window_menu, self._help = self._menus
        self._window_menu.menuAction().setVisible(key_names.IS_A_MAC)
        self._table.menuAction().setVisible(False)
        self._full_screen = action(window, "", self._toggle_full_screen, "F11")
        self._full_screen.setCheckable(True)

    def fill(self) -> None:
        context = self._context
        navigator = context.navigator
        game = self._game
        help_menu = self._help

        def leaving_for(go: Callable[[], object]) -> Callable[[], None]:
            return lambda: context.current.ask_to_leave(go)

        for menu, title in zip(self._menus, _titles(), strict=True):
            menu.setTitle(title)
        game.clear()
        add_action(game, tr("Pass and play"), leaving_for(navigator.new_game), "Ctrl+N")
        add_action(game, tr("With bots"), leaving_for(navigator.play_with_bots), "Ctrl+B")
        add_action(game, tr("With friends"), leaving_for(navigator.host))
        add_action(game, tr("Join a game…"), leaving_for(navigator.join), "Ctrl+J")
        add_action(game, tr("Today’s deal"), leaving_for(navigator.todays_deal))
        add_action(game, tr("Puzzles"), leaving_for(navigator.puzzles), "Ctrl+U")
        game.addSeparator()
        add_action(game, tr("Home"), context.go_home, "Ctrl+W")
        add_action(game, tr("History"), leaving_for(navigator.history), "Ctrl+Y")
        add_action(game, tr("Open a game file…"), lambda: context.navigator.game_file(), "Ctrl+O")
        add_action(game, tr("Paste a game or an invite"), self._paste, "Ctrl+V")
        game.addSeparator()
        game.addAction(self._full_screen)
        self._full_screen.setText(tr("Full screen"))
        preferences = add_action(game, tr("Preferences…"), navigator.preferences, "Ctrl+,")
        leave = add_action(game, tr("Quit"), self._window.close, "Ctrl+Q")
        help_menu.clear()
        add_action(help_menu, tr("How to play"), navigator.how_to_play, "F1")
        add_action(help_menu, tr("Learn to play"), leaving_for(navigator.lesson))
        add_action(help_menu, tr("Lessons…"), navigator.lessons)
        add_action(help_menu, tr("Keyboard shortcuts"), self._show_shortcuts, "F2")
        add_action(help_menu, tr("Check this computer"), navigator.doctor)
        about = add_action(help_menu, tr("About Fireworks"), navigator.about)
        if key_names.IS_A_MAC:
            self._fill_window_menu()
        # macOS moves these to the application's own menu.
        preferences.setMenuRole(QAction.MenuRole.PreferencesRole)
        leave.setMenuRole(QAction.MenuRole.QuitRole)
        about.setMenuRole(QAction.MenuRole.AboutRole)

    def show_actions(self, actions: Sequence[QAction]) -> None:
        self._table.clear()
        self._table.addActions(actions)
        self._table.menuAction().setVisible(bool(actions))

    def follow_window_state(self) -> None:
        self._full_screen.setChecked(self._window.isFullScreen())

    def _toggle_full_screen(self) -> None:
        self._window.setWindowState(self._window.windowState() ^ Qt.WindowState.WindowFullScreen)

    def _fill_window_menu(self) -> None:
        menu = self._window_menu
        window = self._window

        def zoom() -> None:
            window.showNormal() if window.isMaximized() else window.showMaximized()

        menu.clear()
        add_action(menu, tr("Minimise"), window.showMinimized, "Ctrl+M")
        add_action(menu, tr("Zoom"), zoom)
        close = add_action(menu, tr("Close window"), window.close)
        close.setShortcut(QKeySequence("Ctrl+W"))

    def _paste(self) -> None:
        if data := QGuiApplication.clipboard().mimeData():
            pasting.open_pasted(self._context, data)

    def _show_shortcuts(self) -> None:
        inner = filter(None, map(QMenu.menuInAction, self._table.actions()))
        menus = [self._table, *inner, self._game, self._help]
        self._context.navigator.shortcuts({menu.menuAction().iconText(): menu.actions() for menu in menus})


def _titles() -> tuple[str, ...]:
    return tr("&Game"), tr("&Table"), tr("&Window"), tr("&Help")
