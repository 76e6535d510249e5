"""Servers and bots that are stopped, killed, or unable to save, and then run again."""

import os
import sqlite3
import sys
from contextlib import closing

import pytest

from fireworks.net.client.guest import Guest
from fireworks.net.client.ticket import Ticket
from fireworks.net.protocol.invite import read_invite
from fireworks.room.commands.talk import Say
from fireworks.system import background_tasks
from tests.cli.processes import json_line, running
from tests.net.tables import until

needs_signals = pytest.mark.skipif(sys.platform == "win32", reason="Windows has no SIGTERM")
SERVE = ("serve", "--players", 2, "--port", 0, "--json")
RESUME = ("serve", "--resume", "--json")


async def seated(invite, *names):
    guests = []
    for name in names:
        guests.append(guest := Guest(Ticket(read_invite(invite), name), name.encode()))
        await until(lambda: guest.me)
    return guests


async def play(guests, turns):
    await until(lambda: all(guest.session for guest in guests))
    for _ in range(turns):
        board = guests[0].session.view.board
        session = guests[board.current].session
        session.submit(session.view.legal_moves()[-1])
        await until(lambda: all(guest.session.view.board.turn > board.turn for guest in guests))


async def leave(guests):
    for guest in guests:
        guest.leave()
    await background_tasks.finish()


async def test_killed_bots_regain_their_seats_by_the_same_command():
    async with running(*SERVE, "--players", 3, "--games", 1) as server:
        invite = (await json_line(server))["invite"]
        (ann,) = await seated(invite, "Ann")
        bot = ("join", invite, "--bot", "steady", "--pace", 3600)
        async with running(*bot), running(*bot):
            await until(lambda: ann.session)
        await until(lambda: len(ann.session.away) == 2)
        async with running(*bot), running(*bot):
            await until(lambda: not ann.session.away)
            assert (ann.status.knocks, len(ann.status.people)) == ((), 3)
        await leave([ann])


@needs_signals
async def test_a_bot_that_left_with_its_server_comes_back_with_it():
    async with running(*SERVE) as server:
        invite = (await json_line(server))["invite"]
        (ann,) = await seated(invite, "Ann")
        bot = ("join", invite, "--bot", "steady", "--pace", 3600)
        async with running(*bot) as first:
            await until(lambda: ann.session)
            server.terminate()
            assert (await server.wait(), await first.wait()) == (0, 0)
    async with running(*RESUME), running(*bot):
        await until(lambda: ann.session.is_connected and not ann.session.away)
        assert ann.status.knocks == ()
        await leave([ann])


async def test_each_resume_opens_a_table_that_no_other_copy_has():
    async with running(*SERVE) as one, running(*SERVE) as two:
        invites = {(await json_line(server))["invite"] for server in (one, two)}
    async with running(*RESUME) as one:
        first = (await json_line(one))["invite"]
        async with running(*RESUME) as two:
            assert {first, (await json_line(two))["invite"]} == invites
            async with running(*RESUME) as three:
                assert await three.wait() == 1
                assert b"open in another copy" in await three.stderr.read()


async def test_the_chat_outlasts_a_killed_server():
    async with running(*SERVE, "--players", 3) as server:
        invite = (await json_line(server))["invite"]
        (ann,) = await seated(invite, "Ann")
        ann.send(Say("back in five"))
        await until(lambda: ann.chat)
    async with running(*RESUME) as server:
        await json_line(server)
        (bob,) = await seated(invite, "Bob")
        assert [remark.text for remark in await until(lambda: bob.chat)] == ["back in five"]
        await leave([ann, bob])


@needs_signals
@pytest.mark.parametrize("guests_remember", [True, False])
async def test_a_server_says_what_it_could_not_save_and_the_players_hear_of_it(home, guests_remember):
    async with running(*SERVE) as server:
        guests = await seated((await json_line(server))["invite"], "Ann", "Bob")
        await play(guests, 2)
        with closing(sqlite3.connect(home / "library.sqlite3", isolation_level=None)) as other_program:
            other_program.execute("BEGIN EXCLUSIVE")
            await play(guests, 9)
            assert not guests[0].status.saving
            server.terminate()
            assert await server.wait() == 1
        log = (await server.stderr.read()).decode()
        assert "not saved: the running game as it stood after 11 turns" in log
        assert "works again" not in log
    if guests_remember:
        for lock in (home / "locks").iterdir():
            lock.unlink()  # as if nothing at all could be written
    else:
        await leave(guests)
        guests = [Guest(guest.ticket, guest.ticket.name.encode(), returning=True) for guest in guests]
    async with running(*RESUME):
        await until(lambda: all(guest.status and guest.status.rewound_to == 2 for guest in guests))
        await until(lambda: all(guest.session and guest.session.view.board.turn == 2 for guest in guests))
        await leave(guests)


@pytest.mark.skipif(not hasattr(os, "memfd_create"), reason="this Python has no files that live in memory")
async def test_a_table_opens_with_no_room_for_a_temporary_file():
    no_room = "import tempfile; tempfile.mkdtemp = None; from fireworks.cli import main; main()"
    async with running(*SERVE, program=(sys.executable, "-c", no_room)) as server:
        await leave(await seated((await json_line(server))["invite"], "Ann"))
        assert server.returncode is None
