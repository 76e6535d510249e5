"""Hosts and guests on loopback."""

import asyncio
import os
from contextlib import asynccontextmanager
from dataclasses import replace

from fireworks import background_tasks
from fireworks.net.dialling import dial
from fireworks.net.guest import Guest, Presence, Ticket
from fireworks.net.hosting import Hosting
from fireworks.net.invite import Invite
from fireworks.net.messages import Start
from fireworks.net.roster import Roster
from tests.pictures import NAMES


async def until(condition):
    """Run the loop until something is true, and return it."""
    async with asyncio.timeout(30):
        while not (result := condition()):
            await asyncio.sleep(0)
    return result


class Party:
    def __init__(self, hosting):
        self.hosting, self.room, self.guests = hosting, hosting.room, []

    def arrive(self, name, *, invite=None, computer=None, **ticket):
        guest = Guest(Ticket(invite or self.hosting.invite, name, **ticket), computer or os.urandom(16))
        self.guests.append(guest)
        return guest

    async def join(self, name, **how):
        """A guest that has been let in, turned away or told to wait."""
        guest = self.arrive(name, **how)
        await until(lambda: guest.me or guest.presence in (Presence.KNOCKING, Presence.GONE))
        return guest

    async def knock(self, name, **how):
        return await self.join(name, invite=Invite(self.hosting.addresses), **how)

    async def seat(self, count, **how):
        """Join and deal. The first guest is the captain."""
        guests = [await self.join(name, **how) for name in NAMES[:count]]
        guests[0].send(Start(0))
        await until(lambda: all(guest.session for guest in guests))
        return guests

    async def move(self, guests, move=None):
        """Make the current player's move, and wait until every guest has seen it."""
        board = self.room.table.game.board
        session = guests[board.current].session
        await until(lambda: session.is_connected)
        session.submit(move or session.view.legal_moves()[-1])
        await until(lambda: all(guest.session.view.board.turn > board.turn for guest in guests))

    async def raw_link(self):
        """A connection that has not said hello. What it hears is in `heard`."""
        link = await dial(self.hosting.invite)
        link.heard = []
        link.receive = link.heard.append
        return link

    def via(self, address):
        return replace(self.hosting.invite, addresses=(address,))


@asynccontextmanager
async def party(listen="127.0.0.1", **roster):
    everyone = Party(Hosting(Roster(**roster), listen, 0))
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
