"""Ann hosts, and hands the table to Bob. Cleo only plays."""

import asyncio
import sys
from contextlib import asynccontextmanager

import pytest
from msgspec.structs import replace

from fireworks.bots import Conventions
from fireworks.games.deal import Deal
from fireworks.games.history import Filter
from fireworks.games.options import GameOptions
from fireworks.net.client.guest import Guest
from fireworks.net.client.ticket import Ticket
from fireworks.net.protocol import limits
from fireworks.net.protocol.framing import TO_GUEST
from fireworks.net.protocol.invite import read_invite
from fireworks.net.protocol.sealing import unseal
from fireworks.play.hand_over import new_host, old_host
from fireworks.play.hand_over.offer import pack, unpack
from fireworks.play.hand_over.old_host import Stage
from fireworks.room import updates as u
from fireworks.room.client import Presence
from fireworks.room.commands.proposals import Consent
from fireworks.room.options import RoomOptions
from fireworks.storage.errors import StorageError, StorageProblem
from fireworks.system import background_tasks
from tests.cli.processes import running
from tests.net.hand_over_apps import ANY_PORT, App
from tests.net.tables import Party, until

APPS = (sys.executable, "-m", "tests.net.hand_over_apps")


@pytest.fixture(autouse=True)
def quick_retries(monkeypatch):
    monkeypatch.setattr(new_host, "NetworkOptions", ANY_PORT)
    monkeypatch.setattr(limits, "RETRY_SECONDS", (0.01,))
    monkeypatch.setattr(limits.Budget, "spend", lambda budget, amount=1: True)


@asynccontextmanager
async def evening(folder, **network):
    ann, bob = App(folder / "ann"), App(folder / "bob")
    ann.host(**network)
    bob.join(Ticket(ann.hosting.invite, "Bob"))
    await until(lambda: bob.client.me)
    cleo = Guest(Ticket(ann.hosting.invite, "Cleo"), b"Cleo")
    await ann.deal()
    await until(lambda: cleo.chat and bob.client.chat)
    try:
        yield ann, bob, cleo
    finally:
        cleo.leave(), ann.close(), bob.close()
        await background_tasks.finish()


def is_at(guest, app):
    there = app.has_the_table and guest.ticket.invite.fingerprint == app.hosting.identity.fingerprint
    return there and guest.presence is Presence.PRESENT and guest.session and guest.session.is_connected


@pytest.mark.parametrize("by_relay", [False, True])
async def test_everyone_moves_with_their_seats_the_game_and_the_chat(tmp_path, relay, by_relay):
    async with evening(tmp_path, **{"relays": [relay.tcp], "relay_only": True} if by_relay else {}) as (
        ann,
        bob,
        cleo,
    ):
        seen, session = bob.client.session.view, cleo.session
        ann.hand_over()
        await bob.agree()
        await until(lambda: ann.old_host.stage is Stage.DONE and is_at(cleo, bob))
        assert (bob.client.session.view, bob.client.is_captain, cleo.session) == (seen, True, session)
        assert [line.text for line in bob.client.chat] == [line.text for line in cleo.chat] == ["must dash"]
        assert (cleo.session.players[0].bot, cleo.session.journal[-1].change) == ("steady", "hosts")
        assert (cleo.me.relayed, cleo.session.key) == (by_relay, bob.hosting.room.state.record.key)
        assert bob.hosting.room.state.next_deal.seed is None
        (kept,) = ann.library.entries(Filter())
        assert (kept.turns, kept.seats) == (1, {0})
        with pytest.raises(StorageError):
            ann.library.record(kept.key)  # the deck has gone
        assert bob.hosting.identity.key != ann.hosting.identity.key

        ann.hosting = None
        ann.resume()
        await until(lambda: is_at(ann.client, bob) and not cleo.session.players[0].bot)
        assert ann.client.session.view.seat == 0


async def test_the_set_of_conventions_moves_with_the_table(tmp_path):
    deal = Deal(GameOptions(conventions=Conventions.BASIC), "1")
    async with evening(tmp_path, next_deal=deal) as (ann, bob, cleo):
        ann.hand_over()
        await bob.agree()
        await until(lambda: is_at(cleo, bob))
        assert bob.hosting.room.state.record.options == cleo.status.game_options == deal.options


async def test_the_new_host_knows_a_computer_that_watched_before_the_move(tmp_path):
    async with evening(tmp_path, options=RoomOptions(watchers=True)) as (ann, bob, cleo):
        (await Party(ann.hosting).join("Eve", watch=True, computer=b"Eve")).leave()
        ann.hand_over()
        await bob.agree()
        await until(lambda: is_at(cleo, bob))
        eve, dev = [await Party(bob.hosting).join(name, computer=name.encode()) for name in ("Eve", "Dev")]
        assert (eve.me.seats, dev.me.seats) == ((), (0,))
        eve.leave(), dev.leave()


