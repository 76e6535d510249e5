"""Which position of a Session the table shows: the present, an earlier turn, or one in another line."""

from fireworks.engine import Ending, Game, Onlooker, Seat, View, Viewer
from fireworks.engine.replay import moves_of
from fireworks.games.deal import game_after
from fireworks.games.journal import player_at
from fireworks.games.record import Journal, Player
from fireworks.model.hint_history import from_memory
from fireworks.room.session import Session
from fireworks.room.updates import Bookmark, Line, Retry


class ShownPosition:
    """Whoever changes it then calls `refresh`."""

    def __init__(self, session: Session, own_name: str) -> None:
        self.session = session
        self.cursor: int | None = None  # the turn that is looked back at
        self.replay_viewer: Viewer = Onlooker.WATCHER  # whose, in the replay of a game that is over
        self.line: Line | None = None  # that the replay follows, in place of the game
        self.review_row: int | None = None  # while the review is open
        self.retry: Retry | None = None
        self._line_game: Game | None = None
        self._present = session.view
        self.view = self._view()
        self.own_seats = own_seats = _own_seats(session, own_name)
        # In a stranger's game it is the last seat, so that the first is on the left.
        self.home_seat = own_seats[0] if own_seats else len(session.players) - 1

    @property
    def you(self) -> Viewer:
        """Whom the review calls "you": nobody, unless the player has just one seat."""
        return self.own_seats[0] if len(self.own_seats) == 1 else Onlooker.WATCHER

    @property
    def bottom_seat(self) -> Seat:
        """The review sits in the seat whose view it shows. A replay keeps the player's own."""
        viewer = self.view.viewer
        return viewer if self.review_row is not None and isinstance(viewer, int) else self.home_seat

    @property
    def is_tried(self) -> bool:
        """The line's moves are the player's to make."""
        return self.line is not None and not self.line.is_best

    @property
    def is_a_what_if(self) -> bool:
        """In it the player moves for every seat."""
        return self.is_tried and not self.retry

    @property
    def players(self) -> list[Player]:
        """Who held the seats at the turn that is shown."""
        session = self.session
        seats = self.view.board.setup.seats
        if self.cursor is None:
            return list(session.players)
        return [player_at(session.players, session.journal, seat, self.cursor) for seat in seats]

    @property
    def timeline(self) -> View:
        """The end of what can be stepped through: the game so far, or the line."""
        return self._line_game.view(Onlooker.WATCHER) if self._line_game else self.session.view

    @property
    def finished_game(self) -> Game | None:
        """With every card: the game that is over, or the line that its replay follows."""
        record = self.session.finished_record
        return self._line_game or record.game if record else None

    @property
    def journal(self) -> Journal:
        """Of the timeline."""
        journal = self.session.journal
        return tuple(each for each in journal if each.turn < self.line.turn) if self.line else journal

    @property
    def branch(self) -> Line:
        """The way to the position that is shown, or to the last before it that allowed a move."""
        turn = self.view.board.turn - (self.view.board.ending not in (None, Ending.STOPPED))
        start = min(self.line.turn, turn) if self.line else turn
        return Line(start, moves_of(self.view)[start:turn])

    def look_at(self, turn: int | None) -> None:
        """After this many moves. None is the present."""
        session = self.session
        last = (self._line_game or session.view).board.turn
        is_hidden = session.covered or session.is_from_memory
        if turn is None or is_hidden or (turn >= last and session.is_being_played):
            self._return_to_the_present()
        else:
            self.cursor = min(max(turn, 0), last)

    def go_to(self, bookmark: Bookmark, game: Game) -> None:
        """Raises ValueError if it does not fit this game, and then nothing has changed."""
        line = bookmark.line
        if bookmark.viewer not in (Onlooker.WATCHER, *game.board.setup.seats):
            raise ValueError("there is no such seat")
        if line != self.line:
            self._line_game = game_after(game, line.turn, line.moves) if line else None
            self.line = line
        self.cursor = min(max(bookmark.turn, 0), (self._line_game or game).board.turn)
        self.replay_viewer = bookmark.viewer
        self.review_row = None if bookmark.review is None else max(bookmark.review, 0)
        self.retry = bookmark.retry if line and isinstance(bookmark.viewer, int) else None

    def follow_the_session(self) -> None:
        before = self._present
        self._present = present = self.session.view
        if isinstance(present.viewer, int):
            self.home_seat = present.viewer
        if present.viewer != before.viewer or present.board.ending != before.board.ending:
            self._return_to_the_present()
        elif self.cursor is not None and self.cursor >= present.board.turn and not present.board.ending:
            self.cursor = None  # that turn has been taken back

    def refresh(self) -> None:
        """A turn that is looked back at keeps its View while the game goes on, so nothing is drawn anew."""
        view = self._view()
        if self.cursor is None or view != self.view:
            self.view = view

    def _return_to_the_present(self) -> None:
        self.cursor = self.line = self._line_game = self.review_row = self.retry = None

    def _view(self) -> View:
        session = self.session
        if self.cursor is None:
            return from_memory(session.view) if session.is_from_memory else session.view
        # Until the game is over, its past is folded from the viewer's own events.
        viewer = session.view.viewer
        events = session.view.events
        last = session.view.board.turn
        if game := self.finished_game:
            viewer = self.replay_viewer
            events = game.events_for(viewer)
            last = game.board.turn
        # The last event reveals every card, and a turn that has failed may be tried once more.
        is_whole = self.cursor == last and self.retry is not Retry.TRYING
        return View.fold(viewer, events if is_whole else events[: self.cursor + 1])


def _own_seats(session: Session, own_name: str) -> list[Seat]:
    """As far as they are known."""
    players = list(enumerate(session.players))
    named = [seat for seat, player in players if player.name == own_name and not player.bot]
    people = [seat for seat, player in players if not player.bot]
    held = [
        viewer for viewer in dict.fromkeys((session.view.viewer, *session.views)) if isinstance(viewer, int)
    ]
    return held or named or (people if len(people) == 1 else [])
