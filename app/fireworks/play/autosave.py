"""What a guest saves: its ticket, to come back with, and each game as far as it has seen it."""

from contextlib import suppress

from msgspec.structs import replace

from fireworks.games.names import is_same_name
from fireworks.net.client.guest import Guest
from fireworks.net.client.ticket import Ticket
from fireworks.play.endings import SavedEndings
from fireworks.room.client import Presence
from fireworks.room.updates import DisconnectReason
from fireworks.storage.errors import StorageError
from fireworks.storage.library import Library
from fireworks.storage.locks import is_held
from fireworks.storage.rows import SaveKind
from fireworks.storage.save_slot import SaveSlot, peek, resumable_games

# After these, the seat may still be there another day.
_MAY_OPEN_AGAIN = (
    DisconnectReason.WRONG_INVITE,
    DisconnectReason.NOT_FIREWORKS,
    DisconnectReason.REVOKED,
    DisconnectReason.ANOTHER_TABLE,
    DisconnectReason.VERSION,  # until one of the two has updated
    DisconnectReason.UNKNOWN,
)


def saved_tickets(library: Library, like: Ticket) -> dict[str, Ticket]:
    """This person's that no window is using, by their slots' keys, the latest first."""
    found = {}
    with suppress(StorageError):  # then they join as a newcomer
        for saved in resumable_games(library):
            ticket = peek(library, saved.key, Ticket.unpack) if saved.kind is SaveKind.GUEST else None
            is_theirs = ticket and ticket.watch == like.watch and is_same_name(like.name, ticket.name)
            if ticket and is_theirs and not is_held(library.folder, saved.key):
                found[saved.key] = ticket
    return found


class GuestAutosave:
    def __init__(self, guest: Guest, save_slot: SaveSlot) -> None:
        self._guest = guest
        self._save_slot = save_slot
        self._game = save_slot.game_key  # the latest in which the guest sat
        guest.endings = self._endings = SavedEndings(save_slot.library)
        guest.saved_tickets = lambda: list(saved_tickets(save_slot.library, guest.ticket).values())
        guest.took_a_saved_ticket.connect(self._take_its_slot)
        guest.heard.connect(self.save)

    @property
    def has_ended_elsewhere(self) -> bool:
        """The game that the guest came back for is over, and its ending has come."""
        return self._game in self._endings.completed

    def stop(self) -> None:
        self._guest.heard.disconnect(self.save)

    def close(self) -> None:
        """Call it before the guest leaves. The ticket is kept only while a seat may be waiting for it."""
        self.stop()
        self.save()
        if self._may_have_a_seat():
            self._save_slot.release()
        else:
            self._save_slot.forget()

    def save(self) -> None:
        guest = self._guest
        session = guest.session
        if not guest.status or (guest.presence is not Presence.PRESENT and self.has_ended_elsewhere):
            return
        names = [person.name for person in guest.status.next_players]
        seats = [person.seat for person in guest.own_people if person.seat is not None]
        if seats and not session:
            return  # the game's events are on their way
        score = session.first_view.board.score if session else None
        ticket = replace(guest.ticket, name=guest.me.name if guest.me else guest.ticket.name, score=score)
        self._game = session.key if session else None
        self._save_slot.save(session.to_save if session else None, names, ticket.pack(), seats)

    def _may_have_a_seat(self) -> bool:
        guest = self._guest
        session = guest.session
        reason = guest.farewell.reason if guest.farewell else None
        if self.has_ended_elsewhere or (guest.presence is Presence.GONE and reason not in _MAY_OPEN_AGAIN):
            return False
        if guest.ticket.offered:
            return True
        if not guest.welcome:
            return guest.ticket.score is not None or reason is not DisconnectReason.ANOTHER_TABLE
        is_seated = any(person.seat is not None for person in guest.own_people)
        return is_seated and not (session and session.finished_record)

    def _take_its_slot(self) -> None:
        ticket = self._guest.ticket
        for key, saved in saved_tickets(self._save_slot.library, ticket).items():
            if saved.token == ticket.token:
                self._save_slot.take_the_place_of(key)
