"""Dragging one's own card to the stacks or the discards. Qt's own dragging would run a nested event loop."""

from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QWidget

from fireworks.engine import CardId, Discard, Move, Play
from fireworks.model.aids import Aid
from fireworks.model.table import TableModel
from fireworks.ui.art.cards import draw_back
from fireworks.ui.table.board import BoardView
from fireworks.ui.table.card import CardWidget
from fireworks.ui.widgets.painted import Area, Picture


class Dragging:
    def __init__(self, table: QWidget, model: TableModel, board: BoardView) -> None:
        self._table, self._model = table, model
        self._targets: dict[Area, type[Play] | type[Discard]] = {
            board.stacks_panel: Play,
            board.discards_panel: Discard,
        }
        self._dragged_card = Picture(
            lambda painter, rect, told, _: draw_back(painter, rect, told), model.view.board.mode.untold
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
        for panel, kind in self._targets.items():
            panel.outline(isinstance(move, kind))

    def drop(self, card: CardId, pointer: QPoint) -> None:
        move = self._move_at(card, pointer) if self._dragged_card.isVisible() else None
        self._end_drag()
        if move and self._model.view.is_legal(move):
            self._model.submit_or_warn(move)
        elif move and self._model.selected != card:
            self._model.select(card)  # its choices then say why not

    def _move_at(self, card: CardId, pointer: QPoint) -> Move | None:
        for panel, kind in self._targets.items():
            if panel.rect().contains(panel.mapFromGlobal(pointer)):
                return kind(card)
        return None

    def _end_drag(self) -> None:
        self._dragged_card.hide()
        for panel in self._targets:
            panel.outline(False)
