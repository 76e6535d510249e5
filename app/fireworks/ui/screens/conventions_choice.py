"""The choice of a set of conventions, with a line that says what the chosen one adds."""

from PySide6.QtCore import Qt

from fireworks.bots import Conventions
from fireworks.text.rules import conventions_line, conventions_name
from fireworks.text.translation import tr
from fireworks.ui.widgets.fields import Choice
from fireworks.ui.widgets.labels import Text, set_tooltip, tooltip_markup


class ConventionsChoice(Choice[Conventions]):
    """Its form finds a place for `line`."""

    def __init__(self, value: Conventions = Conventions.NONE) -> None:
        super().__init__(tr("Conventions"), {each: conventions_name(each) for each in Conventions}, value)
        self.line = Text(style="aside", wrap=True)
        for place, line in enumerate(map(conventions_line, Conventions)):
            self.setItemData(place, tooltip_markup(line), Qt.ItemDataRole.ToolTipRole)
            self.setItemData(place, line, Qt.ItemDataRole.AccessibleDescriptionRole)
        self.currentIndexChanged.connect(self._explain)
        self._explain()

    def _explain(self) -> None:
        self.line.setText(conventions_line(self.value))
        set_tooltip(self, conventions_line(self.value))
