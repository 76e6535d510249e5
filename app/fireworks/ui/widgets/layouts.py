"""Rows and columns written as one expression, with gaps that grow with the window."""

from typing import TypeAlias, TypeVar

from PySide6.QtCore import QMargins, Qt
from PySide6.QtWidgets import (
    QBoxLayout,
    QHBoxLayout,
    QLayout,
    QScrollArea,
    QSizePolicy,
    QStackedWidget,
    QVBoxLayout,
    QWidget,
)

STRETCH = None
Part: TypeAlias = QWidget | QLayout | tuple[QWidget | QLayout, int] | None
"""A pair gives its part that share of the spare room."""

_SCALED = "scaled"  # the name of every row and column

Box = TypeVar("Box", bound=QBoxLayout)


def row(*parts: Part, gap: int = 8, margin: int | tuple[int, int] = 0) -> QHBoxLayout:
    return _filled(QHBoxLayout(), parts, gap, margin)


def column(*parts: Part, gap: int = 8, margin: int | tuple[int, int] = 0) -> QVBoxLayout:
    return _filled(QVBoxLayout(), parts, gap, margin)


def container(layout: QLayout, style: str = "") -> QWidget:
    widget = QWidget()
    widget.setObjectName(style)
    widget.setLayout(layout)
    return widget


def scrolling(layout: QLayout, area: QScrollArea | None = None) -> QScrollArea:
    area = area or QScrollArea()
    area.setWidgetResizable(True)
    area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    inside = container(layout, "scrolled")
    inside.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
    area.setWidget(inside)
    return area


class Pages(QStackedWidget):
    """Shows one page at a time. Its width comes from the layout alone, whatever the pages hold."""

    def __init__(self, *pages: QWidget, style: str = "") -> None:
        super().__init__()
        self.setObjectName(style)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        for page in pages:
            self.addWidget(page)

    def show_page(self, page: QWidget) -> bool:
        """Returns whether another page was showing."""
        changed = page is not self.currentWidget()
        self.setCurrentWidget(page)
        return changed


def scale_gaps(top: QWidget, zoom: float) -> None:
    for layout in top.findChildren(QBoxLayout, _SCALED):
        layout.setSpacing(round(layout.property("gap") * zoom))
        layout.setContentsMargins(layout.property("margins") * zoom)


def show_if(widget: QWidget, wanted: bool) -> None:
    focus = widget.window().focusWidget()
    if not wanted and focus and (focus is widget or widget.isAncestorOf(focus)):
        # Left to itself, the focus could pass to a card, which a screen reader would then speak unasked.
        _screen_of(widget).setFocus()
    widget.setVisible(wanted)


def keep_room_for(widget: QWidget) -> None:
    """While it is hidden too, so that its neighbours never move."""
    policy = widget.sizePolicy()
    policy.setRetainSizeWhenHidden(True)
    widget.setSizePolicy(policy)


def dismiss(widget: QWidget) -> None:
    """Hide a widget now, and delete it once the event that it may be handling is over."""
    show_if(widget, False)
    widget.deleteLater()


def clear(layout: QLayout) -> None:
    while item := layout.takeAt(0):
        if widget := item.widget():
            dismiss(widget)


def _screen_of(widget: QWidget) -> QWidget:
    """The widget's ancestor that is a direct child of the window."""
    while (parent := widget.parentWidget()) and not parent.isWindow():
        widget = parent
    return widget


def _filled(layout: Box, parts: tuple[Part, ...], gap: int, margin: int | tuple[int, int]) -> Box:
    across, down = margin if isinstance(margin, tuple) else (margin, margin)
    margins = QMargins(across, down, across, down)
    layout.setSpacing(gap)
    layout.setContentsMargins(margins)
    layout.setProperty("gap", gap)
    layout.setObjectName(_SCALED)
    layout.setProperty("margins", margins)
    for part in parts:
        item, share = part if isinstance(part, tuple) else (part, 0)
        if item is None:
            layout.addStretch(1)
        elif isinstance(item, QLayout):
            layout.addLayout(item, share)
        else:
            layout.addWidget(item, share)
    return layout
