#!/usr/bin/env python3
"""Build and try the Windows downloads on Linux, under wine.

Run it as root on Debian, with debootstrap, nsis, xvfb and micromamba installed. The first run fetches about
2 GB into the work folder.
"""

import argparse
import sys
from pathlib import Path

import bootstrap

bootstrap.enter_venv(needs="xcb")

from building import BuildError, windows, write_checksum
from building.wine import Wine
from staging.xvfb import xvfb

STEPS = ("build", "install", "test")


def build(wine: Wine) -> None:
    wine.python("-c", "import building; building.freeze()")
    for download in windows.wrap(bootstrap.ROOT / "build/win32/fireworks/out/Fireworks", "amd64-unicode"):
        write_checksum(download)
        print(f"Built {download} ({download.stat().st_size / 1e6:.0f} MB).")


def install(wine: Wine) -> None:
    wine.python("-m", "building.windows_trial")
    print("The installer and the zip passed. dist/smoke-win32.png shows the installed app.")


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
            for step in options.steps:
                {"build": build, "install": install, "test": test}[step](wine)
    except BuildError as error:
        print(f"fireworks: {error}", file=sys.stderr)
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
