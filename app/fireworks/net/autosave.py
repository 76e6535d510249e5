"""What a guest saves: its ticket, to come back with, and each game once it is over."""

from fireworks.net.guest import Guest, Presence, Ticket
from fireworks.net.messages import DisconnectReason
from fireworks.net.saving import packed
from fireworks.storage.save_slot import SaveSlot

_NOT_FOUND = (DisconnectReason.WRONG_INVITE, DisconnectReason.NOT_FIREWORKS)


class GuestAutosave:
    def __init__(self, guest: Guest, save_slot: SaveSlot) -> None:
        self._guest, self._save_slot = guest, save_slot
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
            self._save_slot.release()
        else:
            self._save_slot.forget()

    def _follow(self) -> None:
        guest = self._guest
        if guest.status:
            names = [each.name for each in guest.status.members if not each.watching]
            if (names, guest.ticket) != self._saved:
                self._saved = names, guest.ticket
                self._save_slot.keep(None, names, packed(guest.ticket))
        if guest.session and (whole := guest.session.whole) and whole.key != self._last_game:
            self._save_slot.add(whole)
            self._last_game = whole.key
