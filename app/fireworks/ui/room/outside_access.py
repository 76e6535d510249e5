"""Whether friends on other networks may join, whether they can, and what to do if they can't."""

from PySide6.QtWidgets import QWidget

from fireworks.model.host import HostModel
from fireworks.model.preferences import Preferences
from fireworks.text.translation import tr
from fireworks.ui.screens.who_is_coming import with_relays
from fireworks.ui.widgets.buttons import SingleClickButton
from fireworks.ui.widgets.fields import checkbox, field, has_the_cursor
from fireworks.ui.widgets.labels import Text, announce, set_style_flag
from fireworks.ui.widgets.layouts import STRETCH, column, container, row


class OutsideForm(QWidget):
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
