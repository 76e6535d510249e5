"""The mode, the house rules and the seed."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QButtonGroup, QCheckBox, QLineEdit, QRadioButton, QWidget

from fireworks.engine import FIREWORKS, TABLETOP, HouseRules, Mode
from fireworks.records.settings import Settings
from fireworks.session.deal import Deal
from fireworks.ui.widgets.buttons import Button
from fireworks.ui.widgets.labels import Text
from fireworks.ui.widgets.layouts import STRETCH, column, row
from fireworks.words.rules import mode_line, mode_name, rules_name, switch_lines
from fireworks.words.translation import tr


def remembered_deal(settings: Settings) -> Deal:
    mode = next((mode for mode in Mode if mode == settings.mode), Mode.STANDARD)
    return Deal(mode, HouseRules(**{field: getattr(settings, field) for field in switch_lines()}))


def remember_deal(settings: Settings, deal: Deal) -> None:
    """Never the seed: the next game would repeat a deal that the players have seen."""
    settings.mode = deal.mode.value
    for field in switch_lines():
        setattr(settings, field, getattr(deal.rules, field))


class DealForm(QWidget):
    changed = Signal()

    def __init__(self, deal: Deal) -> None:
        super().__init__()
        self.modes = {mode: QRadioButton(mode_name(mode)) for mode in Mode}
        self.switches = {field: QCheckBox(line) for field, line in switch_lines().items()}
        self._presets = {rules: self._preset(rules) for rules in (FIREWORKS, TABLETOP)}
        self.seed = QLineEdit(
            placeholderText=tr("Optional: the same seed gives the same deal"), maxLength=200
        )
        self.seed.setAccessibleName(tr("Seed"))

        group = QButtonGroup(self)
        modes = column(gap=5)
        for mode, choice in self.modes.items():
            group.addButton(choice)
            choice.setAccessibleDescription(mode_line(mode))
            modes.addLayout(column(choice, Text(mode_line(mode), "detail"), gap=0))
        self.setLayout(
            column(
                Text(tr("MODE"), "caption"),
                modes,
                STRETCH,
                row(Text(tr("HOUSE RULES"), "caption"), STRETCH, *self._presets.values(), gap=4),
                column(*self.switches.values(), gap=2),
                STRETCH,
                row(Text(tr("SEED"), "caption"), self.seed, gap=12),
            )
        )

        self.modes[deal.mode].setChecked(True)
        self._set_rules(deal.rules)
        group.buttonClicked.connect(self.changed)
        self.seed.textChanged.connect(self.changed)
        for switch in self.switches.values():
            switch.clicked.connect(lambda: self._set_rules(self.deal().rules))

    def deal(self) -> Deal:
        mode = next(mode for mode, choice in self.modes.items() if choice.isChecked())
        rules = HouseRules(**{field: switch.isChecked() for field, switch in self.switches.items()})
        return Deal(mode, rules, self.seed.text().strip() or None)

    def _preset(self, rules: HouseRules) -> Button:
        button = Button(rules_name(rules), lambda: self._set_rules(rules), "slight")
        button.setCheckable(True)
        return button

    def _set_rules(self, rules: HouseRules) -> None:
        for field, switch in self.switches.items():
            switch.setChecked(getattr(rules, field))
        for preset, button in self._presets.items():
            button.setChecked(preset == rules)
        self.changed.emit()
