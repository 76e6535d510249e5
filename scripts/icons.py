#!/usr/bin/env python3
"""Draw the pictures in resources/ again, after a change to ui/art/."""

import os

import bootstrap

bootstrap.enter_venv()
os.environ["QT_QPA_PLATFORM"] = "offscreen"

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QGuiApplication, QPainter

from fireworks.ui.art.ink import at, use
from fireworks.ui.art.sky import draw_icon
from fireworks.ui.theme import DARK
from fireworks.ui.widgets.picture import drawn


def draw_tick(painter: QPainter, rect: QRectF) -> None:
    use(painter, line=DARK.on_accent, width=rect.width() * 0.16)
    painter.drawPolyline([at(rect, 0.18, 0.52), at(rect, 0.42, 0.76), at(rect, 0.82, 0.26)])


def draw_arrow(painter: QPainter, rect: QRectF) -> None:
    use(painter, line="#8089bd", width=rect.width() * 0.2)
    painter.drawPolyline([at(rect, 0.14, 0.32), at(rect, 0.5, 0.7), at(rect, 0.86, 0.32)])


def main() -> None:
    app = QGuiApplication([])
    resources = bootstrap.ROOT / "resources"
    drawn(QSize(256, 256), 1, draw_icon).save(str(resources / "icon.png"))
    drawn(QSize(96, 96), 1, draw_tick).save(str(resources / "tick.png"))
    drawn(QSize(96, 96), 1, draw_arrow).save(str(resources / "arrow.png"))
    app.shutdown()


if __name__ == "__main__":
    main()
