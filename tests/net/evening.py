"""A whole evening at one table, with real guests and libraries, and with pipes in memory for a network.

Nothing in it waits on a clock or a socket, and every choice comes from one seed, so a seed replays exactly.
"""

import asyncio
import ssl
from collections import Counter, defaultdict
from itertools import count, permutations
from random import Random
from types import SimpleNamespace

from msgspec.structs import replace

from fireworks.bots import Level
from fireworks.engine import Dealt, Discarded, Played
from fireworks.games.history import Filter
from fireworks.games.journal import take_backs
from fireworks.games.record import PartialRecord
from fireworks.net.client.guest import Guest, client_id
from fireworks.net.client.ticket import Ticket
from fireworks.net.protocol import limits
from fireworks.net.protocol.framing import TO_GUEST, TO_HOST
from fireworks.net.protocol.link import Link
from fireworks.net.protocol.network_options import NetworkOptions
from fireworks.net.protocol.sealing import unseal
from fireworks.net.transport.tls import Identity
from fireworks.play.autosave import GuestAutosave
from fireworks.play.hand_over import offer
from fireworks.play.hosting import Hosting
from fireworks.play.saved_room import HostSetup, SavedRoom
from fireworks.room import updates as u
from fireworks.room.client import Presence
from fireworks.room.commands import with_answers
from fireworks.room.commands.deals import PlayAgain, Start
from fireworks.room.commands.proposals import AskToTakeBack, Consent, Vote
from fireworks.room.commands.seats import (
    AddBot,
    AddCompanion,
    AnswerKnock,
    AskForSeat,
    GiveSeat,
    Remove,
    Reorder,
    SitOut,
    StandIn,
    Watch,
)
from fireworks.room.commands.talk import Say
from fireworks.room.commands.turns import Submit
from fireworks.room.options import RoomOptions
from fireworks.room.phases import Over
from fireworks.room.policy import Hosted, Server
from fireworks.room.state import Proposal, RoomState
from fireworks.storage import database
from fireworks.storage.library import Library
from fireworks.storage.locks import is_held
from fireworks.storage.rows import SaveKind
from fireworks.storage.save_slot import SaveSlot, resumable_games
from fireworks.system import background_tasks

COMPUTERS = 5
QUIET_TURNS = 12  # of the loop with no message, which is more than a guest needs to dial again
NETWORK = NetworkOptions("127.0.0.1", 0)


class Pipe:
    """One end of a connection, as asyncio's transport."""

    def __init__(self, evening, own, other):
        self._evening, self._links, self._other = evening, (own, other), other
        self._soon = asyncio.get_running_loop().call_soon
        certificate = ssl.PEM_cert_to_DER_cert(evening.hosting.identity.certificate)
        self.get_extra_info = {"ssl_object": SimpleNamespace(getpeercert=lambda **_: certificate)}.get
        self.get_write_buffer_size = lambda: 0
        own.connection_made(self)

    def write(self, data):
        self._evening.quiet = 0
        self._soon(self._other.data_received, data)

    def close(self):
        self._evening.quiet = 0
        for link in self._links:
            self._soon(link.connection_lost, None)

    abort = close


class App(Guest):
    """A guest's app on one of the computers. It saves as the window does."""

    def __init__(self, evening, computer, ticket, slot_key=None):
        self.evening, self.computer = evening, computer
        self.slot = SaveSlot(evening.libraries[computer], SaveKind.GUEST, slot_key)
        ticket = ticket or self.slot.load(lambda packed, record: Ticket.unpack(packed))
        super().__init__(ticket, bytes([computer]), returning=slot_key is not None)
        self.autosave = GuestAutosave(self, self.slot)
        self.heard.connect(self._note_its_seat)

    def quit(self, bot=None):
        self.autosave.close()
        self.leave(bot)

    def crash(self):
        self.autosave.stop()
        self.hang_up()
        self.slot.release()

    async def _connect(self):
        """An invite of an earlier host leads to the table too, as if that host had sent it on."""
        evening, hosting = self.evening, self.evening.hosting
        if self.ticket.invite.fingerprint != hosting.identity.fingerprint:
            self.ticket = replace(self.ticket, invite=hosting.invite)
        ours, theirs = Link(TO_GUEST, TO_HOST), Link(TO_HOST, TO_GUEST)
        Pipe(evening, ours, theirs), Pipe(evening, theirs, ours)
        send = theirs.send
        theirs.send = lambda *messages: (evening.overhear(self.computer, messages), send(*messages))
        theirs.receive = lambda hello: hosting.gateway.greet(theirs, hello)
        evening.links += [ours, theirs]
        return ours

    def _note_its_seat(self):
        if self.session and any(person.seat is not None for person in self.own_people):
            games = self.evening.sent_whole if self.session.finished_record else self.evening.sat_in
            games[self.computer].add(self.session.key)


