"""Every preference, in one dialog. A change takes effect at once."""

from collections.abc import Callable
from typing import TypeVar

from PySide6.QtWidgets import QCheckBox, QFormLayout, QWidget

from fireworks.model.aids import Aid
from fireworks.model.outside_access import relays_setting
from fireworks.model.preferences import Preferences
from fireworks.model.saved_games import Trouble
from fireworks.text.translation import tr
from fireworks.ui.appearance import LANGUAGES
from fireworks.ui.screens.who_is_coming import with_relays
from fireworks.ui.widgets.fields import Choice, checkbox, field
from fireworks.ui.widgets.labels import Text, announce, set_tooltip
from fireworks.ui.widgets.layouts import STRETCH, column, row
from fireworks.ui.widgets.overlay import Overlay

T = TypeVar("T")


class PreferencesOverlay(Overlay):
    def __init__(self, parent: QWidget, settings: Preferences, apply: Callable[[], object]) -> None:
        super().__init__(parent, tr("Preferences"))
        self._settings = settings
        self._apply = apply
        self._form = QFormLayout()
        self._mistyped = ""
        system = {"": tr("Follow the system")}
        themes = {
            "": tr("Automatic"),
            "dark": tr("Dark"),
            "light": tr("Light"),
            "contrast": tr("High contrast"),
        }
        self.theme = self._choice("theme", tr("Theme"), themes)
        self.language = self._choice("language", tr("Language"), system | LANGUAGES)
        self._choice(
            "bot_pace_ms",
            tr("Bots move"),
            {3000: tr("Slowly"), 1500: tr("Steadily"), 700: tr("Quickly"), 0: tr("At once")},
        )
        comfort = {
            "large_text": tr("Larger text"),
            "reduced_motion": tr("Reduce motion"),
            "sound": tr("Play sounds"),
            "one_click_moves": tr("One click makes a move"),
        }
        aids = {
            Aid.WARNINGS: tr("Warn before a sure bomb or a lost last copy"),
            Aid.COUNTING: tr("Count cards for me, with odds"),
            Aid.MARKS: tr("Mark last copies and dead cards; show pace"),
            Aid.CHOPS: tr("Mark each player’s next discard"),
            Aid.HISTORY: tr("Show a card’s hints, and a log line’s cards"),
            Aid.THEIR_VIEW: tr("Let me see a hand as its holder does"),
            Aid.NOTES: tr("Let me write notes on cards"),
            Aid.DRAGGING: tr("Let me drag a card to play or discard it"),
        }
        boxes = {name: self._checkbox(name, label) for name, label in comfort.items()}
        clicks = tr(
            "A left click plays a card or hints its colour. A right click discards it or hints its number."
        )
        set_tooltip(boxes["one_click_moves"], clicks)
        note = Text(tr("Languages other than English are machine translations."), "aside", wrap=True)
        left = column(self._form, note, *boxes.values(), STRETCH)
        right = column(
            Text(tr("AIDS"), "caption"), *(self._checkbox(aid, label) for aid, label in aids.items()), STRETCH
        )
        self.relays = field(tr("Relays"), tr("The public relays"), settings.relays, 1000)
        self.relays.editingFinished.connect(self._set_relays)
        self.relay_trouble = Text(style="warning", wrap=True)
        self.relay_trouble.hide()
        self._agreed = checkbox(
            tr("Use the public relays when I host friends anywhere"),
            self._agree,
            settings.public_relays_answer == "yes",
        )
        relays = column(
            row(Text(tr("Relays")), (self.relays, 1)),
            Text(tr("To use your own, list their addresses."), "aside", wrap=True),
            self.relay_trouble,
            self._agreed,
            gap=4,
        )
        self.present(row(left, right, gap=28), relays)

    def reject(self) -> None:
        """The first try to close with a mistyped relay only shows the mistake."""
        self._set_relays()
        if self.relay_trouble.isHidden() or self._mistyped == self.relays.text():
            super().reject()
        self._mistyped = self.relays.text()

    def _set_relays(self) -> None:
        try:
            self._set("relays", relays_setting(self.relays.text()))
            self.relay_trouble.present("")
        except Trouble as trouble:
            announce(self, str(trouble))
            self.relay_trouble.present(str(trouble))

    def _agree(self, on: bool) -> None:
        def show_answer() -> None:
            self._agreed.setChecked(self._settings.public_relays_answer == "yes")
            self._apply()

        if on:
            show_answer()
            with_relays(self, self._settings, show_answer, ask_again=True)
        else:
            self._set("public_relays_answer", "no")

    def _choice(self, name: str, label: str, options: dict[T, str]) -> Choice[T]:
        choice = Choice(label, options, getattr(self._settings, name))
        choice.currentIndexChanged.connect(lambda: self._set(name, choice.value))
        self._form.addRow(Text(label), choice)
        return choice

    def _checkbox(self, name: str, label: str) -> QCheckBox:
        return checkbox(label, lambda on: self._set(name, on), getattr(self._settings, name))

    def _set(self, name: str, value: object) -> None:
        setattr(self._settings, name, value)
        self._apply()
