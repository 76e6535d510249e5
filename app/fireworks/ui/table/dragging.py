"""Dragging one's own card to the stacks or the discards. Qt's own dragging would run a nested event loop."""

from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QWidget

from fireworks.engine import CardId, Discard, Move, Play
from fireworks.model.aids import Aid
from fireworks.model.table import TableModel
from fireworks.ui.art.cards import draw_back
from fireworks.ui.table.board import BoardView
from fireworks.ui.table.card import CardWidget
from fireworks.ui.widgets.painted import Panel, Picture


class Dragging:
    def __init__(self, table: QWidget, model: TableModel, board: BoardView) -> None:
        self._table, self._model = table, model
        self._targets: dict[Panel, type[Play] | type[Discard]] = {
            board.stacks_panel: Play,
            board.discards_panel: Discard,
        }
        self._ghost = Picture(
            lambda painter, rect, told, _: draw_back(painter, rect, told), model.view.board.mode.untold
        )
        self._ghost.setParent(table)
        self._ghost.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._ghost.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._ghost.hide()
        model.changed.connect(self._put_away)

    def drag(self, card: CardId, widget: CardWidget, pointer: QPoint) -> None:
        """`pointer` is in the screen's coordinates."""
        model = self._model
        if not (model.aids.has(Aid.DRAGGING) and model.takes_moves and model.view.is_legal(Play(card))):
            return
        self._ghost.state = widget.state.told
        self._ghost.resize(widget.card_rect(self._table).size().toSize())
        self._ghost.move(self._table.mapFromGlobal(pointer) - self._ghost.rect().center())
        self._ghost.raise_()
        self._ghost.show()
        move = self._move_at(card, pointer)
        for panel, kind in self._targets.items():
            panel.outline(isinstance(move, kind))

    def drop(self, card: CardId, pointer: QPoint) -> None:
        move = self._move_at(card, pointer) if self._ghost.isVisible() else None
        self._put_away()
        if move and self._model.view.is_legal(move):
            self._model.propose(move)
        elif move and self._model.selected != card:
            self._model.select(card)  # the bar then says why not

    def _move_at(self, card: CardId, pointer: QPoint) -> Move | None:
        under = (
            kind
            for panel, kind in self._targets.items()
            if panel.rect().contains(panel.mapFromGlobal(pointer))
        )
        return next((kind(card) for kind in under), None)

    def _put_away(self) -> None:
        self._ghost.hide()
        for panel in self._targets:
            panel.outline(False)
