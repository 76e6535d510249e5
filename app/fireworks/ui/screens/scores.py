"""The panel beside the history: best and average scores, and their trends."""

from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QWidget

from fireworks.engine import Mode
from fireworks.engine.rules import MAX_PLAYERS, MIN_PLAYERS
from fireworks.games.history import Entry, Filter, Standing
from fireworks.games.options import GameOptions
from fireworks.model.saved_games import SavedGames
from fireworks.text.library import date_text
from fireworks.text.rules import kind_of_game, rules_sentence
from fireworks.text.translation import counted, tr
from fireworks.ui.art.plot import TrendPlot, draw_trend
from fireworks.ui.widgets.labels import Text, set_tooltip
from fireworks.ui.widgets.layouts import column, row, scrolling
from fireworks.ui.widgets.painted import Panel, Picture

_PLOTTED = 50
_SPOKEN = 10
_MOST_MODES = 5  # that have room, each under its own rules; the filter reaches the others
_SIZES = range(MIN_PLAYERS, MAX_PLAYERS + 1)


class Scores(Panel):
    def __init__(self) -> None:
        super().__init__()
        self.everyone = EveryonesScores()
        self.group = GroupScores()
        note = tr(
            "Only random deals count, played to the end with no take-back, change of seat or suggested move."
        )
        caption = Text(tr("BEST AND AVERAGE"), "caption")
        pages = ((self.everyone, 1), (self.group, 1))
        parts = column(caption, *pages, Text(note, "aside", wrap=True), gap=6, margin=(10, 4))
        self.setLayout(column(scrolling(parts), margin=(4, 10)))
        self.group.hide()

    def present(self, games: SavedGames, wanted: Filter) -> None:
        """Raises Trouble. It then shows no scores, rather than those of the choice before."""
        self.everyone.hide()
        self.group.hide()
        page = self.group if wanted.group else self.everyone
        page.present(games, replace(wanted, counted_only=True))
        page.show()


class EveryonesScores(QWidget):
    """A figure for each kind of game and size of table, and one plot of the wanted games."""

    def __init__(self) -> None:
        super().__init__()
        self.cells: dict[tuple[GameOptions, int], Text] = {}
        self._lines = [
            (Text(style="kind", wrap=True), [Text(style="aside", centred=True) for _ in _SIZES])
            for _ in range(_MOST_MODES)
        ]
        self.plot = Picture(draw_trend, TrendPlot(), "scores")
        grid = QGridLayout()
        grid.setSpacing(0)
        sizes = [Text(str(size), "name", centred=True) for size in _SIZES]
        for line, (name, cells) in enumerate([(Text(tr("Players"), "aside"), sizes), *self._lines]):
            grid.addWidget(name, 2 * line, 0, 1, len(cells))
            for place, cell in enumerate(cells):
                grid.addWidget(cell, 2 * line + 1, place)
                grid.setColumnStretch(place, 1)
        self.setLayout(column(grid, Text(tr("LATEST SCORES"), "caption"), (self.plot, 1), gap=6))

    def present(self, games: SavedGames, wanted: Filter) -> None:
        standings = {(each.options, each.players): each for each in games.standings(Filter())}
        played = [each.options for each in sorted(standings.values(), key=lambda each: -each.games)]
        chosen = [kind for kind in played if kind.mode is wanted.mode]
        self.cells = {}
        kinds = _with_room([*chosen, *played, *map(GameOptions, Mode)])
        for kind, (name, cells) in zip(kinds, self._lines, strict=True):
            _name_the_kind(name, kind)
            self.cells |= {(kind, size): cell for size, cell in zip(_SIZES, cells, strict=True)}
        for place, cell in self.cells.items():
            standing = standings.get(place)
            cell.setText(f"{standing.best}\n{standing.average:.1f}" if standing else "–")
            set_tooltip(cell, _game_count(standing) if standing else "")
        latest = games.entries(wanted, _PLOTTED)[::-1]
        best = None
        alike = games.standings(wanted) if wanted.mode else []
        if len({each.options for each in alike}) == 1:  # different kinds of game have no one best
            best = max(each.best for each in alike)
        self.plot.present(_trend_plot(latest, best), _latest_scores(latest))


class GroupScores(QWidget):
    """A plot for each kind of game that one group has played."""

    def __init__(self) -> None:
        super().__init__()
        self.trends = [ModeTrend() for _ in range(_MOST_MODES)]
        self._empty = Text(tr("None of these games counts towards a best score."), "quiet", wrap=True)
        self._empty.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.setLayout(column(*((trend, 1) for trend in self.trends), (self._empty, 1), gap=6))

    def present(self, games: SavedGames, wanted: Filter) -> None:
        standings = {each.options: each for each in games.standings(wanted)}
        kinds = _with_room(sorted(standings, key=lambda kind: -standings[kind].games))
        for kind, trend in zip(kinds, self.trends, strict=False):
            trend.present(standings[kind], games.entries(replace(wanted, options=kind), _PLOTTED)[::-1])
        for place, trend in enumerate(self.trends):
            trend.setVisible(place < len(kinds))
        self._empty.setVisible(not standings)


class ModeTrend(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.best = Text(style="best")
        self.average = Text(style="aside")
        self.plot = Picture(draw_trend, TrendPlot(), "trend")
        self._name = Text(style="kind", wrap=True)
        figures = row((self._name, 1), self.best, self.average)
        self.setLayout(column(figures, (self.plot, 1), gap=1))

    def present(self, standing: Standing, latest: list[Entry]) -> None:
        average = f"{standing.average:.1f}"
        _name_the_kind(self._name, standing.options)
        self.best.setText(str(standing.best))
        self.average.setText(average)
        summary = tr(
            "{mode}: best {best} of {perfect}, average {average}, {games}",
            mode=kind_of_game(standing.options),
            best=standing.best,
            perfect=standing.options.mode.perfect_score,
            average=average,
            games=_game_count(standing),
        )
        for figure in (self.best, self.average):
            set_tooltip(figure, summary)
        self.plot.present(_trend_plot(latest, standing.best), summary, _latest_scores(latest))


def _with_room(kinds: list[GameOptions]) -> list[GameOptions]:
    """The first few of these, with the usual modes in front."""
    chosen = list(dict.fromkeys(kinds))[:_MOST_MODES]
    return sorted(chosen, key=lambda kind: (kind.mode not in list(Mode), kind.mode.variant.id))


def _name_the_kind(label: Text, kind: GameOptions) -> None:
    """Two sets of custom rules have the same name, so the tooltip lists them."""
    label.setText(kind_of_game(kind))
    set_tooltip(label, rules_sentence(kind.rules))


def _trend_plot(latest: list[Entry], best: int | None) -> TrendPlot:
    if not latest:
        return TrendPlot()
    perfect = max(entry.mode.perfect_score for entry in latest)
    first, last = (date_text(entry.started)[:10] for entry in (latest[0], latest[-1]))
    return TrendPlot(tuple(entry.score for entry in latest), perfect, best, (first, last))


def _latest_scores(latest: list[Entry]) -> str:
    scores = tr(", ").join(str(entry.score) for entry in latest[-_SPOKEN:])
    return tr("Latest scores: {scores}", scores=scores or tr("none"))


def _game_count(standing: Standing) -> str:
    return counted(standing.games, "{count} game", "{count} games")
