"""Opens a hosted table in the window: a new one, or one that was saved."""

import contextlib
from dataclasses import replace

from fireworks.games.deal import Deal
from fireworks.model.room import HostModel
from fireworks.net.protocol.addresses import default_listen
from fireworks.net.protocol.relays import PUBLIC_RELAYS, Relay
from fireworks.net.server.reachability import NetworkOptions
from fireworks.net.transport.tls import NoKeyFile
from fireworks.play.hosting import Hosting
from fireworks.play.saved_room import SavedRoom
from fireworks.play.standing_invite import InviteInUse, StandingInvite
from fireworks.room.state import RoomState
from fireworks.storage.errors import StorageError
from fireworks.storage.rows import SaveKind
from fireworks.storage.save_slot import SaveSlot, resumable_games
from fireworks.text.network import cannot_host_sentence
from fireworks.text.translation import tr
from fireworks.ui.room.moved import MovedScreen
from fireworks.ui.room.navigator import RoomNavigator
from fireworks.ui.screen import AppContext
from fireworks.ui.screens.who_is_coming import ask_who_is_coming
from fireworks.ui.widgets.dialog import show_message


def ask_and_open_lobby(context: AppContext) -> None:
    def host(anywhere: bool, relays: tuple[Relay, ...]) -> None:
        open_lobby(context, "", None, NetworkOptions(default_listen(), outsiders=anywhere, relays=relays))

    ask_who_is_coming(context.current, context.settings, host)


def open_lobby(context: AppContext, name: str, deal: Deal | None, network: NetworkOptions) -> None:
    if context.current.save_slot:
        context.navigator.home()  # so that a table that is open in this window gives up the invite first
    standing = StandingInvite.for_new_room(context.settings.folder)
    state = RoomState(next_deal=deal or Deal(context.settings.game_options), game_number=standing.game_number)
    table = SavedRoom(state, network, standing.identity)
    _open(context, table, standing, SaveSlot(context.library, SaveKind.HOST), name)


def reopen(context: AppContext, save_slot: SaveSlot, asked: NetworkOptions | None = None) -> None:
    """The same table behind the same invite, unless its port is taken. Raises StorageError."""
    table, asked = SavedRoom.load(save_slot), asked or NetworkOptions()
    network = replace(table.network, listen=asked.listen or default_listen() or table.network.listen)
    # Only a command asks for relays alone, and it names them.
    if context.settings.public_relays_answer == "no" and not network.relay_only:
        network = replace(network, relays=tuple(each for each in network.relays if each not in PUBLIC_RELAYS))
    try:
        standing = StandingInvite.for_saved_room(context.settings.folder, table.identity)
    except InviteInUse:
        save_slot.release()
        advice = tr("Another window has a table open under the same invite. Close that table first.")
        show_message(context.current, tr("Can’t host a game"), advice)
        return
    table = replace(table, network=network.with_relays_of(asked), identity=standing.identity)
    _open(context, table, standing, save_slot, "")


def recover(context: AppContext, asked: NetworkOptions) -> bool:
    """Open the latest table again, if it was cut off and not closed."""
    with contextlib.suppress(StorageError):
        hosted = (SaveKind.HOST, SaveKind.MOVED)
        for latest in [each for each in resumable_games(context.library) if each.kind in hosted][:1]:
            save_slot = SaveSlot(context.library, latest.kind, latest.key)
            if SavedRoom.load(save_slot).interrupted:
                reopen(context, save_slot, asked)
                return True
            save_slot.release()
    return False


def _open(
    context: AppContext, table: SavedRoom, standing: StandingInvite, save_slot: SaveSlot, name: str
) -> None:
    settings = context.settings
    try:
        hosting = Hosting(table, save_slot, settings.bot_pace)
    except (OSError, NoKeyFile) as error:
        save_slot.release()
        standing.release()
        show_message(context.current, tr("Can’t host a game"), cannot_host_sentence(error))
        return
    if hosting.moved_to:
        context.go(MovedScreen(context, hosting, standing))
        return
    name = name or settings.own_name or tr("Host")
    RoomNavigator(context, HostModel(hosting, standing, save_slot, name, settings))
