"""What a player was typing on one screen, kept for the field of the same name on a later one."""

from dataclasses import dataclass

from PySide6.QtWidgets import QApplication, QLineEdit, QWidget

from fireworks.ui.widgets.fields import has_the_cursor, is_text_field


@dataclass(frozen=True, slots=True)
class _Draft:
    text: str
    anchor: int  # the selection's other end
    cursor: int


class Drafts:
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
                field.blockSignals(True)  # or losing the focus would hand in half a word
                self._drafts[name] = _Draft(field.text(), _anchor(field), field.cursorPosition())

    def give_to(self, screen: QWidget) -> None:
        for name, field in _fields(screen).items():
            if draft := self._drafts.pop(name, None):
                if draft.text != field.text():
                    field.selectAll()
                    field.insert(draft.text)  # which counts as the player's own edit
                if name == self._focused:
                    field.setFocus()
                field.setSelection(draft.anchor, draft.cursor - draft.anchor)


def _fields(screen: QWidget) -> dict[str, QLineEdit]:
    return {each.accessibleName(): each for each in screen.findChildren(QLineEdit) if is_text_field(each)}


def _anchor(field: QLineEdit) -> int:
    cursor = field.cursorPosition()
    return field.selectionStart() + field.selectionEnd() - cursor if field.hasSelectedText() else cursor
