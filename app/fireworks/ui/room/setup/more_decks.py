"""More decks: a ladder of next challenges, and a builder that reaches every deck."""

from collections.abc import Callable

from PySide6.QtWidgets import QGridLayout, QTabWidget, QWidget

from fireworks.engine import Mode
from fireworks.games.ladder import LADDER
from fireworks.text.decks import ladder_line, site_name_sentence
from fireworks.text.rules import mode_name
from fireworks.text.translation import tr
from fireworks.ui.art.decks import draw_deck_picture
from fireworks.ui.room.setup.deck_builder import DeckBuilder
from fireworks.ui.widgets.labels import Text, set_spoken_description, set_tooltip
from fireworks.ui.widgets.layouts import column, container
from fireworks.ui.widgets.overlay import Overlay
from fireworks.ui.widgets.painted import Picture
from fireworks.ui.widgets.tiles import picture_tile

_COLUMNS = 4


class DecksOverlay(Overlay):
    def __init__(self, parent: QWidget, mode: Mode, choose: Callable[[Mode], object]) -> None:
        super().__init__(parent, tr("More decks"))
        self.ladder = Ladder(mode)
        self.builder = DeckBuilder(mode)
        self.pages = QTabWidget()
        self.pages.addTab(self.ladder, tr("Next challenges"))
        self.pages.addTab(self.builder, tr("Build a deck"))
        self.pages.setCurrentWidget(self.ladder if mode in (*Mode, *LADDER) else self.builder)
        use = self.accepting(tr("Use this deck"), lambda: choose(self.mode))
        self.present(container(column(self.pages), "decks"), buttons=(use,), close=tr("Cancel"))

    @property
    def mode(self) -> Mode:
        return self.ladder.mode if self.pages.currentWidget() is self.ladder else self.builder.mode


class Ladder(QWidget):
    def __init__(self, chosen: Mode) -> None:
        super().__init__()
        self.steps = {
            mode: picture_tile(
                mode_name(mode).replace(" (", "\n("), Picture(draw_deck_picture, mode), self._explain
            )
            for mode in LADDER
        }
        self._line = Text(wrap=True, centred=True)
        grid = QGridLayout()
        for place, (mode, step) in enumerate(self.steps.items()):
            step.setAutoExclusive(True)
            set_tooltip(step, f"{ladder_line(mode)}\n{site_name_sentence(mode)}")
            set_spoken_description(step, ladder_line(mode))
            grid.addWidget(step, *divmod(place, _COLUMNS))
            grid.setColumnStretch(place % _COLUMNS, 1)
        self.setLayout(column(grid, self._line, gap=12, margin=(0, 8)))
        self.steps.get(chosen, self.steps[LADDER[0]]).setChecked(True)
        self._explain()

    @property
    def mode(self) -> Mode:
        return next(mode for mode, step in self.steps.items() if step.isChecked())

    def _explain(self) -> None:
        self._line.setText(ladder_line(self.mode))
