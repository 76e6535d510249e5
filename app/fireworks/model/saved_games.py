"""The library as the screens use it. Whatever goes wrong with it reaches them as a sentence."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from fireworks.analysis.review import Review
from fireworks.engine import Mode
from fireworks.games.history import Entry, Filter, Standing
from fireworks.games.record import Record, SavedGame
from fireworks.storage.errors import StorageError
from fireworks.storage.library import Library
from fireworks.storage.repair import dismiss_repair, last_repair
from fireworks.storage.save_slot import delete_games
from fireworks.text.library import repair_sentence, storage_problem_sentence


class Trouble(Exception):
    """Its text tells the player what went wrong."""


class Unsaved(NamedTuple):
    cause: str
    games: list[Record]


@contextmanager
def in_words() -> Iterator[None]:
    """Turns a StorageError into Trouble. It is a decorator too."""
    try:
        yield
    except StorageError as error:
        raise Trouble(storage_problem_sentence(error.problem)) from error


class SavedGames:
    """A method that is marked `in_words` raises Trouble. Only other models use `library`."""

    def __init__(self, folder: Path) -> None:
        self.library = Library(folder)

    @in_words()
    def entries(self, wanted: Filter, limit: int, *before: int) -> list[Entry]:
        return self.library.entries(wanted, limit, *before)

    @in_words()
    def standings(self, wanted: Filter) -> list[Standing]:
        return self.library.standings(wanted)

    @in_words()
    def bests_together(self) -> set[int]:
        return self.library.bests_together()

    def bests_by_deck(self) -> dict[Mode, int]:
        """With any players, under any rules. There are none if the library fails."""
        with suppress(StorageError):
            lowest_first = sorted(self.library.standings(Filter()), key=lambda each: each.best)
            return {each.options.mode: each.best for each in lowest_first}
        return {}

    @in_words()
    def reviews(self, entries: list[Entry]) -> dict[str, Review]:
        return self.library.kept("reviews", Review, [entry.key for entry in entries])

    @in_words()
    def groups(self) -> list[tuple[str, ...]]:
        return self.library.groups()

    @in_words()
    def modes(self) -> list[Mode]:
        return self.library.modes()

    @in_words()
    def record(self, entry: Entry) -> Record:
        return self.library.record(entry.key)

    @in_words()
    def to_watch(self, entry: Entry) -> SavedGame:
        return self.library.to_watch(entry.key)

    @in_words()
    def delete(self, entries: list[Entry]) -> None:
        delete_games(self.library, [entry.key for entry in entries])

    def add_imported(self, record: Record) -> None:
        with suppress(StorageError):  # the file itself is still there
            self.library.add(record)

    def repair_report(self) -> str:
        """Empty if there has been no repair, or the player has closed its report."""
        repair = last_repair(self.library.folder)
        return repair_sentence(repair, self.library.folder) if repair else ""

    def dismiss_repair(self) -> None:
        dismiss_repair(self.library.folder)

    def close(self) -> None:
        self.library.database.close()
