"""Quitting at the end of the user's session: logging out, and SIGTERM."""

import asyncio
import signal
import sys

from PySide6.QtGui import QSessionManager
from PySide6.QtWidgets import QApplication

from fireworks.ui.window import Window


def quit_with_the_session(app: QApplication, window: Window) -> None:
    """The Dock's Quit can come before there is an event loop, so `Application` answers that one."""

    def log_out(manager: QSessionManager) -> None:
        # Windows may end the process as soon as this is answered, so the guests are told now.
        window.quit()
        if not window.is_closed and manager.allowsInteraction():
            manager.cancel()

    app.commitDataRequest.connect(log_out)
    if sys.platform != "win32":
        asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, window.quit)
