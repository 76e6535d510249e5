"""Passes a clicked link to a window that is already open, through a private folder. It needs no port."""

import os
import sys
import time
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QFileSystemWatcher, QLockFile, QObject, Signal

from fireworks.system.folders import make_private_folder, write_private_file

_ANSWER_SECONDS = 5.0
_STALE_SECONDS = 60  # its sender was killed
_POLL_SECONDS = 0.02


# Not QLocalServer: QtNetwork would add 9 ms to every start, 3 MB to memory and 5 MB to the download.
class LinkInbox(QObject):
    """Takes links until it is closed or the process ends. Each link is taken by one window only."""

    received = Signal(str)

    def __init__(self, home: Path, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._folder = home / "links"
        self._presence = _presence(self._folder / f"{os.getpid()}.window")
        with suppress(OSError):  # then a link opens a window of its own
            make_private_folder(home)
            make_private_folder(self._folder)
            QFileSystemWatcher([str(self._folder)], self).directoryChanged.connect(self._take)
            self._presence.tryLock(0)

    def close(self) -> None:
        self._presence.unlock()

    def _take(self) -> None:
        if not self._presence.isLocked():
            return
        for file in self._folder.glob("*.link"):
            try:
                age = time.time() - file.stat().st_mtime
                link = file.read_text("utf-8", "replace")
                file.unlink()
            except OSError:
                continue  # another window took it, or its sender gave up
            if age < _STALE_SECONDS:
                self.received.emit(link)


def send(home: Path, link: str) -> bool:
    """False if no window took it."""
    if sys.platform == "win32":  # where only the program that was just started may bring a window forward
        import ctypes  # noqa: PLC0415

        any_process = -1
        ctypes.WinDLL("user32").AllowSetForegroundWindow(any_process)
    file = home / "links" / f"{os.getpid()}.link"
    deadline = time.monotonic() + _ANSWER_SECONDS
    try:
        if all(_presence(window).tryLock(0) for window in file.parent.glob("*.window")):
            return False
        write_private_file(file, link.encode(errors="replace"))
        while file.exists() and time.monotonic() < deadline:
            time.sleep(_POLL_SECONDS)
        was_taken = not file.exists()
        file.unlink(missing_ok=True)
    except OSError:
        return False
    return was_taken


def _presence(file: Path) -> QLockFile:
    """A window holds this for as long as it is open. It lapses with its process, and never with age."""
    lock = QLockFile(str(file))
    lock.setStaleLockTime(0)
    return lock
