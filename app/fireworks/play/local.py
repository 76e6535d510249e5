"""A room for a game on this computer, where one member holds every person's seat."""

import contextlib
import os
import time

from fireworks.bots import Level
from fireworks.formats.codec import INT, TEXT, added, array, at, mapping
from fireworks.games.deal import Deal
from fireworks.games.journal import is_a_stand_in
from fireworks.games.record import Record
from fireworks.room.bot_turns import Pace, usual_pace
from fireworks.room.client import OwnerClient
from fireworks.room.dealing import EVENING_SECONDS
from fireworks.room.formats import ROOM_OPTIONS, TIME_LEFT_AT
from fireworks.room.messages import MOST_RESULTS, Result, RoomOptions
from fireworks.room.room import Room
from fireworks.room.state import Member, RoomState
from fireworks.storage.errors import StorageError
from fireworks.storage.library import Filter, Library
from fireworks.storage.save_slot import SaveSlot

_USUAL_OPTIONS = RoomOptions(suggestions=True)
# All else follows from the game.
_SAVED = mapping(
    RoomState,
    options=at("room_options", ROOM_OPTIONS),
    time_left=added(array(INT, list), []),
    time_left_at=TIME_LEFT_AT,
    paused_by=added(TEXT, ""),
)


class LocalGame(OwnerClient):
    def __init__(self, record: Record, save_slot: SaveSlot, pace: Pace = usual_pace) -> None:
        self._save_slot = save_slot
        state = local_state(record, _USUAL_OPTIONS)
        if saved := save_slot.peek(_SAVED):
            state.room_options = saved.room_options
            state.time_left = saved.time_left
            state.time_left_at = saved.time_left_at
            state.paused_by = saved.paused_by
        state.tonight = _earlier_tonight(record, save_slot.library)
        room = Room(state, self._save, pace)
        room.start(lost_moves=save_slot.lost_moves)
        super().__init__(room)

    def leave(self, bot: Level | None = None) -> None:
        super().leave()
        self._save(self.room.state)  # the clocks have run since the last change
        self._save_slot.release(for_good=not self.room.state.is_playing)

    def _save(self, state: RoomState) -> bool:
        if state.record:
            names = [person.name for person in state.players]
            self._save_slot.save(state.record, names, _SAVED.dump(state), state.owners_seats)
        return not self._save_slot.problem


def local_state(record: Record, room_options: RoomOptions) -> RoomState:
    state = RoomState(next_deal=Deal(record.options), room_options=room_options, game_number=1, record=record)
    owner = Member(os.urandom(32), b"this computer", is_owner=True)
    for seat, player in enumerate(record.players):
        is_a_bot = player.bot is not None and not is_a_stand_in(player, record.players, record.journal)
        person = state.add(player.name, Member() if is_a_bot else owner, bot=is_a_bot)
        person.seat, person.level = seat, player.bot
    if not state.people_of(owner):
        state.add("", owner, watching=True)
    return state


def _earlier_tonight(record: Record, library: Library) -> list[Result]:
    """At one computer an evening spans several rooms, so its earlier games come from the library."""
    with contextlib.suppress(StorageError):  # the table reports a library that has failed
        latest = library.entries(Filter(group=tuple(player.name for player in record.players)), MOST_RESULTS)
        tonight = [each for each in latest if each.started > time.time() - EVENING_SECONDS]
        return [
            Result(each.mode, each.score, each.ending, each.started) for each in tonight[::-1] if each.ending
        ]
    return []
