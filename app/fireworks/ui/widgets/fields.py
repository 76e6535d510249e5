"""Places to type and tick."""

from collections.abc import Callable
from typing import Generic, TypeVar

from PySide6.QtWidgets import QCheckBox, QComboBox, QLineEdit, QStyledItemDelegate, QWidget

from fireworks.gamefile.names import LONGEST_NAME
from fireworks.text.translation import tr

T = TypeVar("T")


def field(name: str, placeholder: str = "", text: str = "", longest: int = 10_000) -> QLineEdit:
    made = QLineEdit(text, placeholderText=placeholder or name, maxLength=longest)
    made.setAccessibleName(name)
    return made


def is_text_field(widget: QWidget | None) -> bool:
    return isinstance(widget, QLineEdit) and not widget.isReadOnly()


def has_the_cursor(widget: QWidget) -> bool:
    """Unlike `hasFocus`, it stays true while another window is in front."""
    return widget.window().focusWidget() is widget


def name_field(text: str = "", name: str = "") -> QLineEdit:
    # Qt counts an emoji as two characters.
    return field(name or tr("Your name"), text=text, longest=2 * LONGEST_NAME)


def tick(label: str, act: Callable[[bool], object], checked: bool = False) -> QCheckBox:
    """`act` hears of the player's clicks only, not of `setChecked`."""
    box = QCheckBox(label)
    box.setChecked(checked)
    box.clicked.connect(lambda: act(box.isChecked()))
    return box


class Choice(QComboBox, Generic[T]):
    def __init__(self, name: str, labels: dict[T, str], value: T | None = None) -> None:
        super().__init__()
        self._values = list(labels)
        self.setAccessibleName(name)
        self.setItemDelegate(QStyledItemDelegate(self))  # the default one ignores the style sheet
        self.addItems(list(labels.values()))
        self.choose(value)

    @property
    def value(self) -> T:
        return self._values[self.currentIndex()]

    def choose(self, value: T | None) -> None:
        self.setCurrentIndex(next((place for place, each in enumerate(self._values) if each == value), 0))
