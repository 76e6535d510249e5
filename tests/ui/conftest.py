import pytest
from PySide6.QtCore import QCoreApplication, QEvent

from fireworks.ui.application import first_window
from fireworks.ui.theme import DARK, SMALLEST_WINDOW, Look


@pytest.fixture
def open_window(qapp, qtbot):
    """Opens the app's window at its smallest, with no animation and no wait between clicks."""
    windows = []

    def open_one():
        window = first_window(qapp)
        Look.theme, Look.motion = DARK, False
        qapp.setDoubleClickInterval(0)
        window.resize(SMALLEST_WINDOW)
        window.show()
        window.wake()
        window.activateWindow()
        qtbot.waitUntil(window.isActiveWindow)
        windows.append(window)
        return window

    yield open_one
    for window in windows:
        window.current.finish()
        window.hide()
        window.deleteLater()
    QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


@pytest.fixture
def window(open_window):
    return open_window()
