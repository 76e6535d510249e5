import asyncio
import gc
import sys
import threading
from types import SimpleNamespace

import pytest

from fireworks.net.protocol.addresses import Address
from fireworks.net.transport import port_mapping
from fireworks.net.transport.port_mapping import LEASE_SECONDS, Obstacle, PortMapping

PORT = 47325
HOME = "192.168.1.20"
PUBLIC = "11.22.33.44"  # only a label: nothing here opens a socket
NEIGHBOURS = ("192.168.1.99", PORT, "Fireworks", True, 0)


class FakeRouter:
    """What `miniupnpc.UPnP` offers, with its plain Exceptions."""

    lanaddr = HOME

    def __init__(self):
        self.outside = PUBLIC
        self.mappings = {}
        self.searches = []
        self.added = 0
        self.present = self.allows = self.leases = self.renews = self.lists = True
        self.stalls_at = None
        self.stalled = threading.Event()
        self.go_on = threading.Event()

    def __call__(self, interface):
        self.searches.append(interface)
        return self

    def stall(self, step):
        if step == self.stalls_at:
            self.stalled.set()
            self.go_on.wait()

    def discover(self):
        self.stall("search")

    def selectigd(self):
        if not self.present:
            raise Exception("No UPnP device discovered")

    def externalipaddress(self):
        return self.outside

    def getspecificportmapping(self, port, protocol):
        return self.mappings.get(port) if self.lists else None

    def addportmapping(self, port, protocol, host, inside_port, description, remote, seconds):
        self.stall("add")
        if not self.allows:
            raise Exception("Action not authorized")
        if port in self.mappings and not (self.renews and self.mappings[port][:2] == (host, inside_port)):
            raise Exception("ConflictInMappingEntry")
        if seconds and not self.leases:
            raise Exception("OnlyPermanentLeasesSupported")
        self.mappings[port] = (host, inside_port, description, True, seconds)
        self.added += 1
        return True

    def deleteportmapping(self, port, protocol):
        del self.mappings[port]


@pytest.fixture
def router(monkeypatch):
    gc.collect()  # Qt crashes if another thread collects the timers of an earlier test's loop
    router = FakeRouter()
    monkeypatch.setitem(sys.modules, "miniupnpc", SimpleNamespace(UPnP=router))
    monkeypatch.delenv("FIREWORKS_LISTEN")
    yield router
    router.go_on.set()
    join_threads()


@pytest.fixture
def hurried(monkeypatch):
    monkeypatch.setattr(port_mapping, "RENEW_SECONDS", 0.001)
    monkeypatch.setattr(port_mapping, "RETRY_SECONDS", 0.001)


@pytest.fixture
def mapping(router):
    mapping = PortMapping(PORT)
    yield mapping
    mapping._stopping.set()  # even after a failure, no thread outlives the fake


def join_threads():
    for thread in threading.enumerate():
        if thread.name == "port mapping":
            thread.join(10)


async def next_outcome(mapping):
    rang = asyncio.Event()
    mapping.changed.connect(rang.set)
    mapping.start()
    await rang.wait()
    return mapping.outcome


async def test_the_same_port_is_leased_and_then_given_back(router, mapping):
    assert mapping.outcome is None
    assert await next_outcome(mapping) == Address(PUBLIC, PORT)
    assert router.mappings == {PORT: (HOME, PORT, "Fireworks", True, LEASE_SECONDS)}
    await mapping.stop()
    assert not router.mappings


async def test_it_works_on_the_loop_of_the_window(qapp, router, mapping):
    assert await next_outcome(mapping) == Address(PUBLIC, PORT)
    await mapping.stop()
    assert not router.mappings


@pytest.mark.parametrize("lists", [True, False])
@pytest.mark.parametrize("theirs", [NEIGHBOURS, ("192.168.1.20", 22, "ssh", True, 0)])
async def test_a_taken_port_is_left_to_its_owner(router, mapping, theirs, lists):
    router.mappings[PORT], router.lists = theirs, lists
    outside = await next_outcome(mapping)
    assert outside.port != PORT
    assert router.mappings[outside.port][:2] == (HOME, PORT)
    await mapping.stop()
    assert router.mappings == {PORT: theirs}


