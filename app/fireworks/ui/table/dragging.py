"""Dragging one's own card to play or discard it. Qt's own dragging would run a nested event loop."""

from msgspec.structs import replace
from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtWidgets import QWidget

from fireworks.engine import CardId, Discard, Play
from fireworks.model.table import TableModel
from fireworks.text.rules import refusal_reason
from fireworks.text.translation import tr
from fireworks.ui.art.card_aids import draw_large_bin
from fireworks.ui.art.hand_card import HandCard, draw_hand_card
from fireworks.ui.table.card import CardWidget
from fireworks.ui.table.places import Places
from fireworks.ui.widgets.labels import Text, set_style_flag
from fireworks.ui.widgets.layouts import STRETCH, column, container, row
from fireworks.ui.widgets.overlay import Overlay
from fireworks.ui.widgets.painted import Picture


class Dragging:
    def __init__(self, table: QWidget, model: TableModel) -> None:
        self._table = table
        self._model = model
        self.targets = {
            Play: _target(tr("Drop here to play")),
            Discard: _target(tr("Drop here to discard"), Picture(draw_large_bin, None)),
        }
        self.targets[Discard].setProperty("solid", True)  # or its words would lie among the tokens
        # The row of discards. Every drag to the stacks crosses it, so a drop there asks first.
        self._row = container(row(), "target")
        mode = model.view.board.mode
        self._dragged_card = Picture(draw_hand_card, HandCard(None, mode.untold, mode))
        self._origin: CardWidget | None = None
        self._outcome = Text(style="outcome")
        self._parts = (self._row, *self.targets.values(), self._dragged_card, self._outcome)
        for part in self._parts:
            part.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
            part.setParent(table)
        self._end_drag()
        model.changed.connect(self._end_drag)

    def keep_to(self, places: Places) -> None:
        below_the_bubbles = QRect(places.sky)
        below_the_bubbles.setTop(min(places.seats[0].speech.bottom(), places.sky.center().y()))
        self.targets[Play].setGeometry(below_the_bubbles)
        self.targets[Discard].setGeometry(places.tokens)
        self._row.setGeometry(places.tray)

    def drag(self, card: CardId, widget: CardWidget, pointer: QPoint) -> None:
        """`pointer` is in the screen's coordinates."""
        model = self._model
        may_move = model.may_choose if model.position.line else model.takes_moves
        if not (may_move and model.choosers_view.is_legal(Play(card))):
            return
        point = self._table.mapFromGlobal(pointer)
        dragged = self._dragged_card
        dragged.state = replace(widget.state, selected=False, lit=False, marked=False, dimmed=False)
        dragged.resize(widget.size())
        dragged.move(point - dragged.rect().center())
        if dragged.isHidden():
            model.select(None)  # which closes whatever lies over the stacks
            self._origin = widget
            widget.set_arriving(True)  # which leaves its place empty
            for part in self._parts:
                part.raise_()
                part.show()
        move = self._move_at(point, card)
        for kind, target in self.targets.items():
            set_style_flag(target, "aimed", isinstance(move, kind) and model.choosers_view.is_legal(move))
            for words in target.findChildren(Text):  # the card then says it
                words.setVisible(not isinstance(move, kind))
        is_on_the_row = not move and self._row.geometry().contains(point)
        set_style_flag(self._row, "aimed", is_on_the_row)
        self._show_outcome(move, is_on_the_row)

    def drop(self, card: CardId, pointer: QPoint) -> None:
        if self._dragged_card.isHidden():
            return
        self._end_drag()
        point = self._table.mapFromGlobal(pointer)
        move = self._move_at(point, card)
        model = self._model
        is_on_the_row = not move and self._row.geometry().contains(point)
        move = Discard(card) if is_on_the_row else move
        if not move:
            return
        if not model.choosers_view.is_legal(move):
            if model.selected != card:
                model.select(card)  # its choices then say why not
        elif is_on_the_row and not model.position.line:
            self._ask_to_discard(card)
        else:
            model.submit_or_warn(move)

    def _ask_to_discard(self, card: CardId) -> None:
        model = self._model
        overlay = Overlay(self._table, title := tr("Discard this card?"))
        discard = overlay.accepting(tr("Discard"), lambda: model.submit_or_warn(Discard(card)))
        overlay.present(Text(title, "heading"), buttons=[discard], close=tr("Cancel"))
        overlay.finished.connect(lambda: model.highlight(frozenset()))
        model.highlight(frozenset({card}))
        model.changed.connect(overlay.reject)  # the turn may pass meanwhile

    def _move_at(self, point: QPoint, card: CardId) -> Play | Discard | None:
        moves = (Play(card), Discard(card))
        return next((move for move in moves if self.targets[type(move)].geometry().contains(point)), None)

    def _show_outcome(self, move: Play | Discard | None, is_on_the_row: bool) -> None:
        outcome = self._outcome
        refusal = move and self._model.choosers_view.refusal(move)
        verb = tr("Discard?") if is_on_the_row else ""
        if move:
            verb = tr("Play") if isinstance(move, Play) else tr("Discard")
        outcome.present(refusal_reason(refusal) if refusal else verb)
        set_style_flag(outcome, "alarming", bool(refusal))
        outcome.adjustSize()
        card = self._dragged_card.geometry()
        outcome.move(max(0, card.center().x() - outcome.width() // 2), card.top())

    def _end_drag(self) -> None:
        if self._origin:
            self._origin.set_arriving(False)
            self._origin = None
        for part in self._parts:
            part.hide()


def _target(label: str, picture: QWidget | None = None) -> QWidget:
    """Its words are at the top, clear of the stacks and of the dragged card."""
    words = row(STRETCH, Text(label, wrap=True, centred=True), STRETCH, gap=0)
    return container(column(words, (picture, 1) if picture else STRETCH, margin=8), "target")
