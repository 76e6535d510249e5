"""Opens a hosted table in the window: a new one, or one that was saved."""

import contextlib
from dataclasses import replace

from fireworks.model.room import HostModel
from fireworks.net.protocol.addresses import DEFAULT_PORT, default_listen
from fireworks.net.server.hosting import Hosting
from fireworks.net.server.reachability import NetworkOptions
from fireworks.net.server.saved_table import SavedTable
from fireworks.net.transport.tls import Identity, NoKeyFile
from fireworks.storage.errors import StorageError
from fireworks.storage.rows import SaveKind
from fireworks.storage.save_slot import SaveSlot, resumable_games
from fireworks.table.deal import Deal
from fireworks.table.room_state import RoomState
from fireworks.text.network import cannot_host_sentence
from fireworks.text.translation import tr
from fireworks.ui.room.navigator import RoomNavigator
from fireworks.ui.screen import AppContext
from fireworks.ui.widgets.dialog import show_message


def open_lobby(
    context: AppContext, name: str, deal: Deal | None, listen: str | None, port: int | None
) -> None:
    state = RoomState(next_deal=deal or Deal(context.settings.game_options))
    network = NetworkOptions(
        default_listen() if listen is None else listen, DEFAULT_PORT if port is None else port
    )
    _open(
        context, SavedTable(state, network, Identity.create()), SaveSlot(context.library, SaveKind.HOST), name
    )


def reopen(context: AppContext, save_slot: SaveSlot, listen: str = "") -> None:
    """The same table behind the same invite, unless its port is taken. Raises StorageError."""
    table = SavedTable.load(save_slot)
    network = replace(table.network, listen=listen or default_listen() or table.network.listen)
    _open(context, replace(table, network=network), save_slot, "")


def recover(context: AppContext, listen: str) -> bool:
    """Open the latest table again, if it was cut off and not closed."""
    with contextlib.suppress(StorageError):
        for latest in [each for each in resumable_games(context.library) if each.kind is SaveKind.HOST][:1]:
            save_slot = SaveSlot(context.library, SaveKind.HOST, latest.key)
            if SavedTable.load(save_slot).interrupted:
                reopen(context, save_slot, listen)
                return True
            save_slot.release()
    return False


def _open(context: AppContext, table: SavedTable, save_slot: SaveSlot, name: str) -> None:
    settings = context.settings
    try:
        hosting = Hosting(table, save_slot, settings.bot_pace)
    except (OSError, NoKeyFile) as error:
        save_slot.release()
        show_message(context.current, tr("Can’t host a game"), cannot_host_sentence(error))
        return
    RoomNavigator(
        context, HostModel(hosting, save_slot, name or settings.own_name or tr("Host"), settings.computer())
    )
