"""The commands that open the window, each as far as the screen that it leads to."""

from pathlib import Path

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent
from PySide6.QtWidgets import QApplication

from fireworks.bots import Conventions, Level
from fireworks.cli import main
from fireworks.engine import Mode
from fireworks.games.reader import read_game_text
from fireworks.system import background_tasks
from fireworks.ui import application
from fireworks.ui.room.join import JoinScreen
from fireworks.ui.room.lobby import LobbyScreen
from fireworks.ui.room.network_table import NetworkTable
from fireworks.ui.table.card import CardWidget
from fireworks.ui.table.replay import ReplayTable
from tests.games.test_links import LINK
from tests.ui.hands_on import LEFT, PLAIN, dealt, dialog, from_the_menu, key, on, settle, shown, wait, words


@pytest.fixture
def fireworks(open_window, monkeypatch):
    def run(*arguments):
        window = open_window()
        window.hide()  # as at a real start, where the first screen is made before the window is shown
        monkeypatch.setattr(application, "run", lambda launch: application.start(window, launch) or 0)
        assert main(list(map(str, arguments))) == 0
        window.show()
        window.activateWindow()
        settle()
        return window

    return run


def test_local_seats_people_and_bots(fireworks):
    session = fireworks("local", "--players", "Ann,,BOT:Sharp", "--mode", "Rainbows").current.session
    assert [(each.name, each.bot) for each in session.players] == [
        ("Ann", None),
        ("Player 2", None),
        ("Sharp bot", Level.SHARP),
    ]
    assert session.view.board.mode is Mode.RAINBOWS


def test_local_plays_no_conventions_unless_it_is_given_a_set(fireworks):
    for arguments, conventions in (((), Conventions.NONE), (("--conventions", "basic"), Conventions.BASIC)):
        session = fireworks("local", "--players", "Ann,Bob", *arguments).current.session
        assert session.agreement.conventions is conventions


def test_a_file_opens_in_the_replay_with_every_hand_in_sight(fireworks):
    table = fireworks(Path(__file__).parents[1] / "fixtures" / "game-1.json").current
    assert isinstance(table, ReplayTable)
    assert len(shown(table, CardWidget)) == sum(map(len, table.model.view.hands))


def test_a_game_with_a_bot_opens_with_both_hands_in_sight(fireworks):
    assert len(shown(fireworks("local", "--players", "Ann,bot:steady").current, CardWidget)) == 10


def test_a_share_link_opens_at_its_turn_as_an_argument_pasted_or_dropped_and_is_copied(fireworks):
    window = fireworks(f"{LINK}#12")
    assert "after turn 11" in words(window)
    QApplication.clipboard().setText(f"Look: {LINK}#20")
    key(window, Qt.Key.Key_V, Qt.KeyboardModifier.ControlModifier)
    assert "after turn 19" in words(window)
    dropped = QMimeData()
    dropped.setUrls([QUrl(f"{LINK}#30")])
    window.dropEvent(QDropEvent(QPointF(), Qt.DropAction.CopyAction, dropped, LEFT, PLAIN))
    assert "after turn 29" in words(window)

    from_the_menu(window.current, "Copy as hanab.live link")
    assert "Copied" in words(dialog(window))
    assert read_game_text(QApplication.clipboard().text()).game == read_game_text(LINK).game


def test_a_file_that_is_not_there_is_one_line(capsys):
    assert main(["nowhere.json"]) == 1
    assert capsys.readouterr().err == "fireworks: nowhere.json: There is no such file.\n"


def test_a_link_waits_for_the_player_and_join_does_not(fireworks):
    invite = on(fireworks("host", "--name", "Ann", "--port", 0), LobbyScreen).room.invite
    linked = fireworks(invite)
    guest = on(fireworks("join", invite, "--name", "Bob"), LobbyScreen).room.client
    assert [member.name for member in guest.status.people] == ["Ann", "Bob"]
    assert isinstance(linked.current, JoinScreen)


def test_host_opens_a_table_that_was_cut_off_and_its_guest_comes_back(fireworks):
    host = fireworks("host", "--port", 0)
    room = on(host, LobbyScreen).room
    guest = fireworks("join", room.invite)
    on(guest, LobbyScreen)
    wait(lambda: len(room.client.status.people) == 2)
    _, table = dealt([host, guest])

    room.hosting.save_slot = None  # as if killed: nothing more is saved, and the lock is freed
    room.save_slot.release()
    host.current.finish()
    wait(lambda: not background_tasks._running)
    again = on(fireworks("host"), NetworkTable)
    assert again.room.invite == room.invite
    wait(lambda: not again.session.away)
    assert guest.current is table
