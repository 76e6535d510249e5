"""The old host's side of a hand-over."""

import asyncio
import contextlib
import os
from collections.abc import Callable
from enum import Enum, auto

from fireworks.bots import Level
from fireworks.games.record import as_seen_from
from fireworks.net.client.dialling import Dialling, keep_dialling
from fireworks.net.client.ticket import Ticket, new_token
from fireworks.net.protocol import PROTOCOL, limits
from fireworks.net.protocol.invite import Invite, read_invite, whole_invite
from fireworks.net.protocol.link import Link
from fireworks.net.protocol.messages import FromHost, Hello
from fireworks.play.hand_over.offer import offer_from, old_hosts_token
from fireworks.play.hosting import Hosting
from fireworks.room import updates as u
from fireworks.room.proposals import heir
from fireworks.storage.rows import SaveKind
from fireworks.system.signals import Signal


class Stage(Enum):
    ASKING = auto()
    SENDING = auto()
    MOVED = auto()  # the new host has it, and has not yet said so
    DONE = auto()
    # After these the room is still here.
    DECLINED = auto()
    UNREACHABLE = auto()
    UNSAVED = auto()


class OldHost:
    """It follows a hand-over that the owner has proposed, or finishes one that a restart cut off."""

    def __init__(self, hosting: Hosting, bot: Level | None = None) -> None:
        self.changed = Signal()
        self.stage = Stage.MOVED if hosting.moved_to else Stage.ASKING
        self._hosting = hosting
        self._room = hosting.room
        self._bot = bot
        self._key = hosting.phase.key if isinstance(hosting.phase, u.Moved) else os.urandom(limits.KEY_BYTES)
        self._proposal = hosting.room.state.proposal
        self._task = asyncio.get_running_loop().create_task(self._run())

    def stop(self) -> None:
        self._task.cancel()

    async def _run(self) -> None:
        is_resumed = self.stage is Stage.MOVED
        if not is_resumed and (failure := await self._give_up_the_room()):
            if self._is_proposed():
                self._room.withdraw_proposal()
            self._reach(failure)
            return
        self._reach(Stage.MOVED)
        invite = read_invite(self._hosting.moved_to)
        await _end_the_standby(invite, self._key)
        if is_resumed:  # the guests may never have heard, and are still trying this address
            await asyncio.sleep(limits.FORWARDING_SECONDS)
        self._keep_a_ticket(invite)
        self._reach(Stage.DONE)

    async def _give_up_the_room(self) -> Stage | None:
        """Returns why the room stays here, if it does."""
        room = self._room
        proposal = self._proposal
        if not proposal or not await self._until(lambda: heir(room.state)):
            return Stage.DECLINED
        self._reach(Stage.SENDING)
        self._send_offer()
        try:
            async with asyncio.timeout(limits.HAND_OVER_SECONDS):
                if not await self._until(lambda: proposal.heirs_invite):
                    return Stage.DECLINED
                invite = whole_invite(proposal.heirs_invite)
                if not (invite and isinstance(link := await Dialling(invite).connect(), Link)):
                    return Stage.UNREACHABLE
                link.close()
        except TimeoutError:
            return Stage.UNREACHABLE
        if not self._is_proposed():
            return Stage.DECLINED
        return None if self._hosting.move_to(invite.text, self._key) else Stage.UNSAVED

    def _send_offer(self) -> None:
        member = heir(self._room.state)
        assert member
        packed = offer_from(self._hosting, self._bot, self._key)
        size = limits.OFFER_PART_BYTES
        for start in range(0, len(packed), size):
            self._room.send(member, u.RoomOffer(packed[start : start + size], start + size >= len(packed)))

    def _is_proposed(self) -> bool:
        proposal = self._room.state.proposal
        return self._room.is_open and proposal is not None and proposal is self._proposal

    async def _until(self, condition: Callable[[], object]) -> bool:
        """False if the proposal ends first."""
        await self._room.changed.until(lambda: not self._is_proposed() or condition())
        return self._is_proposed()

    def _keep_a_ticket(self, invite: Invite) -> None:
        hosting = self._hosting
        state = self._room.state
        slot = hosting.save_slot
        hosting.save_slot = None
        hosting.close()
        seated = [each for each in state.people if each.member.is_owner and each.seat is not None]
        if slot and seated and state.record and state.is_playing:
            token = old_hosts_token(hosting.identity)
            score = state.record.game.board.score
            ticket = Ticket(invite, seated[0].name, token=token, score=score, moved_room_id=hosting.room_id)
            slot.become(SaveKind.GUEST)
            seen = as_seen_from(state.record, state.owners_seats)
            names = [each.name for each in state.next_players]
            slot.save(seen, names, ticket.pack(), state.owners_seats)
            slot.release()
        elif slot:
            slot.forget()

    def _reach(self, stage: Stage) -> None:
        self.stage = stage
        self.changed.emit()


async def _end_the_standby(invite: Invite, key: bytes) -> None:
    """A hello without the room's id takes no place there, and only an open room answers it with `moved`."""
    is_open = asyncio.Event()

    def hear(message: FromHost) -> None:
        if isinstance(message, u.Moved):
            is_open.set()

    while not is_open.is_set():
        with contextlib.closing(await keep_dialling(invite)) as link:
            link.receive = hear
            link.send(Hello(PROTOCOL, new_token(), secret=invite.secret, key=key))
            await asyncio.wait([link.lost], timeout=limits.HELLO_SECONDS)
        await asyncio.sleep(0 if is_open.is_set() else limits.RETRY_SECONDS[-1])
