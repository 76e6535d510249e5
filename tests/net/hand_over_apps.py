"""The two apps of a hand-over, without windows. Run as a program, one of them dies at a chosen save."""

import asyncio
import itertools
import os
import sys
from functools import partial
from pathlib import Path

from fireworks.bots import Level
from fireworks.net.client.guest import Guest
from fireworks.net.client.ticket import Ticket
from fireworks.net.protocol.invite import read_invite
from fireworks.net.protocol.network_options import NetworkOptions
from fireworks.play.hand_over import new_host
from fireworks.play.hand_over.old_host import OldHost
from fireworks.play.host import host_again
from fireworks.play.join import Visit, return_to_room
from fireworks.room.commands.deals import Start
from fireworks.room.commands.proposals import AskToHost
from fireworks.room.commands.talk import Say
from fireworks.storage.library import Library
from fireworks.storage.rows import SaveKind
from fireworks.storage.save_slot import SaveSlot, resumable_games
from fireworks.storage.settings import Settings
from tests.net.tables import new_hosting, until

ANY_PORT = partial(NetworkOptions, port=0)  # other tests may want the usual one


class App:
    def __init__(self, folder):
        self.settings, self.library = Settings(folder), Library(folder)
        self.settings.bot_pace_ms = 60_000
        self.hosting = self.client = self.old_host = self.new_host = self.autosave = None

    @property
    def has_the_table(self):
        return self.hosting is not None and self.hosting.room.is_open and not self.hosting.moved_to

    def host(self, hosting=None, **network):
        self.hosting = hosting or new_hosting(
            save_slot=SaveSlot(self.library, SaveKind.HOST), seed="1", **network
        )
        if self.hosting.moved_to:
            self.old_host = OldHost(self.hosting)
        else:
            self.client = self.hosting.seat_the_owner("Ann", self.settings.computer())

    def join(self, ticket):
        guest = Guest(ticket, self.settings.computer())
        self.visit(Visit(guest, SaveSlot(self.library, SaveKind.GUEST), self.settings))

    def visit(self, visit):
        self.slot, self.client = visit.save_slot, visit.guest
        self.autosave, self.new_host = visit.autosave, visit.new_host
        self.new_host.opened.connect(lambda: self.host(self.new_host.hosting))

    def resume(self):
        """What Continue does."""
        (saved,) = resumable_games(self.library)
        slot = SaveSlot(self.library, saved.kind, saved.key)
        if saved.kind in (SaveKind.HOST, SaveKind.MOVED):
            self.host(host_again(self.settings, slot))
        else:
            self.visit(return_to_room(self.settings, slot))

    async def deal(self):
        await until(lambda: len(self.client.status.people) == 3)
        self.client.send(Start(0))
        self.client.session.submit(self.client.session.view.legal_moves()[-1])
        self.client.send(Say("must dash"))

    def hand_over(self):
        self.client.send(AskToHost(next(each.id for each in self.client.status.people if each.name == "Bob")))
        self.old_host = OldHost(self.hosting, Level.STEADY)

    async def agree(self):
        proposal = await until(lambda: self.client.status and self.client.status.proposal)
        self.new_host.agree(proposal.id)

    def close(self):
        for stop in (self.old_host and self.old_host.stop, self.new_host and self.new_host.close):
            stop and stop()
        if self.hosting:
            self.hosting.close()
        else:
            self.client.leave()
            self.slot.release()
        self.library.database.close()


def die_at(step):
    """Just before or just after one of the saves to come."""
    steps, write = itertools.count(), Library.write

    def write_or_die(library, work):
        next(steps) == step and os._exit(9)
        write(library, work)
        next(steps) == step and os._exit(9)

    Library.write = write_or_die


async def main(folder, step, invite=None):
    app, new_host.NetworkOptions = App(Path(folder)), ANY_PORT
    if invite:
        app.join(Ticket(read_invite(invite), "Bob"))
        await until(lambda: app.client.status and app.client.status.proposal)
        die_at(int(step))
        await app.agree()
    else:
        app.host()
        print(app.hosting.invite.text, flush=True)
        await app.deal()
        await asyncio.to_thread(input)
        die_at(int(step))
        app.hand_over()
    await until(lambda: False)


if __name__ == "__main__":
    asyncio.run(main(*sys.argv[1:]))
