"""From a wish to host, or to host again, to a lobby or a table."""

import contextlib
from collections.abc import Callable

from fireworks.model.visit import Visit
from fireworks.net.addresses import DEFAULT_PORT, default_listen
from fireworks.net.hosting import Hosting
from fireworks.net.identity import NoKeyFile
from fireworks.net.roster import Roster
from fireworks.net.saving import SavedTable, unpacked
from fireworks.records.database import LibraryError
from fireworks.records.sittings import Keeper, Kind, sittings
from fireworks.session.deal import Deal
from fireworks.ui.network.usher import Usher
from fireworks.ui.screen import Screen, Shell
from fireworks.ui.screens.deal_form import remembered_deal
from fireworks.ui.widgets.dialog import tell
from fireworks.words.network import cannot_host_sentence
from fireworks.words.translation import tr


def open_lobby(shell: Shell, name: str, deal: Deal | None, listen: str | None, port: int | None) -> None:
    deal, keeper = deal or remembered_deal(shell.settings), Keeper(shell.library, Kind.HOST)
    roster = Roster(
        mode=deal.mode, rules=deal.rules, seed=deal.seed, memory=deal.memory, winnable=deal.winnable
    )
    where = default_listen() if listen is None else listen
    _open(
        shell,
        keeper,
        name,
        lambda: Hosting(roster, where, DEFAULT_PORT if port is None else port, keeper=keeper),
    )


def reopen(shell: Shell, keeper: Keeper, listen: str = "") -> None:
    """Raises LibraryError."""
    _open(shell, keeper, "", lambda: Hosting.resumed(keeper, listen or default_listen()))


def recover(shell: Shell, listen: str) -> bool:
    """Open the latest table again, if it was cut off and not closed."""
    with contextlib.suppress(LibraryError):
        for sitting in [each for each in sittings(shell.library) if each.kind is Kind.HOST][:1]:
            keeper = Keeper(shell.library, Kind.HOST, sitting.key)
            if unpacked(SavedTable, keeper.load()[1]).interrupted:
                reopen(shell, keeper, listen)
                return True
            keeper.release()
    return False


def _open(shell: Shell, keeper: Keeper, name: str, host: Callable[[], Hosting]) -> None:
    try:
        hosting = host()
    except (OSError, NoKeyFile) as error:
        keeper.release()
        tell(shell.current, tr("Can’t host a game"), cannot_host_sentence(error))
        return
    hosting.room.pace = shell.settings.bot_pace
    visit = Visit.as_host(
        hosting, keeper, name or shell.settings.own_name or tr("Host"), shell.settings.computer()
    )
    shell.go(Screen(shell))
    Usher(shell, visit, shell.current)
