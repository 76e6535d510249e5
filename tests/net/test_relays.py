"""Tables that are reached through the real transit relay, on loopback."""

import asyncio
import contextlib
import itertools
import os
import signal
import socket
import sys
from contextlib import asynccontextmanager
from functools import partial
from random import Random

import pytest
from msgspec.structs import replace

from fireworks.net.protocol import limits
from fireworks.net.protocol.addresses import Address
from fireworks.net.protocol.invite import Invite, read_invite
from fireworks.net.protocol.network_options import NetworkOptions
from fireworks.net.protocol.relays import PUBLIC_RELAYS, Relay, parse_relay
from fireworks.net.protocol.table_code import CodeKeys
from fireworks.net.server.reachability import Outlook
from fireworks.net.transport import tls, websocket
from fireworks.net.transport.relay import RelayListener, RelayState, check_relay
from fireworks.net.transport.tls import Identity
from fireworks.play.hosting import Hosting
from fireworks.play.saved_room import HostSetup, SavedRoom
from fireworks.room.client import Presence
from fireworks.room.commands.deals import Start
from fireworks.room.commands.talk import Say
from fireworks.room.options import RoomOptions
from fireworks.room.state import RoomState
from fireworks.room.updates import DisconnectReason
from fireworks.storage.rows import SaveKind
from fireworks.storage.save_slot import SaveSlot
from fireworks.system import background_tasks
from staging.relay import certificate_for_loopback, running_relay
from tests.net.proxy import Proxy, WebProxy
from tests.net.tables import Party, party, resumed_hosting, until
from tests.pictures import NAMES

NOWHERE = "tcp://127.0.0.1:1"


@pytest.fixture
def hurried(monkeypatch):
    """A guest that should get in must then wait, or it may give up before the host is at the relay."""
    monkeypatch.setattr(limits, "RELAY_RETRY_SECONDS", (0, 0.01))
    monkeypatch.setattr(limits, "HOST_SEARCH_SECONDS", 0)
    monkeypatch.setattr(limits, "CODE_SECONDS", 0)


def through(*relays, **state):
    return party(relays=relays, relay_only=True, **state)


def by_code(code, url):
    return read_invite(code).with_relays((parse_relay(url),))


async def parting(guest):
    return (await until(lambda: guest.presence is Presence.GONE and guest.farewell)).reason


async def play_out(table, guests, after_each_move=lambda: None):
    made = []
    while table.room.state.is_playing:
        board = table.room.state.record.game.board
        made.append(guests[board.current].session.view.legal_moves()[-1])
        await table.move(guests, made[-1])
        after_each_move()
    assert [turn.move for turn in table.room.state.record.game.turns] == made
    assert all(guest.session.finished_record.game == table.room.state.record.game for guest in guests)


@pytest.mark.parametrize("scheme", ["tcp", "ws"])
async def test_a_whole_game_passes_through_a_relay_that_sees_no_name_and_no_secret(relay, scheme):
    async with Proxy(parse_relay(relay.tcp).address) as tap, through(f"tcp://{tap.address}") as table:
        invite, code = table.hosting.invite, table.hosting.code
        assert (invite.addresses, table.hosting.reach.listener) == ((), None)
        theirs = replace(invite, relays=(parse_relay(getattr(relay, scheme)),))
        guests = [
            await table.join("Annabelle", invite=theirs),
            await table.join("Bartholomew", invite=by_code(code, getattr(relay, scheme))),
        ]
        guests[0].send(Say("Good evening"))
        guests[0].send(Start(0))
        await until(lambda: all(guest.session for guest in guests))
        assert [person.relayed for person in guests[0].status.people] == [True, True]
        await play_out(table, guests)
    assert len(tap.carried) > 10_000
    secrets = [invite.secret, invite.fingerprint, CodeKeys.of(code).key]
    words = ["Annabelle", "Bartholomew", "Good evening", "fireworks", code, *map(bytes.hex, secrets)]
    assert [each for each in [*secrets, *map(str.encode, words)] if each in tap.carried] == []