async def test_a_mapping_left_by_a_crash_is_taken_over(router, mapping):
    router.mappings[PORT], router.renews = (HOME, PORT, "Fireworks", True, 0), False
    assert await next_outcome(mapping) == Address(PUBLIC, PORT)
    await mapping.stop()
    assert not router.mappings


async def test_a_router_with_only_permanent_leases_gives_one(router, mapping):
    router.leases = False
    assert await next_outcome(mapping) == Address(PUBLIC, PORT)
    assert router.mappings[PORT][-1] == 0
    await mapping.stop()
    assert not router.mappings


@pytest.mark.parametrize("renews", [True, False])
async def test_renewal_keeps_the_port_and_follows_the_outside_address(router, mapping, hurried, renews):
    router.mappings[PORT], router.renews = NEIGHBOURS, renews
    first = await next_outcome(mapping)
    router.outside = "11.22.33.45"
    assert await next_outcome(mapping) == Address("11.22.33.45", first.port)
    assert router.added > 1
    await mapping.stop()
    assert router.mappings == {PORT: NEIGHBOURS}


async def test_a_router_that_goes_and_comes_back_is_asked_again(router, mapping, hurried):
    await next_outcome(mapping)
    router.present = False
    assert await next_outcome(mapping) is Obstacle.NO_ROUTER
    router.mappings.clear()
    router.present = True
    assert await next_outcome(mapping) == Address(PUBLIC, PORT)
    await mapping.stop()


@pytest.mark.parametrize(
    ("trait", "value", "obstacle"),
    [
        ("present", False, Obstacle.NO_ROUTER),
        ("allows", False, Obstacle.REFUSED),
        ("outside", "100.64.3.4", Obstacle.CARRIER_NAT),
        ("outside", "192.168.0.2", Obstacle.CARRIER_NAT),
        ("outside", "", Obstacle.CARRIER_NAT),
    ],
)
async def test_each_obstacle_is_told_apart(router, mapping, trait, value, obstacle):
    setattr(router, trait, value)
    assert await next_outcome(mapping) is obstacle
    assert not router.mappings
    await mapping.stop()


@pytest.mark.parametrize(("listen", "default"), [("127.0.0.1", ""), ("", "127.0.0.1")])
async def test_a_host_on_loopback_asks_no_router(router, monkeypatch, listen, default):
    monkeypatch.setenv("FIREWORKS_LISTEN", default)
    mapping = PortMapping(PORT, listen)
    assert await next_outcome(mapping) is Obstacle.SWITCHED_OFF
    await mapping.stop()
    assert not router.searches


async def test_the_port_leads_to_the_address_that_is_listened_on(router):
    mapping = PortMapping(PORT, "192.168.1.21")
    try:
        await next_outcome(mapping)
        assert router.searches == [router.mappings[PORT][0]] == ["192.168.1.21"]
    finally:
        await mapping.stop()


async def test_a_mapping_granted_after_the_stop_is_removed(router, mapping):
    router.stalls_at = "add"
    mapping.start()
    await asyncio.to_thread(router.stalled.wait)
    asyncio.get_running_loop().call_soon(router.go_on.set)
    await mapping.stop()
    assert (router.added, router.mappings, mapping.outcome) == (1, {}, None)


async def test_a_stop_during_the_search_neither_waits_nor_maps(router, mapping, monkeypatch):
    monkeypatch.setattr(port_mapping, "STOP_SECONDS", None)
    router.stalls_at = "search"
    mapping.start()
    await asyncio.to_thread(router.stalled.wait)
    await mapping.stop()
    router.go_on.set()
    await asyncio.to_thread(join_threads)
    assert not router.added


async def test_a_silent_router_does_not_hold_up_the_stop(router, mapping, monkeypatch):
    monkeypatch.setattr(port_mapping, "STOP_SECONDS", 0)
    router.stalls_at = "add"
    mapping.start()
    await asyncio.to_thread(router.stalled.wait)
    await mapping.stop()
    assert mapping.outcome is None


async def test_without_miniupnpc_the_host_is_told_so(mapping, monkeypatch):
    monkeypatch.setitem(sys.modules, "miniupnpc", None)
    assert await next_outcome(mapping) is Obstacle.NOT_INSTALLED
    await mapping.stop()
