"""The tables that this player has been to, so that next week's game is one click away."""

from typing import NamedTuple

from fireworks.games.names import clean_name
from fireworks.net.protocol.invite import Invite, whole_invite
from fireworks.storage.settings import Settings

MOST_TABLES = 12


class KnownTable(NamedTuple):
    invite: Invite
    host: str  # the host's name; empty for a server


class KnownTables:
    """Each is stored as its invite, a space, and its host's name."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings

    def latest_first(self) -> list[KnownTable]:
        tables = []
        for entry in self._settings.known_tables:
            text, _, host = entry.partition(" ")
            if invite := whole_invite(text):
                tables.append(KnownTable(invite, clean_name(host)))
        return tables

    def remember(self, invite: Invite, host: str) -> None:
        self._store([KnownTable(invite, host), *self._other_than(invite)])

    def forget(self, invite: Invite) -> None:
        self._store(self._other_than(invite))

    def _other_than(self, invite: Invite) -> list[KnownTable]:
        return [table for table in self.latest_first() if table.invite.fingerprint != invite.fingerprint]

    def _store(self, tables: list[KnownTable]) -> None:
        self._settings.known_tables = [f"{table.invite.text} {table.host}" for table in tables[:MOST_TABLES]]
