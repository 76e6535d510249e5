"""A room that this window hosts: opening it, its invite, and handing it over."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial

from PySide6.QtCore import QObject, Signal

from fireworks.bots import Level
from fireworks.games.deal import Deal
from fireworks.model.launch_requests import HostGame
from fireworks.model.outside_access import OutsideAccess
from fireworks.model.preferences import Preferences
from fireworks.model.room import RoomModel
from fireworks.model.saved_games import SavedGames, Trouble, in_words
from fireworks.net.protocol.addresses import default_listen
from fireworks.net.protocol.invite import read_invite
from fireworks.net.protocol.network_options import NetworkOptions
from fireworks.net.protocol.relays import any_is_public
from fireworks.net.transport.tls import NoKeyFile
from fireworks.play.hand_over.old_host import OldHost, Stage
from fireworks.play.host import cut_off_room, host_again, host_new_room
from fireworks.play.hosting import Hosting
from fireworks.play.join import trial_guest
from fireworks.play.known_rooms import KnownRooms
from fireworks.play.relay_choice import hosting_relays
from fireworks.play.standing_invite import InviteInUse
from fireworks.room.client import RoomClient
from fireworks.room.commands.proposals import AskToHost
from fireworks.room.updates import PersonStatus
from fireworks.storage.save_slot import SaveSlot
from fireworks.storage.settings import Settings
from fireworks.text.names import listed
from fireworks.text.network import cannot_host_sentence
from fireworks.text.translation import tr


class CannotHost(Trouble):
    """The cause is not the saved game, but the network or another window."""


class HostModel(RoomModel):
    is_local = False

    def __init__(self, hosting: Hosting, name: str, settings: Settings) -> None:
        assert hosting.save_slot
        super().__init__(hosting.seat_the_owner(name, settings.computer()), hosting.save_slot)
        self.hosting = hosting
        self.outside = OutsideAccess(hosting.reach, settings)
        self.seed = hosting.room.state.next_deal.seed or ""
        self._old_host: OldHost | None = None  # the latest hand-over
        self._announced = ""
        self._settings = settings
        hosting.reach.changed.connect(self._follow)
        self._follow()

    @property
    def invite(self) -> str:
        return self.hosting.invite.text

    @property
    def code(self) -> str:
        """Empty while there is no relay to look it up at."""
        return self.hosting.code

    @property
    def has_moved(self) -> bool:
        return bool(self.hosting.moved_to)

    @property
    def is_waiting_for_the_new_host(self) -> bool:
        return self._old_host is not None and self._old_host.stage is Stage.MOVED

    @property
    def effect_of_leaving(self) -> str:
        return tr("Your guests will be sent away.")

    def where_it_is(self) -> list[str]:
        """What friends may need to know besides the invite."""
        reach = self.hosting.reach
        said = []
        if not self.code:
            said += [tr("You are at {address}.", address=each) for each in reach.own_addresses[:1]]
        elif not self._uses_public_relays():
            said.append(tr("The code works only for friends who have your relay in their Preferences."))
        if reach.taken_port:
            said.append(tr("Port {port} was in use.", port=reach.taken_port))
        if relayed := [person.name for person in self.status.people if person.relayed]:
            said.append(tr("Through a relay: {names}.", names=listed(relayed)))
        return said

    def why_it_is_still_here(self) -> str:
        """Empty unless a hand-over has failed."""
        failures = {
            Stage.DECLINED: tr("The table was not handed over, so it is still here."),
            Stage.UNREACHABLE: tr(
                "The new host’s computer can’t be reached from here, so the table is still here."
            ),
            Stage.UNSAVED: tr("The hand-over could not be saved, so the table is still here."),
        }
        return failures.get(self._old_host.stage, "") if self._old_host else ""

    def follow_preferences(self) -> None:
        self.outside.follow_preferences()

    def new_invite(self) -> bool:
        """False if that could not be stored, so that the old invite will come back with the next room."""
        return self.hosting.new_invite()

    def hand_over(self, heir: PersonStatus, bot: Level | None, then: Callable[[], object]) -> None:
        self.send(AskToHost(heir.id, self._uses_public_relays()))
        if self._old_host:
            self._old_host.stop()
        self._old_host = OldHost(self.hosting, bot)
        self._old_host.changed.connect(partial(self._follow_hand_over, heir.name, then))

    def dismiss_hand_over(self) -> None:
        self._old_host = None
        self.changed.emit()

    def trial_guest(self, name: str) -> RoomClient:
        """For the self-test of a download."""
        return trial_guest(self.hosting.invite, name)

    def _uses_public_relays(self) -> bool:
        return any_is_public(self.hosting.reach.options.relays)

    def _follow_hand_over(self, heir: str, then: Callable[[], object]) -> None:
        assert self._old_host
        if self._old_host.stage is Stage.DONE:
            KnownRooms(self._settings).remember(read_invite(self.hosting.moved_to), heir)
            then()
        else:
            self.changed.emit()

    def _leave(self) -> None:
        if self._old_host:
            self._old_host.stop()
        self.hosting.reach.changed.disconnect(self._follow)
        self.hosting.close()

    def _follow(self) -> None:
        if (me := self.client.me) and me.name != self._announced:
            self._announced = me.name
            self.hosting.reach.announce(me.name)
        super()._follow()


class MovedRoom(QObject):
    """Finishes a hand-over that was cut off after the room had gone to its new host."""

    finished = Signal()

    def __init__(self, hosting: Hosting) -> None:
        super().__init__()
        self._hosting = hosting
        self._old_host = OldHost(hosting)
        self._old_host.changed.connect(self._follow)

    def close(self) -> None:
        self._old_host.stop()
        self._hosting.close()

    def _follow(self) -> None:
        if self._old_host.stage is Stage.DONE:
            self.finished.emit()


def network_for_friends(settings: Preferences) -> NetworkOptions:
    anywhere = settings.friends_anywhere
    relays = hosting_relays(settings) if anywhere else ()
    return NetworkOptions(default_listen(), outsiders=anywhere, relays=relays)


def trial_request(name: str) -> HostGame:
    """For the self-test of a download, which must not reach the network."""
    return HostGame(name, NetworkOptions("127.0.0.1", 0), Deal())


def open_room(request: HostGame, settings: Settings, games: SavedGames) -> HostModel | MovedRoom:
    """Raises Trouble."""
    if request.recover and (save_slot := cut_off_room(games.library)):
        return reopen_room(save_slot, settings, request.network)
    with _hosting_in_words():
        deal = request.deal or Deal(settings.game_options)
        return _model(host_new_room(settings, games.library, request.network, deal), request.name, settings)


def reopen_room(
    save_slot: SaveSlot, settings: Settings, asked: NetworkOptions | None = None
) -> HostModel | MovedRoom:
    """Raises Trouble."""
    with _hosting_in_words():
        return _model(host_again(settings, save_slot, asked), "", settings)


def _model(hosting: Hosting, name: str, settings: Settings) -> HostModel | MovedRoom:
    if hosting.moved_to:
        return MovedRoom(hosting)
    return HostModel(hosting, name or settings.own_name or tr("Host"), settings)


@contextmanager
def _hosting_in_words() -> Iterator[None]:
    try:
        with in_words():
            yield
    except (OSError, NoKeyFile) as error:
        raise CannotHost(cannot_host_sentence(error)) from error
    except InviteInUse as error:
        advice = tr("Another window has a table open under the same invite. Close that table first.")
        raise CannotHost(advice) from error