async def test_a_direct_address_is_preferred_and_a_dead_one_is_passed_over(relay, monkeypatch):
    monkeypatch.setattr(limits, "HEAD_START_SECONDS", 600)
    async with party(relays=[relay.tcp]) as table:
        near, far = (
            await table.join("Ann"),
            await table.join("Bob", invite=table.via(Address("127.0.0.1", 1))),
        )
        assert (near.me.relayed, far.me.relayed) == (False, True)


async def test_a_full_table_that_dials_at_once_all_gets_in(relay):
    async with through(relay.tcp, relay.ws, options=RoomOptions(watchers=True)) as table:
        guests = [table.arrive(name) for name in NAMES[:5]]
        guests += [
            table.arrive("W", watch=True, invite=by_code(table.hosting.code, relay.ws)) for _ in range(3)
        ]
        await until(lambda: all(guest.me for guest in guests))
        assert len(table.room.state.people) == 8


async def test_a_relay_that_cuts_every_few_moves_loses_and_doubles_none(relay, hurried):
    async with Proxy(parse_relay(relay.ws).address) as cutter, through(f"ws://{cutter.address}") as table:
        guests, turns = await table.seat(2, waits=True), iter(range(200))
        await play_out(table, guests, lambda: next(turns) % 10 == 3 and cutter.cut())
        assert cutter.connections > 20


@pytest.mark.parametrize("harm", ["killed", "frozen"])
async def test_play_goes_on_through_a_second_relay_when_the_first_fails(relay, harm):
    if harm == "frozen" and sys.platform == "win32":
        pytest.skip("a process can't be frozen here")
    with running_relay() as first:
        async with through(first.ws, relay.tcp) as table:
            only_the_first = replace(table.hosting.invite, relays=(parse_relay(first.ws),))
            guests = await table.seat(2, invite=only_the_first)
            links = [guest.link for guest in guests]
            for guest in guests:
                guest.ticket = replace(guest.ticket, invite=table.hosting.invite)
            first.process.kill() if harm == "killed" else first.process.send_signal(signal.SIGSTOP)
            mover = guests[table.room.state.record.game.board.current].session
            mover.submit(move := mover.view.legal_moves()[-1])
            for link in links * limits.SILENT_BEATS * (harm == "frozen"):
                link.beat()
            await until(lambda: all(guest.session.view.board.turn for guest in guests))
            assert [turn.move for turn in table.room.state.record.game.turns] == [move]
            assert not {guest.link for guest in guests} & set(links)


async def test_the_host_follows_a_relay_that_goes_down_and_comes_back(hurried):
    with running_relay() as first:
        async with through(first.tcp) as table:
            reach = table.hosting.reach
            assert reach.outlook is Outlook.TESTING
            guest = await table.join("Ann", waits=True)
            await until(lambda: reach.outlook is Outlook.OPEN)
            first.process.kill()
            first.process.wait()
            await until(
                lambda: reach.outlook is Outlook.CLOSED and guest.obstacle is DisconnectReason.NO_RELAY
            )
            with running_relay(ports=first.ports):
                await until(lambda: reach.outlook is Outlook.OPEN and guest.presence is Presence.PRESENT)


async def test_a_right_code_that_is_typed_before_the_host_is_back_at_the_relay_gets_in(relay, hurried):
    async with through(relay.tcp) as table:
        saved = table.hosting.saved
        table.hosting.close()
        await background_tasks.finish()
        guest = table.arrive("Bob", invite=by_code(saved.setup.code, relay.tcp), waits=True)
        await until(lambda: guest.obstacle is DisconnectReason.CODE_UNANSWERED)
        with contextlib.closing(Hosting(saved)):
            await until(lambda: guest.me)
            assert guest.farewell is None


