"""The table screen of a game in a Room, at one computer or hosted."""

from collections.abc import Callable

from fireworks.model.room import RoomModel
from fireworks.room.commands.turns import Pause
from fireworks.room.session import Session
from fireworks.room.updates import Bookmark
from fireworks.text.evening import pause_sentence
from fireworks.text.translation import tr
from fireworks.ui.menus import action
from fireworks.ui.room.clocks import Clocks
from fireworks.ui.room.leaving import ask_how_to_leave
from fireworks.ui.room.notices import RoomNotices
from fireworks.ui.room.players import show_players
from fireworks.ui.screen import AppContext
from fireworks.ui.table.screen import TableScreen
from fireworks.ui.widgets.buttons import SingleClickButton
from fireworks.ui.widgets.labels import announce
from fireworks.ui.widgets.layouts import show_if


class RoomTable(TableScreen):
    room: RoomModel

    def __init__(self, context: AppContext, room: RoomModel, session: Session) -> None:
        super().__init__(context, session)
        self.room = room
        self.opens_at: Bookmark | None = None
        self._room_notices = RoomNotices(self, self.notices, room)
        self.clocks = Clocks(self, room)
        self._pause_button = SingleClickButton(tr("Pause"), self._toggle_pause, "slight")
        self._pause = action(self, tr("Pause or resume"), self._toggle_pause, "Ctrl+P")
        self._resume = SingleClickButton(tr("Resume"), room.sending(Pause(False)), "primary")
        self.prompt.buttons.addWidget(self._pause_button)
        self.header.middle.addWidget(self._resume)
        self.add_to_menu(action(self, tr("Players…"), self.show_people), self._pause)
        self.readouts.addAction(self.clocks.read_out)
        room.changed.connect(self._follow_room)
        self.model.changed.connect(self._follow_room)

    def enter(self) -> None:
        super().enter()
        if self.opens_at:
            self.model.go_to(self.opens_at)
        self._follow_room()

    def confirm_leaving(self, leave: Callable[[], object]) -> None:
        self.session.cover()
        ask_how_to_leave(self, self.room, leave)

    def play_again(self) -> None:
        self.room.deal()

    def plays_with_other_computers(self) -> bool:
        others = (each for each in self.room.status.people if each not in self.room.client.own_people)
        return any(each.seat is not None and not (each.bot or each.away) for each in others)

    def _follow_room(self) -> None:
        self._room_notices.refresh()
        status = self.room.status
        may_pause = self.model.is_live and self.room.may(Pause)
        self._pause.setEnabled(may_pause)
        show_if(self._pause_button, may_pause and bool(status.room_options.clock) and not status.paused_by)
        show_if(self._resume, may_pause and bool(status.paused_by))
        self._show_pause(status.paused_by)

    def _show_pause(self, name: str) -> None:
        pause = pause_sentence(name, is_yours=self.room.sits_here(name)) if name else ""
        if pause != self.model.pause:
            self.model.pause = pause
            self.header.refresh()
            self.header.show_urgency()
            self.prompt.refresh()
            announce(self, pause or tr("The game goes on."))

    def _toggle_pause(self) -> None:
        self.room.send(Pause(not self.room.status.paused_by))

    def show_people(self) -> None:
        show_players(self, self.room)
