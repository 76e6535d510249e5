"""Whoever leaves, crashes or is left behind keeps the game. Each window here has a computer of its own."""

import json
import shutil
from tempfile import mkdtemp

import pytest
from PySide6.QtWidgets import QApplication

from fireworks.cli import main
from fireworks.games.deal import Deal
from fireworks.model.launch_requests import HostGame
from fireworks.net.protocol import limits
from fireworks.net.protocol.network_options import NetworkOptions
from fireworks.net.protocol.relays import parse_relays
from fireworks.play.hand_over import new_host
from fireworks.play.hand_over.new_host import NewHost
from fireworks.room.commands.deals import Configure
from fireworks.room.commands.seats import AddCompanion, AskForSeat
from fireworks.system import background_tasks
from fireworks.ui.room.lobby import LobbyScreen
from fireworks.ui.room.network_table import NetworkTable
from fireworks.ui.screens.history import HistoryScreen
from fireworks.ui.screens.home import HomeScreen
from fireworks.ui.table.replay import ReplayTable
from tests.net.hand_over_apps import ANY_PORT
from tests.ui.hands_on import (
    button,
    clipped,
    continue_at,
    dealt,
    dialog,
    from_the_menu,
    hand_over,
    join,
    make,
    on,
    pick,
    press,
    sees,
    wait,
    words,
)


class Friends:
    """Ann hosts, and goes first in the first game."""

    def __init__(self, open_window, monkeypatch, tmp_path, capsys):
        self._open_window, self._monkeypatch, self._capsys = open_window, monkeypatch, capsys
        self._folder = tmp_path

    def computer(self, name, folder=None):
        self._monkeypatch.setenv("FIREWORKS_HOME", folder or mkdtemp(dir=self._folder))
        window = self._open_window()
        window.settings.own_name, window.settings.bot_pace_ms = name, 60_000
        return window

    def playing(self, *names, **network):
        """After one hint from each."""
        ann, *guests = everyone = [self.computer(name) for name in ("Ann", *names)]
        ann.navigator.lobby(HostGame("Ann", NetworkOptions("127.0.0.1", 0, **network)))
        room = on(ann, LobbyScreen).room
        self.invite, self.port = room.invite, room.hosting.reach.options.port
        room.send(Configure.of(Deal(seed="1")))
        for guest in guests:
            self.come_to(ann, guest)
        dealt(everyone)
        for window in everyone:
            hint(window)
        wait(lambda: all(window.current.model.view.board.turn == len(everyone) for window in everyone))
        return everyone

    def come_to(self, host, guest):
        guest.navigator.home()
        join(guest, host.current.room.invite, guest.settings.own_name)
        on(guest, LobbyScreen)
        sees(host, guest.settings.own_name)

    def host_a_new_table(self, window):
        window.navigator.lobby(HostGame(window.settings.own_name, NetworkOptions("127.0.0.1", self.port)))
        on(window, LobbyScreen)

    def copy_of(self, window):
        """Its data folder as it is at this moment."""
        return shutil.copytree(window.settings.folder, mkdtemp(dir=self._folder), dirs_exist_ok=True)

    def killed(self, window):
        """The same computer's next run. This one saves nothing more, and says goodbye to nobody."""
        folder, room = self.copy_of(window), window.current.room
        if hosting := getattr(room, "hosting", None):
            for outbox in hosting.room.members.outboxes.values():
                if link := getattr(outbox.connection, "link", None):
                    link.abort()
        else:
            room.guest.hang_up()
        close_the_table(window)
        return self.computer(window.settings.own_name, folder)

    def history(self, window):
        """The oldest first, as the command lists it."""
        self._monkeypatch.setenv("FIREWORKS_HOME", str(window.settings.folder))
        assert main(["history", "--json"]) == 0
        lines = [json.loads(line) for line in self._capsys.readouterr().out.splitlines()]
        return [(", ".join(line["names"]), line["turns"], line["ending"]) for line in reversed(lines)]


@pytest.fixture
def friends(open_window, monkeypatch, tmp_path, capsys):
    monkeypatch.setattr(new_host, "NetworkOptions", ANY_PORT)
    monkeypatch.setattr(limits, "RETRY_SECONDS", (0.01,))
    monkeypatch.setattr(limits.Budget, "spend", lambda budget, amount=1: True)
    return Friends(open_window, monkeypatch, tmp_path, capsys)


def hint(window):
    make(window.current, wait(lambda: window.current.model.view.legal_moves())[-1])


