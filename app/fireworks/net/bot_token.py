"""The token of a bot's seat, kept so that the same command regains the seat when it is run again."""

import contextlib
import os
from hashlib import sha256
from itertools import chain, count
from pathlib import Path

from fireworks.net import limits
from fireworks.net.invite import Invite
from fireworks.storage.folders import make_private_folder
from fireworks.storage.locks import Lock


class BotToken:
    """Copies of one command that run at once each lock a token of their own."""

    def __init__(self, folder: Path, invite: Invite, name: str) -> None:
        command = sha256(repr((invite.fingerprint or invite.addresses, name)).encode()).hexdigest()[:24]
        kept = sorted(file.name for file in (folder / "bots").glob(f"{command}-*"))
        for key in chain(kept, (f"{command}-{number}" for number in count())):
            self._lock, self._file = Lock(folder, key), folder / "bots" / key
            if self._lock.acquire():
                break
        stored = self._read()
        self.is_returning = len(stored) == limits.TOKEN_BYTES
        self.token = stored if self.is_returning else os.urandom(limits.TOKEN_BYTES)
        with contextlib.suppress(OSError):  # the bot can still play, but not come back
            make_private_folder(self._file.parent)
            if not self.is_returning:
                self._file.write_bytes(self.token)

    def release(self, *, forget: bool) -> None:
        if forget:
            with contextlib.suppress(OSError):
                self._file.unlink()
        self._lock.release(for_good=forget)

    def _read(self) -> bytes:
        try:
            return self._file.read_bytes()
        except OSError:
            return b""
