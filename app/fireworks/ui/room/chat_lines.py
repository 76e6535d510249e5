"""What has been said in the chat. It is plain text, in which web links are underlined and can be chosen."""

from functools import lru_cache
from math import ceil

from PySide6.QtCore import QPointF, QSize, Qt, Signal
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
from PySide6.QtWidgets import QStyleOptionViewItem

from fireworks.model.web_links import WebLink, web_links
from fireworks.room.updates import ChatLine
from fireworks.text.key_names import enter_key
from fireworks.text.network import chat_line_text
from fireworks.text.translation import counted, tr
from fireworks.ui.theme import theme_of
from fireworks.ui.widgets.lists import Index, Role, Sentence, SentenceDelegate, SentenceList

_TABBED = (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason)


class LinkedSentence(Sentence, frozen=True):
    links: tuple[WebLink, ...] = ()
    said_from: int = 0  # where in the text the speaker's words begin, which the links count from

    def data(self, role: int) -> str | None:
        if role == Role.AccessibleDescriptionRole:
            return counted(
                len(self.links),
                "Has a link. Press {enter} to see it.",
                "Has {count} links. Press {enter} to see them.",
                enter=enter_key(),
            )
        return Sentence.data(self, role)

    def spans(self) -> list[range]:
        """Where the links are, as Qt counts: an emoji is two characters."""

        def position(place: int) -> int:
            return len(self.text[: self.said_from + place].encode("utf-16-le")) // 2

        return [range(position(link.start), position(link.end)) for link in self.links]


def chat_sentence(line: ChatLine) -> Sentence:
    """A name is never a link."""
    text = chat_line_text(line)
    if links := web_links(line.text):
        return LinkedSentence(text, links=links, said_from=text.rindex(line.text))
    return Sentence(text)


class ChatLines(SentenceList):
    link_chosen = Signal(object, int)  # all the links of a line, and which of them

    def __init__(self) -> None:
        super().__init__(tr("Chat"))
        self._delegate = _LinkDelegate(self)
        self._pressed: tuple[tuple[WebLink, ...], int] | None = None
        self.setItemDelegate(self._delegate)
        self.setMouseTracking(True)

    def link_at(self, point: QPointF) -> tuple[tuple[WebLink, ...], int] | None:
        index = self.indexAt(point.toPoint())
        sentence = self._linked(index.row())
        if sentence is None:
            return None
        position = _position_at(self._delegate.laid_out(sentence), point - self._delegate.corner(index))
        under = [place for place, span in enumerate(sentence.spans()) if position in span]
        return (sentence.links, under[0]) if under else None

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
        sentence = self._linked(self.current_row)
        if sentence is None or event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            super().keyPressEvent(event)
        elif not event.isAutoRepeat():
            self.link_chosen.emit(sentence.links, 0)

    def focusInEvent(self, event: QFocusEvent) -> None:
        if event.reason() in _TABBED:
            self.set_current_row(len(self.sentences.items) - 1)
        super().focusInEvent(event)

    def _linked(self, row: int) -> LinkedSentence | None:
        sentence = self.sentences.items[row] if row >= 0 else None
        return sentence if isinstance(sentence, LinkedSentence) else None


class _LinkDelegate(SentenceDelegate):
    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        sentence = self._view.sentences.items[index.row()]
        if not isinstance(sentence, LinkedSentence):
            return super().sizeHint(option, index)
        height = self.laid_out(sentence).boundingRect().height()
        return QSize(1, ceil(height) + self._view.font().pixelSize() // 2)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        sentence = self._view.sentences.items[index.row()]
        if isinstance(sentence, LinkedSentence):
            self.prepare(painter, index)
            painter.setPen(sentence.tone.colour(theme_of(self._view)))
            self.laid_out(sentence).draw(painter, self.corner(index))
        else:
            super().paint(painter, option, index)

    def corner(self, index: Index) -> QPointF:
        rect = self._view.visualRect(index)
        return QPointF(rect.left(), rect.top() + self._view.font().pixelSize() // 4)

    def laid_out(self, sentence: LinkedSentence) -> QTextLayout:
        view = self._view
        font = self._view.font()
        return _laid_out(sentence, font, view.width() - font.pixelSize(), theme_of(view).highlight)


@lru_cache(maxsize=128)
def _laid_out(sentence: LinkedSentence, font: QFont, width: int, link_colour: str) -> QTextLayout:
    wrapping = QTextOption()
    wrapping.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
    layout = QTextLayout(sentence.text, font)
    layout.setTextOption(wrapping)
    layout.setCacheEnabled(True)
    layout.setFormats([_underlined(span, link_colour) for span in sentence.spans()])
    layout.beginLayout()
    top = 0.0
    while (line := layout.createLine()).isValid():
        line.setLineWidth(max(1, width))
        line.setPosition(QPointF(0, top))
        top += line.height()
    layout.endLayout()
    return layout


def _underlined(span: range, colour: str) -> QTextLayout.FormatRange:
    look = QTextCharFormat()
    look.setFontUnderline(True)
    look.setForeground(QColor(colour))
    part = QTextLayout.FormatRange()
    # PySide's stubs leave these fields out.
    part.start, part.length, part.format = span.start, len(span), look  # type: ignore[attr-defined, unused-ignore]
    return part


def _position_at(layout: QTextLayout, point: QPointF) -> int | None:
    for line in map(layout.lineAt, range(layout.lineCount())):
        if line.naturalTextRect().contains(point):
            return line.xToCursor(point.x(), QTextLine.CursorPosition.CursorOnCharacter)
    return None
