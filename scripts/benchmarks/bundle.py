"""The Linux bundle's size and start, beside an empty window bundled by the same spec."""

from argparse import Namespace
from collections.abc import Iterator
from pathlib import Path

from benchmarks import Figure, in_turn
from benchmarks.startup import HERE, start_time, xvfb_or_unavailable
from building import freeze


def measure(options: Namespace) -> Iterator[Figure]:
    with xvfb_or_unavailable() as display:
        ours, empty = freeze(), freeze(HERE / "empty_window.py")
        yield Figure("Bundle size", _megabytes(ours), _megabytes(empty), "MB for an empty window", 1.35)
        times = in_turn(
            21,
            lambda: start_time(display, [str(ours / "fireworks")]),
            lambda: start_time(display, [str(empty / "fireworks")]),
        )
        yield Figure("Bundle start", times[0], times[1], "ms for an empty window", 1.4)


def _megabytes(folder: Path) -> float:
    return sum(file.lstat().st_size for file in folder.rglob("*") if not file.is_dir()) / 1e6
