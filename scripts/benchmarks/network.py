"""How long a move takes to reach four guests while strangers keep connecting, and without them."""

import asyncio
import os
import sys
from argparse import Namespace
from collections.abc import Iterator
from statistics import median
from time import perf_counter

from benchmarks import Figure
from fireworks.net.client.guest import Guest
from fireworks.net.client.ticket import Ticket
from fireworks.net.protocol.network_options import NetworkOptions
from fireworks.net.transport.tls import Identity
from fireworks.play.hosting import Hosting
from fireworks.play.saved_room import HostSetup, SavedRoom
from fireworks.room.policy import Server
from fireworks.room.state import RoomState
from fireworks.storage.library import Library
from fireworks.storage.rows import SaveKind
from fireworks.storage.save_slot import SaveSlot
from fireworks.system import background_tasks
from fireworks.system.folders import home

GUESTS = 4
MOVES = 600
STRANGERS = """
import contextlib, socket, sys, time
held = []
while True:
    with contextlib.suppress(OSError):
        held.append(socket.create_connection(("127.0.0.1", int(sys.argv[1]))))
    if len(held) == 200:
        print(flush=True)
    if len(held) > 200:
        held.pop(0).close()
        time.sleep(0.005)
"""


def measure(options: Namespace) -> Iterator[Figure]:
    crowded, quiet = asyncio.run(_measure())
    yield Figure("A move to four guests among 200 strangers", crowded, quiet, "ms without them", 2)


async def _measure() -> tuple[float, float]:
    setup = HostSetup(NetworkOptions("127.0.0.1", 0), Identity.create())
    table = SavedRoom(RoomState(policy=Server(GUESTS, MOVES)), setup)
    hosting = Hosting(table, SaveSlot(Library(home()), SaveKind.SERVER))
    guests = [Guest(Ticket(hosting.invite, "Bot", bot=True), os.urandom(16)) for _ in range(GUESTS)]
    quiet = [await _move(hosting, guests) for _ in range(MOVES)]

    command = (sys.executable, "-c", STRANGERS, str(hosting.reach.options.port))
    strangers = await asyncio.create_subprocess_exec(*command, stdout=asyncio.subprocess.PIPE)
    assert strangers.stdout
    await strangers.stdout.readline()
    crowded = [await _move(hosting, guests) for _ in range(MOVES)]
    strangers.kill()
    await strangers.wait()

    for guest in guests:
        guest.leave()
    hosting.close()
    await background_tasks.finish()
    return median(crowded), median(quiet)


async def _move(hosting: Hosting, guests: list[Guest]) -> float:
    while not all(each.session and each.session.game == hosting.room.state.game_number for each in guests):
        await asyncio.sleep(0)
    sessions = [guest.session for guest in guests if guest.session]
    mover = next(session for session in sessions if session.view.legal_moves())
    turn, choice = mover.view.board.turn, mover.view.legal_moves()[-1]
    start = perf_counter()
    mover.submit(choice)
    while any(session.view.board.turn == turn for session in sessions):
        await asyncio.sleep(0)
    return (perf_counter() - start) * 1000
