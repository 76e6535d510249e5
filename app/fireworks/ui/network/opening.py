"""From a wish to host to a lobby."""

from fireworks.model.visit import Visit
from fireworks.net.addresses import DEFAULT_PORT, default_listen
from fireworks.session.deal import Deal
from fireworks.ui.network.usher import Usher
from fireworks.ui.screen import Screen, Shell
from fireworks.ui.screens.deal_form import remembered_deal
from fireworks.ui.widgets.dialog import tell
from fireworks.words.network import cannot_listen_sentence
from fireworks.words.translation import tr


def open_lobby(shell: Shell, name: str, deal: Deal | None, listen: str | None, port: int | None) -> None:
    settings = shell.settings
    listen = default_listen() if listen is None else listen
    port = DEFAULT_PORT if port is None else port
    try:
        visit = Visit.host(
            name or settings.own_name or tr("Host"), deal or remembered_deal(settings), listen, port, settings
        )
    except OSError as error:
        tell(shell.current, tr("Can’t host a game"), cannot_listen_sentence(listen, port, error))
        return
    shell.go(Screen(shell))
    Usher(shell, visit, shell.current)
