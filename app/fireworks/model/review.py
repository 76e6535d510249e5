"""The review at the table: going from slip to slip, and trying a turn again.

Where the player is in it is all in the table's bookmark, so that others can follow.
"""

from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import QObject, Signal

from fireworks.analysis.puzzles import Attempt, Puzzle, attempt, puzzle_from
from fireworks.analysis.review import Review
from fireworks.analysis.slips import Cause, Slip
from fireworks.engine import Move
from fireworks.games.record import Record
from fireworks.games.teammates import agreement_of
from fireworks.model.lines import Lines
from fireworks.model.reviewer import Reviewer
from fireworks.model.saved_games import SavedGames
from fireworks.model.table import TableModel
from fireworks.room.updates import Bookmark, Line, Retry
from fireworks.system.worker import Worker


def turn_of(slip: Slip) -> int:
    """The turn that mattered, counted from 1."""
    return slip.cause.turn if slip.cause else slip.turn


class ReviewModel(QObject):
    changed = Signal()  # more has been worked out

    def __init__(self, table: TableModel, lines: Lines, games: SavedGames) -> None:
        super().__init__(table)
        self.review: Review | None = None
        self.has_failed = False
        self.attempt: Attempt | None = None  # at the turn that is tried again, once its move is judged
        self.reviewer: Reviewer | None = None
        self._table = table
        self._lines = lines
        self._games = games
        self._record: Record | None = None  # that is reviewed
        self._waiting_at: Bookmark | None = None  # where it was opened before its slips were known
        self._tried: tuple[Cause, Move] | None = None
        self._own_line: Line | None = None  # the last that this player made, and no leader
        self._judge = Worker()
        table.changed.connect(self._follow_table)
        table.tried.connect(self._note_own_line)

    @property
    def slips(self) -> list[Slip]:
        """In the order of the turns that mattered."""
        return sorted(self.review.slips or (), key=turn_of) if self.review else []

    @property
    def chances(self) -> list[Slip]:
        return [slip for slip in self.slips if slip.cause]

    @property
    def is_whole(self) -> bool:
        return self.review is not None and self.review.slips is not None

    @property
    def slip(self) -> Slip | None:
        """The one that is picked. The row after the last is the summing-up, and has none."""
        row = self._table.position.review_row
        return self.slips[row] if row is not None and row < len(self.slips) else None

    @property
    def cause(self) -> Cause | None:
        """Of the turn that is being tried again. A leader's review may have found another."""
        position = self._table.position
        causes = [slip.cause for slip in (self.slip, *self.slips) if slip and slip.cause]
        tried = position.line.turn + 1 if position.line and position.retry else None
        return next((cause for cause in causes if cause.turn == tried), None)

    @property
    def puzzle(self) -> Puzzle | None:
        if not (self._record and (cause := self.cause)):
            return None
        return puzzle_from(
            self._record.key,
            self._record.game,
            agreement_of(self._record.players, self._record.options),
            cause,
        )

    def start(self) -> None:
        """Have the review worked out, if that has not begun."""
        record = self._table.session.finished_record
        if not record or record is self._record:
            return
        self.close()
        self._record = record
        self.review = None
        self.has_failed = False
        self.reviewer = Reviewer(record, self._games, self)
        self.reviewer.reviewed.connect(self._take)
        self.reviewer.failed.connect(self._fail)
        self.reviewer.start()

    def start_again(self) -> None:
        self._record = None
        self.open()

    def close(self) -> None:
        self._judge.cancel()
        if self.reviewer:
            self.reviewer.cancel()

    def open(self) -> None:
        """At the first chance, as soon as that is known."""
        self.start()
        if self.is_whole:
            self.show(self.next_chance(after=-1))
        else:
            self._table.go_to(Bookmark(self._table.position.cursor or 0, review=0))
            self._waiting_at = self._table.bookmark

    def next_chance(self, after: int) -> int:
        """Its row, or else that of the summing-up."""
        rows = (row for row, slip in enumerate(self.slips) if slip.cause and row > after)
        return next(rows, len(self.slips))

    def show(self, row: int) -> None:
        """The position before the turn that mattered, as its mover saw it."""
        if not (record := self._record):
            return
        if row < len(self.slips):
            slip = self.slips[row]
            before = turn_of(slip) - 1
            self._table.go_to(
                Bookmark(before, record.game.turns[before].seat, slip.card_to_show(record.game), review=row)
            )
        else:
            self._table.go_to(Bookmark(record.board.turn, review=row))

    def try_again(self) -> None:
        self._retry(Retry.TRYING)

    def show_the_better_move(self) -> None:
        if self.slip and self.slip.cause:
            self._retry(Retry.SHOWN)
            self._table.try_move(self.slip.cause.move)

    def play_on(self) -> None:
        if (place := self._table.bookmark) and self.cause:
            end = self._table.position.timeline.board.turn
            self._table.go_to(replace(place, turn=end, retry=Retry.PLAYING_ON))
            self._lines.let_bots_move(until=self.cause.seat)

    def _retry(self, retry: Retry) -> None:
        if self.slip and (cause := self.slip.cause):
            row = self._table.position.review_row
            self._table.go_to(Bookmark(cause.turn - 1, cause.seat, None, Line(cause.turn - 1), row, retry))

    def _take(self, review: Review) -> None:
        self.review = review
        if self.is_whole and self._waiting_at and self._waiting_at == self._table.bookmark:
            self.open()
        self._follow_table()
        self.changed.emit()

    def _fail(self) -> None:
        self.has_failed = True
        self.changed.emit()

    def _note_own_line(self) -> None:
        self._own_line = self._table.position.line

    def _follow_table(self) -> None:
        position = self._table.position
        if position.cursor is not None:
            self.start()
        cause = None if position.retry is Retry.PLAYING_ON else self.cause
        tried = (cause, position.line.moves[0]) if cause and position.line and position.line.moves else None
        if tried != self._tried:
            self._tried = tried
            self.attempt = None
            self._judge.cancel()
            if tried and (puzzle := self.puzzle):
                self._judge.run(partial(attempt, puzzle, tried[1]), self._take_verdict)

    def _take_verdict(self, verdict: Attempt) -> None:
        self.attempt = verdict
        if self._table.position.line is self._own_line:
            self._lines.play_out(verdict.game)
        self.changed.emit()
