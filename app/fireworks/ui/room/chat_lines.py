"""What has been said in the chat. It is plain text, in which web links are underlined and can be chosen."""

from functools import lru_cache
from math import ceil

from PySide6.QtCore import QPointF, QRectF, QSize, QSizeF, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QFocusEvent,
    QFont,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QTextCharFormat,
    QTextLayout,
    QTextLine,
    QTextOption,
)
from PySide6.QtWidgets import QStyledItemDelegate, QStyleOptionViewItem

from fireworks.games.portraits import Portrait
from fireworks.model.web_links import WebLink, web_links
from fireworks.room.updates import ChatLine
from fireworks.text.key_names import enter_key
from fireworks.text.network import chat_line_text
from fireworks.text.translation import counted, tr
from fireworks.ui.art.portraits import draw_portrait
from fireworks.ui.art.primitives import rounded_rect
from fireworks.ui.theme import theme_of
from fireworks.ui.widgets.focus import shows_focus
from fireworks.ui.widgets.lists import Index, Role, Sentence, SentenceList

_TABBED = (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason)


class Remark(Sentence, frozen=True):
    portrait: Portrait | None = None  # None if its speaker left before the reader came
    links: tuple[WebLink, ...] = ()
    said_from: int = 0  # where in the text the speaker's words begin, which the links count from

    def data(self, role: int) -> str | None:
        if role == Role.AccessibleDescriptionRole and self.links:
            return counted(
                len(self.links),
                "Has a link. Press {enter} to see it.",
                "Has {count} links. Press {enter} to see them.",
                enter=enter_key(),
            )
        return Sentence.data(self, role)

    def name_span(self) -> range:
        return range(self._position(0))

    def link_spans(self) -> list[range]:
        return [range(self._position(link.start), self._position(link.end)) for link in self.links]

    def _position(self, place: int) -> int:
        """Of a place in the speaker's words, as Qt counts: an emoji is two characters."""
        return len(self.text[: self.said_from + place].encode("utf-16-le")) // 2


def remark(line: ChatLine, portrait: Portrait | None = None) -> Remark:
    """A name is never a link."""
    text = chat_line_text(line)
    return Remark(text, portrait=portrait, links=web_links(line.text), said_from=text.rindex(line.text))


