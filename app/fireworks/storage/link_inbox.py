"""Passes a clicked link to a window that is already open, through a private folder. It needs no port."""

import contextlib
import os
import time
from pathlib import Path

from fireworks.storage.folders import make_private_folder, write_private_file
from fireworks.storage.locks import Lock

_MOST_WINDOWS = 4
_ANSWER_SECONDS = 5.0
_STALE_SECONDS = 60  # its sender was killed
_POLL_SECONDS = 0.02


class LinkInbox:
    def __init__(self, home: Path) -> None:
        self.folder = home / "links"
        self._windows = [Lock(home, f"window-{number}") for number in range(_MOST_WINDOWS)]

    def open(self) -> None:
        """Let senders know that a window is watching the folder, until it is closed or the process ends."""
        with contextlib.suppress(OSError):
            make_private_folder(self.folder.parent)
            make_private_folder(self.folder)
            any(lock.acquire() for lock in self._windows)

    def close(self) -> None:
        for lock in self._windows:
            lock.release()

    def take(self) -> list[str]:
        """Each link is taken by one window only."""
        links = []
        for file in self.folder.glob("*.link"):
            with contextlib.suppress(OSError):
                is_fresh = time.time() - file.stat().st_mtime < _STALE_SECONDS
                link = file.read_text("utf-8", "replace")
                file.unlink()
                links += [link] * is_fresh
        return links

    def send(self, link: str) -> bool:
        """False if no window took it."""
        if not self._has_a_window():
            return False
        file, deadline = self.folder / f"{os.getpid()}.link", time.monotonic() + _ANSWER_SECONDS
        try:
            write_private_file(file, link.encode(errors="replace"))
            while file.exists() and time.monotonic() < deadline:
                time.sleep(_POLL_SECONDS)
            was_taken = not file.exists()
            file.unlink(missing_ok=True)
        except OSError:
            return False
        return was_taken

    def _has_a_window(self) -> bool:
        is_held = self.folder.is_dir() and not all(lock.acquire() for lock in self._windows)
        self.close()
        return is_held
