"""A hosted table: the people present, the game on it, and what each is told. It knows no socket."""

import logging
from collections.abc import Callable
from dataclasses import replace

from fireworks import __version__
from fireworks.engine import Seat
from fireworks.engine.rules import MAX_PLAYERS, MIN_PLAYERS
from fireworks.engine.seeds import seed_number
from fireworks.gamefile.record import Player, Record
from fireworks.net.chatter import Chatter
from fireworks.net.door import Caller
from fireworks.net.link import Peer
from fireworks.net.messages import (
    PROTOCOL,
    Chat,
    DisconnectReason,
    Farewell,
    FromHost,
    Hello,
    MemberId,
    Remark,
    Status,
    Welcome,
)
from fireworks.net.roster import Person, Roster, Sighting
from fireworks.net.saving import game_key
from fireworks.net.secrecy import grant_view, may_see
from fireworks.net.status import knock_of, news_of, status_of
from fireworks.session.bot_seats import BotSeats, Pace, unhurried
from fireworks.session.deal import Deal
from fireworks.session.table import Table
from fireworks.signals import Signal
from fireworks.storage.errors import StorageProblem

log = logging.getLogger(__name__)


def send_off(peer: Peer[FromHost], reason: DisconnectReason) -> None:
    peer.send(Farewell(reason, PROTOCOL, __version__))
    peer.close()


