"""Dragging one's own card to play or discard it. Qt's own dragging would run a nested event loop."""

from typing import cast

from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QWidget

from fireworks.engine import CardId, Discard, Move, Play
from fireworks.engine.marks import marks_of
from fireworks.model.aids import Aid
from fireworks.model.table import TableModel
from fireworks.text.translation import tr
from fireworks.ui.art.cards import draw_back
from fireworks.ui.table.board import BoardView
from fireworks.ui.table.card import CardWidget
from fireworks.ui.widgets.labels import Text, set_style_flag
from fireworks.ui.widgets.painted import Picture


class Dragging:
    def __init__(self, table: QWidget, model: TableModel, board: BoardView) -> None:
        self._table = table
        self._model = model
        # A discard earns a token. The lost cards would be a bad target: a drag to the stacks crosses them.
        self._targets: dict[Text, type[Play] | type[Discard]] = {
            _target(tr("Play"), board.stacks_panel): Play,
            _target(tr("Discard"), board.tokens): Discard,
        }
        mode = model.view.board.mode
        self._dragged_card = Picture(
            lambda painter, rect, told, _: draw_back(
                painter, rect, marks_of(told, mode), touched=told.touched
            ),
            mode.untold,
        )
        self._dragged_card.setParent(table)
        self._dragged_card.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._dragged_card.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._dragged_card.hide()
        model.changed.connect(self._end_drag)

    def drag(self, card: CardId, widget: CardWidget, pointer: QPoint) -> None:
        """`pointer` is in the screen's coordinates."""
        model = self._model
        if not (model.aids.has(Aid.DRAGGING) and model.takes_moves and model.view.is_legal(Play(card))):
            return
        self._dragged_card.state = widget.state.told
        self._dragged_card.resize(widget.card_rect(self._table).size().toSize())
        self._dragged_card.move(self._table.mapFromGlobal(pointer) - self._dragged_card.rect().center())
        self._dragged_card.raise_()
        self._dragged_card.show()
        move = self._move_at(card, pointer)
        for target, kind in self._targets.items():
            target.resize(cast(QWidget, target.parentWidget()).size())
            target.show()
            set_style_flag(target, "aimed", isinstance(move, kind))

    def drop(self, card: CardId, pointer: QPoint) -> None:
        move = self._move_at(card, pointer) if self._dragged_card.isVisible() else None
        self._end_drag()
        if move and self._model.view.is_legal(move):
            self._model.submit_or_warn(move)
        elif move and self._model.selected != card:
            self._model.select(card)  # its choices then say why not

    def _move_at(self, card: CardId, pointer: QPoint) -> Move | None:
        for target, kind in self._targets.items():
            if target.rect().contains(target.mapFromGlobal(pointer)):
                return kind(card)
        return None

    def _end_drag(self) -> None:
        self._dragged_card.hide()
        for target in self._targets:
            target.hide()


def _target(label: str, over: QWidget) -> Text:
    target = Text(label, "target")
    target.setAlignment(Qt.AlignmentFlag.AlignTop | Qt.AlignmentFlag.AlignRight)
    target.setParent(over)
    target.hide()
    return target
