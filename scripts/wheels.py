#!/usr/bin/env python3
"""Check that every locked dependency has a wheel for each system that a download is built for."""

import subprocess
import sys

import bootstrap

bootstrap.enter_venv(needs="nothing")

from building.systems import PYTHON, SYSTEMS, wheel_arguments


def main() -> int:
    lacking = []
    for name in SYSTEMS:
        command = [
            sys.executable,
            "-m",
            "pip",
            "download",
            "-q",
            "-d",
            str(bootstrap.ROOT / "build" / "wheels"),
        ]
        if subprocess.run([*command, *wheel_arguments(name)]).returncode:
            lacking.append(name)
        print(
            f"{name}, Python {PYTHON}: {'a wheel is MISSING' if name in lacking else 'every wheel is there'}"
        )
    return len(lacking)


if __name__ == "__main__":
    sys.exit(main())
