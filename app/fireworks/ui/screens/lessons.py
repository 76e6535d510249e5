"""The list of lessons: those on the rules, and a column for each set of conventions."""

from collections.abc import Callable

from PySide6.QtWidgets import QLayout, QWidget

from fireworks.bots import Conventions
from fireworks.games.lesson_plans import LessonName, added_by
from fireworks.text.conventions import describe
from fireworks.text.rules import conventions_name
from fireworks.text.translation import tr
from fireworks.ui.widgets.buttons import Button
from fireworks.ui.widgets.labels import Text, set_tooltip
from fireworks.ui.widgets.layouts import STRETCH, column, row
from fireworks.ui.widgets.overlay import Overlay


class LessonsOverlay(Overlay):
    def __init__(self, parent: QWidget, begin: Callable[[LessonName], object]) -> None:
        super().__init__(parent, tr("Lessons"))
        self._begin = begin
        first = self._button(tr("Learn to play"), "first")
        rules = column(
            Text(tr("The game"), "heading"), first, self._button(tr("Learn wildcards"), "wildcards"), STRETCH
        )
        sets = [self._column(conventions) for conventions in Conventions if added_by(conventions)]
        note = Text(tr("Each set of conventions builds on the one before it."), "quiet")
        self.present(row(rules, *sets, gap=18), note)
        first.setFocus()

    def _column(self, conventions: Conventions) -> QLayout:
        buttons = []
        for name in added_by(conventions):
            said = describe(name)
            buttons.append(button := self._button(said.title, name))
            set_tooltip(button, f"{said.meaning}\n{said.term_sentence}")
        return column(Text(conventions_name(conventions), "heading"), *buttons, STRETCH)

    def _button(self, title: str, name: LessonName) -> Button:
        return self.accepting(title, lambda: self._begin(name), "")
