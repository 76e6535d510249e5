"""What a lesson says, with its one way on. It has the log's place, so its words can be of any length."""

from collections.abc import Callable

from PySide6.QtWidgets import QProgressBar, QWidget

from fireworks.text.translation import tr
from fireworks.ui.widgets.buttons import DelayedButton, SingleClickButton
from fireworks.ui.widgets.labels import Text, announce
from fireworks.ui.widgets.layouts import STRETCH, column, keep_room_for


class Guide(QWidget):
    def __init__(self, go_on: Callable[[], object], leave: Callable[[], object]) -> None:
        super().__init__()
        self._step = Text(style="quiet")
        self._progress = QProgressBar(textVisible=False)
        self._progress.setObjectName("steps")
        self.news = Text(style="news", wrap=True)
        self._why = Text(style="guidance", wrap=True)
        self._task = Text(style="task", wrap=True)
        self.onward = DelayedButton("", go_on, "primary")
        self.skip = SingleClickButton("", leave, "slight")
        keep_room_for(self.skip)
        words = column(self.news, self._why, self._task, STRETCH, gap=12, margin=(0, 8))
        self.setLayout(
            column(self._step, self._progress, (words, 1), self.onward, self.skip, gap=6, margin=5)
        )

    def text(self) -> str:
        return f"{self._why.text()}\n{self._task.text()}".strip()

    def show_progress(self, number: int, count: int) -> None:
        self._step.setText(tr("Step {number} of {count}", number=number, count=count))
        self._progress.setAccessibleName(self._step.text())
        self._progress.setMaximum(count)
        self._progress.setValue(number)

    def say(self, why: str, task: str = "") -> None:
        before = self.text()
        self._why.setText(why)
        self._task.present(task)
        if self.text() != before:
            announce(self, self.text())
