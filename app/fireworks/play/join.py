"""The ways to take a place in a room on another computer: as a newcomer, or going back to a saved seat."""

from contextlib import suppress

from fireworks.bots import Level
from fireworks.net.client.guest import Guest
from fireworks.net.client.ticket import Ticket
from fireworks.net.protocol.invite import Invite
from fireworks.play.autosave import GuestAutosave, saved_tickets
from fireworks.play.hand_over.new_host import NewHost
from fireworks.play.known_rooms import KnownRooms
from fireworks.room.client import Presence
from fireworks.storage.errors import StorageError
from fireworks.storage.library import Library
from fireworks.storage.rows import SaveKind
from fireworks.storage.save_slot import SaveSlot
from fireworks.storage.settings import Settings


class Visit:
    """A guest whose place and games are saved, and to whom the room may be handed."""

    def __init__(self, guest: Guest, save_slot: SaveSlot, settings: Settings) -> None:
        self.guest = guest
        self.save_slot = save_slot
        self.is_for_a_saved_game = save_slot.game_key is not None
        self.autosave = GuestAutosave(guest, save_slot)
        self.new_host = NewHost(guest, self.autosave, save_slot, settings)
        self._known = KnownRooms(settings)
        self._remembered: tuple[Invite, str] | None = None
        guest.changed.connect(self._remember_the_room)

    def leave(self, bot: Level | None = None) -> None:
        self.new_host.close()
        self.autosave.close()
        self.guest.leave(bot)

    def _remember_the_room(self) -> None:
        ticket = self.guest.ticket
        if not ((status := self.guest.status) and self.guest.presence is Presence.PRESENT):
            return
        room = ticket.invite, "" if status.deals_when_full else status.name_of(status.captain)
        # The invite of a room that has moved is good for one evening only.
        if ticket.invite.secret and not ticket.moved_room_id and room != self._remembered:
            self._known.remember(*room)
            self._remembered = room


def join_room(settings: Settings, library: Library, invite: Invite, name: str, *, watch: bool) -> Visit:
    """It waits for a room that is not open yet."""
    ticket = Ticket(invite, name, watch)
    for key, saved in saved_tickets(library, ticket).items():
        # The room is being handed to this computer, so it is here that the others will look for it.
        if saved.offered and saved.invite.fingerprint == invite.fingerprint:
            with suppress(StorageError):
                return return_to_room(settings, SaveSlot(library, SaveKind.GUEST, key))
    return Visit(Guest(ticket, settings.computer(), waits=True), SaveSlot(library, SaveKind.GUEST), settings)


def return_to_room(settings: Settings, save_slot: SaveSlot) -> Visit:
    """Raises StorageError."""
    ticket = save_slot.load(lambda packed, record: Ticket.unpack(packed))
    return Visit(Guest(ticket, settings.computer(), returning=True), save_slot, settings)


def trial_guest(invite: Invite, name: str) -> Guest:
    """It passes for another computer, and saves nothing."""
    return Guest(Ticket(invite, name), b"")