async def test_a_guest_waits_on_one_connection_and_is_seated_when_the_table_opens(relay, hurried):
    identity = Identity.create()
    async with Proxy(parse_relay(relay.tcp).address) as counter, party() as others:
        way = Relay("tcp", counter.address)
        guest = others.arrive(
            "Bob", invite=Invite((), identity.fingerprint, identity.secret, (way,)), waits=True
        )
        await until(lambda: guest.obstacle is DisconnectReason.NOBODY_HOSTING)
        network = NetworkOptions("127.0.0.1", relays=(parse_relay(relay.tcp),), relay_only=True)
        with contextlib.closing(Hosting(SavedRoom(RoomState(), HostSetup(network, identity)))):
            await until(lambda: guest.me)
            assert counter.connections == 3  # the wait, and the two that found the relay to be working
            guest.leave()


async def test_a_guest_who_has_waited_still_prefers_a_direct_address(relay, hurried, monkeypatch):
    async with party(relays=[relay.tcp]) as table:
        saved = SavedRoom(RoomState(), HostSetup(table.hosting.reach.options, table.hosting.identity))
        table.hosting.close()
        await background_tasks.finish()
        monkeypatch.setattr(limits, "RETRY_SECONDS", (600,))
        monkeypatch.setattr(limits, "HEAD_START_SECONDS", 600)
        guest = table.arrive("Bob", waits=True)
        await until(lambda: guest.obstacle is DisconnectReason.NOBODY_HOSTING)
        with contextlib.closing(Hosting(saved, or_any_port=False)):
            assert not (await until(lambda: guest.me)).relayed


async def test_each_failure_names_its_cause(relay, hurried):
    async with party() as table:
        closed = replace(table.hosting.invite, addresses=())
        causes = {
            DisconnectReason.NOBODY_HOSTING: closed.with_relays(
                (parse_relay(NOWHERE), parse_relay(relay.ws))
            ),
            DisconnectReason.NO_RELAY: closed.with_relays((parse_relay(NOWHERE),)),
            DisconnectReason.RELAYS_NOT_ALLOWED: closed.with_relays(PUBLIC_RELAYS),
            DisconnectReason.CODE_UNANSWERED: by_code("K7QD-2MXF", relay.tcp),
        }
        assert [await parting(table.arrive("X", invite=invite)) for invite in causes.values()] == list(causes)


async def test_a_new_invite_shuts_out_the_old_one_and_its_code_but_not_those_at_the_table(relay, monkeypatch):
    async with through(relay.tcp) as table:
        old, old_code, member = table.hosting.invite, table.hosting.code, await table.join("Ann")
        table.hosting.new_invite()
        assert await parting(table.arrive("Eve", invite=old)) is DisconnectReason.REVOKED
        assert (await table.join("Bob", invite=by_code(table.hosting.code, relay.tcp))).me
        (link := member.link).abort()
        await until(lambda: member.link is not link and member.presence is Presence.PRESENT)
        monkeypatch.setattr(limits, "HOST_SEARCH_SECONDS", 0)
        monkeypatch.setattr(limits, "CODE_SECONDS", 0)
        assert (
            await parting(table.arrive("Eve", invite=by_code(old_code, relay.tcp)))
            is DisconnectReason.CODE_UNANSWERED
        )


async def test_a_saved_table_opens_again_at_its_relay_with_its_invite_and_code(relay, library):
    async with through(relay.ws, save_slot=SaveSlot(library, SaveKind.HOST)) as table:
        guests = await table.seat(2)
        table.hosting.close()
        await background_tasks.finish()
        with contextlib.closing(resumed_hosting(library)) as again:
            assert (again.invite, again.code) == (table.hosting.invite, table.hosting.code)
            await until(lambda: all(person.is_here for person in again.room.state.people))
            await Party(again).move(guests)


# Relays that lie.


@asynccontextmanager
async def lying_relay(answer):
    """It reads a request, and leaves the rest to `answer`."""
    tasks = []

    async def serve(reader, writer):
        tasks.append(asyncio.current_task())
        with contextlib.closing(writer), contextlib.suppress(OSError, asyncio.CancelledError):
            await reader.readline()
            await answer(reader, writer)

    async with await asyncio.start_server(serve, "127.0.0.1", 0) as server:
        yield Relay("tcp", Address(*server.sockets[0].getsockname()))
    for task in tasks:
        task.cancel()
    await asyncio.gather(*tasks)


