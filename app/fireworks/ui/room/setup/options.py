"""What lies behind Change…: house rules, conventions, clocks, the deal and the table's options.

Each change is sent at once. Whoever may not make one can still read them.
"""

from functools import partial

from msgspec.structs import replace
from PySide6.QtWidgets import QButtonGroup, QRadioButton, QTabWidget, QWidget

from fireworks.bots import Conventions
from fireworks.engine import FIREWORKS, TABLETOP, HouseRules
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
from fireworks.text.set_up import room_option_labels
from fireworks.text.translation import tr
from fireworks.ui.room.setup.clock_form import ClockForm
from fireworks.ui.widgets.buttons import Button
from fireworks.ui.widgets.fields import Choice, field, has_the_cursor
from fireworks.ui.widgets.labels import Text, announce
from fireworks.ui.widgets.layouts import STRETCH, Part, column, container, row
from fireworks.ui.widgets.overlay import Overlay
from fireworks.ui.widgets.switch import Switch


class OptionsOverlay(Overlay):
    def __init__(self, parent: QWidget, set_up: SetUp) -> None:
        super().__init__(parent, tr("Rules and options"))
        self._set_up = set_up
        self._room = room = set_up.room
        self._mistyped = ""
        self.presets = {rules: self._preset(rules) for rules in (FIREWORKS, TABLETOP)}
        self.rules = {
            name: Switch(line, partial(self._set_rule, name)) for name, line in house_rule_lines().items()
        }
        self.hands = Choice(tr("Size of the hands"), hand_size_names())
        self.switches = {
            name: Switch(label, partial(self._set, name), detail=detail)
            for name, (label, detail) in option_lines().items()
        }
        self.conventions = {each: QRadioButton(conventions_name(each)) for each in Conventions}
        self.seed = field(tr("Seed"), tr("Optional: a word or a deal code"), room.seed, SEED_LENGTH)
        self._warning = Text(style="warning", wrap=True)
        self._seed_part = container(column(row(Text(tr("Seed")), self.seed), self._warning))
        self._known = Text(style="quiet", wrap=True)
        self.clock = ClockForm(room)
        self.ticks = {
            name: Switch(label, partial(self._allow, name))
            for name, label in room_option_labels(is_local=room.is_local).items()
        }
        self._of_the_deal = [self._rules_page(), self._conventions_page(), self._deal_page()]
        self._table = _page(*self.ticks.values())
        self.pages = QTabWidget()
        titles = (tr("Rules"), tr("Conventions"), tr("The deal"), tr("Clocks"), tr("The table"))
        for title, page in zip(titles, (*self._of_the_deal, _page(self.clock), self._table), strict=True):
            self.pages.addTab(page, title)
        if room.status.is_playing:
            self.pages.setCurrentWidget(self._table)
        self._warning.hide()
        self.hands.activated.connect(lambda: self._set_rule("extra_cards", self.hands.value))
        self.seed.editingFinished.connect(self._take_seed)
        room.changed.connect(self._refresh)
        self._refresh()
        pages = container(column(self.pages), "options")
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
        presets = row(*self.presets.values(), STRETCH)
        return _page(presets, *self.rules.values(), row(self.hands, STRETCH), self.switches["memory"])

    def _conventions_page(self) -> QWidget:
        group = QButtonGroup(self)
        lines = []
        for conventions, choice in self.conventions.items():
            group.addButton(choice)
            choice.setAccessibleDescription(conventions_line(conventions))
            choice.clicked.connect(partial(self._choose_conventions, conventions))
            lines.append(column(choice, Text(conventions_line(conventions), "detail", wrap=True), gap=0))
        return _page(*lines)

    def _deal_page(self) -> QWidget:
        return _page(self.switches["winnable"], self._seed_part, self._known)

    def _preset(self, rules: HouseRules) -> Button:
        def choose() -> None:
            self._set("rules", replace(rules, extra_cards=self.hands.value))

        button = Button(rules_name(rules), choose, "small")
        button.setCheckable(True)
        return button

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
        self.hands.choose(options.rules.extra_cards)
        self.conventions[options.conventions].setChecked(True)
        is_open = room.may(Configure) or has_the_cursor(self.seed)
        for page in self._of_the_deal:
            page.setEnabled(is_open)
        self._seed_part.setVisible(is_open)
        chosen = tr("A chosen deal sets no best, since its cards may be known.")
        self._known.setText(chosen if room.status.chosen_deal else tr("The deal is random: nobody knows it."))
        self._table.setEnabled(room.may(SetRoomOptions))

    def _choose_conventions(self, conventions: Conventions) -> None:
        self._set("conventions", conventions)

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
    return container(column(*parts, STRETCH, gap=8, margin=(0, 12)))
