"""Being removed, coming back, and returning to a table that has gone."""

import shutil

import pytest
from PySide6.QtWidgets import QDialog

from fireworks.model.launch_requests import HostGame
from fireworks.net.protocol.network_options import NetworkOptions
from fireworks.ui.room.lobby import LobbyScreen
from fireworks.ui.room.network_table import NetworkTable
from tests.ui.hands_on import (
    continue_at,
    dealt,
    dialog,
    from_the_seat,
    gathered,
    make,
    on,
    press,
    sees,
    shown,
    wait,
    words,
)


@pytest.mark.parametrize("bot_stands_in", [False, True])
def test_removing_a_friend_asks_first_and_she_can_be_let_back_into_her_seat(open_window, bot_stands_in):
    host, guest = windows = gathered(open_window, "Ann", "Bob")
    host.settings.bot_pace_ms = 60_000
    ours, theirs = dealt(windows)
    if ours.model.view.board.current == 0:
        make(ours, ours.model.view.legal_moves()[-1])
    sees(guest, "Your turn")

    press(host, "Players")
    from_the_seat(host, "Bob", "Remove")
    assert "Remove Bob?" in words(host)
    assert theirs.session.is_connected
    press(host, "Remove")
    sees(guest, "The host removed you")
    assert "Your turn" not in words(guest) + guest.windowTitle()
    for each in shown(host, QDialog):
        each.reject()
    if bot_stands_in:
        sees(host, "Bob is away")
        press(host, "Steady bot")
        wait(lambda: ours.session.players[1].bot)

    press(guest, "Ask to come back")
    sees(host, "asks for a seat")
    press(host, "Give Robin’s seat" if bot_stands_in else "Give Bob’s seat")
    sees(guest, "Your turn")
    table, turn = on(guest, NetworkTable), ours.model.view.board.turn
    make(table, table.model.view.legal_moves()[-1])
    wait(lambda: ours.model.view.board.turn > turn)


def test_continuing_at_a_table_that_has_been_replaced_says_so(open_window):
    host, guest = windows = gathered(open_window, "Ann", "Bob")
    old = dealt(windows)[0].room.hosting
    press(guest, "Leave")
    press(dialog(guest), "Save and leave")
    host.navigator.history()
    wait(lambda: old.reach.listener._socket.fileno() < 0)
    shutil.rmtree(host.settings.folder / "invites")  # as if someone else hosted at that address
    host.navigator.lobby(HostGame("Ann", NetworkOptions("127.0.0.1", old.reach.options.port)))
    on(host, LobbyScreen)

    continue_at(guest, "At a friend’s table")
    sees(guest, "That invite is not for the table that is open there now")
    assert "You will be seated" not in words(guest)
