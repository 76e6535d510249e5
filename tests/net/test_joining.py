import asyncio
import socket

import pytest
from msgspec.structs import replace

from fireworks import __version__
from fireworks.engine import Onlooker
from fireworks.games.deal import Deal
from fireworks.net.protocol.addresses import Address
from fireworks.net.protocol.messages import Hello
from fireworks.net.transport.tcp import Listener
from fireworks.room import members
from fireworks.room.client import Presence
from fireworks.room.commands.deals import Configure, SetRoomOptions, Start
from fireworks.room.commands.seats import AnswerKnock, Remove, Reorder
from fireworks.room.commands.talk import Rename, Say
from fireworks.room.options import RoomOptions
from fireworks.room.policy import Hosted, Server
from fireworks.room.updates import MOST_KNOCKS, DisconnectReason, Farewell
from fireworks.system import background_tasks
from fireworks.text.network import farewell_sentence
from tests.net.tables import new_hosting, party, until


def names(guest):
    return [member.name for member in guest.status.people]


async def parting(guest):
    await until(lambda: guest.presence is Presence.GONE)
    return guest.farewell.reason


def dead_address():
    with socket.create_server(("127.0.0.1", 0)) as gone:
        return Address(*gone.getsockname())


async def test_one_name_twice_on_one_computer_makes_two_seats():
    async with party() as table:
        ann, again = [await table.join("Ann", computer=b"laptop") for _ in range(2)]
        assert names(again) == ["Ann", "Ann 2"]
        again.send(Rename("  <b>Bob\x1b "))
        await until(lambda: names(ann) == ["Ann", "<b>Bob"])


async def test_every_address_is_tried_and_the_wrong_table_is_passed_over():
    async with party() as table, party() as other:
        addresses = (dead_address(), *other.hosting.reach.own_addresses, *table.hosting.reach.own_addresses)
        assert (await table.join("Ann", invite=replace(table.hosting.invite, addresses=addresses))).me
        assert not other.room.state.people


async def test_a_table_is_reached_over_ipv6():
    try:
        socket.create_server(("::1", 0), family=socket.AF_INET6).close()
    except OSError:
        pytest.skip("this computer has no IPv6 loopback")
    async with party("::1") as table:
        assert (await table.join("Ann")).me


async def test_a_port_in_use_is_no_dead_end():
    async with party() as table:
        second = new_hosting("127.0.0.1", table.hosting.reach.options.port)
        assert second.reach.taken_port == table.hosting.reach.options.port != second.reach.options.port
        second.close()
        await background_tasks.finish()


async def test_nothing_is_sent_to_a_host_with_the_wrong_certificate():
    async with party() as table:
        table.hosting.gateway.greet = lambda *_: pytest.fail("a hello was sent")
        guest = table.arrive("Ann", invite=replace(table.hosting.invite, fingerprint=bytes(16)))
        assert await parting(guest) is DisconnectReason.WRONG_INVITE


async def test_each_way_of_failing_to_join_has_its_own_reason():
    async with party(policy=Hosted(2)) as table:
        invite = table.hosting.invite
        assert (
            await parting(table.arrive("X", invite=table.via(dead_address())))
            is DisconnectReason.NOBODY_THERE
        )
        assert (
            await parting(table.arrive("X", invite=replace(invite, secret=bytes(10))))
            is DisconnectReason.REVOKED
        )
        assert await parting(table.arrive("X", watch=True)) is DisconnectReason.NO_WATCHERS
        ann, _ = await table.join("Ann"), await table.join("Bob")
        assert await parting(table.arrive("X", bot=True)) is DisconnectReason.FULL
        ann.send(Start(0))
        await until(lambda: ann.session)
        assert await parting(table.arrive("X", bot=True)) is DisconnectReason.UNDER_WAY


def test_no_two_reasons_share_a_sentence():
    assert len({farewell_sentence(Farewell(reason)) for reason in DisconnectReason}) == len(DisconnectReason)


async def test_versions_that_do_not_match_say_who_should_update():
    async with party() as table:
        link = await table.raw_link()
        link.send(Hello(protocol=9))
        await link.lost
        assert "the older one must update" in farewell_sentence(link.heard[0])
        assert (link.heard[0].protocol, link.heard[0].app) == (2, __version__)
        assert link.heard[0].reason is DisconnectReason.VERSION


@pytest.mark.parametrize("admit", [True, False])
async def test_a_knock_waits_for_the_host_and_learns_nothing_meanwhile(admit):
    async with party() as table:
        ann, bob = await table.join("Ann"), await table.join("Bob")
        cleo = await table.knock("Cleo")
        (knock,) = await until(lambda: ann.status.knocks)
        bob.send(AnswerKnock(knock.id, admit=True))
        bob.send(Say("not my door"))
        await until(lambda: ann.chat)
        assert (cleo.presence, cleo.status, bob.status.knocks) == (Presence.KNOCKING, None, ())

        ann.send(AnswerKnock(knock.id, admit))
        if admit:
            await until(lambda: cleo.me)
            assert cleo.ticket.invite.fingerprint == table.hosting.identity.fingerprint
        else:
            assert await parting(cleo) is DisconnectReason.TURNED_AWAY


