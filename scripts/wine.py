#!/usr/bin/env python3
"""Build and try the Windows downloads on Linux, under wine.

Run it as root on Debian, with debootstrap, nsis, xvfb and micromamba installed. The first run fetches about
2 GB into the work folder.
"""

import argparse
import os
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path

import bootstrap

bootstrap.enter_venv(needs="xcb")

from building import BuildError, run, windows, write_checksum
from building.wine import Wine
from building.wine_guest import play_with_a_linux_host
from staging.xvfb import Display, xvfb

STEPS = ("build", "install", "play", "test")
RELEASED = "b12c9f2e4412cc9acd5368929f0dbee36b0fc307"
_TARGET = "amd64-unicode"


def build(wine: Wine) -> None:
    wine.python("-c", "import building; building.freeze()")
    for download in windows.wrap(bootstrap.ROOT / "build/win32/fireworks/out/Fireworks", _TARGET):
        write_checksum(download)
        print(f"Built {download} ({download.stat().st_size / 1e6:.0f} MB).")


def released_installer(wine: Wine) -> Path:
    """Built once, from the released commit and by its own scripts."""
    checkout = bootstrap.ROOT / "build" / "released"
    if not list(checkout.glob("dist/*.exe")):
        checkout.mkdir(parents=True, exist_ok=True)
        run("git", "-C", bootstrap.ROOT, "archive", "-o", archive := checkout / "source.tar", RELEASED)
        run("tar", "-xf", archive, "-C", checkout)
        windows_path = r"PYTHONPATH=Z:\src\build\released\scripts;Z:\src\build\released\app"
        wine.inside(
            "env", windows_path, "wine", "/python/python.exe", "-c", "import building; building.freeze()"
        )
        folder = checkout / "build/win32/fireworks/out/Fireworks"
        wrap = f"from building.windows import Path, wrap; wrap(Path({str(folder)!r}), {_TARGET!r})"
        run(sys.executable, "-c", wrap, env=os.environ | {"PYTHONPATH": f"{checkout}/scripts:{checkout}/app"})
    return next(checkout.glob("dist/*.exe"))


def install(wine: Wine) -> None:
    wine.python("-m", "building.windows_trial", released_installer(wine).relative_to(bootstrap.ROOT))
    print("The installer and the zip passed. dist/smoke-win32.png shows the installed app.")


def play(wine: Wine, display: Display) -> None:
    print(f"The installed app played at a Linux host's table: {play_with_a_linux_host(wine, display)}")


def test(wine: Wine) -> None:
    if wine.python_aloud("-m", "pytest", "-q", "-rfE", "-p", "no:cacheprovider", "--tb=short"):
        raise BuildError("the tests did not pass on Windows Python")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--steps", nargs="+", choices=STEPS, default=STEPS)
    parser.add_argument("--work", type=Path, default=bootstrap.ROOT / "build" / "wine", metavar="FOLDER")
    options = parser.parse_args()
    try:
        with xvfb() as display, Wine(options.work.resolve(), display.environment["DISPLAY"]) as wine:
            steps: dict[str, Callable[[Wine], None]] = {"build": build, "install": install, "test": test}
            steps["play"] = partial(play, display=display)
            for step in options.steps:
                steps[step](wine)
    except BuildError as error:
        print(f"fireworks: {error}", file=sys.stderr)
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
