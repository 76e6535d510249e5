"""What the window and its screens expect of each other."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Protocol

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QAction, QPaintEvent
from PySide6.QtWidgets import QFrame, QLayout

from fireworks.engine import Move
from fireworks.games.record import Record, SavedGame
from fireworks.model.launch_requests import JoinGame
from fireworks.model.preferences import Preferences
from fireworks.model.saved_games import SavedGames
from fireworks.model.unfinished import UnfinishedGame
from fireworks.text.translation import tr
from fireworks.ui.widgets.buttons import Button
from fireworks.ui.widgets.labels import Text, set_tooltip
from fireworks.ui.widgets.layouts import STRETCH, Part, column, container, row
from fireworks.ui.widgets.painted import Canvas
from fireworks.ui.widgets.typing_guard import TypingGuard

if TYPE_CHECKING:  # so that the home screen does not wait for it
    from fireworks.analysis.slips import Kind
    from fireworks.games.deal import Rerun
    from fireworks.games.lesson_plans import LessonName
    from fireworks.model.room import RoomModel
    from fireworks.model.set_up import SetUp


class Navigator(Protocol):
    """Opens screens, so that none imports another. It never asks first: `Screen.ask_to_leave` does."""

    def home(self) -> None: ...
    def new_game(self) -> None: ...
    def rerun(self, rerun: "Rerun") -> None: ...
    def lesson(self, name: "LessonName" = "first") -> None: ...
    def play_with_bots(self) -> None: ...
    def todays_deal(self) -> None: ...
    def host(self, begun: "SetUp | None" = None) -> None: ...
    def join(self, request: JoinGame | None = None) -> None: ...
    def history(self) -> None: ...
    def replay(
        self, record: SavedGame, *, review: bool = False, turn: int = 0, tried: tuple[Move, ...] = ()
    ) -> None: ...

    def puzzles(self, kind: "Kind | None" = None) -> None:
        """With a kind of mistake, it goes straight to those that train it."""

    def puzzle(self, keys: list[str]) -> None:
        """The first of these that is ready, with the others to follow. With none, the puzzles' screen."""

    def game_text(self, text: str) -> None: ...

    def game_file(self, path: str | None = None) -> None:
        """With no path, the player chooses one."""

    def resume(self, game: UnfinishedGame) -> bool:
        """False if it could not be opened. The player is then told why."""

    # These open an overlay over the current screen.
    def how_to_play(self) -> None: ...
    def lessons(self) -> None: ...
    def preferences(self) -> None: ...
    def shortcuts(self, groups: dict[str, list[QAction]]) -> None: ...
    def doctor(self) -> None: ...
    def about(self) -> None: ...


class AppContext(Protocol):
    """What a screen may use of the window."""

    settings: Preferences
    games: SavedGames
    typing_guard: TypingGuard
    scenery: Canvas[float]  # by its horizon, and kept from one screen to the next
    current: "Screen"

    @property
    def navigator(self) -> Navigator: ...

    def go(self, screen: "Screen") -> None:
        """Replace the current screen, without asking."""

    def go_home(self) -> None:
        """Ask the current screen, then show the home screen."""

    def apply_preferences(self) -> None: ...


class Screen(QFrame):
    guards_typing = False  # see TypingGuard
    joins_what_is_pasted = False  # elsewhere an invite only fills the form in
    overlay_dimming = 0.68
    room: "RoomModel | None" = None  # that it shows

    def __init__(self, context: AppContext) -> None:
        super().__init__()
        self.context = context
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self._painted_horizon = 0.0
        self.menu_actions: list[QAction] = []
        self.on_finish: list[Callable[[], object]] = []
        self.open_again: Callable[[], object] | None = None  # in a new language, if that loses nothing

    def enter(self) -> None:
        """The screen has just been shown."""

    def horizon(self) -> float:
        """How far down the hills are, from 0 to 1."""
        return 0.88

    def overlay_centre(self) -> QPoint:
        """Where a question hides the least."""
        return self.rect().center()

    def paintEvent(self, event: QPaintEvent) -> None:
        if (horizon := self.horizon()) != self._painted_horizon and event.rect() != self.rect():
            self.update()  # all of it, since the hills have moved
        self._painted_horizon = horizon
        self.context.scenery.paint(self, horizon)

    def preferences_changed(self) -> None:
        if self.room:
            self.room.follow_preferences()

    def ask_to_leave(self, leave: Callable[[], object]) -> None:
        if not self.warns_of_unsaved(leave, is_leaving=True):
            self.confirm_leaving(leave)

    def confirm_leaving(self, leave: Callable[[], object]) -> None:
        """Called once everything is saved. A screen may ask a question of its own here."""
        leave()

    def warns_of_unsaved(self, go_on: Callable[[], object], *, is_leaving: bool) -> bool:
        """Try once more to save. If that fails, the player decides whether to go on."""
        if not (self.room and (unsaved := self.room.unsaved())):
            return False
        from fireworks.ui.unsaved import warn_of_unsaved  # noqa: PLC0415 (it loads the export)

        games = [self.with_notes(game) for game in unsaved.games]
        warn_of_unsaved(self, unsaved.cause, games, self.room.effect_of_leaving if is_leaving else "", go_on)
        return True

    def with_notes(self, game: Record) -> Record:
        return game

    def finish(self) -> None:
        """The screen is about to be deleted."""
        while self.on_finish:
            self.on_finish.pop()()

    def back_button(self) -> Button:
        button = Button("‹", self.context.go_home, "back")
        button.setAccessibleName(tr("Back"))
        set_tooltip(button, tr("Back"))
        return button

    def heading(self, title: str) -> QLayout:
        return row(self.back_button(), Text(title, "title"), STRETCH)

    def lay_out_page(self, title: str, *parts: Part) -> None:
        """In the middle, at the parts' own height. A list has none, so give its panel the style "tall"."""
        page = row(STRETCH, (container(column(*parts, gap=12), "page"), 100), STRETCH)
        self.setLayout(column(self.heading(title), STRETCH, page, STRETCH, margin=(20, 12)))
