"""Past games as a grid of their skies."""

from math import ceil

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QHelpEvent, QPainter, QResizeEvent
from PySide6.QtWidgets import (
    QAbstractItemView,
    QListView,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QToolTip,
)

from fireworks.engine import Ending
from fireworks.games.history import Entry
from fireworks.model.history import HistoryModel, Index
from fireworks.text.history import deck_and_mark
from fireworks.text.names import capitalised, listed
from fireworks.text.translation import tr
from fireworks.ui.art.history import PastGame, draw_past_game
from fireworks.ui.art.primitives import faded, inset, rounded_rect
from fireworks.ui.theme import theme_of
from fireworks.ui.widgets.focus import shows_focus
from fireworks.ui.widgets.labels import tooltip_markup
from fireworks.ui.widgets.lists import ListView

_USUAL_TILE = QSize(26, 12)  # in heights of its font
_TALLEST = 0.66  # of its width


class Skies(ListView):
    def __init__(self, games: HistoryModel) -> None:
        super().__init__(tr("History"))
        self.games = games
        self.setModel(games)
        self.setItemDelegate(_Tiles(self))
        self.setFlow(QListView.Flow.LeftToRight)
        self.setWrapping(True)
        self.setUniformItemSizes(True)
        self.setSelectionMode(QListView.SelectionMode.ExtendedSelection)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_Hover)
        games.backlog.changed.connect(self.viewport().update)

    @property
    def chosen(self) -> list[Entry]:
        return [self.games.entries[index.row()] for index in self.selectedIndexes()]

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.doItemsLayout()  # Qt does so only for a new width
        self.verticalScrollBar().setSingleStep(self.tile_size().height() // 3)  # a wheel's notch takes three

    def tile_size(self) -> QSize:
        """Whole tiles fill the view, beside the room that its scroll bar may need. A few games get more."""
        em = self.font().pixelSize()
        room = self.maximumViewportSize() - QSize(self.verticalScrollBar().sizeHint().width() + em // 2, 0)
        games = max(1, self.games.rowCount())
        columns = min(games, max(2, room.width() // (_USUAL_TILE.width() * em)))
        rows = min(ceil(games / columns), max(2, room.height() // (_USUAL_TILE.height() * em)))
        width = room.width() // columns
        return QSize(width, min(room.height() // rows, int(width * _TALLEST)))

    def past_game(self, entry: Entry) -> PastGame:
        games = self.games
        deck, mark = deck_and_mark(entry)
        return PastGame(
            games.board(entry),
            entry.score,
            entry.mode.perfect_score,
            who=listed(entry.names),
            when=" · ".join(filter(None, (mark, capitalised(games.day(entry))))),
            deck=deck,
            remark=games.remark(entry),
            is_a_feat=entry.ending is Ending.PERFECT or entry.id in games.bests,
        )


class _Tiles(QStyledItemDelegate):
    def __init__(self, view: Skies) -> None:
        super().__init__(view)
        self._view = view

    def helpEvent(
        self, event: QHelpEvent, view: QAbstractItemView, option: QStyleOptionViewItem, index: Index
    ) -> bool:
        """The tooltip has the time, and whatever the tile has no room for."""
        QToolTip.showText(event.globalPos(), tooltip_markup(index.data() or ""), view)
        return True

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return self._view.tile_size()

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        view = self._view
        theme = theme_of(view)
        em = view.font().pixelSize()
        rect = inset(QRectF(option.rect), round(em * 0.4))
        is_chosen = QStyle.StateFlag.State_Selected in option.state
        is_hovered = QStyle.StateFlag.State_MouseOver in option.state
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setFont(view.font())
        is_raised = is_hovered or (is_chosen and theme.is_plain)  # whose rims are all bright
        fill = faded(theme.raised if is_raised else theme.panel, 0.8)
        rounded_rect(painter, rect, em, fill, theme.text if is_chosen else theme.line, 2 if is_chosen else 1)
        draw_past_game(painter, rect, view.past_game(view.games.entries[index.row()]), em, theme)
        if shows_focus(view) and index == view.currentIndex():
            rounded_rect(painter, inset(rect, 4), em - 4, None, theme.focus, 2)
        painter.restore()
