"""Puts a hosted room together: a Room, the gateway into it, the ways to reach that, and its saving."""

import asyncio
import logging
import socket
from collections.abc import Callable
from contextlib import ExitStack, suppress
from functools import partial
from typing import NamedTuple

from fireworks.games.record import Record
from fireworks.net.client.guest import client_id
from fireworks.net.protocol.invite import Invite
from fireworks.net.protocol.messages import Hello
from fireworks.net.protocol.relays import Relay, table_token
from fireworks.net.protocol.table_code import CodeKeys, new_code
from fireworks.net.server.gateway import Gateway
from fireworks.net.server.reachability import Reachability
from fireworks.net.transport.tcp import Accept
from fireworks.play.endings import SavedEndings
from fireworks.play.saved_room import HostSetup, SavedRoom
from fireworks.play.standing_invite import StandingInvite
from fireworks.room.bot_turns import Pace, usual_pace
from fireworks.room.client import OwnerClient
from fireworks.room.room import Room
from fireworks.room.state import RoomState
from fireworks.room.updates import DisconnectReason, Farewell, Moved, Update
from fireworks.storage.errors import StorageError
from fireworks.storage.rows import SaveKind
from fireworks.storage.save_slot import SaveSlot
from fireworks.system import background_tasks
from fireworks.system.stay_awake import no_app_nap, no_idle_sleep

log = logging.getLogger(__name__)


class Standby(NamedTuple):
    """The room is being handed to this computer, which only listens until `open` is called."""

    try_a_key: Callable[[bytes], object]  # is given each key that a guest brings


class Here:
    """This computer runs the room."""


