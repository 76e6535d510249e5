"""The keyboard at the table. The Table menu and the sheet of shortcuts list these actions.

None of them makes a move. A letter chooses one, and Enter makes it: `TypingGuard` has the rule.
"""

from collections.abc import Callable
from functools import partial
from time import monotonic

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QWidget

from fireworks.engine import CardId, Discard, Hint, Move, Play
from fireworks.model.offers import holder_of, is_colour_hint, is_number_hint
from fireworks.model.table import TableModel
from fireworks.text import game as words
from fireworks.text.key_names import enter_key
from fireworks.text.translation import tr
from fireworks.ui.menus import action
from fireworks.ui.screen import Screen
from fireworks.ui.table.card import note_sentences
from fireworks.ui.table.choices import Choices
from fireworks.ui.table.hands import Hands
from fireworks.ui.table.note_editor import NoteEditor
from fireworks.ui.widgets.focus import shows_focus
from fireworks.ui.widgets.key_positions import latin_letter
from fireworks.ui.widgets.labels import announce, hide_tooltips, show_tooltip
from fireworks.ui.widgets.typing_guard import TypingGuard

_HOLD_SECONDS = 0.4


class TableKeys(QObject):
    def __init__(
        self, table: QWidget, model: TableModel, hands: Hands, choices: Choices, guard: TypingGuard
    ) -> None:
        super().__init__(table)
        self._table = table
        self._model = model
        self._hands = hands
        self._choices = choices
        self._guard = guard
        self._teammate = 0
        self._turned_at: float | None = None  # when the key that shows a holder's view went down
        guard.enter_blocked.connect(self._explain_typing)
        self.note = action(self, tr("Write a note on the card…"), self._unless_typing(self._write_note), "W")
        self.their_view = action(self, tr("See the hand as its holder does"), self._see_as_holder, "E")
        moves: dict[str, tuple[str, Callable[[Move], bool]]] = {
            "P": (tr("Choose to play the card"), lambda move: isinstance(move, Play)),
            "D": (tr("Choose to discard the card"), lambda move: isinstance(move, Discard)),
            "C": (tr("Choose to hint its colour"), is_colour_hint),
            "N": (tr("Choose to hint its number"), is_number_hint),
        }
        readouts: dict[str, tuple[str, Callable[[], str]]] = {
            "H": (tr("Read out my hand"), partial(self._hand, mine=True)),
            "T": (tr("Read out the next teammate’s hand"), partial(self._hand, mine=False)),
            "S": (tr("Read out the stacks"), lambda: words.stacks_readout(model.view.board)),
            "K": (tr("Read out the tokens and the deck"), lambda: words.tokens_readout(model.view.board)),
            "X": (tr("Read out the discards"), lambda: words.discards_readout(model.view.board)),
            "L": (tr("Read out the last round"), self._last_round),
        }
        self.moves = [
            action(self, text, self._unless_typing(partial(self._choose, test)), key)
            for key, (text, test) in moves.items()
        ]
        self.suggestion = action(self, tr("Suggest a move"), self._suggest, "Ctrl+G")
        self.take_back = action(self, tr("Take back my last move"), model.take_back, "Ctrl+Z")
        self.ways_to_cards = [action(self, tr("Go to my cards"), self._go_to_my_cards, "Ctrl+Down")]
        for place in range(1, model.view.board.setup.hand_size + 1):
            text = tr("Go to my card {place}", place=place)
            go = partial(self._go_to_my_cards, place)
            self.ways_to_cards.append(action(self, text, go, f"Ctrl+{place}"))
        self.readouts = [
            action(self, text, partial(self._read_out, say), key) for key, (text, say) in readouts.items()
        ]

    def refresh(self) -> None:
        for move in self.moves:
            move.setEnabled(self._model.may_choose)
        self.take_back.setEnabled(self._model.may_take_back)
        self.suggestion.setEnabled(self._model.may_suggest)
        self.note.setEnabled(self._model.aids.may_write_notes(self._model.view))
        self.their_view.setEnabled(self._model.aids.are_allowed)

    def press_by_position(self, event: QKeyEvent) -> bool:
        """Qt's shortcuts go by letter, so they miss on a layout that has other letters."""
        letter = latin_letter(event)
        lettered = [*self.moves, self.note, self.their_view, *self.readouts]
        meant = [each for each in lettered if letter and each.shortcut().toString() == letter]
        for each in () if event.isAutoRepeat() else meant:
            each.trigger()
        return bool(meant)

    def release(self, event: QKeyEvent) -> None:
        """A tap on its key turns a hand until the next tap. A held key turns it only for that long."""
        if event.isAutoRepeat() or self._turned_at is None:
            return
        is_its_key = self.their_view.shortcut().toString() in (event.text().upper(), latin_letter(event))
        if is_its_key and monotonic() - self._turned_at >= _HOLD_SECONDS:
            self._model.see_as_holder(None)
        self._turned_at = None

    def card_at_hand(self) -> CardId | None:
        """The card with the focus, or else the selected one."""
        focus = self._table.focusWidget()
        focused = (card for card, widget in self._hands.cards.items() if widget is focus)
        return next(focused, self._model.selected)

    def _go_to_my_cards(self, place: int = 1) -> None:
        cards = list(self._hands.own.cards.values()) if self._hands.panels else []
        if place <= len(cards):
            self._hands.focus_card(cards[place - 1])
            self._guard.aim()

    def _unless_typing(self, act: Callable[[], object]) -> Callable[[], object]:
        return lambda: self._explain_typing() if self._guard.is_typing else act()

    def _explain_typing(self) -> None:
        text = tr("Typing makes no move. Press an arrow key, Tab or Esc first.")
        if self._table.isVisible() and text != self._model.aside:
            self._model.select(None)  # the sentence's first letter may have chosen a move
            self._read_out(lambda: text)

    def _choose(self, test: Callable[[Move], bool]) -> None:
        """Of several hints, the card's own number or else the first is chosen. Tab leads to the others."""
        model = self._model
        if (card := self.card_at_hand()) is None:
            return
        offers = model.offers_at(card)
        face = model.face_of(card)
        if moves := [each.move for each in offers if test(each.move)]:
            own = [move for move in moves if isinstance(move, Hint) and face and move.about == face.rank]
            model.choose(card, (own or moves)[0])
            self._await_enter()
        elif test in (is_colour_hint, is_number_hint) and all(isinstance(each.move, Hint) for each in offers):
            model.select(None)  # or Enter would make the move that was chosen before
            self._read_out(partial(model.how_hints_touch, card))

    def _suggest(self) -> None:
        self._model.suggest(self._await_enter)

    def _await_enter(self) -> None:
        if button := self._choices.chosen_button():
            self._table.window().setAttribute(Qt.WidgetAttribute.WA_KeyboardFocusChange)
            button.setFocus()
            self._guard.expect_enter()
            spoken = tr("Press {enter} for “{button}”.", enter=enter_key(), button=button.accessibleName())
            self._choices.mention_enter()
            advice = self._model.advice
            announce(self._table, f"{advice.spoken} {spoken}" if advice else spoken)
        else:
            announce(self._table, self._choices.reason)

    def _see_as_holder(self) -> None:
        """The hand with the focus, or else the one under the pointer."""
        card = self.card_at_hand()
        pointed_at = next((panel.seat for panel in self._hands.panels if panel.underMouse()), None)
        self._model.see_as_holder(pointed_at if card is None else holder_of(self._model.view, card))
        self._turned_at = monotonic()

    def _write_note(self) -> None:
        card = self.card_at_hand()
        seat = self._model.view.viewer
        notebook = self._model.aids.notebook
        if card is not None and isinstance(seat, int):
            # The editor may outlast the table, so the note goes straight to the notebook.
            keep = partial(notebook.write, seat, card)
            editor = NoteEditor(self._table, self._hands.cards[card], notebook.read(seat, card), keep)
            editor.kept.connect(self._model.selection_changed)

    def _read_out(self, say: Callable[[], str]) -> None:
        announce(self._table, text := say())
        self._model.remark(text)

    def _hand(self, *, mine: bool) -> str:
        model = self._model
        view = model.view
        if model.session.covered:
            return tr("The hands are covered.")
        seats = [panel.seat for panel in self._hands.panels if (panel.seat == view.viewer) == mine]
        self._teammate += not mine
        seats = seats or [view.board.current]
        seat = seats[(self._teammate - 1) % len(seats)]
        return words.hand_readout(
            view, seat, model.narrator, model.aids.chops(view), partial(note_sentences, model, seat)
        )

    def _last_round(self) -> str:
        model = self._model
        view = model.view
        last = list(enumerate(view.turns))[-view.board.setup.players :]
        moves = [model.narrator_at(number).sentence(turn) for number, turn in last]
        return " ".join([*moves, model.narrator.prompt(view)])


class FocusTooltips(QObject):
    """Shows a widget's tooltip when the keyboard gives it the focus."""

    def __init__(self, screen: Screen) -> None:
        super().__init__(screen)
        self._screen = screen
        app = QApplication.instance()
        assert isinstance(app, QApplication)
        app.focusChanged.connect(self._follow)
        screen.on_finish.append(lambda: app.focusChanged.disconnect(self._follow))

    def _follow(self, old: QWidget | None, new: QWidget | None) -> None:
        wants_tooltip = new and new.toolTip() and shows_focus(new) and not new.underMouse()
        if new and wants_tooltip and self._screen.isAncestorOf(new):
            show_tooltip(new)
        elif old and self._screen.isAncestorOf(old):
            hide_tooltips()
