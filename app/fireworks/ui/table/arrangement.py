"""Puts the table's parts in their places, and shares the room that is left among those that come and go."""

from typing import Protocol

from PySide6.QtCore import QObject, QPoint, QRect
from PySide6.QtWidgets import QVBoxLayout, QWidget

from fireworks.model.table import TableModel
from fireworks.ui.table.board import BoardView
from fireworks.ui.table.choices import Choices
from fireworks.ui.table.coach import CalloutPanel
from fireworks.ui.table.curtain import Curtain
from fireworks.ui.table.dragging import Dragging
from fireworks.ui.table.finale import Finale
from fireworks.ui.table.hands import Hands
from fireworks.ui.table.header import Header
from fireworks.ui.table.places import Measures, Places, places_in
from fireworks.ui.theme import zoom_for
from fireworks.ui.widgets.layouts import Pages, show_if
from fireworks.ui.widgets.notices import Notices
from fireworks.ui.widgets.painted import Panel


class Parts(Protocol):
    model: TableModel
    header: Header
    hands: Hands
    board: BoardView
    dragging: Dragging
    curtain: Curtain
    finale: Finale
    choices: Choices
    callout: CalloutPanel
    notices: Notices
    side: QVBoxLayout
    side_panel: Panel
    side_share: float
    bars: Pages
    result_choices: QWidget

    def keeps_the_side(self) -> bool: ...
    def side_within(self, room: QRect) -> QRect: ...


class Arrangement(QObject):
    def __init__(self, table: QWidget, parts: Parts) -> None:
        super().__init__(table)
        self._table = table
        self._parts = parts
        self._places: Places | None = None

    def refresh(self) -> None:
        table = self._table
        parts = self._parts
        table.ensurePolished()
        caption = parts.board.discards_caption.sizeHint().width()
        measures = Measures(zoom_for(table.window().size()), table.fontMetrics().height(), caption)
        room = table.rect().adjusted(measures.gap, measures.padding // 2, -measures.gap, -2)
        height = max(parts.header.heightForWidth(room.width()), parts.header.minimumSizeHint().height())
        parts.header.setGeometry(room.left(), room.top(), room.width(), height)
        room.setTop(room.top() + height + measures.padding)
        setup = parts.model.view.board.setup
        places = places_in(room, setup, measures, parts.side_share, is_a_replay=bool(parts.model.bookmark))
        if places != self._places:
            self._places = places
            self._place_the_board(places)
            parts.hands.move_to(places.seats)
            parts.dragging.keep_to(places)
        parts.curtain.stand_in(self._above_the_stacks(places.field))
        self._place_the_bar(places)
        parts.choices.keep_to(places)
        parts.notices.place()

    def side_room(self) -> QRect:
        if not self._places:
            return self._table.rect()
        side = QRect(self._places.side)
        if not self._parts.finale.isHidden():
            side.setTop(self._places.body.top())
        return side

    def place_the_side(self) -> None:
        """Notices take their room from the log, so that they cover nothing."""
        parts = self._parts
        side = self.side_room()
        if not parts.notices.isHidden():
            side.setTop(min(side.bottom(), parts.notices.geometry().bottom() + parts.side.spacing()))
        show_if(parts.side_panel, self._has_a_side())
        parts.side_panel.setGeometry(parts.side_within(side))

    def spare_sky(self) -> QRect:
        """Where words hide only fireworks: between the teammates' cards and the stacks.

        While the curtain hangs there, it is the empty place of the player's own hand.
        """
        finale = self._parts.finale
        if not self._places:
            return self._table.rect()
        if not finale.isHidden():
            return finale.geometry().adjusted(0, 0, 0, -finale.height() * 3 // 4)
        if not self._parts.curtain.isHidden():
            return self._places.bottom
        sky = self._above_the_stacks(self._places.sky)
        sky.setTop(self._places.seats[0].face.top())
        return sky

    def share_the_sky(self) -> None:
        """Choices come first, then the coach, and then what players say."""
        parts = self._parts
        covers = [] if parts.choices.isHidden() else [parts.choices.geometry()]
        if not parts.callout.isHidden():
            parts.callout.stand_in(self.spare_sky(), covers)
            covers.append(parts.callout.geometry())
        if not parts.notices.isHidden():
            covers.append(parts.notices.geometry())
        for panel in parts.hands.panels:
            panel.speak_around(covers)

    def _place_the_board(self, places: Places) -> None:
        board = self._parts.board
        board.stacks_panel.setGeometry(places.sky)
        board.discard_tray.setGeometry(places.tray)
        board.discards_panel.setGeometry(places.lost)
        board.discards_caption.setGeometry(places.lost_caption)
        board.tokens.setGeometry(places.tokens)
        board.deck.setGeometry(places.deck)

    def _place_the_bar(self, places: Places) -> None:
        """At the finale it stands clear of the window's edge, and under the score if it fits there."""
        parts = self._parts
        lift = places.bar.height() // 3
        finale = (places.field if self._has_a_side() else places.body).adjusted(0, 0, 0, -lift)
        parts.finale.setGeometry(finale)
        bar = QRect(places.bar)
        if not parts.finale.isHidden() and parts.result_choices.sizeHint().width() <= finale.width():
            bar.setRect(finale.left(), finale.bottom(), finale.width(), bar.height())
        parts.bars.setGeometry(bar)

    def _has_a_side(self) -> bool:
        return self._parts.finale.isHidden() or self._parts.keeps_the_side()

    def _above_the_stacks(self, area: QRect) -> QRect:
        board = self._parts.board
        stack = board.stack_rect(next(iter(board.stacks)), self._table)
        return QRect(area.topLeft(), QPoint(area.right(), round(stack.top()) - 4))
