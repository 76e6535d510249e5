"""The first lesson for an invited newcomer, whose seat waits for them."""

from collections.abc import Callable

from PySide6.QtWidgets import QApplication

from fireworks.model.lesson import LessonModel
from fireworks.model.room import RoomModel
from fireworks.text.network import chat_line_text
from fireworks.text.translation import tr
from fireworks.ui.room.leaving import ask_how_to_leave
from fireworks.ui.room.notices import RoomNotices
from fireworks.ui.screen import AppContext
from fireworks.ui.table.lesson import LessonTable
from fireworks.ui.widgets.notices import Notice, Rank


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
        room.changed.connect(self._follow_room)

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
        dealt = Notice(
            tr("Your friends have dealt the cards, and you have a hand."),
            {tr("Go to the table"): self._to_the_table},
            rank=Rank.QUESTION,
        )
        self.notices.post("dealt", dealt if self.room.game_in_play else None)
        if self.room.game_in_play:
            QApplication.alert(self.window())
