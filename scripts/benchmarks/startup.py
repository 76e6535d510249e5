"""Time until a click is answered, and memory at a table, beside an empty window on a private X server.

The start is the median of 21, and the first table of 11. Memory is measured with CJK and emoji names, which
load more fonts, in a window of the baseline's size.
"""

import shutil
import sys
from argparse import Namespace
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager
from pathlib import Path
from time import perf_counter

from benchmarks import Figure, Unavailable, in_turn, megabytes
from fireworks.model.preferences import Preferences
from fireworks.ui.theme import DARK
from staging.xvfb import HEIGHT, WIDTH, Display, wait_until, xvfb

HERE = Path(__file__).parent
EMPTY = [sys.executable, str(HERE / "empty_window.py")]
START_LIMIT = 3
FIRST_TABLE_LIMIT = 5
_BASELINE = "ms for an empty window's first paint"


def measure(options: Namespace) -> Iterator[Figure]:
    with xvfb_or_unavailable() as display:
        app = [str(Path(sys.executable).with_name("fireworks"))]
        yield start_figure("Start to an answered click", display, app, EMPTY)

        display.environment["PYTHONPATH"] = str(HERE.parent)
        ours, baseline = in_turn(11, lambda: time_to_a_table(display), lambda: time_to_paint(display, EMPTY))
        yield Figure("Start to the first table", ours, baseline, _BASELINE, FIRST_TABLE_LIMIT)

        with display.running(EMPTY) as process:
            empty = megabytes(process.pid)
        with display.running([sys.executable, "-m", "benchmarks.at_a_table"]) as process:
            assert process.stdout
            process.stdout.readline()
            yield Figure(
                "Memory at the largest table", megabytes(process.pid), empty, "MB for an empty window", 2.3
            )


def xvfb_or_unavailable() -> AbstractContextManager[Display]:
    for program in ("Xvfb", "xdotool"):
        if not shutil.which(program):
            raise Unavailable(f"{program} is not installed")
    return xvfb()


def start_figure(what: str, display: Display, app: Sequence[str], empty: Sequence[str]) -> Figure:
    button = aim_at_the_first_button(display, app)
    ours, baseline = in_turn(
        21, lambda: time_to_answer(display, app, button), lambda: time_to_paint(display, empty)
    )
    return Figure(what, ours, baseline, _BASELINE, START_LIMIT)


def aim_at_the_first_button(display: Display, app: Sequence[str]) -> tuple[int, int]:
    """Leave the pointer on the rim of "With bots", the home screen's one thing in the accent colour."""

    def spots() -> list[tuple[int, int]]:
        return [(WIDTH // 2, y) for y in range(HEIGHT) if display.colour(WIDTH // 2, y) == DARK.accent]

    Preferences(Path(display.environment["FIREWORKS_HOME"])).finished_lessons = ["first"]
    display.xdotool("mousemove", 0, 0)
    with display.running(app):
        wait_until(spots)
        x, y = spots()[0]
    display.xdotool("mousemove", x, y)
    return x, y


def time_to_answer(display: Display, app: Sequence[str], button: tuple[int, int]) -> float:
    """The button is clicked as soon as it is painted. The answer is the next screen, painted over it."""

    def shows_the_button() -> bool:
        return display.colour(*button) == DARK.accent

    with display.ready_to_click() as click:
        wait_until(display.is_blank)
        start = perf_counter()
        with display.running(app):
            wait_until(shows_the_button)
            click()
            wait_until(lambda: not shows_the_button())
            return (perf_counter() - start) * 1000


def time_to_a_table(display: Display) -> float:
    """Through the home screen and the set-up, with an empty library each time."""
    wait_until(display.is_blank)
    shutil.rmtree(display.environment["FIREWORKS_HOME"], ignore_errors=True)
    start = perf_counter()
    with display.running([sys.executable, "-m", "benchmarks.first_table"]) as process:
        assert process.stdout
        process.stdout.readline()
        return (perf_counter() - start) * 1000


def time_to_paint(display: Display, command: Sequence[str]) -> float:
    wait_until(display.is_blank)
    start = perf_counter()
    with display.running(command):
        return (perf_counter() - start) * 1000
