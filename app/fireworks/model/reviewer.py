"""Gets a game's review: from the library, or else from `fireworks review` in a process of its own."""

import contextlib
import json
import sys
from dataclasses import replace

from PySide6.QtCore import QObject, QProcess, Signal

from fireworks.analysis.review import Review
from fireworks.bots import Sharp
from fireworks.engine import Hinted
from fireworks.engine.deductions import count_hand, is_last_copy
from fireworks.engine.replay import position_at
from fireworks.gamefile.reader import read_game_text
from fireworks.gamefile.record import Record
from fireworks.gamefile.writer import game_document
from fireworks.storage.errors import StorageError
from fireworks.storage.library import Library
from fireworks.text.bots import reason_sentence
from fireworks.text.game import hints_sentence, percent
from fireworks.text.names import told_sentence
from fireworks.text.review import alternative, narrator_of
from fireworks.text.translation import tr


class Reviewer(QObject):
    progressed = Signal(float)
    reviewed = Signal(Review)
    failed = Signal()

    def __init__(self, record: Record, library: Library, parent: QObject) -> None:
        super().__init__(parent)
        self._record, self._library = record, library
        self._result: Review | None = None
        self.process = QProcess(self)
        self.process.readyReadStandardOutput.connect(self._read)
        self.process.finished.connect(self._finish)
        self.process.errorOccurred.connect(self.failed)

    def start(self) -> None:
        with contextlib.suppress(StorageError):
            self._result = self._library.review(self._record.key)
        if self._result:
            self.reviewed.emit(self._result)
            return
        program = [] if getattr(sys, "frozen", False) else ["-P", "-m", "fireworks"]
        self.process.start(sys.executable, [*program, "review", "-", "--json", "--progress"])
        # The moves are all that it needs, and long notes could take the file over its limit.
        self.process.write(json.dumps(game_document(replace(self._record, notes=()))).encode())
        self.process.closeWriteChannel()

    def cancel(self) -> None:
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
                self._result = Review(tuple(fields["curve"]), tuple(fields["curve_at_most"]), line)

    def _finish(self) -> None:
        if self._result is None:
            self.failed.emit()
            return
        with contextlib.suppress(StorageError):  # it can be worked out again
            self._library.keep_review(self._record.key, self._result)
        self.reviewed.emit(self._result)


def what_the_mover_knew(record: Record, number: int) -> str:
    """What the mover of a turn could know then, and what the sharp bot would have done in their place."""
    game, turn = record.game, record.game.turns[number - 1]
    view = position_at(game, number - 1).view(turn.seat)
    narrator = narrator_of(record, number)
    name, board = narrator.name(turn.seat), view.board
    if isinstance(turn, Hinted):
        known = tr("{name} could see neither their own cards nor the order of the deck.", name=name)
    else:
        place = [card.id for card in view.hand].index(turn.card)
        count = count_hand(view, turn.seat)[place]
        known = tr(
            "What {name} had been told of that card: {told}. By counting, the chance that it fitted was "
            "{fits}, and that it was a last copy {last}.",
            name=name,
            told=told_sentence(view.hand[place].told, board.mode),
            fits=percent(count.fits),
            last=percent(round(sum(share for face, share in count.odds if is_last_copy(board, face)), 9)),
        )
    decision = Sharp().decide(view)
    same = tr("From that seat, Sharp bot would have done the same.")
    instead = same if decision.move == turn.move else alternative(decision.move, game, narrator)
    why = reason_sentence(
        decision.reason, None if decision.reason.card is None else game.deck[decision.reason.card]
    )
    return f"{known} {hints_sentence(board)}\n\n{instead} {why}"
