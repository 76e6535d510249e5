"""Runs an unpacked bundle as a user's computer would: with no Python in sight, and nothing saved yet."""

import json
import os
import sys
import tempfile
from collections.abc import Mapping
from pathlib import Path

from building import DIST, BuildError, run
from fireworks import __version__

_NEEDED_TO_RUN = (
    "DISPLAY",
    "XAUTHORITY",
    "QT_QPA_PLATFORM",
    "SYSTEMROOT",
    "TEMP",
    "TMP",
    "HOME",
    "USERPROFILE",
)


def smoke_test(app: Path, command: Path, licences: Path, outside: Mapping[str, str] = os.environ) -> None:
    """`command` is the program that has a terminal, which on Windows is not the app."""
    with tempfile.TemporaryDirectory() as scratch:
        environment = {name: outside[name] for name in _NEEDED_TO_RUN if name in outside}
        environment |= {
            "PATH": scratch,
            "FIREWORKS_HOME": f"{scratch}/données 花火",
            "FIREWORKS_LISTEN": "127.0.0.1",
        }

        def fireworks(*arguments: object) -> str:
            return run(command, *arguments, env=environment)

        _expect(__version__ in fireworks("--version"), "it has the wrong version")
        for program in dict.fromkeys([command, app]):
            run(program, "--self-test", DIST / f"smoke-{sys.platform}.png", env=environment)
        games = [json.loads(line) for line in fireworks("history", "--json").splitlines()]
        _expect(
            {(game["players"], game["turns"]) for game in games} >= {(3, 4), (2, 4)},
            "its games were not saved",
        )
        _expect(json.loads(fireworks("simulate", "--games", 8, "--json"))["mean"] > 15, "its bots play badly")
        fireworks("export", 1, file := Path(scratch, "game.json"))
        _expect(json.loads(fireworks("check", "--json", file))["ending"] == "stopped", "its export is wrong")
    _expect(
        (licences / "LGPL-3.txt").exists() and any(licences.glob("zeroconf*")), "it lacks its licence notices"
    )


def _expect(holds: bool, otherwise: str) -> None:
    if not holds:
        raise BuildError(f"the bundle failed its smoke test: {otherwise}")
