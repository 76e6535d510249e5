"""A table is put through seeded evenings. No computer may be sent a card of a hand that it holds."""

import os
from collections import Counter, defaultdict
from dataclasses import replace
from hashlib import sha256
from itertools import permutations
from random import Random

import pytest

from fireworks import background_tasks
from fireworks.bots import Level
from fireworks.engine import Dealt, Discarded, Played
from fireworks.gamefile.journal import take_backs
from fireworks.net.hand_over import offer
from fireworks.net.protocol import limits
from fireworks.net.protocol.formats import Hello
from fireworks.net.server.hosting import Hosting
from fireworks.net.server.reachability import NetworkOptions
from fireworks.net.transport.tls import Identity
from fireworks.storage.rows import SaveKind
from fireworks.storage.save_slot import SaveSlot
from fireworks.table import messages as m
from fireworks.table.room_state import Proposal
from tests.net.tables import new_hosting, party, resumed_hosting, until

COMPUTERS = [bytes([number]) * 16 for number in range(5)]


class Connection:
    """Stands in for a socket, and remembers all that the host sent down it."""

    def __init__(self, evening, hello):
        self.evening, self.hello = evening, hello
        self.receive, self.lost, self.is_open = None, self, True
        self.you = self.status = None

    def add_done_callback(self, callback):
        self.on_lost = callback

    def close(self):
        self.is_open = False

    def send(self, *messages):
        for message in messages:
            self._hear(message)

    def _hear(self, message):
        if isinstance(message, m.Welcome):
            self.you = message.you
        elif isinstance(message, m.Status):
            self.status = message
        elif isinstance(message, m.Events) and self.evening.room.state.is_playing:
            self.evening.note(self.hello.client, message)
        elif isinstance(message, m.Chat):
            self.evening.note_watchers_chat(self.hello.client, message)


