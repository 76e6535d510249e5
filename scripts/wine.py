#!/usr/bin/env python3
"""Build and try the Windows downloads on Linux, under wine.

Run it as root on Debian, with debootstrap, binutils, nsis, xvfb and micromamba installed. The first run
fetches about 2 GB into the work folder.
"""

import argparse
import os
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path

import bootstrap

bootstrap.enter_venv(needs="xcb")

from benchmarks.bundle import size_figure
from building import BuildError, run, windows, write_checksum
from building.wine import Wine
from building.wine_guest import play_with_a_linux_host
from staging.xvfb import Display, xvfb

STEPS = ("build", "size", "install", "play", "test")
RELEASED = "5b66f6fe6c381af31ff491f688673ded80deedb7"
_RELEASED_CHECKOUT = bootstrap.ROOT / "build" / RELEASED[:8]
_TARGET = "amd64-unicode"
_FREEZE = "import building; building.freeze()"
_FROZEN = "build/win32/fireworks/out/Fireworks"
_FROZEN_EMPTY = "build/win32/empty_window/out/Fireworks"


def build(wine: Wine) -> None:
    wine.python("-c", _FREEZE)
    for download in windows.wrap(bootstrap.ROOT / _FROZEN, _TARGET):
        write_checksum(download)
        print(f"Built {download} ({download.stat().st_size / 1e6:.0f} MB).")


def size(wine: Wine) -> None:
    wine.python("-c", "import building as b; b.freeze(b.ROOT / 'scripts/benchmarks/empty_window.py')")
    print(size_figure(bootstrap.ROOT / _FROZEN, bootstrap.ROOT / _FROZEN_EMPTY))


def build_the_released_installer(work: Path, display: str) -> None:
    """From the released commit, by its own scripts and with its own dependencies."""
    _RELEASED_CHECKOUT.mkdir(parents=True, exist_ok=True)
    archive = _RELEASED_CHECKOUT / "source.tar"
    run("git", "-C", bootstrap.ROOT, "archive", "-o", archive, RELEASED)
    run("tar", "-xf", archive, "-C", _RELEASED_CHECKOUT)
    with Wine(work, display, _RELEASED_CHECKOUT) as wine:
        wine.python("-c", _FREEZE)
    folder = _RELEASED_CHECKOUT / _FROZEN
    wrap = f"from building.windows import Path, wrap; wrap(Path({str(folder)!r}), {_TARGET!r})"
    its_code = {"PYTHONPATH": f"{_RELEASED_CHECKOUT}/scripts:{_RELEASED_CHECKOUT}/app"}
    run(sys.executable, "-c", wrap, env=os.environ | its_code)


def released_installer() -> Path | None:
    return next((file.relative_to(bootstrap.ROOT) for file in _RELEASED_CHECKOUT.glob("dist/*.exe")), None)


def install(wine: Wine) -> None:
    wine.python("-m", "building.windows_trial", released_installer())
    print("The installer and the zip passed. dist/smoke-win32.png shows the installed app.")


def play(wine: Wine, display: Display) -> None:
    print(f"The installed app played at a Linux host's table: {play_with_a_linux_host(wine, display)}")


def test(wine: Wine) -> None:
    if wine.python_aloud("-m", "pytest", "-n2", "-q", "-rfE", "-p", "no:cacheprovider", "--tb=short"):
        raise BuildError("the tests did not pass on Windows Python")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--steps", nargs="+", choices=STEPS, default=STEPS)
    parser.add_argument("--work", type=Path, default=bootstrap.ROOT / "build" / "wine", metavar="FOLDER")
    options = parser.parse_args()
    work = options.work.resolve()
    try:
        with xvfb() as display:
            if "install" in options.steps and not released_installer():
                build_the_released_installer(work, display.environment["DISPLAY"])
            steps: dict[str, Callable[[Wine], None]] = {
                "build": build,
                "size": size,
                "install": install,
                "play": partial(play, display=display),
                "test": test,
            }
            with Wine(work, display.environment["DISPLAY"]) as wine:
                for step in options.steps:
                    steps[step](wine)
    except BuildError as error:
        print(f"fireworks: {error}", file=sys.stderr)
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
