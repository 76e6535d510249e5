"""Puts a hosted table together: a Room, the gateway into it, the ways to reach that, and its saving."""

import logging

from fireworks import background_tasks
from fireworks.net.protocol.invite import Invite
from fireworks.net.server.gateway import Gateway
from fireworks.net.server.reachability import Reachability
from fireworks.net.server.saved_table import SAVED_TABLE, SavedTable
from fireworks.storage.save_slot import SaveSlot
from fireworks.table.bot_turns import Pace, usual_pace
from fireworks.table.room import Room
from fireworks.table.room_state import RoomState

log = logging.getLogger(__name__)


class Hosting:
    def __init__(
        self,
        table: SavedTable,
        save_slot: SaveSlot | None = None,
        pace: Pace = usual_pace,
        *,
        or_any_port: bool = True,
    ) -> None:
        """Raises OSError or NoKeyFile. `or_any_port` avoids a port that is taken."""
        self.identity, self.save_slot = table.identity, save_slot
        table.state.table_id = table.identity.fingerprint.hex()
        self.room = Room(table.state, self._save, pace)
        self.gateway = Gateway(self.room, table.identity)
        self.reach = Reachability(table.network, self.gateway.accept, or_any_port=or_any_port)
        self.reach.changed.connect(lambda: self.room.is_open and self._save(table.state))
        self.room.start(lost_moves=save_slot is not None and save_slot.lost_moves)

    @property
    def invite(self) -> Invite:
        return Invite(self.reach.addresses, self.identity.fingerprint, self.identity.secret)

    def close(self) -> None:
        """The guests are told now. `background_tasks.finish` waits for the rest."""
        if not self.room.is_open:
            return
        self.room.close()
        self.reach.close()
        background_tasks.start(self.gateway.close())
        if self.save_slot:
            if self._save(self.room.state) and not self.room.state.is_playing:
                self.save_slot.forget()
            else:
                self.save_slot.release()

    def _save(self, state: RoomState) -> bool:
        if not (slot := self.save_slot):
            return True
        table, before = SavedTable(state, self.reach.options, self.identity, self.room.is_open), slot.problem
        slot.save(state.record, [person.name for person in state.players], SAVED_TABLE.dump(table))
        if slot.problem != before:
            log.warning("Saving %s.", f"has stopped ({slot.problem})" if slot.problem else "works again")
        return not slot.problem
