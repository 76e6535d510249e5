"""Leaving, playing again and closing while saves fail."""

import pytest
from PySide6.QtWidgets import QDialog, QFileDialog

from fireworks.games.reader import read_game_file
from fireworks.storage.database import Database
from fireworks.storage.errors import StorageError, StorageProblem
from fireworks.ui.room.lobby import LobbyScreen
from tests.pictures import deal
from tests.ui.hands_on import clipped, dealt, dialog, gathered, lift, on, press, shown, sit, wait, words

TWO = ("r1 g2 b3 w4 y5", "r2 r3 g1 b1 y2")
WAYS_OUT = {
    "leave": lambda window: press(window, "Leave"),
    "play again": lambda window: press(window, "Play again"),
    "close": lambda window: window.close(),
    "the system's quit": lambda window: window.quit(),
}


def fill_the_disk(monkeypatch):
    def full(*_):
        raise StorageError(StorageProblem.DISK_FULL)

    monkeypatch.setattr(Database, "write", full)


def finished_unsaved(open_window, monkeypatch, who):
    if who == "local":
        tables = [sit(open_window(), deal(*TWO))]
    else:
        tables = dealt(gathered(open_window, "Ann", "Bob"))
    fill_the_disk(monkeypatch)
    for table in tables:
        table.session.give_up()
    wait(lambda: all(table.session.finished_record for table in tables))
    return tables[who == "guest"]


@pytest.mark.parametrize(
    ("who", "way"),
    [
        (who, way)
        for who in ("local", "host", "guest")
        for way in WAYS_OUT
        if (who, way) != ("guest", "play again")
    ],
)
def test_an_unsaved_game_can_be_exported_before_it_is_left(open_window, monkeypatch, tmp_path, who, way):
    table = finished_unsaved(open_window, monkeypatch, who)
    window, game = table.window(), table.session.finished_record.game
    WAYS_OUT[way](window)
    warning = dialog(window)
    assert "The disk is full." in words(warning)
    assert not clipped(warning)
    press(warning, "Export…")
    (chooser,) = shown(window, QFileDialog)
    chooser.fileSelected.emit(str(tmp_path / "kept.json"))
    chooser.reject()
    assert read_game_file(str(tmp_path / "kept.json")).game.deck == game.deck
    assert window.current is table
    assert not window.is_closed
    press(warning, "Go on without saving")
    wait(lambda: window.is_closed or window.current is not table)


def test_an_unfinished_game_is_warned_of_but_not_exported(window, monkeypatch):
    table = sit(window, deal(*TWO))
    fill_the_disk(monkeypatch)
    lift(table)
    table.session.submit(table.model.view.legal_moves()[-1])
    lift(table)
    window.close()
    assert "the latest moves will be lost" in words(dialog(window))
    assert "Export" not in words(dialog(window))
    assert table.session.covered


def test_the_lobby_still_warns_of_the_last_game(open_window, monkeypatch):
    window = finished_unsaved(open_window, monkeypatch, "host").window()
    press(window, "Back to the lobby")
    press(on(window, LobbyScreen), "Back")
    assert "Export…" in words(dialog(window))


def test_a_disk_that_has_room_again_is_saved_to_with_no_warning(open_window, monkeypatch):
    with monkeypatch.context() as patch:
        table = finished_unsaved(open_window, patch, "local")
    window, key = table.window(), table.session.key
    press(window, "Leave")
    assert not shown(window, QDialog)
    assert window.games.library.record(key).is_revealed
