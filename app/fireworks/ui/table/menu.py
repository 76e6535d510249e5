"""The Table menu, which the header's last button opens too."""

from PySide6.QtWidgets import QWidget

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

    def _open(self) -> None:
        corner = self.button.mapToGlobal(self.button.rect().bottomRight())
        corner.setX(corner.x() - self.sizeHint().width())
        self.popup(corner)
