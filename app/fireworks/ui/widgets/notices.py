"""A strip for news that needs the player's attention, with buttons to answer it. It blocks nothing."""

from collections.abc import Callable, Hashable, Mapping
from enum import IntEnum

from msgspec import Struct, field
from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QWidget

from fireworks.text.key_names import for_this_system
from fireworks.text.translation import tr
from fireworks.ui.widgets.buttons import SingleClickButton
from fireworks.ui.widgets.labels import Text, announce
from fireworks.ui.widgets.layouts import clear, column, container, row
from fireworks.ui.widgets.typing_guard import TypingGuard


class Rank(IntEnum):
    NEWS = 0
    TROUBLE = 1
    QUESTION = 2  # that others are waiting on
    CONNECTION = 3


class Notice(Struct, frozen=True):
    text: str
    choices: Mapping[str, Callable[[], object]] = field(default_factory=dict)
    about: Hashable = None  # tells apart two notices with the same words
    rank: Rank = Rank.TROUBLE


def _looks(notice: Notice | None) -> object:
    """Its buttons' actions are made anew each time, so they can't be compared."""
    return notice and (notice.text, notice.about, notice.rank, list(notice.choices))


class Notices(QWidget):
    """Each topic has at most one notice, and the newest of the highest rank is shown."""

    def __init__(self) -> None:
        super().__init__()
        self._posted: dict[str, Notice] = {}
        self._shown: Notice | None = None
        self._strips = column()
        self.setLayout(self._strips)
        self.hide()
        self.go_to = QAction(tr("Go to the notice"), self)
        self.go_to.setShortcut(QKeySequence(for_this_system("F6")))
        self.go_to.triggered.connect(self._take_the_focus)
        self.addAction(self.go_to)

    def post(self, topic: str, notice: Notice | None) -> None:
        if _looks(notice) == _looks(self._posted.get(topic)):
            return
        self._posted.pop(topic, None)
        if notice:
            self._posted[topic] = notice
        newest = max(reversed(self._posted.values()), key=lambda each: each.rank, default=None)
        if _looks(newest) != _looks(self._shown):
            self._shown = newest
            clear(self._strips)
            if newest:
                buttons = (SingleClickButton(label, act, "small") for label, act in newest.choices.items())
                self._strips.addWidget(
                    container(row((Text(newest.text, wrap=True), 1), *buttons, margin=(14, 4)), "notice")
                )
            self.setVisible(newest is not None)
            if newest:
                keys = self.go_to.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
                way_there = tr("{keys} goes to the answers.", keys=keys) if newest.choices else ""
                announce(self, f"{newest.text} {way_there}".strip())

    def _take_the_focus(self) -> None:
        for button in [each for each in self.findChildren(SingleClickButton) if each.isVisible()][:1]:
            self.window().setAttribute(Qt.WidgetAttribute.WA_KeyboardFocusChange)
            button.setFocus()
            if guard := self.window().findChild(TypingGuard):
                guard.aim()
