"""The one authority over a table, whether it is on one computer, in a lesson or hosted for friends."""

import asyncio
import logging
from collections import deque
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from fireworks.engine import Refusal, Seat
from fireworks.engine.rules import MAX_PLAYERS
from fireworks.engine.seeds import seed_number
from fireworks.gamefile.names import one_line
from fireworks.gamefile.record import BotReason, Player
from fireworks.signals import Signal
from fireworks.table import admission, secrecy
from fireworks.table import messages as m
from fireworks.table.bot_turns import BotTurns, Pace, usual_pace
from fireworks.table.messages import Connection, DisconnectReason, JoinRequest
from fireworks.table.outbox import Outbox, game_updates, status_of
from fireworks.table.room_state import (
    MOST_REMEMBERED,
    Ban,
    Member,
    Person,
    Proposal,
    RoomState,
    game_key,
)

log = logging.getLogger(__name__)

KNOCK_SECONDS = 120.0


class Room:
    """Members come by `join`, act by `handle` and go by `disconnect`.

    Each of those changes the state, saves it, and only then tells the members, so a crash can't undo a move
    that someone saw. `save` returns whether it worked; a failure is reported and never stops a game.
    """

    def __init__(
        self, state: RoomState, save: Callable[[RoomState], bool], pace: Pace | None = usual_pace
    ) -> None:
        self.state = state
        self.is_open = True
        self.game_ended = Signal()
        self.bots = BotTurns(state, self.handle, pace)
        self._save = save
        self._outboxes: dict[Member, Outbox] = {}
        self._knocking: dict[int, tuple[Member, Connection, asyncio.Handle]] = {}
        self._missed_endings: dict[bytes, list[m.Update]] = {}  # by key, for players who were away
        self._changes: deque[Callable[[], object]] = deque()
        self._was_playing = state.is_playing
        secrecy.remember_seats(state)

    def start(self, *, lost_moves: bool = False) -> None:
        """Save and set the bots going. `lost_moves` says that the saved game is behind what players saw."""
        self._change(self._note_lost_moves if lost_moves else lambda: None)

    def join(self, request: JoinRequest, connection: Connection) -> Member:
        """The connection is sent Welcome, Waiting or Farewell. Commands count once it has been welcomed."""
        member = self.state.member_for(request) or Member(request.key, request.client, request.is_owner)
        self._change(lambda: self._join(member, request, connection))
        return member

    def handle(self, member: Member, command: m.Command) -> None:
        """A command that no longer applies is ignored: it may just be late."""
        self._change(lambda: self._handle(member, command))

    def disconnect(self, connection: Connection) -> None:
        self._change(lambda: self._disconnect(connection))

    def drop_absent_members(self) -> None:
        """Drop a server's absent members, unless a running game or a captain still waits for them."""
        state = self.state
        if not (state.is_playing or state.has_played_its_last or (state.record and state.captain)):
            self._change(self._go_to_lobby)

    def close(self) -> None:
        self.is_open = False
        self.bots.stop()
        for knock in list(self._knocking):
            self._end_knock(knock, DisconnectReason.CLOSED)
        for member in list(self._outboxes):
            self._hang_up(
                member, DisconnectReason.PAUSED if self.state.is_playing else DisconnectReason.CLOSED
            )

    # Saving and telling.

    def _change(self, change: Callable[[], object]) -> None:
        """A member in this process may answer an update at once. Its command waits until all are told."""
        self._changes.append(change)
        if len(self._changes) > 1:
            return
        try:
            while self._changes and self.is_open:
                self._changes[0]()
                self._carry_out_proposal()
                self._publish()
                while self.is_open and self._take_automatic_step():
                    self._publish()
                self._changes.popleft()
        finally:
            self._changes.clear()

    def _publish(self) -> None:
        state = self.state
        views = {member: secrecy.grant_views(state, member, member.client) for member in self._outboxes}
        for member in [member for member, viewers in views.items() if viewers is None]:
            self._evict(member, DisconnectReason.SEEN_TOO_MUCH)
        state.is_saving = self._save(state)
        self.bots.follow()
        status = status_of(state)
        # The owner comes last, so that no guest waits for its window to draw.
        for member in sorted(self._outboxes, key=lambda member: member.is_owner):
            self._outboxes[member].flush(state, status, views[member] or [])
        was_playing, self._was_playing = self._was_playing, state.is_playing
        if was_playing and not state.is_playing:
            self.game_ended.emit()

    def _take_automatic_step(self) -> bool:
        """On a server, do one thing that waits for nobody's command. False if there is none."""
        state = self.state
        if not state.is_server or state.is_playing or state.has_played_its_last:
            return False
        if not state.captain and (state.record or not all(each.member.key for each in state.people)):
            # The room's own bots were the last group's, and would keep the next one out.
            state.people = [person for person in state.people if person.member.key]
            self._go_to_lobby()
        elif not state.record and len(state.players) == state.capacity and state.can_deal:
            self._deal()
        else:
            return False
        return True

    # Coming and going.

    def _join(self, member: Member, request: JoinRequest, connection: Connection) -> None:
        state = self.state
        for knock in [knock for knock, earlier in state.knocks.items() if earlier.key == request.key]:
            self._end_knock(knock, DisconnectReason.JOINED_AGAIN)
        if state.people_of(member):
            # A token can be carried to another computer, and either one may have seen too much.
            if any(
                secrecy.grant_views(state, member, each) is None for each in (member.client, request.client)
            ):
                _refuse(connection, DisconnectReason.SEEN_TOO_MUCH)
            else:
                self._welcome(member, request, connection)
        elif not request.is_owner and (reason := admission.refusal(state, request)):
            _refuse(connection, reason)
        elif request.is_owner or not admission.needs_an_answer(state, request):
            self._admit(member, request, connection, None)
        elif (seat := admission.seat_without_asking(state, request)) is not None:
            self._admit(member, request, connection, seat)
        elif reason := admission.knocks_refusal(state):
            _refuse(connection, reason)
        else:
            knock = state.take_id()
            expire = partial(self._end_knock, knock, DisconnectReason.NO_ANSWER)
            timer = asyncio.get_running_loop().call_later(KNOCK_SECONDS, self._change, expire)
            state.knocks[knock], self._knocking[knock] = request, (member, connection, timer)
            connection.deliver(m.Waiting())

    def _answer(self, answer: m.AnswerKnock) -> None:
        request, (member, connection, _) = self.state.knocks[answer.knock], self._knocking[answer.knock]
        # The table may have filled, or the seat's holder come back, since the knock.
        reason = admission.refusal(self.state, request, answer.seat)
        self._end_knock(answer.knock, reason if answer.admit else DisconnectReason.TURNED_AWAY)
        if answer.admit and not reason:
            seats = (seat for seat in admission.seats_for(self.state, request) if answer.seat in (seat, None))
            self._admit(member, request, connection, next(seats, None))

    def _end_knock(self, knock: int, reason: DisconnectReason | None) -> None:
        _, connection, timer = self._knocking.pop(knock)
        del self.state.knocks[knock]
        timer.cancel()
        if reason:
            _refuse(connection, reason)

    def _admit(self, member: Member, request: JoinRequest, connection: Connection, seat: Seat | None) -> None:
        state = self.state
        if seat is not None and (absentee := state.holder_of(seat)):
            self._evict(absentee.member, DisconnectReason.SEAT_GIVEN_AWAY)
        # Being let in again ends a computer's removal. Its old key stays cancelled.
        state.bans = [replace(ban, client=b"") if ban.client == request.client else ban for ban in state.bans]
        name = admission.allowed_name(state, request)
        person = state.add(name, member, watching=request.watch, bot=request.bot)
        if seat is not None:
            self._seat(person, seat)
        self._welcome(member, request, connection)

    def _welcome(self, member: Member, request: JoinRequest, connection: Connection) -> None:
        state, people = self.state, self.state.people_of(member)
        self._hang_up(member, DisconnectReason.JOINED_AGAIN)
        member.client, member.is_connected = request.client or member.client, True
        member.is_relayed = request.is_relayed
        for person in people:
            log.info("%s is here%s.", person.name, " to watch" if person.watching else "")
            self._stop_bot(person)
            if person.seat is not None and request.seen and request.seen > state.progress:
                self._note_lost_moves()
        opening = [m.Welcome(people[0].id), *self._missed_endings.pop(member.key, ())]
        outbox = self._outboxes[member] = Outbox(member, connection, opening)
        backlog = (*state.chat, *(state.held_chat if people[0].watching else ()))[-m.CHAT_LINES :]
        outbox.pending.append(m.Chat(backlog, replaces=bool(backlog)))

    def _disconnect(self, connection: Connection) -> None:
        for knock in [knock for knock, (_, each, _) in self._knocking.items() if each is connection]:
            self._end_knock(knock, None)
        for member in [member for member, box in self._outboxes.items() if box.connection is connection]:
            self._mark_absent(member, for_good=False)

    def _mark_absent(self, member: Member, *, for_good: bool) -> None:
        """Seated players stay listed, as away. Others stay only if they did not leave on purpose.

        A server's lobby keeps nobody who is away, since no captain may be there to remove them.
        """
        state = self.state
        self._hang_up(member, None)
        for person in state.people_of(member):
            log.info("%s %s.", person.name, "has left" if for_good else "is away")
            is_seated = state.is_playing and person.seat is not None
            if not is_seated and (for_good or (state.is_server and not state.record)):
                state.people.remove(person)

    def _evict(self, member: Member, reason: DisconnectReason) -> None:
        state = self.state
        self._hang_up(member, reason)
        for person in state.people_of(member):
            log.info("%s is out: %s.", person.name, reason)
            state.people.remove(person)
        if member.key:
            state.bans = [*state.bans, Ban(member.key, member.client, reason)][-MOST_REMEMBERED:]

    def _hang_up(self, member: Member, reason: DisconnectReason | None) -> None:
        member.is_connected = False
        if (outbox := self._outboxes.pop(member, None)) and reason:
            outbox.connection.deliver(m.Farewell(reason))

    # Commands.

    def _handle(self, member: Member, command: m.Command) -> None:
        state = self.state
        if not (people := state.people_of(member)):
            return
        may_vote = state.is_playing and people[0].seat is not None and not people[0].bot
        match command:
            case m.Submit():
                self._submit(member, command)
            case m.Say(text):
                self._say(people[0], one_line(text, m.CHAT_LENGTH))
            # During a game a new name could carry a message, past a chat that is off or from a watcher.
            case m.Rename(name) if not state.is_playing:
                state.rename(people[0], name)
            case m.Vote(game, agrees) if may_vote and game == state.game_number:
                state.proposal = (state.proposal or Proposal()) if agrees else None
                if state.proposal:
                    state.proposal.agreed.add(member)
            case m.Leave():
                self._mark_absent(member, for_good=True)
            case _ if isinstance(command, m.CaptainCommand) and state.captain in people:
                self._obey_captain(member, command)

    def _obey_captain(self, captain: Member, command: m.CaptainCommand) -> None:
        state = self.state
        match command:
            case m.Configure(deal) if not state.is_playing:
                state.next_deal = replace(deal, seed=(deal.seed or "").strip() or None)
            case m.SetTableOptions(options):
                state.table_options = options
                for watcher in [each for each in state.people if each.watching and not options.watchers]:
                    self._evict(watcher.member, DisconnectReason.NO_WATCHERS)
            case m.Reorder(ids) if not state.record:
                state.people.sort(key=lambda person: ids.index(person.id) if person.id in ids else len(ids))
            case m.Remove(removed):
                for member in [person.member for person in state.people if person.id == removed]:
                    if member is not captain and not member.is_owner:
                        self._evict(member, DisconnectReason.REMOVED)
            case m.AnswerKnock(knock) if knock in state.knocks:
                self._answer(command)
            case m.AddBot(level, name, None) if not state.is_playing and len(state.players) < state.capacity:
                state.add(name, Member(), bot=True).level = level
            case m.AddBot(level, name, int(seat)) if seat in state.empty_seats:
                # It stands in under the same name, and gives way if the seat's member comes back.
                person = state.holder_of(seat) or state.add(name, Member(), bot=True)
                person.level = level
                self._seat(person, seat)
            case m.Start(after) if after == state.game_number and state.can_deal:
                self._deal()
            case m.Start() | m.BackToLobby() if not state.is_playing:
                self._go_to_lobby()

    def _submit(self, member: Member, submit: m.Submit) -> None:
        state, record = self.state, self.state.record
        refusal: Refusal | None = Refusal.NOT_YOUR_TURN
        if record and submit.game == state.game_number:
            board = record.game.board
            if board.ending or (state.mover in state.people_of(member) and submit.turn == board.turn):
                refusal = record.game.refusal(submit.move)
        if record and not refusal:
            reasons = record.reasons + ((BotReason(submit.turn, submit.reason),) if submit.reason else ())
            state.record = replace(record, game=record.game.after(submit.move), reasons=reasons)
            if not state.is_playing:
                self._release_held_chat()
        elif outbox := self._outboxes.get(member):
            outbox.pending.append(m.Rejected(submit.game, submit.turn, refusal))

    def _say(self, person: Person, text: str) -> None:
        """Watchers see every hand, so the players read what they said only after the game."""
        state, line = self.state, m.ChatLine(person.name, text, person.watching)
        if text and state.is_playing and person.watching:
            state.held_chat = [*state.held_chat, line][-m.CHAT_LINES :]
            self._send_chat((line,), lambda reader: reader.watching)
        elif text and (state.table_options.chat_in_play or not state.is_playing):
            state.chat = [*state.chat, line][-m.CHAT_LINES :]
            self._send_chat((line,), lambda reader: True)

    def _release_held_chat(self) -> None:
        state = self.state
        self._send_chat(tuple(state.held_chat), lambda reader: not reader.watching)
        state.chat, state.held_chat = [*state.chat, *state.held_chat][-m.CHAT_LINES :], []

    def _send_chat(self, lines: tuple[m.ChatLine, ...], may_read: Callable[[Person], bool]) -> None:
        for member, outbox in self._outboxes.items():
            if lines and all(map(may_read, self.state.people_of(member))):
                outbox.pending.append(m.Chat(lines))

    # The game.

    def _deal(self) -> None:
        state, deal = self.state, self.state.next_deal
        self._clear_the_table()
        record = deal.make_record(tuple(Player(person.name, person.level) for person in state.players))
        # A server's games all follow from its seed, by a hash: one deal tells nothing of the next.
        chained = state.is_server and deal.seed is not None
        state.next_deal = replace(deal, seed=str(seed_number(f"after {deal.seed}")) if chained else None)
        state.game_number += 1
        state.record = replace(record, key=game_key(state.table_id, state.game_number))
        for seat, person in enumerate(state.players):
            person.seat = seat
        secrecy.remember_seats(state)
        log.info("Game %d is dealt.", state.game_number)

    def _carry_out_proposal(self) -> None:
        state = self.state
        if state.record and state.is_playing and state.is_proposal_agreed:
            state.record = replace(state.record, game=state.record.game.stopped())
            self._release_held_chat()

    def _seat(self, person: Person, seat: Seat) -> None:
        assert self.state.record
        players, person.seat = list(self.state.record.players), seat
        players[seat] = Player(person.name, person.level)
        self.state.record = replace(self.state.record, players=tuple(players))

    def _stop_bot(self, person: Person) -> None:
        level, person.level = person.level, None
        if level and person.seat is not None and self.state.is_playing:
            self._seat(person, person.seat)

    def _note_lost_moves(self) -> None:
        state = self.state
        if state.record and state.is_playing and state.rewound_to is None:
            state.rewound_to = state.record.game.board.turn
            log.warning("Moves were lost: the game has gone back to turn %d.", state.rewound_to + 1)

    def _go_to_lobby(self) -> None:
        state = self.state
        self._clear_the_table()
        for person in state.people:
            if person.member.key:
                self._stop_bot(person)  # a stand-in's work is done
        if state.is_server:
            state.people = [person for person in state.people if person.is_here]

    def _clear_the_table(self) -> None:
        state, status = self.state, status_of(self.state)
        for person in state.people:
            member, seat, person.seat = person.member, person.seat, None
            if seat is not None and member.key and not member.is_connected:
                self._missed_endings[member.key] = [status, *game_updates(state, member, [seat], 0)]
        self._missed_endings = dict(list(self._missed_endings.items())[-2 * MAX_PLAYERS :])
        state.record, state.granted_views, state.proposal, state.rewound_to = None, [], None, None


def _refuse(connection: Connection, reason: DisconnectReason) -> None:
    log.info("Someone was refused: %s.", reason)
    connection.deliver(m.Farewell(reason))
