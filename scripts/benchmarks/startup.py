"""Time to the first painted pixel and memory at a table, beside an empty window, on a private X server."""

import shutil
import sys
from argparse import Namespace
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager
from pathlib import Path
from time import perf_counter

from benchmarks import Figure, Unavailable, in_turn, megabytes
from staging.xvfb import Display, wait_until, xvfb

HERE = Path(__file__).parent
EMPTY = [sys.executable, str(HERE / "empty_window.py")]


def measure(options: Namespace) -> Iterator[Figure]:
    with xvfb_or_unavailable() as display:
        app = [str(Path(sys.executable).with_name("fireworks"))]
        ours, empty = in_turn(21, lambda: start_time(display, app), lambda: start_time(display, EMPTY))
        yield Figure("Start to first window", ours, empty, "ms for an empty window", 1.4)

        with display.running(EMPTY) as process:
            empty = megabytes(process.pid)
        display.environment["PYTHONPATH"] = str(HERE.parent)
        with display.running([sys.executable, "-m", "benchmarks.at_a_table"]) as process:
            assert process.stdout
            process.stdout.readline()
            yield Figure(
                "Memory at the largest table", megabytes(process.pid), empty, "MB for an empty window", 2
            )


def xvfb_or_unavailable() -> AbstractContextManager[Display]:
    if not shutil.which("Xvfb"):
        raise Unavailable("Xvfb is not installed")
    return xvfb()


def start_time(display: Display, command: Sequence[str]) -> float:
    wait_until(display.is_blank)
    start = perf_counter()
    with display.running(command):
        return (perf_counter() - start) * 1000
