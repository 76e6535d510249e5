"""A room for a game on this computer, where one member holds every person's seat."""

import os

from fireworks.gamefile.record import Record
from fireworks.storage.save_slot import SaveSlot
from fireworks.table.bot_turns import Pace, usual_pace
from fireworks.table.client import OwnerClient
from fireworks.table.deal import Deal
from fireworks.table.messages import TableOptions
from fireworks.table.room import Room
from fireworks.table.room_state import Member, RoomState


class LocalGame(OwnerClient):
    def __init__(self, record: Record, save_slot: SaveSlot, pace: Pace = usual_pace) -> None:
        self._save_slot = save_slot
        room = Room(local_state(record, TableOptions(suggestions=True)), self._save, pace)
        room.start(lost_moves=save_slot.lost_moves)
        super().__init__(room)

    def leave(self) -> None:
        super().leave()
        self._save_slot.release(for_good=not self.room.state.is_playing)

    def _save(self, state: RoomState) -> bool:
        self._save_slot.save(state.record, [person.name for person in state.players])
        return not self._save_slot.problem


def local_state(record: Record, table_options: TableOptions) -> RoomState:
    state = RoomState(
        next_deal=Deal(record.options), table_options=table_options, game_number=1, record=record
    )
    owner = Member(os.urandom(32), is_owner=True)
    for seat, player in enumerate(record.players):
        person = state.add(player.name, Member() if player.bot else owner, bot=player.bot is not None)
        person.seat, person.level = seat, player.bot
    if not state.people_of(owner):
        state.add("", owner, watching=True)
    return state
