"""Dialogs. They open without blocking: `exec()` would stall every asyncio task."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QWidget

from fireworks.text.translation import tr
from fireworks.ui.theme import zoom_for
from fireworks.ui.widgets.buttons import Button, SingleClickButton
from fireworks.ui.widgets.fields import is_text_field
from fireworks.ui.widgets.labels import Text
from fireworks.ui.widgets.layouts import STRETCH, Part, column, container, row, scale_gaps
from fireworks.ui.widgets.typing_guard import TypingGuard


class Dialog(QDialog):
    def __init__(self, parent: QWidget, title: str) -> None:
        super().__init__(parent.window())
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        if not parent.isWindow():  # the dialog closes with its screen, which a new game may replace
            parent.destroyed.connect(self._close_unless_writing)
        self._zoom: float = top._zoom if isinstance(top := parent.window(), Dialog) else zoom_for(top.size())
        self._guard = parent.window().findChild(TypingGuard)

    def present(self, *parts: Part, buttons: Sequence[Button] = (), close: str = "") -> None:
        """`close` labels the button that only closes. It has the focus, unless another is primary."""
        closer = Button(close or tr("Close"), self.reject)
        self.setLayout(column(*parts, row(STRETCH, closer, *buttons), gap=14, margin=22))
        scale_gaps(self, self._zoom)
        next((button for button in buttons if button.objectName() == "primary"), closer).setFocus()
        self.open()
        if self._guard:
            self._guard.watch(self)

    def ask(self, text: str, *parts: Part, answers: Sequence[Button], close: str = "") -> None:
        """Present the dialog's title as a question, with this text below it."""
        self.present(message(self.windowTitle(), text), *parts, buttons=answers, close=close or tr("Cancel"))

    def accepting(self, label: str, then: Callable[[], object], style: str = "primary") -> Button:
        """A button that closes the dialog and then acts."""

        def act() -> None:
            self.accept()
            then()

        return SingleClickButton(label, act, style)

    def _close_unless_writing(self) -> None:
        if not is_text_field(self.focusWidget()):
            self.reject()


def message(title: str, text: str) -> QWidget:
    body = Text(text, wrap=True)
    body.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
    return container(column(Text(title, "heading", wrap=True), body), "message")


def show_message(parent: QWidget, title: str, text: str) -> Dialog:
    dialog = Dialog(parent, title)
    dialog.present(message(title, text))
    return dialog


def confirm(
    parent: QWidget, title: str, text: str, yes: str, then: Callable[[], object], no: str = ""
) -> None:
    dialog = Dialog(parent, title)
    dialog.ask(text, answers=[dialog.accepting(yes, then, "danger")], close=no)
