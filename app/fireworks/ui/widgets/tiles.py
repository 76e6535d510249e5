"""Tiles: large buttons that hold a picture, a title and a line."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QLayout, QSizePolicy, QWidget

from fireworks.ui.art.primitives import faded, inset, rounded_rect
from fireworks.ui.theme import theme_of, zoom_for
from fireworks.ui.widgets.buttons import click_on_key
from fireworks.ui.widgets.focus import shows_focus
from fireworks.ui.widgets.labels import Text
from fireworks.ui.widgets.layouts import STRETCH, column, row
from fireworks.ui.widgets.painted import Panel


class Tile(QAbstractButton):
    """A screen reader hears `name`. The tile ignores the second click of a double click."""

    def __init__(self, name: str, layout: QLayout, act: Callable[[], object]) -> None:
        super().__init__()
        self.is_gold = False
        self.setLayout(layout)
        self.setAccessibleName(name)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        self.clicked.connect(lambda: act())

    def sizeHint(self) -> QSize:
        return QWidget.sizeHint(self)

    def paintEvent(self, event: QPaintEvent) -> None:
        theme = theme_of(self)
        zoom = zoom_for(self.window().size())
        is_chosen = self.isChecked() or self.is_gold
        fill = theme.raised if self.underMouse() or self.isChecked() else faded(theme.panel, 0.92)
        rim = theme.accent if self.is_gold else theme.text if is_chosen else theme.line
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            rounded_rect(painter, QRectF(self.rect()), 14 * zoom, fill, rim, 2 if is_chosen else 1)
            if shows_focus(self):  # inside the rim, which marks the chosen one
                rounded_rect(painter, inset(QRectF(self.rect()), 5), 10 * zoom, None, theme.focus, 2)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not click_on_key(self, event):
            super().keyPressEvent(event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        event.accept()


def picture_tile(name: str, picture: QWidget, act: Callable[[], object]) -> Tile:
    """One of several to choose from."""
    label = Text(name, "tile-name", wrap=True, centred=True)
    tile = Tile(name, column((picture, 1), label, gap=4, margin=(4, 10)), act)
    tile.setCheckable(True)
    return tile


def worded_tile(name: str, meaning: str, act: Callable[[], object]) -> Tile:
    """One of several to choose from, with a line on what it means."""
    words = column(
        STRETCH,
        Text(name, "name", wrap=True),
        Text(meaning, "quiet", wrap=True),
        STRETCH,
        gap=2,
        margin=(16, 12),
    )
    tile = Tile(name, words, act)
    tile.setAccessibleDescription(meaning)
    tile.setCheckable(True)
    return tile


def way_tile(title: str, line: str, picture: QWidget, act: Callable[[], object]) -> Tile:
    """A way to go on, which a click takes at once."""
    words = column(Text(title, "way", centred=True), Text(line, "quiet", centred=True, wrap=True), gap=2)
    tile = Tile(title, column((picture, 1), words, gap=10, margin=(10, 18)), act)
    tile.setAccessibleDescription(line)
    return tile


class SmallTile(Tile):
    """A lesser way to go on, with its picture beside its words."""

    def __init__(self, title: str, picture: QWidget, act: Callable[[], object]) -> None:
        self._line = Text(style="quiet", wrap=True)
        words = column(STRETCH, Text(title, "heading", wrap=True), self._line, STRETCH, gap=1)
        super().__init__(title, row(picture, (words, 1), gap=10, margin=(12, 6)), act)

    def describe(self, line: str) -> None:
        self._line.present(line)
        self.setAccessibleDescription(line)


class Banner(Panel):
    """It holds the screen's gold button."""

    opacity = 0.92

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        draw_gold_rim(self)


def draw_gold_rim(panel: Panel) -> None:
    with QPainter(panel) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        corner = 12 * zoom_for(panel.window().size())
        rounded_rect(painter, QRectF(panel.rect()), corner, None, theme_of(panel).accent, 2)
