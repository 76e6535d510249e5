"""A stay at a hosted table, from the first hello to leaving. It outlives the screens that show it."""

from PySide6.QtCore import QObject, Signal

from fireworks.net.guest import Guest, Ticket
from fireworks.net.hosting import Hosting
from fireworks.net.roster import Roster
from fireworks.records.settings import Settings
from fireworks.session.deal import Deal


class Visit(QObject):
    changed = Signal()

    def __init__(self, guest: Guest, hosting: Hosting | None = None) -> None:
        super().__init__()
        self.guest = guest
        self.hosting = hosting
        self.seed = ""  # as this window's player typed it; the table tells nobody
        self._announced = ""
        guest.changed.connect(self._follow)
        if hosting:
            hosting.changed.connect(self._follow)

    @staticmethod
    def join(ticket: Ticket, settings: Settings) -> "Visit":
        return Visit(Guest(ticket, settings.computer()))

    @staticmethod
    def host(name: str, deal: Deal, listen: str, port: int, settings: Settings) -> "Visit":
        """Raises OSError."""
        seed = None if deal.seed is None else str(deal.seed)
        hosting = Hosting(Roster(mode=deal.mode, rules=deal.rules, seed=seed), listen, port)
        visit = Visit(Guest(Ticket(hosting.invite, name), settings.computer(), hosting.owners_pipe), hosting)
        visit.seed = seed or ""
        return visit

    @property
    def invite(self) -> str:
        """Empty for a guest who knocked."""
        invite = self.hosting.invite if self.hosting else self.guest.ticket.invite
        return invite.text if invite.secret else ""

    def end(self) -> None:
        self.guest.changed.disconnect(self._follow)
        if self.hosting:
            self.hosting.changed.disconnect(self._follow)
            self.hosting.close()
        self.guest.leave()

    def _follow(self) -> None:
        if self.hosting and (me := self.guest.me) and me.name != self._announced:
            self._announced = me.name
            self.hosting.announce(me.name)
        self.changed.emit()
