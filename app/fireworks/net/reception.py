"""Takes each connection from its hello to a place in the room, or to a farewell."""

import asyncio
import logging

from fireworks.engine import Seat
from fireworks.net import door, limits, requests
from fireworks.net.door import Caller
from fireworks.net.link import Link, Peer, Pipe
from fireworks.net.messages import Answer, DisconnectReason, FromGuest, FromHost, Hello, Waiting
from fireworks.net.room import Room, send_off
from fireworks.net.roster import Person, Sighting, key_of
from fireworks.net.secrecy import may_see
from fireworks.net.wire import Violation

log = logging.getLogger(__name__)


class Reception:
    def __init__(self, room: Room, secret: bytes) -> None:
        self._room = room
        self._secret = secret
        self._members = limits.Budgets(limits.FROM_GUEST.rate)
        self._computers = limits.Budgets(limits.NEWCOMERS_PER_COMPUTER)
        # Apart, so that strangers who knock can't use up the turns of those who are invited.
        self._newcomers = {invited: limits.Budget(limits.NEWCOMERS) for invited in (True, False)}

    def greet(self, peer: Link[FromGuest, FromHost] | Pipe[FromGuest, FromHost], hello: Hello) -> None:
        room, roster = self._room, self._room.roster
        peer.receive = lambda message: self._receive(peer, message)
        peer.lost.add_done_callback(lambda _: self._lose(peer))
        if not room.is_open or not door.speaks_our_protocol(hello):
            self._refuse(peer, DisconnectReason.VERSION if room.is_open else DisconnectReason.PAUSED)
            return
        door.check_form(hello)
        if isinstance(peer, Pipe):
            owner = next((person for person in roster.people if person.owner), None) or roster.add(hello)
            owner.owner = True
            room.welcome(owner, peer, hello)
        elif person := roster.with_token(hello.token):
            peer.budget = self._members.of(person.key)
            if not peer.budget.spend():
                raise Violation("it comes back too often")
            room.welcome(person, peer, hello)
        elif fault := self._newcomers_fault(hello):
            self._refuse(peer, fault)
        else:
            peer.budget = self._members.of(key_of(hello.token))
            if door.needs_an_answer(roster, hello, playing=room.playing):
                self._put_to_captain(peer, hello)
            else:
                self._admit(peer, hello, None)

    def _newcomers_fault(self, hello: Hello) -> DisconnectReason | None:
        room, roster = self._room, self._room.roster
        if fault := door.credentials_fault(roster, hello, self._secret) or door.no_place_for(
            roster, hello, room.seats_for(hello.client)
        ):
            return fault
        budgets = self._computers.of(hello.client or hello.token), self._newcomers[hello.secret is not None]
        return None if all(budget.spend() for budget in budgets) else DisconnectReason.BUSY

    def _receive(self, peer: Peer[FromHost], message: FromGuest) -> bool:
        if (person := self._person(peer)) is None:
            return False
        if isinstance(message, Answer) and person is self._room.captain:
            self._answer(message)
        return requests.serve(self._room, person, message)

    def _lose(self, peer: Peer[FromHost]) -> None:
        if person := self._person(peer):
            self._room.lose(person)
        for caller in [caller for caller in self._room.callers if caller.peer is peer]:
            self._dismiss(caller, None)

    def _person(self, peer: Peer[FromHost]) -> Person | None:
        return next((person for person in self._room.present if self._room.peers[person.id] is peer), None)

    def _refuse(self, peer: Peer[FromHost], reason: DisconnectReason) -> None:
        log.info("Someone was refused: %s.", reason)
        send_off(peer, reason)

    def _put_to_captain(self, peer: Peer[FromHost], hello: Hello) -> None:
        room = self._room
        for earlier in [caller for caller in room.callers if caller.hello.token == hello.token]:
            self._dismiss(earlier, DisconnectReason.JOINED_AGAIN)
        if not room.captain and hello.secret and (seat := self._former_seat(hello)) is not None:
            self._admit(peer, hello, seat)
        elif not room.captain:
            self._refuse(peer, DisconnectReason.UNDER_WAY if room.playing else DisconnectReason.NO_ANSWER)
        elif len(room.callers) >= limits.KNOCKS:
            self._refuse(peer, DisconnectReason.BUSY)
        else:
            loop = asyncio.get_running_loop()
            patience = loop.call_later(
                limits.KNOCK_SECONDS, lambda: self._dismiss(caller, DisconnectReason.NO_ANSWER)
            )
            caller: Caller = Caller(room.roster.take_id(), peer, hello, patience)
            room.callers.append(caller)
            peer.send(Waiting())
            room.publish()

    def _answer(self, answer: Answer) -> None:
        room, roster = self._room, self._room.roster
        if (caller := next((caller for caller in room.callers if caller.id == answer.knock), None)) is None:
            return
        # The table may have filled, or the seat's holder come back, since the knock.
        seats = room.seats_for(caller.hello.client)
        seats = seats and [seat for seat in seats if answer.seat in (seat, None)]
        fault = (
            door.no_place_for(roster, caller.hello, seats) if answer.admit else DisconnectReason.TURNED_AWAY
        )
        self._dismiss(caller, fault)
        if not fault:
            allowed = [seat for seat in seats or () if may_see(roster, caller.hello.client, seat)]
            self._admit(caller.peer, caller.hello, allowed[0] if allowed and not caller.hello.watch else None)

    def _former_seat(self, hello: Hello) -> Seat | None:
        """With nobody to ask, an empty seat goes only to the computer that held it."""
        sightings = self._room.roster.sightings
        return next(
            (
                seat
                for seat in self._room.seats_for(hello.client) or ()
                if hello.client and Sighting(hello.client, seat) in sightings
            ),
            None,
        )

    def _admit(self, peer: Peer[FromHost], hello: Hello, seat: Seat | None) -> None:
        room = self._room
        if seat is not None and (absentee := room.roster.holder(seat)):
            room.banish(absentee, DisconnectReason.SEAT_GIVEN_AWAY)
        person = room.roster.add(hello, playing=room.playing)
        if seat is not None:
            room.seat(person, seat)
        room.welcome(person, peer, hello)

    def _dismiss(self, caller: Caller, reason: DisconnectReason | None) -> None:
        caller.patience.cancel()
        self._room.callers.remove(caller)
        if reason:
            self._refuse(caller.peer, reason)
        self._room.publish()
