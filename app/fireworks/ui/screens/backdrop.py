"""The fireworks behind the home screen. They open once, and then stand still."""

from PySide6.QtCore import QRectF, QVariantAnimation
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from fireworks.ui.art.sky import draw_show
from fireworks.ui.theme import Look


class Backdrop(QWidget):
    def __init__(self, screen: QWidget) -> None:
        super().__init__(screen)
        self._screen = screen
        self._opening = QVariantAnimation(
            self, startValue=0.0, endValue=1.0, duration=1400 if Look.motion else 0
        )
        self._opening.valueChanged.connect(lambda: self.update())
        self._opening.start()
        self.resize(1 << 14, 1 << 14)  # the screen clips it, so it never needs resizing
        self.lower()
        self.show()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            draw_show(painter, QRectF(self._screen.rect()), self._opening.currentValue())
