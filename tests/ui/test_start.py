"""The home screen appears without waiting for the code of what comes later."""

import json
import subprocess
import sys

START = """
import json, sys
from fireworks.cli import main
from fireworks.ui import application

def report(window):
    print(json.dumps(list(sys.modules)))
    window.quit()

application.run = lambda launch: application.run_with(report)
main([])
"""


def test_the_home_screen_loads_no_other_screen_no_room_and_no_network():
    started = subprocess.run([sys.executable, "-c", START], capture_output=True, check=True, timeout=120)
    loaded = {name.removeprefix("fireworks.") for name in json.loads(started.stdout)}
    later = ("net", "room", "play", "ui.room", "ui.table", "cli.parser", "cryptography", "filelock")
    later += ("games.reader", "games.writer", "system.display_check", "analysis.puzzles")
    assert not {name for name in loaded for each in later if f"{name}.".startswith(f"{each}.")}
    assert {name for name in loaded if name.startswith("ui.screens.")} == {
        "ui.screens.home",
        "ui.screens.unfinished",
    }
