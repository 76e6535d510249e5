"""A list of wrapped plain sentences that keeps its newest in sight."""

from functools import lru_cache
from math import ceil

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QPoint, QSize, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QResizeEvent, QStaticText, QTextOption, QTransform
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QStyledItemDelegate, QStyleOptionViewItem

from fireworks.ui.theme import Look
from fireworks.ui.widgets.buttons import shows_focus

Index = QModelIndex | QPersistentModelIndex


class Lines(QListWidget):
    def __init__(self, name: str, *, numbered: bool = False) -> None:
        super().__init__()
        self.numbered = numbered
        self.marked: int | None = None
        self.lines: list[tuple[str, str, str]] = []
        self.setObjectName("log")
        self.setAccessibleName(name)
        self.setItemDelegate(_Typesetter(self))
        self.setResizeMode(QListWidget.ResizeMode.Adjust)
        self.setSelectionMode(QListWidget.SelectionMode.NoSelection)
        self.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

    def present(self, lines: list[tuple[str, str, str]]) -> None:
        """Each line is its label in the margin, its text and its colour."""
        if lines == self.lines:
            return
        grown = len(lines) != len(self.lines)
        while self.count() > len(lines):
            self.takeItem(self.count() - 1)
        self.lines = lines
        for place, (label, text, _) in enumerate(lines):
            (self.item(place) or QListWidgetItem(self)).setText(f"{label} {text}".strip())
        self.doItemsLayout()
        if grown and self.marked is None:
            self.scrollToBottom()

    def mark(self, row: int | None) -> None:
        if row != self.marked:
            self.marked = row
            self.viewport().update()
            self.scrollToBottom() if row is None else self.scrollToItem(self.item(row))

    def minimumSizeHint(self) -> QSize:
        return QSize(0, 0)

    def sizeHint(self) -> QSize:
        return QSize(0, 0)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.scrollToBottom() if self.marked is None else self.scrollToItem(self.item(self.marked))


class _Typesetter(QStyledItemDelegate):
    """Qt's own cuts a line short when a word is too long, or comes from a taller fallback font."""

    def __init__(self, lines: Lines) -> None:
        super().__init__(lines)
        self._list = lines

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        font = self._list.font()
        text = self._set(self._list.lines[index.row()][1], font)
        return QSize(1, ceil(text.size().height()) + font.pixelSize() // 2)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        label, text, colour = self._list.lines[index.row()]
        rect, font = self._list.visualRect(index), self._list.font()
        if index.row() == self._list.marked or (
            shows_focus(self._list) and index.row() == self._list.currentRow()
        ):
            painter.fillRect(rect, QColor(Look.theme.raised))
        corner = rect.topLeft() + QPoint(0, font.pixelSize() // 4)
        painter.setFont(font)
        painter.setPen(QColor(Look.theme.quiet))
        painter.drawStaticText(corner, self._set(label, font))
        painter.setPen(QColor(colour))
        painter.drawStaticText(corner + QPoint(self._margin(font), 0), self._set(text, font))

    def _margin(self, font: QFont) -> int:
        return round(font.pixelSize() * 1.75) if self._list.numbered else 0

    def _set(self, text: str, font: QFont) -> QStaticText:
        # Room for the scroll bar is always left, so that its coming changes no line.
        return _wrapped(text, font, self._list.width() - self._margin(font) - font.pixelSize())


@lru_cache(maxsize=512)
def _wrapped(text: str, font: QFont, width: int) -> QStaticText:
    wrapping = QTextOption()
    wrapping.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
    wrapped = QStaticText(text)
    wrapped.setTextFormat(Qt.TextFormat.PlainText)
    wrapped.setTextOption(wrapping)
    wrapped.setTextWidth(max(1, width))
    wrapped.prepare(QTransform(), font)
    return wrapped
