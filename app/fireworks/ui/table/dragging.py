"""Dragging one's own card to play or discard it. Qt's own dragging would run a nested event loop."""

from PySide6.QtCore import QPoint, QRect, Qt, QTimer
from PySide6.QtWidgets import QApplication, QWidget

from fireworks.engine import CardId, Discard, Move, Play
from fireworks.model.table import TableModel
from fireworks.text.translation import tr
from fireworks.ui.art.told import draw_told_back, drawn_marks
from fireworks.ui.table.card import CardWidget
from fireworks.ui.table.places import Places
from fireworks.ui.widgets.labels import Text, set_style_flag
from fireworks.ui.widgets.painted import Picture


class Dragging:
    def __init__(self, table: QWidget, model: TableModel) -> None:
        self._table = table
        self._model = model
        self.play_target = _target(tr("Play"), table)
        self.discard_target = _target(tr("Discard"), table)
        self._aimed_at: Text | None = None
        # A drag to the stacks crosses the discards, so a card must rest there before it can be let go.
        self._rest = QTimer(table, singleShot=True)
        self._rest.timeout.connect(self._show_aim)
        mode = model.view.board.mode
        self._dragged_card = Picture(
            lambda painter, rect, told, _: draw_told_back(painter, rect, drawn_marks(told, mode)),
            mode.untold,
        )
        self._dragged_card.setParent(table)
        self._dragged_card.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._dragged_card.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._dragged_card.hide()
        model.changed.connect(self._end_drag)

    def keep_to(self, places: Places) -> None:
        self.play_target.setGeometry(places.sky)
        lost = QRect(places.lost)
        lost.setTop(places.sky.bottom() + 2)
        lost.setBottom(places.seats[-1].panel.top())
        self.discard_target.setGeometry(lost)

    def drag(self, card: CardId, widget: CardWidget, pointer: QPoint) -> None:
        """`pointer` is in the screen's coordinates."""
        model = self._model
        if not (model.takes_moves and model.view.is_legal(Play(card))):
            return
        self._dragged_card.state = widget.state.told
        self._dragged_card.resize(widget.card_rect(self._table).size().toSize())
        self._dragged_card.move(self._table.mapFromGlobal(pointer) - self._dragged_card.rect().center())
        self._dragged_card.raise_()
        self._dragged_card.show()
        self._aim(pointer)

    def drop(self, card: CardId, pointer: QPoint) -> None:
        if not self._dragged_card.isVisible():
            return
        self._aim(pointer)
        moves: dict[Text | None, Move] = {self.play_target: Play(card), self.discard_target: Discard(card)}
        move = moves.get(self._aimed_at)
        is_meant = not self._rest.isActive()
        self._end_drag()
        if move and is_meant and self._model.view.is_legal(move):
            self._model.submit_or_warn(move)
        elif move and self._model.selected != card:
            self._model.select(card)  # its choices then offer the move, or say why not

    def _aim(self, pointer: QPoint) -> None:
        point = self._table.mapFromGlobal(pointer)
        targets = (self.play_target, self.discard_target)
        aimed_at = next((each for each in targets if each.geometry().contains(point)), None)
        if aimed_at is not self._aimed_at:
            self._aimed_at = aimed_at
            self._rest.stop()
            if aimed_at is self.discard_target and (wait := QApplication.doubleClickInterval() // 2):
                self._rest.start(wait)
        self._show_aim()

    def _show_aim(self) -> None:
        for target in (self.play_target, self.discard_target):
            target.show()
            set_style_flag(target, "aimed", target is self._aimed_at and not self._rest.isActive())

    def _end_drag(self) -> None:
        self._rest.stop()
        self._aimed_at = None
        for widget in (self._dragged_card, self.play_target, self.discard_target):
            widget.hide()


def _target(label: str, table: QWidget) -> Text:
    target = Text(label, "target")
    target.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
    target.setParent(table)
    target.hide()
    return target
