"""What can be done with the selected card. It opens below that hand, and covers no card."""

from PySide6.QtCore import QPoint, QRect, QSize, Qt
from PySide6.QtGui import QEnterEvent, QFocusEvent, QIcon, QKeyEvent
from PySide6.QtWidgets import QMenu, QWidget

from fireworks.engine import CardId, Discard, Hint, Play, Suit
from fireworks.model.offers import Offer, is_number_hint
from fireworks.model.table import TableModel
from fireworks.text.names import capitalised, card_count, topic_name
from fireworks.text.rules import refusal_reason
from fireworks.text.translation import tr
from fireworks.ui.art.cards import suit_picture
from fireworks.ui.table.board import rect_of
from fireworks.ui.table.hands import Hands
from fireworks.ui.table.places import Places
from fireworks.ui.theme import zoom_for
from fireworks.ui.widgets.buttons import Button, SingleClickButton
from fireworks.ui.widgets.labels import Text, announce, set_style_flag, set_tooltip
from fireworks.ui.widgets.layouts import clear, column, row, show_if
from fireworks.ui.widgets.painted import Panel

_MOST_IN_A_ROW = 6
_NARROWEST_NOTE = 26  # in letters


class OfferButton(SingleClickButton):
    """Pointing at it, or giving it the focus, shows what it would touch."""

    def __init__(self, model: TableModel, offer: Offer, *, terse: bool) -> None:
        style = "primary" if offer.move == model.advised else "offer"
        super().__init__(_label(offer, terse), lambda: model.submit_or_warn(offer.move), style)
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
        self._offered: object = None
        self._announced: object = None
        self._places: Places | None = None
        self._selected: CardId | None = None
        self.buttons: list[OfferButton] = []
        self.reason = ""  # why a move is not on offer
        self.note = Text(style="note", wrap=True)  # that reason, or what would be made of the hint
        self.note.setParent(table)
        self.note.hide()
        self._rows = row(gap=6), row(gap=6)
        self.setLayout(row(column(*self._rows, gap=4), row(self._more, cancel, gap=0), margin=4))
        self.setParent(table)
        self.hide()

    @property
    def covers(self) -> list[QRect]:
        return [part.geometry() for part in (self, self.note) if not part.isHidden()]

    def keep_to(self, places: Places) -> None:
        self._places = places
        self._follow_card()

    def refresh(self) -> None:
        model = self._model
        offers = model.offers
        no_hint = "" if offers or model.selected is None else model.how_hints_touch(model.selected)
        self.reason = next(filter(None, (_obstacle(model, offer) for offer in offers)), no_hint)
        show_if(self._more, model.coach.is_available or model.aids.are_allowed)
        show_if(self, bool(offers or no_hint))
        # Only picking a card moves the focus, so that a player who is typing makes no move by accident.
        offered_anew = model.selected != self._selected
        self._selected = model.selected
        if (offered := (offers, model.why_nobody_can_move, model.advised)) != self._offered:
            self._offered = offered
            self._offer(offers)
        self._show_preview()
        self._follow_card()
        self.raise_()
        self.note.raise_()
        if no_hint and offered_anew:
            announce(self._table, no_hint)
        if first := self.chosen_button():
            if offered_anew:
                first.setFocus()
            model.preview(model.previewed or first.offer)

    def chosen_button(self) -> OfferButton | None:
        """The button of the previewed move, or else the first, if that move can be made."""
        usable = (button for button in self.buttons if button.isEnabled())
        return next((button for button in usable if self._model.previewed in (None, button.offer)), None)

    def _show_preview(self) -> None:
        model = self._model
        preview = model.hint_preview
        if preview and (model.previewed, preview) != self._announced:
            announce(self._table, preview)
        self._announced = model.previewed, preview
        self.note.present(self.reason or preview)
        set_style_flag(self.note, "alarming", bool(self.reason))
        for button in self.buttons:
            set_style_flag(
                button, "previewed", bool(button.offer.touched) and button.offer == model.previewed
            )

    def _follow_card(self) -> None:
        places = self._places
        holders = (each for each in self._hands.panels if self._selected in each.cards)
        if not (places and (hand := next(holders, None))) or self._selected is None:
            return
        self.adjustSize()
        rect = self.rect()
        is_own = hand is self._hands.own
        rect.moveTop(hand.geometry().bottom() + 3)
        rect.moveBottom(min(rect.bottom(), self._table.height() - 2))
        # The first choice is right under the card, and never the discard.
        first = self.buttons[0].sizeHint().width() // 2 + 4 if self.buttons else 0
        rect.moveLeft(round(rect_of(hand.cards[self._selected], self._table).center().x()) - first)
        room = places.body if is_own or hand.geometry().right() > places.field.right() else places.field
        rect.moveRight(min(rect.right(), room.right()))
        rect.moveLeft(max(rect.left(), room.left()))
        self.setGeometry(rect)
        self._place_note(places.field, is_own=is_own)

    def _place_note(self, field: QRect, *, is_own: bool) -> None:
        """Beside the buttons, and apart from them, so that they stay still as its words change."""
        note = self.note
        buttons = self.geometry().adjusted(-6, 0, 6, 0)
        note.ensurePolished()
        metrics = note.fontMetrics()
        margins = note.width() - note.contentsRect().width() + 2 * metrics.averageCharWidth()
        wanted = metrics.horizontalAdvance(note.text()) + margins
        left, right = min(buttons.left(), field.right()) - field.left(), field.right() - buttons.right()
        is_right = right >= min(wanted, left)
        is_beside = is_own or max(left, right) >= _NARROWEST_NOTE * metrics.averageCharWidth()
        width = min(wanted, (right if is_right else left) if is_beside else field.width())
        rect = QRect(
            0, buttons.top(), width, max(note.heightForWidth(width), self._rows[0].sizeHint().height() + 8)
        )
        if not is_beside:
            rect.moveTop(buttons.bottom() + 4)
            rect.moveRight(max(field.left() + width, min(buttons.right(), field.right())))
        elif is_right:
            rect.moveLeft(buttons.right())
        else:
            rect.moveRight(field.left() + left)
        rect.moveBottom(min(rect.bottom(), self._table.height() - 2))
        note.setGeometry(rect)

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
        topic = capitalised(topic_name(offer.move.about))
        return topic if terse else f"{topic} · {card_count(len(offer.touched))}"
    return tr("Play") if isinstance(offer.move, Play) else tr("Discard")
