"""The sheet of shortcuts, made from the actions themselves."""

from collections.abc import Iterable

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QGridLayout, QWidget

from fireworks.text.translation import tr
from fireworks.ui.widgets.dialog import Dialog
from fireworks.ui.widgets.labels import Text
from fireworks.ui.widgets.layouts import column


class ShortcutsDialog(Dialog):
    def __init__(self, parent: QWidget, actions: Iterable[QAction]) -> None:
        super().__init__(parent, tr("Keyboard shortcuts"))
        rows = {
            "Tab": tr("Move between controls"),
            "← ↑ → ↓": tr("Move between cards"),
            tr("Enter"): tr("Pick a card, or press a button"),
        }
        rows |= {
            each.shortcut().toString(QKeySequence.SequenceFormat.NativeText): each.text() for each in actions
        }
        rows.pop("", None)
        grid, height = QGridLayout(), -(-len(rows) // 2)
        grid.setVerticalSpacing(2)
        for place, (keys, meaning) in enumerate(rows.items()):
            half, line = divmod(place, height)
            grid.addWidget(Text(keys, "name"), line, 2 * half)
            grid.addWidget(Text(meaning), line, 2 * half + 1)
        note = Text(tr("At a table, this sheet lists the table’s keys too."), "quiet")
        rule = tr("To move: an arrow key to the card, its letter, then Enter. Typing makes no move.")
        self.present(grid, column(Text(rule, "quiet"), note, gap=2))
