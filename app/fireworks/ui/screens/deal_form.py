"""The form for a Deal: the deck, the house rules, the other options and the seed."""

from msgspec.structs import replace
from PySide6.QtCore import Signal
from PySide6.QtWidgets import QButtonGroup, QCheckBox, QRadioButton, QWidget

from fireworks.engine import FIREWORKS, TABLETOP, HouseRules, Mode
from fireworks.games.deal import SEED_LENGTH, Deal
from fireworks.games.deal_code import MistypedCode
from fireworks.games.options import GameOptions
from fireworks.text.decks import hand_size_names, site_name_sentence
from fireworks.text.library import mistyped_code_sentence
from fireworks.text.rules import house_rule_lines, mode_line, mode_name, option_lines, rules_name
from fireworks.text.translation import tr
from fireworks.ui.screens.conventions_choice import ConventionsChoice
from fireworks.ui.screens.decks_dialog import more_decks_button
from fireworks.ui.widgets.buttons import Button
from fireworks.ui.widgets.fields import Choice, checkbox, field, has_the_cursor
from fireworks.ui.widgets.labels import Text, set_spoken_description, set_tooltip
from fireworks.ui.widgets.layouts import STRETCH, column, container, row


class DealForm(QWidget):
    """The screen puts `conventions_part` beside the players, where the smallest window has room for it."""

    changed = Signal()

    def __init__(self, options: GameOptions) -> None:
        super().__init__()
        self.modes = {mode: QRadioButton(mode_name(mode)) for mode in Mode}
        self._lines = [Text(mode_line(mode), "detail") for mode in Mode]
        self._other_mode = Mode.STANDARD
        self.other_deck = QRadioButton()
        self._other_line = Text(style="detail", wrap=True)
        self.more_decks = more_decks_button(self, self._mode, self._set_mode)
        self.hands = Choice(tr("Size of the hands"), hand_size_names())
        self.hands.setObjectName("small")
        self.rules = {name: QCheckBox(line) for name, line in house_rule_lines().items()}
        self.switches: dict[str, QCheckBox] = {}
        for name, (label, explanation) in option_lines().items():
            self.switches[name] = checkbox(label, lambda _: self.changed.emit())
            set_tooltip(self.switches[name], explanation)
        self.conventions = ConventionsChoice()
        captioned = row(Text(tr("CONVENTIONS"), "caption"), (self.conventions, 1))
        self.conventions_part = container(column(captioned, self.conventions.line, gap=2))
        self._presets = {rules: self._preset(rules) for rules in (FIREWORKS, TABLETOP)}
        self.seed = field(tr("Seed"), tr("Optional: a word or a deal code"), longest=SEED_LENGTH)
        self._warning = Text(style="warning", wrap=True)
        self._seed_row = container(row(Text(tr("SEED"), "caption"), self.seed, gap=12))

        group = QButtonGroup(self)
        modes = column(gap=0)
        for (mode, choice), line in zip(self.modes.items(), self._lines, strict=True):
            group.addButton(choice)
            choice.setAccessibleDescription(mode_line(mode))
            modes.addLayout(column(choice, line, gap=0))
            modes.addStretch(1)
        group.addButton(self.other_deck)
        modes.addLayout(column(self.other_deck, self._other_line, gap=0))
        self.setLayout(
            column(
                row(Text(tr("MODE"), "caption"), STRETCH, self.more_decks),
                (modes, 4),
                row(Text(tr("HOUSE RULES"), "caption"), STRETCH, self.hands),
                row(*self._presets.values(), STRETCH, gap=4),
                column(*self.rules.values(), *self.switches.values(), gap=0),
                STRETCH,
                self._seed_row,
                self._warning,
                gap=1,
            )
        )

        self._warning.hide()
        self.present(options)
        group.buttonClicked.connect(lambda: self._set_mode(self._mode()))
        self.hands.activated.connect(self.changed)
        self.conventions.activated.connect(self.changed)
        self.seed.editingFinished.connect(self._take_seed)
        for box in self.rules.values():
            box.clicked.connect(lambda: self._set_rules(self._options().rules))

    def deal(self) -> Deal | None:
        """None, with a warning in sight, for a deal code that is mistyped."""
        try:
            deal = Deal.from_text(self._options(), self.seed.text())
        except MistypedCode:
            self._warning.present(mistyped_code_sentence())
            return None
        self._warning.present("")
        return deal

    def present(self, options: GameOptions, *, editable: bool = True) -> None:
        self._show_mode(options.mode)
        self.hands.choose(options.rules.extra_cards)
        self.conventions.choose(options.conventions)
        for boxes, values in ((self.rules, options.rules), (self.switches, options)):
            for name, box in boxes.items():
                box.setChecked(getattr(values, name))
        for preset, button in self._presets.items():
            button.setChecked(preset == replace(options.rules, extra_cards=0))
        editable = editable or has_the_cursor(self.seed)
        self.setEnabled(editable)
        self.conventions.setEnabled(editable)
        self._seed_row.setVisible(editable)

    def _mode(self) -> Mode:
        return next((mode for mode, choice in self.modes.items() if choice.isChecked()), self._other_mode)

    def _show_mode(self, mode: Mode) -> None:
        """Another deck takes the room of the five modes' lines."""
        is_usual = mode in self.modes
        if not is_usual:
            self._other_mode = mode
            self.other_deck.setText(mode_name(mode))
            self._other_line.setText(mode_line(mode))
            set_tooltip(self.other_deck, site_name_sentence(mode))
            set_spoken_description(self.other_deck, mode_line(mode))
        self.modes.get(mode, self.other_deck).setChecked(True)
        for line in self._lines:
            line.setVisible(is_usual)
        self.other_deck.setVisible(not is_usual)
        self._other_line.setVisible(not is_usual)

    def _set_mode(self, mode: Mode) -> None:
        self._show_mode(mode)
        self.changed.emit()

    def _options(self) -> GameOptions:
        ticked = {name: box.isChecked() for name, box in self.rules.items()}
        rules = HouseRules(**ticked, extra_cards=self.hands.value)
        switches = {name: box.isChecked() for name, box in self.switches.items()}
        return GameOptions(self._mode(), rules, conventions=self.conventions.value, **switches)

    def _take_seed(self) -> None:
        if deal := self.deal():
            self._set_mode(deal.options.mode)

    def _preset(self, rules: HouseRules) -> Button:
        button = Button(rules_name(rules), lambda: self._set_rules(rules), "slight")
        button.setCheckable(True)
        return button

    def _set_rules(self, rules: HouseRules) -> None:
        self.present(replace(self._options(), rules=replace(rules, extra_cards=self.hands.value)))
        self.changed.emit()
