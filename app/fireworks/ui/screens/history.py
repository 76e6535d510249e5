"""Every game as the sky that it lit, beside the progress that they show."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from fireworks.engine import Mode
from fireworks.engine.rules import MAX_PLAYERS, MIN_PLAYERS
from fireworks.games.history import Filter
from fireworks.games.names import one_line
from fireworks.games.record import Record
from fireworks.model.history import HistoryModel
from fireworks.model.progress import Progress
from fireworks.model.saved_games import Trouble
from fireworks.text.rules import mode_name
from fireworks.text.translation import counted, tr
from fireworks.ui.appearance import chosen_language
from fireworks.ui.art.history import draw_unlit_sky
from fireworks.ui.export import export
from fireworks.ui.screen import AppContext, Screen
from fireworks.ui.screens.group_choice import GroupChoice
from fireworks.ui.screens.progress import LossesPanel, TrendPanel
from fireworks.ui.screens.scores import BestScoresOverlay
from fireworks.ui.screens.skies import Skies
from fireworks.ui.widgets.buttons import Button, SingleClickButton
from fireworks.ui.widgets.fields import Choice, field
from fireworks.ui.widgets.labels import Text
from fireworks.ui.widgets.layouts import STRETCH, column, container, row, scrolling, show_if
from fireworks.ui.widgets.notices import Notice, Notices
from fireworks.ui.widgets.overlay import confirm
from fireworks.ui.widgets.painted import Picture

_LEAST_LETTERS = 10


class HistoryScreen(Screen):
    def __init__(self, context: AppContext) -> None:
        super().__init__(context)
        self.model = HistoryModel(context.games, chosen_language(context.settings), self)
        self._progress = Progress(context.games, self.model.backlog)
        self.on_finish.append(self.model.backlog.stop)
        self.open_again = self._open_again
        self._notices = Notices()
        self.group = GroupChoice()
        self.filtering = Button(tr("Filter"), self._refresh, "slight")
        self.filtering.setCheckable(True)
        self.bests = SingleClickButton(tr("Best scores"), self._show_bests, "slight")
        opening = Button(tr("Open a file…"), lambda: context.navigator.game_file(), "slight")
        tools = (self.group, 9), self.filtering, STRETCH, self.bests, opening
        heading = row(self.heading(tr("History")), (row(*tools), 1), gap=24)
        self._filters = self._make_filters()
        self._games = self._make_games()
        self._none_wanted = Text(tr("No game to show."), "quiet", centred=True)
        self._welcome = self._make_welcome()
        self._welcome.hide()
        pages = (self._games, 1), (self._none_wanted, 1), (self._welcome, 1)
        self.setLayout(column(heading, self._notices, self._filters, *pages, margin=(14, 10)))
        self.group.currentIndexChanged.connect(self._refresh)
        self.model.failed.connect(self._report)
        self.model.rowsInserted.connect(self._mention_repair)
        self.model.backlog.changed.connect(self._show_progress)
        self.list.selectionModel().selectionChanged.connect(self._follow_the_choice)
        self.list.activated.connect(
            lambda: (self._review if self._review.isEnabled() else self._watch).click()
        )

    def enter(self) -> None:
        self._reload()

    def _open_again(self) -> None:
        self.context.go(again := HistoryScreen(self.context))
        again.mode.choose(self.mode.value)
        again.group.choose(self.group.value)
        again.size_choice.choose(self.size_choice.value)
        if self.filtering.isChecked():
            again.filtering.click()

    def _make_filters(self) -> QWidget:
        modes: dict[Mode | None, str] = {None: tr("Every mode"), **{mode: mode_name(mode) for mode in Mode}}
        sizes: dict[int | None, str] = {None: tr("Any table")}
        sizes |= {size: tr("{count} players", count=size) for size in range(MIN_PLAYERS, MAX_PLAYERS + 1)}
        self.mode = Choice(tr("Mode"), modes)
        self.mode.shrink_to(_LEAST_LETTERS)
        self.size_choice = Choice(tr("Players"), sizes)
        self.name = field(tr("A player’s name"))
        self.name.setObjectName("player")
        for changed in (
            self.mode.currentIndexChanged,
            self.size_choice.currentIndexChanged,
            self.name.textChanged,
        ):
            changed.connect(self._refresh)
        return container(row((self.mode, 1), (self.size_choice, 1), (self.name, 1), margin=(6, 0)))

    def _make_games(self) -> QWidget:
        navigator = self.context.navigator
        self.list = Skies(self.model)
        self._delete = SingleClickButton(tr("Delete"), self._ask_to_delete, "slight")
        self._export = Button(tr("Export…"), lambda: self._with_record(partial(export, self)), "slight")
        self._watch = SingleClickButton(tr("Watch"), self._open_replay)
        self._review = SingleClickButton(
            tr("Review"), lambda: self._with_record(partial(navigator.replay, review=True)), "primary"
        )
        actions = row(self._delete, self._export, STRETCH, self._watch, self._review, margin=(6, 0))
        games = column((self.list, 1), actions, gap=4)
        self.trend = TrendPanel()
        self.losses = LossesPanel(navigator.puzzles)
        progress = scrolling(column((self.trend, 1), (self.losses, 1), gap=12, margin=(0, 6)))
        return container(row((games, 7), (progress, 3)))

    def _make_welcome(self) -> QWidget:
        self._play = SingleClickButton(tr("Play with bots"), self.context.navigator.play_with_bots, "primary")
        title = Text(tr("Your sky is still empty"), "title", centred=True)
        line = Text(tr("Each game that you play lights a sky here."), "motto", wrap=True, centred=True)
        sky = Picture(draw_unlit_sky, None)
        return container(column((sky, 3), title, line, row(STRETCH, self._play, STRETCH), STRETCH, gap=14))

    def _reload(self) -> None:
        self._reporting_errors(self._read_what_was_played)
        self._refresh()
        (self.list if self._welcome.isHidden() else self._play).setFocus()

    def _read_what_was_played(self) -> None:
        games = self.context.games
        self.group.offer(groups := games.groups())
        for part in (self.group, self.filtering, self.bests):
            show_if(part, bool(groups))
        show_if(self._welcome, not groups)
        self.model.bests = games.bests_together()
        for mode in games.modes():
            self.mode.add(mode, mode_name(mode))

    def _wanted(self) -> Filter:
        """Filters that are out of sight don't apply."""
        if not self.filtering.isChecked():
            return Filter(group=self.group.value)
        if self.group.value:
            return Filter(self.mode.value, group=self.group.value)
        return Filter(self.mode.value, self.size_choice.value, one_line(self.name.text(), 100))

    def _refresh(self) -> None:
        wanted = self._wanted()
        show_if(self._filters, self.filtering.isChecked() and self._welcome.isHidden())
        for implied_by_a_group in (self.size_choice, self.name):
            implied_by_a_group.setVisible(not wanted.group)
        self._reporting_errors(lambda: self._progress.show_only(wanted))
        self.model.show_only(wanted)
        show_if(self._games, bool(self.model.entries))
        show_if(self._none_wanted, not self.model.entries and self._welcome.isHidden())
        if self.model.entries:
            self.list.set_current_row(0)
        else:
            self._follow_the_choice()

    def _follow_the_choice(self) -> None:
        chosen = self.list.chosen
        self._delete.setEnabled(bool(chosen))
        self._watch.setEnabled(len(chosen) == 1)
        for needs_the_deck in (self._export, self._review):
            needs_the_deck.setEnabled(len(chosen) == 1 and chosen[0].is_revealed)
        self._reporting_errors(lambda: self._progress.follow(chosen))
        self._show_progress()

    def _show_progress(self) -> None:
        self.trend.present(self._progress.trend, self.model.backlog.reviews, self.list.chosen)
        self.losses.present(self._progress.losses, self._progress.to_review)
        self.bests.setEnabled(self._progress.trend is not None)

    def _show_bests(self) -> None:
        self._reporting_errors(lambda: BestScoresOverlay(self, self.context.games.standings(self._wanted())))

    def _open_replay(self) -> None:
        context = self.context
        self._reporting_errors(lambda: context.navigator.replay(context.games.to_watch(self.list.chosen[0])))

    def _with_record(self, act: Callable[[Record], object]) -> None:
        self._reporting_errors(lambda: act(self.context.games.record(self.list.chosen[0])))

    def _ask_to_delete(self) -> None:
        chosen = self.list.chosen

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
