"""What a guest saves: its ticket, to come back with, and each game once it is over."""

from fireworks.net.guest import Guest, Presence, Ticket
from fireworks.net.messages import Parting
from fireworks.net.saving import packed
from fireworks.records.sittings import Keeper

_NOT_FOUND = (Parting.WRONG_INVITE, Parting.NOT_FIREWORKS)


class Souvenirs:
    def __init__(self, guest: Guest, keeper: Keeper) -> None:
        self._guest, self._keeper = guest, keeper
        self._saved: tuple[list[str], Ticket] | None = None
        self._last_game = ""
        guest.changed.connect(self._follow)

    def close(self) -> None:
        """Call it before the guest leaves. The ticket is kept only while a seat waits for it."""
        guest = self._guest
        guest.changed.disconnect(self._follow)
        seated = guest.session is not None and not guest.session.whole and not guest.ticket.watch
        # A table that was not found may be open again another day.
        not_found = guest.farewell is not None and guest.farewell.reason in _NOT_FOUND and not guest.welcome
        if not_found or (guest.presence is not Presence.GONE and (seated or not guest.welcome)):
            self._keeper.release()
        else:
            self._keeper.forget()

    def _follow(self) -> None:
        guest = self._guest
        if guest.status:
            names = [each.name for each in guest.status.members if not each.watching]
            if (names, guest.ticket) != self._saved:
                self._saved = names, guest.ticket
                self._keeper.keep(None, names, packed(guest.ticket))
        if guest.session and (whole := guest.session.whole) and whole.key != self._last_game:
            self._keeper.add(whole)
            self._last_game = whole.key
