"""A switch for what is on or off. Unlike those of Qt's check box, its words wrap."""

from collections.abc import Callable

from PySide6.QtCore import QPoint, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QCheckBox, QSizePolicy, QWidget

from fireworks.ui.art.primitives import at, box, rounded_rect, set_paint
from fireworks.ui.theme import theme_of
from fireworks.ui.widgets.focus import draw_focus_ring
from fireworks.ui.widgets.labels import Text
from fireworks.ui.widgets.layouts import column, row

_TICK = (QPointF(-0.2, 0.02), QPointF(-0.06, 0.16), QPointF(0.2, -0.14))  # in the track's heights


class Switch(QCheckBox):
    """To a screen reader it is a check box. `act` is called for the player's clicks, not for `setChecked`."""

    def __init__(
        self, label: str, act: Callable[[bool], object] = bool, checked: bool = False, detail: str = ""
    ) -> None:
        super().__init__(label)
        self.setChecked(checked)
        self.setAccessibleDescription(detail)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self._track = Text(style="track")
        parts = column(row(self._track, (Text(label, wrap=True), 1), gap=10), gap=1, margin=(5, 4))
        if detail:
            parts.addWidget(Text(detail, "quiet", wrap=True))
        self.setLayout(parts)
        self.clicked.connect(lambda: act(self.isChecked()))

    def sizeHint(self) -> QSize:
        return QWidget.sizeHint(self)

    def minimumSizeHint(self) -> QSize:
        return QWidget.minimumSizeHint(self)

    def hitButton(self, point: QPoint) -> bool:
        return self.rect().contains(point)

    def paintEvent(self, event: QPaintEvent) -> None:
        theme = theme_of(self)
        is_on = self.isChecked()
        room = QRectF(self._track.geometry())
        height = room.width() * 0.56
        track = box(room.center(), room.width(), height)
        knob = at(track, 0.72 if is_on else 0.28, 0.5)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setOpacity(1 if self.isEnabled() else 0.5)
            fill, rim = (theme.text, theme.text) if is_on else (theme.field, theme.quiet)
            rounded_rect(painter, track, height / 2, fill, rim, 1.5)
            size = height * (0.76 if is_on else 0.52)
            rounded_rect(painter, box(knob, size), size / 2, theme.panel if is_on else theme.quiet)
            if is_on:
                set_paint(painter, line=theme.text, width=height * 0.09)
                painter.drawPolyline([knob + corner * height for corner in _TICK])
        draw_focus_ring(self)
