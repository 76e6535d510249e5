import json
from random import Random
from tempfile import mkdtemp

import pytest
from msgspec.structs import replace
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from fireworks.engine import Ending, Game, Mode
from fireworks.engine.replay import position_at
from fireworks.games.deal import Deal
from fireworks.games.history import Filter
from fireworks.games.options import GameOptions
from fireworks.games.reader import read_game_file
from fireworks.games.record import Note, Origin, Player
from fireworks.games.writer import game_document
from fireworks.storage.database import Database
from fireworks.storage.errors import StorageError, StorageProblem
from fireworks.storage.rows import SaveKind
from fireworks.storage.save_slot import SaveSlot, resumable_games
from fireworks.storage.schema import put
from fireworks.system import background_tasks
from fireworks.ui.error_reporter import ErrorReporter
from fireworks.ui.export import export
from fireworks.ui.pasting import open_invite
from fireworks.ui.room.network_table import NetworkTable
from fireworks.ui.table.replay import ReplayTable
from tests.pictures import game_ending_in, record_of, twin
from tests.ui.hands_on import (
    appearance,
    clipped,
    continue_at,
    dealt,
    dialog,
    gathered,
    key,
    lift,
    make,
    on,
    options,
    press,
    sees,
    sit,
    wait,
    words,
)

PERFECT = game_ending_in(Ending.PERFECT)


def leave(window):
    press(window, "Leave")
    press(dialog(window), "Save and leave")


def test_a_game_continues_from_the_home_screen_behind_the_curtain(open_window):
    first = open_window()
    table = sit(first, position_at(PERFECT, 5))
    make(table, PERFECT.turns[5].move)
    second = open_window()
    press(second, "Continue")
    assert "another copy" in words(dialog(second))
    press(dialog(second), "Close")

    leave(first)
    press(second, "Continue")
    assert second.current.session.covered
    assert second.current.model.view.board == position_at(PERFECT, 6).board


def test_players_are_told_when_saving_stops_and_play_on(window, monkeypatch):
    def full(*_):
        raise StorageError(StorageProblem.DISK_FULL)

    table = sit(window, position_at(PERFECT, 0))
    with monkeypatch.context() as patch:
        patch.setattr(Database, "write", full)
        make(table, PERFECT.turns[0].move)
        assert "Saving has stopped, but you can play on. The disk is full." in words(table)
    make(table, PERFECT.turns[1].move)
    assert "Saving has stopped" not in words(table)


def test_host_and_guest_both_come_back_from_their_home_screens(open_window):
    host, guest = windows = gathered(open_window, "Ann", "Bob")
    tables = dealt(windows)
    invite, views = tables[0].room.invite, [table.model.view for table in tables]
    leave(host)
    sees(guest, "The host has left")
    leave(guest)
    wait(lambda: not background_tasks._running)
    for window, where in ((guest, "At a friend’s table"), (host, "Your table")):
        continue_at(window, where)
    tables = [on(window, NetworkTable) for window in windows]
    assert (tables[0].room.invite, [table.model.view for table in tables]) == (invite, views)

    for table in tables:
        table.session.give_up()
    wait(lambda: tables[1].session.finished_record)
    assert tables[1].session.finished_record.seed == tables[0].room.hosting.room.state.record.seed
    assert len(host.games.library.entries(Filter())) == 1  # they share a library


def test_a_guest_keeps_the_whole_game(open_window, monkeypatch, tmp_path):
    windows = gathered(
        lambda: (monkeypatch.setenv("FIREWORKS_HOME", mkdtemp(dir=tmp_path)), open_window())[1], "Ann", "Bob"
    )
    for table in (tables := dealt(windows)):
        table.session.give_up()
    wait(lambda: tables[1].session.finished_record)
    (entry,) = windows[1].games.library.entries(Filter())
    assert windows[1].games.library.record(entry.key).game == tables[0].room.hosting.room.state.record.game


def test_looking_back_shows_only_what_my_seat_saw(window):
    def past(game):
        table = sit(window, game)
        lift(table)
        key(window, Qt.Key.Key_BracketLeft)
        assert table.model.view == position_at(game, 19).view(game.board.current)
        table.model.look_at(3)
        table.model.see_as(1 - game.board.current)
        assert not [each for each in table.game_over_actions.actions if each.isVisible()]
        return appearance(window)

    game = position_at(PERFECT, 20)
    assert past(game) == past(twin(game, game.board.current, Random(0)))
    press(window, "Back to the game")
    assert window.current.model.is_live


def test_a_replay_steps_scrubs_plays_and_changes_eyes(window, monkeypatch):
    window.games.library.add(record_of(PERFECT))
    window.games.library.add(record_of(game_ending_in(Ending.BOMBS, mode=Mode.RAINBOWS), ("Cleo", "Dev")))
    window.navigator.history()
    assert not clipped(window)
    press(window, "Filter")
    window.current.name.setText("aNN")
    press(window, "Watch")
    table = window.current
    bar, model = table.replay_bar, table.model
    press(bar, "Next turn")
    assert model.view.board.turn == 1
    bar.slider.setValue(30)
    bar.replay_viewer.choose(1)
    assert model.view == position_at(PERFECT, 30).view(1)
    QTest.mouseClick(
        table.log.viewport(),
        Qt.MouseButton.LeftButton,
        pos=table.log.visualRect(table.log.sentences.index(29)).center(),
    )
    assert model.view.board.turn == 29
    monkeypatch.setattr("fireworks.model.lines._AUTOPLAY_MS", 0)
    press(bar, "Autoplay")
    wait(lambda: model.view.board.ending)
    assert not table.lines.is_playing


