"""The Table menu, which the header's last button opens too."""

from collections.abc import Sequence

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu, QWidget

from fireworks.text.translation import tr
from fireworks.ui.widgets.buttons import Button
from fireworks.ui.widgets.labels import set_tooltip
from fireworks.ui.widgets.menu import Menu


class TableMenu(Menu):
    def __init__(self, table: QWidget) -> None:
        super().__init__(table)
        self.button = Button("☰", self._open, "slight")
        self.button.setAccessibleName(tr("Menu"))
        set_tooltip(self.button, tr("Menu"))

    def add_group(self, title: str, *sections: Sequence[QAction]) -> QMenu:
        group = Menu(title, self)
        for section in sections:
            group.addSeparator()
            group.addActions(section)
        self.addMenu(group)
        return group

    def _open(self) -> None:
        corner = self.button.mapToGlobal(self.button.rect().bottomRight())
        corner.setX(corner.x() - self.sizeHint().width())
        self.popup(corner)
