"""The new host's side of a hand-over. Until the room opens here, it is kept in the guest's own ticket."""

import asyncio
import contextlib
import logging

from msgspec.structs import replace

from fireworks.net.client.guest import Guest
from fireworks.net.protocol import limits
from fireworks.net.protocol.addresses import default_listen
from fireworks.net.protocol.framing import Violation
from fireworks.net.protocol.network_options import NetworkOptions
from fireworks.net.protocol.sealing import unseal
from fireworks.net.server.reachability import Outlook
from fireworks.net.transport.tls import Identity, NoKeyFile
from fireworks.play.autosave import GuestAutosave
from fireworks.play.hand_over.offer import checked, pack, read_offer, unpack
from fireworks.play.hosting import Hosting, Standby
from fireworks.play.relay_choice import hosting_relays
from fireworks.play.saved_room import HostSetup, SavedRoom
from fireworks.play.standing_invite import StandingInvite
from fireworks.room.client import Presence
from fireworks.room.commands.proposals import Consent, ReadyToHost
from fireworks.room.game_keys import game_key
from fireworks.room.people import member_key
from fireworks.room.state import RoomState
from fireworks.storage.save_slot import SaveSlot
from fireworks.storage.settings import Settings
from fireworks.system.signals import Signal

log = logging.getLogger(__name__)


class NewHost:
    """`opened` is emitted once `hosting` has the room and the save slot, and the guest has hung up."""

    def __init__(
        self, guest: Guest, autosave: GuestAutosave, save_slot: SaveSlot, settings: Settings
    ) -> None:
        self.opened = Signal()
        self.hosting: Hosting | None = None
        self._guest = guest
        self._autosave = autosave
        self._save_slot = save_slot
        self._settings = settings
        self._agreed_to: int | None = None  # a proposal's id; no room is taken without the player's consent
        self._answering: asyncio.Task[None] | None = None
        guest.was_offered.connect(self._take_offer)
        guest.has_moved.connect(self._follow_move)
        guest.changed.connect(self._follow_old_host)
        guest.took_a_saved_ticket.connect(self._stand_by_again)
        self._stand_by_again()

    def agree(self, proposal: int) -> None:
        self._agreed_to = proposal
        self._guest.send(Consent(proposal, agrees=True))

    def close(self) -> None:
        """Stop listening. A room that is stored stays so."""
        if self._answering:
            self._answering.cancel()
        if self.hosting and isinstance(self.hosting.phase, Standby):
            self.hosting.close()
            self.hosting = None

    def _agreed_proposal(self) -> int | None:
        """Its id, while it still stands."""
        proposal = self._guest.status.proposal if self._guest.status else None
        return proposal.id if proposal and proposal.id == self._agreed_to else None

    def _take_offer(self) -> None:
        guest = self._guest
        if (proposal := self._agreed_proposal()) is None or self.hosting:
            return
        try:
            offer = read_offer(bytes(guest.offer))
            network = self._network(offer.network)
            setup = HostSetup(network, Identity.create(), moved_room_id=guest.ticket.room_id)
            hosting = self._stand_by(SavedRoom(RoomState(), setup))
        except (ValueError, OSError, NoKeyFile) as error:
            log.warning("The table can't be taken over: %s.", error)
            guest.send(Consent(proposal, agrees=False))
        else:
            self._answering = asyncio.create_task(self._answer(hosting, offer.sealed, proposal))

    def _network(self, old: NetworkOptions) -> NetworkOptions:
        """The room stays as open as it was, through the relays that this player allows."""
        relays = hosting_relays(self._settings, old.relays)
        return NetworkOptions(
            default_listen(),
            outsiders=old.outsiders,
            relays=relays,
            relay_only=old.relay_only and bool(relays),
        )

    def _stand_by_again(self) -> None:
        if self._guest.ticket.offered and not self.hosting:
            with contextlib.suppress(ValueError, OSError, NoKeyFile):  # it can be tried again another time
                self._stand_by(unpack(self._guest.ticket.offered))

    def _stand_by(self, saved: SavedRoom) -> Hosting:
        self.hosting = Hosting(saved, pace=self._settings.bot_pace, standby=Standby(self._try_a_key))
        return self.hosting

    async def _answer(self, hosting: Hosting, sealed: bytes, proposal: int) -> None:
        """Once the router and the relays have answered, so that the invite has every way in."""
        reach = hosting.reach
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout(limits.RELAY_TEST_SECONDS):
                await reach.changed.until(lambda: reach.outlook is not Outlook.TESTING)
        self._store(pack(hosting.saved), sealed)
        problem = self._save_slot.problem
        self._guest.send(Consent(proposal, agrees=False) if problem else ReadyToHost(hosting.invite.text))

    def _store(self, offered: bytes, sealed: bytes) -> None:
        self._guest.ticket = replace(self._guest.ticket, offered=offered, sealed=sealed)
        self._autosave.save()

    def _follow_old_host(self) -> None:
        """One that goes on without the proposal has kept the room, and will never give our invite out."""
        guest = self._guest
        is_taking_over = self.hosting or guest.ticket.offered
        is_at_the_old_host = guest.presence is Presence.PRESENT and guest.status
        if is_taking_over and is_at_the_old_host and self._agreed_proposal() is None:
            self.close()
            self._store(b"", b"")

    def _follow_move(self) -> None:
        ticket = self._guest.ticket
        if self.hosting and ticket.invite.fingerprint == self.hosting.identity.fingerprint:
            self._try_a_key(ticket.key)
            if isinstance(self.hosting.phase, Standby):
                raise Violation("the table that it handed over can't be opened")

    def _try_a_key(self, key: bytes) -> None:
        hosting = self.hosting
        guest = self._guest
        assert hosting
        try:
            state = self._unsealed(key)
        except ValueError as error:
            log.warning("The table can't be opened: %s.", error)
            return
        guest.changed.disconnect(self._follow_old_host)
        self._autosave.stop()
        guest.hang_up()
        hosting.standing_invite = StandingInvite.for_saved_room(self._settings.folder, hosting.identity)
        hosting.open(state, self._save_slot)
        self.opened.emit()

    def _unsealed(self, key: bytes) -> RoomState:
        """Raises ValueError."""
        ticket = self._guest.ticket
        session = self._guest.session
        # A ticket that was stored by version 0.1.0 has the whole room in `offered`, and nothing sealed.
        packed = unseal(key, ticket.sealed) if ticket.sealed else ticket.offered
        if not packed:
            raise ValueError("that is not its key")
        state = unpack(packed).state
        key_of_its_game = game_key(ticket.room_id.hex(), state.game_number, state.game_id)
        if state.record and state.record.key != key_of_its_game:
            raise ValueError("it is another game")
        return checked(state, member_key(ticket.token), session.first_view if session else None)
