"""Hosts and guests on loopback."""

import asyncio
import os
from contextlib import asynccontextmanager

from msgspec.structs import replace

from fireworks.games.deal import Deal
from fireworks.net.client.dialling import Dialling
from fireworks.net.client.guest import Guest
from fireworks.net.client.ticket import Ticket
from fireworks.net.protocol.invite import Invite
from fireworks.net.protocol.network_options import NetworkOptions
from fireworks.net.protocol.relays import parse_relays
from fireworks.net.transport.tls import Identity
from fireworks.play.hosting import Hosting
from fireworks.play.saved_room import HostSetup, SavedRoom
from fireworks.room.client import Presence
from fireworks.room.commands.deals import Start
from fireworks.room.state import RoomState
from fireworks.storage.rows import SaveKind
from fireworks.storage.save_slot import SaveSlot, resumable_games
from fireworks.system import background_tasks
from tests.pictures import NAMES

LONGEST_TURN_SECONDS = 0.001  # so that timers and other threads are not kept waiting


async def until(condition):
    """Run the loop until something is true, and return it."""
    async with asyncio.timeout(30):
        while not (result := condition()):
            await next_turn()
    return result


async def next_turn():
    """Let the loop go round once. If it is idle, wait for its sockets and leave the core to others."""
    await asyncio.sleep(0)
    loop = asyncio.get_running_loop()
    if not loop._ready:
        loop._selector.select(LONGEST_TURN_SECONDS)


def new_hosting(listen="127.0.0.1", port=0, save_slot=None, seed=None, relays=(), relay_only=False, **state):
    state = RoomState(**{"next_deal": Deal(seed=seed), **state})
    network = NetworkOptions(listen, port, relays=parse_relays(map(str, relays)), relay_only=relay_only)
    return Hosting(SavedRoom(state, HostSetup(network, Identity.create())), save_slot)


def resumed_hosting(library, port=None):
    save_slot = SaveSlot(library, SaveKind.HOST, resumable_games(library)[0].key)
    state, setup = SavedRoom.load(save_slot)
    network = setup.network if port is None else replace(setup.network, port=port)
    return Hosting(SavedRoom(state, replace(setup, network=network)), save_slot)


class Party:
    def __init__(self, hosting):
        self.hosting, self.room, self.guests = hosting, hosting.room, []

    def arrive(self, name, *, invite=None, computer=None, waits=False, **ticket):
        ticket = Ticket(invite or self.hosting.invite, name, **ticket)
        guest = Guest(ticket, computer or os.urandom(16), waits=waits)
        self.guests.append(guest)
        return guest

    async def join(self, name, **how):
        """A guest that has been let in, turned away or told to wait."""
        guest = self.arrive(name, **how)
        await until(lambda: guest.me or guest.presence in (Presence.KNOCKING, Presence.GONE))
        return guest

    async def knock(self, name, **how):
        return await self.join(name, invite=Invite(self.hosting.reach.own_addresses), **how)

    async def seat(self, count, **how):
        """Join and deal. The first guest is the captain."""
        guests = [await self.join(name, **how) for name in NAMES[:count]]
        guests[0].send(Start(0))
        await until(lambda: all(guest.session for guest in guests))
        return guests

    async def move(self, guests, move=None):
        """Make the current player's move, and wait until every guest has seen it."""
        board = self.room.state.record.game.board
        session = guests[board.current].session
        await until(lambda: session.is_connected)
        session.submit(move or session.view.legal_moves()[-1])
        await until(lambda: all(guest.session.view.board.turn > board.turn for guest in guests))

    async def raw_link(self):
        """A connection that has not said hello. What it hears is in `heard`."""
        link = await Dialling(self.hosting.invite).connect()
        link.heard = []
        link.receive = link.heard.append
        return link

    def link_to(self, guest):
        """The host's end of a guest's connection."""
        member = next(person.member for person in self.room.state.people if person.id == guest.me.id)
        return self.room.members.outboxes[member].connection.link

    def via(self, address):
        return replace(self.hosting.invite, addresses=(address,))


@asynccontextmanager
async def party(listen="127.0.0.1", **state):
    everyone = Party(new_hosting(listen, **state))
    try:
        yield everyone
    finally:
        for guest in everyone.guests:
            guest.leave()
        everyone.hosting.close()
        await background_tasks.finish()


def eager(invite, name, choice=0, **ticket):
    """A guest who makes one of the legal moves as soon as it can."""
    guest = Guest(Ticket(invite, name, **ticket), name.encode())
    heard = set()

    def move():
        if guest.session and (moves := guest.session.view.legal_moves()):
            guest.session.submit(moves[choice])

    def listen():
        if guest.session and guest.session not in heard:
            heard.add(guest.session)
            guest.session.changed.connect(move)
            move()

    guest.changed.connect(listen)
    return guest
