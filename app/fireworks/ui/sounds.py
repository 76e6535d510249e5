"""Plays the sounds in `resources/sounds/` with the system's own player. With no audio, nothing happens."""

import contextlib
import os
import subprocess
import sys
import threading
from collections import Counter
from enum import StrEnum

from fireworks.ui.assets import resource

if sys.platform == "win32":
    import winsound

_PLAYERS = ("afplay",) if sys.platform == "darwin" else ("pw-play", "paplay", "aplay")
_TIMEOUT_SECONDS = 5  # a player may wait for ever on a sound server that is not there
_playing = threading.BoundedSemaphore(4)
_failures = Counter[str]()


class Sound(StrEnum):
    TURN = "turn"
    NUDGE = "nudge"
    PLAY = "play"
    BOMB = "bomb"
    STACK = "stack"


def play(sound: Sound) -> None:
    """Start a sound and return at once. It is dropped if several are still playing."""
    path = str(resource(f"sounds/{sound}.wav"))
    if sys.platform == "win32":
        with contextlib.suppress(RuntimeError):  # there is no audio device
            winsound.PlaySound(path, winsound.SND_FILENAME | winsound.SND_ASYNC | winsound.SND_NODEFAULT)
    elif _playing.acquire(blocking=False):
        threading.Thread(target=_play_and_make_room, args=(path,), name="sound", daemon=True).start()


def try_out() -> bool:
    """Play a sound to its end, and say whether the system took it."""
    path = str(resource(f"sounds/{Sound.TURN}.wav"))
    if sys.platform == "win32":
        try:
            winsound.PlaySound(path, winsound.SND_FILENAME | winsound.SND_NODEFAULT)
        except RuntimeError:
            return False
        return True
    return _run_player(path)


def _play_and_make_room(path: str) -> None:
    try:
        _run_player(path)
    finally:
        _playing.release()


def _run_player(path: str) -> bool:
    """A player may be installed without its sound server, so each is tried, and one that fails goes last."""
    for player in sorted(_PLAYERS, key=lambda each: _failures[each]):
        if _plays(player, path):
            return True
        _failures[player] += 1
    return False


def _plays(player: str, path: str) -> bool:
    nowhere = subprocess.DEVNULL
    with contextlib.suppress(OSError, subprocess.TimeoutExpired):
        return not subprocess.run(
            [player, path],
            stdin=nowhere,
            stdout=nowhere,
            stderr=nowhere,
            env=_system_environment(),
            timeout=_TIMEOUT_SECONDS,
            check=False,
        ).returncode
    return False


def _system_environment() -> dict[str, str]:
    """A bundle puts its own libraries first, and the system's programs may not run with those."""
    environment = dict(os.environ)
    if getattr(sys, "frozen", False):
        environment.pop("LD_LIBRARY_PATH", None)
        if original := environment.pop("LD_LIBRARY_PATH_ORIG", None):
            environment["LD_LIBRARY_PATH"] = original
    return environment
