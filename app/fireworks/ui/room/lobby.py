"""The one screen that sets a game up. With friends it is the lobby, where they gather before a deal."""

from collections.abc import Callable

from msgspec import Struct
from PySide6.QtCore import QRect
from PySide6.QtWidgets import QLayout, QWidget

from fireworks.model.room import RoomModel
from fireworks.model.set_up import SetUp
from fireworks.model.ways import Way, is_newcomer
from fireworks.room.commands.deals import Configure, Start
from fireworks.room.commands.seats import Ready, SitOut
from fireworks.room.updates import Status
from fireworks.text.daily import deal_name
from fireworks.text.evening import deal_obstacle, readiness_line, tonight_details, tonight_line
from fireworks.text.names import bidi_isolated, listed
from fireworks.text.rules import no_winnable_deal_sentence
from fireworks.text.set_up import rerun_title, summary, table_of
from fireworks.text.translation import tr
from fireworks.ui.room.setup.daily import DailyPanel
from fireworks.ui.room.setup.decks import Decks
from fireworks.ui.room.setup.seats import Seats
from fireworks.ui.room.setup.waiting import Waiting
from fireworks.ui.screen import AppContext, Screen
from fireworks.ui.widgets.buttons import Button, SingleClickButton
from fireworks.ui.widgets.labels import ElidedText, Text, set_style, set_tooltip
from fireworks.ui.widgets.layouts import STRETCH, column, container, row, scrolling, show_if
from fireworks.ui.widgets.notices import Notice, Notices
from fireworks.ui.widgets.overlay import Overlay
from fireworks.ui.widgets.painted import Panel


class WaysOut(Struct, frozen=True):
    """The other screens of the same room."""

    lesson: Callable[[], object]
    last_game: Callable[[], object] | None