class ChatLines(SentenceList):
    link_chosen = Signal(object, int)  # all the links of a line, and which of them

    def __init__(self) -> None:
        super().__init__(tr("Chat"))
        self._delegate = _Bubbles(self)
        self._pressed: tuple[tuple[WebLink, ...], int] | None = None
        self.setItemDelegate(self._delegate)
        self.setMouseTracking(True)
        self.verticalScrollBar().valueChanged.connect(lambda: self.viewport().update())

    def link_at(self, point: QPointF) -> tuple[tuple[WebLink, ...], int] | None:
        index = self.indexAt(point.toPoint())
        said = self.remark_at(index.row())
        position = _position_at(self._delegate.laid_out(index), point - self._delegate.corner(index))
        under = [place for place, span in enumerate(said.link_spans()) if position in span]
        return (said.links, under[0]) if under else None

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        super().mouseMoveEvent(event)
        if self.link_at(event.position()):
            self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        else:
            self.viewport().unsetCursor()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        is_left = event.button() is Qt.MouseButton.LeftButton
        self._pressed = self.link_at(event.position()) if is_left else None
        super().mousePressEvent(event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self._pressed = None  # the first click has asked already

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        pressed = self._pressed
        self._pressed = None
        super().mouseReleaseEvent(event)
        # A new line may have moved another link under the pointer since the press.
        if pressed and pressed == self.link_at(event.position()):
            self.link_chosen.emit(*pressed)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        links = self.remark_at(self.current_row).links
        if not links or event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            super().keyPressEvent(event)
        elif not event.isAutoRepeat():
            self.link_chosen.emit(links, 0)

    def focusInEvent(self, event: QFocusEvent) -> None:
        if event.reason() in _TABBED:
            self.set_current_row(len(self.sentences.items) - 1)
        super().focusInEvent(event)

    def updateGeometries(self) -> None:
        """A few lines lie at the bottom, by the field."""
        spare = self.contentsRect().height() - self.contentsSize().height()
        self.setViewportMargins(0, max(0, spare), 0, 0)
        super().updateGeometries()

    def remark_at(self, row: int) -> Remark:
        """An empty one where there is no row."""
        sentence = self.sentences.items[row] if row >= 0 else None
        return sentence if isinstance(sentence, Remark) else Remark("")


class _Bubbles(QStyledItemDelegate):
    """Each remark is a bubble beside its speaker's face."""

    def __init__(self, view: ChatLines) -> None:
        super().__init__(view)
        self._view = view

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(1, ceil(self.laid_out(index).boundingRect().height()) + 3 * self._padding)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        view = self._view
        place = view.visualRect(index)
        is_going = place.top() < -self._padding and place.height() < view.viewport().height()
        painter.setOpacity(0.3 if is_going else 1)
        theme = theme_of(view)
        padding = self._padding
        layout = self.laid_out(index)
        width = max(layout.lineAt(line).naturalTextWidth() for line in range(layout.lineCount()))
        words = QRectF(self.corner(index), QSizeF(width, layout.boundingRect().height()))
        bubble = words.adjusted(-2 * padding, -padding, 2 * padding, padding)
        rim = theme.focus if shows_focus(view) and index.row() == view.current_row else None
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        rounded_rect(painter, bubble, 3 * padding, theme.raised, rim, 2)
        if portrait := view.remark_at(index.row()).portrait:
            draw_portrait(painter, QRectF(0, bubble.top(), self._face, self._face), portrait, theme)
        painter.setPen(QColor(theme.text))
        layout.draw(painter, words.topLeft())

    def corner(self, index: Index) -> QPointF:
        """Of the words."""
        return QPointF(self._face + 3 * self._padding, self._view.visualRect(index).top() + self._padding)

    def laid_out(self, index: Index) -> QTextLayout:
        view = self._view
        # Room for the scroll bar is always left, so that its coming changes no line.
        width = view.width() - self._face - 5 * self._padding - view.font().pixelSize()
        return _laid_out(view.remark_at(index.row()), view.font(), width, theme_of(view).highlight)

    @property
    def _padding(self) -> int:
        return self._view.fontMetrics().height() // 4

    @property
    def _face(self) -> int:
        return self._view.fontMetrics().height() + 2 * self._padding


@lru_cache(maxsize=256)
def _laid_out(said: Remark, font: QFont, width: int, link_colour: str) -> QTextLayout:
    wrapping = QTextOption()
    wrapping.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
    name = QTextCharFormat()
    name.setFontWeight(QFont.Weight.Bold)
    link = QTextCharFormat()
    link.setFontUnderline(True)
    link.setForeground(QColor(link_colour))
    layout = QTextLayout(said.text, font)
    layout.setTextOption(wrapping)
    layout.setCacheEnabled(True)
    layout.setFormats([_part(said.name_span(), name), *(_part(span, link) for span in said.link_spans())])
    layout.beginLayout()
    top = 0.0
    while (line := layout.createLine()).isValid():
        line.setLineWidth(max(1, width))
        line.setPosition(QPointF(0, top))
        top += line.height()
    layout.endLayout()
    return layout


def _part(span: range, look: QTextCharFormat) -> QTextLayout.FormatRange:
    part = QTextLayout.FormatRange()
    # PySide's stubs leave these fields out.
    part.start, part.length, part.format = span.start, len(span), look  # type: ignore[attr-defined, unused-ignore]
    return part


def _position_at(layout: QTextLayout, point: QPointF) -> int | None:
    for line in map(layout.lineAt, range(layout.lineCount())):
        if line.naturalTextRect().contains(point):
            return line.xToCursor(point.x(), QTextLine.CursorPosition.CursorOnCharacter)
    return None
