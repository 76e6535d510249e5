"""The invite and the table code, and for the host whether friends outside can reach the table."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QWidget

from fireworks.model.guest import GuestModel
from fireworks.model.host import HostModel
from fireworks.model.preferences import Preferences
from fireworks.model.room import RoomModel
from fireworks.text.network import invite_message
from fireworks.text.translation import tr
from fireworks.ui.room.outside_access import OutsideForm
from fireworks.ui.screens.help import source_address
from fireworks.ui.widgets.buttons import Button, SingleClickButton
from fireworks.ui.widgets.dialog import confirm, show_message
from fireworks.ui.widgets.fields import field
from fireworks.ui.widgets.labels import Text, announce
from fireworks.ui.widgets.layouts import STRETCH, column, container, row


class Invitation(QWidget):
    def __init__(self, room: RoomModel, settings: Preferences) -> None:
        super().__init__()
        self._room = room
        self._is_new = False
        self._host = room if isinstance(room, HostModel) else None
        self.invite = field(tr("Invite"))
        self.invite.setReadOnly(True)
        self.code = Text(style="code")
        self.code.setTextInteractionFlags(
            Qt.TextInteractionFlag.TextSelectableByMouse | Qt.TextInteractionFlag.TextSelectableByKeyboard
        )
        self.code.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self._copy = Button(tr("Copy"), self._copy_invite)
        self._where = Text(style="aside", wrap=True)
        self._code_line = container(row((Text(tr("TABLE CODE"), "caption", wrap=True), 1), self.code))
        heading = row(Text(tr("INVITE"), "caption"), STRETCH)
        layout = column(heading, row((self.invite, 1), self._copy), self._code_line, self._where, gap=6)
        self.outside = OutsideForm(self._host, settings) if self._host else None
        if self.outside:
            heading.addWidget(SingleClickButton(tr("New invite"), self._ask_to_revoke, "small"))
            layout.addWidget(self.outside)
        layout.addStretch()
        self.setLayout(layout)
        room.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        if self.invite.text() != self._room.invite:
            self.invite.setText(self._room.invite)
            self.invite.setCursorPosition(0)
            self._copy.set_label(tr("Copy"))
        for part in (self.invite, self._copy):
            part.setEnabled(bool(self._room.invite))
        code = self._host.code if self._host else ""
        self._code_line.setVisible(bool(code))
        self.code.setText(code)
        self.code.setAccessibleName(f"{tr('Table code')}: {' '.join(code.replace('-', ''))}")
        where = [tr("There is a new invite.")] if self._is_new else []
        if isinstance(self._room, GuestModel) and self._room.is_invite_revoked:
            where.append(tr("The host has made a new invite, which only they can pass on."))
        else:
            where.append(tr("Whoever has the invite can join, so share it only with friends."))
        if self._host:
            where += self._host.where_it_is()
        self._where.setText(" ".join(where))

    def _copy_invite(self) -> None:
        if self.outside:
            self.outside.take_public_address()
        QApplication.clipboard().setText(invite_message(self._room.invite, source_address()))
        self._copy.set_label(tr("Copied"))

    def _ask_to_revoke(self) -> None:
        text = tr(
            "Your invite stays the same from week to week. After a new one, the old invite and code let "
            "nobody in. Those who are here keep their places."
        )
        confirm(self, tr("Make a new invite?"), text, tr("New invite"), self._revoke)

    def _revoke(self) -> None:
        self._is_new = True
        if self._host and self._host.new_invite():
            announce(self, tr("There is a new invite."))
        else:
            text = tr("The new invite could not be saved, so the old one will work again at your next table.")
            show_message(self, tr("New invite"), text)