class LobbyScreen(Screen):
    """What needs a network is loaded only for a hosted table, so that a game here opens without waiting."""

    room: RoomModel

    def __init__(self, context: AppContext, room: RoomModel, ways_out: WaysOut) -> None:
        super().__init__(context)
        self.room = room
        self.guards_typing = not room.is_local
        room.seed = room.seed if room.status.chosen_deal else ""
        self.set_up = SetUp(room, context.settings)
        self._ways_out = ways_out
        self._is_newcomer = is_newcomer(context.settings, context.games)
        self.notices = Notices()
        self.seats = Seats(self.set_up, self._invite if room.is_local else None)
        self.decks = Decks(self.set_up, context.games)
        self.daily = DailyPanel(context, room)
        self._other_deal = SingleClickButton("", self._switch_the_deal, "slight")
        self.waiting = Waiting(room)
        self._title = ElidedText(style="title")
        self._tonight = ElidedText(style="quiet")
        self._summary = Text(style="quiet", wrap=True)
        self.change = SingleClickButton("", self._show_options)
        self._state = Text(style="quiet", wrap=True, centred=True)
        start = tr("Play on") if room.rerun and room.rerun.moves_made else tr("Deal the cards")
        self._start = SingleClickButton(start, self._deal, "primary")
        self._ready = SingleClickButton(tr("I’m ready"), lambda: room.send(Ready(self._ready.isChecked())))
        self._ready.setCheckable(True)
        self._sit_in = SingleClickButton(tr("Sit in"), self._ask_to_sit_in)
        self._learn = SingleClickButton(tr("Learn while you wait"), ways_out.lesson, "primary")
        self._caption = Text(tr("Rules"), "name")
        self._rules = Panel(row(self._caption, (self._summary, 1), self.change, gap=14, margin=(16, 6)))
        self._lay_out()
        self.seats.all_named.connect(self._focus_the_next_step)
        room.changed.connect(self._refresh)

    def enter(self) -> None:
        self._refresh()
        settings = self.context.settings
        me = self.room.client.me
        is_nameless = not (any(settings.names) if self.room.way is Way.HERE else settings.own_name)
        is_nameless &= not self.room.rerun
        if me and is_nameless and (seat := self.seats.tiles.get(me.id)) and seat.name.isVisible():
            seat.name.setFocus()
            seat.name.selectAll()
        else:
            self._focus_the_next_step()

    def confirm_leaving(self, leave: Callable[[], object]) -> None:
        if self.room.is_local:
            leave()
        else:
            self.side.confirm_leaving(leave)

    def _lay_out(self) -> None:
        parts = (self.seats, self.decks, self.daily, self.waiting)
        game = column(*((each, 10) for each in parts), self._rules, STRETCH, gap=14)
        if rerun := self.room.rerun:
            from fireworks.ui.room.setup.rerun import RerunPanel  # noqa: PLC0415

            game.insertWidget(1, RerunPanel(self.room, rerun), 10)
        steps = container(row(*((each, 1) for each in self._steps())), "next-step")
        main = container(column((scrolling(game), 1), self._state, steps, gap=8), "set-up")
        body = row(STRETCH, (main, 300), gap=0)
        if self.room.is_local:
            body.addStretch(1)
        else:
            from fireworks.ui.room.setup.friends import FriendsSide  # noqa: PLC0415

            self.side = FriendsSide(self, self.room, self.notices)
            body = row((main, 72), (self.side, 28), gap=16)
        self.setLayout(column(self._heading(), (body, 1), gap=10, margin=(20, 12)))
        self.notices.float_over(self, lambda: QRect(self.width() * 3 // 10, 8, self.width() * 2 // 3, 1))

    def _heading(self) -> QLayout:
        last_game = self._ways_out.last_game
        label = tr("Back to the replay") if self.room.rerun else tr("Last game")
        return row(
            self.back_button(),
            (self._title, 1),
            self._tonight,
            self._other_deal,
            *([Button(label, last_game, "slight")] if last_game else []),
        )

    def _steps(self) -> list[QWidget]:
        return [self._learn, self._start, self._ready, self._sit_in]

    def _focus_the_next_step(self) -> None:
        """With friends that is the chat, where typing does no harm."""
        (self._start if self.room.is_local else self.side.chat.field).setFocus()

    def _refresh(self) -> None:
        room = self.room
        client = room.client
        status = room.status
        host = "" if client.is_captain else status.name_of(status.captain)
        day = self.set_up.day
        self._title.setText(table_of(host) if host else self._own_title())
        self._tonight.setText(tonight_line(status.tonight) if status.tonight else "")
        set_tooltip(self._tonight, tonight_details(status.tonight))
        is_waiting = status.is_playing and all(each.is_waiting for each in client.own_people)
        show_if(self.decks, not (is_waiting or room.rerun or day))
        show_if(self.daily, day is not None)
        if day:
            self.daily.present(day)
        self._other_deal.set_label(tr("Another deal") if day else tr("Today’s deal"))
        show_if(self._other_deal, room.may(Configure))
        show_if(self.waiting, is_waiting)
        if is_waiting:
            self.waiting.refresh()
        self._summary.setText(summary(status, is_local=room.is_local, is_a_rerun=bool(room.rerun)))
        label = tr("Change…") if room.may(Configure) else tr("Rules…")
        self.change.set_label(tr("Clocks and options…") if room.rerun else label)
        self._caption.setVisible(room.may(Configure) or bool(room.rerun))
        self.change.setAccessibleDescription(self._summary.text())
        awaited = "" if status.is_playing else self._what_is_awaited(status)
        self._state.present(
            awaited or ("" if room.is_local else " ")
        )  # so that nothing moves when words come
        self._offer_the_next_step(status)
        self.notices.post("replay", self._shared_replay(status))
        self.notices.post("deal", Notice(no_winnable_deal_sentence()) if status.no_winnable_deal else None)

    def _own_title(self) -> str:
        if rerun := self.room.rerun:
            return rerun_title(rerun.moves_made)
        return deal_name(day) if (day := self.set_up.day) else tr("New game")

    def _offer_the_next_step(self, status: Status) -> None:
        room = self.room
        client = room.client
        if not (me := client.me):
            return
        is_guest = not client.is_captain
        show_if(self._start, not (is_guest or status.is_playing))
        # After a game the room allows Start even with a player missing, but then only opens the lobby.
        self._start.setEnabled(room.may(Start) and status.can_deal)
        may_learn = is_guest and self._is_newcomer and not me.ready
        show_if(self._learn, may_learn)
        self._ready.setChecked(me.ready)
        self._ready.set_label(f"✓ {tr('Ready')}" if me.ready else tr("I’m ready"))
        self._ready.setEnabled(room.may(Ready))
        set_style(self._ready, "" if may_learn or me.ready else "primary")
        show_if(self._ready, is_guest and not (me.sits_out or status.is_playing))
        show_if(self._sit_in, is_guest and me.sits_out)
        self._sit_in.setEnabled(room.may(SitOut, me))
        set_tooltip(
            self._sit_in, tr("Every seat is taken.") if len(status.next_players) >= status.capacity else ""
        )

    def _what_is_awaited(self, status: Status) -> str:
        client = self.room.client
        if status.deals_when_full:
            return deal_obstacle(status) or tr(
                "The cards are dealt when {count} players are here.", count=status.capacity
            )
        if len(status.people) == 1 and not self.room.is_local:
            return tr("Paste the invite into a message to your friends. They take their seats here.")
        if self.room.rerun and len(status.next_players) < status.capacity:
            return tr("This deal needs {count} players.", count=status.capacity)
        if client.is_captain:
            return deal_obstacle(status) or readiness_line(status, client.own_people)
        return tr("Waiting for the host to deal.") if client.me and client.me.ready else ""

    def _shared_replay(self, status: Status) -> Notice | None:
        leader = status.name_of(self.room.client.leading.leader)
        if not (leader and self._ways_out.last_game):
            return None
        text = tr("{name} leads a replay.", name=bidi_isolated(leader))
        return Notice(text, {tr("Follow"): self._ways_out.last_game})

    def _ask_to_sit_in(self) -> None:
        if me := self.room.client.me:
            self.room.send(SitOut(me.id, False))

    def _switch_the_deal(self) -> None:
        if self.set_up.day:
            self.set_up.choose_a_random_deal()
        else:
            self.set_up.choose_todays_deal()

    def _show_options(self) -> None:
        from fireworks.ui.room.setup.options import show_options  # noqa: PLC0415

        show_options(self, self.set_up)

    def _invite(self) -> None:
        self.seats.take_names()
        self.context.navigator.host(self.set_up)

    def _deal(self) -> None:
        self.seats.take_names()
        if learners := [each.name for each in self.room.status.next_players if each.is_learning]:
            text = tr("Still in the lesson: {names}.", names=listed(learners))
            overlay = Overlay(self, tr("Deal now?"))
            overlay.ask(
                text, answers=[overlay.accepting(tr("Deal the cards"), self.set_up.deal)], close=tr("Not yet")
            )
        else:
            self.set_up.deal()
