"""More decks: a ladder of next challenges, and a builder that reaches every deck."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QSize, Signal
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QButtonGroup, QGridLayout, QRadioButton, QSizePolicy, QTabWidget, QWidget

from fireworks.engine import Mode, Suit
from fireworks.engine.cards import shown_suit
from fireworks.engine.variants import SuitKind
from fireworks.games.ladder import LADDER, ODD_KINDS, SIZES, deck_of, leads_to_a_deck, odd_kinds
from fireworks.text.decks import deck_line, ladder_line, odd_suits_line, site_name_sentence, size_name
from fireworks.text.names import all_of, capitalised, suit_name
from fireworks.text.rules import mode_name
from fireworks.text.translation import tr
from fireworks.ui.art.cards import draw_suits, suit_picture
from fireworks.ui.art.decks import draw_deck_picture
from fireworks.ui.widgets.fields import checkbox
from fireworks.ui.widgets.labels import Text, announce, set_spoken_description, set_tooltip
from fireworks.ui.widgets.layouts import STRETCH, column, container, row
from fireworks.ui.widgets.overlay import Overlay
from fireworks.ui.widgets.painted import Picture
from fireworks.ui.widgets.tiles import picture_tile

_PICTURE = QSize(280, 64)
_COLUMNS = 4


class DecksOverlay(Overlay):
    def __init__(self, parent: QWidget, mode: Mode, choose: Callable[[Mode], object]) -> None:
        super().__init__(parent, tr("More decks"))
        self.ladder = Ladder(mode)
        self.builder = Builder(mode, self._zoom)
        self.pages = QTabWidget()
        self.pages.addTab(self.ladder, tr("Next challenges"))
        self.pages.addTab(self.builder, tr("Build a deck"))
        self.pages.setCurrentWidget(self.ladder if mode in (*Mode, *LADDER) else self.builder)
        self._use = self.accepting(tr("Use this deck"), lambda: self.mode and choose(self.mode))
        self.pages.currentChanged.connect(self._refresh)
        self.builder.changed.connect(self._refresh)
        self.present(container(column(self.pages), "decks"), buttons=(self._use,), close=tr("Cancel"))

    @property
    def mode(self) -> Mode | None:
        return self.ladder.mode if self.pages.currentWidget() is self.ladder else self.builder.mode

    def _refresh(self) -> None:
        self._use.setEnabled(self.mode is not None)


class Ladder(QWidget):
    def __init__(self, chosen: Mode) -> None:
        super().__init__()
        self.steps = {
            mode: picture_tile(mode_name(mode), Picture(draw_deck_picture, mode), self._explain)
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


class Builder(QWidget):
    """The player picks the number of suits and the odd ones. A pick that leads to no deck is disabled."""

    changed = Signal()

    def __init__(self, mode: Mode, zoom: float) -> None:
        super().__init__()
        self.sizes = {size: QRadioButton(size_name(size)) for size in SIZES}
        self.sizes[len(mode.suits)].setChecked(True)
        group = QButtonGroup(self)
        grid = QGridLayout()
        for choice in self.sizes.values():
            group.addButton(choice)
        group.buttonClicked.connect(self._follow_pick)
        self.kinds = {
            kind: checkbox(capitalised(suit_name(_suit_of(kind))), self._follow_pick, kind in odd_kinds(mode))
            for kind in ODD_KINDS
        }
        for place, (kind, box) in enumerate(self.kinds.items()):
            suit = _suit_of(kind)
            size = QSize(22, 22) * zoom
            box.setIcon(QIcon(suit_picture(suit, size, self.devicePixelRatioF())))
            box.setIconSize(size)
            set_tooltip(box, odd_suits_line({suit: kind}))
            grid.addWidget(box, *divmod(place, _COLUMNS))
        self._picture: Picture[Sequence[Suit]] = Picture(draw_suits, ())
        self._picture.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self._picture.setFixedSize(_PICTURE * zoom)
        self._name = Text(style="heading", wrap=True)
        self._line = Text(style="quiet", wrap=True)
        note = tr("Plain suits fill the rest. A suit is dimmed if no deck has it with your other picks.")
        self.setLayout(
            column(
                container(row(*self.sizes.values(), STRETCH, gap=16)),
                Text(tr("ODD SUITS"), "caption"),
                container(grid),
                Text(note, "aside", wrap=True),
                STRETCH,
                row(self._picture, (self._name, 1), gap=12),
                self._line,
                STRETCH,
                gap=6,
                margin=(0, 10),
            )
        )
        self._refresh()

    @property
    def mode(self) -> Mode | None:
        """None on the way to a deck that has more odd suits."""
        return deck_of(*self._picks())

    def _picks(self) -> tuple[int, frozenset[SuitKind]]:
        size = next(size for size, choice in self.sizes.items() if choice.isChecked())
        return size, frozenset(kind for kind, box in self.kinds.items() if box.isChecked())

    def _follow_pick(self, _: object) -> None:
        self._refresh()
        announce(self, f"{self._name.text()}. {self._line.text()}")
        self.changed.emit()

    def _refresh(self) -> None:
        size, odd = self._picks()
        mode = self.mode
        for other, choice in self.sizes.items():
            choice.setEnabled(leads_to_a_deck(other, odd))
        for kind, box in self.kinds.items():
            box.setEnabled(leads_to_a_deck(size, odd | {kind}))
        picked = tuple(_suit_of(kind) for kind in ODD_KINDS if kind in odd)
        suits = tuple(map(mode.shown, mode.suits)) if mode else picked
        self._picture.state = suits
        self._picture.setAccessibleName(capitalised(all_of(map(suit_name, suits))) if suits else "")
        self._picture.update()
        self._name.setText(mode_name(mode) if mode else tr("Not a deck yet"))
        self._line.setText(deck_line(mode) if mode else tr("Pick more suits, or fewer."))
        set_tooltip(self._name, site_name_sentence(mode) if mode else "")


def _suit_of(kind: SuitKind) -> Suit:
    return shown_suit(Suit(kind.suit), kind)
