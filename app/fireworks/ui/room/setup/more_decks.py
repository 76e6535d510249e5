"""More decks: a ladder of next challenges, and a builder that reaches every deck."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import groupby

from PySide6.QtCore import QSize, Signal
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QButtonGroup, QGridLayout, QSizePolicy, QTabWidget, QWidget

from fireworks.engine import Mode, Suit
from fireworks.engine.cards import shown_suit
from fireworks.engine.variants import ONE_OF_EACH, SuitKind
from fireworks.games.ladder import LADDER, ODD_KINDS, SIZES, deck_of, leads_to_a_deck, odd_kinds
from fireworks.text.decks import (
    deck_line,
    ladder_line,
    site_name_sentence,
    size_name,
    touches_line,
)
from fireworks.text.names import all_of, capitalised, either, suit_name
from fireworks.text.rules import mode_name
from fireworks.text.translation import tr
from fireworks.ui.art.cards import draw_card_of_suit, draw_suits
from fireworks.ui.art.decks import draw_deck_picture
from fireworks.ui.art.primitives import render_pixmap
from fireworks.ui.widgets.buttons import Button
from fireworks.ui.widgets.labels import Text, announce, set_spoken_description, set_tooltip
from fireworks.ui.widgets.layouts import STRETCH, column, container, row
from fireworks.ui.widgets.overlay import Overlay
from fireworks.ui.widgets.painted import Panel, Picture
from fireworks.ui.widgets.tiles import picture_tile

_PICTURE = QSize(290, 66)
_CARD = QSize(24, 32)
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


class Builder(QWidget):
    """The player picks the number of suits and the odd ones. A pick that leads to no deck is disabled."""

    changed = Signal()

    def __init__(self, mode: Mode, zoom: float) -> None:
        super().__init__()
        self.sizes = {size: self._pick(size_name(size), size == len(mode.suits)) for size in SIZES}
        group = QButtonGroup(self)
        for choice in self.sizes.values():
            group.addButton(choice)
        self.kinds = {kind: self._pick(_label(kind), kind in odd_kinds(mode)) for kind in ODD_KINDS}
        grid = QGridLayout()
        for place, (touches, kinds) in enumerate(
            groupby(ODD_KINDS, lambda kind: (kind.colours, kind.numbers))
        ):
            rule = touches_line(*touches)
            picks = [self._with_its_suit(kind, rule, zoom) for kind in kinds]
            both = row(*((each, 1) for each in picks), *[STRETCH] * (2 - len(picks)), gap=4)
            cell = column(both, Text(rule, "aside", wrap=True), STRETCH, gap=5, margin=(10, 8))
            grid.addWidget(Panel(cell), *divmod(place, 3))
            grid.setColumnStretch(place % 3, 1)
        self._picture: Picture[Sequence[Suit]] = Picture(draw_suits, ())
        self._picture.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self._picture.setFixedSize(_PICTURE * zoom)
        self._name = Text(style="heading", wrap=True)
        self._line = Text(style="quiet", wrap=True)
        sizes = row(Text(tr("How many suits?"), "name"), *self.sizes.values(), STRETCH)
        note = Text(
            tr("×1: only one copy of each card. Only some suits go together, and the rest turn grey."),
            "aside",
            wrap=True,
        )
        odd = row(Text(tr("Swap in special suits"), "name"), (note, 1), gap=12)
        made = row(self._picture, (column(STRETCH, self._name, self._line, STRETCH, gap=0), 1), gap=16)
        self.setLayout(column(made, sizes, odd, grid, gap=10, margin=(0, 6)))
        self._refresh()

    @property
    def mode(self) -> Mode | None:
        """None on the way to a deck that has more odd suits."""
        return deck_of(*self._picks())

    def _pick(self, label: str, is_picked: bool) -> Button:
        button = Button(label, self._follow_pick, "small")
        button.setCheckable(True)
        button.setChecked(is_picked)
        return button

    def _with_its_suit(self, kind: SuitKind, rule: str, zoom: float) -> Button:
        button = self.kinds[kind]
        size = _CARD * zoom
        card = partial(draw_card_of_suit, suit=_suit_of(kind))
        button.setObjectName("suit")
        button.setIcon(QIcon(render_pixmap(size, self.devicePixelRatioF(), card)))
        button.setIconSize(size)
        button.setAccessibleDescription(rule)
        return button

    def _picks(self) -> tuple[int, frozenset[SuitKind]]:
        size = next(size for size, choice in self.sizes.items() if choice.isChecked())
        return size, frozenset(kind for kind, box in self.kinds.items() if box.isChecked())

    def _way_on(self) -> str:
        open_to_pick = [
            kind for kind, pick in self.kinds.items() if pick.isEnabled() and not pick.isChecked()
        ]
        suits = either(suit_name(_suit_of(kind)) for kind in open_to_pick)
        return tr("Add {suits}, or take one of your picks away.", suits=suits)

    def _follow_pick(self) -> None:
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
        for pick in (*self.sizes.values(), *self.kinds.values()):
            set_tooltip(pick, "" if pick.isEnabled() else tr("No deck has this with your other picks."))
        picked = tuple(_suit_of(kind) for kind in ODD_KINDS if kind in odd)
        suits = tuple(map(mode.shown, mode.suits)) if mode else picked
        self._picture.state = suits
        self._picture.setAccessibleName(capitalised(all_of(map(suit_name, suits))) if suits else "")
        self._picture.update()
        self._name.setText(mode_name(mode) if mode else tr("Not a deck yet"))
        self._line.setText(deck_line(mode) if mode else self._way_on())
        set_tooltip(self._name, site_name_sentence(mode) if mode else "")


def _label(kind: SuitKind) -> str:
    name = capitalised(suit_name(_suit_of(kind)))
    return f"{name} ×1" if kind.ranks == ONE_OF_EACH else name


def _suit_of(kind: SuitKind) -> Suit:
    return shown_suit(Suit(kind.suit), kind)
