"""The table screen of a saved or imported game."""

from dataclasses import replace
from functools import partial

from fireworks.gamefile.record import Record
from fireworks.table.session import Session
from fireworks.text.translation import tr
from fireworks.ui.screen import AppContext
from fireworks.ui.table.screen import TableScreen


class ReplayTable(TableScreen):
    def __init__(self, context: AppContext, record: Record) -> None:
        super().__init__(context, Session.for_replay(record))
        self.open_again = partial(self._open_again, record)
        self.again.set_label(tr("History"))

    def enter(self) -> None:
        self.model.look_at(0)

    def _open_again(self, record: Record) -> None:
        self.context.go(table := ReplayTable(self.context, record))
        table.model.go_to(replace(place, review=None)) if (
            place := self.model.bookmark
        ) else table.model.look_at(None)

    def play_again(self) -> None:
        self.context.navigator.history()
