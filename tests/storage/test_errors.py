import errno
import os
import sqlite3
import sys
import threading
from contextlib import closing
from pathlib import Path, PureWindowsPath

import pytest

from fireworks.cli import main
from fireworks.engine import Game
from fireworks.games.history import Filter
from fireworks.games.record import Note
from fireworks.storage.backup import sqlite_uri
from fireworks.storage.errors import StorageError, StorageProblem, diagnose
from fireworks.storage.library import Library
from fireworks.storage.rows import SaveKind
from fireworks.storage.save_slot import SaveSlot
from tests.pictures import record_of


def complaint(capsys):
    assert main(["history"]) == 1
    return capsys.readouterr().err


def failure(code):
    error = sqlite3.OperationalError()
    error.sqlite_errorcode = code
    return error


def test_a_folder_in_the_place_of_the_library_is_named_and_left_alone(home, capsys):
    (home / "library.sqlite3").mkdir(parents=True)
    assert "A folder is in the place of the file" in complaint(capsys)
    assert not list(home.glob("*damaged*"))


@pytest.mark.parametrize(
    ("name", "denied", "trouble"),
    [
        ("library.sqlite3", os.R_OK, StorageProblem.UNREADABLE),
        ("library.sqlite3", os.W_OK, StorageProblem.READ_ONLY),
        ("", os.X_OK, StorageProblem.UNREADABLE),
        ("", os.W_OK, StorageProblem.UNWRITABLE),
    ],
)
def test_the_missing_permission_is_named(library, home, monkeypatch, name, denied, trouble):
    """The answers are made up, since an administrator is denied nothing."""
    library.add(record_of(Game.deal(2)))
    monkeypatch.setattr(
        os, "access", lambda path, mode: (Path(path), mode) != (home / name, denied) and Path(path).exists()
    )
    assert diagnose(failure(sqlite3.SQLITE_CANTOPEN), library.database.file) is trouble


@pytest.mark.parametrize(
    ("number", "trouble"),
    [
        (errno.ENOSPC, StorageProblem.DISK_FULL),
        (errno.EDQUOT, StorageProblem.QUOTA),
        (errno.EIO, StorageProblem.IO_ERROR),
    ],
)
def test_the_cause_behind_an_io_error_is_named(tmp_path, monkeypatch, number, trouble):
    def refuse(**_):
        raise OSError(number, os.strerror(number))

    monkeypatch.setattr("tempfile.TemporaryFile", refuse)
    assert diagnose(failure(sqlite3.SQLITE_IOERR_WRITE), tmp_path / "library.sqlite3") is trouble


def test_a_locked_library_holds_up_no_move_and_all_is_saved_afterwards(library, monkeypatch):
    waits, connect = [], sqlite3.connect

    def listening(*arguments, **named):
        connection = connect(*arguments, **named)
        connection.set_trace_callback(
            lambda sql: "busy_timeout" in sql and waits.append(int(sql.split()[-1]))
        )
        return connection

    monkeypatch.setattr(sqlite3, "connect", listening)
    save_slot, over, playing = (
        SaveSlot(library, SaveKind.HOST),
        record_of(Game.deal(2).stopped()),
        record_of(Game.deal(2)),
    )
    save_slot.save(None, [])
    waits.clear()
    with closing(connect(library.database.file)) as other:
        other.execute("BEGIN EXCLUSIVE")
        for record in (over, playing, playing):
            save_slot.save(record, [])
        assert (save_slot.problem, save_slot.unsaved, waits) == (
            StorageProblem.BUSY,
            [over, playing],
            [250, 250, 20, 20, 20, 20],  # each write connects, and then commits
        )
        with pytest.raises(StorageError):
            library.write_notes(playing.key, Note(0, 0, "red"))
    save_slot.release()
    assert (save_slot.problem, save_slot.unsaved, waits[-1]) == (None, [], 2000)
    assert len(library.entries(Filter())) == 2
    assert library.select("notes", "1") == [(playing.key, 0, 0, "red")]


def test_copies_that_start_a_library_together_all_save_and_see_no_damage(library, home):
    def add():
        copy = Library(home)
        start.wait()
        with copy.database.patiently():
            copy.add(record_of(Game.deal(2)))
        copy.database.close()

    start, copies = threading.Barrier(4), [threading.Thread(target=add) for _ in range(4)]
    for copy in copies:
        copy.start()
    for copy in copies:
        copy.join()
    assert len(library.entries(Filter())) == 4
    assert not list(home.glob("*damaged*"))


def test_a_save_slot_that_is_dropped_holds_nothing(library):
    SaveSlot(library, SaveKind.HOST, "table")
    assert SaveSlot(library, SaveKind.HOST, "table").problem is None


def test_a_read_only_library_is_read_and_saves_as_soon_as_it_may(library, home, monkeypatch):
    library.add(record_of(Game.deal(2)))
    library.database.close()
    save_slot, access = SaveSlot(library, SaveKind.LOCAL), os.access
    with monkeypatch.context() as patch:
        denied = (library.database.file, os.W_OK)
        patch.setattr(os, "access", lambda path, mode: (path, mode) != denied and access(path, mode))
        save_slot.save(record_of(Game.deal(2)), [])
        assert (save_slot.problem, len(library.entries(Filter()))) == (StorageProblem.READ_ONLY, 1)
        assert not list(home.glob("*-wal"))
    save_slot.retry()
    assert (save_slot.problem, len(library.entries(Filter()))) == (None, 2)


@pytest.mark.skipif(
    sys.platform == "win32", reason="elsewhere, a share's path is just an odd name for a file"
)
def test_sqlite_is_given_the_whole_path_of_a_file_on_a_windows_share(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    file = PureWindowsPath(r"\\server\share\100% #1? 花火\library.sqlite3")
    sqlite3.connect(sqlite_uri(file, "mode=rwc"), uri=True).close()
    assert Path(str(file)).exists()
