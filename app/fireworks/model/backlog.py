"""Works out the reviews that History lacks, one at a time."""

from collections.abc import Collection
from contextlib import suppress

from PySide6.QtCore import QObject, Signal

from fireworks.analysis.review import Review
from fireworks.games.history import Entry
from fireworks.model.reviewer import Reviewer
from fireworks.model.saved_games import SavedGames, Trouble


class Backlog(QObject):
    changed = Signal()

    def __init__(self, games: SavedGames, parent: QObject) -> None:
        super().__init__(parent)
        self.reviews: dict[str, Review] = {}  # by the game's key; one may have only its curve yet
        self._games = games
        self._wanted: Collection[Entry] = ()
        self._failed: set[str] = set()
        self._reviewer: Reviewer | None = None
        self._key = ""  # of the game that is under review

    def fetch(self, entries: Collection[Entry]) -> None:
        """Those of their reviews that the library has. Raises Trouble."""
        self.reviews |= self._games.reviews([each for each in entries if each.key not in self.reviews])

    def work_on(self, entries: Collection[Entry]) -> None:
        """The newest first, in place of the games that were asked for before. Raises Trouble."""
        self.fetch(entries)
        self._wanted = entries
        if all(entry.key != self._key for entry in entries):
            self._start_the_next()

    def is_due(self, entry: Entry) -> bool:
        review = self.reviews.get(entry.key)
        is_whole = review is not None and review.slips is not None
        return entry.ending is not None and not is_whole and entry.key not in self._failed

    def stop(self) -> None:
        if self._reviewer:
            self._reviewer.cancel()
            self._reviewer.deleteLater()
        self._reviewer = None
        self._key = ""

    def _start_the_next(self) -> None:
        self.stop()
        for entry in sorted(filter(self.is_due, self._wanted), key=lambda each: -each.id):
            with suppress(Trouble):
                self._reviewer = Reviewer(self._games.record(entry), self._games, self)
                self._key = entry.key
                self._reviewer.reviewed.connect(self._take)
                self._reviewer.failed.connect(self._give_up)
                self._reviewer.start()
                return
            self._failed.add(entry.key)

    def _take(self, review: Review) -> None:
        self.reviews[self._key] = review
        if review.slips is not None:
            self._start_the_next()
        self.changed.emit()

    def _give_up(self) -> None:
        self._failed.add(self._key)
        self._start_the_next()
        self.changed.emit()
