import signal
import socket
import sys

import pytest

from fireworks.cli import main
from fireworks.engine import Game, Mode
from fireworks.net.client.guest import Guest
from fireworks.net.client.ticket import Ticket
from fireworks.net.protocol.invite import read_invite
from fireworks.room.client import Presence
from fireworks.room.commands.deals import Start
from fireworks.room.updates import DisconnectReason
from fireworks.system import background_tasks
from tests.cli.processes import json_line, running
from tests.net.tables import eager, until

WITHOUT_QT = (
    sys.executable,
    "-c",
    "import sys; sys.modules['PySide6'] = None; import runpy; runpy.run_module('fireworks', "
    "run_name='__main__')",
)


async def test_a_server_with_no_qt_plays_its_games_and_closes():
    arguments = (
        "serve",
        "--players",
        2,
        "--games",
        2,
        "--port",
        0,
        "--seed",
        7,
        "--mode",
        "WildCards",
        "--json",
    )
    async with running(*arguments, program=WITHOUT_QT) as server:
        text = (await json_line(server))["invite"]
        ann = eager(read_invite(text), "Ann")
        await until(lambda: ann.me)
        bob = eager(read_invite(text), "B\x1bob")
        first = await json_line(server)
        await until(lambda: ann.session and ann.session.view.board.ending)
        assert ann.session.view.events[-1].deck == Game.deal(2, mode=Mode.WILDCARDS, seed=7).deck
        assert (first["ok"], first["names"], first["ending"]) == (True, ["Ann", "Bob"], "bombs")

        ann.send(Start(1))
        assert (await json_line(server))["mode"] == "wildcards"
        assert await server.wait() == 0
        await until(lambda: ann.presence is bob.presence is Presence.GONE)
        assert bob.farewell.reason is DisconnectReason.CLOSED
        log = await server.stderr.read()
        assert b"Bob is here" in log
        assert text.rpartition("/")[2].encode() not in log
    await background_tasks.finish()


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such signals")
@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
async def test_a_server_stops_cleanly(stop):
    async with running("serve", "--players", 3, "--port", 0, "--json") as server:
        ann = Guest(Ticket(read_invite((await json_line(server))["invite"]), "Ann"), b"")
        await until(lambda: ann.me)
        server.send_signal(stop)
        assert await server.wait() == 0
        assert (await until(lambda: ann.farewell)).reason is DisconnectReason.CLOSED
        assert b"Traceback" not in await server.stderr.read()
    await background_tasks.finish()


async def test_a_public_address_goes_first_in_the_invite():
    async with running(
        "serve", "--players", 2, "--port", 0, "--json", "--public-address", "table.invalid:9"
    ) as server:
        assert read_invite((await json_line(server))["invite"]).addresses[0] == ("table.invalid", 9)


async def test_a_port_that_was_asked_for_and_is_taken_is_one_clear_line():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        async with running("serve", "--players", 2, "--port", taken.getsockname()[1]) as server:
            assert await server.wait() == 1
            (line,) = (await server.stderr.read()).splitlines()  # in the system's encoding
            assert b"another --port" in line


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("serve --players 7", "from 2 to 6"),
        ("serve --players 2 --port 70000", "65535"),
        ("serve --players 2 --mode pink", "wildcards"),
        ("serve --players 2 --public-address a/b", "not an address"),
        ("join fireworks://join/abc", "cut short"),
        ("local --players Ann", "2 to 6"),
    ],
)
def test_a_mistake_gets_one_line(arguments, cause, capsys):
    assert main(arguments.split()) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert cause in line
