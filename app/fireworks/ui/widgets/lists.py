"""Lists on Qt's item model: `SentenceList` for reading, and `RowList` for picking a row to act on."""

from collections.abc import Callable, Sequence
from enum import StrEnum
from functools import lru_cache
from math import ceil
from typing import Any, Generic, TypeVar

from msgspec import Struct
from PySide6.QtCore import (
    QAbstractListModel,
    QModelIndex,
    QPersistentModelIndex,
    QPoint,
    QRect,
    QSize,
    Qt,
    Signal,
)
from PySide6.QtGui import QColor, QFont, QFontMetrics, QPainter, QResizeEvent, QStaticText, QTextOption
from PySide6.QtWidgets import QListView, QStyledItemDelegate, QStyleOptionViewItem

from fireworks.ui.art.primitives import rounded_rect
from fireworks.ui.theme import Theme, theme_of
from fireworks.ui.widgets.buttons import Button, SingleClickButton
from fireworks.ui.widgets.focus import shows_focus
from fireworks.ui.widgets.labels import tooltip_markup

Index = QModelIndex | QPersistentModelIndex
Role = Qt.ItemDataRole
T = TypeVar("T")

_ROOT = QModelIndex()


class Tone(StrEnum):
    """Each value names a colour of the theme."""

    NORMAL = "text"
    QUIET = "quiet"
    WARNING = "danger"

    def colour(self, theme: Theme) -> QColor:
        return QColor(getattr(theme, self))


class Sentence(Struct, frozen=True):
    text: str
    tone: Tone = Tone.NORMAL

    def data(self, role: int) -> str | None:
        return self.text if role == Role.DisplayRole else None


class Row(Struct, Generic[T], frozen=True):
    key: T  # what the row stands for; the selection follows it when the rows change
    title: str
    detail: str = ""
    tone: Tone = Tone.QUIET  # of the detail
    tooltip: str = ""

    def data(self, role: int) -> str | None:
        if role == Role.DisplayRole:
            return f"{self.title}\n{self.detail}".strip()
        return tooltip_markup(self.tooltip) if role == Role.ToolTipRole else None


Item = TypeVar("Item", bound="Sentence | Row[Any]")


class ListModel(QAbstractListModel, Generic[Item]):
    def __init__(self, parent: QListView) -> None:
        super().__init__(parent)
        self.items: list[Item] = []

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.items)

    def data(self, index: Index, role: int = Role.DisplayRole) -> str | None:
        return self.items[index.row()].data(role) if index.isValid() else None

    def replace(self, items: Sequence[Item]) -> None:
        """Rows change in place, since a reset would cost a screen reader its position."""
        old = len(self.items)
        new = len(items)
        if new < old:
            self.beginRemoveRows(_ROOT, new, old - 1)
            del self.items[new:]
            self.endRemoveRows()
        elif new > old:
            self.beginInsertRows(_ROOT, old, new - 1)
            self.items += items[old:]
            self.endInsertRows()
        changed = [row for row, item in enumerate(items) if item != self.items[row]]
        self.items = list(items)
        if changed:
            self.dataChanged.emit(self.index(changed[0]), self.index(changed[-1]))


class ListView(QListView):
    """It has no size of its own, so give it a stretch in its layout."""

    current_row_changed = Signal(int)

    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setResizeMode(QListView.ResizeMode.Adjust)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

    @property
    def current_row(self) -> int:
        return self.currentIndex().row()

    def set_current_row(self, row: int) -> None:
        self.setCurrentIndex(self.model().index(row, 0))

    def currentChanged(self, current: Index, previous: Index) -> None:
        super().currentChanged(current, previous)
        self.current_row_changed.emit(current.row())

    def minimumSizeHint(self) -> QSize:
        return QSize(0, 0)

    def sizeHint(self) -> QSize:
        return QSize(0, 0)


class SentenceList(ListView):
    """Wrapped plain sentences. It keeps the marked one in sight, or the newest unless it is scrolled back."""

    def __init__(self, name: str) -> None:
        super().__init__(name)
        self.marked: int | None = None
        self.sentences: ListModel[Sentence] = ListModel(self)
        self.setObjectName("log")
        self.setModel(self.sentences)
        self.setItemDelegate(SentenceDelegate(self))
        self.follows = True  # it is not scrolled back
        self.verticalScrollBar().valueChanged.connect(self._note_place)
        self.setSelectionMode(QListView.SelectionMode.NoSelection)

    def present(self, sentences: list[Sentence]) -> None:
        if sentences != self.sentences.items:
            self.sentences.replace(sentences)
            follows = self.follows
            self.doItemsLayout()
            if follows and self.marked is None:
                self.scrollToBottom()

    def mark(self, row: int | None) -> None:
        if row != self.marked:
            self.marked = row
            self.viewport().update()
            self._scroll()

    def resizeEvent(self, event: QResizeEvent) -> None:
        follows = self.follows
        super().resizeEvent(event)
        if follows or self.marked is not None:
            self._scroll()

    def _note_place(self, value: int) -> None:
        self.follows = value == self.verticalScrollBar().maximum()

    def _scroll(self) -> None:
        self.scrollToBottom() if self.marked is None else self.scrollTo(self.sentences.index(self.marked))


