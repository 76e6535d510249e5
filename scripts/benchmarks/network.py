"""How long a move takes to reach four guests, beside a server that only saves and passes on as many bytes."""

import asyncio
import os
import sqlite3
import sys
from argparse import Namespace
from collections.abc import Awaitable, Callable, Iterator
from statistics import median
from time import perf_counter
from typing import cast

from benchmarks import Figure
from fireworks.engine import Game
from fireworks.net.client.guest import Guest
from fireworks.net.client.ticket import Ticket
from fireworks.net.protocol.framing import TO_GUEST, TO_HOST
from fireworks.net.protocol.network_options import NetworkOptions
from fireworks.net.transport.tls import Identity, client_context
from fireworks.play.hosting import Hosting
from fireworks.play.saved_room import HostSetup, SavedRoom
from fireworks.room.commands.turns import Submit
from fireworks.room.policy import Server
from fireworks.room.state import RoomState
from fireworks.room.updates import Events
from fireworks.storage.library import Library
from fireworks.storage.rows import SaveKind
from fireworks.storage.save_slot import SaveSlot
from fireworks.system import background_tasks
from fireworks.system.folders import home

GUESTS = 4
MOVES = 600
SAVED_BYTES = 3000  # about what the host writes for a game half played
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

Trial = Callable[[], Awaitable[float]]


def measure(options: Namespace) -> Iterator[Figure]:
    ours, bare, crowded = asyncio.run(_measure())
    yield Figure("A move to four guests", ours, bare, "ms for a bare server", 3)
    yield Figure("The same among 200 strangers", crowded, ours, "ms without them", 2)


async def _measure() -> tuple[float, float, float]:
    hosting = open_table(NetworkOptions("127.0.0.1", 0))
    guests = [join(hosting) for _ in range(GUESTS)]
    move, bare_move = mover(hosting, guests), await _bare_mover()
    pairs = [(await move(), await bare_move()) for _ in range(MOVES)]

    command = (sys.executable, "-c", STRANGERS, str(hosting.reach.options.port))
    strangers = await asyncio.create_subprocess_exec(*command, stdout=asyncio.subprocess.PIPE)
    assert strangers.stdout
    await strangers.stdout.readline()
    crowded = [await move() for _ in range(MOVES)]
    strangers.kill()
    await strangers.wait()

    for guest in guests:
        guest.leave()
    hosting.close()
    await background_tasks.finish()
    return median(ours for ours, _ in pairs), median(bare for _, bare in pairs), median(crowded)


def open_table(network: NetworkOptions) -> Hosting:
    table = SavedRoom(RoomState(policy=Server(GUESTS, MOVES)), HostSetup(network, Identity.create()))
    return Hosting(table, SaveSlot(Library(home()), SaveKind.SERVER))


def join(hosting: Hosting) -> Guest:
    return Guest(Ticket(hosting.invite, "Bot", bot=True), computer=os.urandom(16))


def mover(hosting: Hosting, guests: list[Guest]) -> Trial:
    async def move() -> float:
        while not all(
            each.session and each.session.game == hosting.room.state.game_number for each in guests
        ):
            await asyncio.sleep(0)
        sessions = [guest.session for guest in guests if guest.session]
        mover = next(session for session in sessions if session.view.legal_moves())
        turn, choice = mover.view.board.turn, mover.view.legal_moves()[-1]
        start = perf_counter()
        mover.submit(choice)
        while any(session.view.board.turn == turn for session in sessions):
            await asyncio.sleep(0)
        return (perf_counter() - start) * 1000

    return move


async def _bare_mover() -> Trial:
    game = Game.deal(GUESTS, seed=0)
    choice = game.legal_moves()[0]
    request = TO_HOST.frame(Submit(1, 0, choice))
    news = TO_GUEST.frame(Events(1, 0, 1, game.after(choice).events_for(0, 1)))
    outlets: list[asyncio.BaseTransport] = []
    arrived: list[bytes] = []

    database = sqlite3.connect(home() / "bare.sqlite3")
    database.executescript(
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; CREATE TABLE games (id INTEGER PRIMARY KEY, "
        "body)"
    )

    class BareServer(asyncio.Protocol):
        def connection_made(self, transport: asyncio.BaseTransport) -> None:
            outlets.append(transport)

        def data_received(self, data: bytes) -> None:
            with database:
                database.execute("REPLACE INTO games VALUES (1, ?)", [os.urandom(SAVED_BYTES)])
            for outlet in outlets:
                cast(asyncio.Transport, outlet).write(news)

    class Ear(asyncio.Protocol):
        def data_received(self, data: bytes) -> None:
            arrived.append(data)

    loop = asyncio.get_running_loop()
    server = await loop.create_server(BareServer, "127.0.0.1", 0, ssl=Identity.create().server_context())
    address = server.sockets[0].getsockname()
    ears = [(await loop.create_connection(Ear, *address, ssl=client_context()))[0] for _ in range(GUESTS)]
    while len(outlets) < GUESTS:
        await asyncio.sleep(0)

    async def move() -> float:
        arrived.clear()
        start = perf_counter()
        ears[0].write(request)
        while len(arrived) < GUESTS:
            await asyncio.sleep(0)
        return (perf_counter() - start) * 1000

    return move
