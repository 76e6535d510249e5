"""The one authority over a game, whether it is on one computer, in a lesson or hosted for friends."""

from collections import deque
from collections.abc import Callable
from functools import partial

from fireworks.bots import Decision, Level
from fireworks.engine import Game
from fireworks.games.deal import Rerun
from fireworks.games.journal import with_entry
from fireworks.games.record import OutOfTime
from fireworks.room import admission, chat, dealing, proposals, secrecy
from fireworks.room import updates as u
from fireworks.room.bot_turns import BotTurns, Pace, usual_pace
from fireworks.room.clocks import ClockKeeper
from fireworks.room.commands import with_answers
from fireworks.room.commands.command import Command, Refused, Sender, carry_out
from fireworks.room.commands.turns import make_move
from fireworks.room.members import FindGame, Members, note_lost_moves
from fireworks.room.outbox import status_of
from fireworks.room.people import JoinRequest, Member
from fireworks.room.phases import Lobby
from fireworks.room.state import RoomState
from fireworks.room.updates import Connection, Denial, DisconnectReason
from fireworks.system.signals import Signal


class Room:
    """Members come by `join`, act by `handle` and go by `disconnect`.

    Each of those changes the state, saves it, and only then tells the members, so a crash can't undo a move
    that someone saw. `save` returns whether it worked; a failure is reported and never stops a game.
    """

    def __init__(
        self,
        state: RoomState,
        save: Callable[[RoomState], bool],
        pace: Pace | None = usual_pace,
        find_game: FindGame = lambda key: None,
    ) -> None:
        self.state = state
        self.is_open = True
        self.changed = Signal()
        self.game_ended = Signal()
        self.members = Members(state, self._change, find_game)
        self.bots = BotTurns(state, self._move_for_a_bot, pace)
        self._clocks = ClockKeeper(state, run_out=self._look_again)
        self._save = save
        self._changes: deque[Callable[[], object]] = deque()
        self._postponed: list[tuple[Member, Command]] = []  # while the room is frozen for a hand-over
        secrecy.remember_seats(state)

    def start(self, *, lost_moves: bool = False) -> None:
        """Save and set the bots going. `lost_moves` says that the saved game is behind what players saw."""
        self._change(lambda: note_lost_moves(self.state) if lost_moves else None)

    def join(self, request: JoinRequest, connection: Connection) -> Member:
        """The connection is sent Welcome, Waiting or Farewell. Commands count once it has been welcomed."""
        known = self.state.member_for(request) or admission.absent_self(self.state, request)
        member = known or Member(request.key, request.client, request.is_owner)
        self._change(lambda: self.members.join(member, request, connection))
        return member

    def handle(self, member: Member, command: Command) -> None:
        """Obey it, or tell its sender why not."""
        self._change(lambda: self._handle(member, command))

    def disconnect(self, connection: Connection) -> None:
        self._change(lambda: self.members.disconnect(connection))

    def send(self, member: Member, update: u.Update) -> None:
        self._change(lambda: self.members.send(member, update))

    def set_up(self, rerun: Rerun) -> None:
        """In a lobby that has the rerun's options. Only the owner can, since no command carries a game."""
        self._change(lambda: setattr(self.state, "phase", Lobby(rerun=rerun)))

    def withdraw_proposal(self) -> None:
        self._change(lambda: setattr(self.state, "proposal", None))

    def drop_absent_members(self) -> None:
        """Drop a server's absent members, unless a running game or a captain still waits for them."""
        state = self.state
        if not (state.is_playing or dealing.has_played_its_last(state) or (state.record and state.captain)):
            self._change(lambda: dealing.go_to_lobby(state))

    def close(self, moved: u.Moved | None = None) -> None:
        self.is_open = False
        self.bots.stop()
        self._clocks.stop()
        reason = DisconnectReason.PAUSED if self.state.is_playing else DisconnectReason.CLOSED
        self.members.close(moved or u.Farewell(reason))

    def _handle(self, member: Member, command: Command) -> None:
        sender = Sender(self.members, member)
        if not sender.people:
            return  # it is still knocking, or has been sent away
        try:
            carry_out(command, sender)
        except Refused as refused:
            if refused.reason is Denial.MOVING:  # it crossed the news, and counts if the hand-over fails
                self._postponed.append((member, command))
            else:
                self.members.send(member, command.denied(sender, refused.reason))

    def _move_for_a_bot(self, game: Game, level: Level, decision: Decision) -> None:
        def move() -> None:
            state = self.state
            if (mover := state.mover) and state.playing.record.game is game:
                if not mover.level:
                    state.playing.record = with_entry(state.playing.record, OutOfTime(game.board.turn, level))
                make_move(state, mover, decision.move, decision.reason)

        self._change(move)

    # Saving and telling.

    def _change(self, change: Callable[[], object]) -> None:
        """A member in this process may answer an update at once. Its command waits until all are told."""
        self._changes.append(change)
        if len(self._changes) > 1:
            return
        try:
            while self._changes and self.is_open:
                self._clocks.stop()
                self._changes[0]()
                self._settle()
                self._changes.popleft()
        finally:
            self._changes.clear()

    def _look_again(self) -> None:
        """Only time has passed."""
        self._change(lambda: None)

    def _settle(self) -> None:
        """Do all that follows from a change."""
        state = self.state
        proposals.carry_out(state)
        if state.is_playing and state.playing.record.board.ending:
            self._end_game()
        else:
            self._publish()
        while self.is_open and dealing.take_automatic_step(state):
            self._publish()
        while self._postponed and not proposals.heir(state):
            self.handle(*self._postponed.pop(0))

    def _end_game(self) -> None:
        for member in self.members.outboxes:
            if lines := chat.unread(self.state, member):
                self.members.send(member, u.Chat(lines))
        dealing.end_game(self.state)
        self._publish()
        self.game_ended.emit()

    def _publish(self) -> None:
        state = self.state
        members = self.members
        views = {member: secrecy.grant_views(state, member, member.client) for member in members.outboxes}
        for person in [person for person in state.people if views.get(person.member, ()) is None]:
            members.remove(person, DisconnectReason.SEEN_TOO_MUCH)
        self._clocks.start()
        is_saving = self._save(state)
        self.bots.follow()
        status = status_of(state, is_saving=is_saving)
        # The owner comes last, so that no guest waits for its window to draw.
        for member, outbox in sorted(members.outboxes.items(), key=lambda pair: pair[0].is_owner):
            answer = partial(with_answers, members, member)
            outbox.flush(state, status, self._clocks.reading, views[member] or [], answer)
        self.changed.emit()
