"""The ways to open a hosted room: for friends from the app, as a server, and to try this computer out."""

import contextlib
from collections.abc import Callable

from msgspec.structs import replace

from fireworks.games.deal import Deal
from fireworks.net.protocol.addresses import default_listen
from fireworks.net.protocol.network_options import NetworkOptions
from fireworks.net.protocol.relays import PUBLIC_RELAYS
from fireworks.net.transport.tls import Identity
from fireworks.play.hosting import Hosting
from fireworks.play.saved_room import HostSetup, SavedRoom
from fireworks.play.standing_invite import StandingInvite
from fireworks.room.policy import Server
from fireworks.room.state import RoomState
from fireworks.storage.errors import StorageError
from fireworks.storage.library import Library
from fireworks.storage.rows import SaveKind
from fireworks.storage.save_slot import SaveSlot, resumable_games
from fireworks.storage.settings import Settings


def host_new_room(settings: Settings, library: Library, network: NetworkOptions, deal: Deal) -> Hosting:
    """Under the invite that this app keeps from week to week. Raises OSError or NoKeyFile."""
    standing = StandingInvite.for_new_room(settings.folder)
    state = RoomState(next_deal=deal, game_number=standing.game_number)
    saved = SavedRoom(state, HostSetup(network, standing.identity))
    return _host(saved, SaveSlot(library, SaveKind.HOST), standing, settings)


def host_again(settings: Settings, save_slot: SaveSlot, asked: NetworkOptions | None = None) -> Hosting:
    """The same room behind the same invite, unless its port is taken.

    Raises StorageError, InviteInUse, OSError or NoKeyFile, and then lets the slot go.
    """
    state, setup = SavedRoom.load(save_slot)
    asked = asked or NetworkOptions()
    network = replace(setup.network, listen=asked.listen or default_listen() or setup.network.listen)
    # Only a command asks for relays alone, and it names them.
    if settings.public_relays_answer == "no" and not network.relay_only:
        network = replace(network, relays=tuple(each for each in network.relays if each not in PUBLIC_RELAYS))
    with save_slot.released_on_failure():
        standing = StandingInvite.for_saved_room(settings.folder, setup.identity)
    setup = replace(setup, network=network.with_relays_of(asked), identity=standing.identity)
    return _host(SavedRoom(state, setup), save_slot, standing, settings)


def cut_off_room(library: Library) -> SaveSlot | None:
    """The slot of the latest hosted room, if that was cut off and not closed."""
    with contextlib.suppress(StorageError):
        hosted = [each for each in resumable_games(library) if each.kind in (SaveKind.HOST, SaveKind.MOVED)]
        for latest in hosted[:1]:
            save_slot = SaveSlot(library, latest.kind, latest.key)
            if SavedRoom.load(save_slot).setup.interrupted:
                return save_slot
            save_slot.release()
    return None


def serve_new_room(
    library: Library, policy: Server, deal: Deal, network: NetworkOptions, *, or_any_port: bool
) -> Hosting:
    """Raises OSError or NoKeyFile."""
    saved = SavedRoom(RoomState(policy=policy, next_deal=deal), HostSetup(network, Identity.create()))
    return Hosting(saved, SaveSlot(library, SaveKind.SERVER), or_any_port=or_any_port)


def serve_again(
    library: Library, asked: NetworkOptions, port: int | None, passed_over: Callable[[StorageError], object]
) -> Hosting | None:
    """The newest room that can be opened, if any. One that was on this `port` comes first.

    Raises StorageError, OSError or NoKeyFile.
    """
    rooms: dict[SaveSlot, SavedRoom] = {}
    for saved in [each for each in resumable_games(library) if each.kind is SaveKind.SERVER]:
        try:
            save_slot = SaveSlot(library, SaveKind.SERVER, saved.key)
            rooms[save_slot] = SavedRoom.load(save_slot)
        except StorageError as error:
            passed_over(error)
    if not rooms:
        return None
    chosen = max(rooms, key=lambda save_slot: rooms[save_slot].setup.network.port == port)
    for save_slot in rooms.keys() - {chosen}:
        save_slot.release()
    state, setup = rooms[chosen]
    old = setup.network
    network = replace(old, listen=asked.listen or old.listen, port=port or old.port).with_relays_of(asked)
    # Its port is in the invite, so no other will do.
    return Hosting(SavedRoom(state, replace(setup, network=network)), chosen, or_any_port=False)


def trial_room(network: NetworkOptions) -> Hosting:
    """Nobody has its invite, and nothing of it is saved. Raises OSError or NoKeyFile."""
    return Hosting(SavedRoom(RoomState(), HostSetup(network, Identity.create())))


def _host(saved: SavedRoom, save_slot: SaveSlot, standing: StandingInvite, settings: Settings) -> Hosting:
    with contextlib.ExitStack() as on_failure:
        on_failure.callback(standing.release)
        on_failure.callback(save_slot.release)
        hosting = Hosting(saved, save_slot, settings.bot_pace)
        on_failure.pop_all()
    hosting.standing_invite = standing
    return hosting
