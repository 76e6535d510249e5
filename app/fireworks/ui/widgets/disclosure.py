"""Controls that few players need, folded away behind their title."""

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from fireworks.ui.art.primitives import set_paint
from fireworks.ui.theme import theme_of, zoom_for
from fireworks.ui.widgets.buttons import Button
from fireworks.ui.widgets.layouts import STRETCH, Part, column, container, row, show_if


class Disclosure(QWidget):
    """To a screen reader, its title is a button that is checked while the parts show."""

    def __init__(self, title: str, *parts: Part, is_open: bool = False) -> None:
        super().__init__()
        self.button = _Title(title)
        self._inside = container(column(*parts, gap=4))
        self.setLayout(column(row(self.button, STRETCH), self._inside, gap=4))
        self._inside.hide()
        self.button.toggled.connect(self._unfold)
        self.button.setChecked(is_open)

    def _unfold(self, is_open: bool) -> None:
        show_if(self._inside, is_open)


class _Title(Button):
    def __init__(self, title: str) -> None:
        super().__init__(title, lambda: None, "disclosure")
        self.setCheckable(True)

    def paintEvent(self, event: QPaintEvent) -> None:
        """An arrow points at the title, or down at the parts."""
        super().paintEvent(event)
        zoom = zoom_for(self.window().size())
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.translate(13 * zoom, self.height() / 2)
            painter.scale(zoom, zoom)
            painter.rotate(90 if self.isChecked() else 0)
            set_paint(painter, line=theme_of(self).quiet, width=2)
            painter.drawPolyline([QPointF(-2, -4), QPointF(2, 0), QPointF(-2, 4)])
