"""More decks: a ladder of next challenges, and a builder that reaches every deck."""

from collections.abc import Callable, Mapping

from PySide6.QtWidgets import QGridLayout, QTabWidget, QWidget

from fireworks.engine import Mode
from fireworks.games.history import is_mastered
from fireworks.games.ladder import LADDER, next_challenge
from fireworks.text.decks import best_sentence, ladder_line, site_name_sentence
from fireworks.text.rules import mode_name
from fireworks.text.translation import tr
from fireworks.ui.room.setup.deck_builder import DeckBuilder
from fireworks.ui.room.setup.deck_picture import DeckPicture
from fireworks.ui.widgets.labels import Text, set_spoken_description, set_style_flag, set_tooltip
from fireworks.ui.widgets.layouts import column, container
from fireworks.ui.widgets.overlay import Overlay
from fireworks.ui.widgets.tiles import Tile, picture_tile

_COLUMNS = 4


class DecksOverlay(Overlay):
    def __init__(
        self, parent: QWidget, mode: Mode, bests: Mapping[Mode, int], choose: Callable[[Mode], object]
    ) -> None:
        super().__init__(parent, tr("More decks"))
        self.ladder = Ladder(mode, bests)
        self.builder = DeckBuilder(mode, bests)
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
    """It offers the easiest deck that has not been mastered."""

    def __init__(self, chosen: Mode, bests: Mapping[Mode, int]) -> None:
        super().__init__()
        self._bests = bests
        self._next = next_challenge(bests)
        self.steps = {mode: self._step(mode) for mode in LADDER}
        self._line = Text(wrap=True, centred=True)
        grid = QGridLayout()
        for place, step in enumerate(self.steps.values()):
            grid.addWidget(step, *divmod(place, _COLUMNS))
            grid.setColumnStretch(place % _COLUMNS, 1)
        self.setLayout(column(grid, self._line, gap=12, margin=(0, 8)))
        self.steps[self._next or LADDER[-1]].setChecked(True)
        if chosen in LADDER and not is_mastered(chosen, bests):
            self.steps[chosen].setChecked(True)
        self._explain()

    @property
    def mode(self) -> Mode:
        return next(mode for mode, step in self.steps.items() if step.isChecked())

    def _step(self, mode: Mode) -> Tile:
        picture = DeckPicture(mode)
        offer = tr("Up next") if mode is self._next else ""
        if is_mastered(mode, self._bests):
            picture.badge.present(tr("★ Mastered · {score}", score=self._bests[mode]))
            set_style_flag(picture.badge, "mastered", True)
        elif offer:
            picture.badge.present(offer)
        else:
            picture.show_best(self._bests)
        step = picture_tile(mode_name(mode).replace(" (", "\n("), picture, self._explain)
        step.setAutoExclusive(True)
        set_tooltip(step, f"{ladder_line(mode)}\n{site_name_sentence(mode)}")
        set_spoken_description(step, f"{offer}\n{self._about(mode)}".strip())
        return step

    def _about(self, mode: Mode) -> str:
        return f"{ladder_line(mode)}\n{best_sentence(mode, self._bests)}"

    def _explain(self) -> None:
        self._line.setText(self._about(self.mode))
