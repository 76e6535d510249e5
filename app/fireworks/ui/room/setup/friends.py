"""What a hosted table adds to the set-up: the invite, the chat, and the news of who comes and goes."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from fireworks.model.room import RoomModel
from fireworks.text.translation import tr
from fireworks.ui.room.chat import ChatBox
from fireworks.ui.room.leaving import ask_how_to_leave
from fireworks.ui.room.notices import RoomNotices
from fireworks.ui.room.setup.invitation import Invitation
from fireworks.ui.screen import Screen
from fireworks.ui.widgets.labels import Text
from fireworks.ui.widgets.layouts import column
from fireworks.ui.widgets.notices import Notices
from fireworks.ui.widgets.painted import Panel


class FriendsSide(QWidget):
    def __init__(self, screen: Screen, room: RoomModel, notices: Notices) -> None:
        super().__init__()
        self._screen = screen
        self._room = room
        self._notices = RoomNotices(screen, notices, room)
        is_host = room.client.is_captain
        self.invitation = Invitation(room, screen.context.settings, "" if is_host else tr("Invite"))
        self.chat = ChatBox(room)
        invite: QWidget = self.invitation
        if is_host:
            title = Text(tr("Invite friends"), "heading", centred=True, wrap=True)
            invite = Panel(column(title, invite, gap=4, margin=(14, 10)))
        self.setLayout(column(invite, (Panel(column(self.chat, margin=12)), 1), gap=12))
        invite.setVisible(room.has_an_invite)
        room.changed.connect(self._notices.refresh)
        self._notices.refresh()

    def confirm_leaving(self, leave: Callable[[], object]) -> None:
        ask_how_to_leave(self._screen, self._room, leave)
