"""The parts of scripts/bench.py. Each has `measure(options)`, which yields Figures."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from statistics import median
from time import perf_counter


class Unavailable(Exception):
    """This computer lacks something that the measurement needs."""


@dataclass(frozen=True)
class Figure:
    what: str
    ours: float
    baseline: float
    unit: str
    limit: float  # on the ratio
    at_least: bool = False

    @property
    def is_met(self) -> bool:
        ratio = self.ours / self.baseline
        return ratio >= self.limit if self.at_least else ratio <= self.limit

    def __str__(self) -> str:
        aim = f"at {'least' if self.at_least else 'most'} {self.limit:g}"
        return (
            f"{self.what}: {self.ours:.5g} against {self.baseline:.5g} {self.unit}, "
            f"ratio {self.ours / self.baseline:.2f} ({aim}: {'met' if self.is_met else 'MISSED'})"
        )


def in_turn(rounds: int, *trials: Callable[[], float]) -> list[float]:
    """Each trial's median. They take turns, so that a busy moment falls on all alike."""
    results = [[trial() for trial in trials] for _ in range(rounds)]
    return [median(column) for column in zip(*results, strict=True)]


def milliseconds(act: Callable[[], object]) -> float:
    start = perf_counter()
    act()
    return (perf_counter() - start) * 1000


def megabytes(process: int | str) -> float:
    """Resident, of a process as /proc names it."""
    return int(re.findall(r"VmRSS:\s*(\d+)", Path(f"/proc/{process}/status").read_text())[0]) / 1024
