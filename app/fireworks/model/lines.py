"""What goes on by itself in a replay: autoplay, the bots' moves in a line, and the score still in reach."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import QObject, QTimer, Signal

from fireworks.analysis.playing_on import bots_game, play_on
from fireworks.analysis.solver import Solution, solve
from fireworks.engine import Game, Seat
from fireworks.engine.replay import moves_of, position_at
from fireworks.model.table import TableModel
from fireworks.room.updates import Bookmark, Line, Retry
from fireworks.system.worker import Worker

_AUTOPLAY_MS = 1300
_EFFORT = 3  # of the search for the best score


class Lines(QObject):
    changed = Signal()  # unless the table has changed too

    def __init__(self, table: TableModel, pace: Callable[[], float]) -> None:
        """`pace` gives the seconds between the bots' moves."""
        super().__init__(table)
        self.bots_answer = False
        self.in_reach: Solution | None = None  # from the position that is shown, in a line that is tried
        self._table = table
        self._pace = pace
        self._place: tuple[int | None, Line | None] = None, None
        self._is_stepping = False
        self._bots = Worker()
        self._solver = Worker()
        self._timer = QTimer(self)
        self._timer.timeout.connect(self._step)
        table.changed.connect(self._follow_table)
        table.tried.connect(self._answer)

    @property
    def is_playing(self) -> bool:
        return self._timer.isActive()

    def toggle_autoplay(self) -> None:
        if self.is_playing:
            self._timer.stop()
        else:
            turn = self._table.view.board.turn
            self._table.look_at(0 if self._is_at_the_end() else turn + 1)
            self._play(_AUTOPLAY_MS)
        self.changed.emit()

    def let_bots_answer(self, on: bool) -> None:
        self.bots_answer = on
        line = self._table.position.line
        if line and line.moves and self._is_at_the_end():
            self._answer()

    def let_bots_move(self, until: Seat) -> None:
        """From the end of the line, up to that seat's next turn."""
        game = self._table.position.finished_game
        if game and (turns := (until - game.board.current) % game.board.setup.players):
            self._bots.run(partial(play_on, game, self._table.session.agreement, turns), self.play_out)

    def let_bots_finish(self) -> None:
        """From the position that is shown, unless that is before the line begins."""

        def show(game: Game) -> None:
            self._extend(game)
            self._table.look_at(game.board.turn)

        position = self._table.position
        if position.line and (game := position.finished_game):
            start = position_at(game, max(position.view.board.turn, position.line.turn))
            self._bots.run(partial(play_on, start, self._table.session.agreement), show)

    def watch_the_bots(self) -> None:
        def watch(game: Game) -> None:
            line = Line(0, moves_of(game), is_best=True)
            self._table.go_to(Bookmark(0, line=line, review=self._table.position.review_row))
            self._play(_AUTOPLAY_MS)

        if record := self._table.session.finished_record:
            self._bots.run(partial(bots_game, record.game), watch)

    def play_out(self, game: Game) -> None:
        """Show the moves of a game that goes on from the line, one by one."""
        self._extend(game)
        self._play(round(self._pace() * 1000))

    def close(self) -> None:
        self._timer.stop()
        self._bots.cancel()
        self._solver.cancel()

    def _answer(self) -> None:
        position = self._table.position
        if position.retry is Retry.PLAYING_ON or (self.bots_answer and not position.retry):
            self.let_bots_move(until=self._table.view.turns[-1].seat)

    def _extend(self, game: Game) -> None:
        place = self._table.bookmark
        if place and place.line:
            moves = moves_of(game)[place.line.turn :]
            self._table.go_to(replace(place, line=replace(place.line, moves=moves)))

    def _play(self, interval: int) -> None:
        if not self._is_at_the_end():
            self._timer.start(interval)
            self.changed.emit()

    def _step(self) -> None:
        self._is_stepping = True
        self._table.look_at(self._table.view.board.turn + 1)
        self._is_stepping = False

    def _is_at_the_end(self) -> bool:
        return self._table.view.board.turn == self._table.position.timeline.board.turn

    def _follow_table(self) -> None:
        """Whoever goes elsewhere stops what was going on."""
        position = self._table.position
        if (position.cursor, position.line) == self._place:
            return
        if position.line != self._place[1]:
            self._bots.cancel()
        self._place = position.cursor, position.line
        if self._is_at_the_end() or not self._is_stepping:
            self._timer.stop()
        if position.is_a_what_if and (game := position.finished_game):
            shown = position_at(game, position.view.board.turn)
            self._solver.run(partial(solve, shown, _EFFORT), self._show_reach)
        else:
            self._solver.cancel()
            self.in_reach = None

    def _show_reach(self, solution: Solution) -> None:
        self.in_reach = solution
        self.changed.emit()
