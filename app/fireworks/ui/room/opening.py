"""Opens a room in the window: a new hosted one, or any that was saved."""

from collections.abc import Callable

from fireworks.model.guest import GuestModel
from fireworks.model.host import CannotHost, MovedRoom, network_for_friends, open_room
from fireworks.model.launch_requests import HostGame, JoinGame
from fireworks.model.resuming import resume
from fireworks.model.room import RoomModel
from fireworks.model.saved_games import Trouble
from fireworks.model.set_up import SetUp
from fireworks.model.unfinished import UnfinishedGame
from fireworks.text.translation import tr
from fireworks.ui.room.join import JoinScreen
from fireworks.ui.room.moved import MovedScreen
from fireworks.ui.room.navigator import RoomNavigator
from fireworks.ui.screen import AppContext
from fireworks.ui.screens.who_is_coming import ask_who_is_coming
from fireworks.ui.widgets.overlay import show_message


def ask_and_open_lobby(context: AppContext, begun: SetUp | None) -> None:
    """What has `begun` at this computer moves to the hosted table."""

    def host() -> None:
        network = network_for_friends(context.settings)
        if begun:
            _show(
                context,
                lambda: _filled(
                    open_room(begun.request_to_host(network), context.settings, context.games), begun
                ),
            )
        else:
            open_lobby(context, HostGame("", network))

    ask_who_is_coming(context.current, context.settings, host)


def open_lobby(context: AppContext, request: HostGame) -> None:
    if context.current.room:
        context.navigator.home()  # so that a room that is open in this window gives up the invite first
    _show(context, lambda: open_room(request, context.settings, context.games))


def continue_game(context: AppContext, game: UnfinishedGame) -> bool:
    return _show(context, lambda: resume(game, context.settings, context.games))


def _show(context: AppContext, open_it: Callable[[], RoomModel | MovedRoom]) -> bool:
    """False if it could not be opened. The player is then told why."""
    try:
        room = open_it()
    except Trouble as trouble:
        title = tr("Can’t host a game") if isinstance(trouble, CannotHost) else tr("Can’t open that game")
        show_message(context.current, title, str(trouble))
        return False
    match room:
        case MovedRoom():
            context.go(MovedScreen(context, room))
        case GuestModel():
            screen = JoinScreen(context, JoinGame())
            screen.return_to(room)
            context.go(screen)
        case _:
            RoomNavigator(context, room)
    return True


def _filled(room: RoomModel | MovedRoom, begun: SetUp) -> RoomModel | MovedRoom:
    if isinstance(room, RoomModel):
        begun.move_to(room)
    return room
