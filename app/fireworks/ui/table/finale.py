"""The end of a game: the show that the team earned, its score, and how that compares."""

from collections.abc import Callable, Sequence
from functools import lru_cache

from PySide6.QtCore import QAbstractAnimation, QEvent, QVariantAnimation, Signal
from PySide6.QtGui import QHideEvent, QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from fireworks.engine import Board, Face
from fireworks.games.record import Record
from fireworks.model.review import ReviewModel
from fireworks.model.saved_games import SavedGames
from fireworks.model.scores_together import is_best_together
from fireworks.room.updates import Result
from fireworks.text.evening import tonight_line
from fireworks.text.names import capitalised
from fireworks.text.review import bots_sentence, how_it_ended, short_verdict
from fireworks.text.rules import score_text, verdict
from fireworks.text.translation import counted, tr
from fireworks.ui.art.game_sky import draw_stacks, tops_of
from fireworks.ui.art.show import Show
from fireworks.ui.table.daily_result import DailyResult
from fireworks.ui.theme import theme_of
from fireworks.ui.widgets.buttons import DelayedButton, SingleClickButton
from fireworks.ui.widgets.labels import ElidedText, Text, announce
from fireworks.ui.widgets.layouts import STRETCH, column, container, keep_room_for, row
from fireworks.ui.widgets.painted import Picture


class Finale(QWidget):
    """A click on it skips the show."""

    ended = Signal()

    def __init__(self, games: SavedGames, review: ReviewModel) -> None:
        super().__init__()
        self._games = games
        self._record: Record | None = None
        self._review = review
        self._sky = _Sky()
        self.stacks: Picture[tuple[Face, ...]] = Picture(draw_stacks, ())
        self.score = Text(style="score")
        self._most = Text(style="most")
        self._why = Text(style="heading", wrap=True, centred=True)
        self._standing = Text(style="standing", wrap=True, centred=True)
        self.verdict = ElidedText(style="quiet")
        self._to_the_review = SingleClickButton("", review.open, "hindsight")
        self.hindsight = container(row(STRETCH, self.verdict, self._to_the_review, STRETCH, gap=0))
        self.readiness = Text(style="standing", wrap=True, centred=True)
        self.readiness.hide()
        self._daily = DailyResult(games)
        remarks = (self._why, self._standing, self._daily, self.hindsight, self.readiness)
        self._remarks = container(column(*remarks, gap=5, margin=(20, 3)))
        keep_room_for(self._remarks)
        count = row(STRETCH, self.score, self._most, STRETCH)
        self.setLayout(column((self._sky, 7), (self.stacks, 1), count, self._remarks, gap=2))
        self.clock = QVariantAnimation(self)
        self.clock.valueChanged.connect(self._show_moment)
        self.clock.finished.connect(self._end)
        review.changed.connect(self._show_verdict)

    def present(self, record: Record, tonight: Sequence[Result]) -> None:
        """A game's show is played only once."""
        if record is self._record:
            return
        self.stop()
        self._record = record
        self._sky.board = board = record.board
        standing = [tr("your best together")] if is_best_together(record, self._games) else []
        if len(tonight) > 1:
            standing.append(tonight_line(tonight))
        self.score.setAccessibleName(score_text(board))
        self._most.setText(tr("of {most}", most=board.mode.perfect_score))
        self._why.setText(f"{how_it_ended(record)} {verdict(board)}".strip())
        self._standing.present(capitalised(" · ".join(standing)))
        self._daily.present(record)
        self.verdict.setText(" ")  # keeps its line, so that nothing moves when it comes
        self._to_the_review.set_label(tr("See where points were lost"))
        self._to_the_review.setVisible(board.score < board.mode.perfect_score)
        self.stacks.state = tops_of(board)
        if theme_of(self).motion and (length := self._sky.current_show().length):
            self._remarks.hide()
            self.clock.setDuration(length)
            self.clock.setKeyValues([(0, 0), (1, length)])
            self.clock.start()
            self._show_moment(0)
        else:
            self._end()

    def has_more_to_show(self, record: Record) -> bool:
        return self._is_playing() or (theme_of(self).motion and record is not self._record)

    def skip(self) -> None:
        if self._is_playing():
            self.clock.setCurrentTime(self.clock.duration())

    def stop(self) -> None:
        self.clock.stop()

    def horizon(self) -> int:
        """How far down the hills are, in pixels. The stacks stand on them."""
        return self.stacks.geometry().center().y()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.skip()

    def hideEvent(self, event: QHideEvent) -> None:
        self.skip()

    def _is_playing(self) -> bool:
        return self.clock.state() is QAbstractAnimation.State.Running

    def _show_moment(self, now: int) -> None:
        self.score.setText(str(self._sky.current_show().score(now)))
        self._sky.now = now
        self._sky.update()

    def _end(self) -> None:
        """The review waits until now, so that its search does not slow the show."""
        assert self._record
        self._show_moment(self._sky.current_show().length)
        self._remarks.show()
        self._review.start()
        self._show_verdict()
        self.ended.emit()

    def _show_verdict(self) -> None:
        """The way into the review says what there is to see."""
        review = self._review.review
        if not (review and self._record):
            return
        if chances := len(self._review.chances):
            label = counted(chances, "Review {count} missed chance", "Review {count} missed chances")
            self._to_the_review.set_label(label)
        words = short_verdict(review, self._record.game)
        if review.bots_score is not None and not self._record.options.day:  # whose result has it already
            words = f"{words} {bots_sentence(review.bots_score)}".strip()
        if words and words != self.verdict.text():
            self.verdict.setText(words)
            if self.isVisible():
                announce(self, words)


class _Sky(QWidget):
    board: Board

    def __init__(self) -> None:
        super().__init__()
        self.now = 0
        self._show = lru_cache(maxsize=1)(Show)

    def current_show(self) -> Show:
        return self._show(self.board, self.size(), self.devicePixelRatioF(), theme_of(self))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self.current_show().draw(painter, self.now)


class SkipButton(DelayedButton):
    """While it has the focus, Esc or any key that types presses it."""

    def __init__(self, skip: Callable[[], object]) -> None:
        super().__init__(tr("Skip"), skip, "slight")

    def event(self, event: QEvent) -> bool:
        if not (isinstance(event, QKeyEvent) and _is_any_key(event)):
            return super().event(event)
        if event.type() == QEvent.Type.KeyPress and not event.isAutoRepeat() and self._is_ready():
            self.click()
        event.accept()  # so that it is no shortcut
        return True


def _is_any_key(key: QKeyEvent) -> bool:
    return key.text() not in ("", "\t") and not key.modifiers()
