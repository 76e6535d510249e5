"""An error that nobody expected goes to a log, and the player is told where that is."""

import asyncio
import contextlib
import logging
import sys
from logging.handlers import RotatingFileHandler
from pathlib import Path
from types import TracebackType

from PySide6.QtWidgets import QWidget

from fireworks import __version__
from fireworks.storage.folders import make_private_folder
from fireworks.text.translation import tr
from fireworks.ui.widgets.dialog import show_message

log = logging.getLogger("fireworks")

_LOG_BYTES = 500_000
_OLD_LOGS = 2


class ErrorReporter:
    def __init__(self, window: QWidget, folder: Path) -> None:
        self._window = window
        self._file = folder / "fireworks.log"
        self._telling = False

    def install(self) -> None:
        sys.excepthook = self._from_python
        asyncio.get_running_loop().set_exception_handler(self._from_asyncio)

    def report(self, fault: BaseException) -> None:
        text = tr("You can try to carry on. The details are in {file}", file=self._file)
        if not self._write(fault):
            text = tr("The log can’t be written, so here is the error: {error}", error=repr(fault))
        if not self._telling:  # one that repeats must not bury the window
            self._telling = True
            dialog = show_message(self._window, tr("Something went wrong"), text)
            dialog.finished.connect(lambda: setattr(self, "_telling", False))

    def _write(self, fault: BaseException) -> bool:
        try:
            make_private_folder(self._file.parent)
            handler = RotatingFileHandler(
                self._file, "a", _LOG_BYTES, _OLD_LOGS, "utf-8", errors="backslashreplace"
            )
        except OSError:
            return False
        handler.setFormatter(logging.Formatter("%(asctime)s %(message)s"))
        log.addHandler(handler)
        log.error("Fireworks %s on %s", __version__, sys.platform, exc_info=fault)
        log.removeHandler(handler)
        with contextlib.suppress(OSError):
            handler.close()
        return True

    def _from_python(
        self, kind: type[BaseException], fault: BaseException, trace: TracebackType | None
    ) -> None:
        self.report(fault)

    def _from_asyncio(self, loop: asyncio.AbstractEventLoop, context: dict[str, object]) -> None:
        # asyncio also reports connections that broke, which the game takes in its stride.
        if isinstance(fault := context.get("exception"), Exception) and not isinstance(fault, OSError):
            self.report(fault)
