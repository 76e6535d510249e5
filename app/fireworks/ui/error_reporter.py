"""An error that nobody expected goes to a log, and the player is told where that is."""

import asyncio
import contextlib
import logging
import sys
from pathlib import Path

from PySide6.QtWidgets import QWidget

from fireworks import __version__
from fireworks.system.folders import make_private_folder
from fireworks.text.translation import tr
from fireworks.ui.widgets.overlay import show_message

log = logging.getLogger("fireworks")

_LOG_BYTES = 500_000
_OLD_LOGS = 2


class ErrorReporter:
    def __init__(self, window: QWidget, folder: Path) -> None:
        self._window = window
        self._file = folder / "fireworks.log"
        self._overlay_is_open = False

    def install(self) -> None:
        sys.excepthook = lambda kind, error, trace: self.report(error)
        asyncio.get_running_loop().set_exception_handler(self._from_asyncio)

    def report(self, error: BaseException) -> None:
        text = tr("You can try to carry on. The details are in {file}", file=self._file)
        if not self._write(error):
            text = tr("The log can’t be written, so here is the error: {error}", error=repr(error))
        if not self._overlay_is_open:  # an error that repeats must not open an overlay each time
            self._overlay_is_open = True
            overlay = show_message(self._window, tr("Something went wrong"), text)
            overlay.finished.connect(lambda: setattr(self, "_overlay_is_open", False))

    def _write(self, error: BaseException) -> bool:
        from logging.handlers import RotatingFileHandler  # noqa: PLC0415 (slow to load, and seldom needed)

        try:
            make_private_folder(self._file.parent)
            handler = RotatingFileHandler(
                self._file, "a", _LOG_BYTES, _OLD_LOGS, "utf-8", errors="backslashreplace"
            )
        except OSError:
            return False
        handler.setFormatter(logging.Formatter("%(asctime)s %(message)s"))
        log.addHandler(handler)
        log.error("Fireworks %s on %s", __version__, sys.platform, exc_info=error)
        log.removeHandler(handler)
        with contextlib.suppress(OSError):
            handler.close()
        return True

    def _from_asyncio(self, loop: asyncio.AbstractEventLoop, context: dict[str, object]) -> None:
        # asyncio also reports connections that broke, which the game handles itself.
        if isinstance(error := context.get("exception"), Exception) and not isinstance(error, OSError):
            self.report(error)
