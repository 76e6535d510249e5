"""One event loop for Qt and asyncio."""

import asyncio
import signal
import sys
from collections.abc import Callable, Coroutine

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication
from qasync import QEventLoop

from fireworks import background_tasks
from fireworks.ui import routes
from fireworks.ui.faults import FaultReporter
from fireworks.ui.system_quit import quit_with_the_session
from fireworks.ui.window import Window


class Loop(QEventLoop):  # type: ignore[misc]
    """Python 3.15's transports pass these a `context`, which qasync 0.28 does not take."""

    def _add_reader(self, *arguments: object, context: object = None) -> None:
        super()._add_reader(*arguments)

    def _add_writer(self, *arguments: object, context: object = None) -> None:
        super()._add_writer(*arguments)


class SystemOpens(QObject):
    """macOS hands a running app its files and invite links as events, not as arguments."""

    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self._window = window

    def eventFilter(self, target: QObject, event: QEvent) -> bool:
        if not isinstance(event, QFileOpenEvent):
            return False
        if event.url().scheme() == "fireworks":
            routes.invited(self._window, event.url().toString())
        elif event.file() not in sys.argv:  # an argument comes as an event too
            routes.open_file(self._window, event.file())
        return True


def run_until_closed(app: QApplication, window: Window, then: Callable[[Window], object] | None) -> int:
    async def live() -> None:
        closed = asyncio.Event()
        window.closed.connect(closed.set)
        FaultReporter(window, window.settings.folder).install()
        if sys.platform == "darwin":
            app.installEventFilter(SystemOpens(window))
        quit_with_the_session(app, window)
        window.wake()
        if then:
            then(window)
        if not window.is_closed:
            window.show()
            await closed.wait()
        await background_tasks.finish()
        window.library.database.close()

    # Python's own handler would wait, unseen, until Qt next ran some Python.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    run_with_qt(app, live())
    sys.excepthook = sys.__excepthook__  # there is no window left to report in
    return 0


def run_with_qt(app: QApplication, main: Coroutine[object, object, None]) -> None:
    with asyncio.Runner(loop_factory=lambda: Loop(app)) as runner:
        runner.run(main)
