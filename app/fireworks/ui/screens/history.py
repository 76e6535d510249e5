"""Every game, for everyone or for one group of players."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHeaderView, QTreeView

from fireworks.engine import Mode
from fireworks.engine.rules import MAX_PLAYERS, MIN_PLAYERS
from fireworks.games.history import Entry, Filter
from fireworks.games.names import one_line
from fireworks.games.record import Record
from fireworks.model.history import HistoryModel
from fireworks.model.saved_games import Trouble
from fireworks.text.rules import mode_name
from fireworks.text.translation import counted, tr
from fireworks.ui.export import export
from fireworks.ui.screen import AppContext, Screen
from fireworks.ui.screens.group_choice import GroupChoice
from fireworks.ui.screens.scores import Scores
from fireworks.ui.widgets.buttons import Button, SingleClickButton
from fireworks.ui.widgets.fields import Choice, field
from fireworks.ui.widgets.labels import Text
from fireworks.ui.widgets.layouts import STRETCH, column, row
from fireworks.ui.widgets.notices import Notice, Notices
from fireworks.ui.widgets.overlay import confirm
from fireworks.ui.widgets.painted import Panel

_LEAST_LETTERS = 10
_COLUMNS_OF_ANY_LENGTH = (1, 2, 4)  # the players, the deck and the ending


class HistoryScreen(Screen):
    def __init__(self, context: AppContext) -> None:
        super().__init__(context)
        self.model = HistoryModel(context.games, self)
        self.scores = Scores()
        self._notices = Notices()
        modes: dict[Mode | None, str] = {None: tr("Every mode"), **{mode: mode_name(mode) for mode in Mode}}
        sizes: dict[int | None, str] = {None: tr("Any table")}
        sizes |= {size: tr("{count} players", count=size) for size in range(MIN_PLAYERS, MAX_PLAYERS + 1)}
        self.mode = Choice(tr("Mode"), modes)
        self.mode.shrink_to(_LEAST_LETTERS)
        self.size_choice = Choice(tr("Players"), sizes)
        self.group = GroupChoice()
        self.name = field(tr("A player’s name"))
        self.name.setObjectName("player")
        self.open_again = self._open_again
        self.list = self._make_list()
        self._empty = Text(tr("No game to show."), "quiet", centred=True)
        self._need_the_deck = [
            Button(tr("Export…"), lambda: self._with_record(lambda record: export(self, record))),
            SingleClickButton(
                tr("Review"), lambda: self._with_record(partial(context.navigator.replay, review=True))
            ),
        ]
        self._buttons = [
            SingleClickButton(tr("Delete"), self._ask_to_delete, "danger"),
            *self._need_the_deck,
            SingleClickButton(tr("Watch"), self._watch, "primary"),
        ]
        filters = row((self.mode, 1), (self.group, 1), self.size_choice, (self.name, 1))
        opening = Button(tr("Open a file…"), lambda: context.navigator.game_file())
        games = column((self.list, 1), self._empty, row(opening, STRETCH, *self._buttons), margin=14)
        heading = row(self.heading(tr("History")), (filters, 1), gap=24)
        panels = row((Panel(games), 7), (self.scores, 3))
        self.setLayout(column(heading, self._notices, (panels, 1), margin=(14, 10)))
        self.mode.currentIndexChanged.connect(self._refresh)
        self.group.currentIndexChanged.connect(self._refresh)
        self.size_choice.currentIndexChanged.connect(self._refresh)
        self.name.textChanged.connect(self._refresh)
        self.model.failed.connect(self._report)
        self.model.rowsInserted.connect(self._mention_repair)
        self.list.selectionModel().selectionChanged.connect(self._enable_buttons)
        self.list.activated.connect(self._watch)

    def enter(self) -> None:
        self._reload()
        self.list.setFocus()

    def _open_again(self) -> None:
        self.context.go(again := HistoryScreen(self.context))
        again.mode.choose(self.mode.value)
        again.group.choose(self.group.value)
        again.size_choice.choose(self.size_choice.value)

    def _make_list(self) -> QTreeView:
        games = QTreeView(rootIsDecorated=False, uniformRowHeights=True, allColumnsShowFocus=True)
        games.setAccessibleName(tr("History"))
        games.setModel(self.model)
        games.setSelectionMode(QTreeView.SelectionMode.ExtendedSelection)
        games.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        header = games.header()
        header.setStretchLastSection(False)
        header.setResizeContentsPrecision(0)
        header.setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        for place in _COLUMNS_OF_ANY_LENGTH:
            header.setSectionResizeMode(place, QHeaderView.ResizeMode.Stretch)
        return games

    def _reload(self) -> None:
        self._reporting_errors(self._offer_what_was_played)
        self._refresh()

    def _offer_what_was_played(self) -> None:
        self.group.offer(self.context.games.groups())
        for mode in self.context.games.modes():
            self.mode.add(mode, mode_name(mode))

    def _wanted(self) -> Filter:
        if self.group.value:
            return Filter(self.mode.value, group=self.group.value)
        name = one_line(self.name.text(), 100)
        return Filter(self.mode.value, self.size_choice.value, name)

    def _refresh(self) -> None:
        wanted = self._wanted()
        for implied_by_a_group in (self.size_choice, self.name):
            implied_by_a_group.setVisible(not wanted.group)
        self.model.show_only(wanted)
        self.list.setCurrentIndex(self.model.index(0, 0))
        self._empty.setVisible(not self.model.entries)
        self._enable_buttons()
        self._reporting_errors(lambda: self.scores.present(self.context.games, wanted))

    def _chosen(self) -> list[Entry]:
        return [self.model.entries[index.row()] for index in self.list.selectionModel().selectedRows()]

    def _enable_buttons(self) -> None:
        chosen = self._chosen()
        for button in self._buttons:
            button.setEnabled(bool(chosen) and (chosen[0].is_revealed or button not in self._need_the_deck))

    def _watch(self) -> None:
        context = self.context
        if chosen := self._chosen():
            self._reporting_errors(lambda: context.navigator.replay(context.games.to_watch(chosen[0])))

    def _with_record(self, act: Callable[[Record], object]) -> None:
        if (chosen := self._chosen()) and chosen[0].is_revealed:
            self._reporting_errors(lambda: act(self.context.games.record(chosen[0])))

    def _ask_to_delete(self) -> None:
        chosen = self._chosen()

        def delete() -> None:
            self.context.games.delete(chosen)
            self._reload()

        title = counted(len(chosen), "Delete this game?", "Delete {count} games?")
        confirm(
            self, title, tr("This can’t be undone."), tr("Delete"), lambda: self._reporting_errors(delete)
        )

    def _reporting_errors(self, act: Callable[[], object]) -> None:
        try:
            act()
        except Trouble as trouble:
            self._report(str(trouble))
        self._mention_repair()

    def _mention_repair(self) -> None:
        report = self.context.games.repair_report()
        self._notices.post("repair", Notice(report, {tr("Close"): self._dismiss_repair}) if report else None)

    def _dismiss_repair(self) -> None:
        self.context.games.dismiss_repair()
        self._notices.post("repair", None)
        self.list.setFocus()

    def _report(self, trouble: str) -> None:
        self._notices.post("library", Notice(trouble))
