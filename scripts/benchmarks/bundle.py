"""The Linux bundle's size and start, beside an empty window bundled by the same spec."""

from argparse import Namespace
from collections.abc import Iterator
from pathlib import Path

from benchmarks import Figure
from benchmarks.startup import HERE, start_figure, xvfb_or_unavailable
from building import freeze


def measure(options: Namespace) -> Iterator[Figure]:
    with xvfb_or_unavailable() as display:
        ours, empty = freeze(), freeze(HERE / "empty_window.py")
        yield size_figure(ours, empty)
        yield start_figure("Bundle start", display, [str(ours / "fireworks")], [str(empty / "fireworks")])


def size_figure(ours: Path, empty: Path) -> Figure:
    return Figure("Bundle size", _megabytes(ours), _megabytes(empty), "MB for an empty window", 1.35)


def _megabytes(folder: Path) -> float:
    return sum(file.lstat().st_size for file in folder.rglob("*") if not file.is_dir()) / 1e6