class RowList(ListView, Generic[T]):
    """Rows with a title and a line of detail. One is selected whenever there are any."""

    selection_changed = Signal()  # to another row, or the rows themselves changed

    def __init__(self, name: str) -> None:
        super().__init__(name)
        self.rows: ListModel[Row[T]] = ListModel(self)
        self.setModel(self.rows)
        self.setItemDelegate(_RowDelegate(self))
        self.current_row_changed.connect(self.selection_changed)

    @property
    def selected(self) -> T | None:
        return self.rows.items[self.current_row].key if self.current_row >= 0 else None

    def present(self, rows: list[Row[T]]) -> None:
        selected = self.selected
        if rows != self.rows.items:
            self.blockSignals(True)
            self.rows.replace(rows)
            self.doItemsLayout()
            self.set_current_row(next((place for place, row in enumerate(rows) if row.key == selected), 0))
            self.blockSignals(False)
        self.selection_changed.emit()

    def button(
        self,
        label: str,
        act: Callable[[T], object],
        style: str = "small",
        applies: Callable[[T], bool] = lambda _: True,
    ) -> Button:
        """A button that acts on the selected row's key, and is enabled while it `applies` to that."""
        button = SingleClickButton(label, lambda: self.selected is not None and act(self.selected), style)

        def follow() -> None:
            enabled = self.selected is not None and applies(self.selected)
            if button.hasFocus() and not enabled:
                self.setFocus()  # Qt would pass it to the next button, which a second Enter would press
            button.setEnabled(enabled)
            button.setAccessibleDescription(self.currentIndex().data() or "")

        self.selection_changed.connect(follow)
        follow()
        return button


class SentenceDelegate(QStyledItemDelegate):
    """Qt's own cuts a line short when a word is too long, or comes from a taller fallback font."""

    def __init__(self, view: SentenceList) -> None:
        super().__init__(view)
        self._view = view

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        text = self.wrapped(self._view.sentences.items[index.row()].text)
        return QSize(1, ceil(text.size().height()) + self._view.font().pixelSize() // 2)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        view = self._view
        sentence = view.sentences.items[index.row()]
        rect = self.prepare(painter, index)
        painter.setPen(sentence.tone.colour(theme_of(view)))
        painter.drawStaticText(
            rect.left(), rect.top() + view.font().pixelSize() // 4, self.wrapped(sentence.text)
        )

    def prepare(self, painter: QPainter, index: Index) -> QRect:
        """Set the font and paint the row's background. Returns the row's rectangle."""
        view = self._view
        rect = self._view.visualRect(index)
        if index.row() == view.marked or (shows_focus(view) and index.row() == view.current_row):
            painter.fillRect(rect, QColor(theme_of(view).raised))
        painter.setFont(view.font())
        return rect

    def wrapped(self, text: str) -> QStaticText:
        # Room for the scroll bar is always left, so that its coming changes no line.
        font = self._view.font()
        return wrapped_text(text, font, self._view.width() - font.pixelSize())


class _RowDelegate(QStyledItemDelegate, Generic[T]):
    def __init__(self, view: RowList[T]) -> None:
        super().__init__(view)
        self._view = view

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        row = self._view.rows.items[index.row()]
        metrics = self._view.fontMetrics()
        detail = ceil(self._detail(row)[0].size().height()) if row.detail else 0
        return QSize(1, metrics.height() + detail + 2 * self._padding())

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        view = self._view
        padding = self._padding()
        row = view.rows.items[index.row()]
        rect = view.visualRect(index)
        theme = theme_of(view)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if index.row() == view.current_row:
            rounded_rect(
                painter, rect.toRectF(), padding, theme.raised, theme.focus if shows_focus(view) else None, 2
            )
        inside = rect.adjusted(2 * padding, padding, -2 * padding, -padding)
        bold = QFont(view.font())
        bold.setBold(True)
        painter.setFont(bold)
        painter.setPen(QColor(theme.text))
        painter.drawText(
            inside, 0, QFontMetrics(bold).elidedText(row.title, Qt.TextElideMode.ElideRight, inside.width())
        )
        detail, font = self._detail(row)
        painter.setFont(font)
        painter.setPen(row.tone.colour(theme))
        painter.drawStaticText(inside.topLeft() + QPoint(0, view.fontMetrics().height()), detail)

    def _padding(self) -> int:
        return self._view.fontMetrics().height() // 4

    def _detail(self, row: Row[T]) -> tuple[QStaticText, QFont]:
        font = QFont(self._view.font())
        font.setPixelSize(self._view.fontInfo().pixelSize() * 6 // 7)
        return wrapped_text(row.detail, font, self._view.width() - 6 * self._padding()), font


@lru_cache(maxsize=512)
def wrapped_text(text: str, font: QFont, width: int) -> QStaticText:
    wrapping = QTextOption()
    wrapping.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
    wrapped = QStaticText(text)
    wrapped.setTextFormat(Qt.TextFormat.PlainText)
    wrapped.setTextOption(wrapping)
    wrapped.setTextWidth(max(1, width))
    wrapped.prepare(font=font)
    return wrapped
