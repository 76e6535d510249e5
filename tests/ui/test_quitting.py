"""The system asks a real process to quit."""

import asyncio
import subprocess
import sys
from pathlib import Path

import pytest

from fireworks.net.client.guest import Guest
from fireworks.net.client.ticket import Ticket
from fireworks.net.protocol.invite import read_invite
from fireworks.storage.save_slot import resumable_games

APP = [sys.executable, str(Path(__file__).with_name("quitting_app.py"))]
WAYS = [
    "Quit",
    pytest.param("SIGTERM", marks=pytest.mark.skipif(sys.platform == "win32", reason="no signals")),
]


def quits_cleanly(place, way):
    ended = subprocess.run([*APP, place, way], capture_output=True, text=True, timeout=120)
    return ended.returncode == 0 and "Traceback" not in ended.stderr


@pytest.mark.parametrize("place", ["starting", "home", "home with a dialog"])
def test_the_home_screen_quits(home, place):
    assert quits_cleanly(place, "Quit")
    assert not (home / "fireworks.log").exists()


@pytest.mark.parametrize("way", WAYS)
@pytest.mark.parametrize("place", ["local", "local with a dialog"])
def test_a_local_game_is_saved_and_quits_with_no_question(library, place, way):
    assert quits_cleanly(place, way)
    assert [sitting.game.turns for sitting in resumable_games(library)] == [1]


@pytest.mark.parametrize("way", WAYS)
async def test_a_hosts_guests_are_told(way):
    host = await asyncio.create_subprocess_exec(*APP, "host with a dialog", way, stdout=subprocess.PIPE)
    guest = Guest(Ticket(read_invite((await host.stdout.readline()).decode()), "Bob"), b"")
    told = asyncio.Event()
    guest.changed.connect(lambda: guest.farewell and told.set())
    await host.communicate()
    assert host.returncode == 0
    await told.wait()
    guest.leave()
