"""A room for a game on this computer, where one member holds every person's seat."""

import contextlib
import os
import time
from collections.abc import Sequence

import msgspec
from msgspec.structs import asdict

from fireworks.bots import Level
from fireworks.games.deal import Deal, Rerun
from fireworks.games.history import Filter
from fireworks.games.journal import is_a_stand_in
from fireworks.games.record import Player, Record
from fireworks.room.bot_turns import Pace, usual_pace
from fireworks.room.client import OwnerClient
from fireworks.room.commands.command import Command
from fireworks.room.commands.deals import Start
from fireworks.room.dealing import EVENING_SECONDS
from fireworks.room.options import RoomOptions
from fireworks.room.people import Member, Seated
from fireworks.room.phases import Lobby, SavedPlay, phase_for, saved_play
from fireworks.room.policy import OneComputer
from fireworks.room.room import Room
from fireworks.room.state import RoomState
from fireworks.room.updates import MOST_RESULTS, Result
from fireworks.storage.errors import StorageError
from fireworks.storage.library import Library
from fireworks.storage.rows import SaveKind
from fireworks.storage.save_slot import SaveSlot

_USUAL_OPTIONS = RoomOptions(suggestions=True, watchers=True)  # someone may watch the bots play


class _Saved(SavedPlay):
    """All else follows from the game."""

    options: RoomOptions = _USUAL_OPTIONS


class LocalGame(OwnerClient):
    def __init__(self, state: RoomState, save_slot: SaveSlot, pace: Pace) -> None:
        self.save_slot = save_slot
        if state.record:
            state.tonight = _earlier_tonight(state, save_slot.library)
        room = Room(state, self._save, pace)
        room.start(lost_moves=save_slot.lost_moves)
        super().__init__(room)

    def send(self, command: Command) -> None:
        state = self.room.state
        if isinstance(command, Start) and not state.game_number:
            state.tonight = _earlier_tonight(state, self.save_slot.library)
        super().send(command)

    def leave(self, bot: Level | None = None) -> None:
        super().leave()
        self._save(self.room.state)  # the clocks have run since the last change
        self.save_slot.release(for_good=not self.room.state.is_playing)

    def _save(self, state: RoomState) -> bool:
        if state.record:
            names = [person.name for person in state.next_players]
            saved = _Saved(state.options, **asdict(saved_play(state.phase)))
            self.save_slot.save(state.record, names, msgspec.msgpack.encode(saved), state.owners_seats)
        return not self.save_slot.problem


def start_local_game(record: Record, library: Library, pace: Pace = usual_pace) -> LocalGame:
    return LocalGame(local_state(record, _USUAL_OPTIONS), SaveSlot(library, SaveKind.LOCAL), pace)


def open_local_lobby(
    people: Sequence[Player], deal: Deal | Rerun, library: Library, pace: Pace = usual_pace
) -> LocalGame:
    """At least one of the people is no bot."""
    state = RoomState(policy=OneComputer(), options=_USUAL_OPTIONS)
    if isinstance(deal, Rerun):
        state.phase = Lobby(rerun=deal)
        deal = Deal(deal.options)
    state.next_deal = deal
    owner = _owner()
    for each in people:
        state.add(each.name, Member() if each.bot else owner, bot=bool(each.bot)).level = each.bot
    return LocalGame(state, SaveSlot(library, SaveKind.LOCAL), pace)


def resume_local_game(save_slot: SaveSlot, pace: Pace = usual_pace) -> LocalGame:
    """Raises StorageError."""
    return LocalGame(save_slot.load(_unpack), save_slot, pace)


def _unpack(packed: bytes, record: Record | None) -> RoomState:
    if not record:
        raise ValueError("a local game's slot has no game")
    saved = _Saved()
    with contextlib.suppress(ValueError):  # the game matters more than its clocks; a repair leaves none
        saved = msgspec.msgpack.decode(packed, type=_Saved)
    return local_state(record, saved.options, saved)


def local_state(record: Record, options: RoomOptions, play: SavedPlay | None = None) -> RoomState:
    state = RoomState(
        policy=OneComputer(),
        options=options,
        next_deal=Deal(record.options.undated),
        game_number=1,
        phase=phase_for(record, play or SavedPlay()),
    )
    owner = _owner()
    for seat, player in enumerate(record.players):
        is_a_bot = player.bot is not None and not is_a_stand_in(player, record.players, record.journal)
        person = state.add(player.name, Member() if is_a_bot else owner, bot=is_a_bot)
        person.role = Seated(seat)
        person.level = player.bot
    if not state.people_of(owner):
        state.add("", owner, watching=True)
    return state


def _owner() -> Member:
    return Member(os.urandom(32), b"this computer", is_owner=True)


def _earlier_tonight(state: RoomState, library: Library) -> list[Result]:
    """At one computer an evening spans several rooms, so its earlier games come from the library."""
    with contextlib.suppress(StorageError):  # the table reports a library that has failed
        latest = library.entries(Filter(group=tuple(each.name for each in state.next_players)), MOST_RESULTS)
        tonight = [each for each in latest if each.started > time.time() - EVENING_SECONDS]
        return [
            Result(each.mode, each.score, each.ending, each.started) for each in tonight[::-1] if each.ending
        ]
    return []