class Hosting:
    """Once the room has gone to another host, `phase` is the message that sends everyone there."""

    def __init__(
        self,
        saved: SavedRoom,
        save_slot: SaveSlot | None = None,
        pace: Pace = usual_pace,
        *,
        or_any_port: bool = True,
        standby: Standby | None = None,
    ) -> None:
        """Raises OSError or NoKeyFile. `or_any_port` avoids a port that is taken."""
        state, setup = saved
        self.identity = setup.identity
        self.save_slot = save_slot
        self.standing_invite: StandingInvite | None = None  # this app's hold on the identity
        self.phase: Standby | Here | Moved = standby or Here()
        self._moved_room_id = setup.moved_room_id
        self._pace = pace
        self._is_closed = False
        self._while_open = ExitStack()
        self._while_playing = ExitStack()
        self._is_playing = False
        self.code = ""  # empty while there is no relay to look it up at
        self.room = self._room_for(state)
        self.gateway = Gateway(self.room, setup.identity)
        if save_slot:
            self.gateway.endings = SavedEndings(save_slot.library)
        self.gateway.divert = self._divert
        self.reach = Reachability(setup.network, self.gateway.accept, or_any_port=or_any_port)
        self._while_open.enter_context(no_app_nap())
        self._wait_at_relays(setup.code)
        self.reach.changed.connect(self._follow_reach)
        if setup.moved_to:
            self._enter(Moved(setup.moved_to, self.room_id, setup.moved_key))
        elif not standby:
            self.room.start(lost_moves=save_slot is not None and save_slot.lost_moves)

    @property
    def moved_to(self) -> str:
        """The invite of the host that has the room now, if that is another."""
        return self.phase.invite if isinstance(self.phase, Moved) else ""

    @property
    def room_id(self) -> bytes:
        """It stays the same when the room moves, and so do its games' keys and its computers' ids."""
        return self._moved_room_id or self.identity.fingerprint

    @property
    def saved(self) -> SavedRoom:
        setup = HostSetup(
            self.reach.options,
            self.identity,
            interrupted=not self._is_closed,
            code=self.code,
            moved_room_id=self._moved_room_id,
            moved_to=self.moved_to,
            moved_key=self.phase.key if isinstance(self.phase, Moved) else b"",
        )
        return SavedRoom(self.room.state, setup)

    @property
    def invite(self) -> Invite:
        identity = self.identity
        return Invite(self.reach.addresses, identity.fingerprint, identity.secret, self.reach.options.relays)

    def seat_the_owner(self, name: str, computer: bytes) -> OwnerClient:
        return OwnerClient(self.room, name, client_id(computer, self.room_id))

    def new_invite(self) -> bool:
        """The old invite and code let no newcomer in. Those who are in the room keep their places.

        False if that could not be stored, so that the old invite will come back with the next room.
        """
        self.identity = self.identity.with_new_secret()
        self.gateway.revoke(self.identity.secret)
        self._wait_at_relays()
        self.reach.changed.emit()
        return not self.standing_invite or self.standing_invite.keep(self.identity)

    def open(self, state: RoomState, save_slot: SaveSlot) -> None:
        """End the standby."""
        self.save_slot = save_slot
        self._enter(Here())
        self.room = self.gateway.room = self._room_for(state)
        self.gateway.endings = SavedEndings(save_slot.library)
        self.room.start()

    def move_to(self, invite: str, key: bytes) -> bool:
        """From now on only send everyone there. False, and the room stays here, if that can't be saved."""
        moved = Moved(invite, self.room_id, key)
        self._enter(moved)
        if not self._save(self.room.state):
            self._enter(Here())
            self._save(self.room.state)  # or a later try would write the save that has just failed
            return False
        self.room.close(moved)
        return True

    def close(self) -> None:
        """The guests are told now. `background_tasks.finish` waits for the rest."""
        if self._is_closed:
            return
        self._is_closed = True
        self.room.close()
        self.reach.close()
        background_tasks.start(self.gateway.close())
        if self.save_slot:
            if self._save(self.room.state) and not (self.room.state.is_playing or self.moved_to):
                self.save_slot.forget()
            else:
                self.save_slot.release()
        self._while_playing.close()
        self._while_open.close()
        if self.standing_invite:
            self.standing_invite.release()

    def _divert(self, hello: Hello, is_known: bool) -> Update | None:
        """Only the last host has a standby's invite, and it gives that out once it has given the room up."""
        if isinstance(self.phase, Standby) and is_known:
            self.phase.try_a_key(hello.key)  # which may open the room
        if isinstance(self.phase, Standby):
            return Farewell(DisconnectReason.PAUSED)
        if isinstance(self.phase, Moved):
            return self.phase if is_known else Farewell(DisconnectReason.CLOSED)
        # Without the room's id, a computer that has seen this game would pass for a new one.
        needs_the_id = self._moved_room_id not in (b"", hello.room_id)
        return Moved("", self.room_id) if needs_the_id else None

    def _enter(self, phase: Here | Moved) -> None:
        self.phase = phase
        if self.save_slot:
            self.save_slot.become(SaveKind.MOVED if isinstance(phase, Moved) else SaveKind.HOST)

    def _room_for(self, state: RoomState) -> Room:
        state.room_id = self.room_id.hex()
        room = Room(state, self._save, self._pace, self._find_game)
        room.changed.connect(partial(self._stay_awake_for, state))
        return room

    def _find_game(self, key: str) -> Record | None:
        if slot := self.save_slot:
            unsaved = {game.key: game for game in slot.unsaved}
            with suppress(StorageError):
                return unsaved.get(key) or slot.library.record(key)
        return None

    def _follow_reach(self) -> None:
        if self.room.is_open:
            if bool(self.code) != bool(self.reach.relays):
                self._wait_at_relays()
            self._save(self.room.state)

    def _wait_at_relays(self, code: str = "") -> None:
        """Under revoked invites too, so that members can come back, and newcomers learn why they can't."""
        tokens: dict[bytes, Accept] = {}
        self.code = (code or new_code()) if self.reach.relays else ""
        if self.code:
            identity = self.identity
            keys = CodeKeys.of(self.code)
            for secret in (identity.secret, *identity.revoked):
                tokens[table_token(identity.fingerprint, secret)] = self.gateway.accept
            tokens[keys.token] = partial(self._answer_code, keys)
        self.reach.wait_at_relays(tokens)

    def _answer_code(self, keys: CodeKeys, stream: socket.socket, source: str | Relay) -> None:
        async def send(sealed: bytes) -> None:
            with stream, suppress(OSError):
                await asyncio.get_running_loop().sock_sendall(stream, len(sealed).to_bytes(2) + sealed)

        background_tasks.start(send(keys.seal(self.invite.text)))

    def _stay_awake_for(self, state: RoomState) -> None:
        if state.is_playing != self._is_playing and not self._is_closed:
            self._is_playing = state.is_playing
            self._while_playing.close()
            if state.is_playing:
                self._while_playing.enter_context(no_idle_sleep())

    def _save(self, state: RoomState) -> bool:
        if not (slot := self.save_slot):
            return True
        before = slot.problem
        names = [person.name for person in state.next_players]
        slot.save(state.record, names, self.saved.pack(), state.owners_seats)
        if slot.problem != before:
            log.warning("Saving %s.", f"has stopped ({slot.problem})" if slot.problem else "works again")
        return not slot.problem
