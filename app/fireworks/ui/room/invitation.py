"""The invite and the table code, and for the host whether friends outside can reach the table."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QWidget

from fireworks.model.guest import GuestModel
from fireworks.model.host import HostModel
from fireworks.model.preferences import Preferences
from fireworks.model.room import RoomModel
from fireworks.text.network import invite_message
from fireworks.text.translation import tr
from fireworks.ui.screens.help import source_address
from fireworks.ui.screens.who_is_coming import with_relays
from fireworks.ui.widgets.buttons import Button, SingleClickButton
from fireworks.ui.widgets.fields import checkbox, field, has_the_cursor
from fireworks.ui.widgets.labels import Text, announce, set_style_flag
from fireworks.ui.widgets.layouts import STRETCH, column, container, row
from fireworks.ui.widgets.overlay import confirm, show_message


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


class OutsideForm(QWidget):
    """Whether friends on other networks may join, whether they can, and what to do if they can't."""

    def __init__(self, room: HostModel, settings: Preferences) -> None:
        super().__init__()
        self._outside = room.outside
        self._settings = settings
        self._allowed = checkbox(tr("Let friends outside my network join"), self._allow)
        self.outlook = Text(style="outlook", wrap=True)
        self.details = Text(style="aside", wrap=True)
        self._use_public = SingleClickButton(tr("Use the public relays…"), self._ask_again, "small")
        self.public = field(tr("Public address"), tr("Public address, or address:port"))
        self._trouble = Text(tr("That is not an address."), "warning")
        parts = (self.outlook, self.details, row(self._use_public, STRETCH), self.public, self._trouble)
        self._report = container(column(*parts, gap=4))
        self.setLayout(column(self._allowed, self._report, gap=4))
        self._trouble.hide()
        self.public.editingFinished.connect(self.take_public_address)
        room.changed.connect(self._refresh)
        self._refresh()

    def take_public_address(self) -> None:
        if self.public.isVisible() and self.public.isModified():
            self._trouble.setVisible(not self._outside.set_public_address(self.public.text()))

    def _refresh(self) -> None:
        outside = self._outside
        self._allowed.setVisible(outside.can_be_changed)
        self._allowed.setChecked(outside.is_on)
        self._report.setVisible(outside.is_on)
        if self.outlook.text() != (sentence := outside.summary()):
            self.outlook.setText(sentence)
            if self.outlook.isVisible():
                announce(self.outlook, sentence)
        set_style_flag(self.outlook, "troubled", outside.is_troubled)
        self.details.setText(outside.details())
        self._use_public.setVisible(outside.could_use_public_relays)
        if outside.public_address and not self.public.text():
            self.public.setText(outside.public_address)
        needs_one = outside.is_closed or bool(self.public.text()) or has_the_cursor(self.public)
        self.public.setVisible(needs_one and outside.can_be_changed)

    def _allow(self, on: bool) -> None:
        self.public.clear()
        if not on:
            self._outside.switch_off()
        elif not self._outside.switch_back_on():
            self._refresh()  # unticked until the host has answered
            with_relays(self, self._settings, self._outside.switch_on)

    def _ask_again(self) -> None:
        with_relays(self, self._settings, self._outside.switch_on, ask_again=True)
