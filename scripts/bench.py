#!/usr/bin/env python3
"""Measure Fireworks beside a baseline, in one run. docs/performance.md has the method and the figures."""

import argparse
import importlib
import os
import sys
import tempfile
from pathlib import Path

import bootstrap

bootstrap.enter_venv(needs="xcb")
os.environ |= {"QT_QPA_PLATFORM": "offscreen", "FIREWORKS_LISTEN": "127.0.0.1"}

from benchmarks import Unavailable

PARTS = ("startup", "painting", "evening", "network", "history", "review", "winnable", "bots", "bundle")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of {', '.join(PARTS)} (default: all)")
    parser.add_argument(
        "--recorded", type=Path, metavar="FILE", help="games that people played, for the review"
    )
    options = parser.parse_args()
    if unknown := set(options.parts) - set(PARTS):
        parser.error(f"there is no part called {unknown.pop()}")
    met = True
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home:
        os.environ["FIREWORKS_HOME"] = home
        for part in options.parts or PARTS:
            try:
                for figure in importlib.import_module(f"benchmarks.{part}").measure(options):
                    print(figure, flush=True)
                    met &= figure.is_met
            except Unavailable as reason:
                print(f"{part}: not measured, because {reason}")
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
