"""Every preference, in one dialog. A change takes effect at once."""

from collections.abc import Callable
from typing import TypeVar

from PySide6.QtWidgets import QCheckBox, QFormLayout, QWidget

from fireworks.bots import Level
from fireworks.model.aids import Aid
from fireworks.storage.settings import Settings
from fireworks.text.bots import bot_name
from fireworks.text.translation import tr
from fireworks.ui.appearance import LANGUAGES
from fireworks.ui.widgets.dialog import Dialog
from fireworks.ui.widgets.fields import Choice, checkbox
from fireworks.ui.widgets.labels import Text
from fireworks.ui.widgets.layouts import STRETCH, column, row

T = TypeVar("T")


class PreferencesDialog(Dialog):
    def __init__(self, parent: QWidget, settings: Settings, apply: Callable[[], object]) -> None:
        super().__init__(parent, tr("Preferences"))
        self._settings, self._apply = settings, apply
        self._form = QFormLayout()
        system = {"": tr("Follow the system")}
        themes = {"dark": tr("Dark"), "light": tr("Light"), "contrast": tr("High contrast")}
        self.theme = self._choice("theme", tr("Theme"), system | themes)
        self.language = self._choice("language", tr("Language"), system | LANGUAGES)
        self._choice(
            "bot_level", tr("“Play with bots” seats"), {level.value: bot_name(level) for level in Level}
        )
        self._choice(
            "bot_pace_ms",
            tr("Bots move"),
            {3000: tr("Slowly"), 1500: tr("Steadily"), 700: tr("Quickly"), 0: tr("At once")},
        )
        comfort = {
            "large_text": tr("Larger text"),
            "reduced_motion": tr("Reduce motion"),
            "sound": tr("Play sounds"),
        }
        aids = {
            Aid.WARNINGS: tr("Warn before a sure bomb or a lost last copy"),
            Aid.COUNTING: tr("Count cards for me, with odds"),
            Aid.MARKS: tr("Mark last copies and dead cards; show pace"),
            Aid.HISTORY: tr("Show a card’s hints, and a log line’s cards"),
            Aid.THEIR_VIEW: tr("Let me see a hand as its holder does"),
            Aid.NOTES: tr("Let me write notes on cards"),
            Aid.DRAGGING: tr("Let me drag a card to play or discard it"),
        }
        note = Text(
            tr("Languages other than English are machine translations. A change shows from the next screen."),
            "aside",
            wrap=True,
        )
        left = column(
            self._form, note, *(self._checkbox(name, label) for name, label in comfort.items()), STRETCH
        )
        right = column(
            Text(tr("AIDS"), "caption"), *(self._checkbox(aid, label) for aid, label in aids.items()), STRETCH
        )
        self.present(row(left, right, gap=28))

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
