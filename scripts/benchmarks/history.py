"""Opening the history of a large library, and keeping that library safe.

Its games are whole ones, each with its review. The repair is of one changed game, and ends with a new
backup. Each time is the median of 5, and that for opening the history of 15.
"""

import os
import sqlite3
from argparse import Namespace
from collections.abc import Callable, Iterator
from contextlib import closing
from pathlib import Path

import msgspec
from msgspec.structs import replace
from PySide6.QtCore import QEvent

from benchmarks import Figure, in_turn, milliseconds
from fireworks.engine import Mode
from fireworks.games.record import new_key
from fireworks.storage.library import Library
from fireworks.storage.rows import write_game
from fireworks.storage.schema import put
from fireworks.system.folders import home
from fireworks.ui.application import create_window
from fireworks.ui.art.history import sky_pixmap
from staging.games import made_up_review, played
from staging.scenes.stage import application


def measure(options: Namespace) -> Iterator[Figure]:
    folder = home()
    large, small = in_turn(15, _opener(folder / "large", 10_000), _opener(folder / "small", 100))
    os.environ["FIREWORKS_HOME"] = str(folder)
    yield Figure("Opening a history of 10,000 games", large, small, "ms for 100", 2)
    yield from _upkeep(folder / "large")


def _upkeep(folder: Path) -> Iterator[Figure]:
    file, copy = Library(folder).database.file, folder / "copy.sqlite3"
    record = played(3, Mode.STANDARD, 200)

    def copy_it() -> None:
        copy.unlink(missing_ok=True)
        with closing(sqlite3.connect(file)) as original, closing(sqlite3.connect(copy)) as new:
            original.backup(new)

    def open_it() -> Library:
        library = Library(folder)
        library.entry(1)
        library.database.close()
        return library

    def finish_a_game() -> float:
        with closing((library := open_it()).database):
            return milliseconds(lambda: library.add(replace(record, key=new_key())))

    def repair_it() -> float:
        with closing(sqlite3.connect(file)) as connection, connection:
            connection.execute("UPDATE bodies SET body = '' WHERE key = '1'")
        return milliseconds(open_it)

    bare, check, backup, repair = in_turn(
        5, lambda: milliseconds(copy_it), lambda: milliseconds(open_it), finish_a_game, repair_it
    )
    unit = "ms for SQLite to copy it"
    yield Figure("Checking that library at the start", check, bare, unit, 3)
    yield Figure("Saving a game's end there, with the backup", backup, bare, unit, 5)
    yield Figure("Repairing it", repair, bare, unit, 50)


def _opener(folder: Path, games: int) -> Callable[[], float]:
    os.environ["FIREWORKS_HOME"] = str(folder)
    app = application()
    window = create_window(app)
    records = [played(2 + seed % 4, list(Mode)[seed % 5], 200, seed) for seed in range(20)]
    reviews = [msgspec.json.encode(made_up_review(record)).decode() for record in records]

    def fill(connection: sqlite3.Connection) -> bool:
        for number in range(games):
            write_game(connection, replace(records[number % len(records)], key=str(number)))
            put(connection, "reviews", (str(number), reviews[number % len(records)]))
        return True

    def show() -> None:
        window.navigator.history()
        window.grab()

    def trial() -> float:
        window.games.library.database.close()
        app.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        sky_pixmap.cache_clear()
        return milliseconds(show)

    window.games.library.write(fill)
    return trial
