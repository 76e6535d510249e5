import errno
import subprocess
import sys
from unittest.mock import Mock

import filelock

from fireworks.storage.locks import Lock, is_held, turn_noted


def test_a_lock_has_one_holder_at_a_time(home):
    lock = Lock(home, "game")
    assert lock.acquire()
    assert is_held(home, "game")
    lock.release()
    assert not is_held(home, "game")


def test_the_notes_that_a_released_version_left_are_read(home):
    (home / "locks").mkdir(parents=True)
    (home / "locks" / "game").write_bytes(b"1 42")
    lock = Lock(home, "game")
    assert lock.acquire()
    assert lock.is_flagged
    assert lock.turn == turn_noted(home, "game") == 42


def test_a_killed_holder_frees_its_lock_and_leaves_its_notes(home):
    script = (
        "import pathlib, sys; from fireworks.storage.locks import Lock;"
        "lock = Lock(pathlib.Path(sys.argv[1]), 'game'); lock.acquire(); lock.note_turn(7);"
        "print('held', flush=True); input()"
    )
    command = [sys.executable, "-c", script, home]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as holder:
        assert holder.stdout.readline()
        assert is_held(home, "game")
        holder.kill()
    assert not is_held(home, "game")
    assert turn_noted(home, "game") == 7


def test_a_disk_that_has_no_locks_does_not_stop_a_game(home, monkeypatch):
    monkeypatch.setattr(filelock, "lock_descriptor", Mock(side_effect=OSError(errno.ENOLCK, "No locks")))
    assert Lock(home, "game").acquire()
