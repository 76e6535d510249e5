"""The table code, the button that copies the invite, and in a few words whether friends can get in."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QWidget

from fireworks.model.host import HostModel
from fireworks.model.preferences import Preferences
from fireworks.model.room import RoomModel
from fireworks.text.network import invite_message
from fireworks.text.translation import tr
from fireworks.ui.assets import download_address
from fireworks.ui.room.setup.connection import ConnectionOverlay
from fireworks.ui.widgets.buttons import Button
from fireworks.ui.widgets.labels import Text, announce, set_style, set_style_flag, set_tooltip
from fireworks.ui.widgets.layouts import column


class Invitation(QWidget):
    """A guest has only the button."""

    def __init__(self, room: RoomModel, settings: Preferences, label: str = "") -> None:
        super().__init__()
        self._label = label or tr("Copy the invite")
        self._room = room
        self._copied: object = None  # the invite, and who was here then
        self._host = host = room if isinstance(room, HostModel) else None
        self.code = Text(style="code", centred=True)
        self.code.setTextInteractionFlags(
            Qt.TextInteractionFlag.TextSelectableByMouse | Qt.TextInteractionFlag.TextSelectableByKeyboard
        )
        self.code.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.copy = Button("", self._copy_invite)
        self.outlook = Text(style="outlook", wrap=True, centred=True)
        self._details = Button("", lambda: host and ConnectionOverlay(self, host, settings), "slight")
        self.setLayout(column(self.code, self.copy, self.outlook, self._details, gap=6))
        self._details.setVisible(host is not None)
        room.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        room = self._room
        host = self._host
        is_copied = self._copied == (room.invite, len(room.status.people))
        self.copy.set_label(tr("Copied") if is_copied else self._label)
        self.copy.setEnabled(bool(room.invite))
        is_alone = len(room.status.people) == 1
        set_style(self.copy, "primary" if is_alone else "")
        set_tooltip(self.copy, room.advice_on_the_invite)
        self.code.present(host.code if host else "")
        self.code.setAccessibleName(f"{tr('Table code')}: {' '.join(self.code.text().replace('-', ''))}")
        outlook = host.outside.summary() if host else "" if room.invite else room.advice_on_the_invite
        if outlook != self.outlook.text() and self.outlook.isVisible():
            announce(self.outlook, outlook)
        self.outlook.present(outlook)
        is_troubled = host is not None and host.outside.is_troubled
        set_style_flag(self.outlook, "troubled", is_troubled)
        self._details.set_label(tr("What can I do?") if is_troubled else tr("Connection…"))

    def _copy_invite(self) -> None:
        self._copied = (self._room.invite, len(self._room.status.people))
        QApplication.clipboard().setText(invite_message(self._room.invite, download_address()))
        announce(self, tr("Copied"))
        self._refresh()