class Evening:
    def __init__(self, library, rng, serving):
        self.library, self.rng = library, rng
        self.connections, self.hellos, self.counts = [], [], Counter()
        self.shown = defaultdict(set)  # by game and computer: the seats whose cards it was sent
        self.held = defaultdict(set)  # and the seats that it played from
        self.shared = set()  # games and computers that were dealt several seats
        options, save_slot = m.TableOptions(watchers=True), SaveSlot(library, SaveKind.HOST)
        self.open(
            new_hosting(
                save_slot=save_slot, capacity=3, is_server=serving, last_game=99, table_options=options
            )
        )

    def open(self, hosting):
        self.hosting, self.room = hosting, hosting.room
        self.room.bots.pace = lambda: 3600

    def note(self, computer, news):
        if news.game != self.room.state.game_number:
            return  # the end of an earlier game, in which nothing is secret any more
        place = news.game, computer
        seated = [person.member for person in self.room.state.people if person.seat is not None]
        # Two members at one computer can only be dealt in together. One member may gain a seat at any time.
        is_new, self.counts[news.game] = news.game not in self.counts, 1
        for member, other in permutations(seated, 2):
            if member is other or (is_new and member.client == other.client):
                self.shared.add((news.game, member.client))
        faces = set()
        for event in news.events:
            if isinstance(event, Dealt):
                faces |= {seat for seat, hand in enumerate(event.hands) if any(card.face for card in hand)}
            elif isinstance(event, Played | Discarded) and event.drawn and event.drawn.face:
                faces.add(event.seat)
        assert news.viewer not in faces
        self.shown[place] |= faces
        self.held[place] |= {news.viewer} - {"watcher"}
        self.counts["watched" if news.viewer == "watcher" else "seated"] += 1
        assert place in self.shared or not self.shown[place] & self.held[place]

    def note_watchers_chat(self, computer, chat):
        state = self.room.state
        if state.is_playing and any(
            line.watcher and line.text == f"in game {state.game_number}" for line in chat.lines
        ):
            self.shown[state.game_number, computer] |= set(range(3))
            assert not self.held[state.game_number, computer]

    def connect(self, hello):
        self.hellos += [] if any(each.token == hello.token for each in self.hellos) else [hello]
        self.connections.append(connection := Connection(self, hello))
        self.hosting.gateway.greet(connection, hello)

    def anyone(self):
        self.connections = [each for each in self.connections if each.is_open]
        return self.rng.choice(self.connections) if self.connections else None

    def command(self, message):
        for each in self.connections:
            if each.is_open and each.status and each.you == each.status.captain:
                each.receive(message)

    def join(self):
        computer, watch = self.rng.choice(COMPUTERS), self.rng.random() < 0.4
        hello = Hello(1, self.rng.randbytes(16), "X", self.hosting.identity.secret, computer, watch=watch)
        self.connect(replace(hello, table=self.hosting.table_id))

    def come_back(self):
        """With any token that was ever used, and now and then from another computer."""
        if self.hellos:
            away = [
                each
                for each in self.hellos
                if self.room.state.member_for(m.JoinRequest(sha256(each.token).digest(), ""))
            ]
            old = self.rng.choice(away if away and self.rng.random() < 0.7 else self.hellos)
            computer = self.rng.choice(COMPUTERS) if self.rng.random() < 0.1 else old.client
            self.connect(replace(old, client=computer))

    def drop(self):
        if connection := self.anyone():
            if self.rng.random() < 0.3:
                connection.receive(m.Leave(self.rng.choice([None, Level.STEADY])))
            connection.close()
            connection.on_lost(None)

    def answer(self):
        for knock in list(self.room.state.knocks)[:1]:
            self.command(m.AnswerKnock(knock, True, self.rng.choice([None, 0, 1, 2])))

    def remove(self):
        if self.room.state.people:
            self.command(m.Remove(self.rng.choice(self.room.state.people).id))

    def seat_a_bot(self):
        self.command(m.AddBot(Level.STEADY, "Bot", self.rng.choice([None, 0, 1, 2])))

    def reorder(self):
        members = [person.id for person in self.room.state.people]
        self.command(m.Reorder(tuple(self.rng.sample(members, len(members)))))

    def deal(self):
        """Mostly after the captain has made the table ready."""
        for person in list(self.room.state.people) if self.rng.random() < 0.6 else ():
            if not self.room.state.is_playing and person.sits_out == person.is_here:
                self.command(m.SitOut(person.id, out=not person.is_here))
        self.command(m.Start(self.room.state.game_number))

    def move(self):
        if self.room.state.is_playing:
            game = self.room.state.record.game
            submit = m.Submit(
                self.room.state.game_number,
                game.board.turn,
                self.rng.choice(game.legal_moves()),
                take_backs=take_backs(self.room.state.record.journal),
            )
            for each in [each for each in self.connections if each.is_open]:
                each.receive(submit)

    def give_up(self):
        for each in [each for each in self.connections if each.is_open]:
            each.receive(m.Vote(self.room.state.game_number, agrees=True))

    def give_a_seat(self):
        for person in [each for each in self.room.state.people if each.seat is None]:
            self.command(m.GiveSeat(person.id, self.rng.randrange(3)))

    def change_places(self):
        if (guest := self.anyone()) and guest.you:
            person, seat = self.rng.choice([guest.you, guest.you + 1]), self.rng.randrange(3)
            wishes = [m.Watch(), m.Watch(), m.AddCompanion("Y"), m.AskForSeat(person, seat)]
            wishes += [m.SitOut(person, out) for out in (True, False, False)]
            wishes += [m.StandIn(person, level) for level in (None, Level.STEADY)]
            guest.receive(self.rng.choice(wishes))

    def chat(self):
        if (guest := self.anyone()) and self.room.state.is_playing:
            guest.receive(m.Say(f"in game {self.room.state.game_number}"))

    def take_back(self):
        state = self.room.state
        if state.is_playing:
            before = take_backs(state.record.journal)
            asked = m.AskToTakeBack(state.game_number, state.record.game.board.turn - 1, before)
            for each in [each for each in self.connections if each.is_open]:
                each.receive(asked)
            for each in [each for each in self.connections if each.is_open]:
                each.receive(m.Consent(state.proposal.id if state.proposal else 0, agrees=True))
            self.counts["taken back"] += bool(state.record) and take_backs(state.record.journal) > before

    def play_again(self):
        self.command(m.PlayAgain(self.room.state.game_number, m.Line(self.rng.randrange(2))))

    def hand_over(self):
        """The table as the next host gets it. That member stays a guest here, to be listened to."""
        state = self.room.state
        heirs = [each for each in state.people if each.member.is_connected and each.seat is not None]
        if state.is_playing and heirs and not state.is_server:
            state.proposal = Proposal(0, m.HandOver(heirs[0].id), {heirs[0].member})
            table = offer.unpack(offer.offer_from(self.hosting, Level.STEADY))
            for person in table.state.people:
                person.member.is_owner = False
            slot, self.hosting.save_slot = self.hosting.save_slot, None
            self.hosting.close()
            self.open(
                Hosting(
                    replace(table, identity=Identity.create(), network=NetworkOptions("127.0.0.1", 0)), slot
                )
            )
            self.counts["moved"] += 1

    def resume(self):
        if self.room.state.is_playing:
            self.hosting.close()
            self.open(resumed_hosting(self.library, port=0))