async def test_a_stranger_that_a_relay_joins_a_guest_to_is_told_nothing():
    identity, heard = Identity.create(), []

    async def pose_as_the_host(reader, writer):
        writer.write(b"ok\n\x01")
        await writer.start_tls(identity.server_context())
        with contextlib.suppress(OSError):
            heard.append(await reader.read())

    async with party() as table, lying_relay(pose_as_the_host) as liar:
        guest = table.arrive("Ann", invite=replace(table.hosting.invite, addresses=(), relays=(liar,)))
        assert await parting(guest) is DisconnectReason.NO_RELAY
    assert (b"".join(heard), guest.link) == (b"", None)


async def test_a_stranger_that_a_relay_joins_the_host_to_is_refused_with_no_name_or_card(relay):
    async with through(relay.tcp) as table:
        await table.seat(2)
        link = await table.raw_link()
        stranger = table.arrive("Eve", invite=replace(table.hosting.invite, secret=bytes(10)))
        link.send(stranger._hello(bytes(16)))
        await link.lost
        assert [message.reason for message in link.heard] == [DisconnectReason.WRONG_INVITE]


async def test_a_relay_cannot_answer_a_code_with_an_invite_of_its_own():
    async with party() as table:
        forged = CodeKeys(b"", os.urandom(32)).seal(table.hosting.invite.text)

        async def swap(reader, writer):
            writer.write(b"ok\n\x01" + len(forged).to_bytes(2) + forged)

        async with lying_relay(swap) as liar:
            guest = table.arrive("Ann", invite=by_code("K7QD-2MXF", str(liar)))
            assert await parting(guest) is DisconnectReason.NO_RELAY
        assert not table.room.state.people


async def test_junk_at_any_step_of_the_handshake_gives_a_clear_refusal(hurried, monkeypatch):
    keys = CodeKeys.of("K7QD-2MXF")
    monkeypatch.setattr(CodeKeys, "of", lambda code: keys)
    monkeypatch.setattr(limits, "QUICK_RETRIES_AT_A_RELAY", limits.Rate(0, 0))
    chance, answers = Random(13), []

    async def talk_junk(reader, writer):
        start = (
            b"ok\n\x01\x00\x20"[: chance.randrange(7)] if chance.random() < 0.8 else b"ok\n\x01\x16\x03\x03"
        )
        answers.append(start + chance.randbytes(chance.choice([0, 1, 5, 40, 3000])))
        writer.write(answers[-1])

    async with lying_relay(talk_junk) as liar, party(relays=[liar]) as table:
        invites = [replace(table.hosting.invite, addresses=()), by_code("K7QD-2MXF", str(liar))]
        reasons = {await parting(table.arrive("X", invite=invite)) for invite in invites * 60}
        assert reasons == {DisconnectReason.NO_RELAY}
        await until(lambda: table.hosting.reach.outlook is Outlook.CLOSED)
        assert (await table.join("Ann")).me
    assert len(answers) > 120


# Where connections go.


@pytest.mark.parametrize("scheme", ["tcp", "ws"])
async def test_a_relay_is_reached_though_its_first_address_never_answers(relay, scheme, monkeypatch):
    async def both_families(host, port, **how):
        stream = socket.SOCK_STREAM, socket.IPPROTO_TCP, ""
        return [
            (socket.AF_INET6, *stream, ("::1", port, 0, 0)),
            (socket.AF_INET, *stream, ("127.0.0.1", port)),
        ]

    async def without_ipv6(stream, place):
        await (asyncio.Event().wait() if stream.family == socket.AF_INET6 else connect(stream, place))

    loop = asyncio.get_running_loop()
    connect = loop.sock_connect
    monkeypatch.setattr(loop, "getaddrinfo", both_families)
    monkeypatch.setattr(loop, "sock_connect", without_ipv6)
    monkeypatch.setattr(limits, "NEXT_ADDRESS_SECONDS", 0.01)
    by_name = parse_relay(getattr(relay, scheme).replace("127.0.0.1", "localhost"))
    assert await check_relay(by_name) is RelayState.WORKING


