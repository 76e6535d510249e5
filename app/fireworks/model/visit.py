"""A stay at a hosted table, from the first hello to leaving. It outlives the screens that show it."""

from PySide6.QtCore import QObject, Signal

from fireworks.net.autosave import GuestAutosave
from fireworks.net.guest import Guest, Ticket
from fireworks.net.hosting import Hosting
from fireworks.storage.save_slot import SaveSlot


class Visit(QObject):
    changed = Signal()

    def __init__(self, guest: Guest, save_slot: SaveSlot, hosting: Hosting | None = None) -> None:
        super().__init__()
        self.guest, self.save_slot, self.hosting = guest, save_slot, hosting
        self.seed = (hosting.room.roster.seed if hosting else None) or ""  # the table tells nobody
        self._autosave = None if hosting else GuestAutosave(guest, save_slot)
        self._announced = ""
        guest.changed.connect(self._follow)
        if hosting:
            hosting.changed.connect(self._follow)

    @staticmethod
    def as_host(hosting: Hosting, save_slot: SaveSlot, name: str, computer: bytes) -> "Visit":
        return Visit(Guest(Ticket(hosting.invite, name), computer, hosting.owners_pipe), save_slot, hosting)

    @property
    def invite(self) -> str:
        """Empty for a guest who knocked."""
        invite = self.hosting.invite if self.hosting else self.guest.ticket.invite
        return invite.text if invite.secret else ""

    def end(self) -> None:
        self.guest.changed.disconnect(self._follow)
        if self._autosave:
            self._autosave.close()
        if self.hosting:
            self.hosting.changed.disconnect(self._follow)
            self.hosting.close()
        self.guest.leave()

    def _follow(self) -> None:
        if self.hosting and (me := self.guest.me) and me.name != self._announced:
            self._announced = me.name
            self.hosting.announce(me.name)
        self.changed.emit()
