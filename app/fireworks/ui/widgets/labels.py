"""Labels, tooltips and what a screen reader says. None of it is ever read as markup."""

from base64 import b64encode
from functools import lru_cache

from PySide6.QtCore import QBuffer, QPoint, QRect, QSize, Qt
from PySide6.QtGui import (
    QAccessible,
    QAccessibleAnnouncementEvent,
    QFont,
    QFontMetrics,
    QPainter,
    QPaintEvent,
    QPixmap,
    QStaticText,
)
from PySide6.QtWidgets import QApplication, QLabel, QToolTip, QWidget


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

    def present(self, text: str) -> None:
        """With no text it is hidden, and so takes no room."""
        self.setText(text)
        self.setVisible(bool(text))


class ElidedText(Text):
    """One line that ends in an ellipsis where it has no room. For text of any length, such as a name."""

    def minimumSizeHint(self) -> QSize:
        return QSize(0, super().minimumSizeHint().height())

    def paintEvent(self, event: QPaintEvent) -> None:
        rect = self.contentsRect()
        shown = _elided(self.text(), self.font(), rect.width() + 1)
        spare = rect.size().toSizeF() - shown.size()
        centred = self.alignment() & Qt.AlignmentFlag.AlignHCenter
        with QPainter(self) as painter:
            self.drawFrame(painter)
            painter.setPen(self.palette().color(self.foregroundRole()))
            painter.drawStaticText(
                rect.x() + int(spare.width() / 2 if centred else 0), rect.y() + int(spare.height() / 2), shown
            )


@lru_cache(maxsize=256)
def _elided(text: str, font: QFont, width: int) -> QStaticText:
    shown = QStaticText(QFontMetrics(font).elidedText(text, Qt.TextElideMode.ElideRight, width))
    shown.setTextFormat(Qt.TextFormat.PlainText)
    shown.prepare(font=font)
    return shown


def tooltip_markup(*parts: str | QPixmap) -> str:
    """One under another. Qt guesses whether a tooltip is markup, so ours always are, with text escaped."""
    lines = "<br>".join(_markup(part) for part in parts if part)
    return f"<qt>{lines}</qt>" if lines else ""


def _markup(part: str | QPixmap) -> str:
    if isinstance(part, str):
        return part.replace("&", "&amp;").replace("<", "&lt;").replace("\n", "<br>")
    part.save(png := QBuffer(), "PNG")
    width = round(part.deviceIndependentSize().width())
    return f'<img width="{width}" src="data:image/png;base64,{b64encode(png.data().data()).decode()}">'


def set_tooltip(widget: QWidget, text: str) -> None:
    """A screen reader gets the same text, as the widget's description."""
    widget.setToolTip(tooltip_markup(text))
    widget.setAccessibleDescription(text)


def show_tooltip(widget: QWidget) -> None:
    """Above or below it, towards the middle of the window, so that it covers nothing in the widget's row."""
    area = QRect(widget.mapToGlobal(QPoint()), widget.size())
    window = widget.window().geometry()
    QToolTip.showText(area.bottomLeft(), widget.toolTip(), widget)
    for tip in _tooltips():
        left = max(window.left(), min(area.center().x() - tip.width() // 2, window.right() - tip.width()))
        tip.move(left, area.top() - tip.height() if area.top() > window.center().y() else area.bottom())


def hide_tooltips() -> None:
    """At once: `QToolTip.hideText` lets one linger."""
    for tip in _tooltips():
        tip.close()


def _tooltips() -> list[QWidget]:
    return [each for each in QApplication.topLevelWidgets() if each.windowType() == Qt.WindowType.ToolTip]


def set_style(widget: QWidget, style: str) -> None:
    if widget.objectName() != style:
        widget.setObjectName(style)
        _restyle(widget)
        widget.updateGeometry()


def set_style_flag(widget: QWidget, flag: str, on: bool) -> None:
    """Set a property that the style sheet looks at."""
    if bool(widget.property(flag)) != on:
        widget.setProperty(flag, on)
        _restyle(widget)


def _restyle(widget: QWidget) -> None:
    widget.style().unpolish(widget)
    widget.style().polish(widget)
    widget.update()


def set_spoken_description(widget: QWidget, text: str) -> None:
    """What is said after the name. Never empty, or Qt would give the tooltip instead, markup and all."""
    widget.setAccessibleDescription(text or " ")


def announce(source: QWidget, text: str) -> None:
    QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(source, text))
