"""Builds any deck from its number of suits and its odd ones. Every click leaves a deck that exists."""

from collections.abc import Mapping, Sequence
from functools import partial

from PySide6.QtWidgets import QGridLayout, QWidget

from fireworks.engine import Mode, Suit
from fireworks.engine.cards import shown_suit
from fireworks.engine.variants import SuitKind
from fireworks.games.ladder import FAMILIES, MIXES, SIZES, deck_with, mix_of, mix_with, odd_kinds, resized
from fireworks.text.decks import (
    best_sentence,
    deck_line,
    mix_name,
    site_name_sentence,
    size_name,
    touches_line,
)
from fireworks.text.names import all_of, capitalised, suit_name
from fireworks.text.rules import mode_name
from fireworks.text.translation import tr
from fireworks.ui.art.cards import draw_suits
from fireworks.ui.art.decks import draw_odd_kind
from fireworks.ui.widgets.buttons import Button
from fireworks.ui.widgets.labels import Text, announce, set_tooltip
from fireworks.ui.widgets.layouts import STRETCH, column, container, row, show_if
from fireworks.ui.widgets.painted import Picture
from fireworks.ui.widgets.switch import Switch
from fireworks.ui.widgets.tiles import Tile

_COLUMNS = 3

Family = tuple[SuitKind, ...]


class DeckBuilder(QWidget):
    def __init__(self, mode: Mode, bests: Mapping[Mode, int]) -> None:
        super().__init__()
        self._bests = bests
        self.mode = mode
        self._picks = odd_kinds(mode)  # the oldest first
        self.sizes = {size: Button(size_name(size), partial(self._resize, size), "small") for size in SIZES}
        self.mixes = {name: Button(mix_name(name), partial(self._pick_mix, name), "small") for name in MIXES}
        self.tiles = {family: self._tile(family) for family in FAMILIES}
        self.twins = {family: self._twin(family) for family in FAMILIES if len(family) > 1}
        for pick in (*self.sizes.values(), *self.mixes.values(), *self.tiles.values()):
            pick.setCheckable(True)
        self._picture: Picture[Sequence[Suit]] = Picture(draw_suits, (), "built-deck")
        self._name = Text(style="heading", wrap=True)
        self._line = Text(style="quiet", wrap=True)
        self._lay_out()
        self._refresh()

    def _lay_out(self) -> None:
        grid = QGridLayout()
        for place, tile in enumerate(self.tiles.values()):
            grid.addWidget(tile, *divmod(place, _COLUMNS))
            grid.setColumnStretch(place % _COLUMNS, 1)
        made = row(self._picture, (column(STRETCH, self._name, self._line, STRETCH, gap=0), 1), gap=16)
        sizes = row(Text(tr("How many suits?"), "name"), *self.sizes.values(), STRETCH)
        mixes = Text(tr("Or many at once:"), "aside"), *self.mixes.values()
        odd = row((Text(tr("Swap in up to two special suits"), "name", wrap=True), 1), *mixes)
        twins = container(row(*((each, 1) for each in self.twins.values())), "twins")
        self.setLayout(column(made, sizes, odd, (grid, 1), twins, gap=10, margin=(0, 6)))

    def _tile(self, family: Family) -> Tile:
        kind = family[0]
        name, rule = capitalised(_name(kind)), touches_line(kind)
        words = column(STRETCH, Text(name, "name"), Text(rule, "aside", wrap=True), STRETCH, gap=1)
        parts = row(Picture(draw_odd_kind, kind, "suit"), (words, 1), gap=10, margin=(10, 6))
        tile = Tile(name, parts, partial(self._pick, family))
        tile.setAccessibleDescription(rule)
        return tile

    def _twin(self, family: Family) -> Switch:
        usual, scarce = map(_name, family)
        label = tr("One of each card: {usual} becomes {scarce}", usual=usual, scarce=scarce)
        return Switch(label, partial(self._pick_twin, family))

    def _pick(self, family: Family) -> None:
        """A third suit takes the place of the first."""
        others = tuple(kind for kind in self._picks if kind not in family)
        self._build((*others[-1:], family[0]) if others == self._picks else others[-2:])

    def _pick_twin(self, family: Family, is_scarce: bool) -> None:
        self._build(tuple(family[is_scarce] if kind in family else kind for kind in self._picks))

    def _pick_mix(self, name: str) -> None:
        size = len(self.mode.suits)
        self._take(deck_with((), size) if mix_of(self.mode) == name else mix_with(name, size))

    def _resize(self, size: int) -> None:
        self._take(resized(self.mode, size))

    def _take(self, mode: Mode) -> None:
        self._picks = odd_kinds(mode)
        self._choose(mode)

    def _build(self, picks: tuple[SuitKind, ...]) -> None:
        self._picks = picks
        self._choose(deck_with(picks, len(self.mode.suits)))

    def _choose(self, mode: Mode) -> None:
        self.mode = mode
        self._refresh()
        announce(self, f"{self._name.text()}. {self._line.text()}")

    def _refresh(self) -> None:
        mode = self.mode
        for size, button in self.sizes.items():
            button.setChecked(size == len(mode.suits))
        for name, button in self.mixes.items():
            button.setChecked(name == mix_of(mode))
        for family, tile in self.tiles.items():
            tile.setChecked(any(kind in family for kind in self._picks))
        for family, switch in self.twins.items():
            show_if(switch, self.tiles[family].isChecked() and not mix_of(mode))
            switch.setChecked(family[1] in self._picks)
        suits = tuple(map(mode.shown, mode.suits))
        self._picture.state = suits
        self._picture.setAccessibleName(capitalised(all_of(map(suit_name, suits))))
        self._picture.update()
        self._name.setText(mode_name(mode))
        self._line.setText(
            f"{deck_line(mode)} {best_sentence(mode, self._bests)}"
            if mode in self._bests
            else deck_line(mode)
        )
        set_tooltip(self._name, site_name_sentence(mode))


def _name(kind: SuitKind) -> str:
    return suit_name(shown_suit(Suit(kind.suit), kind))
