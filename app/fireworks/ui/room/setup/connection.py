"""The host's connection, on request: who may come from outside, what to do if they can't, and the link."""

from PySide6.QtWidgets import QWidget

from fireworks.model.host import HostModel
from fireworks.model.preferences import Preferences
from fireworks.text.translation import tr
from fireworks.ui.screens.who_is_coming import with_relays
from fireworks.ui.widgets.buttons import SingleClickButton
from fireworks.ui.widgets.fields import field, has_the_cursor
from fireworks.ui.widgets.labels import Text, announce, set_style_flag
from fireworks.ui.widgets.layouts import STRETCH, column, container, row
from fireworks.ui.widgets.overlay import Overlay, confirm, show_message
from fireworks.ui.widgets.switch import Switch


class ConnectionOverlay(Overlay):
    def __init__(self, parent: QWidget, room: HostModel, settings: Preferences) -> None:
        super().__init__(parent, tr("Connection"))
        self._room = room
        self._is_new = False
        self.invite = field(tr("Invite"))
        self.invite.setReadOnly(True)
        self._where = Text(style="aside", wrap=True)
        self.outside = OutsideForm(room, settings)
        link = row((self.invite, 1), SingleClickButton(tr("New invite"), self._ask_to_revoke))
        body = column(Text(self.windowTitle(), "heading"), self.outside, link, self._where, gap=12)
        self.finished.connect(self.outside.take_public_address)
        room.changed.connect(self._refresh)
        self._refresh()
        self.present(container(body, "options"))

    def _refresh(self) -> None:
        room = self._room
        if self.invite.text() != room.invite:
            self.invite.setText(room.invite)
            self.invite.setCursorPosition(0)
        news = [tr("There is a new invite.")] if self._is_new else []
        self._where.setText(" ".join([*news, room.advice_on_the_invite, *room.where_it_is()]))

    def _ask_to_revoke(self) -> None:
        text = tr(
            "Your invite stays the same from week to week. After a new one, the old invite and code let "
            "nobody in. Those who are here keep their places."
        )
        confirm(self, tr("Make a new invite?"), text, tr("New invite"), self._revoke)

    def _revoke(self) -> None:
        self._is_new = True
        if self._room.new_invite():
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
        self._allowed = Switch(tr("Let friends outside my network join"), self._allow)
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
        if self.public.isModified():
            self._trouble.setVisible(not self._outside.set_public_address(self.public.text()))

    def _refresh(self) -> None:
        outside = self._outside
        self._allowed.setVisible(outside.can_be_changed)
        self._allowed.setChecked(outside.is_on)
        self._report.setVisible(outside.is_on)
        self.outlook.setText(outside.summary())
        set_style_flag(self.outlook, "troubled", outside.is_troubled)
        self.details.setText(outside.details())
        self._use_public.setVisible(outside.could_use_public_relays)
        if outside.public_address and not self.public.text():
            self.public.setText(outside.public_address)
        needs_one = outside.is_closed or bool(self.public.text()) or has_the_cursor(self.public)
        self.public.setVisible(needs_one and outside.can_be_changed)

    def _allow(self, on: bool) -> None:
        self.public.clear()
        self._settings.friends_anywhere = on
        if not on:
            self._outside.switch_off()
        elif not self._outside.switch_back_on():
            self._refresh()  # unticked until the host has answered
            with_relays(self, self._settings, self._outside.switch_on)

    def _ask_again(self) -> None:
        with_relays(self, self._settings, self._outside.switch_on, ask_again=True)
