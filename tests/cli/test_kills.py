"""A real process is killed at 100 seeded moments, in the middle of whatever it is doing."""

import asyncio
import contextlib
import os
import socket
import sys
from random import Random

import pytest

from fireworks.games.history import Filter
from fireworks.net.protocol import limits
from fireworks.net.protocol.invite import read_invite
from fireworks.system import background_tasks
from tests.cli.forks import forked
from tests.cli.processes import json_line
from tests.net.tables import eager, until

KILLS = 25  # in each of four runs

PLAYER = """
from fireworks.system.folders import home
from fireworks.storage.library import Library
from fireworks.games.record import Player
from fireworks.storage.rows import SaveKind
from fireworks.storage.save_slot import SaveSlot, resumable_games
from fireworks.games.deal import Deal
from fireworks.play.local import resume_local_game, start_local_game

library = Library(home())
while True:
    if saved := resumable_games(library):
        game = resume_local_game(SaveSlot(library, SaveKind.LOCAL, saved[0].key))
    else:
        game = start_local_game(Deal().make_record((Player("Ann"), Player("Bob"))), library)
    record = game.room.state.record
    session = game.session
    while not session.finished_record:
        session.lift()
        session.submit(session.view.legal_moves()[-1])
        print(f"{record.key}|{session.view.board.turn}|{session.view.turns[-1].move}", flush=True)
    game.leave()
"""


@pytest.mark.parametrize("seed", range(2))
async def test_a_killed_local_game_keeps_every_move_that_was_shown(library, seed):
    rng, shown = Random(seed), []
    for _ in range(KILLS):
        async with forked(program=(sys.executable, "-c", PLAYER)) as app:
            lines = [await app.stdout.readline() for _ in range(rng.randint(1, 12))]
            app.kill()
            lines += (await app.stdout.read()).splitlines(keepends=True)
            assert await app.stderr.read() == b""
        shown += [line.decode().strip().split("|") for line in lines if line.endswith(b"\n")]

    turns = {entry.key: library.record(entry.key).game.turns for entry in library.entries(Filter())}
    assert all(str(turns[key][int(turn) - 1].move) == move for key, turn, move in shown)
    assert len({(key, turn) for key, turn, _ in shown}) == len(shown)  # no turn was played twice
    endings = [entry.ending for entry in library.entries(Filter())]
    assert len(endings) > 1
    assert all(endings[1:])


def is_free(port):
    with contextlib.suppress(OSError), socket.create_server(("127.0.0.1", port)):
        return True
    return False


@pytest.mark.parametrize("seed", range(2))
async def test_a_killed_host_comes_back_with_every_move_and_its_guests_return(library, seed, monkeypatch):
    monkeypatch.setattr(limits, "RETRY_SECONDS", (0.01,))
    # Below those that other tests are handed. It looks free between kills, so each process tries its own.
    port = next(filter(is_free, range(21_000 + os.getpid() % 8000, 30_000)))
    rng, guests, invites = Random(seed), [], set()

    def progress():
        return max(
            (guest.session.game * 100 + guest.session.view.board.turn if guest.session else 0)
            for guest in guests
        )

    for _ in range(KILLS):
        async with forked(
            "serve", "--resume", "--players", 2, "--games", 99, "--port", port, "--json"
        ) as server:
            invites.add(text := (await json_line(server))["invite"])
            invite = read_invite(text)
            guests = guests or [eager(invite, name, -1, bot=True) for name in ("Ann", "Bob")]
            target = max(progress(), 100) + rng.randint(1, 12)
            await until(lambda: progress() >= target)
            for _ in range(rng.randrange(60)):
                await asyncio.sleep(0)
            server.kill()
        for session in [guest.session for guest in guests if guest.session]:
            saved = library.record(session.key).game.events_for(session.view.viewer)
            assert saved[: len(session.view.events)] == session.view.events

    assert len(invites) == 1
    endings = [entry.ending for entry in library.entries(Filter())]
    assert len(endings) > 1
    assert all(endings[1:])
    for guest in guests:
        guest.leave()
    await background_tasks.finish()
