"""The table of a game on this computer, whether it is being played or replayed."""

from fireworks.gamefile.record import Record
from fireworks.session.deal import Deal
from fireworks.session.local import LocalSession
from fireworks.session.stored import StoredSession
from fireworks.storage.save_slot import SaveSlot
from fireworks.text.library import not_saving_sentence
from fireworks.text.network import rewound_sentence
from fireworks.text.translation import tr
from fireworks.ui.screen import AppContext
from fireworks.ui.table.screen import TableScreen
from fireworks.ui.widgets.notices import Notice


class LocalTable(TableScreen):
    def __init__(self, context: AppContext, record: Record, save_slot: SaveSlot) -> None:
        self._rewound_to = record.game.board.turn if save_slot.lost_moves else None
        session = LocalSession(record, save_slot, context.settings.bot_pace)
        super().__init__(context, session)
        self.save_slot = save_slot
        self.on_finish.append(session.close)
        self.model.changed.connect(self._report_saving)
        self._report_saving()

    def leaving_means(self) -> str:
        return tr("It is saved: you can continue it from the home screen.")

    def play_again(self) -> None:
        setup = self.session.view.board.setup
        self.context.navigator.local_game(
            Deal(
                setup.mode, setup.rules, memory=self.session.memory, winnable=self.context.settings.winnable
            ).to(self.session.players),
        )

    def _report_saving(self) -> None:
        trouble = self.save_slot.trouble if self.save_slot else None
        turn = self._rewound_to
        is_recent = turn is not None and self.session.view.board.turn < turn + len(self.session.players)
        self.notices.post("rewound", Notice(rewound_sentence(turn or 0)) if is_recent else None)
        self.notices.post("saving", Notice(not_saving_sentence(trouble)) if trouble else None)


class ReplayTable(TableScreen):
    def __init__(self, context: AppContext, record: Record) -> None:
        super().__init__(context, StoredSession(record))
        self.again.set_label(tr("History"))

    def enter(self) -> None:
        self.model.look_at(0)

    def play_again(self) -> None:
        self.context.navigator.history()
