"""The installed Windows app follows an invite link to a Linux host's table, and plays a game by keyboard."""

import json
import subprocess
import sys
import time
from contextlib import ExitStack

from building import BuildError, download_path
from building.wine import Wine
from staging.relay import running_relay
from staging.xvfb import HEIGHT, WIDTH, Display, wait_until

_PATIENCE_SECONDS = 300
_KEY_SECONDS = 0.3


def play_with_a_linux_host(wine: Wine, display: Display) -> dict[str, object]:
    """Returns the host's account of the game. The table opens no port, so all goes through the relay."""
    wine.inside("wine", f"dist/{download_path('windows-setup.exe').name}", "/S")
    with running_relay() as relay, ExitStack() as running:

        def start(*arguments: str) -> subprocess.Popen[bytes]:
            command = [sys.executable, "-m", "fireworks", *arguments, "--relay", relay.ws]
            process = subprocess.Popen(command, env=display.environment, stdout=subprocess.PIPE)
            running.enter_context(process)
            running.callback(process.kill)
            return process

        host = start("serve", "--players", "2", "--games", "1", "--relay-only", "--seed", "1", "--json")
        assert host.stdout
        invite = json.loads(host.stdout.readline())["invite"]
        start("join", invite, "--bot", "steady", "--pace", "0")
        with wine.started("wine", "start", invite):
            wait_until(lambda: not display.is_blank())
            _follow_the_suggestions(display, host)
        result: dict[str, object] = json.loads(host.stdout.readline())
    if result["ending"] == "stopped":
        raise BuildError("the game was cut short")
    return result


def _follow_the_suggestions(display: Display, host: subprocess.Popen[bytes]) -> None:
    """The first presses of Return send the Join form."""
    display.xdotool("mousemove", WIDTH // 2, HEIGHT // 2)
    deadline = time.monotonic() + _PATIENCE_SECONDS
    while host.poll() is None:
        if time.monotonic() > deadline:
            raise BuildError("the Windows guest finished no game")
        for key in ("ctrl+g", "Return"):
            display.xdotool("key", key)
            time.sleep(_KEY_SECONDS)
