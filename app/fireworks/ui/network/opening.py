"""From a wish to host, or to host again, to a lobby or a table."""

import contextlib
from collections.abc import Callable

from fireworks.model.visit import Visit
from fireworks.net.addresses import DEFAULT_PORT, default_listen
from fireworks.net.hosting import Hosting
from fireworks.net.identity import NoKeyFile
from fireworks.net.roster import Roster
from fireworks.net.saving import SavedTable, unpacked
from fireworks.session.deal import Deal
from fireworks.storage.errors import StorageError
from fireworks.storage.rows import SaveKind
from fireworks.storage.save_slot import SaveSlot, resumable_games
from fireworks.text.network import cannot_host_sentence
from fireworks.text.translation import tr
from fireworks.ui.network.usher import Usher
from fireworks.ui.screen import AppContext, Screen
from fireworks.ui.screens.deal_form import remembered_deal
from fireworks.ui.widgets.dialog import show_message


def open_lobby(
    context: AppContext, name: str, deal: Deal | None, listen: str | None, port: int | None
) -> None:
    deal, save_slot = deal or remembered_deal(context.settings), SaveSlot(context.library, SaveKind.HOST)
    roster = Roster(
        mode=deal.mode, rules=deal.rules, seed=deal.seed, memory=deal.memory, winnable=deal.winnable
    )
    where = default_listen() if listen is None else listen
    _open(
        context,
        save_slot,
        name,
        lambda: Hosting(roster, where, DEFAULT_PORT if port is None else port, save_slot=save_slot),
    )


def reopen(context: AppContext, save_slot: SaveSlot, listen: str = "") -> None:
    """Raises StorageError."""
    _open(context, save_slot, "", lambda: Hosting.resumed(save_slot, listen or default_listen()))


def recover(context: AppContext, listen: str) -> bool:
    """Open the latest table again, if it was cut off and not closed."""
    with contextlib.suppress(StorageError):
        for sitting in [each for each in resumable_games(context.library) if each.kind is SaveKind.HOST][:1]:
            save_slot = SaveSlot(context.library, SaveKind.HOST, sitting.key)
            if unpacked(SavedTable, save_slot.load()[1]).interrupted:
                reopen(context, save_slot, listen)
                return True
            save_slot.release()
    return False


def _open(context: AppContext, save_slot: SaveSlot, name: str, host: Callable[[], Hosting]) -> None:
    try:
        hosting = host()
    except (OSError, NoKeyFile) as error:
        save_slot.release()
        show_message(context.current, tr("Can’t host a game"), cannot_host_sentence(error))
        return
    hosting.room.pace = context.settings.bot_pace
    visit = Visit.as_host(
        hosting, save_slot, name or context.settings.own_name or tr("Host"), context.settings.computer()
    )
    context.go(Screen(context))
    Usher(context, visit, context.current)
