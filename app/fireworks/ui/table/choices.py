"""What can be done with the selected card. It opens just below that card, where it covers no hand."""

from PySide6.QtCore import QPoint, QSize, Qt
from PySide6.QtGui import QEnterEvent, QFocusEvent, QIcon, QKeyEvent
from PySide6.QtWidgets import QMenu, QWidget

from fireworks.engine import CardId, Discard, Hint, Play, Suit
from fireworks.model.aids import Aid
from fireworks.model.offers import Offer, is_number_hint
from fireworks.model.table import TableModel
from fireworks.text.names import capitalised, card_count, topic_name
from fireworks.text.rules import refusal_reason
from fireworks.text.translation import tr
from fireworks.ui.art.cards import suit_picture
from fireworks.ui.table.board import rect_of
from fireworks.ui.table.hands import Hands
from fireworks.ui.theme import zoom_for
from fireworks.ui.widgets.buttons import Button, SingleClickButton
from fireworks.ui.widgets.labels import Text, announce, set_tooltip
from fireworks.ui.widgets.layouts import clear, column, row, show_if
from fireworks.ui.widgets.painted import Panel

_STYLES = {Hint: "offer", Play: "primary", Discard: "discard"}
_MOST_IN_A_ROW = 6


class OfferButton(SingleClickButton):
    """Pointing at it, or giving it the focus, shows what it would touch."""

    def __init__(self, model: TableModel, offer: Offer, *, terse: bool) -> None:
        super().__init__(
            _label(offer, terse), lambda: model.submit_or_warn(offer.move), _STYLES[type(offer.move)]
        )
        self._model = model
        self.offer = offer
        obstacle = _obstacle(model, offer)
        self.setEnabled(not obstacle)
        self.setAccessibleName(_label(offer, terse=False))
        set_tooltip(self, obstacle)

    def enterEvent(self, event: QEnterEvent) -> None:
        super().enterEvent(event)
        self._preview()

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self._preview()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            event.ignore()  # the table takes the focus back to the cards
        else:
            super().keyPressEvent(event)

    def _preview(self) -> None:
        if self.offer in self._model.offers:
            self._model.preview(self.offer)


class Choices(Panel):
    opacity = 1.0  # it lies over the fireworks

    def __init__(self, table: QWidget, model: TableModel, hands: Hands, card_menu: QMenu) -> None:
        super().__init__()
        self._table = table
        self._model = model
        self._hands = hands
        self._more = Button("⋯", lambda: card_menu.popup(self._more.mapToGlobal(QPoint())), "slight")
        self._more.setAccessibleName(tr("More for this card"))
        set_tooltip(self._more, tr("More for this card"))
        cancel = Button("×", lambda: model.select(None), "slight")
        cancel.setAccessibleName(tr("Cancel"))
        self._offers: tuple[Offer, ...] = ()
        self._why_not = ""
        self._selected: CardId | None = None
        self.buttons: list[OfferButton] = []
        self.reason = Text(style="warning")
        self._rows = row(gap=6), row(gap=6)
        self.setLayout(row(column(*self._rows, gap=4), self.reason, row(self._more, cancel, gap=0), margin=4))
        self.setParent(table)
        self.hide()

    def refresh(self) -> None:
        model = self._model
        offers = model.offers
        no_hint = "" if offers or model.selected is None else model.how_hints_touch(model.selected)
        self.reason.present(next(filter(None, (_obstacle(model, offer) for offer in offers)), no_hint))
        show_if(self._more, model.coach.is_available or any(map(model.aids.has, (Aid.NOTES, Aid.THEIR_VIEW))))
        show_if(self, bool(offers or no_hint))
        # Only picking a card moves the focus, so that a player who is typing makes no move by accident.
        offered_anew = model.selected != self._selected
        self._selected = model.selected
        if (offers, model.why_nobody_can_move) != (self._offers, self._why_not):
            self._offers = offers
            self._why_not = model.why_nobody_can_move
            self._offer(offers)
        self.follow_card()
        if no_hint and offered_anew:
            announce(self._table, no_hint)
        if first := self.chosen_button():
            if offered_anew:
                first.setFocus()
            model.preview(model.previewed or first.offer)

    def follow_card(self) -> None:
        if self._selected is None or not (card := self._hands.cards.get(self._selected)):
            return
        self.adjustSize()
        slot = rect_of(card, self._table)
        room = self._table.size() - self.size()
        first = self.buttons[0].sizeHint().width() // 2 + 4 if self.buttons else 0
        # The first choice is right under the card, and never the discard.
        left = round(slot.center().x()) - first
        top = round(slot.bottom())
        self.move(max(4, min(left, room.width() - 4)), min(top, room.height() - 2))
        self.raise_()

    def chosen_button(self) -> OfferButton | None:
        """The button of the previewed move, or else the first, if that move can be made."""
        usable = (button for button in self.buttons if button.isEnabled())
        return next((button for button in usable if self._model.previewed in (None, button.offer)), None)

    def _offer(self, offers: tuple[Offer, ...]) -> None:
        for line in self._rows:
            clear(line)
        self.buttons = [OfferButton(self._model, offer, terse=len(offers) > 2) for offer in offers]
        for button in self.buttons:
            if isinstance(move := button.offer.move, Hint) and isinstance(move.about, Suit):
                show_suit(button, move.about, zoom_for(self.window().size()), self.devicePixelRatioF())
            line = self._rows[len(offers) > _MOST_IN_A_ROW and is_number_hint(move)]
            if isinstance(move, Discard):
                line.addSpacing(24)
            line.addWidget(button)
            button.show()


def show_suit(button: Button, suit: Suit, zoom: float, ratio: float) -> None:
    size = QSize(20, 20) * zoom
    button.setIcon(QIcon(suit_picture(suit, size, ratio)))
    button.setIconSize(size)


def _obstacle(model: TableModel, offer: Offer) -> str:
    return model.why_nobody_can_move or (refusal_reason(offer.refusal) if offer.refusal else "")


def _label(offer: Offer, terse: bool) -> str:
    if isinstance(offer.move, Hint):
        count = str(len(offer.touched)) if terse else card_count(len(offer.touched))
        return f"{capitalised(topic_name(offer.move.about))} · {count}"
    return tr("Play") if isinstance(offer.move, Play) else tr("Discard")
