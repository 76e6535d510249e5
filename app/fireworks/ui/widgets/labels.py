"""Text that is never read as markup."""

from functools import lru_cache

from PySide6 import QtCore
from PySide6.QtCore import QSize
from PySide6.QtGui import QFont, QFontMetrics, QPainter, QPaintEvent, QStaticText, QTransform
from PySide6.QtWidgets import QApplication, QLabel, QWidget


class Text(QLabel):
    """`style` is a name from the style sheet, such as "heading" or "quiet"."""

    def __init__(self, text: str = "", style: str = "", *, wrap: bool = False, centred: bool = False) -> None:
        super().__init__()
        self.setProperty("textFormat", "PlainText")
        self.setText(text)
        self.setObjectName(style)
        self.setWordWrap(wrap)
        if centred:
            self.setProperty("alignment", "AlignCenter")


class Line(Text):
    """One line that ends in an ellipsis where it has no room. For text of any length, such as a name."""

    keeps_its_end = False  # the ellipsis goes in the middle

    def minimumSizeHint(self) -> QSize:
        return QSize(0, super().minimumSizeHint().height())

    def paintEvent(self, event: QPaintEvent) -> None:
        rect = self.contentsRect()
        shown = _elided(self.text(), self.font(), self.keeps_its_end, rect.width() + 1)
        spare = rect.size().toSizeF() - shown.size()
        centred = self.alignment() & QtCore.Qt.AlignmentFlag.AlignHCenter
        with QPainter(self) as painter:
            self.drawFrame(painter)
            painter.setPen(self.palette().color(self.foregroundRole()))
            painter.drawStaticText(
                rect.x() + int(spare.width() / 2 if centred else 0), rect.y() + int(spare.height() / 2), shown
            )


@lru_cache(maxsize=256)
def _elided(text: str, font: QFont, in_the_middle: bool, width: int) -> QStaticText:
    elision = QtCore.Qt.TextElideMode.ElideMiddle if in_the_middle else QtCore.Qt.TextElideMode.ElideRight
    shown = QStaticText(QFontMetrics(font).elidedText(text, elision, width))
    shown.setTextFormat(QtCore.Qt.TextFormat.PlainText)
    shown.prepare(QTransform(), font)
    return shown


def explain(widget: QWidget, text: str) -> None:
    """Give a widget a tooltip. Qt guesses whether a tooltip is markup, so this one always is, escaped."""
    escaped = text.replace("&", "&amp;").replace("<", "&lt;").replace("\n", "<br>")
    widget.setToolTip(f"<qt>{escaped}</qt>" if text else "")
    widget.setAccessibleDescription(text)


def hide_tooltips() -> None:
    """At once: `QToolTip.hideText` lets one linger."""
    for window in QApplication.topLevelWidgets():
        if window.windowType() == QtCore.Qt.WindowType.ToolTip:
            window.close()


def restyle(widget: QWidget, flag: str, on: bool) -> None:
    """Set a property that the style sheet looks at."""
    if bool(widget.property(flag)) != on:
        widget.setProperty(flag, on)
        widget.style().unpolish(widget)
        widget.style().polish(widget)
        widget.update()
