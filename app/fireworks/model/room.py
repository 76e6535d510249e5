"""This window's stay in a Room, from joining to leaving. It outlives the screens that show it."""

from PySide6.QtCore import QObject, Signal

from fireworks.bots import Level
from fireworks.engine import Seat
from fireworks.model.known_tables import KnownTables
from fireworks.net.client.autosave import GuestAutosave
from fireworks.net.client.guest import Guest, client_id
from fireworks.net.relay_choice import hosting_relays
from fireworks.net.server.hosting import Hosting
from fireworks.net.server.standing_invite import StandingInvite
from fireworks.storage.save_slot import SaveSlot
from fireworks.storage.settings import Settings
from fireworks.table import messages as m
from fireworks.table.client import OwnerClient, Presence, RoomClient
from fireworks.table.deal import Deal
from fireworks.text.bots import unused_bot_name


class RoomModel(QObject):
    """Widgets read `client`, and ask for changes through these methods. By itself it serves a local game."""

    changed = Signal()

    def __init__(self, client: RoomClient, save_slot: SaveSlot) -> None:
        super().__init__()
        self.client, self.save_slot = client, save_slot
        self.seed = ""  # as this window typed it, since the room tells nobody
        client.changed.connect(self._follow)

    @property
    def invite(self) -> str:
        """Empty if this window has none."""
        return ""

    def follow_preferences(self) -> None:
        """The preferences have changed."""

    def say(self, text: str) -> None:
        self.client.send(m.Say(text))

    def rename(self, name: str) -> None:
        self.client.send(m.Rename(name))

    def configure(self, deal: Deal) -> None:
        self.client.send(m.Configure(deal))

    def set_table_options(self, options: m.TableOptions) -> None:
        self.client.send(m.SetTableOptions(options))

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

    def deal(self) -> None:
        if self.client.status:
            self.client.send(m.Start(self.client.status.game))

    def go_to_lobby(self) -> None:
        self.client.send(m.BackToLobby())

    def leave(self) -> None:
        self.client.changed.disconnect(self._follow)
        self.client.leave()

    def _follow(self) -> None:
        self.changed.emit()


class HostModel(RoomModel):
    def __init__(
        self, hosting: Hosting, standing: StandingInvite, save_slot: SaveSlot, name: str, settings: Settings
    ) -> None:
        owner = OwnerClient(hosting.room, name, client_id(settings.computer(), hosting.identity.fingerprint))
        super().__init__(owner, save_slot)
        self.hosting, self._standing = hosting, standing
        self.seed = hosting.room.state.next_deal.seed or ""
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

    def leave(self) -> None:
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
    def __init__(self, guest: Guest, save_slot: SaveSlot, settings: Settings) -> None:
        self._autosave = GuestAutosave(guest, save_slot)  # first, so that a failed save is shown at once
        super().__init__(guest, save_slot)
        self.guest, self._known = guest, KnownTables(settings)

    @property
    def invite(self) -> str:
        invite = self.guest.ticket.invite
        return invite.text if invite.secret else ""

    def leave(self) -> None:
        self._autosave.close()
        super().leave()

    def _follow(self) -> None:
        guest = self.guest
        if guest.status and guest.ticket.invite.secret and guest.presence is Presence.PRESENT:
            captains = [person.name for person in guest.status.people if person.id == guest.status.captain]
            self._known.remember(
                guest.ticket.invite, "" if guest.status.deals_when_full else "".join(captains)
            )
        super()._follow()
