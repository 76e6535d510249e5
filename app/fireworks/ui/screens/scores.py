"""Best and average scores, and how the latest games went."""

from dataclasses import replace

from PySide6.QtWidgets import QGridLayout

from fireworks.engine import Mode
from fireworks.engine.rules import MAX_PLAYERS, MIN_PLAYERS
from fireworks.storage.library import Filter, Library
from fireworks.text.library import date_text
from fireworks.text.rules import mode_name
from fireworks.text.translation import counted, tr
from fireworks.ui.art.plot import Plot, draw_plot
from fireworks.ui.widgets.labels import Text, explain
from fireworks.ui.widgets.layouts import column
from fireworks.ui.widgets.panel import Panel
from fireworks.ui.widgets.picture import Picture

_PLOTTED = 50
_SIZES = range(MIN_PLAYERS, MAX_PLAYERS + 1)


class Scores(Panel):
    def __init__(self) -> None:
        super().__init__()
        self.cells = {(mode, size): Text(style="aside", centred=True) for mode in Mode for size in _SIZES}
        self.plot = Picture(draw_plot, Plot((), 0, 25))
        grid = QGridLayout()
        grid.addWidget(Text(tr("Players"), "aside"), 0, 0)
        for place, size in enumerate(_SIZES, 1):
            grid.addWidget(Text(str(size), "name", centred=True), 0, place)
        for line, mode in enumerate(Mode, 1):
            grid.addWidget(Text(mode_name(mode), "aside", wrap=True), line, 0)
            for place, size in enumerate(_SIZES, 1):
                grid.addWidget(self.cells[mode, size], line, place)
        note = Text(tr("Known deals, imported games and games given up don’t count."), "aside", wrap=True)
        captions = Text(tr("BEST AND AVERAGE"), "caption"), Text(tr("LATEST SCORES"), "caption")
        self.setLayout(column(captions[0], grid, captions[1], (self.plot, 1), note, gap=10, margin=14))

    def present(self, library: Library, wanted: Filter) -> None:
        """Raises StorageError."""
        standings = {(each.mode, each.players): each for each in library.standings()}
        for place, cell in self.cells.items():
            standing = standings.get(place)
            cell.setText(f"{standing.best}\n{standing.average:.1f}" if standing else "–\n")
            explain(cell, counted(standing.games, "{count} game", "{count} games") if standing else "")
        latest = library.entries(replace(wanted, counted_only=True), _PLOTTED)[::-1]
        scores = tuple(entry.score for entry in latest)
        highest = max((entry.mode.perfect_score for entry in latest), default=25)
        ends = (date_text(latest[0].started)[:10], date_text(latest[-1].started)[:10]) if latest else ("", "")
        spoken = tr("Latest scores: {scores}", scores=tr(", ").join(map(str, scores[-10:])) or tr("none"))
        self.plot.present(Plot(scores, 0, highest, tuple(range(len(scores))), ends), spoken)
