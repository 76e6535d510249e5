"""Where this user's data is kept."""

import os
from pathlib import Path


def home() -> Path:
    """The folder may not exist yet."""
    if moved := os.environ.get("FIREWORKS_HOME"):
        return Path(moved).absolute()
    from platformdirs import user_data_path

    return user_data_path("Fireworks", appauthor=False)


def make_private_folder(folder: Path) -> None:
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)


def set_aside(damaged: Path) -> Path:
    """Rename a file to a name that nothing else has, and return that."""
    number = 1
    while (aside := damaged.with_name(f"{damaged.stem}.damaged-{number}{damaged.suffix}")).exists():
        number += 1
    return damaged.rename(aside)
