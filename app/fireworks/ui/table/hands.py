"""Every hand in the order of play, with the viewer's own at the bottom and the newest card on the left."""

from PySide6.QtCore import QRect, QRectF, Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QWidget

from fireworks.engine import CardId, Seat, Viewer
from fireworks.model.hint_history import last_turn
from fireworks.model.table import TableModel
from fireworks.text.game import card_title, move_caption
from fireworks.text.translation import tr
from fireworks.ui.art.hand_card import HandCard, card_and_strip
from fireworks.ui.art.primitives import cells
from fireworks.ui.table.card import CardWidget, explanation, hand_cards
from fireworks.ui.theme import theme_of, zoom_for
from fireworks.ui.widgets.labels import ElidedText, Text, set_style_flag, set_tooltip
from fireworks.ui.widgets.layouts import clear, column, container, dismiss, scale_gaps
from fireworks.ui.widgets.painted import Panel

_NAME_ABOVE_BONUS = 1.1  # cards may be this much smaller, if the name then has the whole width


class HandPanel(Panel):
    card_added = Signal(int, CardWidget)

    def __init__(self, model: TableModel, seat: Seat) -> None:
        super().__init__()
        self._model = model
        self.seat = seat
        self.cards: dict[CardId, CardWidget] = {}
        self._name = ElidedText(style="name")
        self._name.keeps_its_end = True
        self._last_move = Text(style="aside", wrap=True)
        self._label_layout = column(self._name, (self._last_move, 1), gap=4)
        self._label = container(self._label_layout)
        self._label.setParent(self)

    def refresh(self) -> None:
        view, narrator, seat = self._model.view, self._model.narrator, self.seat
        turn = last_turn(view, seat)
        self._name.setText(narrator.seat_title(seat))
        away = seat in self._model.session.away
        status = tr("as they see it") if seat == self._model.seen_as_holder else tr("away") if away else ""
        self._last_move.setText(status or (move_caption(turn) if turn else ""))
        set_style_flag(self._last_move, "alarming", bool(status))
        set_tooltip(
            self._label, "\n".join([narrator.names[seat], *([narrator.sentence(turn)] if turn else [])])
        )
        self.setAccessibleName(self._name.text())
        self.outline(seat == view.board.current and not view.board.ending)

        before, self.cards = self.cards, {}
        owner = None if seat == view.viewer else narrator.name(seat)
        for place, (card, state) in enumerate(hand_cards(self._model, seat), 1):
            widget = self.cards[card.id] = before.get(card.id) or self._new_card(card.id, state)
            widget.present(state, card_title(owner, place), explanation(self._model, seat, card, state))
        if list(before) != list(self.cards):
            for gone in before.keys() - self.cards.keys():
                dismiss(before[gone])
            self._arrange(sliding=set(before) if theme_of(self).motion else set())

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange(sliding=set())

    def _new_card(self, card: CardId, state: HandCard) -> CardWidget:
        widget = CardWidget(self, state)
        widget.clicked.connect(lambda: self._model.select(card))
        widget.show()
        self.card_added.emit(card, widget)
        return widget

    def _arrange(self, sliding: set[CardId]) -> None:
        """The name goes above the cards or to their left, whichever leaves them larger."""
        zoom = zoom_for(self.window().size())
        pad, side, top = round(12 * zoom), round(122 * zoom * theme_of(self).text_scale), round(34 * zoom)
        inside = self.rect().adjusted(pad // 2, pad // 6, -pad // 2, -pad // 3)
        size = self._model.view.board.setup.hand_size
        left, above = inside.adjusted(side, 0, 0, 0), inside.adjusted(0, top, 0, -pad // 3)

        def card_width(area: QRect) -> float:
            return card_and_strip(cells(QRectF(area), size)[0])[0].width() * (
                _NAME_ABOVE_BONUS if area is above else 1
            )

        area = max(left, above, key=card_width)
        if area is left:
            self._label_layout.setDirection(QBoxLayout.Direction.TopToBottom)
            self._label.setGeometry(QRect(pad, pad, side - pad // 2, self.height() - 2 * pad))
        else:
            self._label_layout.setDirection(QBoxLayout.Direction.LeftToRight)
            self._label.setGeometry(QRect(pad, pad * 2 // 3, self.width() - 2 * pad, top - pad // 2))
        self._last_move.setAlignment(
            Qt.AlignmentFlag.AlignTop if area is left else Qt.AlignmentFlag.AlignVCenter
        )
        self._last_move.setIndent(0 if area is left else pad // 2)
        width = area.width() // size
        for place, (card, widget) in enumerate(self.cards.items()):
            rect = QRect(area.left() + place * width, area.top(), width, area.height())
            widget.place(rect, slide=card in sliding)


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
        """Widgets are made anew for each viewer and deleted behind the curtain, so no face can leak."""
        viewer = None if self._model.session.covered else self._model.view.viewer
        if viewer != self._viewer:
            self._viewer = viewer
            clear(self._rows)
            self.panels = [] if viewer is None else self._make_panels(viewer)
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

    def _make_panels(self, viewer: Viewer) -> list[HandPanel]:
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