def test_a_game_is_deleted_only_after_a_question(window):
    window.games.library.add(record_of(PERFECT))
    window.navigator.history()
    assert "One game so far, with a score of 25" in words(window)
    press(window, "Delete")
    assert window.games.library.entries(Filter())
    press(dialog(window), "Delete")
    assert "Your sky is still empty" in words(window)


def test_a_file_opens_by_dropping_or_pasting_and_is_listed_once(window, tmp_path):
    text = json.dumps(game_document(record_of(PERFECT)))
    (file := tmp_path / "花火.json").write_text(text, "utf-16")
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(file)])
    window.dropEvent(
        QDropEvent(
            QPointF(),
            Qt.DropAction.CopyAction,
            data,
            Qt.MouseButton.LeftButton,
            Qt.KeyboardModifier.NoModifier,
        )
    )
    dropped = on(window, ReplayTable)
    QApplication.clipboard().setText(text)
    key(window, Qt.Key.Key_V, Qt.KeyboardModifier.ControlModifier)
    assert window.current is not dropped
    assert window.current.session.finished_record.game == PERFECT
    assert [entry.mark for entry in window.games.library.entries(Filter())] == [Origin.IMPORTED]

    QApplication.clipboard().setText(text[:200])
    key(window, Qt.Key.Key_V, Qt.KeyboardModifier.ControlModifier)
    assert "cut short" in words(dialog(window))


def deed(table, label):
    next(each for each in table.game_over_actions.actions if each.text() == label).trigger()


def test_the_player_is_told_if_notes_were_shortened_for_the_site(window, tmp_path):
    notes = tuple(Note(0, card, "a" * 200) for card in range(40))
    record = record_of(Game.deal(2, seed=1).stopped())
    export(window.current, replace(record, notes=notes), for_the_site=True)
    chooser = dialog(window)
    chooser.fileSelected.emit(str(tmp_path / "out.json"))
    chooser.close()
    assert "notes are shortened" in words(dialog(window))


def test_a_finished_game_is_exported_shared_by_code_and_played_again(window, tmp_path):
    record = Deal(GameOptions(Mode.WILDCARDS)).make_record((Player("Ann"), Player("Bob")))
    window.navigator.local_game(record)
    table = window.current
    table.session.give_up()
    deed(table, "Export…")
    dialog(window).fileSelected.emit(str(tmp_path / "out.json"))
    dialog(window).close()
    assert read_game_file(tmp_path / "out.json").game == record.game.stopped()

    deed(table, "Copy the deal code")
    press(dialog(window), "Close")
    deed(table, "Play this deal again…")
    press(window, "Deal the cards")
    window.navigator.new_game()
    options(window, "The deal").seed.setText(QApplication.clipboard().text())
    press(window, "Done")
    press(window, "Deal the cards")
    entries = window.games.library.entries(Filter())
    assert [entry.mark for entry in entries] == [Origin.KNOWN, Origin.KNOWN, Origin.FRESH]
    assert {window.games.library.record(entry.key).game.deck for entry in entries} == {record.game.deck}


def test_an_unexpected_error_goes_to_the_log_and_one_dialog(window, home):
    reporter = ErrorReporter(window, home)
    for _ in range(3):
        reporter.report(RuntimeError("oops"))
    assert str(home / "fireworks.log") in words(dialog(window))
    assert (home / "fireworks.log").read_text().count("RuntimeError: oops") == 3


def test_an_invite_link_fills_the_form_in_and_connects_to_nothing(window):
    open_invite(window, "fireworks://join/abc")
    assert window.current.invite.text() == "fireworks://join/abc"
    assert not {"Cancel", "Connecting…"} & set(words(window).splitlines())


def test_history_tells_of_a_repair_until_the_notice_is_closed(open_window, library):
    for _ in range(3):
        library.add(record_of(PERFECT))
    library.database.close()
    file = library.database.file
    file.write_bytes(file.read_bytes().replace(b'"deck"', b'"dXck"'))  # the first may be in unused space
    for _ in range(2):  # the next start too
        window = open_window()
        window.navigator.history()
        assert "Games rescued: 3. No finished game was lost." in words(window)
        assert "library.damaged-1.sqlite3" in words(window)
        assert window.current.model.rowCount() == 3
    press(window, "Close")
    window.go_home()
    window.navigator.history()
    assert "damaged" not in words(window)


@pytest.mark.parametrize("kind", [SaveKind.HOST, SaveKind.GUEST, SaveKind.LOCAL])
def test_a_save_that_cannot_be_read_can_be_deleted_at_once(open_window, library, kind):
    save_slot = SaveSlot(library, kind)
    save_slot.save(record := record_of(position_at(PERFECT, 3)), ["Ann"], b"junk")
    save_slot.release()
    if kind is SaveKind.LOCAL:
        library.write(lambda connection: put(connection, "bodies", (record.key, "{}")))
    window = open_window()
    press(window, "Continue")
    assert "can’t be read" in words(dialog(window))
    press(dialog(window), "Close")
    press(window, "Delete this unfinished game")
    press(dialog(window), "Delete")
    assert resumable_games(library) == []


def test_a_game_that_another_copy_has_open_is_not_deleted(open_window, library):
    save_slot = SaveSlot(library, SaveKind.LOCAL)
    save_slot.save(record_of(position_at(PERFECT, 3)), ["Ann"], b"")
    window = open_window()
    press(window, "Delete this unfinished game")
    press(dialog(window), "Delete")
    assert "Can’t delete that game" in words(dialog(window))
    assert len(resumable_games(library)) == 1
    save_slot.release()
