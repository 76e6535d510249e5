"""Where this user's data is kept."""

import os
import sys
from pathlib import Path


def home() -> Path:
    """The folder may not exist yet."""
    if moved := os.environ.get("FIREWORKS_HOME"):
        return Path(moved).absolute()
    # By hand, because this is on the way to the first window and `platformdirs` is slow to import.
    if sys.platform == "win32":
        return Path(os.environ.get("LOCALAPPDATA") or Path.home() / "AppData" / "Local") / "Fireworks"
    if sys.platform == "darwin":
        return Path.home() / "Library" / "Application Support" / "Fireworks"
    return Path(os.environ.get("XDG_DATA_HOME") or Path.home() / ".local" / "share") / "fireworks"


def make_private_folder(folder: Path) -> None:
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)


def name_aside(damaged: Path) -> Path:
    """A name for a damaged file that nothing else has."""
    number = 1
    while (aside := damaged.with_name(f"{damaged.stem}.damaged-{number}{damaged.suffix}")).exists():
        number += 1
    return aside


def set_aside(damaged: Path) -> Path:
    return damaged.rename(name_aside(damaged))
