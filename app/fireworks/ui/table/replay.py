"""The table screen of a saved or imported game."""

from functools import partial

from fireworks.gamefile.record import Record
from fireworks.table.session import Session
from fireworks.text.translation import tr
from fireworks.ui.screen import AppContext
from fireworks.ui.table.screen import TableScreen


class ReplayTable(TableScreen):
    def __init__(self, context: AppContext, record: Record, kind: str = "") -> None:
        super().__init__(context, Session.for_replay(record))
        self.header.kind = kind
        self.open_again = partial(self._open_again, record)
        self.again.set_label(tr("History"))

    def enter(self) -> None:
        self.model.look_at(0)

    def _open_again(self, record: Record) -> None:
        self.context.go(table := ReplayTable(self.context, record, self.header.kind))
        table.model.look_at(self.model.cursor)

    def play_again(self) -> None:
        self.context.navigator.history()
