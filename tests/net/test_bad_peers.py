import asyncio
import contextlib
from random import Random

import msgpack
import pytest

from fireworks.engine import Mode, Onlooker, Play
from fireworks.net.client import event_checks
from fireworks.net.protocol import limits
from fireworks.net.protocol.framing import TO_GUEST, TO_HOST, Violation
from fireworks.net.protocol.messages import Hello, Ping
from fireworks.room.client import Presence
from fireworks.room.commands.seats import Leave
from fireworks.room.commands.talk import Say
from fireworks.room.commands.turns import Submit
from fireworks.room.updates import CHAT_LENGTH, Chat, ChatLine, DisconnectReason, Events
from fireworks.text.game import Narrator, card_details
from tests.net.samples import GUEST_MESSAGES
from tests.net.tables import party, until
from tests.pictures import random_game


def framed(plain):
    body = msgpack.packb(plain)
    return len(body).to_bytes(4) + body


def nested(depth):
    return [nested(depth - 1)] if depth else 0


@pytest.mark.parametrize(
    ("sent", "complaint"),
    [
        ((1 << 31).to_bytes(4), "too long"),
        (b"\0\0\0\1\xc1", "not msgpack"),
        (framed({"type": "ping", "extra": nested(limits.NESTING)}), "nested"),
        (framed({"type": "say", "text": 7}), "malformed"),
        (TO_HOST.frame(Say("x" * (CHAT_LENGTH + 1))), "malformed"),
        (TO_HOST.frame(Ping()) * 800, "too many"),
    ],
    ids=["frame", "junk", "nesting", "type", "chat", "rate"],
)
async def test_a_guest_that_passes_a_limit_is_dropped_alone(sent, complaint):
    async with party() as table:
        guests = ann, bob = await table.seat(2)
        link, anns_line = table.link_to(bob), ann.link
        bob.link._transport.write(sent)
        await link.lost
        assert complaint in str(link.violation)
        await table.move(guests)
        assert ann.link is anns_line


async def test_unknown_fields_and_messages_are_ignored():
    async with party() as table:
        ann = await table.join("Ann")
        ann.link._transport.write(framed({"type": "wave"}) + framed({"type": "say", "text": "hi", "font": 3}))
        assert [remark.text for remark in await until(lambda: ann.chat)] == ["hi"]


@pytest.mark.parametrize("first", [Submit(1, 0, Play(0)), Hello(1, b"short"), Hello(1, bytes(16), "x" * 101)])
async def test_a_stranger_without_a_good_hello_is_sent_nothing(first):
    async with party() as table:
        await table.seat(2)
        link = await table.raw_link()
        link.send(first)
        await link.lost
        assert link.heard == []


async def test_a_stranger_who_says_nothing_is_dropped(monkeypatch):
    monkeypatch.setattr(limits, "HELLO_SECONDS", 0.01)
    async with party() as table:
        reader, writer = await asyncio.open_connection(*table.hosting.reach.own_addresses[0])
        assert await reader.read() == b""
        writer.close()


async def test_idle_strangers_are_bounded_and_do_not_lock_a_friend_out():
    async with party() as table:
        strangers = [await asyncio.open_connection(*table.hosting.reach.own_addresses[0]) for _ in range(200)]
        assert (await table.join("Ann")).me
        assert len(table.hosting.gateway.awaiting_hello) <= limits.STRANGERS_PER_ADDRESS
        for _, writer in strangers:
            writer.transport.abort()


async def test_a_guest_leaves_a_broken_host():
    async with party() as table:
        _, bob = await table.seat(2)
        table.link_to(bob).send(Events(1, 1, 1, table.room.state.record.game.events))
        await until(lambda: bob.presence is Presence.GONE)
        assert bob.farewell.reason is DisconnectReason.BROKEN_HOST


async def test_a_hosts_text_is_cleaned_by_the_guest():
    async with party() as table:
        ann = await table.join("Ann")
        table.link_to(ann).send(Chat((ChatLine("\x1b[2J" + "W" * 90, "a\nb\u202e"),)))
        assert list(await until(lambda: ann.chat)) == [ChatLine("[2J" + "W" * 21, "a b")]


JUNK = [
    None,
    True,
    -1,
    0,
    1,
    5,
    7,
    2**63,
    1.5,
    "",
    "red",
    "rainbow",
    "watcher",
    b"\0",
    [],
    [[]],
    {},
    {"type": 1},
]


