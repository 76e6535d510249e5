"""A strip for news that needs the player's attention, with buttons to answer it. It blocks nothing."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass, field

from PySide6.QtWidgets import QWidget

from fireworks.ui.widgets.buttons import SingleClickButton
from fireworks.ui.widgets.labels import Text, announce
from fireworks.ui.widgets.layouts import clear, column, container, row


@dataclass(frozen=True, slots=True)
class Notice:
    text: str
    choices: dict[str, Callable[[], object]] = field(default_factory=dict, compare=False)
    about: Hashable = None  # tells apart two notices with the same words


class Notices(QWidget):
    """Each topic has at most one notice, and the newest is shown."""

    def __init__(self) -> None:
        super().__init__()
        self._posted: dict[str, Notice] = {}
        self._shown: Notice | None = None
        self._strips = column()
        self.setLayout(self._strips)
        self.hide()

    def post(self, topic: str, notice: Notice | None) -> None:
        if notice == self._posted.get(topic):
            return
        self._posted.pop(topic, None)
        if notice:
            self._posted[topic] = notice
        newest = next(reversed(self._posted.values()), None)
        if newest != self._shown:
            self._shown = newest
            clear(self._strips)
            if newest:
                buttons = (SingleClickButton(label, act, "small") for label, act in newest.choices.items())
                self._strips.addWidget(
                    container(row((Text(newest.text, wrap=True), 1), *buttons, margin=(14, 4)), "notice")
                )
            self.setVisible(newest is not None)
            if newest:
                announce(self, newest.text)
