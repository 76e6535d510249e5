"""Keeps the window on the screen that its room has reached: the lobby, or the table of the latest game.

The tables are imported when they are first shown, so that the set-up opens without waiting for them.
"""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Qt

from fireworks.games.deal import Rerun
from fireworks.model.room import RoomModel
from fireworks.room.client import Presence
from fireworks.room.commands.seats import Learn
from fireworks.room.session import Session
from fireworks.room.updates import Bookmark
from fireworks.ui.room.lobby import LobbyScreen, WaysOut
from fireworks.ui.screen import AppContext, Screen
from fireworks.ui.widgets.fields import Drafts

if TYPE_CHECKING:
    from fireworks.model.lesson import LessonModel
    from fireworks.ui.room.table import RoomTable


class RoomNavigator(QObject):
    """The room is left when the window shows a screen that this did not choose."""

    def __init__(self, context: AppContext, room: RoomModel, waiting_screen: Screen | None = None) -> None:
        """`waiting_screen` is in sight until a guest has been let in."""
        super().__init__()
        self._context = context
        self._screen: Screen | None = None
        self._table: RoomTable | None = None  # while it is the screen
        self._is_learning = False
        self._has_left = False
        self._last_game: Session | None = None
        self._drafts = Drafts()
        if waiting_screen:
            self.move_to(waiting_screen)
        self._enter(room)

    def move_to(self, screen: Screen) -> None:
        """The room is now left with this screen, and not with the one before."""
        if self._screen:
            self._screen.on_finish.remove(self.leave)
        self._screen = screen
        screen.on_finish.append(self.leave)
        self.setParent(screen)

    def leave(self) -> None:
        if not self._has_left:
            self._has_left = True
            self.room.leave()

    def _enter(self, room: RoomModel) -> None:
        self.room = room
        room.changed.connect(self._follow)
        room.replaced.connect(self._enter)
        self._follow()

    def _follow(self) -> None:
        client = self.room.client
        screen = self._screen
        if self._has_left or not client.me or client.presence is not Presence.PRESENT:
            return
        if screen and screen.room is self.room:
            # Nobody's replay or lesson is closed under them. Its screen offers the way on.
            if self._table and (self._table.session is client.session or self._table.model.bookmark):
                return
            if self._is_learning or (isinstance(screen, LobbyScreen) and not client.session):
                return
        if client.session:
            self._show_table(client.session)
        elif all(person.seat is None for person in client.own_people):
            self._show_lobby()

    def _show_lobby(self) -> None:
        last = self._last_game
        replay = partial(self._show_table, last, Bookmark(0)) if last and last.finished_record else None
        if (rerun := self.room.rerun) and not rerun.left_behind:
            replay = partial(self._leave_for_the_replay, rerun)
        self._table = None
        lobby = LobbyScreen(self._context, self.room, WaysOut(self._show_lesson, replay))
        self._show(lobby, self._show_lobby)
        lobby.set_up.show_known_portraits()

    def _leave_for_the_replay(self, rerun: Rerun) -> None:
        context = self._context
        replay = partial(context.navigator.replay, rerun.record, turn=rerun.turn, tried=rerun.moves)
        context.current.ask_to_leave(replay)

    def _show_table(self, session: Session, bookmark: Bookmark | None = None) -> None:
        from fireworks.ui.room.network_table import NetworkTable
        from fireworks.ui.room.table import RoomTable

        table = (RoomTable if self.room.is_local else NetworkTable)(self._context, self.room, session)
        self._table = table
        self._last_game = session
        table.opens_at = bookmark
        self._show(table, lambda: self._show_table(session, table.model.bookmark))
        for signal in (table.model.changed, table.model.selection_changed):  # the replay may have been closed
            signal.connect(self._follow, Qt.ConnectionType.QueuedConnection)

    def _show_lesson(self, under_way: "LessonModel | None" = None) -> None:
        from fireworks.ui.room.lesson import GuestsLesson

        self._is_learning = True
        lesson = GuestsLesson(self._context, self.room, under_way, self._end_lesson)
        self._show(lesson, partial(self._show_lesson, lesson.lesson))
        if self.room.may(Learn):
            self.room.send(Learn(True))

    def _end_lesson(self) -> None:
        self._is_learning = False
        if session := self.room.client.session:
            self._show_table(session)
        else:
            self._show_lobby()
        if self.room.may(Learn):
            self.room.send(Learn(False))

    def _show(self, screen: Screen, open_again: Callable[[], object]) -> None:
        if self._screen and self._screen.room:
            self._drafts.take_from(self._screen)
        self.move_to(screen)
        screen.open_again = open_again
        self._context.go(screen)
        self._drafts.give_to(screen)
