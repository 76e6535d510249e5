"""This window's stay in a Room, from joining to leaving. It outlives the screens that show it."""

from collections.abc import Callable, Hashable

from PySide6.QtCore import QObject, Signal

from fireworks.bots import Level
from fireworks.engine import Seat
from fireworks.games.deal import Deal
from fireworks.model.known_tables import KnownTables
from fireworks.net.client.guest import Guest, client_id
from fireworks.net.protocol.invite import Invite, read_invite
from fireworks.net.protocol.relays import PUBLIC_RELAYS
from fireworks.play.autosave import GuestAutosave
from fireworks.play.hand_over.new_host import NewHost
from fireworks.play.hand_over.old_host import OldHost, Stage
from fireworks.play.hosting import Hosting
from fireworks.play.relay_choice import hosting_relays
from fireworks.play.standing_invite import StandingInvite
from fireworks.room import messages as m
from fireworks.room.client import OwnerClient, Presence, RoomClient
from fireworks.storage.save_slot import SaveSlot
from fireworks.storage.settings import Settings
from fireworks.text.bots import unused_bot_name


class RoomModel(QObject):
    """Widgets read `client`, and ask for changes through these methods. By itself it serves a local game."""

    changed = Signal()
    clocks_changed = Signal()
    nudged = Signal()

    def __init__(self, client: RoomClient, save_slot: SaveSlot) -> None:
        super().__init__()
        self.client, self.save_slot = client, save_slot
        self.seed = ""  # as this window typed it, since the room tells nobody
        self.closed_notices: set[Hashable] = set()
        self.new_hosts_id = b""  # a fingerprint, if the table began on another computer
        self.stand_in: Level | None = None  # plays this window's seats once it has left
        client.changed.connect(self._follow)
        client.clocks_changed.connect(self.clocks_changed.emit)
        client.nudged.connect(self.nudged.emit)

    @property
    def invite(self) -> str:
        """Empty if this window has none that it could pass on."""
        return ""

    @property
    def has_an_invite(self) -> bool:
        """Even one that has been revoked."""
        return bool(self.invite)

    @property
    def is_local(self) -> bool:
        return not isinstance(self, HostModel | GuestModel)

    def follow_preferences(self) -> None:
        """The preferences have changed."""

    def say(self, text: str) -> None:
        self.client.send(m.Say(text))

    def rename(self, name: str) -> None:
        self.client.send(m.Rename(name))

    def configure(self, deal: Deal) -> None:
        self.client.send(m.Configure(deal))

    def set_room_options(self, options: m.RoomOptions) -> None:
        self.client.send(m.SetRoomOptions(options))

    def reorder(self, people: list[m.PersonId]) -> None:
        self.client.send(m.Reorder(tuple(people)))

    def remove(self, person: m.PersonId) -> None:
        self.client.send(m.Remove(person))

    def let_in(self, knock: m.Knock, seat: Seat | None = None) -> None:
        self.client.send(m.AnswerKnock(knock.id, admit=True, seat=seat))

    def turn_away(self, knock: m.Knock) -> None:
        self.client.send(m.AnswerKnock(knock.id, admit=False))

    def add_bot(self, level: Level, seat: Seat | None = None) -> None:
        taken = [person.name for person in self.client.status.people] if self.client.status else []
        self.client.send(m.AddBot(level, unused_bot_name(taken), seat))

    def give_seat(self, person: m.PersonId, seat: Seat) -> None:
        self.client.send(m.GiveSeat(person, seat))

    def ask_for_seat(self, person: m.PersonId, seat: Seat | None) -> None:
        self.client.send(m.AskForSeat(person, seat))

    def watch(self) -> None:
        self.client.send(m.Watch())

    def add_companion(self, name: str) -> None:
        self.client.send(m.AddCompanion(name))

    def set_stand_in(self, person: m.PersonId, level: Level | None) -> None:
        self.client.send(m.StandIn(person, level))

    def sit_out(self, person: m.PersonId, out: bool) -> None:
        self.client.send(m.SitOut(person, out))

    def set_ready(self, ready: bool) -> None:
        self.client.send(m.Ready(ready))

    def nudge(self) -> None:
        self.client.send(m.Nudge())

    def pause(self, paused: bool) -> None:
        self.client.send(m.Pause(paused))

    def answer(self, proposal: m.ProposalStatus, agrees: bool) -> None:
        self.client.send(m.Consent(proposal.id, agrees))

    def play_again(self, game: int, line: m.Line) -> None:
        self.client.send(m.PlayAgain(game, line))

    def deal(self) -> None:
        if self.client.status:
            self.client.send(m.Start(self.client.status.game))

    def go_to_lobby(self) -> None:
        self.client.send(m.BackToLobby())

    def abandon(self) -> None:
        """On leaving, give up the way back. The game stays in History, as far as it was seen."""
        self.save_slot.is_abandoned = True

    def leave(self) -> None:
        self.client.changed.disconnect(self._follow)
        self.client.leave(self.stand_in)

    def _follow(self) -> None:
        self.changed.emit()


