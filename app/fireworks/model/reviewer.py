"""Gets a game's review: from the library, or else from `fireworks review` in a process of its own."""

import contextlib
import json
import sys
from functools import partial

import msgspec
from msgspec.structs import replace
from PySide6.QtCore import QObject, QProcess, Signal

from fireworks.analysis.review import BetterMove, Review
from fireworks.analysis.slips import Slip, judge
from fireworks.games.reader import read_game_text
from fireworks.games.record import Record
from fireworks.games.teammates import agreement_at
from fireworks.games.writer import game_document
from fireworks.model.saved_games import SavedGames
from fireworks.storage.errors import StorageError
from fireworks.system.worker import Worker


class Reviewer(QObject):
    progressed = Signal(float)
    reviewed = Signal(Review)
    judged = Signal(Slip)
    failed = Signal()

    def __init__(self, record: Record, games: SavedGames, parent: QObject) -> None:
        super().__init__(parent)
        self._record = record
        self._library = games.library
        self._result: Review | None = None
        self._judge = Worker()
        self.destroyed.connect(self._judge.cancel)
        self.process = QProcess(self)
        self.process.readyReadStandardOutput.connect(self._read)
        self.process.finished.connect(self._finish)
        self.process.errorOccurred.connect(self._fail)

    def start(self) -> None:
        with contextlib.suppress(StorageError):
            self._result = self._library.review(self._record.key)
        if self._result:
            self.reviewed.emit(self._result)
            # One that an earlier release stored is shown while its better moves are worked out.
            if self._result.better or not self._result.drops:
                return
        program = [] if getattr(sys, "frozen", False) else ["-P", "-m", "fireworks"]
        self.process.start(sys.executable, [*program, "review", "-", "--json", "--progress"])
        # The moves are all that it needs, and long notes could take the file over its limit.
        self.process.write(json.dumps(game_document(replace(self._record, notes=()))).encode())
        self.process.closeWriteChannel()

    def judge(self, turn: int) -> None:
        """Work out what the mover of this turn, counted from 1, could have known."""
        assert self._result
        record = self._record
        better = self._result.better_move(turn)
        self._judge.run(
            partial(judge, record.game, turn, better, agreement_at(record, turn - 1)), self.judged.emit
        )

    def cancel(self) -> None:
        self._judge.cancel()
        if self.process.state() is not QProcess.ProcessState.NotRunning:
            self.process.blockSignals(True)
            self.process.kill()
            self.process.waitForFinished()

    def _read(self) -> None:
        while self.process.canReadLine():
            fields = json.loads(bytes(self.process.readLine().data()))
            if "progress" in fields:
                self.progressed.emit(fields["progress"])
            else:
                line = tuple(turn.move for turn in read_game_text(json.dumps(fields["line"])).game.turns)
                better = msgspec.convert(fields["slips"], tuple[BetterMove, ...])
                self._result = Review(tuple(fields["curve"]), tuple(fields["curve_at_most"]), line, better)

    def _fail(self) -> None:
        if self._result is None:
            self.failed.emit()

    def _finish(self) -> None:
        if self._result is None:
            self.failed.emit()
            return
        with contextlib.suppress(StorageError):  # it can be worked out again
            self._library.keep_review(self._record.key, self._result)
        self.reviewed.emit(self._result)