async def test_knocks_are_limited_in_number_and_in_time(monkeypatch):
    async with party() as table:
        await table.join("Ann")
        for _ in range(MOST_KNOCKS - 1):
            await table.knock("X")
        with monkeypatch.context() as patch:
            patch.setattr(members, "KNOCK_SECONDS", 0)
            assert await parting(await table.knock("X")) is DisconnectReason.NO_ANSWER
        await table.knock("X")
        assert await parting(await table.knock("X")) is DisconnectReason.BUSY


async def test_only_the_captain_controls_the_lobby():
    async with party() as table:
        ann, bob, cleo = [await table.join(name, computer=name.encode()) for name in ("Ann", "Bob", "Cleo")]
        for control in (
            Start(0),
            Remove(cleo.me.id),
            SetRoomOptions(RoomOptions(watchers=True)),
            Say("done"),
        ):
            bob.send(control)
        await until(lambda: ann.chat)
        assert (len(ann.status.people), ann.status.game, ann.status.room_options) == (3, 0, RoomOptions())

        ann.send(Configure.of(Deal(ann.status.game_options, "friday")))
        ann.send(Reorder((bob.me.id, ann.me.id)))
        ann.send(Remove(cleo.me.id))
        assert await parting(cleo) is DisconnectReason.REMOVED
        await until(lambda: names(bob) == ["Bob", "Ann"])
        assert bob.status.chosen_deal
        assert "friday" not in repr(bob.status)
        assert (await table.join("Cleo", computer=b"Cleo")).presence is Presence.KNOCKING


async def test_a_server_admits_by_invite_only_and_passes_the_controls_on():
    async with party(policy=Server(3)) as table:
        assert await parting(await table.knock("X")) is DisconnectReason.INVITE_ONLY
        robot, ann, bob = (
            await table.join("Robot", bot=True),
            await table.join("Ann"),
            await table.join("Bob"),
        )
        await until(lambda: robot.session and ann.is_captain)
        ann.leave()
        await until(lambda: bob.is_captain)


async def test_a_watcher_sees_every_hand_and_is_heard_only_after_the_game():
    async with party(options=RoomOptions(chat_in_play=False, watchers=True)) as table:
        ann, bob = await table.seat(2)
        eve = await table.join("Eve", watch=True)
        await until(lambda: eve.session and len(ann.status.people) == 3)
        assert eve.session.view == table.room.state.record.game.view(Onlooker.WATCHER)
        assert ann.status.people[-1].watching

        bob.send(Say("chat is off"))
        eve.send(Rename("Play your newest"))
        eve.send(Say("Play your newest"))
        await until(lambda: eve.chat)
        await table.move([ann, bob])
        assert (list(ann.chat), names(ann)[-1]) == ([], "Eve")

        ann.session.give_up()
        bob.session.give_up()
        await until(lambda: ann.chat)
        assert [remark.text for remark in ann.chat] == ["Play your newest"]


async def test_whoever_has_seen_the_game_from_elsewhere_gets_no_seat_and_no_watching():
    async with party(options=RoomOptions(watchers=True)) as table:
        ann, bob = [await table.join(name, computer=name.encode()) for name in ("Ann", "Bob")]
        ann.send(Start(0))
        await until(lambda: bob.session)
        (await table.join("Eve", watch=True, computer=b"Eve")).leave()
        bob.leave()
        await until(lambda: ann.session.away)
        for computer, watch in ((b"Eve", False), (b"Ann", False), (b"Bob", True)):
            late = await table.join("X", computer=computer, watch=watch)
            assert not late.me.watching
            assert late.me.seats == ((1,) if computer == b"Bob" else ())


async def test_a_watcher_at_a_players_computer_is_sent_off_before_the_deal():
    async with party(options=RoomOptions(watchers=True)) as table:
        ann, _ = await table.join("Ann", computer=b"laptop"), await table.join("Bob")
        eve = await table.join("Eve", computer=b"laptop", watch=True)
        ann.send(Start(0))
        assert (await parting(eve), eve.session) == (DisconnectReason.SEEN_TOO_MUCH, None)


async def test_a_watcher_cannot_come_back_with_a_message_for_a_name():
    async with party(options=RoomOptions(watchers=True)) as table:
        await table.seat(2)
        (await table.join("Eve", computer=b"Eve", watch=True)).leave()
        assert (await table.join("Play your newest", computer=b"Eve", watch=True)).me.name.startswith("#")


async def test_a_guest_may_dial_just_as_the_port_closes():
    accepted = []
    listener = Listener("127.0.0.1", 0, lambda stream, source: accepted.append(stream), or_any_port=False)
    await asyncio.sleep(0)
    closing = asyncio.create_task(listener.close())
    with socket.create_connection(("127.0.0.1", listener.port)):
        await closing
    assert accepted == []