@pytest.mark.parametrize("fault", ["refused", "unreachable", "old disk", "new disk"])
async def test_after_a_failure_the_table_stays_and_a_move_made_meanwhile_counts(tmp_path, monkeypatch, fault):
    def fail(work):
        raise StorageError(StorageProblem.DISK_FULL)

    async with evening(tmp_path) as (ann, bob, _):
        if fault.endswith("disk"):
            monkeypatch.setattr((ann if fault == "old disk" else bob).library, "write", fail)
        elif fault == "unreachable":
            monkeypatch.setattr(
                old_host, "whole_invite", lambda text: replace(read_invite(text), fingerprint=bytes(16))
            )
        ann.hand_over()
        if fault == "refused":
            bob.client.send(Consent((await until(lambda: bob.client.status.proposal)).id, agrees=False))
        else:
            await bob.agree()
        bob.client.session.submit(bob.client.session.view.legal_moves()[-1])
        await until(lambda: ann.old_host.stage.value > Stage.DONE.value and not bob.new_host.hosting)
        await until(lambda: ann.client.session.view.board.turn == 2)
        assert (ann.has_the_table, bob.has_the_table, bob.client.ticket.offered) == (True, False, b"")


async def test_a_hand_over_that_fails_has_sent_nothing_that_can_be_read(tmp_path, monkeypatch):
    monkeypatch.setattr(
        old_host, "whole_invite", lambda text: replace(read_invite(text), fingerprint=bytes(16))
    )
    async with evening(tmp_path) as (ann, bob, _):
        heard, link = [], bob.client.link
        link.receive = lambda message, receive=link.receive: (heard.append(message), receive(message))[1]
        ann.hand_over()
        await bob.agree()
        await until(lambda: ann.old_host.stage is Stage.UNREACHABLE and not bob.new_host.hosting)
        offer = b"".join(each.part for each in heard if isinstance(each, u.RoomOffer))
        assert len(offer) > 1000
        assert [word for word in (b"deck", b"seed", b"Cleo", b"must dash") if word in offer] == []
        assert ann.old_host._key not in b"".join(map(TO_GUEST.frame, heard))


async def test_a_table_that_turns_out_to_be_another_game_is_not_opened(tmp_path):
    async with evening(tmp_path) as (ann, bob, _):
        view = bob.client.session.view
        events = view.events[0], replace(view.events[1], touched=())
        bob.client.session.views[1] = replace(view, events=events)
        ann.hand_over()
        await bob.agree()
        await until(lambda: bob.client.presence is Presence.GONE)
        assert (bob.client.farewell.reason, bob.has_the_table) == (u.DisconnectReason.BROKEN_HOST, False)
        assert ann.library.record(bob.client.session.key).board.turn == 1  # she still has all of it


async def test_an_offer_that_was_stored_before_offers_were_sealed_still_opens(tmp_path):
    async with evening(tmp_path) as (ann, bob, cleo):
        ann.hand_over()
        await bob.agree()
        ticket = await until(lambda: bob.client.ticket.sealed and bob.client.ticket)
        table = unpack(ticket.offered)._replace(state=unpack(unseal(ann.old_host._key, ticket.sealed)).state)
        bob.client.ticket = replace(ticket, offered=pack(table), sealed=b"")
        ann.old_host._key = b""
        await until(lambda: is_at(cleo, bob))
        assert cleo.session.view.board.turn == 1


# The old host saves the proposal, the move and its ticket. The new one saves the offer and the table.
@pytest.mark.parametrize(
    ("victim", "step"), [*(("ann", step) for step in range(6)), *(("bob", step) for step in range(4))]
)
async def test_whoever_is_killed_at_any_save_exactly_one_of_the_two_has_the_table(tmp_path, victim, step):
    ann, bob = App(tmp_path / "ann"), App(tmp_path / "bob")
    if victim == "bob":
        ann.host()
    arguments = [ann.hosting.invite.text] if ann.hosting else []
    async with running(
        tmp_path / victim, step, *arguments, program=APPS, stdin=asyncio.subprocess.PIPE
    ) as app:
        invite = ann.hosting.invite if ann.hosting else read_invite((await app.stdout.readline()).decode())
        cleo = Guest(Ticket(invite, "Cleo"), b"Cleo")
        await ann.deal() if ann.hosting else bob.join(Ticket(invite, "Bob"))
        await until(lambda: cleo.chat and cleo.session)
        seen = cleo.session.view
        ann.hand_over() if ann.hosting else app.stdin.write(b"\n")
        agreeing = asyncio.create_task(bob.agree() if bob.client else asyncio.sleep(0))
        assert await app.wait() == 9, await app.stderr.read()
        agreeing.cancel()

    dead = ann if victim == "ann" else bob
    dead.settings.values = dead.settings._read()
    dead.resume()
    host = await until(lambda: next((each for each in (ann, bob) if is_at(cleo, each)), None))
    other = bob if host is ann else ann
    await until(lambda: host is bob or not (bob.client.ticket.offered or bob.new_host.hosting))
    assert (other.has_the_table, cleo.session.view) == (False, seen)
    assert host is (bob if step >= (3 if victim == "ann" else 2) else ann)
    cleo.leave(), ann.close(), bob.close()
    await background_tasks.finish()
