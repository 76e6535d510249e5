"""How to play: pages of illustrated tiles."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QFocusEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QScrollArea, QSizePolicy, QTabWidget, QWidget

from fireworks.text.help import Entry, Page, how_to_play
from fireworks.text.translation import tr
from fireworks.ui.art.help import draw_illustration
from fireworks.ui.art.primitives import faded, rounded_rect
from fireworks.ui.theme import theme_of, zoom_for
from fireworks.ui.widgets.focus import draw_focus_ring
from fireworks.ui.widgets.labels import Text
from fireworks.ui.widgets.layouts import STRETCH, Part, column, row, scrolling
from fireworks.ui.widgets.overlay import Overlay
from fireworks.ui.widgets.painted import Picture

_FEW_LINES = 3


class HelpOverlay(Overlay):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, tr("How to play"))
        pages = QTabWidget()
        pages.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Ignored)  # each page scrolls
        for title, page in how_to_play().items():
            pages.addTab(_page(page), title)
        self.present(pages)


def _page(page: Page) -> QScrollArea:
    area = QScrollArea()
    parts: list[Part] = []
    for line in page:
        if isinstance(line, str):
            parts.append(Text(line, "heading", wrap=True))
        else:
            parts.append(row(*((_Tile(entry, area, is_wide=len(line) == 1), 1) for entry in line)))
    area.setObjectName("short-page" if len(page) <= _FEW_LINES else "")  # which has larger pictures
    return scrolling(column(*parts, STRETCH, margin=(4, 0)), area)


class _Tile(QWidget):
    """Tab stops at it, so that a screen reader says it and the page scrolls to it."""

    def __init__(self, entry: Entry, page: QScrollArea, *, is_wide: bool) -> None:
        super().__init__()
        self._page = page
        aside = [Text(entry.aside, "aside", wrap=True)] if entry.aside else []
        words = column(Text(entry.title, "name", wrap=True), Text(entry.text, wrap=True), *aside, gap=3)
        if entry.picture is None:
            self.setLayout(column(words, STRETCH, margin=(14, 10)))
        else:
            picture = Picture(draw_illustration, entry.picture)
            picture.setObjectName("illustration")
            picture.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
            if is_wide:
                self.setLayout(
                    row((picture, 1), (column(STRETCH, words, STRETCH), 2), gap=16, margin=(14, 10))
                )
            else:
                self.setLayout(column(picture, words, STRETCH, margin=(14, 10)))
        self.setAccessibleName(entry.title)
        self.setAccessibleDescription(f"{entry.text} {entry.aside}".strip())
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self._page.ensureWidgetVisible(self)

    def paintEvent(self, event: QPaintEvent) -> None:
        theme = theme_of(self)
        corner = 10 * zoom_for(self.window().size())
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            rounded_rect(painter, QRectF(self.rect()), corner, faded(theme.raised, 0.45), theme.line)
        draw_focus_ring(self)
