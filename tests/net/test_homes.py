"""Homes behind NAT, with a relay between them. The functions that are not tests run inside the namespaces."""

import pytest

from fireworks.net.client.guest import Guest
from fireworks.net.client.ticket import Ticket
from fireworks.net.protocol import limits
from fireworks.net.protocol.invite import read_invite
from fireworks.net.protocol.relays import parse_relay
from fireworks.net.transport import adapters
from fireworks.net.transport.relay import check_relay
from fireworks.room.dealing import has_played_its_last
from fireworks.room.policy import Server
from staging.relay import running_relay
from tests.cli.processes import FIREWORKS
from tests.net.namespaces import HOME, RELAY, cue, rung, say
from tests.net.tables import new_hosting, until


@pytest.fixture
def internet(network):
    internet = network.internet()
    internet.relay = network.cleanup.enter_context(running_relay(interface=RELAY, prefix=internet.enter))
    return internet


async def test_a_host_and_two_guests_each_behind_a_nat_finish_a_game(network, internet):
    ann, bob, cleo = [network.home(internet, number) for number in (1, 2, 3)]
    relay, as_a_bot = internet.relay, ("--bot", "steady", "--pace", "0")
    server = ann.start(*FIREWORKS, "serve", "--players", "2", "--relay", relay.tcp, "--json")
    first = await server.said()
    assert read_invite(first["invite"]).addresses == ((HOME, first["port"]),)
    guests = [
        bob.start(*FIREWORKS, "join", first["invite"], *as_a_bot),
        cleo.start(*FIREWORKS, "join", first["code"], "--relay", relay.ws, *as_a_bot),
    ]
    assert (await server.said())["turns"] > 40
    for program in (server, *guests):
        await program.finish()


def hurry():
    limits.BEAT_SECONDS, adapters.CHECK_SECONDS = 0.5, 0.2


async def host_a_game(url):
    hurry()
    hosting = new_hosting("", relays=[url], policy=Server(2, last_game=1), seed="1")
    say(hosting.invite.text)
    await rung(hosting.room.game_ended, lambda: has_played_its_last(hosting.room.state))
    say(
        [[repr(turn.move) for turn in hosting.room.state.record.game.turns], hosting.invite.addresses[0].host]
    )
    await cue()


async def play_both_seats(text):
    """It pauses after the tenth move, and goes on without waiting to hear whether it is still connected."""
    hurry()
    guests, made = [Guest(Ticket(read_invite(text), name), name.encode()) for name in ("Ann", "Bob")], []

    def mover():
        sessions = [guest.session for guest in guests if guest.session and guest.session.is_connected]
        ready = [each for each in sessions if each.view.board.turn == len(made) and each.view.legal_moves()]
        return next(iter(ready), None)

    def is_over():
        return all(guest.session and guest.session.finished_record for guest in guests)

    while await until(lambda: mover() or is_over()) is not True:
        if len(made) == 10:
            say("paused")
            await cue()
        session = await until(mover)
        made.append(session.view.legal_moves()[-1])
        session.submit(made[-1])
    say([repr(move) for move in made])


@pytest.mark.parametrize("who", ["host", "guest"])
async def test_a_change_of_address_in_a_game_loses_and_doubles_no_move(network, internet, who):
    homes = {"host": network.home(internet, 1), "guest": network.home(internet, 2)}
    host = homes["host"].play(host_a_game, internet.relay.ws)
    guests = homes["guest"].play(play_both_seats, await host.said())
    assert await guests.said() == "paused"
    homes[who].move_to("192.168.77.99")
    guests.go_on()
    made = await guests.said()
    assert await host.said() == [made, "192.168.77.99" if who == "host" else HOME]
    assert len(made) > 40


async def try_to_join(text, url):
    guest = Guest(Ticket(read_invite(text).with_relays((parse_relay(url),)), "Bob"), b"")
    say(
        [
            (await rung(guest.changed, lambda: guest.farewell)).reason,
            (await check_relay(parse_relay(url))).name,
        ]
    )


@pytest.mark.parametrize("url", [f"tcp://{RELAY}", "wss://relay.invalid"])
async def test_a_computer_with_no_network_is_told_that_it_has_no_internet(network, url):
    assert await network.computer().play(try_to_join, "K7QD-2MXF", url).said() == [
        "no-internet",
        "NO_INTERNET",
    ]


async def list_addresses():
    say(adapters.own_hosts("0.0.0.0"))


async def test_adapters_that_are_virtual_or_down_come_last(network):
    here, there = network.computer(), network.computer()
    for number, name in enumerate(["eth0", "docker0", "wlan0"], 1):
        network.cable(here, f"10.0.{number}.1", there, f"10.0.{number}.2", name)
    there.ip("link set eth0 down")
    assert await here.play(list_addresses).said() == ["10.0.3.1", "10.0.2.1", "10.0.1.1"]
