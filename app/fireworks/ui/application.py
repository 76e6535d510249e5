"""From nothing to a window, and from the closed window back to nothing."""

from collections.abc import Callable

from PySide6.QtCore import QCoreApplication
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QApplication

from fireworks.records.home import home
from fireworks.records.settings import Settings
from fireworks.ui.assets import resource
from fireworks.ui.theme import Look
from fireworks.ui.window import Window
from fireworks.words.translation import translate_with


def run(then: Callable[[Window], object] | None = None) -> int:
    app = QApplication(["fireworks"])
    window = first_window(app)
    # asyncio takes a while to import, so the window is painted first.
    app.processEvents()
    from fireworks.ui.event_loop import run_until_closed

    return run_until_closed(app, window, then)


def first_window(app: QApplication) -> Window:
    settings = Settings(home())
    app.setApplicationName("Fireworks")
    app.setDesktopFileName("fireworks")
    app.setStyle("Fusion")
    app.setWindowIcon(QIcon(str(resource("icon.png"))))
    app.setQuitOnLastWindowClosed(False)
    translate_with(lambda text: QCoreApplication.translate("Fireworks", text))
    Look.motion = not settings.reduced_motion
    window = Window(settings)
    window.show()
    return window
