"""Real multicast DNS and UPnP. The functions that are not tests run as programs inside the namespaces."""

import asyncio
from importlib.util import find_spec

import pytest

from fireworks.model.doctor import check_this_computer, report
from fireworks.net.client.guest import Guest
from fireworks.net.client.ticket import Ticket
from fireworks.net.protocol.addresses import Address
from fireworks.net.protocol.invite import Invite, read_invite
from fireworks.net.transport import discovery
from fireworks.net.transport.discovery import MOST_ADDRESSES, MOST_ROOMS, SERVICE_TYPE, Announcer, Browser
from fireworks.net.transport.port_mapping import Obstacle
from fireworks.room.client import OwnerClient, Presence
from fireworks.storage.settings import Settings
from fireworks.system import background_tasks, folders
from tests.net.namespaces import HOME, ROUTER_OUTSIDE, cue, rung, say
from tests.net.tables import new_hosting

needs_upnp = pytest.mark.skipif(not find_spec("miniupnpc"), reason="miniupnpc has no wheel for this Python")

ANN, BOB = "192.168.77.2", "192.168.77.3"


@pytest.fixture
def neighbours(network):
    ann, bob = network.computer(), network.computer()
    network.cable(ann, ANN, bob, BOB)
    return ann, bob


async def arrive(invite):
    guest = Guest(Ticket(invite, "Bob"), b"Bob's computer")
    await rung(guest.changed, lambda: guest.presence is not Presence.CONNECTING)
    presence = guest.presence.name
    guest.leave()
    return presence


async def knock_nearby():
    browser = Browser()
    await browser.start()
    tables = await rung(browser.changed, lambda: browser.rooms)
    say(await arrive(Invite(tables[0].addresses)))
    await browser.stop()


async def browse():
    discovery._CHECK_SECONDS, discovery._ANSWER_MILLISECONDS = 0.2, 1000
    browser = Browser()
    browser.changed.connect(lambda: say([[t.name, *map(str, t.addresses)] for t in browser.rooms]))
    await browser.start()
    await cue()
    await browser.stop()


async def listed(browsing, count):
    while len(tables := await browsing.said()) != count:
        pass
    return sorted(tables)


async def announce(name, port, seconds=3600):
    discovery._ADDRESS_SECONDS = seconds  # by default, too long for anything but a goodbye to end it
    hosting = new_hosting("", port)
    owner = OwnerClient(hosting.room, name)
    await rung(owner.changed, lambda: owner.is_captain)
    hosting.reach.announce(name)
    await cue()
    hosting.close()
    await background_tasks.finish()


async def test_a_neighbour_finds_a_table_and_knocks(neighbours):
    ann, bob = neighbours
    ann.play(announce, "Ann", 0, qt=True)
    assert await bob.play(knock_nearby, qt=True).said() == "KNOCKING"


async def test_the_table_of_a_host_that_crashes_disappears(neighbours):
    ann, bob = neighbours
    hosting, browsing = ann.play(announce, "Ann", 0, 1), bob.play(browse)
    await listed(browsing, 1)
    hosting.crash()
    await listed(browsing, 0)


async def test_two_hosts_with_one_name_both_appear_and_each_disappears(neighbours):
    ann, bob = neighbours
    first, second = ann.play(announce, "Zoë. 🎆", 5001), ann.play(announce, "Zoë. 🎆", 5002)
    browsing = bob.play(browse)
    assert await listed(browsing, 2) == [["Zoë. 🎆", f"{ANN}:5001"], ["Zoë. 🎆", f"{ANN}:5002"]]
    await first.finish()
    assert await listed(browsing, 1) == [["Zoë. 🎆", f"{ANN}:5002"]]
    await asyncio.gather(second.finish(), browsing.finish())


async def announce_too_much():
    from zeroconf import ServiceInfo
    from zeroconf.asyncio import AsyncZeroconf

    async with AsyncZeroconf() as sockets:
        for number in range(MOST_ROOMS + 10):
            service = ServiceInfo(
                SERVICE_TYPE,
                f"table{number}.{SERVICE_TYPE}",
                server=f"table{number}.local.",
                port=5000,
                parsed_addresses=["127.0.0.1", *(f"192.168.77.{host}" for host in range(10, 20))],
                properties={"name": b"\x1bEve\n\xff" + b"e" * 200},
            )
            await sockets.async_register_service(service, cooperating_responders=True)
        await cue()


async def test_what_strangers_announce_is_cleaned_and_bounded(neighbours):
    ann, bob = neighbours
    ann.play(announce_too_much)
    for name, *addresses in await listed(bob.play(browse), MOST_ROOMS):
        assert name == "Eve \ufffd" + "e" * 19
        assert 0 < len(addresses) <= MOST_ADDRESSES
        assert "127.0.0.1:5000" not in addresses


async def start_and_stop():
    for turns in range(5):
        for service in Browser(), Announcer("Ann", [Address(ANN, 5000)]):
            starting = asyncio.create_task(service.start())
            for _ in range(turns):
                await asyncio.sleep(0)
            await asyncio.gather(service.stop(), service.stop(), starting)
    say(len(asyncio.all_tasks()))


@pytest.mark.parametrize("change", ["link set lo up", "address flush dev lo"])
async def test_a_stop_at_any_moment_with_no_network_leaves_nothing_running(network, change):
    alone = network.computer()
    alone.ip(change)
    assert await alone.play(start_and_stop).said() == 1


async def host_for_outsiders():
    hosting = new_hosting("", 0)
    hosting.reach.let_outsiders_in(True)
    outcome = await rung(hosting.reach.changed, lambda: hosting.reach.mapping.outcome)
    say([str(outcome), hosting.reach.options.port, hosting.invite.text])
    await cue()
    hosting.close()
    await background_tasks.finish()


async def join(text):
    say(await arrive(read_invite(text)))


@needs_upnp
async def test_a_guest_outside_joins_through_the_router_and_the_port_closes_afterwards(network):
    home, router, friend = await network.behind_a_router()
    hosting = home.play(host_for_outsiders)
    outside, port, invite = await hosting.said()
    assert outside == f"{ROUTER_OUTSIDE}:{port}"
    assert f"{HOME}:{port}" in router.firewall()
    assert await friend.play(join, invite).said() == "PRESENT"
    await hosting.finish()
    assert HOME not in router.firewall()


@needs_upnp
async def test_a_router_behind_carrier_nat_is_recognised(network):
    home, router, _ = await network.behind_a_router(outside="100.64.0.1")
    outcome, *_ = await home.play(host_for_outsiders).said()
    assert outcome == Obstacle.CARRIER_NAT
    assert HOME not in router.firewall()


@needs_upnp
async def test_a_computer_with_no_router_is_told_so(network):
    outcome, *_ = await network.computer().play(host_for_outsiders).said()
    assert outcome == Obstacle.NO_ROUTER


async def check_the_computer():
    findings = await check_this_computer(Settings(folders.home()), lambda: True)
    await background_tasks.finish()
    say([{each.check: each.result for each in findings}, report(findings)])


@needs_upnp
async def test_the_doctor_tries_discovery_and_the_router_and_leaves_no_port_open(network):
    home, router, _ = await network.behind_a_router()
    results, text = await home.play(check_the_computer).said()
    assert results == dict.fromkeys(results, "ok") | {"relays": "skipped"}
    assert HOME not in router.firewall() + text
    assert ROUTER_OUTSIDE not in text
