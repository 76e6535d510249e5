"""Get from a Linux system's package manager what pip cannot bring."""

import os
import shlex
import shutil
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Literal

from bootstrap.messages import SetupError, say
from fireworks.system import qt_libraries
from fireworks.system.display_check import platforms_with_a_display
from fireworks.system.qt_libraries import FONT, VENV, missing_libraries

Needs = Literal["nothing", "offscreen", "xcb", "window"]
"""What Qt will draw on: "xcb" is an X server that the script starts, and "window" the user's own display."""

_FONT_FOLDERS = ("/usr/share/fonts", "/usr/local/share/fonts", "~/.local/share/fonts", "~/.fonts")


def provide_for(needs: Needs) -> None:
    if sys.platform != "linux" or not (missing := _missing(needs)):
        return
    _try_to_install(missing)
    missing = _missing(needs)
    if missing == [FONT]:
        # Only a warning, since fonts may be kept where this did not look.
        say(qt_libraries.install_advice(missing))
    elif missing:
        raise SetupError(qt_libraries.install_advice(missing))


def provide_venv_module(is_there: Callable[[], bool]) -> None:
    if sys.base_prefix != "/usr" or qt_libraries.package_manager() != "apt-get":
        raise SetupError(f"{sys.executable} lacks the venv or ensurepip module. Use a complete Python.")
    _try_to_install([VENV])
    if not is_there():
        raise SetupError(qt_libraries.install_advice([VENV]))


def _missing(needs: Needs) -> list[str]:
    platforms = platforms_with_a_display() if needs == "window" else [needs]
    if needs == "nothing" or not platforms:
        return []
    libraries = min(map(missing_libraries, platforms), key=len)  # one platform that starts is enough
    return libraries if _has_a_font() else [*libraries, FONT]


def _has_a_font() -> bool:
    folders = (Path(os.path.expanduser(folder)) for folder in _FONT_FOLDERS)  # noqa: PTH111 (never raises)
    if any(any(folder.rglob("*.[ot]t[fc]")) for folder in folders):
        return True
    return bool(shutil.which("fc-list") and subprocess.run(["fc-list"], capture_output=True).stdout)


def _try_to_install(missing: list[str]) -> None:
    """Install as root, or through sudo when someone is there to answer it. The caller checks the result."""
    manager = qt_libraries.package_manager()
    as_root = qt_libraries.is_root()
    if manager is None or not (as_root or (shutil.which("sudo") and _on_a_terminal())):
        return
    # The install runs even if the refresh before it fails, as it does over one dead third-party source.
    line = "; ".join(map(shlex.join, qt_libraries.install_commands(manager, missing)))
    say(f"this system lacks {', '.join(missing)}. Running{'' if as_root else ' with sudo'}:\n  {line}")
    command = ["env", "DEBIAN_FRONTEND=noninteractive", "sh", "-c", line]
    subprocess.run(command if as_root else ["sudo", *command], stdin=subprocess.DEVNULL, stdout=sys.stderr)


def _on_a_terminal() -> bool:
    return os.isatty(0) and os.isatty(2)
