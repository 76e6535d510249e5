"""Gets a game's review: from the library, or else from `fireworks review` in a process of its own."""

import contextlib
import json
import sys

import msgspec
from msgspec.structs import replace
from PySide6.QtCore import QObject, QProcess, Signal

from fireworks.analysis.review import Review
from fireworks.games.record import Record
from fireworks.games.teammates import agreement_of
from fireworks.games.writer import game_document
from fireworks.model.saved_games import SavedGames
from fireworks.storage.errors import StorageError


class Reviewer(QObject):
    reviewed = Signal(Review)  # first the curve alone, unless the whole is stored
    failed = Signal()

    def __init__(self, record: Record, games: SavedGames, parent: QObject) -> None:
        super().__init__(parent)
        self._record = record
        self._library = games.library
        self._is_whole = False
        self.process = QProcess(self)
        self.process.readyReadStandardOutput.connect(self._read)
        self.process.finished.connect(self._finish)
        self.process.errorOccurred.connect(self._finish)

    def start(self) -> None:
        record = self._record
        stored = None
        with contextlib.suppress(StorageError):
            stored = self._library.review(record.key)
        if stored:
            self.reviewed.emit(stored)
        if stored and stored.slips is not None:
            return
        program = [] if getattr(sys, "frozen", False) else ["-P", "-m", "fireworks"]
        agreement = msgspec.json.encode(agreement_of(record.players, record.options)).decode()
        self.process.start(sys.executable, [*program, "review", "-", "--stages", agreement])
        # The moves are all that it needs, and long notes could take the file over its limit.
        self.process.write(json.dumps(game_document(replace(record, notes=()))).encode())
        self.process.closeWriteChannel()

    def cancel(self) -> None:
        if self.process.state() is not QProcess.ProcessState.NotRunning:
            self.process.blockSignals(True)
            self.process.kill()
            self.process.waitForFinished()

    def _read(self) -> None:
        while self.process.canReadLine():
            review = msgspec.json.decode(bytes(self.process.readLine().data()), type=Review)
            self._is_whole = review.slips is not None
            if self._is_whole:
                with contextlib.suppress(StorageError):  # it can be worked out again
                    self._library.keep_review(self._record.key, review)
            self.reviewed.emit(review)

    def _finish(self) -> None:
        """A crash is reported both as an error and as an end."""
        self.process.blockSignals(True)
        if not self._is_whole:
            self.failed.emit()
