"""The Latin letter at a key's position, for layouts such as Russian or Greek that have none."""

import sys

from PySide6.QtGui import QKeyEvent

_PC_ROWS = {16: "QWERTYUIOP", 30: "ASDFGHJKL", 44: "ZXCVBNM"}  # by the scan code of each row's first key
_BY_SCAN_CODE = {first + place: letter for first, row in _PC_ROWS.items() for place, letter in enumerate(row)}
_BY_MAC_KEY_CODE = dict(enumerate("ASDFHGZXCV BQWERYT")) | dict(
    zip((31, 32, 34, 35, 37, 38, 40, 45, 46), "OUIPLJKNM", strict=True)
)
_X11_OFFSET = 8  # Wayland has it too
_LAST_LATIN = "\u024f"


def latin_letter(event: QKeyEvent) -> str:
    """Empty unless the key typed a letter of another script."""
    if not (event.text() > _LAST_LATIN and event.text().isalpha()):
        return ""
    if sys.platform == "darwin":
        return _BY_MAC_KEY_CODE.get(event.nativeVirtualKey(), "").strip()
    return _BY_SCAN_CODE.get(event.nativeScanCode() - (0 if sys.platform == "win32" else _X11_OFFSET), "")
