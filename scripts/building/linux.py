"""A tarball with a desktop entry."""

import os
import platform
import shutil
import tarfile
import tempfile
from pathlib import Path

from bootstrap import ROOT
from building import PACKAGING, BuildError, download_path, run
from building.smoke import smoke_test
from staging.xvfb import xvfb

# The libraries that Qt needs and that desktops often lack.
_CARRIED = ("libxcb-cursor.so.0", "libxcb-icccm.so.4", "libxcb-keysyms.so.1", "libxkbcommon-x11.so.0")


def wrap(folder: Path) -> list[Path]:
    shutil.copytree(PACKAGING / "linux", folder, dirs_exist_ok=True)
    shutil.copy(ROOT / "resources" / "icon.png", folder / "fireworks.png")
    download = download_path(f"linux-{platform.machine()}.tar.gz")
    with tarfile.open(download, "w:gz", compresslevel=6) as archive:
        archive.add(folder, "Fireworks", filter=_anonymous)
    return [download]


def try_out(download: Path) -> None:
    if not shutil.which("Xvfb"):
        raise BuildError("Xvfb is needed for the smoke test, and is not installed")
    with tempfile.TemporaryDirectory() as scratch, xvfb() as display:
        run("tar", "-xzf", download, "-C", scratch)
        folder = Path(scratch, "Fireworks")
        if missing := [name for name in _CARRIED if not (folder / "_internal" / name).exists()]:
            raise BuildError(f"the bundle lacks {', '.join(missing)}")
        run(folder / "install.sh", env={"HOME": scratch, "PATH": os.defpath})
        command = Path(scratch, ".local/bin/fireworks")
        smoke_test(command, command, folder / "licences", display.environment)


def _anonymous(member: tarfile.TarInfo) -> tarfile.TarInfo:
    member.uid = member.gid = 0
    member.uname = member.gname = ""
    return member
