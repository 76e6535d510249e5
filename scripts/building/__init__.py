"""The steps of scripts/build.py. Each system's module has `wrap(folder)` and `try_out(download)`."""

import hashlib
import os
import shutil
import subprocess
import sys
import time
from pathlib import Path

from bootstrap import ROOT
from fireworks import __version__

PACKAGING = ROOT / "packaging"
DIST = ROOT / "dist"
WORK = ROOT / "build" / sys.platform


class BuildError(Exception):
    pass


def run(*command: object, env: dict[str, str] | None = None) -> str:
    """The command's stdout. All that it says is shown only if it fails."""
    words = list(map(str, command))
    try:
        done = subprocess.run(
            words, env=env, stdin=subprocess.DEVNULL, capture_output=True, encoding="utf-8", errors="replace"
        )
    except FileNotFoundError:
        raise BuildError(f"{words[0]} is needed, and is not installed") from None
    if done.returncode:
        said = (done.stdout + done.stderr)[-3000:]
        raise BuildError(
            f"{Path(words[0]).name} {' '.join(words[1:3])} ended with {done.returncode}:\n{said}"
        )
    return done.stdout


def run_patiently(*command: object, pauses: tuple[float, ...] = (2, 5, 10, 20)) -> str:
    """For a command that fails now and then for no fault of ours. It is run again after each pause."""
    for pause in pauses:
        try:
            return run(*command)
        except BuildError as error:
            print(f"Trying again, because {error}", file=sys.stderr)
            time.sleep(pause)
    return run(*command)


def freeze(script: Path | None = None) -> Path:
    """Run the spec, and return the folder that it makes. `script` takes the app's place."""
    from building.notices import write_notices

    work = WORK / (script.stem if script else "fireworks")
    shutil.rmtree(work / "out", ignore_errors=True)
    environment = os.environ | {"FIREWORKS_BUNDLE_SCRIPT": str(script or "")}
    places = ("--workpath", work, "--distpath", work / "out")
    run(
        sys.executable,
        "-m",
        "PyInstaller",
        "--noconfirm",
        "--clean",
        *places,
        PACKAGING / "fireworks.spec",
        env=environment,
    )
    folder = work / "out" / ("Fireworks.app" if sys.platform == "darwin" else "Fireworks")
    write_notices(
        work / "fireworks",
        folder / ("Contents/Resources/licences" if sys.platform == "darwin" else "licences"),
    )
    return folder


def download_path(ending: str) -> Path:
    DIST.mkdir(exist_ok=True)
    return DIST / f"Fireworks-{__version__}-{ending}"


def write_checksum(download: Path) -> None:
    digest = hashlib.sha256(download.read_bytes()).hexdigest()
    Path(f"{download}.sha256").write_bytes(f"{digest}  {download.name}\n".encode())