async def test_a_relay_that_works_is_not_tested_again_until_there_is_a_reason(hurried, monkeypatch):
    async def check(relay, listen):
        tests.append(relay)
        return RelayState.WORKING

    tests = []
    monkeypatch.setattr("fireworks.net.transport.relay.check_relay", check)
    listener = RelayListener(parse_relay(NOWHERE), "")
    await until(lambda: tests)
    loop = asyncio.get_running_loop()
    with monkeypatch.context() as hurrying:  # each look at the clock takes a second
        hurrying.setattr(loop, "time", partial(next, itertools.count(loop.time())))
        for _ in range(120):
            await asyncio.sleep(0)
    assert len(tests) == 1
    listener.network_changed()
    await until(lambda: len(tests) == 2)
    await listener.close()


async def test_an_app_kept_to_loopback_dials_no_other_relay_and_looks_up_no_name(monkeypatch):
    asked = []
    monkeypatch.setattr(socket, "getaddrinfo", lambda host, *rest, **more: asked.append(host) or [])
    monkeypatch.setattr(socket.socket, "connect", lambda stream, address: asked.append(address))
    monkeypatch.setenv("https_proxy", "http://127.0.0.1:1")
    far = [*PUBLIC_RELAYS, *map(parse_relay, ["ws://192.0.2.1", "tcp://localhost.example", "tcp://0.0.0.0"])]
    async with through(*far) as table:
        assert {each.state for each in table.hosting.reach.relays} == {RelayState.NOT_ALLOWED}
        for invite in (table.hosting.invite, read_invite("k7qd-2mxf").with_relays(tuple(far))):
            assert await parting(table.arrive("X", invite=invite)) is DisconnectReason.RELAYS_NOT_ALLOWED
    monkeypatch.delenv("FIREWORKS_LISTEN")
    assert await check_relay(PUBLIC_RELAYS[0], listen="127.0.0.1") is RelayState.NOT_ALLOWED
    assert asked == []


def test_a_relay_on_loopback_is_not_dialled_through_a_proxy_elsewhere(monkeypatch):
    monkeypatch.setenv("https_proxy", "proxy.example:3128")
    monkeypatch.delenv("no_proxy", raising=False)
    proxies = [websocket._proxy_for(relay) for relay in (parse_relay("wss://127.0.0.1"), PUBLIC_RELAYS[0])]
    assert proxies == [None, "http://proxy.example:3128"]


async def test_a_relay_cannot_send_the_app_on_to_another_address(relay):
    async def redirect(reader, writer):
        await reader.readuntil(b"\r\n\r\n")
        writer.write(f"HTTP/1.1 302 Found\r\nLocation: {relay.ws}\r\nContent-Length: 0\r\n\r\n".encode())

    async with lying_relay(redirect) as liar:
        assert await check_relay(liar._replace(scheme="ws")) is RelayState.FAILING


async def test_a_game_passes_through_an_https_proxy_to_a_relay_whose_certificate_is_trusted(
    tmp_path, monkeypatch
):
    certificate = certificate_for_loopback(tmp_path / "relay.pem")
    with running_relay(certificate=certificate) as secure:
        way = parse_relay(secure.ws)
        tls.trusting_the_system.cache_clear()
        assert await check_relay(way) is RelayState.FAILING
        tls.trusting_the_system.cache_clear()
        async with WebProxy(way.address) as proxy:
            monkeypatch.setenv("SSL_CERT_FILE", str(certificate))
            monkeypatch.setenv("https_proxy", f"http://{proxy.address}")
            monkeypatch.delenv("no_proxy", raising=False)
            async with through(way) as table:
                await play_out(table, await table.seat(2))
        assert proxy.request == [b"CONNECT", str(way.address).encode()]
        assert len(proxy.carried) > 10_000
