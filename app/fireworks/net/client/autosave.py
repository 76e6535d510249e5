"""What a guest saves: its ticket, to come back with, and each game once it is over."""

from fireworks.formats.codec import BOOL, BYTES, TEXT, array, mapping, nullable
from fireworks.net.client.guest import Guest, Ticket
from fireworks.net.protocol.addresses import ADDRESS
from fireworks.net.protocol.invite import Invite
from fireworks.storage.save_slot import SaveSlot
from fireworks.table.client import Presence
from fireworks.table.messages import DisconnectReason

_INVITE = mapping(Invite, addresses=array(ADDRESS), fingerprint=nullable(BYTES), secret=nullable(BYTES))
TICKET = mapping(Ticket, invite=_INVITE, name=TEXT, watch=BOOL, bot=BOOL, token=BYTES)

_NOT_FOUND = (DisconnectReason.WRONG_INVITE, DisconnectReason.NOT_FIREWORKS)


class GuestAutosave:
    def __init__(self, guest: Guest, save_slot: SaveSlot) -> None:
        self._guest, self._save_slot = guest, save_slot
        self._last_game = ""
        guest.changed.connect(self._save)

    def close(self) -> None:
        """Call it before the guest leaves. The ticket is kept only while a seat may be waiting for it."""
        guest = self._guest
        guest.changed.disconnect(self._save)
        seated = guest.session is not None and not guest.session.whole and not guest.ticket.watch
        # A table that was not found may be open again another day.
        not_found = guest.farewell is not None and guest.farewell.reason in _NOT_FOUND and not guest.welcome
        if not_found or (guest.presence is not Presence.GONE and (seated or not guest.welcome)):
            self._save_slot.release()
        else:
            self._save_slot.forget()

    def _save(self) -> None:
        guest = self._guest
        if guest.status:
            names = [person.name for person in guest.status.people if not person.watching]
            self._save_slot.save(None, names, TICKET.dump(guest.ticket))
        if guest.session and (whole := guest.session.whole) and whole.key != self._last_game:
            self._save_slot.add(whole)
            self._last_game = whole.key
