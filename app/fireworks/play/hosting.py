"""Puts a hosted table together: a Room, the gateway into it, the ways to reach that, and its saving."""

import asyncio
import logging
import socket
from collections.abc import Callable
from contextlib import ExitStack, suppress
from functools import partial

from fireworks.games.record import Record
from fireworks.net.protocol.formats import Hello
from fireworks.net.protocol.invite import Invite
from fireworks.net.protocol.relays import Relay, table_token
from fireworks.net.protocol.table_code import CodeKeys, new_code
from fireworks.net.server.gateway import Gateway
from fireworks.net.server.reachability import Reachability
from fireworks.net.transport.tcp import Accept
from fireworks.play.endings import SavedEndings
from fireworks.play.saved_room import SAVED_ROOM, VERSION, SavedRoom
from fireworks.room.bot_turns import Pace, usual_pace
from fireworks.room.messages import DisconnectReason, Farewell, Moved, Update
from fireworks.room.room import Room
from fireworks.room.state import RoomState
from fireworks.storage.errors import StorageError
from fireworks.storage.rows import SaveKind
from fireworks.storage.save_slot import SaveSlot
from fireworks.system import background_tasks
from fireworks.system.stay_awake import no_app_nap, no_idle_sleep

log = logging.getLogger(__name__)


class Hosting:
    def __init__(
        self,
        table: SavedRoom,
        save_slot: SaveSlot | None = None,
        pace: Pace = usual_pace,
        *,
        or_any_port: bool = True,
        standby: Callable[[bytes], object] | None = None,
    ) -> None:
        """Raises OSError or NoKeyFile. `or_any_port` avoids a port that is taken.

        With `standby`, which is given each key that a guest brings, it only listens until `open` is called.
        """
        self.moved_to, self.moved_key = "", b""
        self._standby, self._table_id, self._pace = standby, table.table_id, pace
        self.identity, self.save_slot = table.identity, save_slot
        self._is_closed = False
        self._while_open, self._while_playing = ExitStack(), ExitStack()
        self._is_playing = False
        self.code = ""  # empty while there is no relay to look it up at
        self.room = self._room_for(table.state)
        self.gateway = Gateway(self.room, table.identity)
        self.gateway.endings = SavedEndings(save_slot.library) if save_slot else None
        self.gateway.divert = self._divert
        self.reach = Reachability(table.network, self.gateway.accept, or_any_port=or_any_port)
        self._while_open.enter_context(no_app_nap())
        self._wait_at_relays(table.code)
        self.reach.changed.connect(self._follow_reach)
        if table.moved_to:
            self._set_destination(table.moved_to, table.moved_key)
        elif not standby:
            self.room.start(lost_moves=save_slot is not None and save_slot.lost_moves)

    @property
    def is_standing_by(self) -> bool:
        return self._standby is not None

    @property
    def table_id(self) -> bytes:
        """It stays the same when the table moves, and so do its games' keys and its computers' ids."""
        return self._table_id or self.identity.fingerprint

    @property
    def saved(self) -> SavedRoom:
        return SavedRoom(
            self.room.state,
            self.reach.options,
            self.identity,
            interrupted=not self._is_closed,
            code=self.code,
            table_id=self._table_id,
            moved_to=self.moved_to,
            moved_key=self.moved_key,
            version=VERSION,
        )

    @property
    def invite(self) -> Invite:
        identity = self.identity
        return Invite(self.reach.addresses, identity.fingerprint, identity.secret, self.reach.options.relays)

    def new_invite(self) -> None:
        """The old invite and code let no newcomer in. Those who are at the table keep their places."""
        self.identity = self.identity.with_new_secret()
        self.gateway.revoke(self.identity.secret)
        self._wait_at_relays()
        self.reach.changed.emit()

    def open(self, state: RoomState, save_slot: SaveSlot) -> None:
        """End the standby."""
        self._standby, self.save_slot = None, save_slot
        self.room = self.gateway.room = self._room_for(state)
        self.gateway.endings = SavedEndings(save_slot.library)
        self.room.start()

    def move_to(self, invite: str, key: bytes) -> bool:
        """From now on only send everyone there. False, and the table stays here, if that can't be saved."""
        self._set_destination(invite, key)
        if not self._save(self.room.state):
            self._set_destination("", b"")
            self._save(self.room.state)  # or a later try would write the save that has just failed
            return False
        self.room.close(Moved(invite, self.table_id, key))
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

    def _divert(self, hello: Hello, is_known: bool) -> Update | None:
        """Only the last host has a standby's invite, and it gives that out once it has given the table up."""
        if self.moved_to and is_known:
            return Moved(self.moved_to, self.table_id, self.moved_key)
        if self.moved_to:
            return Farewell(DisconnectReason.CLOSED)
        if self._standby and is_known:
            self._standby(hello.key)
        if self.is_standing_by:
            return Farewell(DisconnectReason.PAUSED)
        # Without the table's id, a computer that has seen this game would pass for a new one.
        needs_the_id = self._table_id not in (b"", hello.table)
        return Moved("", self.table_id) if needs_the_id else None

    def _set_destination(self, invite: str, key: bytes) -> None:
        self.moved_to, self.moved_key = invite, key
        if self.save_slot:
            self.save_slot.become(SaveKind.MOVED if invite else SaveKind.HOST)

    def _room_for(self, state: RoomState) -> Room:
        state.table_id = self.table_id.hex()
        return Room(state, self._save, self._pace, self._find_game)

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
            identity, keys = self.identity, CodeKeys.of(self.code)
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
        self._stay_awake_for(state)
        if not (slot := self.save_slot):
            return True
        before = slot.problem
        names = [person.name for person in state.players]
        slot.save(state.record, names, SAVED_ROOM.dump(self.saved), state.owners_seats)
        if slot.problem != before:
            log.warning("Saving %s.", f"has stopped ({slot.problem})" if slot.problem else "works again")
        return not slot.problem