WEIGHTS = {
    Evening.join: 10,
    Evening.come_back: 12,
    Evening.drop: 9,
    Evening.answer: 10,
    Evening.remove: 3,
    Evening.seat_a_bot: 2,
    Evening.reorder: 1,
    Evening.deal: 8,
    Evening.give_a_seat: 6,
    Evening.change_places: 10,
    Evening.chat: 2,
    Evening.take_back: 3,
    Evening.play_again: 1,
    Evening.hand_over: 1.5,
    Evening.move: 8,
    Evening.give_up: 1.5,
    Evening.resume: 0.5,
}


@pytest.mark.parametrize("seed", range(6))
async def test_no_computer_is_sent_a_card_of_a_hand_that_it_holds(library, seed, monkeypatch):
    monkeypatch.setattr(limits.Budget, "spend", lambda budget, amount=1: True)  # an evening takes a second
    rng = Random(seed)
    evening = Evening(library, rng, serving=seed % 2 == 1)
    try:
        for step in rng.choices(list(WEIGHTS), list(WEIGHTS.values()), k=1200):
            step(evening)
    finally:
        evening.hosting.close()
        await background_tasks.finish()
    assert evening.room.state.game_number > 2
    assert min(evening.counts["watched"], evening.counts["seated"]) > 10
    assert evening.counts["taken back"] > 0
    assert evening.counts["moved"] > 0 or evening.room.state.is_server


async def test_a_watchers_old_token_does_not_show_her_the_seat_that_she_took_later():
    async with party(table_options=m.TableOptions(watchers=True)) as table:
        ann, bob = await table.seat(2)
        watching = await table.join("Cara", computer=b"Cara", watch=True)
        watching._task.cancel()  # her app is killed
        ann.session.give_up()
        bob.session.give_up()
        await until(lambda: ann.session.finished_record and ann.status.people[-1].away)
        ann.send(m.Start(1))
        await until(lambda: bob.session and bob.session.game == 2)
        bob.leave()
        await until(lambda: ann.session.away)
        playing = await table.join("Cara", computer=b"Cara", token=os.urandom(16))
        ann.send(m.GiveSeat(playing.me.id, 1))
        await until(lambda: playing.session)

        again = await table.join("Cara", computer=b"Cara", watch=True, token=watching.ticket.token)
        assert (again.farewell.reason, again.session) == (m.DisconnectReason.SEEN_TOO_MUCH, None)
