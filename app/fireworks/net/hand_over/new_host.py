"""The new host's side of a hand-over. Until the table opens here, it is kept in the guest's own ticket."""

import asyncio
import contextlib
import logging
from dataclasses import replace
from hashlib import sha256

from fireworks.net.client.autosave import GuestAutosave
from fireworks.net.client.guest import Guest
from fireworks.net.hand_over.offer import checked, pack, unpack
from fireworks.net.protocol import limits
from fireworks.net.protocol.addresses import default_listen
from fireworks.net.relay_choice import hosting_relays
from fireworks.net.server.hosting import Hosting
from fireworks.net.server.reachability import NetworkOptions, Outlook
from fireworks.net.server.saved_table import VERSION, SavedTable
from fireworks.net.transport.tls import Identity, NoKeyFile
from fireworks.signals import Signal
from fireworks.storage.rows import SaveKind
from fireworks.storage.save_slot import SaveSlot
from fireworks.storage.settings import Settings
from fireworks.table import messages as m
from fireworks.table.client import Presence

log = logging.getLogger(__name__)


class NewHost:
    """`opened` is emitted once `hosting` has the table and the save slot, and the guest has hung up."""

    def __init__(
        self, guest: Guest, autosave: GuestAutosave, save_slot: SaveSlot, settings: Settings
    ) -> None:
        self.opened = Signal()
        self.hosting: Hosting | None = None
        self._guest, self._autosave, self._save_slot, self._settings = guest, autosave, save_slot, settings
        self._agreed_to: int | None = (
            None  # a proposal's id; no table is taken that the player has not agreed to
        )
        self._answering: asyncio.Task[None] | None = None
        guest.was_offered.connect(self._take_offer)
        guest.has_moved.connect(self._follow_move)
        guest.changed.connect(self._follow_old_host)
        if guest.ticket.offered:
            with contextlib.suppress(ValueError, OSError, NoKeyFile):  # it can be tried again another time
                self._stand_by(unpack(guest.ticket.offered))

    def agree(self, proposal: int) -> None:
        self._agreed_to = proposal
        self._guest.send(m.Consent(proposal, agrees=True))

    def close(self) -> None:
        """Stop listening. A table that is stored stays so."""
        if self._answering:
            self._answering.cancel()
        if self.hosting and self.hosting.is_standing_by:
            self.hosting.close()
            self.hosting = None

    def _take_offer(self) -> None:
        guest, status = self._guest, self._guest.status
        if not (status and status.proposal and status.proposal.id == self._agreed_to) or self.hosting:
            return
        try:
            offered = unpack(bytes(guest.offer))
            seen = next(iter(guest.session.views.values())) if guest.session else None
            state = checked(offered.state, sha256(guest.ticket.token).digest(), seen)
            table_id = guest.ticket.table_id or guest.ticket.invite.fingerprint or b""
            if state.record and state.record.key != status.game_key:
                raise ValueError("it is another game")
            hosting = self._stand_by(
                SavedTable(
                    state,
                    self._network(offered.network),
                    Identity.create(),
                    table_id=table_id,
                    version=VERSION,
                )
            )
        except (ValueError, OSError, NoKeyFile) as error:
            log.warning("The table can't be taken over: %s.", error)
            guest.send(m.Consent(status.proposal.id, agrees=False))
        else:
            self._answering = asyncio.get_running_loop().create_task(
                self._answer(hosting, status.proposal.id)
            )

    def _network(self, old: NetworkOptions) -> NetworkOptions:
        """The table stays as open as it was, through the relays that this player allows."""
        relays = hosting_relays(self._settings, old.relays)
        return NetworkOptions(
            default_listen(),
            outsiders=old.outsiders,
            relays=relays,
            relay_only=old.relay_only and bool(relays),
        )

    def _stand_by(self, table: SavedTable) -> Hosting:
        self.hosting = Hosting(table, pace=self._settings.bot_pace, standby=True)
        self.hosting.opened.connect(self._become_the_host)
        return self.hosting

    async def _answer(self, hosting: Hosting, proposal: int) -> None:
        """Once the router and the relays have answered, so that the invite has every way in."""
        changed = asyncio.Event()
        hosting.reach.changed.connect(changed.set)
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout(limits.RELAY_TEST_SECONDS):
                while hosting.reach.outlook is Outlook.TESTING:
                    await changed.wait()
                    changed.clear()
        self._store(pack(hosting.saved))
        problem = self._save_slot.problem
        self._guest.send(m.Consent(proposal, agrees=False) if problem else m.ReadyToHost(hosting.invite.text))

    def _store(self, offered: bytes) -> None:
        self._guest.ticket = replace(self._guest.ticket, offered=offered)
        self._autosave.save()

    def _follow_old_host(self) -> None:
        """One that goes on without the proposal has kept the table, and will never give our invite out."""
        guest, status = self._guest, self._guest.status
        if not (guest.presence is Presence.PRESENT and status and (self.hosting or guest.ticket.offered)):
            return
        if not (status.proposal and status.proposal.id == self._agreed_to):
            self.close()
            self._store(b"")

    def _follow_move(self) -> None:
        if self.hosting and self._guest.ticket.invite.fingerprint == self.hosting.identity.fingerprint:
            self.hosting.open()

    def _become_the_host(self) -> None:
        assert self.hosting
        self._guest.changed.disconnect(self._follow_old_host)
        self._autosave.stop()
        self._guest.hang_up()
        self._save_slot.become(SaveKind.HOST)
        self.hosting.save_slot = self._save_slot
        self.opened.emit()
