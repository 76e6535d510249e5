"""Finishes a hand-over that was cut off after the table had gone to its new host."""

from fireworks.model.host import MovedRoom
from fireworks.text.library import kept_in_history_sentence
from fireworks.text.translation import tr
from fireworks.ui.room.proposals import moved_sentence
from fireworks.ui.screen import AppContext, Screen
from fireworks.ui.widgets.labels import Text, announce
from fireworks.ui.widgets.layouts import column
from fireworks.ui.widgets.painted import Panel


class MovedScreen(Screen):
    def __init__(self, context: AppContext, room: MovedRoom) -> None:
        super().__init__(context)
        self._room = room
        self.open_again = self._open_again
        room.setParent(self)
        room.finished.connect(self._go_home)
        advice = tr(
            "They open it with Continue on their home screen. Meanwhile, guests who come here are sent there."
        )
        words = column(
            Text(moved_sentence(), "heading", wrap=True),
            Text(advice, wrap=True),
            Text(f"{tr('You need not wait.')} {kept_in_history_sentence()}", wrap=True),
            margin=18,
        )
        self.lay_out_page(tr("Hand the table over"), Panel(words))
        self.on_finish.append(room.close)

    def enter(self) -> None:
        announce(self, moved_sentence())

    def _go_home(self) -> None:
        self.context.navigator.home()

    def _open_again(self) -> None:
        self.on_finish.remove(self._room.close)
        self.context.go(MovedScreen(self.context, self._room))
