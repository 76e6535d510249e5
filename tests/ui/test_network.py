"""A host's window and guests' windows, over loopback."""

from PySide6.QtWidgets import QApplication, QDialog

from fireworks.engine import Mode
from fireworks.model.launch_requests import JoinGame
from fireworks.net.protocol.invite import read_invite
from fireworks.ui.room.lobby import LobbyScreen
from tests.ui.hands_on import (
    button,
    click,
    clipped,
    dealt,
    dialog,
    gathered,
    give_up,
    join,
    make,
    on,
    press,
    sees,
    shown,
    wait,
    words,
)


def test_three_windows_play_a_whole_game_and_a_rematch(open_window):
    windows = gathered(open_window, "Ann", "Bob", "Cleo")
    host, guest, _ = windows
    click(host.current.decks.tiles[Mode.WILDCARDS])
    sees(guest, "Wildcards")
    assert not guest.current.decks.more.isVisible()
    assert not clipped(host)
    tables = dealt(windows)
    guest.navigator.how_to_play()  # moves keep arriving behind a dialog

    while not (board := tables[0].model.view.board).ending:
        mover = tables[board.current]
        assert mover.window().windowTitle().startswith("Your turn")
        assert all(mover.hands.cards[card.id].state.face is None for card in mover.model.view.hand)
        if shown(mover.window(), QDialog):
            press(dialog(guest), "Close")
        make(mover, mover.model.view.legal_moves()[-1 if board.turn < 9 else 0])
        wait(lambda: all(table.model.view.board.turn > board.turn for table in tables))

    assert len({table.model.view.hands for table in tables}) == 1
    press(guest, "Ready for another")
    sees(host, "Not ready yet: Cleo.")
    sees(windows[2], "Everyone else is ready.")
    press(host, "Play again")
    wait(lambda: all(window.current.model.view.board.turn == 0 for window in windows))


def test_a_knock_a_chat_a_vote_and_the_host_leaving(open_window):
    windows = gathered(open_window, "Ann")
    windows.append(guest := open_window())
    host = windows[0]
    join(guest, str(host.current.room.hosting.reach.own_addresses[0]), "<i>Bob")
    sees(host, "<i>Bob knocks")
    press(host, "Let in")
    lobby = on(guest, LobbyScreen)
    lobby.side.chat.field.setText("<b>hello</b>")
    lobby.side.chat.field.returnPressed.emit()
    sees(host, "<i>Bob: <b>hello</b>")

    dealt(windows)
    give_up(guest.current)
    sees(host, "<i>Bob wants to give up")
    assert not clipped(host)
    press(host, "Give up too")
    sees(guest, "The team gave up")

    press(host, "Back to the lobby")
    on(guest, LobbyScreen)
    press(host, "Back")
    press(dialog(host), "Close the table")
    sees(guest, "The host has left")


def test_a_failure_to_join_is_explained_on_the_join_screen(window):
    join(window, "what is this", "Bob")
    assert "That is not an invite" in words(window)
    window.current.invite.setText("127.0.0.1:1")
    press(window, "Join")
    sees(window, "firewall")
    assert button(window, "Join").isEnabled()


def test_without_a_router_the_host_can_type_a_public_address(open_window):
    (host,) = gathered(open_window, "Ann")
    press(host, "Connection…")
    press(host, "Let friends outside my network join")
    press(host, "Don’t use them")
    sees(host, "forward a port")
    assert not clipped(host)
    dialog(host).outside.public.insert("table.invalid:9")
    press(host, "Close")
    press(host, "Copy the invite")
    assert read_invite(QApplication.clipboard().text()).addresses[0] == ("table.invalid", 9)


def test_a_second_enter_in_the_join_form_does_not_dial_again(open_window):
    (host,) = gathered(open_window, "Ann")
    guest = open_window()
    guest.navigator.join(JoinGame(host.current.room.hosting.invite.text, "Bob"))
    form = guest.current
    form.invite.returnPressed.emit()
    first = form._room
    form.invite.returnPressed.emit()
    assert form._room is first
    on(guest, LobbyScreen)
