"""Every hand, in the order of play, with the viewer's own at the bottom."""

from PySide6.QtWidgets import QWidget

from fireworks.engine import CardId, Viewer
from fireworks.model.table import TableModel
from fireworks.ui.table.card import CardWidget
from fireworks.ui.table.hand import HandPanel
from fireworks.ui.theme import zoom_for
from fireworks.ui.widgets.layouts import clear, column, scale_gaps


class Hands(QWidget):
    def __init__(self, model: TableModel) -> None:
        super().__init__()
        self._model = model
        self._viewer: Viewer | None = None
        self._rows = column(gap=6)
        self.panels: list[HandPanel] = []
        self.setLayout(self._rows)

    @property
    def cards(self) -> dict[CardId, CardWidget]:
        return {card: widget for panel in self.panels for card, widget in panel.cards.items()}

    def refresh(self) -> None:
        """One viewer's widgets never serve another, and behind the curtain there are none."""
        viewer = None if self._model.session.covered else self._model.view.viewer
        if viewer != self._viewer:
            self._viewer = viewer
            clear(self._rows)
            self.panels = [] if viewer is None else self._seat(viewer)
        for panel in self.panels:
            panel.refresh()

    def _seat(self, viewer: Viewer) -> list[HandPanel]:
        players = self._model.view.board.setup.players
        first = viewer + 1 if isinstance(viewer, int) else 0
        panels = [HandPanel(self._model, (first + offset) % players) for offset in range(players)]
        for panel in panels:
            self._rows.addWidget(panel, 1)
            panel.show()
        scale_gaps(self, zoom_for(self.window().size()))
        self._rows.activate()
        return panels
