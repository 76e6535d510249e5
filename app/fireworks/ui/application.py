"""Starting and ending the app, and the one event loop that Qt and asyncio share."""

import asyncio
import gc
import signal
import sys
from collections.abc import Callable, Coroutine
from typing import assert_never

from PySide6.QtCore import QEvent, Qt, QUrl, Signal
from PySide6.QtGui import QFileOpenEvent, QFont, QIcon, QSessionManager
from PySide6.QtWidgets import QApplication
from qasync import QEventLoop

from fireworks.model.launch_requests import HostGame, JoinGame, Launch, PlayLocally, SelfTest, ShowFile
from fireworks.model.preferences import Preferences
from fireworks.system import background_tasks
from fireworks.system.folders import home
from fireworks.ui.assets import resource
from fireworks.ui.error_reporter import ErrorReporter
from fireworks.ui.failed_start import explaining_a_failed_start
from fireworks.ui.link_receiver import LinkReceiver
from fireworks.ui.window import Window


class Loop(QEventLoop):  # type: ignore[misc]
    """Python 3.15's transports pass these a `context`, which qasync 0.28 does not take."""

    def _add_reader(self, *arguments: object, context: object = None) -> None:
        super()._add_reader(*arguments)

    def _add_writer(self, *arguments: object, context: object = None) -> None:
        super()._add_writer(*arguments)


def run_with_qt(app: QApplication, main: Coroutine[object, object, None]) -> None:
    with asyncio.Runner(loop_factory=lambda: Loop(app)) as runner:
        runner.run(main)


class Application(QApplication):
    asked_to_quit = Signal()  # by the system

    def __init__(self) -> None:
        self._early_urls: list[QUrl] = []  # a link that launches the app may come before its window
        self._open_url: Callable[[QUrl], None] = self._early_urls.append
        super().__init__(["fireworks"])

    def open_urls_with(self, open_url: Callable[[QUrl], None]) -> None:
        self._open_url = open_url
        while self._early_urls:
            open_url(self._early_urls.pop(0))

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent):
            self._open_url(event.url())
            return True
        if event.type() != QEvent.Type.Quit:
            return super().event(event)
        # Qt's own answer would stop the event loop under asyncio, with the guests not yet told.
        self.asked_to_quit.emit()
        event.setAccepted(not any(window.isVisible() for window in self.topLevelWindows()))
        return True


def run(launch: Launch | None = None) -> int:
    """Run the app until its window closes."""
    return run_with(lambda window: start(window, launch) if launch else None)


def start(window: Window, launch: Launch) -> None:
    match launch:
        case PlayLocally(record):
            window.navigator.local_game(record)
        case HostGame():
            window.navigator.lobby(launch)
        case JoinGame():
            window.navigator.join(launch)
        case ShowFile(name, content):
            from fireworks.ui.open_file import show_file  # noqa: PLC0415

            show_file(window, name, content)
        case SelfTest(screenshot):
            from fireworks.ui import self_test  # noqa: PLC0415 (it loads every screen)

            self_test.start(window, screenshot)
        case _:
            assert_never(launch)


def run_with(prepare: Callable[[Window], object]) -> int:
    """`prepare` is called inside the event loop, just before the window is shown."""
    gc.freeze()  # the modules are here to stay, so the collection after each screen need not walk them
    gc.enable()
    with explaining_a_failed_start():
        app = Application()
    window = create_window(app)
    app.asked_to_quit.connect(window.quit)

    async def live() -> None:
        closed = asyncio.Event()
        window.closed.connect(closed.set)
        ErrorReporter(window, window.settings.folder).install()
        _quit_with_the_session(app, window)
        if not window.is_closed:
            prepare(window)
        if not window.is_closed:
            window.show()
            app.open_urls_with(LinkReceiver(window).open_url)
            await closed.wait()
        await background_tasks.finish()
        window.games.close()

    # Python's own handler would wait, unseen, until Qt next ran some Python.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    run_with_qt(app, live())
    sys.excepthook = sys.__excepthook__  # there is no window left to report in
    return 0


def create_window(app: QApplication) -> Window:
    app.setApplicationName("Fireworks")
    app.setDesktopFileName("fireworks")
    app.setStyle("Fusion")
    # By default, Tab on a Mac skips buttons and drop-downs.
    app.styleHints().setTabFocusBehavior(Qt.TabFocusBehavior.TabFocusAllControls)
    if sys.platform == "darwin" and app.platformName() == "offscreen":
        app.setFont(QFont("Helvetica Neue"))  # that platform asks for "Sans Serif", which a Mac lacks
    app.setQuitOnLastWindowClosed(False)
    app.setWindowIcon(QIcon(str(resource("icon.png"))))
    return Window(Preferences(home()))


def _quit_with_the_session(app: QApplication, window: Window) -> None:
    """At logout and on SIGTERM. `Application` answers the Dock's Quit."""

    def log_out(manager: QSessionManager) -> None:
        # Windows may end the process as soon as this is answered, so the guests are told now.
        window.quit()
        if not window.is_closed and manager.allowsInteraction():
            manager.cancel()

    app.commitDataRequest.connect(log_out)
    if sys.platform != "win32":
        asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, window.quit)
