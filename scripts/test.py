#!/usr/bin/env python3
"""Run the tests, setting up whatever they need first. Arguments go to pytest, in the checkout's root."""

import os
import shutil
import sys
from pathlib import Path

import bootstrap

# Each worker loads Qt and collects every test, which more workers would not win back.
MAX_WORKERS = 4

MEMORY = Path("/dev/shm")
ROOM_NEEDED = 1 << 30  # bytes; a container often has only 64 MB there


def has_room_in_memory() -> bool:
    """For the tests' files, some of which are programs."""
    if sys.platform == "linux" and os.access(MEMORY, os.W_OK):
        allows_programs = not os.statvfs(MEMORY).f_flag & os.ST_NOEXEC
        return allows_programs and shutil.disk_usage(MEMORY).free > ROOM_NEEDED
    return False


def main(arguments: list[str]) -> None:
    os.chdir(bootstrap.ROOT)
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    # Without cached bytecode, each of the hundreds of processes that tests start would compile the app.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    if has_room_in_memory():  # where a save need not wait for a disk
        os.environ.setdefault("PYTEST_DEBUG_TEMPROOT", str(MEMORY))
    # One more than there are cores, to use the time that network tests spend waiting.
    workers = min((os.cpu_count() or 1) + 1, MAX_WORKERS)
    command = ["-m", "pytest", "-n", str(workers), "--dist=worksteal", *arguments]
    # Where Xvfb is installed, a test opens the real window on it.
    bootstrap.run_in_venv(command, dev=True, needs="xcb" if shutil.which("Xvfb") else "offscreen")


if __name__ == "__main__":
    main(sys.argv[1:])
