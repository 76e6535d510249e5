"""Every hand, in the order of play, with the viewer's own at the bottom."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QWidget

from fireworks.engine import CardId, Viewer
from fireworks.model.table import TableModel
from fireworks.ui.table.card import CardWidget
from fireworks.ui.table.hand import HandPanel
from fireworks.ui.theme import zoom_for
from fireworks.ui.widgets.layouts import clear, column, scale_gaps

_ARROWS = {
    Qt.Key.Key_Left: (0, -1),
    Qt.Key.Key_Right: (0, 1),
    Qt.Key.Key_Up: (-1, 0),
    Qt.Key.Key_Down: (1, 0),
}


class Hands(QWidget):
    card_added = Signal(int, CardWidget)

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

    def focus_card(self, card: CardWidget) -> None:
        self.window().setAttribute(Qt.WidgetAttribute.WA_KeyboardFocusChange)
        card.setFocus(Qt.FocusReason.TabFocusReason)

    def follow_arrow(self, key: int) -> bool:
        """Move the focus from card to card. False for any other key."""
        rows = [list(panel.cards.values()) for panel in self.panels]
        if key not in _ARROWS or not rows:
            return False
        focus, (down, across) = self.window().focusWidget(), _ARROWS[Qt.Key(key)]
        places = (
            (line + down, cards.index(card) + across)
            for line, cards in enumerate(rows)
            for card in cards
            if card is focus
        )
        line, place = next(places, (-1, 0))
        cards = rows[line % len(rows)]
        self.focus_card(cards[min(max(place, 0), len(cards) - 1)])
        return True

    def _seat(self, viewer: Viewer) -> list[HandPanel]:
        players = self._model.view.board.setup.players
        first = viewer + 1 if isinstance(viewer, int) else 0
        panels = [HandPanel(self._model, (first + offset) % players) for offset in range(players)]
        for panel in panels:
            panel.card_added.connect(self.card_added)
            self._rows.addWidget(panel, 1)
            panel.show()
        scale_gaps(self, zoom_for(self.window().size()))
        self._rows.activate()
        return panels
