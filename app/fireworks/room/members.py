"""Who is connected to a room: letting members in, seeing them out, and sending to them."""

import asyncio
import logging
from collections.abc import Callable
from functools import partial
from typing import TypeAlias

from msgspec.structs import replace

from fireworks.engine import Seat
from fireworks.games.journal import furthest_turn
from fireworks.games.names import distinct
from fireworks.games.record import Change, Record
from fireworks.room import admission, chat, proposals, seating, secrecy
from fireworks.room import updates as u
from fireworks.room.game_keys import game_key
from fireworks.room.outbox import Outbox, missed_game_updates
from fireworks.room.people import Ban, JoinRequest, Member, Person
from fireworks.room.state import MOST_REMEMBERED, RoomState
from fireworks.room.updates import Connection, DisconnectReason

log = logging.getLogger(__name__)

KNOCK_SECONDS = 120.0

FindGame: TypeAlias = Callable[[str], Record | None]
"""An earlier game, by its key."""


class Members:
    """Only its Room calls it, as part of a change. `change` starts one, for a knock that has timed out."""

    def __init__(
        self, state: RoomState, change: Callable[[Callable[[], object]], None], find_game: FindGame
    ) -> None:
        self.outboxes: dict[Member, Outbox] = {}
        self.state = state
        self._change = change
        self._knocking: dict[int, tuple[Member, Connection, asyncio.Handle]] = {}
        self._find_game = find_game

    def send(self, member: Member, update: u.Update) -> None:
        """It goes out once the change is saved."""
        if outbox := self.outboxes.get(member):
            outbox.pending.append(update)

    def send_to_all(self, update: u.Update) -> None:
        for member in self.outboxes:
            self.send(member, update)

    def join(self, member: Member, request: JoinRequest, connection: Connection) -> None:
        state = self.state
        for knock in [knock for knock, earlier in state.knocks.items() if earlier.key == request.key]:
            self.end_knock(knock, DisconnectReason.JOINED_AGAIN)
        if proposals.heir(state):  # try again in a moment, when it is known where the room is
            _refuse(connection, DisconnectReason.PAUSED if state.people_of(member) else DisconnectReason.BUSY)
        elif state.people_of(member):
            # A token can be carried to another computer, and either one may have seen too much.
            if any(
                secrecy.grant_views(state, member, each) is None for each in (member.client, request.client)
            ):
                _refuse(connection, DisconnectReason.SEEN_TOO_MUCH)
            else:
                self._welcome(member, request, connection)
        elif request.is_owner:
            self._admit(member, request, connection, None)
        elif reason := admission.refusal(state, request):
            _refuse(connection, reason)
        elif (seat := admission.seat_without_asking(state, request)) is not None:
            self._admit(member, request, connection, seat)
        elif not admission.needs_an_answer(state, request):
            self._admit(member, request, connection, None)
        elif reason := admission.knocks_refusal(state):
            _refuse(connection, reason)
        else:
            knock = state.take_id()
            expire = partial(self.end_knock, knock, DisconnectReason.NO_ANSWER)
            timer = asyncio.get_running_loop().call_later(KNOCK_SECONDS, self._change, expire)
            state.knocks[knock] = request
            self._knocking[knock] = (member, connection, timer)
            connection.deliver(u.Waiting())

    def let_in(self, knock: int, seat: Seat | None) -> None:
        request = self.state.knocks[knock]
        member, connection, _ = self._knocking[knock]
        # The room may have filled, or the seat's holder come back, since the knock.
        reason = admission.refusal(self.state, request, seat)
        self.end_knock(knock, reason)
        if not reason:
            seats = (each for each in admission.seats_for(self.state, request) if seat in (each, None))
            self._admit(member, request, connection, next(seats, None))

    def end_knock(self, knock: int, reason: DisconnectReason | None) -> None:
        _, connection, timer = self._knocking.pop(knock)
        del self.state.knocks[knock]
        timer.cancel()
        if reason:
            _refuse(connection, reason)

    def give_seat(self, person: Person, seat: Seat) -> None:
        if holder := self.state.holder_of(seat):
            self.remove(holder, DisconnectReason.SEAT_GIVEN_AWAY)
            if person.name == distinct(holder.name, [holder.name]):  # they came under the same name
                self.state.rename(person, holder.name)
        seating.seat(self.state, person, seat)

    def disconnect(self, connection: Connection) -> None:
        for knock in [knock for knock, (_, each, _) in self._knocking.items() if each is connection]:
            self.end_knock(knock, None)
        for member in [member for member, box in self.outboxes.items() if box.connection is connection]:
            self.mark_absent(member, for_good=False)

    def mark_absent(self, member: Member, *, for_good: bool) -> None:
        """Seated players stay listed, as away. Others stay only if they did not leave on purpose."""
        state = self.state
        self._hang_up(member, None)
        for person in state.people_of(member):
            log.info("%s %s.", person.name, "has left" if for_good else "is away")
            seating.note(state, person, Change.LEFT if for_good else Change.AWAY)
            is_kept = state.policy.keeps_absent_people or state.record is not None
            if not state.is_in_the_game(person) and (for_good or not is_kept):
                state.people.remove(person)

    def remove(self, person: Person, reason: DisconnectReason) -> None:
        """Their member is sent away with the last of its people."""
        state = self.state
        member = person.member
        log.info("%s is out: %s.", person.name, reason)
        if reason is not DisconnectReason.SEAT_GIVEN_AWAY:
            seating.note(state, person, Change.LEFT)
        state.people.remove(person)
        if not state.people_of(member):
            self._hang_up(member, reason)
            if not member.is_the_rooms_bot:
                state.bans = [*state.bans, Ban(member.key, member.client, reason)][-MOST_REMEMBERED:]

    def close(self, last_word: u.Update) -> None:
        for knock in list(self._knocking):
            self.end_knock(knock, DisconnectReason.CLOSED)
        for member, outbox in list(self.outboxes.items()):
            self._hang_up(member, None)
            outbox.connection.deliver(last_word)

    def _admit(self, member: Member, request: JoinRequest, connection: Connection, seat: Seat | None) -> None:
        state = self.state
        # Being let in again ends a computer's removal. Its old key stays cancelled.
        state.bans = [replace(ban, client=b"") if ban.client == request.client else ban for ban in state.bans]
        watching = request.watch and not admission.watchers_refusal(state, request.client)
        person = state.add(admission.allowed_name(state, request), member, watching=watching, bot=request.bot)
        person.sits_out |= request.watch
        seating.note(state, person, Change.JOINED)
        if seat is not None:
            self.give_seat(person, seat)
        self._welcome(member, request, connection)

    def _welcome(self, member: Member, request: JoinRequest, connection: Connection) -> None:
        state = self.state
        people = state.people_of(member)
        self._hang_up(member, DisconnectReason.JOINED_AGAIN)
        member.client = request.client or member.client
        member.is_connected = True
        member.is_relayed = request.is_relayed
        # One who has left a shared computer is not back just because its connection is.
        stood_in_for_all = all(person.level for person in people if not person.sits_out)
        for person in people:
            log.info("%s is here%s.", person.name, " to watch" if person.is_watching else "")
            seating.note(state, person, Change.BACK)
            if person.level and stood_in_for_all:
                seating.set_bot(state, person, None)
            if person.is_seated and request.seen and _has_seen_more(state, request.seen):
                note_lost_moves(state)
        opening = [u.Welcome(people[0].id), *self._missed_endings(member)]
        member.key = request.key
        self.outboxes[member] = Outbox(member, connection, opening)
        backlog = chat.backlog(state, member)
        self.send(member, u.Chat(backlog, replaces=bool(backlog)))

    def _missed_endings(self, member: Member) -> list[u.Update]:
        state = self.state
        updates = []
        for missed in [each for each in state.missed_endings if each.key == member.key]:
            state.missed_endings.remove(missed)
            record = self._find_game(game_key(state.room_id, missed.game_number, missed.game_id))
            if record and record.board.ending and missed.seat in record.board.setup.seats:
                updates += missed_game_updates(state, state.people_of(member)[0], missed, record)
        return updates

    def _hang_up(self, member: Member, reason: DisconnectReason | None) -> None:
        member.is_connected = False
        if (outbox := self.outboxes.pop(member, None)) and reason:
            outbox.connection.deliver(u.Farewell(reason))


def note_lost_moves(state: RoomState) -> None:
    if state.is_playing and state.playing.rewound_to is None:
        state.playing.rewound_to = turn = state.playing.record.board.turn
        log.warning("Moves were lost: the game has gone back to turn %d.", turn + 1)


def _has_seen_more(state: RoomState, seen: u.Progress) -> bool:
    """Than was saved. Moves that were taken back were not lost."""
    return state.record is not None and seen > (state.game_number, furthest_turn(state.record) + 1)


def _refuse(connection: Connection, reason: DisconnectReason) -> None:
    log.info("Someone was refused: %s.", reason)
    connection.deliver(u.Farewell(reason))
