"""The mode, the house rules and the seed."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QButtonGroup, QCheckBox, QRadioButton, QWidget

from fireworks.engine import FIREWORKS, TABLETOP, HouseRules, Mode
from fireworks.gamefile.deal_code import MistypedCode
from fireworks.net.limits import SEED_LENGTH
from fireworks.session.deal import Deal
from fireworks.storage.settings import Settings
from fireworks.text.library import mistyped_code_sentence
from fireworks.text.rules import house_rule_lines, mode_line, mode_name, rules_name
from fireworks.text.translation import tr
from fireworks.ui.widgets.buttons import Button
from fireworks.ui.widgets.fields import checkbox, field, has_the_cursor
from fireworks.ui.widgets.labels import Text, set_tooltip
from fireworks.ui.widgets.layouts import STRETCH, column, container, row


def remembered_deal(settings: Settings) -> Deal:
    mode = next((mode for mode in Mode if mode == settings.mode), Mode.STANDARD)
    return Deal(
        mode,
        HouseRules(**{name: getattr(settings, name) for name in house_rule_lines()}),
        memory=settings.memory,
        winnable=settings.winnable,
    )


def remember_deal(settings: Settings, deal: Deal) -> None:
    """Never the seed: the next game would repeat a deal that the players have seen."""
    settings.mode, settings.memory, settings.winnable = deal.mode.value, deal.memory, deal.winnable
    for name in house_rule_lines():
        setattr(settings, name, getattr(deal.rules, name))


class DealForm(QWidget):
    changed = Signal()

    def __init__(self, deal: Deal) -> None:
        super().__init__()
        self.modes = {mode: QRadioButton(mode_name(mode)) for mode in Mode}
        self.switches = {name: QCheckBox(line) for name, line in house_rule_lines().items()}
        self.memory = checkbox(tr("Memory game"), lambda _: self.changed.emit(), deal.memory)
        set_tooltip(
            self.memory,
            tr("A hint shows for one round only, with no aids and no old log, as with real cards."),
        )
        self.winnable = checkbox(
            tr("Only deals that can be won"), lambda _: self.changed.emit(), deal.winnable
        )
        set_tooltip(self.winnable, tr("A perfect score would be possible with every card in sight."))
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
                column(*self.switches.values(), self.memory, self.winnable, gap=0),
                STRETCH,
                self._seed_row,
                self._mistyped,
                gap=4,
            )
        )

        self._mistyped.hide()
        self.present(deal.mode, deal.rules)
        group.buttonClicked.connect(self.changed)
        self.seed.editingFinished.connect(self._take_seed)
        for switch in self.switches.values():
            switch.clicked.connect(lambda: self._set_rules(self._rules()))

    def deal(self) -> Deal | None:
        """None, with a warning in sight, for a mistyped deal code."""
        self._mistyped.hide()
        try:
            return Deal.typed(
                self._mode(),
                self._rules(),
                self.seed.text(),
                memory=self.memory.isChecked(),
                winnable=self.winnable.isChecked(),
            )
        except MistypedCode:
            self._mistyped.show()
            return None

    def present(self, mode: Mode, rules: HouseRules, *, editable: bool = True) -> None:
        self.modes[mode].setChecked(True)
        for name, switch in self.switches.items():
            switch.setChecked(getattr(rules, name))
        for preset, button in self._presets.items():
            button.setChecked(preset == rules)
        editable = editable or has_the_cursor(self.seed)
        self.setEnabled(editable)
        self._seed_row.setVisible(editable)

    def _mode(self) -> Mode:
        return next(mode for mode, choice in self.modes.items() if choice.isChecked())

    def _rules(self) -> HouseRules:
        return HouseRules(**{name: switch.isChecked() for name, switch in self.switches.items()})

    def _take_seed(self) -> None:
        if deal := self.deal():
            self.modes[deal.mode].setChecked(True)
            self.changed.emit()

    def _preset(self, rules: HouseRules) -> Button:
        button = Button(rules_name(rules), lambda: self._set_rules(rules), "slight")
        button.setCheckable(True)
        return button

    def _set_rules(self, rules: HouseRules) -> None:
        self.present(self._mode(), rules)
        self.changed.emit()
