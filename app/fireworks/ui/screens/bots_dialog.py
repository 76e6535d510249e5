"""One small form before a game with bots. It remembers its answers."""

from collections.abc import Callable
from contextlib import suppress

from msgspec.structs import replace
from PySide6.QtWidgets import QFormLayout, QWidget

from fireworks.bots import Level
from fireworks.engine import Mode
from fireworks.engine.rules import MAX_PLAYERS
from fireworks.games.deal import Deal
from fireworks.games.names import clean_name
from fireworks.games.options import GameOptions
from fireworks.games.record import Player, Record
from fireworks.model.preferences import Preferences
from fireworks.text.bots import BOT_NAMES, bot_name
from fireworks.text.decks import hand_size_names
from fireworks.text.names import table_names
from fireworks.text.rules import mode_name
from fireworks.text.translation import tr
from fireworks.ui.screens.conventions_choice import ConventionsChoice
from fireworks.ui.screens.decks_dialog import more_decks_button
from fireworks.ui.widgets.fields import Choice, name_field
from fireworks.ui.widgets.labels import Text
from fireworks.ui.widgets.layouts import STRETCH, container, row
from fireworks.ui.widgets.overlay import Overlay


class BotsOverlay(Overlay):
    def __init__(self, parent: QWidget, settings: Preferences, play: Callable[[Record], object]) -> None:
        super().__init__(parent, tr("Play with bots"))
        self._settings = settings
        self.name = name_field(settings.own_name)
        counts = {count: str(count) for count in range(1, MAX_PLAYERS)}
        self.count = Choice(tr("Number of bots"), counts, settings.bot_count)
        self.level = Choice(
            tr("Level"), {level.value: bot_name(level) for level in Level}, settings.bot_level
        )
        self.mode = Choice(tr("Mode"), {mode.value: mode_name(mode) for mode in Mode})
        self.mode.setSizeAdjustPolicy(Choice.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        with suppress(ValueError):  # a later release may have remembered a deck that this one lacks
            self._choose_mode(Mode(settings.mode_with_bots))
        more_decks = more_decks_button(self, lambda: Mode(self.mode.value), self._choose_mode)
        self.hands = Choice(tr("Size of the hands"), hand_size_names(), settings.extra_cards_with_bots)
        names = [*settings.bot_names, *BOT_NAMES[len(settings.bot_names) :]]
        self.bot_names = [name_field(names[n - 1], tr("Bot {number}’s name", number=n)) for n in counts]
        self.conventions = ConventionsChoice(settings.conventions_with_bots)
        form = QFormLayout()
        for control in (self.name, self.count, self.level):
            form.addRow(Text(control.accessibleName()), control)
        form.addRow(Text(self.mode.accessibleName()), self.mode)
        form.addRow("", row(more_decks, STRETCH))
        form.addRow(Text(self.hands.accessibleName()), self.hands)
        form.addRow(Text(tr("Bots’ names")), row(*self.bot_names, gap=4))
        form.addRow(Text(self.conventions.accessibleName()), self.conventions)
        form.addRow(self.conventions.line)
        start = self.accepting(tr("Deal the cards"), lambda: play(self._deal()))
        self.present(
            Text(tr("Play with bots"), "heading"),
            container(form, "form"),
            buttons=(start,),
            close=tr("Cancel"),
        )
        self.count.currentIndexChanged.connect(self._show_names)
        self._show_names()

    def _choose_mode(self, mode: Mode) -> None:
        self.mode.add(mode.value, mode_name(mode))
        self.mode.choose(mode.value)

    def _show_names(self) -> None:
        for place, field in enumerate(self.bot_names):
            field.setVisible(place < self.count.value)

    def _deal(self) -> Record:
        settings = self._settings
        count = self.count.value
        settings.own_name = clean_name(self.name.text())
        settings.bot_count = count
        settings.bot_level = self.level.value
        settings.mode_with_bots = self.mode.value
        settings.conventions_with_bots = self.conventions.value
        typed = [clean_name(field.text()) for field in self.bot_names]
        settings.bot_names = [name or usual for name, usual in zip(typed, BOT_NAMES, strict=True)]
        names = table_names([settings.own_name, *settings.bot_names[:count]])
        players = tuple(map(Player, names, (None, *[Level(self.level.value)] * count)))
        settings.extra_cards_with_bots = self.hands.value
        rules = replace(settings.game_options.rules, extra_cards=self.hands.value)
        options = GameOptions(Mode(self.mode.value), rules, conventions=self.conventions.value)
        return Deal(options).make_record(players)
