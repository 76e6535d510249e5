"""One card in a hand: its widget, what is drawn for it, and what is said of it."""

from collections.abc import Container, Iterator

from msgspec.structs import replace
from PySide6.QtCore import QEvent, QPoint, QPropertyAnimation, QRect, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QHideEvent, QKeyEvent, QMouseEvent, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QApplication, QWidget

from fireworks.engine import Card, CardId, Hint, Seat
from fireworks.engine.deductions import is_last_copy, is_useless
from fireworks.games.record import Origin
from fireworks.model.aids import Aid
from fireworks.model.guesses import Tag, read_note
from fireworks.model.hint_history import fresh_hints, hints_about
from fireworks.model.table import TableModel
from fireworks.text.coach import thought_sentence
from fireworks.text.game import (
    card_details,
    chop_sentence,
    count_sentences,
    hint_history,
    hints_in_brief,
    what_is_known,
)
from fireworks.text.translation import tr
from fireworks.ui.art.card_aids import Slip
from fireworks.ui.art.hand_card import HandCard, card_in, draw_hand_card
from fireworks.ui.widgets.buttons import click_on_key
from fireworks.ui.widgets.focus import shows_focus
from fireworks.ui.widgets.labels import set_spoken_description, show_tooltip, tooltip_markup
from fireworks.ui.widgets.painted import Canvas

_SLIDE_MS = 260
_HOLD_MS = 450


