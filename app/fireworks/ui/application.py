"""From nothing to a window, and from the closed window back to nothing."""

import gc
import sys
from collections.abc import Callable

from PySide6.QtCore import QCoreApplication, QEvent, QEventLoop, QTimer, Signal
from PySide6.QtWidgets import QApplication

from fireworks.storage.folders import home
from fireworks.storage.settings import Settings
from fireworks.text.translation import translate_with
from fireworks.ui import appearance
from fireworks.ui.window import Window

_FIRST_PAINT_MS = 500  # a window that opens minimised is never painted


class Application(QApplication):
    asked_to_quit = Signal()  # by the system

    def event(self, event: QEvent) -> bool:
        """Qt's own answer to Quit would stop the event loop under asyncio, with the guests not yet told."""
        if event.type() != QEvent.Type.Quit:
            return super().event(event)
        self.asked_to_quit.emit()
        event.setAccepted(not any(window.isVisible() for window in self.topLevelWindows()))
        return True


def run(then: Callable[[Window], object] | None = None) -> int:
    app = Application(["fireworks"])
    window = first_window(app)
    app.asked_to_quit.connect(window.quit)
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
    window.closed.connect(waiting.quit)
    QTimer.singleShot(_FIRST_PAINT_MS, waiting, waiting.quit)
    window.show()
    waiting.exec()