def give_up(*windows):
    tables = [window.current for window in windows]
    for table in tables:
        table.session.give_up()
    wait(lambda: all(table.session.finished_record for table in tables))


def play_one_more(host, *guests):
    number = host.current.session.game + 1
    press(host, "Play again")
    wait(lambda: all(window.current.session.game == number for window in (host, *guests)))
    give_up(host, *guests)


def leave_a_bot(window):
    press(window, "Leave")
    press(dialog(window), "Let a bot play for me")


def close_the_table(window):
    """And wait until its port is free."""
    window.navigator.home()
    wait(lambda: not background_tasks._running)


def test_a_host_who_hands_over_keeps_the_game_from_her_seat_and_gets_its_ending_another_day(friends):
    ann, bob, cleo = friends.playing("Bob", "Cleo")
    seen = ann.current.model.view
    hand_over(ann, bob)
    on(ann, HomeScreen)
    assert friends.history(ann) == [("Ann, Bob, Cleo", 3, None)]
    press(ann, "History")
    assert not button(ann, "Export…").isEnabled()
    press(ann, "Watch")
    replay = on(ann, ReplayTable)
    replay.model.look_at(3)
    assert (replay.model.view, clipped(ann)) == (seen, [])

    sees(cleo, "Bob is the host now")
    give_up(bob, cleo)
    close_the_table(bob)
    friends.host_a_new_table(bob)
    friends.come_to(bob, ann)
    assert friends.history(ann) == friends.history(bob) == [("Ann, Bob, Cleo", 3, "stopped")]
    ann.navigator.home()
    assert "At a friend’s table" not in words(ann)


def test_a_host_gets_the_ending_from_a_guest_when_she_next_hosts(friends):
    ann, bob, cleo = friends.playing("Bob", "Cleo")
    hand_over(ann, bob)
    on(ann, HomeScreen)
    sees(cleo, "Bob is the host now")
    give_up(bob, cleo)
    friends.host_a_new_table(ann)
    friends.come_to(ann, cleo)
    wait(lambda: friends.history(ann) == [("Ann, Bob, Cleo", 3, "stopped")])


@pytest.mark.parametrize("meanwhile", ["nothing", "a crash", "a new table"])
def test_a_guest_who_leaves_a_bot_gets_the_ending_of_his_own_game_and_of_no_other(friends, meanwhile):
    ann, bob, cleo = friends.playing("Bob", "Cleo")
    leave_a_bot(bob)
    hint(ann)
    give_up(ann, cleo)
    play_one_more(ann, cleo)
    assert friends.history(bob) == [("Ann, Bob, Cleo", 3, None)]
    if meanwhile == "a crash":
        continue_at(ann := friends.killed(ann), "Your table")
    elif meanwhile == "a new table":
        close_the_table(ann)
        friends.host_a_new_table(ann)
    continue_at(bob, "At a friend’s table")
    wait(lambda: friends.history(bob) == [("Ann, Bob, Cleo", 4, "stopped")])
    if meanwhile == "a new table":
        sees(bob, "the whole of it is in your History now")
    assert friends.history(ann) == [("Ann, Bob, Cleo", 4, "stopped"), ("Ann, Cleo", 0, "stopped")]
    bob.navigator.home()
    assert (friends.history(bob)[1:], "At a friend’s table" in words(bob)) == ([], False)


def test_when_the_host_vanishes_a_guest_can_give_up_and_keeps_what_he_saw(friends):
    ann, bob = friends.playing("Bob")
    ann = friends.killed(ann)
    sees(bob, "You need not wait. The game stays in History, as far as you saw it.")
    assert not clipped(bob)
    from_the_menu(bob.current, "Give up…")
    assert "only you leave the game" in words(dialog(bob))
    press(dialog(bob), "Give up")
    on(bob, HistoryScreen)
    assert friends.history(bob) == [("Ann, Bob", 2, None)]
    bob.navigator.home()
    assert "At a friend’s table" not in words(bob)

    continue_at(ann, "Your table")
    give_up(ann)
    join(bob, friends.invite, "Bob")
    wait(lambda: friends.history(bob) == [("Ann, Bob", 2, "stopped")])


def test_a_guest_can_stop_waiting_for_a_table_that_never_opens_again(friends):
    ann, bob = friends.playing("Bob")
    close_the_table(ann)
    continue_at(bob, "At a friend’s table")
    sees(bob, "You need not wait.")
    assert not clipped(bob)
    press(bob, "Stop waiting")
    assert on(bob, HistoryScreen).model.rowCount() == 1
    bob.navigator.home()
    assert "At a friend’s table" not in words(bob)


