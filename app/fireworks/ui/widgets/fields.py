"""Places to type and tick."""

from collections.abc import Callable

from PySide6.QtWidgets import QCheckBox, QLineEdit

from fireworks.records.names import LONGEST_NAME
from fireworks.words.translation import tr


def field(name: str, placeholder: str = "", text: str = "", longest: int = 10_000) -> QLineEdit:
    made = QLineEdit(text, placeholderText=placeholder or name, maxLength=longest)
    made.setAccessibleName(name)
    return made


def name_field(text: str = "", name: str = "") -> QLineEdit:
    # Qt counts an emoji as two characters.
    return field(name or tr("Your name"), text=text, longest=2 * LONGEST_NAME)


def tick(label: str, act: Callable[[bool], object], checked: bool = False) -> QCheckBox:
    """`act` hears of the player's clicks only, not of `setChecked`."""
    box = QCheckBox(label)
    box.setChecked(checked)
    box.clicked.connect(lambda: act(box.isChecked()))
    return box
