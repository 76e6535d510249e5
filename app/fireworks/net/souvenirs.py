"""What a guest saves: its ticket, to come back with, and each game once it is over."""

from fireworks.net.guest import Guest, Presence
from fireworks.net.saving import packed
from fireworks.records.sittings import Keeper


class Souvenirs:
    def __init__(self, guest: Guest, keeper: Keeper) -> None:
        self._guest, self._keeper = guest, keeper
        self._names: list[str] = []
        self._last_game = ""
        guest.changed.connect(self._follow)

    def close(self) -> None:
        """Call it before the guest leaves. The ticket is kept only while a seat waits for it."""
        guest = self._guest
        guest.changed.disconnect(self._follow)
        seated = guest.session is not None and not guest.session.whole and not guest.ticket.watch
        if guest.presence is not Presence.GONE and (seated or not guest.welcome):
            self._keeper.release()
        else:
            self._keeper.forget()

    def _follow(self) -> None:
        guest = self._guest
        if (
            guest.status
            and (names := [each.name for each in guest.status.members if not each.watching]) != self._names
        ):
            self._names = names
            self._keeper.keep(None, names, packed(guest.ticket))
        if guest.session and (whole := guest.session.whole) and whole.key != self._last_game:
            self._keeper.add(whole)
            self._last_game = whole.key
