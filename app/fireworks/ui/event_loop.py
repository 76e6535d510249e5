"""One event loop for Qt and asyncio."""

import asyncio
import signal
from collections.abc import Callable, Coroutine

from PySide6.QtWidgets import QApplication
from qasync import QEventLoop

from fireworks.session import chores
from fireworks.ui.faults import FaultReporter
from fireworks.ui.window import Window


def run_until_closed(app: QApplication, window: Window, then: Callable[[Window], object] | None) -> int:
    async def live() -> None:
        closed = asyncio.Event()
        window.closed.connect(closed.set)
        FaultReporter(window, window.settings.folder).install()
        window.wake()
        if then:
            then(window)
            window.show()
        if window.isVisible():
            await closed.wait()
        await chores.finish()
        window.library.database.close()

    # Python's own handler would wait, unseen, until Qt next ran some Python.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    run_with_qt(app, live())
    return 0


def run_with_qt(app: QApplication, main: Coroutine[object, object, None]) -> None:
    with asyncio.Runner(loop_factory=lambda: QEventLoop(app)) as runner:
        runner.run(main)
