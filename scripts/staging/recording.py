"""An animated PNG of a window, from frames that are grabbed as its animation is stepped."""

import struct
import zlib
from collections.abc import Iterator, Sequence

from PySide6.QtCore import QBuffer, Qt
from PySide6.QtGui import QImage, QPainter

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_DRAW_OVER_THE_LAST = b"\x00\x01"


def animated_png(frames: Sequence[tuple[QImage, int]]) -> bytes:
    """Each frame comes with how many milliseconds it stays. Only the pixels that change are stored."""
    chunks, number, before = list[tuple[bytes, bytes]](), 0, None
    for image, milliseconds in frames:
        parts = list(_chunks_of(_changes(before, image)))
        pixels = b"".join(body for kind, body in parts if kind == b"IDAT")
        control = struct.pack(">5I2H", number, image.width(), image.height(), 0, 0, milliseconds, 1000)
        if before is None:
            chunks += [parts[0], (b"acTL", struct.pack(">2I", len(frames), 0))]
        picture = (b"IDAT", pixels) if before is None else (b"fdAT", (number + 1).to_bytes(4) + pixels)
        chunks += [(b"fcTL", control + _DRAW_OVER_THE_LAST), picture]
        number, before = number + (1 if before is None else 2), image
    return _SIGNATURE + b"".join(
        len(body).to_bytes(4) + kind + body + zlib.crc32(kind + body).to_bytes(4)
        for kind, body in [*chunks, (b"IEND", b"")]
    )


def _changes(before: QImage | None, image: QImage) -> QImage:
    changed = image.convertToFormat(QImage.Format.Format_ARGB32_Premultiplied)
    if before is not None:
        difference = image.convertToFormat(QImage.Format.Format_RGB32)
        with QPainter(difference) as painter:
            painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Difference)
            painter.drawImage(0, 0, before)
        mask = difference.createMaskFromColor(0xFF000000, Qt.MaskMode.MaskOutColor)
        mask.setColorTable([0xFF000000, 0xFFFFFFFF])
        changed.setAlphaChannel(mask)
    return changed


def _chunks_of(image: QImage) -> Iterator[tuple[bytes, bytes]]:
    file = QBuffer()
    image.save(file, "PNG")  # type: ignore[call-overload]  # the stub asks for bytes, which it refuses
    png, place = bytes(file.data().data()), len(_SIGNATURE)
    while place < len(png):
        length = int.from_bytes(png[place : place + 4])
        yield png[place + 4 : place + 8], png[place + 8 : place + 8 + length]
        place += length + 12
