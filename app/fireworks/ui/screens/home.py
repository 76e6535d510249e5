"""The first screen."""

from collections.abc import Callable

from fireworks.text.translation import tr
from fireworks.ui import routes
from fireworks.ui.screen import Screen, Shell
from fireworks.ui.widgets.buttons import Button, SingleButton
from fireworks.ui.widgets.labels import Text
from fireworks.ui.widgets.layouts import STRETCH, column, holder, row


class HomeScreen(Screen):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._play = SingleButton(tr("Play on this computer"), lambda: routes.new_game(shell), "primary")
        choices = column(
            self._play,
            SingleButton(tr("Play with bots"), lambda: routes.play_with_bots(shell)),
            SingleButton(tr("Host a game"), lambda: routes.host(shell)),
            SingleButton(tr("Join a game"), lambda: routes.join(shell)),
            row(
                SingleButton(tr("Learn to play"), lambda: routes.lesson(shell)),
                SingleButton(tr("History"), lambda: routes.history(shell)),
            ),
        )
        title = column(
            Text(tr("Fireworks"), "hero", centred=True),
            Text(tr("The card game where you see every hand but your own"), "quiet", centred=True),
            gap=0,
        )
        self._middle = row(STRETCH, holder(choices, "column"), STRETCH, gap=16)
        links: dict[str, Callable[[], object]] = {
            tr("How to play"): shell.show_help,
            tr("Preferences"): lambda: routes.preferences(shell),
            tr("About"): lambda: routes.about(self),
        }
        footer = row(STRETCH, *(Button(label, act, "slight") for label, act in links.items()), STRETCH)
        self.setLayout(column(STRETCH, title, self._middle, footer, STRETCH, gap=20))

    def enter(self) -> None:
        from fireworks.ui.screens.backdrop import Backdrop
        from fireworks.ui.screens.unfinished import Unfinished

        Backdrop(self)
        self._middle.insertWidget(2, unfinished := Unfinished(self.shell))
        unfinished.refresh()
        self._play.setFocus()
