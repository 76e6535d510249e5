"""Whether friends on other networks may join, whether they can, and what to do if they can't."""

from functools import partial

from PySide6.QtWidgets import QWidget

from fireworks.model.room import HostModel
from fireworks.net.protocol.addresses import parse_address
from fireworks.net.protocol.relays import PUBLIC_RELAYS, Relay
from fireworks.net.server.reachability import Outlook
from fireworks.play.relay_choice import preferred_relays
from fireworks.storage.settings import Settings
from fireworks.text.network import mapping_sentence, outlook_advice, outlook_sentence, relay_line
from fireworks.text.translation import tr
from fireworks.ui.screens.who_is_coming import with_relays
from fireworks.ui.widgets.buttons import SingleClickButton
from fireworks.ui.widgets.fields import checkbox, field, has_the_cursor
from fireworks.ui.widgets.labels import Text, announce, set_style_flag
from fireworks.ui.widgets.layouts import STRETCH, column, container, row


class OutsideAccess(QWidget):
    def __init__(self, room: HostModel, settings: Settings) -> None:
        super().__init__()
        self._reach, self._settings = room.hosting.reach, settings
        self._switched_off: tuple[Relay, ...] = ()  # they may have come from the command line
        self._allowed = checkbox(tr("Let friends outside my network join"), self._allow)
        self.outlook, self.details = Text(style="outlook", wrap=True), Text(style="aside", wrap=True)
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
            address = parse_address(self.public.text(), self._reach.options.port)
            self._trouble.setVisible(address is None and bool(self.public.text().strip()))
            self._reach.set_public_address(address)

    def _refresh(self) -> None:
        reach, outlook = self._reach, self._reach.outlook
        is_on = reach.options.outsiders or bool(reach.relays)
        self._allowed.setVisible(not reach.options.relay_only)
        self._allowed.setChecked(is_on)
        self._report.setVisible(is_on)
        if self.outlook.text() != (sentence := outlook_sentence(outlook)):
            self.outlook.setText(sentence)
            if self.outlook.isVisible():
                announce(self.outlook, sentence)
        is_good = outlook in (Outlook.TESTING, Outlook.OPEN)
        set_style_flag(self.outlook, "troubled", not is_good)
        lines = [relay_line(each.relay, each.state) for each in reach.relays]
        if reach.mapping and (reach.outside_addresses or not is_good):
            lines.append(mapping_sentence(reach.mapping.outcome))
        self.details.setText("\n".join([*lines, outlook_advice(outlook, reach.options)]).strip())
        unused = set(preferred_relays(self._settings)) & set(PUBLIC_RELAYS) - set(reach.options.relays)
        self._use_public.setVisible(bool(unused) and not is_good and not reach.options.relay_only)
        if reach.options.public_address and not self.public.text():
            self.public.setText(str(reach.options.public_address))
        needs_one = outlook is Outlook.CLOSED or bool(self.public.text()) or has_the_cursor(self.public)
        self.public.setVisible(needs_one and not reach.options.relay_only)

    def _allow(self, on: bool) -> None:
        self.public.clear()
        if on and not set(self._switched_off) <= {*PUBLIC_RELAYS, *preferred_relays(self._settings)}:
            self._reach.let_outsiders_in(True, self._switched_off)
        elif on:
            self._refresh()  # unticked until the host has answered
            with_relays(self, self._settings, partial(self._reach.let_outsiders_in, True))
        else:
            self._switched_off = self._reach.options.relays
            self._reach.let_outsiders_in(False)

    def _ask_again(self) -> None:
        with_relays(self, self._settings, partial(self._reach.let_outsiders_in, True), ask_again=True)
