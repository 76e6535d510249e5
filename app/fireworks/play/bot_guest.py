"""A bot in a guest's seat, and the token that lets it regain that seat when it is run again."""

import asyncio
import contextlib
from functools import partial
from hashlib import sha256
from itertools import chain, count
from pathlib import Path

from fireworks.bots import Bot, Decision
from fireworks.engine import View
from fireworks.net.client.guest import Guest
from fireworks.net.client.ticket import Ticket, new_token
from fireworks.net.protocol import limits
from fireworks.net.protocol.invite import Invite
from fireworks.room.session import Session
from fireworks.room.updates import DisconnectReason
from fireworks.storage.locks import Lock
from fireworks.system.folders import make_private_folder
from fireworks.system.worker import Worker


class BotGuest:
    def __init__(self, folder: Path, invite: Invite, name: str, bot: Bot, pace: float) -> None:
        self._kept = BotToken(folder, invite, name)
        ticket = Ticket(invite, name, bot=True, token=self._kept.token)
        # A bot sees nothing but its own View, so each counts as a computer of its own.
        self.guest = Guest(ticket, ticket.token, returning=self._kept.is_returning)
        self._bot = bot
        self._pace = pace
        self._session: Session | None = None
        self._thinking = False
        self._worker = Worker()
        self.guest.changed.connect(self._follow)

    def leave(self) -> None:
        """Its token is kept unless the room has sent it away for good."""
        farewell = self.guest.farewell
        self._kept.release(forget=farewell is not None and farewell.reason is not DisconnectReason.PAUSED)
        self.guest.leave()

    def _follow(self) -> None:
        if (session := self.guest.session) and session is not self._session:
            self._session = session
            session.changed.connect(self._follow)
        if self._session_to_move() and not self._thinking:
            self._thinking = True
            asyncio.get_running_loop().call_later(self._pace, self._decide)

    def _session_to_move(self) -> Session | None:
        """None unless the bot could make a move now."""
        session = self.guest.session
        if session and session.is_connected and not session.is_sending and session.view.legal_moves():
            return session
        return None

    def _decide(self) -> None:
        if session := self._session_to_move():
            self._worker.run(partial(self._bot.decide, session.view), partial(self._move, session.view))
        else:
            self._thinking = False

    def _move(self, decided_on: View, decision: Decision) -> None:
        self._thinking = False
        if (session := self._session_to_move()) and session.view == decided_on:
            session.submit(decision.move, decision.reason)
        else:
            self._follow()


class BotToken:
    """Copies of one command that run at once each lock a token of their own."""

    def __init__(self, folder: Path, invite: Invite, name: str) -> None:
        room = invite.fingerprint or invite.code or invite.addresses
        command = sha256(repr((room, name)).encode()).hexdigest()[:24]
        kept = sorted(file.name for file in (folder / "bots").glob(f"{command}-*"))
        for key in chain(kept, (f"{command}-{number}" for number in count())):
            self._lock = Lock(folder, key)
            self._file = folder / "bots" / key
            if self._lock.acquire():
                break
        stored = b""
        with contextlib.suppress(OSError):
            stored = self._file.read_bytes()
        self.is_returning = len(stored) == limits.TOKEN_BYTES
        self.token = stored if self.is_returning else new_token()
        with contextlib.suppress(OSError):  # the bot can still play, but not come back
            make_private_folder(self._file.parent)
            if not self.is_returning:
                self._file.write_bytes(self.token)

    def release(self, *, forget: bool) -> None:
        if forget:
            with contextlib.suppress(OSError):
                self._file.unlink()
        self._lock.release(for_good=forget)
