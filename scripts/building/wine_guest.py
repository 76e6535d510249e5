"""The installed Windows app follows an invite link to a Linux host's table, and plays a game by keyboard."""

import json
import re
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterable
from contextlib import ExitStack
from itertools import cycle
from pathlib import Path

from building import BuildError, download_path
from building.wine import Wine
from staging.relay import running_relay
from staging.xvfb import HEIGHT, WIDTH, Display, wait_until

_PATIENCE_SECONDS = 300
# Each place in the hand in turn, mostly to discard. Escape closes the warning that a bad move brings.
_MOVES = [key for n in range(45) for key in (f"ctrl+{n % 5 + 1}", "d" if n % 9 else "p", "Return", "Escape")]


def play_with_a_linux_host(wine: Wine, display: Display) -> dict[str, object]:
    """Returns the host's account of the game. The table opens no port, so all goes through the relay."""
    wine.inside("wine", f"dist/{download_path('windows-setup.exe').name}", "/S")
    with running_relay() as relay, ExitStack() as running:
        log = Path(running.enter_context(tempfile.TemporaryDirectory()), "log")
        said = running.enter_context(log.open("a"))

        def start(*arguments: str) -> subprocess.Popen[bytes]:
            command = [sys.executable, "-m", "fireworks", *arguments, "--relay", relay.ws]
            process = subprocess.Popen(command, env=display.environment, stdout=subprocess.PIPE, stderr=said)
            running.enter_context(process)
            running.callback(process.kill)
            return process

        host = start("serve", "--players", "2", "--games", "1", "--relay-only", "--seed", "1", "--json")
        assert host.stdout
        invite = json.loads(host.stdout.readline())["invite"]
        start("join", invite, "--bot", "steady", "--pace", "0")
        with wine.started("wine", *_command_for_link(wine, invite)):
            wait_until(lambda: not display.is_blank())
            display.xdotool("mousemove", WIDTH // 2, HEIGHT // 2)
            _press_until(lambda: "is dealt" in log.read_text(), display, ["Return"], seconds=2)
            _press_until(lambda: host.poll() is not None, display, _MOVES)
        result: dict[str, object] = json.loads(host.stdout.readline())
    if result["ending"] == "stopped":
        raise BuildError("the game was cut short")
    return result


def _command_for_link(wine: Wine, link: str) -> list[str]:
    """What Windows would run. Wine's own `start` does not look among a user's link handlers."""
    entry = wine.inside("wine", "reg", "query", r"HKCU\Software\Classes\fireworks\shell\open\command")
    return [word.replace("%1", link) for word in re.findall('"([^"]+)"', entry)]


def _press_until(
    is_done: Callable[[], object], display: Display, keys: Iterable[str], seconds: float = 0.1
) -> None:
    deadline = time.monotonic() + _PATIENCE_SECONDS
    for key in cycle(keys):
        if is_done():
            return
        if time.monotonic() > deadline:
            raise BuildError("the Windows guest finished no game")
        display.xdotool("key", key)
        time.sleep(seconds)
