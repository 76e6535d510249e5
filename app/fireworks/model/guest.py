"""This window's stay in a room on another computer."""

from fireworks.model.host import HostModel
from fireworks.model.room import RoomModel
from fireworks.play.join import Visit
from fireworks.room.client import Presence
from fireworks.room.commands.seats import AddCompanion
from fireworks.room.updates import HandOver, ProposalStatus
from fireworks.storage.settings import Settings
from fireworks.text.network import way_name
from fireworks.text.translation import tr


class GuestModel(RoomModel):
    is_local = False

    def __init__(self, visit: Visit, settings: Settings, companion: str = "") -> None:
        """`companion` is a second player at this computer, who joins as soon as the first is in."""
        super().__init__(visit.guest, visit.save_slot)
        self.guest = visit.guest
        self.is_for_a_saved_game = visit.is_for_a_saved_game
        self._visit = visit
        self._settings = settings
        self._companion = "" if visit.guest.ticket.watch else companion
        visit.new_host.opened.connect(self._take_over)

    @property
    def hosts_version(self) -> str:
        return self.guest.welcome.app if self.guest.welcome else ""

    @property
    def invite(self) -> str:
        """Only while the host is there to say whether it still holds."""
        holds = self.guest.presence is Presence.PRESENT and not self.is_invite_revoked
        return self.guest.ticket.invite.text if self.has_an_invite and holds else ""

    @property
    def has_an_invite(self) -> bool:
        return self.guest.ticket.invite.secret is not None

    @property
    def is_invite_revoked(self) -> bool:
        return self.guest.is_invite_revoked

    @property
    def advice_on_the_invite(self) -> str:
        revoked = tr("The host has made a new invite, which only they can pass on.")
        return revoked if self.is_invite_revoked else super().advice_on_the_invite

    @property
    def is_following_the_room(self) -> bool:
        """It has moved to another computer, which has not answered yet."""
        return self.guest.is_following

    @property
    def has_ended_elsewhere(self) -> bool:
        return self._visit.autosave.has_ended_elsewhere

    @property
    def saving_trouble(self) -> str:
        status = self.client.status
        host_has_stopped = tr("The host’s computer has stopped saving, but you can play on.")
        return super().saving_trouble or (host_has_stopped if status and not status.saving else "")

    def as_it_was_typed(self) -> tuple[str, str]:
        """The name, and the invite or address."""
        ticket = self.guest.ticket
        return ticket.name, ticket.invite.text if self.has_an_invite else str(ticket.invite.addresses[0])

    def ways_being_tried(self) -> list[str]:
        return [way_name(way) for way in self.guest.dialling.trying] if self.guest.dialling else []

    def ask_to_come_back(self) -> None:
        self.guest.ask_to_come_back()

    def answer(self, proposal: ProposalStatus, agrees: bool) -> None:
        if agrees and isinstance(proposal.about, HandOver):
            self._visit.new_host.agree(proposal.id)
        else:
            super().answer(proposal, agrees)

    def _leave(self) -> None:
        self._visit.leave(self.stand_in)

    def _take_over(self) -> None:
        hosting = self._visit.new_host.hosting
        assert hosting
        self.client.changed.disconnect(self._follow)
        host = HostModel(hosting, "", self._settings)
        host.new_hosts_id = hosting.identity.fingerprint
        self.replaced.emit(host)

    def _follow(self) -> None:
        ticket = self.guest.ticket
        if self.guest.status and self.guest.presence is Presence.PRESENT:
            self.new_hosts_id = (ticket.moved_room_id and ticket.invite.fingerprint) or b""
            if self._companion:
                self.send(AddCompanion(self._companion))
                self._companion = ""
        super()._follow()
