"""Finding a table to join: by what was typed, among those that are known, or on the local network."""

from msgspec import Struct
from PySide6.QtCore import QObject, Signal

from fireworks.games.names import clean_name
from fireworks.model.guest import GuestModel
from fireworks.model.launch_requests import JoinGame
from fireworks.model.saved_games import SavedGames, Trouble
from fireworks.net.protocol.invite import BadInvite, Invite
from fireworks.net.protocol.relays import any_is_public
from fireworks.net.protocol.table_code import read_code
from fireworks.net.transport.discovery import Browser
from fireworks.play.join import join_room
from fireworks.play.known_rooms import KnownRooms
from fireworks.play.relay_choice import read_typed_invite
from fireworks.storage.settings import Settings
from fireworks.system import background_tasks
from fireworks.text.network import unreadable_sentence
from fireworks.text.set_up import table_of
from fireworks.text.translation import tr


class Destination(Struct, frozen=True):
    invite: Invite
    title: str = ""
    where: str = ""

    @property
    def has_public_relays(self) -> bool:
        return any_is_public(self.invite.relays)


class JoinModel(QObject):
    nearby_changed = Signal()

    def __init__(self, request: JoinGame, settings: Settings, games: SavedGames, parent: QObject) -> None:
        super().__init__(parent)
        self.browser = Browser()
        self._relays = request.relays
        self._settings = settings
        self._games = games
        self._known = KnownRooms(settings)
        self._room: GuestModel | None = None

    def start_looking(self) -> None:
        self.browser.changed.connect(self._follow_the_network)
        background_tasks.start(self.browser.start())

    def stop_looking(self) -> None:
        self.browser.changed.disconnect(self._follow_the_network)
        background_tasks.start(self.browser.stop())

    def nearby(self) -> list[Destination]:
        return [
            Destination(
                Invite(each.addresses),
                table_of(each.name),
                tr("On your network. The host is asked to let you in."),
            )
            for each in self.browser.rooms
        ]

    def known(self) -> list[Destination]:
        return [
            Destination(
                invite.with_relays(self._relays),
                table_of(host) if host else tr("A server’s table"),
                tr("From any network") if invite.relays else str(invite.addresses[0]),
            )
            for invite, host in self._known.latest_first()
        ]

    def forget(self, destination: Destination) -> None:
        self._known.forget(destination.invite)

    def read(self, typed: str) -> Destination:
        """Raises Trouble."""
        try:
            return Destination(read_typed_invite(typed, self._settings, self._relays))
        except BadInvite as bad:
            raise Trouble(unreadable_sentence(bad.why)) from None

    def join(self, destination: Destination, name: str, companion: str, *, watch: bool) -> GuestModel:
        settings = self._settings
        settings.own_name = name = clean_name(name)
        visit = join_room(settings, self._games.library, destination.invite, name or tr("Guest"), watch=watch)
        return self.help_to_find(GuestModel(visit, settings, clean_name(companion)))

    def help_to_find(self, room: GuestModel) -> GuestModel:
        """Its host's address may have changed, so it tries those on this network too."""
        self._room = room
        self._follow_the_network()
        return room

    def _follow_the_network(self) -> None:
        if self._room:
            self._room.guest.nearby[:] = [each for room in self.browser.rooms for each in room.addresses]
        self.nearby_changed.emit()


def is_an_invite(text: str) -> bool:
    """Or a table code. It may be damaged, which joining then says."""
    is_a_code = "-" in text and read_code(text) is not None  # without its dash, any long word would be one
    return is_a_code or ("fireworks://" in text.casefold() and "{" not in text)
