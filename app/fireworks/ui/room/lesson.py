"""The first lesson for an invited newcomer, whose seat waits for them."""

from collections.abc import Callable

from PySide6.QtWidgets import QApplication

from fireworks.model.lesson import LessonModel
from fireworks.model.room import RoomModel
from fireworks.room.updates import News, Nudged
from fireworks.text.network import chat_line_text
from fireworks.text.translation import tr
from fireworks.ui.room.leaving import ask_how_to_leave
from fireworks.ui.room.notices import RoomNotices
from fireworks.ui.screen import AppContext
from fireworks.ui.table.lesson import LessonTable
from fireworks.ui.widgets.notices import Notice, Rank
from fireworks.ui.widgets.overlay import Overlay, open_overlays


class GuestsLesson(LessonTable):
    room: RoomModel

    def __init__(
        self,
        context: AppContext,
        room: RoomModel,
        under_way: LessonModel | None,
        way_back: Callable[[], object],
    ) -> None:
        super().__init__(context, "first", under_way, way_back=way_back)
        self.room = room
        self._to_the_table = way_back
        self._room_notices = RoomNotices(self, self.notices, room)
        self._last_said = list(room.client.chat)[-1:]
        self._call = ""
        room.changed.connect(self._follow_room)
        room.news_came.connect(self._hear)

    def enter(self) -> None:
        super().enter()
        self._follow_room()

    def confirm_leaving(self, leave: Callable[[], object]) -> None:
        ask_how_to_leave(self, self.room, leave)

    def _follow_room(self) -> None:
        self._room_notices.refresh()
        if (said := list(self.room.client.chat)[-1:]) != self._last_said:
            self._last_said = said
            self.notices.post("chat", Notice(chat_line_text(said[0]), rank=Rank.NEWS) if said else None)
        call = self._why_to_go()
        choices = {tr("Go to the table"): self._to_the_table}
        self.notices.post("dealt", Notice(call, choices, rank=Rank.QUESTION, suggests=True) if call else None)
        is_news = call != self._call
        self._call = call
        if is_news:
            self._ask_to_go()

    def _why_to_go(self) -> str:
        session = self.room.client.session
        if not (session and self.room.game_in_play):
            return ""
        if session.view.board.current in self.room.client.own_seats:
            return tr("It is your turn at your friends’ table.")
        return tr("Your friends have dealt the cards, and you have a hand.")

    def _hear(self, news: News) -> None:
        if isinstance(news, Nudged) and news.seat in self.room.client.own_seats:
            self._ask_to_go()

    def _ask_to_go(self) -> None:
        if self._call and not open_overlays(self.window()):
            QApplication.alert(self.window())
            overlay = Overlay(self, tr("The game has begun"))
            go = overlay.accepting(tr("Go to the table"), self._to_the_table)
            overlay.ask(self._call, answers=[go], close=tr("Not yet"))
