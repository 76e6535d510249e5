"""What has been said at a table, and who may read it yet."""

from collections import deque

from fireworks.net import limits
from fireworks.net.messages import Remark


class Chatter:
    """Watchers see every hand, so what they say during a game is held back from the players until it ends."""

    def __init__(self) -> None:
        self._open: deque[Remark] = deque(maxlen=limits.CHAT_LINES)
        self._held: deque[Remark] = deque(maxlen=limits.CHAT_LINES)

    def add(self, remark: Remark, *, held: bool) -> None:
        (self._held if held else self._open).append(remark)

    def backlog(self, *, watching: bool) -> tuple[Remark, ...]:
        return (*self._open, *(self._held if watching else ()))[-limits.CHAT_LINES :]

    def release(self) -> tuple[Remark, ...]:
        released = tuple(self._held)
        self._open += released
        self._held.clear()
        return released