class HostModel(RoomModel):
    def __init__(
        self, hosting: Hosting, standing: StandingInvite, save_slot: SaveSlot, name: str, settings: Settings
    ) -> None:
        owner = OwnerClient(hosting.room, name, client_id(settings.computer(), hosting.table_id))
        super().__init__(owner, save_slot)
        self.hosting, self._standing = hosting, standing
        self.seed = hosting.room.state.next_deal.seed or ""
        self.old_host: OldHost | None = None  # the latest hand-over
        self._announced = ""
        self._settings, self._preferred = settings, hosting_relays(settings)
        hosting.reach.changed.connect(self._follow)
        self._follow()

    @property
    def invite(self) -> str:
        return self.hosting.invite.text

    def follow_preferences(self) -> None:
        """A table for friends anywhere moves to other relays as soon as the host prefers them."""
        reach, relays = self.hosting.reach, hosting_relays(self._settings)
        if relays != self._preferred and reach.options.outsiders and not reach.options.relay_only:
            reach.let_outsiders_in(True, relays)
        self._preferred = relays

    def new_invite(self) -> bool:
        """False if that could not be stored, so that the old invite will come back with the next table."""
        self.hosting.new_invite()
        return self._standing.keep(self.hosting.identity)

    def hand_over(self, person: m.PersonId, bot: Level | None, then: Callable[[], object]) -> None:
        heir = "".join(each.name for each in self.hosting.room.state.people if each.id == person)
        uses_public_relays = any(relay in PUBLIC_RELAYS for relay in self.hosting.reach.options.relays)
        self.client.send(m.AskToHost(person, uses_public_relays))
        if self.old_host:
            self.old_host.stop()
        self.old_host = OldHost(self.hosting, bot)
        self.old_host.changed.connect(lambda: self._follow_hand_over(heir, then))

    def dismiss_hand_over(self) -> None:
        self.old_host = None
        self.changed.emit()

    def _follow_hand_over(self, heir: str, then: Callable[[], object]) -> None:
        assert self.old_host
        if self.old_host.stage is Stage.DONE:
            KnownTables(self._settings).remember(read_invite(self.hosting.moved_to), heir)
            then()
        else:
            self.changed.emit()

    def leave(self) -> None:
        if self.old_host:
            self.old_host.stop()
        self.hosting.reach.changed.disconnect(self._follow)
        self.client.changed.disconnect(self._follow)
        self.hosting.close()
        self._standing.release()

    def _follow(self) -> None:
        if (me := self.client.me) and me.name != self._announced:
            self._announced = me.name
            self.hosting.reach.announce(me.name)
        super()._follow()


class GuestModel(RoomModel):
    became_host = Signal(HostModel)  # which takes this one's place

    def __init__(self, guest: Guest, save_slot: SaveSlot, settings: Settings, companion: str = "") -> None:
        """`companion` is a second player at this computer, who joins as soon as the first is in."""
        self._autosave = GuestAutosave(guest, save_slot)  # first, so that a failed save is shown at once
        super().__init__(guest, save_slot)
        self.guest, self._settings, self.companion = guest, settings, companion
        self._remembered: tuple[Invite, str] | None = None
        self._new_host = NewHost(guest, self._autosave, save_slot, settings)
        self._new_host.opened.connect(self._take_over)

    @property
    def invite(self) -> str:
        """Only while the host is there to say whether it still holds."""
        invite = self.guest.ticket.invite
        holds = self.guest.presence is Presence.PRESENT and not self.guest.is_invite_revoked
        return invite.text if invite.secret and holds else ""

    @property
    def has_an_invite(self) -> bool:
        return self.guest.ticket.invite.secret is not None

    @property
    def has_ended_elsewhere(self) -> bool:
        return self._autosave.has_ended_elsewhere

    def answer(self, proposal: m.ProposalStatus, agrees: bool) -> None:
        if agrees and isinstance(proposal.about, m.HandOver):
            self._new_host.agree(proposal.id)
        else:
            super().answer(proposal, agrees)

    def leave(self) -> None:
        self._new_host.close()
        self._autosave.close()
        super().leave()

    def _take_over(self) -> None:
        hosting, settings = self._new_host.hosting, self._settings
        assert hosting
        self.client.changed.disconnect(self._follow)
        standing = StandingInvite.for_saved_room(settings.folder, hosting.identity)
        host = HostModel(hosting, standing, self.save_slot, "", settings)
        host.new_hosts_id = hosting.identity.fingerprint
        self.became_host.emit(host)

    def _follow(self) -> None:
        guest, status, ticket = self.guest, self.guest.status, self.guest.ticket
        if status and guest.presence is Presence.PRESENT:
            self.new_hosts_id = (ticket.table_id and ticket.invite.fingerprint) or b""
            if self.companion:
                self.add_companion(self.companion)
                self.companion = ""
            host = "".join(each.name for each in status.people if each.id == status.captain)
            table = ticket.invite, "" if status.deals_when_full else host
            # The invite of a table that has moved is good for one evening only.
            if ticket.invite.secret and not ticket.table_id and table != self._remembered:
                KnownTables(self._settings).remember(*table)
                self._remembered = table
        super()._follow()
