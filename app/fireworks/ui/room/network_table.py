"""What a hosted game adds to the table: the chat, the nudge, the shared replay and the host's controls."""

from functools import partial

from msgspec.structs import replace
from PySide6.QtWidgets import QApplication

from fireworks.games.deal import Rerun
from fireworks.games.record import Record
from fireworks.model.room import RoomModel
from fireworks.room.commands.deals import BackToLobby, PlayAgain, Start
from fireworks.room.commands.seats import Ready
from fireworks.room.commands.turns import Nudge
from fireworks.room.session import Session
from fireworks.room.updates import Line, News, Nudged
from fireworks.text.evening import readiness_line
from fireworks.text.library import kept_in_history_sentence
from fireworks.text.names import bidi_isolated, listed
from fireworks.text.network import chat_line_text
from fireworks.text.set_up import rerun_title
from fireworks.text.translation import tr
from fireworks.ui import sounds
from fireworks.ui.menus import action
from fireworks.ui.room.chat import ChatBox
from fireworks.ui.room.leading import LeadingPanel
from fireworks.ui.room.table import RoomTable
from fireworks.ui.screen import AppContext
from fireworks.ui.widgets.buttons import Button, SingleClickButton
from fireworks.ui.widgets.labels import Text, set_style, set_style_flag
from fireworks.ui.widgets.layouts import show_if
from fireworks.ui.widgets.notices import Notice, Rank
from fireworks.ui.widgets.overlay import Overlay

_CHAT_SHARE = 6  # at most, to the log's 8


