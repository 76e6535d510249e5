"""Text that is never read as markup."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QApplication, QLabel, QWidget


class Text(QLabel):
    """`style` is a name from the style sheet, such as "heading" or "quiet"."""

    def __init__(self, text: str = "", style: str = "", *, wrap: bool = False, centred: bool = False) -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setText(text)
        self.setObjectName(style)
        self.setWordWrap(wrap)
        if centred:
            self.setAlignment(Qt.AlignmentFlag.AlignCenter)


class Line(Text):
    """One line that ends in an ellipsis where it has no room. For text of any length, such as a name."""

    elision = Qt.TextElideMode.ElideRight

    def minimumSizeHint(self) -> QSize:
        return QSize(0, super().minimumSizeHint().height())

    def paintEvent(self, event: QPaintEvent) -> None:
        rect = self.contentsRect()
        shown = self.fontMetrics().elidedText(self.text(), self.elision, rect.width() + 1)
        with QPainter(self) as painter:
            self.drawFrame(painter)
            painter.setPen(self.palette().color(self.foregroundRole()))
            painter.drawText(rect, self.alignment(), shown)


def explain(widget: QWidget, text: str) -> None:
    """Give a widget a tooltip. Qt guesses whether a tooltip is markup, so this one always is, escaped."""
    escaped = text.replace("&", "&amp;").replace("<", "&lt;").replace("\n", "<br>")
    widget.setToolTip(f"<qt>{escaped}</qt>" if text else "")
    widget.setAccessibleDescription(text)


def hide_tooltips() -> None:
    """At once: `QToolTip.hideText` lets one linger."""
    for window in QApplication.topLevelWidgets():
        if window.windowType() == Qt.WindowType.ToolTip:
            window.close()


def restyle(widget: QWidget, flag: str, on: bool) -> None:
    """Set a property that the style sheet looks at."""
    if bool(widget.property(flag)) != on:
        widget.setProperty(flag, on)
        widget.style().unpolish(widget)
        widget.style().polish(widget)
        widget.update()
