"""The table screen of a saved or imported game."""

from collections.abc import Callable
from functools import partial

from fireworks.games.record import SavedGame
from fireworks.room.session import Session
from fireworks.text.translation import tr
from fireworks.ui.screen import AppContext
from fireworks.ui.table.screen import TableScreen
from fireworks.ui.widgets.buttons import SingleClickButton
from fireworks.ui.widgets.notices import Notice


class ReplayTable(TableScreen):
    def __init__(self, context: AppContext, record: SavedGame) -> None:
        super().__init__(context, Session.for_replay(record))
        self.open_again = partial(self._open_again, record)
        self.again.set_label(tr("History"))
        self.prompt.buttons.addWidget(SingleClickButton(tr("History"), self.play_again, "primary"))

    def enter(self) -> None:
        self.arrangement.refresh()  # a window that is not shown yet has sent no resize
        self.model.look_at(0)
        if not self.session.finished_record:
            text = tr(
                "This game is unfinished, so it is shown only as far as you saw it, without your cards."
            )
            self.notices.post("unfinished", Notice(text))

    def _open_again(self, record: SavedGame) -> None:
        self.context.go(table := ReplayTable(self.context, record))
        if place := self.model.bookmark:
            table.model.go_to(place)
        else:
            table.model.look_at(self.model.position.cursor)

    def another_game(self) -> dict[str, Callable[[], object]]:
        return {tr("Play with bots"): self.context.navigator.play_with_bots}

    def play_again(self) -> None:
        self.context.navigator.history()
