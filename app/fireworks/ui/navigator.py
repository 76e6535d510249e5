"""The one module that knows every screen. Screens see it as `screen.Navigator`.

Each screen is imported when it is first opened, so that the window appears without waiting for them all.
"""

from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtGui import QAction

from fireworks.engine import Move
from fireworks.games.record import Record, SavedGame
from fireworks.model.launch_requests import HostGame, JoinGame
from fireworks.model.unfinished import UnfinishedGame
from fireworks.model.ways import Way
from fireworks.ui.screen import AppContext
from fireworks.ui.screens.home import HomeScreen

if TYPE_CHECKING:
    from fireworks.analysis.slips import Kind
    from fireworks.games.deal import Rerun
    from fireworks.games.lesson_plans import LessonName
    from fireworks.model.puzzle_book import PuzzleBook
    from fireworks.model.set_up import SetUp


class ScreenNavigator:
    def __init__(self, context: AppContext) -> None:
        self._context = context

    def home(self) -> None:
        is_after_a_game = self._context.current.room is not None
        self._context.go(home := HomeScreen(self._context))
        if is_after_a_game:  # so that Home can say if it gave any puzzles
            self._puzzle_book.read()
            self._puzzle_book.check(home.show_the_day)
            home.on_finish.append(self._puzzle_book.stop_checking)

    def new_game(self) -> None:
        self._set_up(Way.HERE)

    def play_with_bots(self) -> None:
        self._set_up(Way.BOTS)

    def todays_deal(self) -> None:
        from fireworks.model.set_up import daily_lobby
        from fireworks.ui.room.navigator import RoomNavigator

        RoomNavigator(self._context, daily_lobby(self._context.settings, self._context.games))

    def rerun(self, rerun: "Rerun") -> None:
        from fireworks.model.set_up import rerun_lobby
        from fireworks.ui.room.navigator import RoomNavigator

        context = self._context
        RoomNavigator(context, rerun_lobby(rerun, context.settings, context.games))

    def local_game(self, record: Record) -> None:
        from fireworks.model.room import local_room
        from fireworks.ui.room.navigator import RoomNavigator

        RoomNavigator(self._context, local_room(record, self._context.settings, self._context.games))

    def lesson(self, name: "LessonName" = "first") -> None:
        from fireworks.ui.table.lesson import LessonTable

        self._context.go(LessonTable(self._context, name))

    def host(self, begun: "SetUp | None" = None) -> None:
        from fireworks.ui.room.opening import ask_and_open_lobby

        ask_and_open_lobby(self._context, begun)

    def lobby(self, request: HostGame) -> None:
        from fireworks.ui.room.opening import open_lobby

        open_lobby(self._context, request)

    def join(self, request: JoinGame | None = None) -> None:
        from fireworks.ui.room.join import JoinScreen

        self._context.go(screen := JoinScreen(self._context, request or JoinGame()))
        if request and request.at_once:
            screen.join()

    def resume(self, game: UnfinishedGame) -> bool:
        from fireworks.ui.room.opening import continue_game

        return continue_game(self._context, game)

    def history(self) -> None:
        from fireworks.ui.screens.history import HistoryScreen

        self._context.go(HistoryScreen(self._context))

    def replay(
        self, record: SavedGame, *, review: bool = False, turn: int = 0, tried: tuple[Move, ...] = ()
    ) -> None:
        from fireworks.room.updates import Bookmark, Line
        from fireworks.ui.table.replay import ReplayTable

        self._context.go(table := ReplayTable(self._context, record))
        table.model.look_at(turn)
        if tried:
            table.model.go_to(Bookmark(turn + len(tried), line=Line(turn, tried)))
        if review:
            table.review.open()

    def puzzles(self, kind: "Kind | None" = None) -> None:
        from fireworks.ui.screens.puzzles import PuzzlesScreen

        self._context.go(PuzzlesScreen(self._context, self._puzzle_book, kind))

    def puzzle(self, keys: list[str]) -> None:
        from fireworks.ui.table.puzzle import PuzzleTable

        book = self._puzzle_book
        if posed := next(filter(None, map(book.pose, filter(book.is_ready, keys))), None):
            following = [key for key in keys if key != posed.puzzle.key]
            self._context.go(PuzzleTable(self._context, book, posed, following))
        else:
            self.puzzles()

    def game_text(self, text: str) -> None:
        from fireworks.ui.open_file import open_text

        open_text(self._context, text)

    def game_file(self, path: str | None = None) -> None:
        from fireworks.ui.open_file import choose_and_open, open_path

        open_path(self._context, path) if path else choose_and_open(self._context)

    def how_to_play(self) -> None:
        from fireworks.ui.screens.how_to_play import HelpOverlay

        HelpOverlay(self._context.current.window())

    def lessons(self) -> None:
        from fireworks.ui.screens.lessons import LessonsOverlay

        context = self._context
        LessonsOverlay(
            context.current.window(),
            context.settings.finished_lessons,
            lambda name: context.current.ask_to_leave(lambda: self.lesson(name)),
        )

    def preferences(self) -> None:
        from fireworks.ui.screens.preferences import PreferencesOverlay

        context = self._context
        PreferencesOverlay(context.current.window(), context.settings, context.apply_preferences)

    def shortcuts(self, groups: dict[str, list[QAction]]) -> None:
        from fireworks.ui.screens.help import ShortcutsOverlay

        screen = self._context.current
        ShortcutsOverlay(screen.window(), groups, is_at_a_table=bool(screen.menu_actions))

    def doctor(self) -> None:
        from fireworks.ui.screens.doctor import DoctorOverlay

        DoctorOverlay(self._context.current.window(), self._context.settings)

    def about(self) -> None:
        from fireworks.ui.screens.help import AboutOverlay

        AboutOverlay(self._context.current.window(), self._context.current.room)

    @cached_property
    def _puzzle_book(self) -> "PuzzleBook":
        from fireworks.model.puzzle_book import PuzzleBook

        return PuzzleBook(self._context.settings, self._context.games)

    def _set_up(self, way: Way) -> None:
        from fireworks.model.set_up import local_lobby
        from fireworks.ui.room.navigator import RoomNavigator

        RoomNavigator(self._context, local_lobby(way, self._context.settings, self._context.games))