class NetworkTable(RoomTable):
    def __init__(self, context: AppContext, room: RoomModel, session: Session) -> None:
        super().__init__(context, room, session)
        self._alerted_on: int | None = None
        self._newer_game: Session | None = None
        self.chat = ChatBox(room)
        self.leading = LeadingPanel(self, room)
        self._company = Text(style="aside", wrap=True)
        self._to_the_lobby = SingleClickButton(tr("Back to the lobby"), room.sending(BackToLobby()))
        self._nudge_button = SingleClickButton(tr("Nudge"), room.sending(Nudge()), "slight")
        self._nudge = action(self, tr("Nudge the player whose turn it is"), room.sending(Nudge()), "Ctrl+K")
        self._chat_button = Button(tr("Chat"), self._toggle_chat, "slight")
        self._chat_button.setCheckable(True)
        self._last_said = list(room.client.chat)[-1:]
        self._unread = 0
        self.side.insertWidget(0, self.leading)
        self.side.addWidget(self.chat)
        self.side.addWidget(self._company)
        self.header.buttons.insertWidget(0, Button(tr("Players"), self.show_people, "slight"))
        self.prompt.buttons.addWidget(self._nudge_button)
        self.result_buttons.insertWidget(1, self._to_the_lobby)
        self.header.finale_buttons.addWidget(self._chat_button)
        self.add_to_menu(self._nudge)
        room.news_came.connect(self._show_news)
        self.on_finish.append(lambda: self.window().setWindowTitle(tr("Fireworks")))

    def enter(self) -> None:
        super().enter()
        self.leading.replay.follow_room()
        if self.opens_at and self.leading.replay.leader:
            self.leading.replay.follow()

    def ask_to_give_up(self) -> None:
        def vote() -> None:
            if self.session.is_connected:
                self.session.give_up()
            else:  # it was lost while the question was open
                self.ask_to_give_up()

        def leave_for_good() -> None:
            self.room.abandon()
            self.context.navigator.history()

        if self.session.is_connected:
            self.confirm_giving_up(tr("The game ends once everyone who is here agrees."), vote)
        else:
            text = tr("The table can’t be reached, so only you leave the game.")
            self.confirm_giving_up(f"{text} {kept_in_history_sentence()}", leave_for_good)

    def play_again(self) -> None:
        """A guest can only say that they are ready for it."""
        client = self.room.client
        if client.is_captain:
            super().play_again()
        else:
            self.room.send(Ready(not (client.me and client.me.ready)))

    def play_on(self, record: Record, line: Line) -> None:
        """With the same people at this table or, if that can't be, in the set-up at this computer."""

        def start_together() -> None:
            self._close_replay()
            self.room.send(PlayAgain(self.session.game, line))

        def start_alone() -> None:
            people = [(seat, each.name) for seat, each in enumerate(record.players) if not each.bot]
            others = tuple(seat for seat, name in people if not self.room.sits_here(name))
            self.ask_to_leave(lambda: self.context.navigator.rerun(replace(rerun, left_behind=others)))

        rerun = Rerun(record, line.turn, line.moves)
        overlay = Overlay(self, rerun_title(rerun.moves_made))
        if obstacle := self._why_not_together(record):
            text = f"{obstacle} {tr('You can play it with bots instead, but then you leave this table.')}"
            alone = overlay.accepting(tr("Leave and play with bots"), start_alone, "")
            overlay.ask(text, answers=[alone], close=tr("Stay at the table"))
        else:
            text = tr("It is a new game for the whole table, and won’t count towards your best scores.")
            overlay.ask(text, answers=[overlay.accepting(tr("Start"), start_together)])

    def keeps_the_side(self) -> bool:
        """A player who is writing as the game ends keeps the chat."""
        if self.chat.field.hasFocus():
            self._chat_button.setChecked(True)
        return self._chat_button.isChecked()

    def _toggle_chat(self) -> None:
        is_open = self._chat_button.isChecked()
        self._chat_button.setFocus()
        self.arrangement.refresh()
        if is_open:
            self._follow_chat()
            self.chat.field.setFocus()

    def _follow_chat(self) -> None:
        """The chat takes its room from the log line by line. A line that is out of sight is passing news."""
        lines = list(self.room.client.chat)
        self.side.setStretchFactor(self.chat, min(len(lines) + 2, _CHAT_SHARE))
        if self.chat.isVisible() and self.chat.lines.follows:
            self._unread = 0
            self.notices.post("chat", None)
        elif lines and lines[-1:] != self._last_said:
            self._unread += 1
            face = self.room.face_of(lines[-1].name)
            news = Notice(chat_line_text(lines[-1]), about=len(lines), rank=Rank.NEWS, face=face)
            self.notices.post("chat", news)
        self._last_said = lines[-1:]
        self._chat_button.set_label(f"{tr('Chat')} ({self._unread})" if self._unread else tr("Chat"))
        set_style_flag(self._chat_button, "unread", bool(self._unread))

    def _why_not_together(self, record: Record) -> str:
        client = self.room.client
        if client.session is not self.session:
            return tr("The table has moved on from this game.")
        if not client.is_captain:
            return tr("Only the host can restart this game for everyone.")
        if not self.room.may(PlayAgain):
            return tr("For the whole table it needs {count} players who are here.", count=len(record.players))
        return ""

    def _follow_room(self) -> None:
        super()._follow_room()
        self._listen_to_a_newer_game()
        self._follow_chat()
        self._show_company()
        self._offer_controls()
        self.notices.post("moved on", self._moved_on())
        self._alert_the_player()

    def _listen_to_a_newer_game(self) -> None:
        """While a replay is kept open, that game's moves signal nothing else to this screen."""
        newer = self.room.client.session
        if self.context.current is self and newer and newer not in (self.session, self._newer_game):
            self._newer_game = newer
            newer.changed.connect(self._follow_room)
            self.on_finish.append(partial(newer.changed.disconnect, self._follow_room))

    def _offer_controls(self) -> None:
        room = self.room
        client = room.client
        self._to_the_lobby.setVisible(room.may(BackToLobby))
        is_ready = not client.is_captain and bool(client.me and client.me.ready)
        self.again.setCheckable(not client.is_captain)
        self.again.setChecked(is_ready)
        readiness = tr("✓ You are ready") if is_ready else tr("Ready for another")
        self.again.set_label(tr("Play again") if client.is_captain else readiness)
        set_style(self.again, "" if is_ready else "primary")
        self.again.setVisible(room.may(Start if client.is_captain else Ready))
        mover = room.status.holder_of(self.session.view.board.current)
        may_nudge = self.model.is_live and room.may(Nudge, mover)
        self._nudge.setEnabled(may_nudge)
        show_if(self._nudge_button, may_nudge)

    def _show_company(self) -> None:
        status = self.room.status
        watchers = [each.name for each in status.people if each.watching]
        waiting = [each.name for each in status.people if each.is_waiting]
        lines = []
        if watchers:
            lines.append(tr("Watching: {names}", names=listed(watchers)))
        if waiting and status.players:
            lines.append(tr("Waiting: {names}", names=listed(waiting)))
        readiness = "" if status.is_playing else readiness_line(status, self.room.client.own_people)
        self._company.present("\n".join(lines))
        self.finale.readiness.present(readiness or " ")  # keeps its line, so that nothing moves

    def _moved_on(self) -> Notice | None:
        """The replay stays open when the table does something else."""
        client = self.room.client
        if client.session is self.session or not self.model.bookmark:
            return None
        if client.session:
            restarted = tr("The host has restarted the game from an earlier turn.")
            text = restarted if client.session.is_played_on else tr("A new game has been dealt.")
            if self._is_to_move(client.session):
                text += f" {tr('It is your turn.')}"
            return Notice(
                text, {tr("Go to the table"): self._close_replay}, rank=Rank.QUESTION, suggests=True
            )
        text = tr("The table has gone back to the lobby.")
        return Notice(text, {tr("Go to the lobby"): self._close_replay}, suggests=True)

    def _close_replay(self) -> None:
        self.model.look_at(None)

    def _is_to_move(self, session: Session) -> bool:
        board = session.view.board
        return board.current in session.views and not (board.ending or session.players[board.current].bot)

    def _alert_the_player(self) -> None:
        session = self.room.client.session or self.session
        mine = self._is_to_move(session) and session.is_connected
        turn = session.view.board.turn
        self.window().setWindowTitle(tr("Your turn – Fireworks") if mine else tr("Fireworks"))
        if mine and self._alerted_on != turn:
            QApplication.alert(self.window())  # which does nothing to a window in front
        self._alerted_on = turn if mine else None

    def _show_news(self, news: News) -> None:
        match news:
            case Nudged():
                self._show_nudge(news)

    def _show_nudge(self, nudge: Nudged) -> None:
        session = self.room.client.session
        if not (session and nudge.seat == session.view.board.current):
            return
        name = bidi_isolated(nudge.by)
        other = bidi_isolated(session.players[nudge.seat].name)
        text = tr("{name} nudges {other}.", name=name, other=other)
        if self.room.sits_here(nudge.by):
            text = tr("You have nudged {other}.", other=other)
        if self._is_to_move(session):
            text = tr("{name} nudges you: it is your turn.", name=name)
            QApplication.alert(self.window())
            if self.context.settings.sound:
                sounds.play(sounds.Sound.NUDGE)
        self.notices.post_anew("nudge", Notice(text, rank=Rank.NEWS, face=self.room.face_of(nudge.by)))
