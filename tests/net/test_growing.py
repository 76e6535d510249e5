"""Releases of different ages at one table."""

import msgpack
import pytest

from fireworks.bots import Level
from fireworks.engine import HouseRules, Mode
from fireworks.gamefile.options import GameOptions
from fireworks.net.client import guest
from fireworks.net.protocol import features
from fireworks.net.protocol.formats import PROTOCOL
from fireworks.net.protocol.framing import TO_GUEST, TO_HOST
from fireworks.table import messages as m
from fireworks.table.client import Presence
from fireworks.table.deal import Deal
from fireworks.table.messages import DisconnectReason
from fireworks.text.network import farewell_sentence
from tests.net.tables import party, until


def changed(frame, **keys):
    body = msgpack.packb(msgpack.unpackb(frame[4:]) | keys)
    return len(body).to_bytes(4) + body


def test_this_release_knows_all_that_the_first_did_and_names_only_what_it_adds():
    assert features.own_features() == (
        "mode:more-decks",
        "rule:extra_cards",
        "table:game-night",
        "table:six-players",
    )


@pytest.mark.parametrize(
    ("feature", "options"),
    [("mode:wildcards", GameOptions(Mode.WILDCARDS)), ("option:memory", GameOptions(memory=True))],
)
async def test_only_a_guest_that_cannot_play_the_table_is_told_to_update(feature, options, monkeypatch):
    monkeypatch.setattr(features, "FIRST_RELEASE", features.FIRST_RELEASE - {feature})  # as if it were new
    async with party() as table:
        ann, bob = await table.join("Ann"), await table.join("Bob")
        monkeypatch.setattr(guest, "own_features", tuple)
        old = await table.join("Cleo")
        assert ann.welcome.features == features.own_features()
        assert feature in ann.welcome.features
        ann.send(m.Configure(Deal(options)))
        await until(lambda: old.presence is Presence.GONE and len(bob.status.people) == 2)
        assert (bob.status.game_options, old.status.game_options) == (options, GameOptions())
        late = await table.join("Dev")
        for refused in (old, late):
            assert (refused.farewell.reason, refused.farewell.protocol) == (
                DisconnectReason.VERSION,
                PROTOCOL + 1,
            )
            assert "Update yours" in farewell_sentence(refused.farewell)


async def test_a_command_with_an_unknown_value_is_ignored_and_an_unknown_reason_costs_no_move():
    async with party(seed="1") as table:
        ann = await table.join("Ann")
        link = ann.link
        link._transport.write(changed(TO_HOST.frame(m.Configure(Deal())), mode="pink", memory=True))
        link._transport.write(changed(TO_HOST.frame(m.AddBot(Level.STEADY, "X")), level="genius"))
        guests = [ann, await table.join("Bob")]
        ann.send(m.Start(0))
        await until(lambda: all(each.session for each in guests))
        assert (ann.link, ann.status.game_options, len(ann.status.people)) == (link, GameOptions(), 2)
        mover = guests[ann.session.view.board.current]
        submit = TO_HOST.frame(m.Submit(1, 0, mover.session.view.legal_moves()[0]))
        mover.link._transport.write(changed(submit, reason={"why": "hunch", "card": None}))
        await until(lambda: ann.session.view.board.turn == 1)


@pytest.mark.parametrize("unknown", ["mode", "event"])
async def test_a_guest_that_meets_an_unknown_value_stops_and_asks_for_an_update(unknown):
    async with party() as table:
        _, bob = await table.seat(2)
        frames = {
            "mode": changed(TO_GUEST.frame(bob.status), mode="pink"),
            "event": changed(TO_GUEST.frame(m.Events(1, 1, 1, ())), events=[{"type": "taken-back"}]),
        }
        table.link_to(bob)._transport.write(frames[unknown])
        await until(lambda: bob.presence is Presence.GONE)
        assert "Update yours" in farewell_sentence(bob.farewell)


def test_an_unknown_refusal_or_farewell_reads_as_no_known_one():
    rejected = changed(TO_GUEST.frame(m.Rejected(1, 0, None)), refusal="out-of-time")
    farewell = changed(TO_GUEST.frame(m.Farewell(DisconnectReason.FULL)), reason="bedtime")
    assert TO_GUEST.parse(rejected[4:]) == m.Rejected(1, 0, None)
    assert TO_GUEST.parse(farewell[4:]).reason is DisconnectReason.UNKNOWN


@pytest.mark.parametrize(
    "options", [GameOptions(Mode("Pink (5 Suits)")), GameOptions(rules=HouseRules(extra_cards=1))]
)
async def test_another_deck_or_hand_size_is_played_online_and_needs_an_update(options):
    async with party() as table:
        ann, bob, old = (
            await table.join("Ann"),
            await table.join("Bob"),
            await table.join_as_first_release("Old"),
        )
        ann.send(m.Configure(Deal(options)))
        await until(lambda: old.farewell and len(ann.status.people) == 2)
        ann.send(m.Start(0))
        await until(lambda: ann.session and bob.session)
        while not bob.session.finished_record:
            await table.move([ann, bob])
        assert (old.farewell.reason, bob.session.finished_record.options) == (
            DisconnectReason.VERSION,
            options,
        )


async def test_a_guest_of_the_first_release_stays_until_the_host_wants_a_sixth_player():
    async with party() as table:
        ann, old = await table.join("Ann"), await table.join_as_first_release("Old")
        *_, fay = [await table.join(name) for name in ("Cleo", "Dev", "Eli", "Fay")]
        await until(lambda: len(old.status.people) == 6)
        assert (fay.me.sits_out, old.status.capacity, old.farewell) == (True, 5, None)
        ann.send(m.SitOut(fay.me.id, out=False))
        assert (await until(lambda: old.farewell)).reason is DisconnectReason.VERSION
        await table.join("Gus")
        ann.send(m.Start(0))
        assert [len(hand) for hand in (await until(lambda: fay.session)).view.hands] == [3] * 6
