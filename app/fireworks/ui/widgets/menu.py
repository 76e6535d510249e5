"""A menu with round corners."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QAction, QPainter, QPainterPath, QPaintEvent, QRegion, QResizeEvent
from PySide6.QtWidgets import QMenu

from fireworks.ui.art.primitives import rounded_rect
from fireworks.ui.theme import theme_of

_CORNER = 8


class Menu(QMenu):
    """With no compositor, clear corners would be black. So it is opaque, and they are cut off."""

    def add_sections(self, *sections: Sequence[QAction]) -> None:
        for section in sections:
            self.addSeparator()
            self.addActions(section)

    def add_group(self, title: str, *sections: Sequence[QAction]) -> QMenu:
        group = Menu(title, self)
        group.add_sections(*sections)
        self.addMenu(group)
        return group

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        outline = QPainterPath()
        outline.addRoundedRect(QRectF(self.rect()), _CORNER, _CORNER)
        self.setMask(QRegion(outline.toFillPolygon().toPolygon()))

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            rounded_rect(painter, QRectF(self.rect()), _CORNER, None, theme_of(self).faint)
