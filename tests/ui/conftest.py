import asyncio
import gc
from functools import cache, lru_cache

import pytest
from PySide6.QtCore import QCoreApplication, QEvent

from fireworks.model.preferences import Preferences
from fireworks.model.reviewer import Reviewer
from fireworks.system import background_tasks
from fireworks.system.folders import home
from fireworks.ui.application import Loop, create_window
from fireworks.ui.art.primitives import render_pixmap
from fireworks.ui.art.sky import draw_scenery, draw_welcome
from fireworks.ui.theme import SMALLEST_WINDOW
from tests.ui.hands_on import wait


def stamped(draw):
    """The same drawing, from pixels that are kept. `draw` fills a rectangle from its arguments alone."""

    @lru_cache(maxsize=16)
    def pixmap(size, ratio, *arguments):
        return render_pixmap(size, ratio, lambda painter, rect: draw(painter, rect, *arguments))

    def stamp(painter, rect, *arguments):
        ratio = painter.device().devicePixelRatioF()
        painter.drawPixmap(rect.topLeft(), pixmap(rect.size().toSize(), ratio, *arguments))

    return stamp


class IdleReviewer(Reviewer):
    """Or each game's end would start a process. A test may emit a review from it."""

    def start(self):
        pass


@pytest.fixture(scope="session")
def shared_looks(qapp):
    """What is the same in every window is done for the first one only."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(qapp, "setStyle", cache(qapp.setStyle))  # each call restyles every open window
        patch.setattr("fireworks.ui.window.draw_scenery", stamped(draw_scenery))
        patch.setattr("fireworks.ui.screens.home.draw_welcome", stamped(draw_welcome))
        patch.setattr("fireworks.model.review.Reviewer", IdleReviewer)
        patch.setattr("fireworks.model.backlog.Reviewer", IdleReviewer)
        yield


@pytest.fixture
def loop(qapp):
    """asyncio on Qt's events, as in the app. A click handles events, so no coroutine may make one."""
    loop, faults = Loop(qapp), []
    loop.set_exception_handler(lambda _, context: faults.append(context))
    asyncio._set_running_loop(loop)
    loop._before_run_forever()  # on Windows, starts the thread that hears from sockets
    yield loop
    for task in asyncio.all_tasks(loop) - background_tasks._running:
        task.cancel()
    wait(lambda: not asyncio.all_tasks(loop))
    loop._after_run_forever()
    qapp.processEvents()
    asyncio._set_running_loop(None)
    loop.close()
    gc.collect()  # now, or a later test's thread might, and Qt's timers must die on their own
    assert not faults


@pytest.fixture
def open_window(qapp, qtbot, loop, shared_looks):
    """Opens the app's window at its smallest, with no animation and no wait between clicks."""
    windows = []

    def open_one():
        settings = Preferences(home())
        if not settings.language:
            settings.language, settings.theme, settings.reduced_motion, settings.sound = (
                "en",
                "dark",
                True,
                False,
            )
        window = create_window(qapp)
        qapp.setDoubleClickInterval(0)
        window.resize(SMALLEST_WINDOW)
        window.show()
        window.activateWindow()
        wait(window.isActiveWindow)
        windows.append(window)
        return window

    yield open_one
    for window in windows:
        window.current.finish()
        window.games.library.database.close()
        window.hide()
        window.deleteLater()
    QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


@pytest.fixture
def window(open_window):
    return open_window()
