"""Joining and moving through the real relay, beside the same over a direct connection.

A direct table takes turns with two that open no port. Joining is by invite, until the guest is welcomed. A
move is to four guests, and is the median of 600.
"""

import asyncio
from argparse import Namespace
from collections.abc import Iterator
from statistics import median
from time import perf_counter

from benchmarks import Figure
from benchmarks.network import GUESTS, MOVES, Trial, join, mover, open_table
from fireworks.net.protocol.network_options import NetworkOptions
from fireworks.net.protocol.relays import parse_relay
from fireworks.play.hosting import Hosting
from fireworks.room.client import Presence
from fireworks.system import background_tasks
from staging.relay import running_relay

JOINS = 31  # a table admits only so many newcomers at once
_SECONDS_BETWEEN_JOINS = 0.2  # for the last guest to be gone, and the host to wait at the relay again


def measure(options: Namespace) -> Iterator[Figure]:
    with running_relay() as relay:
        joins, moves = asyncio.run(_measure(relay.tcp, relay.ws))
    for what, (direct, *relayed), limit in (("Joining", joins, 3), ("A move", moves, 2)):
        for scheme, ours in zip(("tcp", "ws"), relayed, strict=True):
            yield Figure(f"{what} through a {scheme}:// relay", ours, direct, "ms directly", limit)


async def _measure(*urls: str) -> tuple[list[float], list[float]]:
    """The times to join and to move: directly, and then through each relay."""
    tables = [open_table(NetworkOptions("127.0.0.1", 0)), *(open_table(_only_through(url)) for url in urls)]
    joins = await _in_turn(JOINS, *map(_joiner, tables))
    guests = {table: [join(table) for _ in range(GUESTS)] for table in tables}
    moves = await _in_turn(MOVES, *(mover(table, guests[table]) for table in tables))
    for table in tables:
        for guest in guests[table]:
            guest.leave()
        table.close()
    await background_tasks.finish()
    return joins, moves


def _only_through(url: str) -> NetworkOptions:
    relay = parse_relay(url)
    assert relay
    return NetworkOptions("127.0.0.1", 0, relays=(relay,), relay_only=True)


def _joiner(hosting: Hosting) -> Trial:
    async def join_and_leave() -> float:
        await asyncio.sleep(_SECONDS_BETWEEN_JOINS)
        start = perf_counter()
        guest = join(hosting)
        while guest.presence is not Presence.PRESENT:
            if guest.farewell:
                raise RuntimeError(f"a guest could not join: {guest.farewell}")
            await asyncio.sleep(0)
        taken = perf_counter() - start
        guest.leave()
        return taken * 1000

    return join_and_leave


async def _in_turn(rounds: int, *trials: Trial) -> list[float]:
    results = [[await trial() for trial in trials] for _ in range(rounds)]
    return [median(column) for column in zip(*results, strict=True)]