def mutated(plain, rng):
    """The same value with one part swapped, dropped or doubled."""
    if not plain or not isinstance(plain, dict | list) or rng.random() < 0.05:
        return rng.choice(JUNK)
    copy = plain.copy()
    place = rng.choice(list(copy) if isinstance(copy, dict) else range(len(copy)))
    if rng.random() < 0.1:
        del copy[place]
    elif isinstance(copy, list) and rng.random() < 0.1:
        copy.append(copy[place])
    else:
        copy[place] = mutated(copy[place], rng)
    return copy


def junk_from(frame, rng):
    body = frame[4:]
    if rng.random() < 0.8:
        return msgpack.packb(mutated(msgpack.unpackb(body), rng))
    cut = rng.randrange(len(body))
    return body[:cut] + rng.randbytes(rng.randrange(4)) + body[cut + rng.randrange(3) :]


@pytest.mark.parametrize("seed", range(2))
async def test_junk_does_nothing_worse_to_a_host_than_drop_its_sender(seed):
    rng, served = Random(seed), 0
    async with party() as table:
        ann, _ = await table.seat(2)
        receive = table.link_to(ann).receive
        for _ in range(3000):
            with contextlib.suppress(Violation):
                message = TO_HOST.parse(junk_from(TO_HOST.frame(rng.choice(GUEST_MESSAGES)), rng))
                if type(message).__name__ != "Leave":
                    receive(message)
                    served += 1
        assert 100 < served < 2900


@pytest.mark.parametrize("seed", range(4))
def test_junk_from_a_host_is_refused_or_makes_a_view_that_can_be_shown(seed):
    rng, refused = Random(seed), 0
    positions = random_game(seed)
    for _ in range(500):
        game = rng.choice([*positions[:12], positions[-1]])
        try:
            message = TO_GUEST.parse(junk_from(TO_GUEST.frame(Events(1, 0, 0, game.events_for(0))), rng))
            view = (
                event_checks.checked_opening(message.viewer, message.events)
                if isinstance(message, Events)
                else game.view(0)
            )
        except Violation:
            refused += 1
            continue
        assert all(
            card_details(card, view.board.mode, fresh=False) and card.told.candidates
            for hand in view.hands
            for card in hand
        )
        assert all(map(Narrator("ABC", view.viewer, view.board.mode).sentence, view.turns))
    assert 250 < refused < 500


def test_every_honest_game_passes_the_audit():
    for seed, mode in enumerate(list(Mode) * 4):
        game = random_game(seed, players=2 + seed % 4, mode=mode)[-1]
        for viewer in (0, Onlooker.WATCHER):
            assert event_checks.checked_opening(viewer, game.events_for(viewer)) == game.view(viewer)


@pytest.mark.parametrize("fresh_tokens", [False, True])
async def test_reconnecting_buys_a_flood_no_new_allowance(fresh_tokens, monkeypatch):
    monkeypatch.setattr(limits, "monotonic", lambda: 0)
    async with party() as table:
        ann = await table.join("Ann")
        heard, line = [], ann.link
        line.receive = heard.append
        for attempt in range(40):
            link, token = await table.raw_link(), bytes([attempt * fresh_tokens]) * 16
            link.send(Hello(1, token, "Eve", table.hosting.identity.secret, b"Eve"))
            link._transport.write(TO_HOST.frame(Say("x")) * 58 + TO_HOST.frame(Leave()) * fresh_tokens)
            link.close()
            await link.lost
        members = limits.NEWCOMERS_PER_COMPUTER.burst if fresh_tokens else 1
        assert 50 < sum(isinstance(each, Chat) for each in heard) <= members * limits.FROM_GUEST.rate.burst
        assert (ann.link, ann.presence) == (line, Presence.PRESENT)


async def test_a_guest_stays_however_much_the_table_sends():
    async with party() as table:
        ann = await table.join("Ann")
        line = ann.link
        for number in range(limits.FROM_HOST.rate.burst + 600):
            table.link_to(ann).send(Chat((ChatLine("Eve", str(number)),)))
        await until(lambda: ann.chat and ann.chat[-1].text == str(number))
        assert (ann.link, ann.presence) == (line, Presence.PRESENT)
