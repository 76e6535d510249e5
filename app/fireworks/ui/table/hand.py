"""One player's name and cards, newest on the left."""

from PySide6.QtCore import QRect, QRectF, Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout

from fireworks.engine import CardId, Seat
from fireworks.model.recent import last_turn
from fireworks.model.table import TableModel
from fireworks.text.game import card_title, move_caption
from fireworks.text.translation import tr
from fireworks.ui.art.ink import cells
from fireworks.ui.art.slot import Slot, slot_parts
from fireworks.ui.table.card import CardWidget
from fireworks.ui.table.describing import explanation, slots_of
from fireworks.ui.theme import Look, zoom_for
from fireworks.ui.widgets.labels import Line, Text, explain, restyle
from fireworks.ui.widgets.layouts import column, dismiss, holder
from fireworks.ui.widgets.panel import Panel

_FOR_A_WHOLE_NAME = 1.1  # cards may be this much smaller, if the name then has the whole width


class HandPanel(Panel):
    card_added = Signal(int, CardWidget)

    def __init__(self, model: TableModel, seat: Seat) -> None:
        super().__init__()
        self._model = model
        self.seat = seat
        self.cards: dict[CardId, CardWidget] = {}
        self._name = Line(style="name")
        self._name.keeps_its_end = True
        self._deed = Text(style="aside", wrap=True)
        self._words = column(self._name, (self._deed, 1), gap=4)
        self._label = holder(self._words)
        self._label.setParent(self)

    def refresh(self) -> None:
        view, narrator, seat = self._model.view, self._model.narrator, self.seat
        turn = last_turn(view, seat)
        self._name.setText(narrator.seat_title(seat))
        away = seat in self._model.session.away
        state = tr("as they see it") if seat == self._model.imagined else tr("away") if away else ""
        self._deed.setText(state or (move_caption(turn) if turn else ""))
        restyle(self._deed, "alarming", bool(state))
        explain(self._label, "\n".join([narrator.names[seat], *([narrator.sentence(turn)] if turn else [])]))
        self.setAccessibleName(self._name.text())
        self.outline(seat == view.board.current and not view.board.ending)

        before, self.cards = self.cards, {}
        owner = None if seat == view.viewer else narrator.name(seat)
        for place, (card, slot) in enumerate(slots_of(self._model, seat), 1):
            widget = self.cards[card.id] = before.get(card.id) or self._new_card(card.id, slot)
            widget.present(slot, card_title(owner, place), explanation(self._model, seat, card, slot))
        if list(before) != list(self.cards):
            for gone in before.keys() - self.cards.keys():
                dismiss(before[gone])
            self._arrange(sliding=set(before) if Look.motion else set())

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange(sliding=set())

    def _new_card(self, card: CardId, slot: Slot) -> CardWidget:
        widget = CardWidget(self, slot)
        widget.clicked.connect(lambda: self._model.select(card))
        widget.show()
        self.card_added.emit(card, widget)
        return widget

    def _arrange(self, sliding: set[CardId]) -> None:
        """The name goes above the cards or to their left, whichever leaves them larger."""
        zoom = zoom_for(self.window().size())
        pad, side, top = round(12 * zoom), round(122 * zoom * Look.text_scale), round(34 * zoom)
        inside = self.rect().adjusted(pad // 2, pad // 6, -pad // 2, -pad // 3)
        size = self._model.view.board.setup.hand_size
        left, above = inside.adjusted(side, 0, 0, 0), inside.adjusted(0, top, 0, -pad // 3)

        def card_width(area: QRect) -> float:
            return slot_parts(cells(QRectF(area), size)[0])[0].width() * (
                _FOR_A_WHOLE_NAME if area is above else 1
            )

        area = max(left, above, key=card_width)
        if area is left:
            self._words.setDirection(QBoxLayout.Direction.TopToBottom)
            self._label.setGeometry(QRect(pad, pad, side - pad // 2, self.height() - 2 * pad))
        else:
            self._words.setDirection(QBoxLayout.Direction.LeftToRight)
            self._label.setGeometry(QRect(pad, pad * 2 // 3, self.width() - 2 * pad, top - pad // 2))
        self._deed.setAlignment(Qt.AlignmentFlag.AlignTop if area is left else Qt.AlignmentFlag.AlignVCenter)
        self._deed.setIndent(0 if area is left else pad // 2)
        width = area.width() // size
        for place, (card, widget) in enumerate(self.cards.items()):
            rect = QRect(area.left() + place * width, area.top(), width, area.height())
            widget.place(rect, slide=card in sliding)
