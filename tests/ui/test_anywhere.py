"""Hosting friends on other networks, and joining them, in the window."""

import pytest
from PySide6.QtWidgets import QApplication, QTabWidget

from fireworks.model.launch_requests import HostGame
from fireworks.net.protocol import limits
from fireworks.net.protocol.invite import read_invite
from fireworks.net.protocol.network_options import NetworkOptions
from fireworks.net.protocol.relays import PUBLIC_RELAYS, parse_relays
from fireworks.ui.room.lobby import LobbyScreen
from fireworks.ui.room.network_table import NetworkTable
from fireworks.ui.screens.home import HomeScreen
from staging.relay import running_relay
from tests.ui.hands_on import clipped, dealt, dialog, gathered, join, on, pick, press, rows, sees, wait, words


def host_for(window, friends, answer=None):
    press(window, "Host a game")
    press(dialog(window), friends)
    if answer:
        press(dialog(window), answer)
    return on(window, LobbyScreen)


def go_home(window):
    window.navigator.home()
    on(window, HomeScreen)


@pytest.fixture
def friends(open_window, relay):
    windows = open_window(), open_window()
    for window in windows:
        window.settings.relays, window.settings.own_name = relay.ws, "Ann"
    return windows


def test_no_relay_is_used_until_the_host_agrees_and_the_answer_is_remembered(window):
    assert host_for(window, "Friends on this network").room.hosting.reach.relays == []
    press(window, "Let friends outside my network join")
    sees(dialog(window), "never a card, a name or the chat")
    assert "Least Authority’s terms" in words(dialog(window))
    assert window.current.room.hosting.reach.relays == []
    press(dialog(window), "Don’t use them")
    go_home(window)
    assert host_for(window, "Friends anywhere").room.hosting.reach.relays == []
    sees(window, "Friends outside can’t reach you now.")
    press(window, "Use the public relays…")
    press(dialog(window), "Use the relays")
    go_home(window)
    assert read_invite(host_for(window, "Friends anywhere").room.invite).relays == PUBLIC_RELAYS


def test_a_friend_joins_by_the_code_and_the_lobby_says_how_everyone_is_connected(friends):
    host, guest = friends
    lobby = host_for(host, "Friends anywhere")
    sees(host, "Friends anywhere can join now.")
    join(guest, lobby.invitation.code.text().lower().replace("-", " "), "Bob")
    on(guest, LobbyScreen)
    sees(host, "through a relay" if guest.current.room.client.me.relayed else "direct")
    assert not clipped(host)
    assert len(dealt(friends)) == 2


def test_last_weeks_table_is_listed_and_seats_a_guest_who_comes_before_the_host(friends, monkeypatch):
    host, guest = friends
    invite = read_invite(host_for(host, "Friends anywhere").room.invite)
    press(host, "Copy")
    assert "Join a game" in QApplication.clipboard().text()
    join(guest, QApplication.clipboard().text(), "Bob")
    on(guest, LobbyScreen)
    keys = []
    for _ in range(2):
        tables = dealt(friends)
        keys.append(tables[1].session.key)
        for table in tables:
            table.session.give_up()
        wait(lambda tables=tables: all(table.session.finished_record for table in tables))
        for window in (guest, host):
            go_home(window)
        monkeypatch.setattr(limits, "HOST_SEARCH_SECONDS", 0)
        press(guest, "Join a game")
        pick(guest, "Ann’s table")
        guest.current.known.activated.emit(guest.current.known.currentIndex())
        sees(guest, "Nobody is hosting that table now")
        assert read_invite(host_for(host, "Friends anywhere").room.invite).secret == invite.secret
        on(guest, LobbyScreen)
        sees(host, "Bob")
    assert keys[0] != keys[1]
    go_home(guest)
    press(guest, "Join a game")
    press(guest, "Forget")
    assert rows(guest.current.known) == []


def test_a_new_invite_revokes_the_standing_one_for_good(friends):
    host, guest = friends
    lobby = host_for(host, "Friends anywhere")
    old, code = lobby.room.invite, lobby.invitation.code.text()
    press(host, "New invite")
    press(dialog(host), "New invite")
    assert (lobby.invitation.invite.text() == old, lobby.invitation.code.text() == code) == (False, False)
    go_home(host)
    host_for(host, "Friends anywhere")
    join(guest, old, "Eve")
    sees(guest, "The host has revoked that invite")


def test_preferences_keep_only_relays_that_can_be_dialled(window):
    window.navigator.preferences()
    preferences = dialog(window)
    preferences.relays.setText("wss://relay.example, example.org")
    press(preferences, "Close")
    sees(preferences, "“example.org” is not a relay’s address")
    assert window.settings.relays == ""
    preferences.relays.setText("wss://relay.example, public")
    press(preferences, "Close")
    assert window.settings.relays == "wss://relay.example public"


def test_an_open_table_leaves_the_public_relays_as_soon_as_the_host_withdraws_consent(window):
    reach = host_for(window, "Friends anywhere", "Use the relays").room.hosting.reach
    assert reach.options.relays == PUBLIC_RELAYS
    window.navigator.preferences()
    press(dialog(window), "Use the public relays when I host friends anywhere")
    assert (reach.relays, window.settings.public_relays_answer) == ([], "no")


def test_a_new_table_under_the_same_invite_leaves_a_guests_seat_in_the_paused_game_alone(open_window):
    host, guest = windows = gathered(open_window, "Ann", "Bob")
    old = dealt(windows)[0].room.hosting
    port, key = old.reach.options.port, guest.current.session.key
    go_home(host)
    wait(lambda: old.reach.listener._socket.fileno() < 0)
    host.navigator.lobby(HostGame("Ann", NetworkOptions("127.0.0.1", port)))
    new = host.current.room.hosting
    sees(guest, "The host has opened a new table")
    assert len(new.room.state.people) == 1
    go_home(guest)
    go_home(host)
    wait(lambda: new.reach.listener._socket.fileno() < 0)
    for window, name in ((host, "Ann"), (guest, "Bob")):
        assert f"score 0 · you are {name}" in words(window)
    for window, entry in ((host, "Your table"), (guest, "At a friend’s table")):
        pick(window, entry)
        press(window, "Continue")
    assert on(guest, NetworkTable).session.key == key


def test_the_host_is_told_when_guests_are_away_because_the_relay_is_down(open_window):
    host, guest = windows = open_window(), open_window()
    with running_relay() as relay:
        host.navigator.lobby(
            HostGame("Ann", NetworkOptions("127.0.0.1", relays=parse_relays([relay.tcp]), relay_only=True))
        )
        join(guest, host.current.room.invite, "Bob")
        on(guest, LobbyScreen)
        sees(host, "through a relay")
        dealt(windows)
    sees(host, "Friends outside can’t reach you now.")
    sees(guest, "No relay can be reached.")
    press(host, "Players")
    dialog(host).findChild(QTabWidget).setCurrentIndex(1)
    assert not clipped(dialog(host))
