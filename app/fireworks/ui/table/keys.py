"""Everything at the table that one key does. The Table menu and the sheet of shortcuts list these actions."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QWidget

from fireworks.engine import CardId, Discard, Hint, Move, Play, Suit
from fireworks.model.aids import Aid
from fireworks.model.notebook import LONGEST_NOTE
from fireworks.model.offers import holder_of, offers_for
from fireworks.model.table import TableModel
from fireworks.ui.menus import action
from fireworks.ui.table.hands import Hands
from fireworks.ui.widgets.dialog import Dialog, message
from fireworks.ui.widgets.fields import field
from fireworks.ui.widgets.speech import announce
from fireworks.words import aids as words
from fireworks.words.rules import refusal_reason
from fireworks.words.translation import tr


class Keys(QObject):
    def __init__(self, table: QWidget, model: TableModel, hands: Hands) -> None:
        super().__init__(table)
        self._table, self._model, self._hands = table, model, hands
        self._teammate = 0
        self.note = action(self, tr("Write a note on the card…"), self._write_note, "W")
        self.their_view = action(self, tr("See the hand as its holder does"), self._imagine, "E")
        moves: dict[str, tuple[str, Callable[[Move], bool]]] = {
            "P": (tr("Play the card"), lambda move: isinstance(move, Play)),
            "D": (tr("Discard the card"), lambda move: isinstance(move, Discard)),
            "C": (
                tr("Hint the card’s colour"),
                lambda move: isinstance(move, Hint) and isinstance(move.about, Suit),
            ),
            "N": (
                tr("Hint the card’s number"),
                lambda move: isinstance(move, Hint) and isinstance(move.about, int),
            ),
        }
        readouts: dict[str, tuple[str, Callable[[], str]]] = {
            "H": (tr("Read out my hand"), partial(self._hand, mine=True)),
            "T": (tr("Read out the next teammate’s hand"), partial(self._hand, mine=False)),
            "S": (tr("Read out the stacks"), lambda: words.stacks_readout(model.view.board)),
            "K": (tr("Read out the tokens and the deck"), lambda: words.tokens_readout(model.view.board)),
            "X": (tr("Read out the discards"), lambda: words.discards_readout(model.view.board)),
            "L": (tr("Read out the last round"), self._last_round),
        }
        self._moves = [
            action(self, text, partial(self._move, test), key) for key, (text, test) in moves.items()
        ]
        self._suggestion = action(self, tr("Suggest a move"), self._suggest, "G")
        self.actions: list[QAction] = [
            action(self, tr("Go to my cards"), self._go_to_my_cards, "M"),
            *self._moves,
            self.note,
            self.their_view,
            self._suggestion,
            *(action(self, text, partial(self._read_out, say), key) for key, (text, say) in readouts.items()),
        ]

    def refresh(self) -> None:
        seated = isinstance(self._model.view.viewer, int)
        for move in self._moves:
            move.setEnabled(seated and self._model.is_live)
        self._suggestion.setEnabled(self._model.may_suggest)
        self.note.setEnabled(seated and self._model.aids.has(Aid.NOTES))
        self.their_view.setEnabled(self._model.aids.has(Aid.THEIR_VIEW))

    def _card(self) -> CardId | None:
        """The card with the focus, or else the selected one."""
        focus = self._table.focusWidget()
        return next(
            (card for card, widget in self._hands.cards.items() if widget is focus), self._model.selected
        )

    def _go_to_my_cards(self) -> None:
        for widget in list(self._hands.panels[-1].cards.values() if self._hands.panels else ())[:1]:
            self._hands.focus_card(widget)

    def _move(self, test: Callable[[Move], bool]) -> None:
        card = self._card()
        offers = [
            offer for offer in offers_for(self._model.view, -1 if card is None else card) if test(offer.move)
        ]
        if len(offers) == 1 and not offers[0].refusal:
            self._model.propose(offers[0].move)
        elif offers:  # a wildcard's five colours, or a move that the bar explains
            if self._model.selected != card:
                self._model.select(card)
            if offers[0].refusal:
                announce(self._table, refusal_reason(offers[0].refusal))

    def _suggest(self) -> None:
        self._model.suggest()
        announce(self._table, self._model.aside)

    def _imagine(self) -> None:
        card = self._card()
        self._model.imagine(None if card is None else holder_of(self._model.view, card))

    def _write_note(self) -> None:
        card, model, seat = self._card(), self._model, self._model.view.viewer
        if card is None or not isinstance(seat, int):
            return
        text = field(tr("Note"), text=model.aids.notebook.read(seat, card), longest=LONGEST_NOTE)

        def keep() -> None:
            model.aids.notebook.write(seat, card, text.text())
            model.pointed.emit()

        dialog = Dialog(self._table, tr("Note"))
        save = dialog.accepting(tr("Keep it"), keep)
        text.returnPressed.connect(save.click)
        about = message(tr("Note"), tr("Only you see it until the game is over. It follows the card."))
        dialog.present(about, text, buttons=(save,), close=tr("Cancel"))
        text.setFocus(Qt.FocusReason.OtherFocusReason)

    def _read_out(self, say: Callable[[], str]) -> None:
        announce(self._table, text := say())
        self._model.remark(text)

    def _hand(self, *, mine: bool) -> str:
        model, view = self._model, self._model.view
        if model.session.covered:
            return tr("The hands are covered.")
        seats = [panel.seat for panel in self._hands.panels if (panel.seat == view.viewer) == mine]
        self._teammate += not mine
        seats = seats or [view.board.current]
        return words.hand_readout(view, seats[(self._teammate - 1) % len(seats)], model.narrator)

    def _last_round(self) -> str:
        view, narrator = self._model.view, self._model.narrator
        return " ".join(
            [*map(narrator.sentence, view.turns[-view.board.setup.players :]), narrator.prompt(view)]
        )
