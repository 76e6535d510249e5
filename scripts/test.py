#!/usr/bin/env python3
"""Run the tests, setting up whatever they need first. Arguments go to pytest, in the checkout's root."""

import os
import shutil
import sys

import bootstrap

# Each worker loads Qt and collects every test, which more workers would not win back.
MAX_WORKERS = 4


def main(arguments: list[str]) -> None:
    os.chdir(bootstrap.ROOT)
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    # Without cached bytecode, each of the hundreds of processes that tests start would compile the app.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    command = ["-m", "pytest", "-n", "auto", f"--maxprocesses={MAX_WORKERS}", *arguments]
    # Where Xvfb is installed, a test opens the real window on it.
    bootstrap.run_in_venv(command, dev=True, needs="xcb" if shutil.which("Xvfb") else "offscreen")


if __name__ == "__main__":
    main(sys.argv[1:])
