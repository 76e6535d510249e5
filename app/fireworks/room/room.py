"""The one authority over a table, whether it is on one computer, in a lesson or hosted for friends."""

from collections import deque
from collections.abc import Callable
from dataclasses import replace
from time import monotonic

from fireworks.bots import Decision, Level, Reason
from fireworks.engine import Game, Move, Refusal
from fireworks.games.journal import take_backs, with_entry
from fireworks.games.record import BotReason, OutOfTime
from fireworks.room import admission, chat, dealing, proposals, seating, secrecy
from fireworks.room import messages as m
from fireworks.room.bot_turns import BotTurns, Pace, usual_pace
from fireworks.room.clocks import ClockKeeper, add_a_turn
from fireworks.room.members import FindGame, Members, note_lost_moves
from fireworks.room.messages import Connection, DisconnectReason, JoinRequest
from fireworks.room.outbox import status_of
from fireworks.room.state import Member, RoomState
from fireworks.system.signals import Signal

NUDGE_SECONDS = 10.0  # between two nudges in one turn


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
        self.changed, self.game_ended = Signal(), Signal()
        self.members = Members(state, self._change, find_game)
        self.bots = BotTurns(state, self._move_for_a_bot, pace)
        self.heirs_invite = ""  # once the member that takes the table over has stored it
        self._clocks = ClockKeeper(state, lambda: self._change(lambda: None))
        self._save = save
        self._changes: deque[Callable[[], object]] = deque()
        self._postponed: list[tuple[Member, m.Command]] = []  # while the table is frozen
        self._was_playing = state.is_playing
        self._nudged = (state.progress, -NUDGE_SECONDS)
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

    def handle(self, member: Member, command: m.Command) -> None:
        """A command that no longer applies is ignored: it may just be late."""
        self._change(lambda: self._handle(member, command))

    def disconnect(self, connection: Connection) -> None:
        self._change(lambda: self.members.disconnect(connection))

    def send(self, member: Member, update: m.Update) -> None:
        self._change(lambda: self.members.send(member, update))

    def withdraw_proposal(self) -> None:
        self._change(lambda: setattr(self.state, "proposal", None))

    def drop_absent_members(self) -> None:
        """Drop a server's absent members, unless a running game or a captain still waits for them."""
        state = self.state
        if not (state.is_playing or state.has_played_its_last or (state.record and state.captain)):
            self._change(lambda: dealing.go_to_lobby(state))

    def close(self, moved: m.Moved | None = None) -> None:
        self.is_open = False
        self.bots.stop()
        self._clocks.stop()
        reason = DisconnectReason.PAUSED if self.state.is_playing else DisconnectReason.CLOSED
        self.members.close(moved or m.Farewell(reason))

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
                proposals.carry_out(self.state)
                self._publish()
                while self.is_open and self._take_automatic_step():
                    self._publish()
                if not self.state.heir:
                    self._thaw()
                self._changes.popleft()
        finally:
            self._changes.clear()

    def _publish(self) -> None:
        state, members = self.state, self.members
        was_playing, self._was_playing = self._was_playing, state.is_playing
        if has_ended := was_playing and not state.is_playing:
            self._end_game()
        views = {member: secrecy.grant_views(state, member, member.client) for member in members.outboxes}
        for person in [person for person in state.people if views.get(person.member, ()) is None]:
            members.remove(person, DisconnectReason.SEEN_TOO_MUCH)
        self._clocks.start()
        state.is_saving = self._save(state)
        self.bots.follow()
        status = status_of(state)
        # The owner comes last, so that no guest waits for its window to draw.
        for member, outbox in sorted(members.outboxes.items(), key=lambda pair: pair[0].is_owner):
            outbox.flush(state, status, self._clocks.reading, views[member] or [])
        self.changed.emit()
        if has_ended:
            self.game_ended.emit()

    def _take_automatic_step(self) -> bool:
        """On a server, do one thing that waits for nobody's command. False if there is none."""
        state = self.state
        if not state.is_server or state.is_playing or state.has_played_its_last:
            return False
        is_full = len(state.players) == state.capacity
        if not state.captain and (state.record or not all(each.member.key for each in state.people)):
            # The room's own bots were the last group's, and would keep the next one out.
            state.people = [person for person in state.people if person.member.key]
            dealing.go_to_lobby(state)
        elif is_full and state.can_deal and not (state.record or state.has_no_winnable_deal):
            dealing.deal(state)
        else:
            return False
        return True

    def _thaw(self) -> None:
        """A hand-over has failed, so what was said and done meanwhile counts after all."""
        postponed, self._postponed, self.heirs_invite = self._postponed, [], ""
        for member, command in postponed:
            self.handle(member, command)

    # Commands.

    def _handle(self, member: Member, command: m.Command) -> None:
        state = self.state
        if not (people := state.people_of(member)):
            return
        match command:
            case m.ReadyToHost(invite):
                self.heirs_invite = invite if member is state.heir else self.heirs_invite
            case _ if state.heir and not isinstance(command, m.Consent):
                self._postponed.append((member, command))
            case m.Submit():
                self._submit(member, command)
            case m.Say(text) if line := chat.say(state, member, text):
                for reader in [each for each in self.members.outboxes if chat.may_read(state, each, line)]:
                    self.members.send(reader, m.Chat((line,)))
            # During a game a new name could carry a message, past a chat that is off or from a watcher.
            case m.Rename(name, number) if not (state.is_playing and secrecy.has_seen_cards(state, member)):
                for person in [each for each in people if number in (each.id, None)][:1]:
                    state.rename(person, name)
            case m.Leave(bot):
                self.members.mark_absent(member, for_good=True)
                for person in [each for each in people if bot and state.is_playing and each.seat is not None]:
                    seating.set_bot(state, person, bot)
            case m.Remove(number) if companions := [each for each in people[1:] if each.id == number]:
                if companions[0].seat is None or not state.is_playing:
                    self.members.remove(companions[0], DisconnectReason.REMOVED)
            case m.Nudge():
                self._nudge(people[0].name)
            case m.Pause(paused) if state.is_playing and (member in state.voters or state.captain in people):
                state.paused_by = people[0].name if paused else ""
            case m.Lead(game, bookmark) if game == state.game_number and not state.is_playing:
                if bookmark or state.leading.leader == people[0].id:
                    state.leading = m.Leading(game, people[0].id, bookmark) if bookmark else m.Leading()
            case _ if isinstance(command, m.SeatCommand):
                seating.obey(state, member, command)
            case _ if isinstance(command, m.ProposalCommand):
                proposals.obey(state, member, command)
            case _ if isinstance(command, m.CaptainCommand) and state.captain in people:
                self._obey_captain(member, command)

    def _obey_captain(self, captain: Member, command: m.CaptainCommand) -> None:
        state, members = self.state, self.members
        match command:
            case m.Configure(deal) if not state.is_playing:
                state.next_deal = replace(deal, seed=(deal.seed or "").strip() or None)
            case m.SetRoomOptions(options):
                seating.set_options(state, options)
            case m.Reorder(ids) if not state.record:
                state.people.sort(key=lambda person: ids.index(person.id) if person.id in ids else len(ids))
            case m.Remove(number) if (person := state.person(number)) and person is not state.captain:
                members.remove(person, DisconnectReason.REMOVED)
            case m.AnswerKnock(knock) if knock in state.knocks:
                members.answer(command)
            case m.AddBot(level, name, None) if not state.is_playing and state.has_room_to_play:
                state.add(name, Member(), bot=True).level = level
            case m.AddBot(level, name, int(seat)) if seat in state.empty_seats:
                # It stands in under the same name, and gives way if the seat's member comes back.
                person = state.holder_of(seat) or state.add(name, Member(), bot=True)
                person.level = level
                seating.seat(state, person, seat)
            case m.GiveSeat(number, seat) if (person := state.person(number)) and seat in seating.seats_for(
                state, person
            ):
                members.give_seat(person, seat)
            case m.AskToHost():
                proposals.ask_to_host(state, captain, command)
            case m.Start(after) if not state.is_playing:
                dealing.dismiss_stand_ins(state)
                if after == state.game_number and state.can_deal:
                    dealing.deal(state)
                else:
                    dealing.go_to_lobby(state)
            case m.PlayAgain(after, line) if after == state.game_number and not state.is_playing:
                dealing.dismiss_stand_ins(state)
                dealing.deal_again(state, line)
            case m.BackToLobby() if not state.is_playing:
                dealing.go_to_lobby(state)

    def _nudge(self, by: str) -> None:
        state, (progress, last) = self.state, self._nudged
        mover, is_too_soon = state.mover, progress == state.progress and monotonic() - last < NUDGE_SECONDS
        if mover and mover.seat is not None and not is_too_soon:
            self._nudged = state.progress, monotonic()
            for member in self.members.outboxes:
                self.members.send(member, m.Nudged(by, mover.seat))

    # The game.

    def _submit(self, member: Member, submit: m.Submit) -> None:
        state, record = self.state, self.state.record
        refusal: Refusal | None = Refusal.NOT_YOUR_TURN
        if record and submit.game == state.game_number:
            board = record.game.board
            is_stale = submit.take_backs != take_backs(record.journal)
            if board.ending or (
                state.mover in state.people_of(member) and submit.turn == board.turn and not is_stale
            ):
                refusal = record.game.refusal(submit.move)
        if refusal:
            self.members.send(member, m.Rejected(submit.game, submit.turn, refusal))
        else:
            self._make(submit.move, submit.reason, is_suggested=submit.is_suggested)

    def _move_for_a_bot(self, game: Game, level: Level, decision: Decision) -> None:
        def move() -> None:
            state = self.state
            if state.record and state.record.game is game and (mover := state.mover):
                if not mover.level:
                    state.record = with_entry(state.record, OutOfTime(game.board.turn, level))
                self._make(decision.move, decision.reason)

        self._change(move)

    def _make(self, move: Move, reason: Reason | None, *, is_suggested: bool = False) -> None:
        state, record, mover = self.state, self.state.record, self.state.mover
        assert record
        assert mover
        board = record.game.board
        reasons = record.reasons + ((BotReason(board.turn, reason),) if reason else ())
        suggested = (*record.suggested, board.turn) if is_suggested else record.suggested
        state.record = replace(record, game=record.game.after(move), reasons=reasons, suggested=suggested)
        add_a_turn(state, board.turn, board.current)
        proposals.follow_move(state, mover)
        if not mover.bot:
            state.paused_by = ""

    def _end_game(self) -> None:
        for member in self.members.outboxes:
            if lines := chat.unread(self.state, member):
                self.members.send(member, m.Chat(lines))
        chat.release(self.state)
        dealing.after_the_game(self.state)
