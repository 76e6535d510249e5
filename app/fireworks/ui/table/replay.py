"""The table screen of a saved or imported game."""

from fireworks.gamefile.record import Record
from fireworks.table.session import Session
from fireworks.text.translation import tr
from fireworks.ui.screen import AppContext
from fireworks.ui.table.screen import TableScreen


class ReplayTable(TableScreen):
    def __init__(self, context: AppContext, record: Record, kind: str = "") -> None:
        super().__init__(context, Session.for_replay(record))
        self.header.kind = kind
        self.again.set_label(tr("History"))

    def enter(self) -> None:
        self.model.look_at(0)

    def play_again(self) -> None:
        self.context.navigator.history()
