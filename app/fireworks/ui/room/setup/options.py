"""What lies behind Change…: house rules, conventions, clocks, the deal and the table's options.

Each change is sent at once. Whoever may not make one is shown the rules in words.
"""

from collections.abc import Iterable
from functools import partial

from msgspec.structs import replace
from PySide6.QtWidgets import QGridLayout, QSizePolicy, QTabWidget, QWidget

from fireworks.bots import Conventions
from fireworks.engine import FIREWORKS, TABLETOP, HouseRules, Setup
from fireworks.engine.rules import MIN_PLAYERS
from fireworks.games.deal import SEED_LENGTH
from fireworks.games.deal_code import MistypedCode
from fireworks.games.options import GameOptions
from fireworks.model.set_up import SetUp
from fireworks.room.commands.deals import Configure, SetRoomOptions
from fireworks.text.decks import hand_size_names
from fireworks.text.library import mistyped_code_sentence
from fireworks.text.rules import (
    conventions_line,
    conventions_name,
    house_rule_lines,
    option_lines,
    rules_name,
)
from fireworks.text.set_up import room_option_lines
from fireworks.text.translation import tr
from fireworks.ui.art.decks import draw_hand
from fireworks.ui.room.setup.clock_form import ClockForm
from fireworks.ui.room.setup.rules import show_rules
from fireworks.ui.widgets.fields import field, has_the_cursor
from fireworks.ui.widgets.labels import Text, announce
from fireworks.ui.widgets.layouts import STRETCH, Part, column, container, row
from fireworks.ui.widgets.overlay import Overlay
from fireworks.ui.widgets.painted import Picture
from fireworks.ui.widgets.switch import Switch
from fireworks.ui.widgets.tiles import Tile, picture_tile, worded_tile


def show_options(parent: QWidget, set_up: SetUp) -> None:
    room = set_up.room
    if room.may(SetRoomOptions):
        OptionsOverlay(parent, set_up)
    else:
        show_rules(parent, room)


