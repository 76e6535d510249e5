"""The hands: the teammates' along the top in the order of play, and the viewer's own at the bottom."""

from collections.abc import Sequence
from functools import partial
from itertools import pairwise

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from fireworks.engine import CardId, Seat, Viewer
from fireworks.model.table import TableModel
from fireworks.ui.table.card import CardWidget
from fireworks.ui.table.hand_panel import HandPanel, WireCard
from fireworks.ui.table.places import SeatPlace
from fireworks.ui.theme import zoom_for
from fireworks.ui.widgets.layouts import dismiss, scale_gaps, show_if

_ARROWS = {
    Qt.Key.Key_Left: (0, -1),
    Qt.Key.Key_Right: (0, 1),
    Qt.Key.Key_Up: (-1, 0),
    Qt.Key.Key_Down: (1, 0),
}


class Hands:
    def __init__(self, model: TableModel, table: QWidget, wire_card: WireCard) -> None:
        self._wire_card = wire_card
        self._model = model
        self._table = table
        self._seen_from: tuple[Viewer | None, Seat] | None = None
        self._tab_order: list[CardId] = []
        self._places: Sequence[SeatPlace] = ()
        self._clicked: CardId | None = None  # the arrow keys go on from it, until the next move
        self._held: Seat | None = None
        self._are_in_sight = True
        self.panels: list[HandPanel] = []
        model.changed.connect(lambda: self.remember_click(None))

    @property
    def own(self) -> HandPanel:
        return self.panels[-1]

    @property
    def cards(self) -> dict[CardId, CardWidget]:
        return {card: widget for panel in self.panels for card, widget in panel.cards.items()}

    def move_to(self, places: Sequence[SeatPlace]) -> None:
        self._places = places
        for panel, place in zip(self.panels, places, strict=False):
            panel.move_to(place)

    def set_in_sight(self, in_sight: bool) -> None:
        self._are_in_sight = in_sight
        for panel in self.panels:
            show_if(panel, in_sight)

    def refresh(self) -> None:
        """Widgets are made anew for each viewer and deleted behind the curtain, so no face can leak."""
        viewer = None if self._model.session.covered else self._model.view.viewer
        if (seen_from := (viewer, self._model.position.bottom_seat)) != self._seen_from:
            self._seen_from = seen_from
            for panel in self.panels:
                dismiss(panel.bubble)
                dismiss(panel)
            self.panels = [] if viewer is None else self._make_panels()
        for panel in self.panels:
            panel.refresh()
        if list(cards := self.cards) != self._tab_order:  # Tab leads from the table straight to the cards
            self._tab_order = list(cards)
            for first, second in pairwise([self._table, *cards.values()]):
                QWidget.setTabOrder(first, second)

    def remember_click(self, card: CardId | None) -> None:
        self._clicked = card

    def focus_card(self, card: CardWidget) -> None:
        card.window().setAttribute(Qt.WidgetAttribute.WA_KeyboardFocusChange)
        card.setFocus(Qt.FocusReason.TabFocusReason)

    def follow_arrow(self, key: int) -> bool:
        """Move the focus from card to card. False for any other key."""
        rows = [list(panel.cards.values()) for panel in self.panels]
        if key not in _ARROWS or not rows:
            return False
        focus = self._table.window().focusWidget()
        down, across = _ARROWS[Qt.Key(key)]
        if not isinstance(focus, CardWidget):  # a picked card has passed the focus on to its choices
            last = self._clicked if self._model.selected is None else self._model.selected
            focus = next((widget for card, widget in self.cards.items() if card == last), focus)
            if self._model.selected in self.own.cards:  # whose choices are the lowest row
                down = min(down, 0)
        places = (
            (line + down, cards.index(card) + across)
            for line, cards in enumerate(rows)
            for card in cards
            if card is focus
        )
        line, place = next(places, (-1, 0))
        top = range(len(rows) - 1)
        if line in top and line + across in top and place not in range(len(rows[line])):
            line += across  # on to the hand beside it
            place = 0 if across > 0 else len(rows[line])
        cards = rows[line % len(rows)]
        self.focus_card(cards[min(max(place, 0), len(cards) - 1)])
        return True

    def _make_panels(self) -> list[HandPanel]:
        model = self._model
        panels = []
        for offset, place in enumerate(self._places, 1):
            seat = (model.position.bottom_seat + offset) % len(self._places)
            panels.append(panel := HandPanel(self._table, model, seat, place, self._wire_card))
            panel.held.connect(partial(self._hold, seat))
            scale_gaps(panel, zoom_for(self._table.window().size()))
            panel.lower()
            panel.setVisible(self._are_in_sight)
        return panels

    def _hold(self, seat: Seat, is_held: bool) -> None:
        """A hand that was turned by its key stays turned."""
        model = self._model
        if is_held and model.may_see_as_holder(seat) and model.seen_as_holder != seat:
            self._held = seat
            model.see_as_holder(seat)
        elif not is_held and self._held == seat:
            self._held = None
            model.see_as_holder(None)
