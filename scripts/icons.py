#!/usr/bin/env python3
"""Draw the icons in resources/ and packaging/ again, after a change to ui/art/."""

import os
import struct

import bootstrap

bootstrap.enter_venv()
os.environ["QT_QPA_PLATFORM"] = "offscreen"

from PySide6.QtCore import QBuffer, QRectF, QSize
from PySide6.QtGui import QGuiApplication, QPainter

from fireworks.ui.art.primitives import at, inset, render_pixmap, set_paint
from fireworks.ui.art.sky import draw_icon
from fireworks.ui.theme import DARK


def draw_tick(painter: QPainter, rect: QRectF) -> None:
    set_paint(painter, line=DARK.on_accent, width=rect.width() * 0.16)
    painter.drawPolyline([at(rect, 0.18, 0.52), at(rect, 0.42, 0.76), at(rect, 0.82, 0.26)])


def draw_arrow(painter: QPainter, rect: QRectF) -> None:
    set_paint(painter, line="#8089bd", width=rect.width() * 0.2)
    painter.drawPolyline([at(rect, 0.14, 0.32), at(rect, 0.5, 0.7), at(rect, 0.86, 0.32)])


def png(size: int, margin: float = 0) -> bytes:
    buffer = QBuffer()
    render_pixmap(
        QSize(size, size), 1, lambda painter, rect: draw_icon(painter, inset(rect, size * margin))
    ).save(buffer, "PNG")
    return bytes(buffer.data().data())


def windows_icon() -> bytes:
    images = {size: png(size) for size in (16, 24, 32, 48, 64, 256)}
    directory, offset = struct.pack("<3H", 0, 1, len(images)), 6 + 16 * len(images)
    for size, image in images.items():
        directory += struct.pack("<4B2H2I", size % 256, size % 256, 0, 0, 1, 32, len(image), offset)
        offset += len(image)
    return directory + b"".join(images.values())


def mac_icon() -> bytes:
    def chunk(kind: bytes, content: bytes) -> bytes:
        return kind + (len(content) + 8).to_bytes(4) + content

    sizes = {b"ic11": 32, b"ic12": 64, b"ic07": 128, b"ic08": 256, b"ic09": 512, b"ic10": 1024}
    return chunk(b"icns", b"".join(chunk(kind, png(size, margin=0.1)) for kind, size in sizes.items()))


def main() -> None:
    app = QGuiApplication([])
    resources = bootstrap.ROOT / "resources"
    render_pixmap(QSize(256, 256), 1, draw_icon).save(str(resources / "icon.png"))
    render_pixmap(QSize(96, 96), 1, draw_tick).save(str(resources / "tick.png"))
    render_pixmap(QSize(96, 96), 1, draw_arrow).save(str(resources / "arrow.png"))
    render_pixmap(QSize(96, 96), 1, draw_arrow).toImage().flipped().save(str(resources / "arrow-up.png"))
    packaging = bootstrap.ROOT / "packaging"
    (packaging / "windows" / "fireworks.ico").write_bytes(windows_icon())
    (packaging / "macos" / "fireworks.icns").write_bytes(mac_icon())
    app.shutdown()


if __name__ == "__main__":
    main()
