"""A drop-down list of the groups that have played together."""

from typing import cast

from PySide6.QtWidgets import QListView

from fireworks.text.names import listed
from fireworks.text.translation import tr
from fireworks.ui.widgets.fields import DropDown
from fireworks.ui.widgets.labels import set_spoken_description, set_tooltip

_LEAST_LETTERS = 10


class GroupChoice(DropDown):
    """Its width comes from the layout, since five names can be wider than the window."""

    def __init__(self) -> None:
        super().__init__(tr("Group"))
        self._groups: list[tuple[str, ...]] = []
        cast(QListView, self.view()).setUniformItemSizes(True)
        self.shrink_to(_LEAST_LETTERS)
        self.offer([])
        self.currentIndexChanged.connect(self._describe)

    @property
    def value(self) -> tuple[str, ...]:
        """Empty for every group."""
        return self._groups[self.currentIndex()] if self._groups else ()

    def offer(self, groups: list[tuple[str, ...]]) -> None:
        """Emits nothing. The chosen group stays chosen if it is still among them."""
        chosen = self.value
        self._groups = [(), *groups]
        self.blockSignals(True)
        self.clear()
        self.addItems([tr("Every group"), *map(listed, groups)])
        self.choose(chosen)
        self.blockSignals(False)
        self._describe()

    def choose(self, group: tuple[str, ...]) -> None:
        self.setCurrentIndex(self._groups.index(group) if group in self._groups else 0)

    def _describe(self) -> None:
        purpose = tr("Choose who played, to see their best and their trend in each mode.")
        set_tooltip(self, self.currentText() if self.value else purpose)
        set_spoken_description(self, purpose)
