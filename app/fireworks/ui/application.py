"""From nothing to a window, and from the closed window back to nothing."""

import gc
import sys
from collections.abc import Callable

from PySide6.QtCore import QCoreApplication, QEventLoop, QTimer
from PySide6.QtWidgets import QApplication

from fireworks.records.home import home
from fireworks.records.settings import Settings
from fireworks.ui import appearance
from fireworks.ui.window import Window
from fireworks.words.translation import translate_with

_FIRST_PAINT_MS = 500  # a window that opens minimised is never painted


def run(then: Callable[[Window], object] | None = None) -> int:
    app = QApplication(["fireworks"])
    window = first_window(app)
    # On macOS the link that started the app is among the first events, so its listener must come first.
    if then is None and sys.platform != "darwin":
        _paint(window)
    # Whatever is slow to load, asyncio above all, comes once the home screen is in sight.
    gc.enable()
    from fireworks.ui.event_loop import run_until_closed

    return run_until_closed(app, window, then)


def first_window(app: QApplication) -> Window:
    settings = Settings(home())
    app.setApplicationName("Fireworks")
    app.setDesktopFileName("fireworks")
    app.setStyle("Fusion")
    app.setQuitOnLastWindowClosed(False)
    translate_with(lambda text: QCoreApplication.translate("Fireworks", text))
    appearance.take_up(settings)
    return Window(settings)


def _paint(window: Window) -> None:
    waiting = QEventLoop()
    window.painted.connect(waiting.quit)
    QTimer.singleShot(_FIRST_PAINT_MS, waiting, waiting.quit)
    window.show()
    waiting.exec()
