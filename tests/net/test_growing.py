"""What a peer does with values that it doesn't know, and that every guest gets the whole protocol."""

import msgpack
import pytest

from fireworks.bots import Conventions, Level
from fireworks.engine import HouseRules, Mode
from fireworks.games.deal import Deal
from fireworks.games.options import GameOptions
from fireworks.net.protocol.framing import TO_GUEST, TO_HOST
from fireworks.net.protocol.messages import Hello
from fireworks.room import updates as u
from fireworks.room.client import Presence
from fireworks.room.commands.deals import Configure, Start
from fireworks.room.commands.seats import AddBot
from fireworks.room.commands.turns import Submit
from fireworks.room.options import ClockOptions, RoomOptions
from fireworks.room.outbox import status_of
from fireworks.room.state import RoomState
from fireworks.room.updates import DisconnectReason
from fireworks.text.network import farewell_sentence
from tests.net.tables import party, until


def changed(frame, **keys):
    body = msgpack.packb(msgpack.unpackb(frame[4:]) | keys)
    return len(body).to_bytes(4) + body


async def test_a_command_with_an_unknown_value_is_not_obeyed_and_an_unknown_reason_costs_no_move():
    async with party(seed="1") as table:
        ann = await table.join("Ann")
        link = ann.link
        link._transport.write(changed(TO_HOST.frame(Configure.of(Deal())), mode="pink", memory=True))
        link._transport.write(changed(TO_HOST.frame(AddBot(Level.STEADY, "X")), level="genius"))
        guests = [ann, await table.join("Bob")]
        ann.send(Start(0))
        await until(lambda: all(each.session for each in guests))
        assert (ann.link, ann.status.game_options, len(ann.status.people)) == (link, GameOptions(), 2)
        mover = guests[ann.session.view.board.current]
        submit = TO_HOST.frame(Submit(1, 0, mover.session.view.legal_moves()[0]))
        mover.link._transport.write(changed(submit, reason={"why": "hunch", "card": None}))
        await until(lambda: ann.session.view.board.turn == 1)


@pytest.mark.parametrize("unknown", ["mode", "event"])
async def test_a_guest_that_meets_an_unknown_value_stops_and_asks_for_an_update(unknown):
    async with party() as table:
        _, bob = await table.seat(2)
        frames = {
            "mode": changed(TO_GUEST.frame(bob.status), mode="pink"),
            "event": changed(TO_GUEST.frame(u.Events(1, 1, 1, ())), events=[{"type": "taken-back"}]),
        }
        table.link_to(bob)._transport.write(frames[unknown])
        await until(lambda: bob.presence is Presence.GONE)
        assert "the older one must update" in farewell_sentence(bob.farewell)


def test_an_unknown_refusal_or_farewell_reads_as_no_known_one():
    rejected = changed(TO_GUEST.frame(u.Rejected(1, 0, None)), refusal="out-of-time")
    farewell = changed(TO_GUEST.frame(u.Farewell(DisconnectReason.FULL)), reason="bedtime")
    assert TO_GUEST.parse(rejected[4:]) == u.Rejected(1, 0, "out-of-time")
    assert TO_GUEST.parse(farewell[4:]).reason is DisconnectReason.UNKNOWN


@pytest.mark.parametrize(
    "options", [GameOptions(Mode("Pink (5 Suits)")), GameOptions(rules=HouseRules(extra_cards=1))]
)
async def test_another_deck_or_hand_size_is_played_online(options):
    async with party() as table:
        ann, bob = await table.join("Ann"), await table.join("Bob")
        ann.send(Configure.of(Deal(options)))
        ann.send(Start(0))
        await until(lambda: ann.session and bob.session)
        while not bob.session.finished_record:
            await table.move([ann, bob])
        assert bob.session.finished_record.options == options


async def test_six_friends_are_all_dealt_in():
    async with party() as table:
        *_, fay = await table.seat(6)
        assert [len(hand) for hand in fay.session.view.hands] == [3] * 6


async def test_a_program_that_says_nothing_of_itself_is_sent_the_clocks_and_asked_about_a_take_back():
    async with party(seed="1", options=RoomOptions(clock=ClockOptions(60, 10))) as table:
        ann, program = await table.join("Ann"), await table.raw_link()
        program.send(Hello(1, bytes(16), secret=table.hosting.identity.secret))
        await until(lambda: len(ann.status.people) == 2)
        ann.send(Start(0))
        await until(lambda: ann.session)
        await table.move([ann])
        ann.session.take_back(ann.session.own_last_move)
        proposal = await until(lambda: ann.status.proposal)
        await until(lambda: any(isinstance(each, u.Clocks) for each in program.heard))
        assert proposal.waiting_for == (program.heard[0].you,)


@pytest.mark.parametrize(
    ("keys", "meant"),
    [
        ({}, "none"),
        ({"conventions": True}, "finesses"),
        ({"convention_set": "basic"}, "basic"),
        ({"conventions": True, "convention_set": "all"}, "all"),
        ({"conventions": True, "convention_set": "none"}, "finesses"),
        ({"conventions": False, "convention_set": "all"}, "none"),
    ],
)
def test_the_bool_for_conventions_wins_over_a_set_that_disagrees_and_a_status_has_both(keys, meant):
    options = TO_HOST.parse(msgpack.packb({"type": "configure", **keys})).game_options
    assert options == GameOptions(conventions=Conventions(meant))
    sent = msgpack.unpackb(TO_GUEST.frame(status_of(RoomState(next_deal=Deal(options))))[4:])
    assert sent["convention_set"] == meant
    assert sent["conventions"] is (meant != "none")


async def test_an_unknown_set_of_conventions_is_denied_and_changes_nothing():
    async with party() as table:
        ann = await table.join("Ann")
        heard = []
        ann.link.receive = heard.append
        ann.link._transport.write(changed(TO_HOST.frame(Configure(memory=True)), convention_set="psychic"))
        await until(lambda: u.Denied("configure", "unknown-value") in heard)
        assert table.room.state.next_deal == Deal()