class Evening:
    def __init__(self, folder, seed, monkeypatch):
        self.rng, self.quiet = Random(seed), 0
        self._patch(monkeypatch)
        self.library = Library(folder / "host")
        self.libraries = [Library(folder / str(computer)) for computer in range(COMPUTERS)]
        self.apps, self.links, self.tickets = [], [], []
        self.transcript, self.counts = [], Counter()
        self.sat_in = defaultdict(set)  # by computer: the keys of games
        self.sent_whole = defaultdict(set)  # which a token that was used on another computer also gets
        self.shown = defaultdict(set)  # by game and computer: the seats whose cards it was sent
        self.held = defaultdict(set)  # and the seats that it played from
        self.shared = set()  # games and computers that were dealt several seats
        options = RoomOptions(watchers=True)
        state = RoomState(policy=Server(3, last_game=99) if seed % 2 else Hosted(3), options=options)
        self._open(
            SavedRoom(state, HostSetup(NETWORK, Identity.create())),
            SaveSlot(self.library, SaveKind.HOST),
        )

    def _patch(self, monkeypatch):
        monkeypatch.setattr("fireworks.games.deal.fresh_seed", lambda: self.rng.getrandbits(64))
        monkeypatch.setattr("fireworks.room.dealing.new_game_id", lambda: self.rng.randbytes(16).hex())
        monkeypatch.setattr("fireworks.room.members.KNOCK_SECONDS", 3600)
        monkeypatch.setattr(limits.Budget, "spend", lambda budget, amount=1: True)
        monkeypatch.setattr(limits, "BEAT_SECONDS", 3600)
        monkeypatch.setattr(limits, "HELLO_SECONDS", 3600)
        monkeypatch.setattr(limits, "RETRY_SECONDS", (0,))
        monkeypatch.setattr(database, "_PRAGMAS", ("journal_mode = WAL", "synchronous = OFF"))

    def _open(self, table, slot):
        self.hosting = Hosting(table, slot, pace=None)
        self.state = self.hosting.room.state

    async def run(self, steps):
        try:
            for _ in range(steps):
                await self._take_a_step()
            # It breaks up in mid-game, so that there is always an ending to complete.
            while not (
                self.state.is_playing and any(each.lacking_their_endings() for each in self.libraries)
            ):
                await self._take_a_step()
            self.check_the_histories()
            await self.meet_once_more()
        finally:
            for app in self.apps:
                app.crash()
            self.hosting.close()
            await background_tasks.finish()
            for library in (self.library, *self.libraries):
                library.database.close()
        assert not [link.violation for link in self.links if link.violation]

    async def _take_a_step(self):
        (step,) = self.rng.choices(list(WEIGHTS), list(WEIGHTS.values()))
        self.transcript.append(step.__name__)
        await (step(self) or self.settle())
        self._check_the_answers()

    async def settle(self):
        self.quiet, turns = 0, count()
        while self.quiet < QUIET_TURNS:
            assert next(turns) < 1000, "the apps never fall silent"
            self.quiet += 1
            await asyncio.sleep(0)
        for app in [app for app in self.apps if app.presence is Presence.GONE]:
            self._end(app).quit()

    # What must hold.

    def overhear(self, computer, messages):
        for message in messages:
            if isinstance(message, u.Status):
                self.transcript.append((computer, message.game_id, message.people, message.journal))
            elif isinstance(message, u.Events | u.Chat | u.Rejected):
                self.transcript.append((computer, message))
            if isinstance(message, u.Events) and self.state.is_playing:
                self._check_the_cards(computer, message)
            elif isinstance(message, u.Chat) and self.state.is_playing:
                self._check_the_chat(computer, message)

    def _check_the_cards(self, computer, news):
        if news.game != self.state.game_number:
            return  # the end of an earlier game, in which nothing is secret any more
        place = news.game, computer
        seated = [person.member for person in self.state.people if person.seat is not None]
        # Two members at one computer can only be dealt in together. One member may gain a seat at any time.
        is_new, self.counts[news.game] = news.game not in self.counts, 1
        for member, other in permutations(seated, 2):
            if member is other or (is_new and member.client == other.client):
                self.shared.add((news.game, member.client))
        faces = seats_shown_in(news.events)
        assert news.viewer not in faces
        self.shown[place] |= faces
        self.held[place] |= {news.viewer} - {"watcher"}
        self.counts["watched" if news.viewer == "watcher" else "seated"] += 1
        client = client_id(bytes([computer]), self.hosting.room_id)
        assert (news.game, client) in self.shared or not self.shown[place] & self.held[place]

    def _check_the_answers(self):
        """They are worked out only when a status changes, and must never be stale."""
        members = self.hosting.room.members
        for app in self._present():
            if (person := self.state.person(app.me.id)) and person.member in members.outboxes:
                assert with_answers(members, person.member, app.status) == app.status

    def _check_the_chat(self, computer, chat):
        game = self.state.game_number
        if any(line.watcher and line.text == f"in game {game}" for line in chat.lines):
            self.shown[game, computer] |= set(range(3))
            assert not self.held[game, computer]

    def check_the_histories(self):
        """Each has every game that was played from it, and shows no hand that it holds in the running one."""
        for computer, library in enumerate(self.libraries):
            entries = {entry.key: entry for entry in library.entries(Filter())}
            assert self.sat_in[computer] <= entries.keys()
            if self.state.is_playing and (key := self.state.record.key) in entries:
                seen = library.to_watch(key)
                assert isinstance(seen, PartialRecord)
                assert not seats_shown_in(seen.view.events) & self.held[self.state.game_number, computer]

    async def meet_once_more(self):
        """Another day, at a new table of the same host. Everyone then has all of their games, whole."""
        self.state.phase = Over(replace(self.state.record, game=self.state.record.game.stopped()))
        for app in list(self.apps):
            self._end(app).crash()
        self.hosting.close()
        table = SavedRoom(RoomState(), HostSetup(NETWORK, Identity.create()))
        self._open(table, SaveSlot(self.library, SaveKind.HOST))
        for computer, library in enumerate(self.libraries):
            self.counts["completed later"] += len(library.lacking_their_endings())
            self.apps.append(App(self, computer, Ticket(self.hosting.invite, "X")))
            await self.settle()
            for key in self.sat_in[computer]:
                assert library.record(key).game == self.library.record(key).game
            played_here = {entry.key for entry in library.entries(Filter()) if entry.mark != "watched"}
            assert self.sat_in[computer] <= played_here <= self.sat_in[computer] | self.sent_whole[computer]

    # What people do. A step that must see an answer before it goes on is a coroutine.

    def join(self):
        name, watch = self.rng.choice("XXY"), self.rng.random() < 0.4
        ticket = Ticket(self.hosting.invite, name, watch, token=self.rng.randbytes(16))
        self.tickets.append((computer := self.rng.randrange(COMPUTERS), ticket))
        self.apps.append(App(self, computer, ticket))

    def come_back(self):
        """With any token that was ever used, and now and then from another computer."""
        if self.tickets:
            computer, ticket = self.rng.choice(self.tickets[self.rng.choice([0, -10]) :])
            computer = self.rng.randrange(COMPUTERS) if self.rng.random() < 0.1 else computer
            self.apps.append(App(self, computer, ticket))

    def press_continue(self):
        library = self.libraries[computer := self.rng.randrange(COMPUTERS)]
        for saved in [each for each in resumable_games(library) if not is_held(library.folder, each.key)][:1]:
            self.apps.append(App(self, computer, None, saved.key))

    def drop(self):
        if self.apps:
            app, how = self._end(self.rng.choice(self.apps)), self.rng.random()
            app.quit(self.rng.choice([None, Level.STEADY])) if how < 0.4 else app.crash()

    def lose_a_connection(self):
        if app := self._anyone():
            app.link.abort()

    def answer(self):
        for knock in list(self.state.knocks)[:1]:
            self._command(AnswerKnock(knock, True, self.rng.choice([None, 0, 1, 2])))

    def remove(self):
        if self.state.people:
            self._command(Remove(self.rng.choice(self.state.people).id))

    def seat_a_bot(self):
        self._command(AddBot(Level.STEADY, "Bot", self.rng.choice([None, 0, 1, 2])))

    def reorder(self):
        members = [person.id for person in self.state.people]
        self._command(Reorder(tuple(self.rng.sample(members, len(members)))))

    def deal(self):
        """Mostly after the captain has made the table ready."""
        for person in list(self.state.people) if self.rng.random() < 0.6 else ():
            if not self.state.is_playing and person.sits_out == person.is_here:
                self._command(SitOut(person.id, out=not person.is_here))
        self._command(Start(self.state.game_number))

    def move(self):
        if self.state.is_playing:
            record = self.state.record
            move, undone = self.rng.choice(record.game.legal_moves()), take_backs(record.journal)
            self._everyone_sends(Submit(self.state.game_number, record.board.turn, move, take_backs=undone))

    def give_up(self):
        self._everyone_sends(Vote(self.state.game_number, agrees=True))

    def give_a_seat(self):
        for person in [each for each in self.state.people if each.seat is None]:
            self._command(GiveSeat(person.id, self.rng.randrange(3)))

    def change_places(self):
        if app := self._anyone():
            person, seat = self.rng.choice([app.me.id, app.me.id + 1]), self.rng.randrange(3)
            wishes = [Watch(), Watch(), AddCompanion("Y"), AskForSeat(person, seat)]
            wishes += [SitOut(person, out) for out in (True, False, False)]
            wishes += [StandIn(person, level) for level in (None, Level.STEADY)]
            app.send(self.rng.choice(wishes))

    def chat(self):
        if (app := self._anyone()) and self.state.is_playing:
            app.send(Say(f"in game {self.state.game_number}"))

    async def take_back(self):
        if (state := self.state).is_playing:
            before = take_backs(state.record.journal)
            self._everyone_sends(AskToTakeBack(state.game_number, state.record.board.turn - 1, before))
            await self.settle()
            self._everyone_sends(Consent(state.proposal.id if state.proposal else 0, agrees=True))
            await self.settle()
            self.counts["taken back"] += bool(state.record) and take_backs(state.record.journal) > before

    def play_again(self):
        self._command(PlayAgain(self.state.game_number, u.Line(self.rng.randrange(2))))

    def hand_over(self):
        """The table as the next host gets it. That member stays a guest here, to be listened to."""
        state, key = self.state, bytes(limits.KEY_BYTES)
        heirs = [each for each in state.people if each.member.is_connected and each.seat is not None]
        if state.is_playing and heirs and state.policy.can_be_handed_over:
            state.proposal = Proposal(0, u.HandOver(heirs[0].id), {heirs[0].member})
            sealed = offer.read_offer(offer.offer_from(self.hosting, Level.STEADY, key)).sealed
            table = offer.unpack(unseal(key, sealed))
            for person in table.state.people:
                person.member.is_owner = False
            slot, self.hosting.save_slot = self.hosting.save_slot, None
            self.hosting.close()
            setup = replace(table.setup, identity=Identity.create(), network=NETWORK)
            self._open(SavedRoom(table.state, setup), slot)
            self.counts["moved"] += 1

    def restart_the_host(self):
        if self.state.is_playing:
            self.hosting.close()
            slot = SaveSlot(self.library, SaveKind.HOST, self.hosting.save_slot.key)
            state, setup = SavedRoom.load(slot)
            self._open(SavedRoom(state, replace(setup, network=NETWORK)), slot)

    def _present(self):
        return [app for app in self.apps if app.presence is Presence.PRESENT and app.me]

    def _anyone(self):
        return self.rng.choice(present) if (present := self._present()) else None

    def _command(self, message):
        for app in self._present():
            if app.is_captain:
                app.send(message)

    def _everyone_sends(self, message):
        for app in self._present():
            app.send(message)

    def _end(self, app):
        self.apps.remove(app)
        return app


def seats_shown_in(events):
    seats = set()
    for event in events:
        if isinstance(event, Dealt):
            seats |= {seat for seat, hand in enumerate(event.hands) if any(card.face for card in hand)}
        elif isinstance(event, Played | Discarded) and event.drawn and event.drawn.face:
            seats.add(event.seat)
    return seats


WEIGHTS = {
    Evening.join: 10,
    Evening.come_back: 8,
    Evening.press_continue: 4,
    Evening.drop: 10,
    Evening.lose_a_connection: 1,
    Evening.answer: 10,
    Evening.remove: 3,
    Evening.seat_a_bot: 2,
    Evening.reorder: 1,
    Evening.deal: 8,
    Evening.give_a_seat: 6,
    Evening.change_places: 10,
    Evening.chat: 2,
    Evening.take_back: 4,
    Evening.play_again: 1,
    Evening.hand_over: 1.5,
    Evening.move: 10,
    Evening.give_up: 1.5,
    Evening.restart_the_host: 0.5,
    Evening.check_the_histories: 3,
}
