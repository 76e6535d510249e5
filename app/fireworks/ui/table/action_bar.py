"""What can be done with the selected card. It lies under the hands, so it never covers one."""

from PySide6.QtCore import QPoint, QSize, Qt
from PySide6.QtGui import QEnterEvent, QFocusEvent, QIcon, QKeyEvent
from PySide6.QtWidgets import QMenu

from fireworks.engine import CardId, Hint, Play, Suit
from fireworks.model.aids import Aid
from fireworks.model.table import Offer, TableModel
from fireworks.text.names import capitalised, card_count, topic_name
from fireworks.text.rules import refusal_reason
from fireworks.text.translation import tr
from fireworks.ui.art.cards import draw_suit
from fireworks.ui.art.primitives import inset
from fireworks.ui.theme import zoom_for
from fireworks.ui.widgets.buttons import Button, SingleClickButton
from fireworks.ui.widgets.labels import ElidedText, set_tooltip
from fireworks.ui.widgets.layouts import clear, row, show_if
from fireworks.ui.widgets.painted import Panel, render_pixmap


class OfferButton(SingleClickButton):
    """Pointing at it, or giving it the focus, shows what it would touch."""

    def __init__(self, model: TableModel, offer: Offer, *, terse: bool) -> None:
        super().__init__(_label(offer, terse), lambda: model.submit_or_warn(offer.move), "offer")
        self._model = model
        self.offer = offer
        obstacle = _obstacle(model, offer)
        self.setEnabled(not obstacle)
        self.setAccessibleName(_label(offer, terse=False))
        set_tooltip(self, obstacle)

    def show_suit(self, suit: Suit, zoom: float, ratio: float) -> None:
        size = QSize(20, 20) * zoom
        self.setIcon(
            QIcon(render_pixmap(size, ratio, lambda painter, rect: draw_suit(painter, inset(rect, 2), suit)))
        )
        self.setIconSize(size)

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


class ActionBar(Panel):
    def __init__(self, model: TableModel, card_menu: QMenu) -> None:
        super().__init__()
        self._model = model
        self._more = Button("⋯", lambda: card_menu.popup(self._more.mapToGlobal(QPoint())), "slight")
        self._more.setAccessibleName(tr("More for this card"))
        set_tooltip(self._more, tr("More for this card"))
        self._offers: tuple[Offer, ...] = ()
        self._connected = True
        self._selected: CardId | None = None
        self.buttons: list[OfferButton] = []
        self.prompt = ElidedText()
        self.reason = ElidedText(style="warning")
        self._choices = row(gap=6)
        self._suggest = Button(tr("Suggest a move"), model.suggest, "slight")
        self._cancel = Button(tr("Cancel"), lambda: model.select(None), "slight")
        self.setLayout(
            row(
                self.prompt,
                self._choices,
                (self.reason, 1),
                self._suggest,
                self._more,
                self._cancel,
                gap=12,
                margin=(16, 0),
            )
        )

    def refresh(self) -> None:
        offers = self._model.offers
        obstacles = (_obstacle(self._model, offer) for offer in offers)
        self.prompt.setText(self._prompt(offers))
        self.reason.setText(next(filter(None, obstacles), ""))
        self.outline(bool(offers))
        show_if(self._more, bool(offers) and any(map(self._model.aids.has, (Aid.NOTES, Aid.THEIR_VIEW))))
        # Only picking a card moves the focus, so that a player who is typing makes no move by accident.
        offered_anew = self._model.selected != self._selected
        self._selected = self._model.selected
        show_if(self._cancel, bool(offers))
        show_if(self._suggest, self._model.may_suggest and not offers)
        if (offers, self._model.session.is_connected) != (self._offers, self._connected):
            self._offers, self._connected = offers, self._model.session.is_connected
            self._offer(offers)
        if first := self.chosen_button():
            if offered_anew:
                first.setFocus()
            self._model.preview(first.offer)

    def chosen_button(self) -> OfferButton | None:
        """The button of the previewed move, or else the first, if that move can be made."""
        usable = (button for button in self.buttons if button.isEnabled())
        return next((button for button in usable if self._model.previewed in (None, button.offer)), None)

    def _offer(self, offers: tuple[Offer, ...]) -> None:
        clear(self._choices)
        self.buttons = [OfferButton(self._model, offer, terse=len(offers) > 2) for offer in offers]
        for button in self.buttons:
            if isinstance(move := button.offer.move, Hint) and isinstance(move.about, Suit):
                button.show_suit(move.about, zoom_for(self.window().size()), self.devicePixelRatioF())
            self._choices.addWidget(button)
            button.show()

    def _prompt(self, offers: tuple[Offer, ...]) -> str:
        view, narrator = self._model.view, self._model.narrator
        if offers and isinstance(move := offers[0].move, Hint):
            return tr("Tell {name} about", name=narrator.name(move.seat))
        if offers:
            return tr("With this card:")
        if not self._model.session.is_connected:
            return _disconnected_sentence()
        if self._model.session.covered:
            return tr("The hands are covered. The stacks, tokens and discards are for everyone to see.")
        if not self._model.session.has_aids and view.viewer != view.board.current:
            return ""  # in a lesson the teammate waits for the learner
        if self._model.session.is_sending:
            return tr("Sending your move…")
        if view.board.current in self._model.session.away:
            return tr("Waiting for {name}, who is away.", name=narrator.name(view.board.current))
        if view.viewer != view.board.current:
            return tr("Waiting for {name}.", name=narrator.name(view.board.current))
        if not view.board.hints:
            return tr("Pick one of your cards to play or discard. No hint token is left.")
        return tr("Pick a teammate’s card to give a hint, or one of your own to play or discard.")


def _obstacle(model: TableModel, offer: Offer) -> str:
    if not model.session.is_connected:
        return _disconnected_sentence()
    return refusal_reason(offer.refusal) if offer.refusal else ""


def _disconnected_sentence() -> str:
    return tr("No move can be made without a connection.")


def _label(offer: Offer, terse: bool) -> str:
    if isinstance(offer.move, Hint):
        count = str(len(offer.touched)) if terse else card_count(len(offer.touched))
        return f"{capitalised(topic_name(offer.move.about))} · {count}"
    return tr("Play") if isinstance(offer.move, Play) else tr("Discard")
