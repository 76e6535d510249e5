"""Where this user's data is kept."""

import os
import sys
from pathlib import Path

import platformdirs

from fireworks.system.whole_files import PRIVATE, drafting


def home() -> Path:
    """The folder may not exist yet."""
    if moved := os.environ.get("FIREWORKS_HOME"):
        return Path(moved).absolute()
    # In these two cases platformdirs would choose another folder than the one that holds the saved games.
    if sys.platform == "win32" and (local := os.environ.get("LOCALAPPDATA")):
        return Path(local, "Fireworks")
    if sys.platform == "darwin" and "XDG_DATA_HOME" in os.environ:
        return Path.home() / "Library" / "Application Support" / "Fireworks"
    name = "Fireworks" if sys.platform in ("win32", "darwin") else "fireworks"
    return platformdirs.user_data_path(name, appauthor=False)


def make_private_folder(folder: Path) -> None:
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)


def write_private_file(file: Path, content: bytes) -> None:
    """All of it or none, and for this user's eyes only. Raises OSError."""
    make_private_folder(file.parent)
    with drafting(file, PRIVATE) as draft:
        draft.write_bytes(content)


def name_for_damaged(damaged: Path) -> Path:
    """A name for a damaged file that nothing else has."""
    number = 1
    while (name := damaged.with_name(f"{damaged.stem}.damaged-{number}{damaged.suffix}")).exists():
        number += 1
    return name
