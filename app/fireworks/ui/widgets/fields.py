"""Text fields and drop-down lists, and half-typed text that is carried to the next screen."""

from typing import Generic, TypeVar

from msgspec import Struct
from PySide6.QtCore import Qt
from PySide6.QtGui import QPaintEvent, QWheelEvent
from PySide6.QtWidgets import (
    QApplication,
    QComboBox,
    QLineEdit,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionComboBox,
    QStylePainter,
    QWidget,
)

from fireworks.games.names import LONGEST_NAME
from fireworks.text.translation import tr
from fireworks.ui.widgets.focus import draw_focus_ring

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


class DropDown(QComboBox):
    """Text that has no room ends in an ellipsis."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setItemDelegate(QStyledItemDelegate(self))  # the default one ignores the style sheet

    def shrink_to(self, letters: int) -> None:
        """For a list that may hold text of any length. Its width then comes from the layout."""
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setMinimumContentsLength(letters)

    def shown_text(self) -> str:
        parts = QStyle.ComplexControl.CC_ComboBox, self._option(), QStyle.SubControl.SC_ComboBoxEditField
        room = self.style().subControlRect(*parts, self).width()
        return self.fontMetrics().elidedText(self.currentText(), Qt.TextElideMode.ElideRight, room + 1)

    def showPopup(self) -> None:
        view = self.view()
        wanted = (
            view.sizeHintForColumn(0) + 2 * view.frameWidth() + view.verticalScrollBar().sizeHint().width()
        )
        view.setMinimumWidth(min(wanted, self.window().width() // 2))
        super().showPopup()

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()  # or scrolling a page would change whatever passed under the pointer

    def paintEvent(self, event: QPaintEvent) -> None:
        option = self._option()
        option.currentText = self.shown_text()
        with (painter := QStylePainter(self)):
            painter.setPen(self.palette().text().color())
            painter.drawComplexControl(QStyle.ComplexControl.CC_ComboBox, option)
            painter.drawControl(QStyle.ControlElement.CE_ComboBoxLabel, option)
        draw_focus_ring(self)

    def _option(self) -> QStyleOptionComboBox:
        option = QStyleOptionComboBox()
        self.initStyleOption(option)
        return option


class Choice(DropDown, Generic[T]):
    def __init__(self, name: str, labels: dict[T, str], value: T | None = None) -> None:
        super().__init__(name)
        self._values = list(labels)
        self.addItems(list(labels.values()))
        self.choose(value)

    @property
    def value(self) -> T:
        return self._values[self.currentIndex()]

    def add(self, value: T, label: str) -> None:
        """At the end, unless it is there already."""
        if value not in self._values:
            self._values.append(value)
            self.addItem(label)

    def choose(self, value: T | None) -> None:
        self.setCurrentIndex(next((place for place, each in enumerate(self._values) if each == value), 0))


class _Draft(Struct, frozen=True):
    text: str
    anchor: int  # the selection's other end
    cursor: int


class Drafts:
    """Carries half-typed text from one screen to the field of the same name on the next.

    To keep its text through a change of language, a field needs an object name.
    """

    def __init__(self) -> None:
        self._drafts: dict[str, _Draft] = {}
        self._focused: str | None = None

    def take_from(self, screen: QWidget) -> None:
        """Call it just before the screen goes."""
        self._focused = None
        if screen.isActiveWindow():
            QApplication.inputMethod().commit()  # a word that is still being composed
        for name, field in _fields(screen).items():
            if has_the_cursor(field):
                self._focused = name
            if field.isModified() or name == self._focused:
                field.blockSignals(True)  # or losing the focus would submit half a word
                self._drafts[name] = _Draft(field.text(), _anchor(field), field.cursorPosition())

    def give_to(self, screen: QWidget) -> None:
        if not self._drafts:
            return
        for name, field in _fields(screen).items():
            if draft := self._drafts.pop(name, None):
                if draft.text != field.text():
                    field.selectAll()
                    field.insert(draft.text)  # which counts as the player's own edit
                if name == self._focused:
                    field.setFocus()
                field.setSelection(draft.anchor, draft.cursor - draft.anchor)


def _fields(screen: QWidget) -> dict[str, QLineEdit]:
    fields = filter(is_text_field, screen.findChildren(QLineEdit))
    return {each.objectName() or each.accessibleName(): each for each in fields}


def _anchor(field: QLineEdit) -> int:
    cursor = field.cursorPosition()
    return field.selectionStart() + field.selectionEnd() - cursor if field.hasSelectedText() else cursor
