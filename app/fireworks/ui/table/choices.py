"""What can be done with the selected card. It opens below that hand, and covers no card."""

from msgspec.structs import replace
from PySide6.QtCore import QPoint, QSize, Qt
from PySide6.QtGui import QEnterEvent, QFocusEvent, QIcon, QKeyEvent
from PySide6.QtWidgets import QBoxLayout, QLayout, QMenu, QWidget

from fireworks.engine import CardId, Discard, Hint, Play, Suit
from fireworks.model.offers import Offer, is_number_hint
from fireworks.model.table import TableModel
from fireworks.text.coach import Advice
from fireworks.text.key_names import enter_key
from fireworks.text.names import capitalised, card_count, topic_name
from fireworks.text.rules import refusal_reason
from fireworks.text.translation import tr
from fireworks.ui.art.cards import suit_picture
from fireworks.ui.table.board import rect_of
from fireworks.ui.table.hands import Hands
from fireworks.ui.table.places import Places
from fireworks.ui.theme import zoom_for
from fireworks.ui.widgets.buttons import Button, SingleClickButton
from fireworks.ui.widgets.labels import ElidedText, Text, announce, set_style_flag, set_tooltip
from fireworks.ui.widgets.layouts import STRETCH, clear, column, container, row, show_if
from fireworks.ui.widgets.painted import Panel

_MOST_IN_A_ROW = 6
_NOTE_WIDTH = 30  # in the heights of a line
_Direction = QBoxLayout.Direction


class OfferButton(SingleClickButton):
    """Pointing at it, or giving it the focus, shows what it would touch."""

    def __init__(self, model: TableModel, offer: Offer, *, terse: bool) -> None:
        style = "primary" if offer.move == model.advised else ""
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
        self._awaits_enter = False
        self.buttons: list[OfferButton] = []
        self.reason = ""  # why a move is not on offer
        self.note = Text(style="note", wrap=True)  # a suggestion's reason, or a hint's preview
        self.risk = Text(style="risk", wrap=True)
        self.headline = Text(style="name", wrap=True)
        self._words = container(column(self.headline, self.note, self.risk, gap=2, margin=(0, 2)))
        self._lead = ElidedText(style="name")
        self._rows = row(gap=6), row(gap=6)
        self._bar = row(self._lead, column(*self._rows, gap=4), STRETCH, row(self._more, cancel, gap=0))
        self._parts = column(self._bar, (self._words, 1), gap=4, margin=(10, 4))
        self.setLayout(self._parts)
        self._parts.setSizeConstraint(QLayout.SizeConstraint.SetNoConstraint)
        self.setParent(table)
        self.hide()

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
        self._awaits_enter &= not offered_anew
        if (offered := (offers, model.why_nobody_can_move, model.advised)) != self._offered:
            self._offered = offered
            self._offer(offers)
        self._show_note()
        self._follow_card()
        self.raise_()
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

    def mention_enter(self) -> None:
        self._awaits_enter = True
        self._model.selection_changed.emit()

    def _show_note(self) -> None:
        model = self._model
        preview = model.hint_preview
        if preview.spoken and (model.previewed, preview) != self._announced:
            announce(self._table, preview.spoken)
        self._announced = model.previewed, preview
        for button in self.buttons:
            is_a_hint = isinstance(button.offer.move, Hint)
            set_style_flag(button, "previewed", is_a_hint and button.offer == model.previewed)
        advice = self._advice(preview)
        said = advice.said
        with_enter = f"{said} {tr('{enter} makes the move.', enter=enter_key())}".strip()
        if self._awaits_enter and self._has_room_for(with_enter):
            said = with_enter
        self.headline.present(advice.headline)
        self.note.present(said)
        set_tooltip(self.note, advice.aside)
        self.risk.present(advice.risk if said or advice.risk else self.reason)
        show_if(self._words, bool(advice.headline or said or self.risk.text()))

    def _advice(self, preview: Advice) -> Advice:
        """A suggested hint gives its reason in place of its preview, and keeps the preview's warning."""
        model = self._model
        offer = model.previewed
        if not (offer and isinstance(offer.move, Hint)):
            return Advice()
        if model.advice and offer.move == model.advised:
            return replace(model.advice, risk=" ".join(filter(None, (preview.risk, model.advice.risk))))
        is_terse = len(self.buttons) > 2  # the note then has the count that the button lacks
        topic = _label(offer, terse=not is_terse)
        if not preview.spoken:
            return Advice(topic if is_terse and not self.reason else "")
        first = tr("{topic}: {preview}", topic=topic, preview=preview.said or preview.risk)
        return Advice(first, preview.risk) if preview.said else Advice(risk=first)

    def _has_room_for(self, note: str) -> bool:
        """Under the player's own hand there is room for two lines."""
        if not self._places or self._selected not in self._hands.own.cards:
            return True
        return self._in_two_lines(note) + self._bar.sizeHint().width() <= self._places.body.width()

    def _in_two_lines(self, words: str) -> int:
        metrics = self.note.fontMetrics()
        return metrics.horizontalAdvance(words) // 2 + 5 * metrics.height()

    def _follow_card(self) -> None:
        """The buttons stay still as the note's words change."""
        places = self._places
        holders = (each for each in self._hands.panels if self._selected in each.cards)
        if not (places and (hand := next(holders, None))) or self._selected is None:
            return
        # Under the player's own hand there is room for only one row, so there the note comes first in it.
        is_own = hand is self._hands.own
        self._parts.setDirection(_Direction.RightToLeft if is_own else _Direction.TopToBottom)
        self.ensurePolished()
        margin = self._parts.contentsMargins().left()
        edge = 0 if is_own else margin // 2
        self._parts.setContentsMargins(margin, edge, margin, edge)
        bar = self._bar.sizeHint().width() + 2 * margin
        # The first choice is right under the card, and never the discard.
        left = round(rect_of(hand.cards[self._selected], self._table).center().x()) - margin
        left -= self.buttons[0].sizeHint().width() // 2 if self.buttons else 0
        left -= 0 if self._lead.isHidden() else self._lead.sizeHint().width() + self._bar.spacing()
        metrics = self.note.fontMetrics()
        if self._words.isHidden():
            width = bar
        elif is_own:
            words = self.note.text() or self.risk.text()
            one_line = metrics.horizontalAdvance(words) + 3 * metrics.height()
            note = min(one_line, max(left - places.body.left(), self._in_two_lines(words)))
            left, width = left - note, bar + note
        else:
            width = max(bar, min(places.field.width(), _NOTE_WIDTH * metrics.height()))
        is_wide = is_own or hand.geometry().right() > places.field.right() or width > places.field.width()
        room = places.body if is_wide else places.field
        width = min(width, room.width())
        least = places.bar.height() if is_own else 0
        height = max(self._parts.totalHeightForWidth(width), self._parts.totalMinimumSize().height(), least)
        top = min(hand.geometry().bottom() + 2, self._table.height() - height)
        self.setGeometry(max(room.left(), min(left, room.right() - width)), top, width, height)

    def _offer(self, offers: tuple[Offer, ...]) -> None:
        for line in self._rows:
            clear(line)
        names = self._model.narrator.shortened()
        told = (names.name(offer.move.seat) for offer in offers if isinstance(offer.move, Hint))
        self._lead.present(next((tr("Tell {name}:", name=name) for name in told), ""))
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
