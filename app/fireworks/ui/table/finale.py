"""The end of a game: the show that the team earned, its score, and how that compares."""

from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

from fireworks.analysis.review import Review
from fireworks.engine import MAX_BOMBS, Ending
from fireworks.games.record import Record
from fireworks.model.reviewer import Reviewer
from fireworks.model.saved_games import SavedGames
from fireworks.model.scores_together import is_best_together
from fireworks.model.table import TableModel
from fireworks.room.updates import Result
from fireworks.text.evening import tonight_line
from fireworks.text.review import short_verdict
from fireworks.text.rules import ending_sentence, score_text, verdict
from fireworks.text.translation import tr
from fireworks.ui.art import finale as art
from fireworks.ui.art.primitives import at
from fireworks.ui.table.board import rect_of
from fireworks.ui.table.effects import Effect, blast, rocket
from fireworks.ui.theme import theme_of
from fireworks.ui.widgets.labels import Text, announce
from fireworks.ui.widgets.layouts import STRETCH, column
from fireworks.ui.widgets.painted import Picture

_BETWEEN_ROCKETS_MS = 380
_REVIEW_AFTER_MS = 2500  # so that its search does not slow the show


class Finale(QWidget):
    def __init__(self, games: SavedGames) -> None:
        super().__init__()
        self._games = games
        self._record: Record | None = None
        self._reviewer: Reviewer | None = None
        self.sky = Picture(art.draw_show, art.Show())
        self._score = Text(style="score", centred=True)
        self._standing = Text(style="heading", centred=True)
        self._why, self.verdict = (Text(style="quiet", wrap=True, centred=True) for _ in range(2))
        words = column(self._score, self._standing, self._why, self.verdict, gap=2)
        over_the_sky = column(STRETCH, words, STRETCH, gap=0, margin=(40, 0))
        over_the_sky.setStretch(0, 52)  # below the fireworks, and above the stacks
        over_the_sky.setStretch(2, 19)
        self.sky.setLayout(over_the_sky)
        self.setLayout(column(self.sky))
        self.review_timer = QTimer(self, singleShot=True, interval=_REVIEW_AFTER_MS)
        self.review_timer.timeout.connect(self._start_review)

    def present(self, record: Record, tonight: Sequence[Result], table: QWidget) -> list[Effect]:
        """Returns the show, to be played once."""
        if record is self._record:
            return []
        self._record = record
        board = record.game.board
        moves = theme_of(self).motion
        standing = [tr("of {most}", most=board.mode.perfect_score)]
        if is_best_together(record, self._games):
            standing.append(tr("your best together"))
        if len(tonight) > 1:
            standing.append(tonight_line(tonight))
        self._score.setText(str(board.score))
        self._score.setAccessibleName(score_text(board))
        self._standing.setText(" · ".join(standing))
        self._why.setText(f"{ending_sentence(board.ending)} {verdict(board)}".strip())
        self.verdict.setText(" ")
        stacks = tuple((suit, board.top(suit)) for suit in board.mode.suits)
        self.sky.state = art.Show(stacks, 0 if moves else len(stacks), board.ending is Ending.BOMBS)
        self.stop()
        self.review_timer.start()
        return self._effects(table) if moves else []

    def play(self, model: TableModel) -> None:
        if record := model.session.finished_record:
            self.present(record, model.session.tonight, self.window())
            self.skip()

    def skip(self) -> None:
        self._open(len(self.sky.state.stacks))

    def horizon(self) -> int:
        """How far down the hills are, in pixels."""
        return round(self.height() * 0.92)

    def stop(self) -> None:
        self.review_timer.stop()
        if self._reviewer:
            self._reviewer.cancel()

    def _effects(self, table: QWidget) -> list[Effect]:
        show = self.sky.state
        rect = rect_of(self.sky, table)
        bombs = range(MAX_BOMBS * show.is_bombed)
        effects = [
            blast(art.blast_centre(rect, number), rect.height() * 0.22, number * 260) for number in bombs
        ]
        start = max((effect.end for effect in effects), default=0)
        for place, (suit, rank) in enumerate(show.stacks):
            if rank:
                source = at(art.card_rect(rect, show, place), 0.5, 0)
                sky = art.firework_rect(rect, show, place)
                effects += rocket(
                    suit, rank, source, sky, theme_of(self), start, partial(self._open, place + 1)
                )
                start += _BETWEEN_ROCKETS_MS
        return effects

    def _open(self, count: int) -> None:
        self.sky.state = replace(self.sky.state, opened=count)
        self.sky.update()

    def _start_review(self) -> None:
        assert self._record
        self._reviewer = Reviewer(self._record, self._games, self)
        self._reviewer.reviewed.connect(self._show_verdict)
        self._reviewer.start()

    def _show_verdict(self, review: Review) -> None:
        assert self._record
        self.verdict.setText(short_verdict(review, self._record.game))
        if self.isVisible():
            announce(self, self.verdict.text())