@pytest.mark.parametrize("comes_back", [True, False])
def test_when_the_new_host_dies_just_after_the_hand_over_nobody_is_stuck(friends, monkeypatch, comes_back):
    ann, bob, cleo = friends.playing("Bob", "Cleo")
    with monkeypatch.context() as patch:
        patch.setattr(NewHost, "_try_a_key", lambda *_: None)
        patch.setattr(NewHost, "_follow_move", lambda *_: None)
        hand_over(ann, bob)
        sees(ann, "You need not wait.")
        bob = friends.killed(bob)
    assert ("Cancel" not in words(ann), clipped(ann)) == (True, [])
    press(ann, "Home")
    assert "Continue to finish handing this table over" in words(on(ann, HomeScreen))
    if comes_back:
        continue_at(bob, "At a friend’s table")  # Cleo brings the key
        on(bob, NetworkTable)
        sees(cleo, "Bob is the host now")
        monkeypatch.setattr(limits, "FORWARDING_SECONDS", 0)
        continue_at(ann, "Continue to finish")
        sees(ann, "At a friend’s table")
        assert bob.current.room.client.is_captain
    else:
        press(ann, "Delete this unfinished game")
        press(dialog(ann), "Delete")
        press(ann, "History")
        press(ann, "Watch")
        assert on(ann, ReplayTable).model.view.seat == 0
    assert all(friends.history(window) == [("Ann, Bob, Cleo", 3, None)] for window in (ann, bob, cleo))


def test_the_games_of_a_host_who_has_gone_back_to_a_backup_are_all_kept(friends):
    ann, bob = friends.playing("Bob")
    give_up(ann, bob)
    backup = friends.copy_of(ann)
    play_one_more(ann, bob)
    number = bob.current.session.game
    friends.killed(ann)
    continue_at(ann := friends.computer("Ann", backup), "Your table")
    wait(lambda: bob.current.session.game < number and bob.current.session.is_connected)
    play_one_more(ann, bob)
    assert bob.current.session.game == number
    assert [ending for _, _, ending in friends.history(bob)] == ["stopped"] * 3


@pytest.mark.parametrize("way", ["link", "code", "list", "continue", "address"])
def test_after_a_crash_every_way_back_leads_to_the_same_seat(friends, relay, way):
    ann, bob = friends.playing("Bob", relays=parse_relays([relay.tcp]))
    bob.settings.relays, seen, hosting = relay.tcp, bob.current.model.view, ann.current.room.hosting
    bob = friends.killed(bob)
    wait(lambda: ann.current.session.away)
    if way == "continue":
        continue_at(bob, "At a friend’s table")
    elif way == "list":
        press(bob, "Join")
        pick(bob, "Ann’s table")
        bob.current.tables.activated.emit(bob.current.tables.currentIndex())
    else:
        ways = {"link": friends.invite, "code": hosting.code, "address": f"127.0.0.1:{friends.port}"}
        join(bob, ways[way], "Bob")
    assert on(bob, NetworkTable).model.view == seen
    assert [person.name for person in ann.current.room.client.status.people] == ["Ann", "Bob"]
    bob.navigator.home()
    assert words(bob).count("At a friend’s table") == 1


def test_after_new_invite_no_guest_can_copy_the_old_one(friends):
    ann, bob, cleo = friends.playing("Bob", "Cleo")
    cleo = friends.killed(cleo)
    ann.current.room.hosting.new_invite()
    continue_at(cleo, "At a friend’s table")
    for guest in (bob, cleo):
        on(guest, NetworkTable)
        press(guest, "Players")
        press(guest, "Invite…")
        sees(guest, "The host has made a new invite")
        QApplication.clipboard().clear()
        press(guest, "Copy the invite")
        assert (QApplication.clipboard().text(), clipped(guest)) == ("", [])


def test_the_host_is_told_that_a_hand_was_face_up_where_its_new_holder_sits(friends):
    ann, bob, cleo = friends.playing("Bob", "Cleo")
    leave_a_bot(cleo)
    client = bob.current.room.client
    client.send(AddCompanion("Dora"))
    dora = wait(lambda: next((each for each in client.own_people if each.seats), None))
    client.send(AskForSeat(dora.id, 2))
    sees(ann, "Dora asks for a seat.\nThat hand has been face up at the computer where Dora sits")
    press(ann, "Give Cleo’s seat")
    assert "they may know its cards" in words(dialog(ann))
    press(dialog(ann), "Do it anyway")
    wait(lambda: ann.current.session.players[2].name == "Dora")
