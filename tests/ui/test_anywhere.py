"""Hosting friends on other networks, and joining them, in the window."""

import re

import pytest
from PySide6.QtCore import QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QApplication

from fireworks.model.launch_requests import HostGame
from fireworks.net.protocol import limits
from fireworks.net.protocol.invite import read_invite
from fireworks.net.protocol.network_options import NetworkOptions
from fireworks.net.protocol.relays import PUBLIC_RELAYS, parse_relays
from fireworks.ui import assets
from fireworks.ui.room.lobby import LobbyScreen
from fireworks.ui.room.network_table import NetworkTable
from fireworks.ui.screens.help import AboutOverlay
from fireworks.ui.screens.home import HomeScreen
from staging.relay import running_relay
from tests.ui.hands_on import (
    click,
    clipped,
    continue_at,
    dealt,
    dialog,
    gathered,
    join,
    on,
    pick,
    press,
    rows,
    sees,
    wait,
    words,
)


def host_for(window, friends=None):
    """Where the friends are is asked only until the host has answered."""
    press(window, "With friends")
    if friends:
        press(dialog(window), friends)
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
    press(window, "With friends")
    assert "never a card, a name or the chat" in words(dialog(window))
    assert "Least Authority’s terms" in words(dialog(window))
    press(window, "On this network")
    assert on(window, LobbyScreen).room.hosting.reach.relays == []
    press(window, "Connection…")
    press(window, "Let friends outside my network join")
    sees(window, "never a card, a name or the chat")
    assert window.current.room.hosting.reach.relays == []
    press(window, "Don’t use them")
    go_home(window)
    assert host_for(window).room.hosting.reach.relays == []
    sees(window, "Friends outside can’t reach you now.")
    press(window, "What can I do?")
    press(window, "Use the public relays…")
    press(window, "Use the relays")
    press(window, "Close")
    go_home(window)
    assert read_invite(host_for(window).room.invite).relays == PUBLIC_RELAYS


def test_a_guest_sees_the_relays_terms_once_before_any_is_dialled(window):
    join(window, "K7QD-2MXF", "Bob")
    assert "Least Authority’s terms" in words(dialog(window))
    press(dialog(window), "Cancel")
    assert "uses no relay" not in words(window)
    click(window.current.go)
    press(dialog(window), "Join")
    sees(window, "uses no relay")  # since the tests are kept to loopback
    go_home(window)
    join(window, "K7QD-2MXF", "Bob")
    sees(window, "uses no relay")
    go_home(window)
    press(window, "With friends")
    assert "Where are your friends?" in words(dialog(window))


def test_a_download_names_its_address_in_the_invite_and_in_about(window, tmp_path, monkeypatch):
    (file := tmp_path / "address.txt").write_text(address := "https://example.org/fireworks/releases")
    monkeypatch.setattr(assets, "DOWNLOAD_ADDRESS", file)
    host_for(window, "On this network")
    press(window, "Copy the invite")
    assert f"Get it at {address}\n" in QApplication.clipboard().text()
    monkeypatch.setattr(QDesktopServices, "openUrl", (opened := []).append)
    press(AboutOverlay(window.current), "Downloads")
    assert opened == [QUrl(address)]


def test_a_friend_joins_by_the_code_and_how_they_are_connected_is_said_only_on_request(friends):
    host, guest = friends
    lobby = host_for(host)
    sees(host, "Works from any network")
    join(guest, lobby.side.invitation.code.text().lower().replace("-", " "), "Bob")
    on(guest, LobbyScreen)
    sees(host, "Bob")
    assert not re.search("relay|direct|port|version", words(host) + words(guest), re.IGNORECASE)
    press(host, "Connection…")
    assert ("Through a relay: Bob." in words(host)) == guest.current.room.client.me.relayed
    assert not clipped(host)
    press(host, "Close")
    assert len(dealt(friends)) == 2


def test_last_weeks_table_is_listed_and_seats_a_guest_who_comes_before_the_host(friends, monkeypatch):
    host, guest = friends
    invite = read_invite(host_for(host).room.invite)
    press(host, "Copy the invite")
    assert "paste this whole message" in QApplication.clipboard().text()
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
        press(guest, "Join")
        pick(guest, "Ann’s table")
        guest.current.tables.activated.emit(guest.current.tables.currentIndex())
        sees(guest, "Nobody is hosting that table now")
        assert read_invite(host_for(host).room.invite).secret == invite.secret
        on(guest, LobbyScreen)
        sees(host, "Bob")
    assert keys[0] != keys[1]
    go_home(guest)
    press(guest, "Join")
    press(guest, "Forget")
    assert rows(guest.current.tables) == []


def test_a_new_invite_revokes_the_standing_one_for_good(friends):
    host, guest = friends
    lobby = host_for(host)
    old, code = lobby.room.invite, lobby.side.invitation.code.text()
    for label in ("Connection…", "New invite", "New invite"):
        press(host, label)
    assert dialog(host).invite.text() != old
    assert lobby.side.invitation.code.text() != code
    go_home(host)
    host_for(host)
    join(guest, old, "Eve")
    sees(guest, "The host has revoked that invite")


def test_preferences_keep_only_relays_that_can_be_dialled(window):
    window.navigator.preferences()
    preferences = dialog(window)
    preferences.relays.setText("wss://relay.example, example.org")
    press(preferences, "Done")
    sees(preferences, "“example.org” is not a relay’s address")
    assert window.settings.relays == ""
    preferences.relays.setText("wss://relay.example, public")
    press(preferences, "Done")
    assert window.settings.relays == "wss://relay.example public"


def test_an_open_table_leaves_the_public_relays_as_soon_as_the_host_withdraws_consent(window):
    reach = host_for(window, "Anywhere").room.hosting.reach
    assert reach.options.relays == PUBLIC_RELAYS
    window.navigator.preferences()
    press(dialog(window), "Relays: how distant friends reach you")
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
    continue_at(host, "Your table · 0 of 25 · Standard · turn 1 · you are Ann")
    continue_at(guest, "At a friend’s table · 0 of 25 · Standard · turn 1 · you are Bob")
    assert on(guest, NetworkTable).session.key == key


def test_the_host_is_told_when_guests_are_away_because_the_relay_is_down(open_window):
    host, guest = windows = open_window(), open_window()
    with running_relay() as relay:
        host.navigator.lobby(
            HostGame("Ann", NetworkOptions("127.0.0.1", relays=parse_relays([relay.tcp]), relay_only=True))
        )
        join(guest, host.current.room.invite, "Bob")
        on(guest, LobbyScreen)
        sees(host, "Bob")
        dealt(windows)
    sees(host, "Friends outside can’t reach you now.")
    sees(guest, "No relay can be reached.")
    press(host, "Players")
    press(host, "Invite…")
    press(host, "What can I do?")
    assert "Check that the relay is running" in words(host)
    assert not clipped(host)
