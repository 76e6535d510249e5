"""What has been said at a table, and who may read it yet."""

from fireworks.net import limits
from fireworks.net.messages import Remark
from fireworks.net.roster import Roster


class Chatter:
    """Watchers see every hand, so what they say during a game is held back from the players until it ends."""

    def __init__(self, roster: Roster) -> None:
        self._open, self._held = roster.chat, roster.held_chat

    def add(self, remark: Remark, *, held: bool) -> None:
        lines = self._held if held else self._open
        lines.append(remark)
        del lines[: -limits.CHAT_LINES]

    def backlog(self, *, watching: bool) -> tuple[Remark, ...]:
        return (*self._open, *(self._held if watching else ()))[-limits.CHAT_LINES :]

    def release(self) -> tuple[Remark, ...]:
        released = tuple(self._held)
        self._held.clear()
        for remark in released:
            self.add(remark, held=False)
        return released
