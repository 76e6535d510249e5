"""Opening the history, with a large library and with a small one."""

import os
import sqlite3
from argparse import Namespace
from collections.abc import Callable, Iterator
from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QEvent

from benchmarks import Figure, in_turn, milliseconds
from fireworks.engine import Mode
from fireworks.storage.folders import home
from fireworks.storage.rows import write_game
from fireworks.ui.application import create_window
from staging.games import played
from staging.scenes import application


def measure(options: Namespace) -> Iterator[Figure]:
    folder = home()
    large, small = in_turn(15, _opener(folder / "large", 10_000), _opener(folder / "small", 100))
    os.environ["FIREWORKS_HOME"] = str(folder)
    yield Figure("Opening a history of 10,000 games", large, small, "ms for 100", 2)


def _opener(folder: Path, games: int) -> Callable[[], float]:
    os.environ["FIREWORKS_HOME"] = str(folder)
    app = application()
    window = create_window(app)
    records = [played(2 + seed % 4, list(Mode)[seed % 5], 200, seed) for seed in range(20)]

    def fill(connection: sqlite3.Connection) -> bool:
        for number in range(games):
            write_game(connection, replace(records[number % len(records)], key=str(number)))
        return True

    def show() -> None:
        window.navigator.history()
        window.grab()

    def trial() -> float:
        window.library.database.close()
        app.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        return milliseconds(show)

    window.library.write(fill)
    return trial
