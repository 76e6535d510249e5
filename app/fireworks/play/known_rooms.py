"""The rooms that this player has been to, so that next week's game is one click away."""

from typing import NamedTuple

from fireworks.games.names import clean_name
from fireworks.net.protocol.invite import Invite, whole_invite
from fireworks.storage.settings import Settings

MOST_ROOMS = 12


class KnownRoom(NamedTuple):
    invite: Invite
    host: str  # the host's name; empty for a server


class KnownRooms:
    """Each is stored as its invite, a space, and its host's name."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings

    def latest_first(self) -> list[KnownRoom]:
        rooms = []
        for entry in self._settings.known_rooms:
            text, _, host = entry.partition(" ")
            if invite := whole_invite(text):
                rooms.append(KnownRoom(invite, clean_name(host)))
        return rooms

    def remember(self, invite: Invite, host: str) -> None:
        self._store([KnownRoom(invite, host), *self._other_than(invite)])

    def forget(self, invite: Invite) -> None:
        self._store(self._other_than(invite))

    def _other_than(self, invite: Invite) -> list[KnownRoom]:
        return [room for room in self.latest_first() if room.invite.fingerprint != invite.fingerprint]

    def _store(self, rooms: list[KnownRoom]) -> None:
        self._settings.known_rooms = [f"{room.invite.text} {room.host}" for room in rooms[:MOST_ROOMS]]
