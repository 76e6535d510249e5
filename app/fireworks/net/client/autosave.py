"""What a guest saves: its ticket, to come back with, and each game once it is over."""

from dataclasses import replace

from fireworks.formats.codec import BOOL, BYTES, INT, TEXT, added, array, mapping, nullable
from fireworks.gamefile.record import Record, new_key
from fireworks.net.client.guest import Guest, Ticket
from fireworks.net.protocol.addresses import ADDRESS
from fireworks.net.protocol.invite import Invite
from fireworks.net.protocol.relays import RELAY
from fireworks.storage.save_slot import SaveSlot
from fireworks.table.client import Presence
from fireworks.table.messages import DisconnectReason

_INVITE = mapping(
    Invite,
    addresses=array(ADDRESS),
    fingerprint=nullable(BYTES),
    secret=nullable(BYTES),
    relays=added(array(RELAY), ()),
)
TICKET = mapping(
    Ticket,
    invite=_INVITE,
    name=TEXT,
    watch=BOOL,
    bot=BOOL,
    token=BYTES,
    score=added(nullable(INT), None),
    table_id=added(BYTES, b""),
    offered=added(BYTES, b""),
)

_NOT_FOUND = (
    DisconnectReason.WRONG_INVITE,
    DisconnectReason.NOT_FIREWORKS,
    DisconnectReason.REVOKED,
    DisconnectReason.ANOTHER_TABLE,
)


class GuestAutosave:
    def __init__(self, guest: Guest, save_slot: SaveSlot) -> None:
        self._guest, self._save_slot = guest, save_slot
        self._last_saved: Record | None = None
        guest.changed.connect(self.save)

    def stop(self) -> None:
        self._guest.changed.disconnect(self.save)

    def close(self) -> None:
        """Call it before the guest leaves. The ticket is kept only while a seat may be waiting for it."""
        guest = self._guest
        self.stop()
        self.save()
        seated = (
            guest.session is not None
            and not guest.session.finished_record
            and not (guest.me and guest.me.watching)
        )
        # A table that was not found may be open again another day.
        not_found = guest.farewell is not None and guest.farewell.reason in _NOT_FOUND
        if (not_found or guest.presence is not Presence.GONE) and (
            seated or guest.ticket.offered or not guest.welcome
        ):
            self._save_slot.release()
        else:
            self._save_slot.forget()

    def save(self) -> None:
        guest = self._guest
        if guest.status:
            names = [
                person.name for person in guest.status.people if not (person.watching or person.sits_out)
            ]
            score = guest.session.view.board.score if guest.session else None
            ticket = replace(guest.ticket, name=guest.me.name if guest.me else guest.ticket.name, score=score)
            self._save_slot.save(None, names, TICKET.dump(ticket))
        record, last = guest.session and guest.session.finished_record, self._last_saved
        if record and not (last and (last.key, last.game) == (record.key, record.game)):
            # A host that could not save a game's end opens it again, and it may then end another way.
            is_second_ending = last and last.key == record.key
            self._save_slot.add(replace(record, key=new_key()) if is_second_ending else record)
            self._last_saved = record
