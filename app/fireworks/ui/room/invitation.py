"""The invite, and the way in from outside the local network."""

from PySide6.QtWidgets import QApplication, QWidget

from fireworks.model.room import HostModel, RoomModel
from fireworks.net.protocol.addresses import parse_address
from fireworks.net.transport.port_mapping import Obstacle
from fireworks.text.network import mapping_sentence
from fireworks.text.translation import tr
from fireworks.ui.widgets.buttons import Button
from fireworks.ui.widgets.fields import checkbox, field, has_the_cursor
from fireworks.ui.widgets.labels import Text
from fireworks.ui.widgets.layouts import column, row


class Invitation(QWidget):
    def __init__(self, room: RoomModel) -> None:
        super().__init__()
        self._room = room
        self._reach = room.hosting.reach if isinstance(room, HostModel) else None
        self.invite = field(tr("Invite"))
        self.invite.setReadOnly(True)
        self._copy = Button(tr("Copy"), self._copy_invite)
        self._where, self._router = (Text(style="aside", wrap=True) for _ in range(2))
        self._outside = checkbox(tr("Let friends outside my network join"), self._let_outsiders_in)
        self.public = field(tr("Public address"), tr("Public address, or address:port"))
        self._trouble = Text(tr("That is not an address."), "warning")
        line = row((self.invite, 1), self._copy)
        parts = (self._where, self._outside, self._router, self.public, self._trouble)
        self.setLayout(column(Text(tr("INVITE"), "caption"), line, *parts, gap=6))
        self._trouble.hide()
        self.public.editingFinished.connect(self._take_public_address)
        room.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        reach = self._reach
        if self.invite.text() != self._room.invite:
            self.invite.setText(self._room.invite)
            self.invite.setCursorPosition(0)
            self._copy.set_label(tr("Copy"))
        mapping = reach.mapping if reach else None
        self._outside.setVisible(reach is not None)
        self._outside.setChecked(mapping is not None)
        self._router.setVisible(mapping is not None)
        self._router.setText(mapping_sentence(mapping.outcome) if mapping else "")
        blocked = mapping is not None and isinstance(mapping.outcome, Obstacle)
        self.public.setVisible(blocked or (mapping is not None and has_the_cursor(self.public)))
        where = [tr("Whoever has this can join, so send it only to friends.")]
        if reach:
            where.append(tr("You are at {address}.", address=reach.own_addresses[0]))
            if reach.taken_port:
                where.append(tr("Port {port} was in use.", port=reach.taken_port))
        self._where.setText(" ".join(where))

    def _copy_invite(self) -> None:
        self._take_public_address()
        QApplication.clipboard().setText(self._room.invite)
        self._copy.set_label(tr("Copied"))

    def _let_outsiders_in(self, on: bool) -> None:
        self.public.clear()
        if self._reach:
            self._reach.let_outsiders_in(on)

    def _take_public_address(self) -> None:
        if (reach := self._reach) and self.public.isVisible():
            address = parse_address(self.public.text(), reach.options.port)
            self._trouble.setVisible(address is None and bool(self.public.text().strip()))
            reach.set_public_address(address)
