"""Opens the links and files that the system hands to the app while it runs."""

import sys

from PySide6.QtCore import QObject, Qt, QUrl

from fireworks.model.link_inbox import LinkInbox
from fireworks.ui import pasting
from fireworks.ui.window import Window


class LinkReceiver(QObject):
    """macOS sends an event. Other systems start a second copy, which leaves its link in the inbox."""

    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self._window = window
        inbox = LinkInbox(window.settings.folder, self)
        inbox.received.connect(self._open_link)
        window.closed.connect(inbox.close)

    def open_url(self, url: QUrl) -> None:
        if not url.isLocalFile():
            self._open_link(url.toString())
        elif url.toLocalFile() not in sys.argv:  # an argument comes as an event too
            self._window.navigator.game_file(url.toLocalFile())

    def _open_link(self, link: str) -> None:
        window = self._window
        window.setWindowState(window.windowState() & ~Qt.WindowState.WindowMinimized)
        window.raise_()
        window.activateWindow()
        pasting.open_invite(window, link)