class OptionsOverlay(Overlay):
    def __init__(self, parent: QWidget, set_up: SetUp) -> None:
        super().__init__(parent, tr("Rules and options"))
        self._set_up = set_up
        self._room = room = set_up.room
        self._mistyped = ""
        self.presets = {
            FIREWORKS: self._preset(
                FIREWORKS, tr("The usual here: bombs cost no points, and a 5 earns no hint token.")
            ),
            TABLETOP: self._preset(
                TABLETOP, tr("As in the box: three bombs score 0, and a 5 earns a hint token.")
            ),
        }
        self.rules = {
            name: Switch(line, partial(self._set_rule, name)) for name, line in house_rule_lines().items()
        }
        usual_hand = Setup(max(len(room.status.next_players), MIN_PLAYERS)).hand_size
        self.hands = {
            extra: picture_tile(
                name, Picture(draw_hand, usual_hand + extra), partial(self._set_rule, "extra_cards", extra)
            )
            for extra, name in sorted(hand_size_names().items())
        }
        self.switches = {
            name: Switch(label, partial(self._set, name), detail=detail)
            for name, (label, detail) in option_lines().items()
        }
        self.conventions = {
            each: worded_tile(
                conventions_name(each), conventions_line(each), partial(self._set, "conventions", each)
            )
            for each in Conventions
        }
        self.seed = field(tr("Seed"), tr("Optional: a word or a deal code"), room.seed, SEED_LENGTH)
        self._warning = Text(style="warning", wrap=True)
        self._known = Text(style="quiet", wrap=True)
        seed = row(Text(tr("Seed or deal code")), self.seed, gap=12)
        self._seed_part = container(column(seed, self._known, self._warning, gap=4))
        self.clock = ClockForm(room)
        self.ticks = {
            name: Switch(label, partial(self._allow, name), detail=detail)
            for name, (label, detail) in room_option_lines(is_local=room.is_local).items()
        }
        self._of_the_deal = [self._rules_page(), self._conventions_page(), self._deal_page()]
        self._table = _page(*self.ticks.values())
        self.pages = QTabWidget()
        titles = (tr("Rules"), tr("Conventions"), tr("The deal"), tr("Clocks"), tr("The table"))
        for title, page in zip(titles, (*self._of_the_deal, _page(self.clock), self._table), strict=True):
            self.pages.addTab(page, title)
        if room.status.is_playing:
            self.pages.setCurrentWidget(self._table)
        rules, _, deal = self._of_the_deal
        for page in self._of_the_deal if room.rerun else (rules, deal) if set_up.day else ():
            self.pages.setTabVisible(self.pages.indexOf(page), False)
        for name in ("take_backs", "suggestions"):
            self.ticks[name].setVisible(not room.status.day)
        self._warning.hide()
        self.seed.editingFinished.connect(self._take_seed)
        room.changed.connect(self._refresh)
        self._refresh()
        pages = container(column(self.pages), "all-options")
        # So that every page has the same width.
        pages.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.present(Text(self.windowTitle(), "heading"), pages, close=tr("Done"))
        self.pages.setFocus()

    def reject(self) -> None:
        """The first try to close with a mistyped deal code only shows the mistake."""
        self._take_seed()
        if self._warning.isHidden() or self._mistyped == self.seed.text():
            super().reject()
        else:
            self._mistyped = self.seed.text()
            self.pages.setCurrentWidget(self._of_the_deal[-1])

    @property
    def _options(self) -> GameOptions:
        return self._room.status.game_options

    def _rules_page(self) -> QWidget:
        return _page(_in_pairs(self.presets.values()), *self.rules.values(), self.switches["memory"])

    def _conventions_page(self) -> QWidget:
        for tile in self.conventions.values():
            tile.setAutoExclusive(True)
        meaning = tr("Conventions are agreements about what hints mean. Each has a lesson.")
        return _page(Text(meaning, wrap=True), (_in_pairs(self.conventions.values()), 99))

    def _deal_page(self) -> QWidget:
        for tile in self.hands.values():
            tile.setAutoExclusive(True)
        hands = container(row(*((each, 1) for each in self.hands.values()), gap=12), "hand-sizes")
        return _page((hands, 99), self.switches["winnable"], self._seed_part)

    def _preset(self, rules: HouseRules, meaning: str) -> Tile:
        def choose() -> None:
            self._set("rules", replace(rules, extra_cards=self._options.rules.extra_cards))
            self._refresh()  # a click on the chosen one has unticked it

        return worded_tile(rules_name(rules), meaning, choose)

    def _refresh(self) -> None:
        room = self._room
        options = self._options
        for boxes, values in (
            (self.rules, options.rules),
            (self.switches, options),
            (self.ticks, room.status.room_options),
        ):
            for name, box in boxes.items():
                box.setChecked(getattr(values, name))
        for preset, button in self.presets.items():
            button.setChecked(preset == replace(options.rules, extra_cards=0))
        self.hands[options.rules.extra_cards].setChecked(True)
        self.conventions[options.conventions].setChecked(True)
        is_open = room.may(Configure) or has_the_cursor(self.seed)
        for page in self._of_the_deal:
            page.setEnabled(is_open)
        self._seed_part.setVisible(is_open)
        chosen = tr("A chosen deal sets no best, since its cards may be known.")
        random = tr("Leave it empty for a random deal. The same seed always gives the same cards.")
        self._known.setText(chosen if room.status.chosen_deal else random)
        self._table.setEnabled(room.may(SetRoomOptions))

    def _set_rule(self, name: str, value: object) -> None:
        self._set("rules", replace(self._options.rules, **{name: value}))

    def _set(self, name: str, value: object) -> None:
        if self._room.may(Configure):
            self._set_up.configure(replace(self._options, **{name: value}), self._room.seed)
        if self._room.is_local or not self._room.may(Configure):
            self._refresh()

    def _allow(self, name: str, on: bool) -> None:
        self._room.send(SetRoomOptions(replace(self._room.status.room_options, **{name: on})))

    def _take_seed(self) -> None:
        try:
            if self._room.may(Configure) and self.seed.text() != self._room.seed:
                self._set_up.configure(self._options, self.seed.text())
            self._warning.present("")
        except MistypedCode:
            self._warning.present(mistyped_code_sentence())
            announce(self, mistyped_code_sentence())


def _page(*parts: Part) -> QWidget:
    return container(column(*parts, STRETCH, gap=12, margin=(0, 12)))


def _in_pairs(widgets: Iterable[QWidget]) -> QGridLayout:
    grid = QGridLayout()
    grid.setSpacing(12)
    for place, widget in enumerate(widgets):
        grid.addWidget(widget, *divmod(place, 2))
        grid.setColumnStretch(place % 2, 1)
    return grid