class CardWidget(QAbstractButton):
    pointer_clicked = Signal(bool)  # by the right button or not; only for one-click moves
    dragged = Signal(QPoint)
    dropped = Signal(QPoint)
    held = Signal(bool)  # once the left button has rested on it, and again on release. It is then no click

    def __init__(self, parent: QWidget, state: HandCard) -> None:
        super().__init__(parent)
        self.state = state
        self._arriving = False
        self.can_be_held = True  # where holding does nothing, a slow click is still a click
        self._is_held = False
        self._pressed: Qt.MouseButton | None = None
        self._pressed_at = QPoint()
        self._hold_timer = QTimer(self, singleShot=True, interval=_HOLD_MS)
        self._hold_timer.timeout.connect(self._hold)
        self._one_click = False
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.customContextMenuRequested.connect(self._lose_the_pointer)
        self._canvas = Canvas(draw_hand_card)
        self._slide = QPropertyAnimation(self, b"pos", self)
        self._slide.setDuration(_SLIDE_MS)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)

    def present(self, state: HandCard, title: str, details: str, brief: str) -> None:
        self.setToolTip(tooltip_markup(brief))
        summary, _, more = details.partition("\n")
        self.setAccessibleName(f"{title}. {summary}")
        set_spoken_description(self, more)
        if state != self.state:
            self.state = state
            self.update()

    def set_one_click(self, on: bool) -> None:
        self._one_click = on
        menus = Qt.ContextMenuPolicy
        self.setContextMenuPolicy(menus.PreventContextMenu if on else menus.CustomContextMenu)

    def set_arriving(self, arriving: bool) -> None:
        """While its picture flies in, the card is drawn as an empty space. It can be picked all the same."""
        self._arriving = arriving
        self.update()

    def place(self, rect: QRect, *, slide: bool) -> None:
        self._slide.stop()
        if slide and rect.size() == self.size():
            self._slide.setEndValue(rect.topLeft())
            self._slide.start()
        else:
            self.setGeometry(rect)

    def card_rect(self, within: QWidget) -> QRectF:
        return card_in(QRectF(self.rect()), is_standing=self.state.told.touched).translated(
            self.mapTo(within, QPoint())
        )

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.ToolTip:
            show_tooltip(self)
            return True
        return super().event(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        state = replace(
            self.state, arriving=self._arriving, focused=shows_focus(self), hovered=self.underMouse()
        )
        self._canvas.paint(self, state)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self._is_held:
            return
        if event.button() is Qt.MouseButton.LeftButton and self.can_be_held:
            self._pressed_at = event.position().toPoint()
            self._hold_timer.start()
        super().mousePressEvent(event)
        if event.button() in (Qt.MouseButton.LeftButton, Qt.MouseButton.RightButton):
            self._pressed = event.button()
            event.accept()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._is_held:
            return
        super().mouseMoveEvent(event)
        pointer = event.position().toPoint()
        if (pointer - self._pressed_at).manhattanLength() > QApplication.startDragDistance():
            self._hold_timer.stop()
        if self._pressed is Qt.MouseButton.LeftButton and not self.rect().contains(pointer):
            self.dragged.emit(event.globalPosition().toPoint())

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if self._is_held:
            if event.button() is Qt.MouseButton.LeftButton:
                self._let_go()
            return
        self._hold_timer.stop()
        was_pressed = self._pressed is event.button()
        self._pressed = None
        is_click = was_pressed and self.rect().contains(event.position().toPoint())
        if self._one_click and is_click and not event.modifiers():
            self.setDown(False)
            self.pointer_clicked.emit(event.button() is Qt.MouseButton.RightButton)
            return
        super().mouseReleaseEvent(event)
        self.dropped.emit(event.globalPosition().toPoint())

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        event.accept()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not click_on_key(self, event):
            event.ignore()

    def hideEvent(self, event: QHideEvent) -> None:
        self._let_go()  # a hidden card hears of no release

    def _lose_the_pointer(self) -> None:
        """Qt never says that the pointer has left, if it goes from the card's menu to an overlay."""
        self.setAttribute(Qt.WidgetAttribute.WA_UnderMouse, False)
        self.update()

    def _hold(self) -> None:
        self._is_held = True
        self._pressed = None
        self.setDown(False)
        self.held.emit(True)

    def _let_go(self) -> None:
        self._hold_timer.stop()
        if self._is_held:
            self._is_held = False
            self.held.emit(False)


def hand_cards(model: TableModel, seat: Seat) -> list[tuple[Card, HandCard]]:
    """Newest first. A hand that is being seen as its holder sees it has no faces."""
    view = model.view
    aids = model.aids
    board = model.view.board
    fresh = list(fresh_hints(view, seat).values())[-1:]
    is_imported = model.session.origin is Origin.IMPORTED
    counts = aids.counts(view, seat, model.seen_as_holder)
    marks = aids.has(Aid.MARKS)
    thoughts = model.coach.thoughts() if model.shows_beliefs else {}
    chops = aids.chops(view)
    lit = _lit_cards(model)
    marked = model.callout.cards if model.callout else frozenset()
    in_the_spotlight = [card for card in view.hands[seat] if card.id in lit or card.id in marked]
    cards = []
    for card in reversed(view.hands[seat]):
        face = None if seat == model.seen_as_holder else card.face
        shown = Card(card.id, face, card.told)
        note = read_note(aids.own_note(view, card.id), shown, board.mode, is_imported=is_imported)
        slips = [Slip(note.words)] if note.words else []
        for writer, text in aids.everyones_notes(view, seat, card.id).items():
            slips.append(Slip(text, model.portraits[writer]))
        state = HandCard(
            face,
            card.told,
            board.mode,
            fresh=any(card.id in hint.touched for hint in fresh),
            selected=card.id == model.selected,
            lit=card.id in lit,
            marked=card.id in marked,
            dimmed=bool(in_the_spotlight) and card not in in_the_spotlight,
            count=None if thoughts else counts.get(card.id),
            thought=thoughts.get(card.id),
            last_copy=marks and face is not None and is_last_copy(board, face),
            useless=marks and face is not None and is_useless(board, face),
            chop=card.id in chops,
            guess=note.guess,
            tags=note.tags,
            slips=tuple(slips),
        )
        cards.append((shown, state))
    return cards


def explanation(model: TableModel, seat: Seat, card: Card, state: HandCard) -> str:
    """Every mark on the card in words, and then every hint, for a screen reader."""
    summary = [card_details(card, state.mode, fresh=state.fresh), *_standing(model, seat, state)]
    if state.marked:
        summary.append(tr("The coach is speaking of this card."))
    lines = [" ".join(summary), *_aid_sentences(model, seat, card, state)]
    if model.aids.are_allowed:
        hints = hints_about(model.view, seat, card.id)
        lines += [hint_history(number, hint, touched=card.id in hint.touched) for number, hint in hints]
    return "\n".join(lines)


def tooltip(model: TableModel, seat: Seat, card: Card, state: HandCard) -> str:
    """The same in brief, with what the card can be first."""
    holder = None if seat == model.view.viewer else model.narrator.name(seat)
    lines = [what_is_known(card, holder, state.mode), *_standing(model, seat, state)]
    lines += _aid_sentences(model, seat, card, state)
    if model.aids.are_allowed:
        lines.append(hints_in_brief(hints_about(model.view, seat, card.id), card.id))
    if model.is_a_note_a_click_away:
        lines.append(tr("Right-click to write a note."))
    return "\n".join(filter(None, lines))


def _standing(model: TableModel, seat: Seat, state: HandCard) -> Iterator[str]:
    for tag in state.tags:
        yield tr("Marked: {mark}.", mark=tag_name(tag))
    if state.chop:
        yield chop_sentence()
    if state.thought:
        yield thought_sentence(state.thought, model.narrator.name(seat), state.mode)


def _aid_sentences(model: TableModel, seat: Seat, card: Card, state: HandCard) -> Iterator[str]:
    if state.last_copy:
        yield tr("! It is the last copy: if it is lost, its stack can’t be finished.")
    if state.useless:
        yield tr("× It can never be played.")
    if state.count:
        yield count_sentences(state.count, state.mode)
    yield from note_sentences(model, seat, card.id)


def note_sentences(model: TableModel, holder: Seat, card: CardId) -> list[str]:
    if note := model.aids.own_note(model.view, card):
        return [tr("Note: {text}", text=note)]
    notes = model.aids.everyones_notes(model.view, holder, card).items()
    return [tr("{name}’s note: {text}", name=model.narrator.name(seat), text=text) for seat, text in notes]


def tag_name(tag: Tag) -> str:
    return {Tag.FINESSED: tr("finessed"), Tag.CHOP_MOVED: tr("chop moved"), Tag.TRASH: tr("known trash")}[tag]


def _lit_cards(model: TableModel) -> Container[CardId]:
    """Those that are pointed at or suggested, or that the hint being considered would touch."""
    if model.highlighted:
        return model.highlighted
    if model.pointed is not None and model.selected is None:
        return [model.pointed]
    offer = model.previewed
    if offer and isinstance(offer.move, Hint):
        return offer.touched
    return [model.selected] if model.advice and model.selected is not None else ()