class Room:
    def __init__(
        self, roster: Roster, fingerprint: bytes, keep: Callable[[Record | None], StorageProblem | None]
    ) -> None:
        self.roster = roster
        self.table: Table | None = None
        self.peers: dict[MemberId, Peer[FromHost]] = {}
        self.callers: list[Caller] = []
        self.finished = Signal()  # a game has just ended
        self.is_open = True
        self._fingerprint, self._keep = fingerprint, keep
        self.trouble: StorageProblem | None = None
        self.pace: Pace = unhurried
        self._bots: BotSeats | None = None
        self._chatter = Chatter(roster)
        self._announced = 0  # events
        self._statuses: dict[MemberId, Status] = {}  # the last that each member was sent
        self._owed: dict[bytes, list[FromHost]] = {}  # the end of a game, for those who were away

    @property
    def playing(self) -> bool:
        return self.table is not None and not self.table.game.board.ending

    @property
    def present(self) -> list[Person]:
        return [person for person in self.roster.people if person.id in self.peers]

    @property
    def captain(self) -> Person | None:
        """The owner, or else the human player who has been here longest."""
        humans = [person for person in self.present if not person.bot and not person.watching]
        return min(humans, key=lambda person: (not person.owner, person.id), default=None)

    @property
    def empty_seats(self) -> list[Seat] | None:
        if not (self.playing and self.table):
            return None
        taken = {person.seat for person in self.roster.people if self._is_here(person)}
        return [seat for seat in self.table.game.board.setup.seats if seat not in taken]

    def seats_for(self, client: bytes) -> list[Seat] | None:
        """The empty seats, and a computer's own old seat while a bot of the table has it."""
        if (empty := self.empty_seats) is None:
            return None
        by_bots = [person.seat for person in self.roster.people if person.level and person.seat is not None]
        return empty + [
            seat for seat in by_bots if client and Sighting(client, seat) in self.roster.sightings
        ]

    @property
    def can_deal(self) -> bool:
        players = self.roster.players
        return not self.playing and len(players) >= MIN_PLAYERS and all(map(self._is_here, players))

    @property
    def is_spent(self) -> bool:
        """A server has played its last game. Bots alone would play for ever, so their default is one."""
        roster = self.roster
        if not (roster.serving and self.table) or self.playing:
            return False
        if roster.last_game:
            return roster.game >= roster.last_game
        bots = [person for person in roster.people if person.bot and person.seat is not None]
        return len(bots) == len(self.table.record.players)

    def save(self) -> None:
        self._save(self.table.record if self.table else None)

    def welcome(self, person: Person, peer: Peer[FromHost], hello: Hello) -> None:
        if self.playing and person.viewer is not None:
            # A token can be carried to another computer, and that one may have seen more.
            if not all(may_see(self.roster, each, person.viewer) for each in (person.client, hello.client)):
                send_off(peer, DisconnectReason.SEEN_TOO_MUCH)
                return
            grant_view(self.roster, person)
        person.client = hello.client or person.client
        saved = self.roster.game, len(self.table.game.events) if self.table else 0
        if hello.seen and person.seat is not None and hello.seen > saved:
            self.note_lost_moves()
        if older := self.peers.get(person.id):
            send_off(older, DisconnectReason.JOINED_AGAIN)
        self.peers[person.id] = peer
        self._statuses.pop(person.id, None)
        log.info("%s is here%s.", person.name, " to watch" if person.watching else "")
        peer.send(Welcome(PROTOCOL, __version__, person.id))
        for message in self._owed.pop(person.key, ()):
            peer.send(message)
        stand_in, person.level = person.level, None
        if stand_in and person.seat is not None and self.playing:
            self.seat(person, person.seat)
        if self.playing:
            grant_view(self.roster, person)
        self.publish()
        backlog = self._chatter.backlog(watching=person.watching)
        peer.send(Chat(backlog, replaces=bool(backlog)))  # after a restart, the guest remembers more
        self._tell(person, start=0)
        self.carry_on()

    def note_lost_moves(self) -> None:
        """Moves that were shown but not saved are undone by a resume, and the players must know that."""
        if self.playing and self.table and self.roster.rewound_to is None:
            self.roster.rewound_to = self.table.game.board.turn
            log.warning("Moves were lost: the game has gone back to turn %d.", self.roster.rewound_to + 1)

    def lose(self, person: Person, *, for_good: bool = False) -> None:
        """A player's seat in a game waits for them. Any other place is kept only in an owner's lobby."""
        if peer := self.peers.pop(person.id, None):
            peer.close()
        log.info("%s %s.", person.name, "has left" if for_good else "is away")
        if not (self.playing and person.seat is not None) and (
            for_good or (self.roster.serving and not self.table)
        ):
            self.roster.people.remove(person)
        self.publish()
        self.carry_on()

    def banish(self, person: Person, reason: DisconnectReason) -> None:
        if peer := self.peers.pop(person.id, None):
            send_off(peer, reason)
        log.info("%s is out: %s.", person.name, reason)
        self.roster.banish(person, reason)
        if person.level and person.seat is not None and self.playing and self.table:
            self.table.reseat(person.seat, Player(person.name))  # so the bot stops, and the seat is empty

    def seat(self, person: Person, seat: Seat) -> None:
        assert self.table
        person.seat = seat
        self.table.reseat(seat, Player(person.name, person.level))

    def deal(self) -> None:
        roster = self.roster
        self._clear_the_table()
        record = Deal(roster.mode, roster.rules, roster.seed, roster.memory, roster.winnable).to(
            tuple(Player(each.name, each.level) for each in roster.players)
        )
        # A server's games all follow from its seed, by a hash: one deal tells nothing of the next.
        roster.seed = (
            str(seed_number(f"after {roster.seed}")) if roster.serving and roster.seed is not None else None
        )
        roster.game += 1
        roster.sightings, roster.rewound_to = [], None
        for seat, person in enumerate(roster.players):
            person.seat, person.gives_up = seat, False
        for person in self.present:
            if not grant_view(roster, person):
                self.banish(person, DisconnectReason.SEEN_TOO_MUCH)
        log.info("Game %d is dealt.", roster.game)
        self.lay(replace(record, key=game_key(self._fingerprint, roster.game)))

    def lay(self, record: Record) -> None:
        self.table = Table(record, self._save)
        self.table.changed.connect(self._announce)
        self._bots = BotSeats(self.table, lambda: self.pace())
        self._announced = 0
        self.publish()
        self._announce()

    def regroup(self) -> None:
        self._clear_the_table()
        for person in self.roster.people:
            person.level = None if person.key else person.level  # a stand-in's work is done
        if self.roster.serving:
            self.roster.people = list(filter(self._is_here, self.roster.people))
        for person in self.roster.people:
            person.seat, person.gives_up = None, False
        self.publish()
        self.carry_on()

    def carry_on(self) -> None:
        """Do whatever waits for nobody's say."""
        roster = self.roster
        voters = [person for person in self.present if person.seat is not None and not person.bot]
        if not self.is_open or self.is_spent:
            return
        if self.playing and self.table and voters and all(person.gives_up for person in voters):
            self.table.stop()
        elif roster.serving and not self.table and len(roster.players) == roster.capacity and self.can_deal:
            self.deal()
        elif roster.serving and not self.playing and not self.captain:
            own_bots = [person for person in roster.people if not person.key]
            if self.table or own_bots:  # they were the last group's, and would keep the next one out
                roster.people = [person for person in roster.people if person not in own_bots]
                self.regroup()

    def say(self, person: Person, text: str) -> None:
        if self.playing and not person.watching and not self.roster.options.chat_in_play:
            return
        remark, held = Remark(person.name, text, person.watching), person.watching and self.playing
        self._chatter.add(remark, held=held)
        self.save()
        for reader in self.present:
            if reader.watching or not held:
                self.peers[reader.id].send(Chat((remark,)))

    def publish(self) -> None:
        self.save()
        self._send_status()

    def _save(self, record: Record | None) -> None:
        before, self.trouble = self.trouble, self._keep(record)
        if self.trouble != before:
            log.warning("Saving %s.", f"has stopped ({self.trouble})" if self.trouble else "works again")
            self._send_status()

    def _status(self) -> Status:
        record = self.table.record if self.table else None
        return status_of(self.roster, self.peers, self.captain, record, saving=self.trouble is None)

    def _send_status(self) -> None:
        status = self._status()
        knocks = tuple(knock_of(caller, self._seats_to_give(caller.hello)) for caller in self.callers)
        theirs = {
            member: replace(status, knocks=knocks * (member == status.captain)) for member in self.peers
        }
        for member, peer in self.peers.items():
            if theirs[member] != self._statuses.get(member):
                peer.send(theirs[member])
        self._statuses = theirs

    def _seats_to_give(self, hello: Hello) -> list[Seat]:
        return [
            seat for seat in self.seats_for(hello.client) or () if may_see(self.roster, hello.client, seat)
        ]

    def close(self) -> None:
        self.is_open = False
        if self._bots:
            self._bots.close()
        for caller in self.callers:
            caller.patience.cancel()
            send_off(caller.peer, DisconnectReason.CLOSED)
        for peer in self.peers.values():
            send_off(peer, DisconnectReason.PAUSED if self.playing else DisconnectReason.CLOSED)
        self.peers, self.callers = {}, []

    def _clear_the_table(self) -> None:
        for person in self.roster.people:
            if person.key and person.seat is not None and person.id not in self.peers:
                self._owed[person.key] = [self._status(), *self._news_for(person, start=0)]
        self._owed = dict(list(self._owed.items())[-2 * MAX_PLAYERS :])
        self.table = None

    def _is_here(self, person: Person) -> bool:
        return person.id in self.peers or person.level is not None

    def _announce(self) -> None:
        assert self.table
        start, self._announced = self._announced, len(self.table.game.events)
        if start == self._announced:
            return
        for person in self.present:
            self._tell(person, start)
        if not self.playing:
            released = self._chatter.release()
            for person in self.present:
                if released and not person.watching:
                    self.peers[person.id].send(Chat(released))
            self.finished.emit()
            self.carry_on()

    def _tell(self, person: Person, start: int) -> None:
        for message in self._news_for(person, start):
            self.peers[person.id].send(message)

    def _news_for(self, person: Person, start: int) -> list[FromHost]:
        if not self.table or person.viewer is None or (self.playing and not grant_view(self.roster, person)):
            return []
        return news_of(self.table.record, self.roster.game, person.viewer, start)
