"""A link is passed to a window that is open, and to no other."""

import os
import subprocess
import sys
import textwrap
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from unittest.mock import Mock

import pytest

from fireworks.model import link_inbox
from fireworks.model.link_inbox import LinkInbox

LINK = "fireworks://join/花火"


@pytest.fixture
def inbox(qapp, home):
    inbox = LinkInbox(home)
    yield inbox
    inbox.close()


@pytest.fixture
def links_taken(inbox, home, qtbot):
    """Sends the link, and gives all that the inbox then took."""

    def send():
        taken = []
        inbox.received.connect(taken.append)
        with ThreadPoolExecutor() as pool:
            sending = pool.submit(link_inbox.send, home, LINK)
            qtbot.waitUntil(sending.done)
        assert sending.result()
        return taken

    return send


@contextmanager
def a_window_that_is_then_killed(home):
    script = textwrap.dedent("""
        import pathlib, sys
        from PySide6.QtCore import QCoreApplication
        from fireworks.model.link_inbox import LinkInbox

        app = QCoreApplication()
        inbox = LinkInbox(pathlib.Path(sys.argv[1]))
        print("open", flush=True)
        app.exec()
    """)
    with subprocess.Popen([sys.executable, "-c", script, home], stdout=subprocess.PIPE) as window:
        try:
            assert window.stdout.readline()
            yield
        finally:
            window.kill()


def test_nobody_waits_for_a_window_that_was_killed(home, monkeypatch):
    with a_window_that_is_then_killed(home):
        assert link_inbox.send(home, LINK)
    monkeypatch.setattr(link_inbox.time, "sleep", Mock(side_effect=AssertionError("it waited")))
    assert not link_inbox.send(home, LINK)
    assert not list((home / "links").iterdir())


def test_the_first_window_still_takes_links_after_a_second_has_gone(links_taken, home):
    with a_window_that_is_then_killed(home):
        pass
    assert links_taken() == [LINK]


def test_a_window_that_has_been_open_for_long_still_takes_links(links_taken, home):
    (presence,) = (home / "links").iterdir()
    os.utime(presence, (0, 0))
    assert links_taken() == [LINK]


def test_a_link_whose_sender_died_long_ago_is_dropped(links_taken, home):
    left = home / "links" / "1.link"
    left.write_text("fireworks://join/old")
    os.utime(left, (0, 0))
    assert links_taken() == [LINK]


def test_a_link_that_a_frozen_window_does_not_take_is_withdrawn(inbox, home, monkeypatch):
    monkeypatch.setattr(link_inbox, "_ANSWER_SECONDS", 0)
    assert not link_inbox.send(home, LINK)
    assert not list((home / "links").glob("*.link"))


def test_a_window_of_another_home_is_sent_nothing(inbox, tmp_path):
    assert not link_inbox.send(tmp_path / "another", LINK)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such modes")
def test_the_inbox_is_private(inbox, home):
    assert (home / "links").stat().st_mode & 0o777 == 0o700
