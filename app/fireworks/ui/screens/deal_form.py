"""The form for a Deal: the mode, the house rules, the other options and the seed."""

from dataclasses import replace

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QButtonGroup, QCheckBox, QRadioButton, QWidget

from fireworks.engine import FIREWORKS, TABLETOP, HouseRules, Mode
from fireworks.gamefile.deal_code import MistypedCode
from fireworks.gamefile.options import GameOptions
from fireworks.table.deal import Deal
from fireworks.table.messages import SEED_LENGTH
from fireworks.text.library import mistyped_code_sentence
from fireworks.text.rules import house_rule_lines, mode_line, mode_name, option_lines, rules_name
from fireworks.text.translation import tr
from fireworks.ui.widgets.buttons import Button
from fireworks.ui.widgets.fields import checkbox, field, has_the_cursor
from fireworks.ui.widgets.labels import Text, set_tooltip
from fireworks.ui.widgets.layouts import STRETCH, column, container, row


class DealForm(QWidget):
    changed = Signal()

    def __init__(self, options: GameOptions) -> None:
        super().__init__()
        self.modes = {mode: QRadioButton(mode_name(mode)) for mode in Mode}
        self.rules = {name: QCheckBox(line) for name, line in house_rule_lines().items()}
        self.switches: dict[str, QCheckBox] = {}
        for name, (label, explanation) in option_lines().items():
            self.switches[name] = checkbox(label, lambda _: self.changed.emit())
            set_tooltip(self.switches[name], explanation)
        self._presets = {rules: self._preset(rules) for rules in (FIREWORKS, TABLETOP)}
        self.seed = field(tr("Seed"), tr("Optional: a word or a deal code"), longest=SEED_LENGTH)
        self._mistyped = Text(mistyped_code_sentence(), "warning", wrap=True)
        self._seed_row = container(row(Text(tr("SEED"), "caption"), self.seed, gap=12))

        group = QButtonGroup(self)
        modes = column(gap=0)
        for mode, choice in self.modes.items():
            group.addButton(choice)
            choice.setAccessibleDescription(mode_line(mode))
            modes.addLayout(column(choice, Text(mode_line(mode), "detail"), gap=0))
            modes.addStretch(1)
        self.setLayout(
            column(
                Text(tr("MODE"), "caption"),
                (modes, 4),
                Text(tr("HOUSE RULES"), "caption"),
                row(*self._presets.values(), STRETCH, gap=4),
                column(*self.rules.values(), *self.switches.values(), gap=0),
                STRETCH,
                self._seed_row,
                self._mistyped,
                gap=2,
            )
        )

        self._mistyped.hide()
        self.present(options)
        group.buttonClicked.connect(self.changed)
        self.seed.editingFinished.connect(self._take_seed)
        for box in self.rules.values():
            box.clicked.connect(lambda: self._set_rules(self._options().rules))

    def deal(self) -> Deal | None:
        """None, with a warning in sight, for a mistyped deal code."""
        self._mistyped.hide()
        try:
            return Deal.from_text(self._options(), self.seed.text())
        except MistypedCode:
            self._mistyped.show()
            return None

    def present(self, options: GameOptions, *, editable: bool = True) -> None:
        self.modes[options.mode].setChecked(True)
        for boxes, values in ((self.rules, options.rules), (self.switches, options)):
            for name, box in boxes.items():
                box.setChecked(getattr(values, name))
        for preset, button in self._presets.items():
            button.setChecked(preset == options.rules)
        editable = editable or has_the_cursor(self.seed)
        self.setEnabled(editable)
        self._seed_row.setVisible(editable)

    def _options(self) -> GameOptions:
        mode = next(mode for mode, choice in self.modes.items() if choice.isChecked())
        rules = HouseRules(**{name: box.isChecked() for name, box in self.rules.items()})
        return GameOptions(mode, rules, **{name: box.isChecked() for name, box in self.switches.items()})

    def _take_seed(self) -> None:
        if deal := self.deal():
            self.modes[deal.options.mode].setChecked(True)
            self.changed.emit()

    def _preset(self, rules: HouseRules) -> Button:
        button = Button(rules_name(rules), lambda: self._set_rules(rules), "slight")
        button.setCheckable(True)
        return button

    def _set_rules(self, rules: HouseRules) -> None:
        self.present(replace(self._options(), rules=rules))
        self.changed.emit()
