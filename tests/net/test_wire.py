import ast
import re
from functools import reduce
from pathlib import Path
from types import SimpleNamespace

import msgpack
import pytest
from msgspec.inspect import AnyType, CustomType, RawType, StructType, type_info

from fireworks.engine import Face, Game, Play, View
from fireworks.games.deal import Deal
from fireworks.games.record import PartialRecord, Record
from fireworks.net.client.ticket import Ticket
from fireworks.net.client.update_checks import checked
from fireworks.net.protocol import messages
from fireworks.net.protocol.addresses import Address, parse_address
from fireworks.net.protocol.framing import TO_GUEST, TO_HOST, Violation
from fireworks.net.protocol.invite import BadInvite, Invite, Unreadable, read_invite
from fireworks.net.protocol.messages import FromGuest, Hello, Missing, Ping
from fireworks.net.protocol.network_options import NetworkOptions
from fireworks.net.transport.tls import Identity
from fireworks.play.saved_room import HostSetup
from fireworks.room.client import Presence
from fireworks.room.commands.deals import Configure, PlayAgain
from fireworks.room.commands.proposals import AskToHost
from fireworks.room.commands.talk import Rename, Say
from fireworks.room.commands.turns import Nudge
from fireworks.room.people import Member
from fireworks.room.state import RoomState
from fireworks.room.updates import (
    Aftermath,
    Denial,
    Denied,
    DisconnectReason,
    Events,
    Line,
    Moved,
    News,
    Status,
    Update,
)
from fireworks.system.structs import tagged_subclasses
from tests.net.samples import GUEST_MESSAGES, HOST_MESSAGES, LATER_MESSAGES
from tests.pictures import holds

ROOT = Path(__file__).parents[2]
SAMPLES = [(TO_HOST, message) for message in GUEST_MESSAGES] + [
    (TO_GUEST, message) for message in HOST_MESSAGES
]


def test_protocol_1_is_still_spoken_key_for_key_and_understood():
    lines = (ROOT / "tests" / "fixtures" / "protocol-1.txt").read_text().splitlines()
    for (direction, message), released in zip(SAMPLES, map(ast.literal_eval, lines), strict=True):
        assert holds(msgpack.unpackb(direction.frame(message)[4:]), released)
        assert direction.parse(msgpack.packb(released)) == message


@pytest.mark.parametrize("message", LATER_MESSAGES)
def test_what_has_been_added_since_arrives_whole(message):
    direction = TO_HOST if isinstance(message, FromGuest) else TO_GUEST
    assert direction.parse(direction.frame(message)[4:]) == message


def test_every_message_has_a_sample():
    kinds = {*messages.GUEST_MESSAGES, *messages.HOST_MESSAGES}
    samples = GUEST_MESSAGES + HOST_MESSAGES + LATER_MESSAGES
    assert kinds == set(map(type, samples)), "add one to LATER_MESSAGES in tests/net/samples.py"


def parts_of(kind):
    """Every class that can be found in a message of this kind, with its keys."""
    found, unseen = {}, [type_info(kind)]
    while unseen:
        part = unseen.pop()
        fields = getattr(part, "fields", ())
        if hasattr(part, "cls") and part.cls not in found:
            found[part.cls] = [each.encode_name for each in fields] if isinstance(part, StructType) else []
            unseen += [each.type for each in fields]
        unseen += [*getattr(part, "types", ()), *getattr(part, "item_types", ())]
        unseen += [getattr(part, name) for name in ("item_type", "value_type") if hasattr(part, name)]
        assert not isinstance(part, AnyType | CustomType | RawType)
    return found


def test_the_protocol_page_names_every_message_key_and_reason():
    page = set(
        re.findall(
            r"[\w-]+", " ".join(re.findall("`.*?`", (ROOT / "docs" / "protocol.md").read_text("utf-8")))
        )
    )
    kinds = messages.GUEST_MESSAGES + messages.HOST_MESSAGES
    reasons = list(DisconnectReason)
    words = {*reasons[: reasons.index(DisconnectReason.NOBODY_THERE)], *Denial} - {
        Denial.MOVING
    }  # which is held back
    words |= {kind.__struct_config__.tag for kind in kinds}
    words |= {key for kind in kinds for keys in parts_of(kind).values() for key in keys}
    assert words - page == set(), "docs/protocol.md must name these"


def test_every_update_has_a_sample_and_a_guest_checks_it():
    samples = {type(each): each for each in HOST_MESSAGES + LATER_MESSAGES}
    client = SimpleNamespace(
        presence=Presence.PRESENT, session=None, status=HOST_MESSAGES[2], early_events=[]
    )
    samples[Events] = HOST_MESSAGES[3]
    samples[Status] = HOST_MESSAGES[2]
    for kind in set(tagged_subclasses(Update)) - set(tagged_subclasses(News)):
        assert checked(samples[kind], client) == samples[kind]


def test_all_text_in_news_is_cleaned():
    client = SimpleNamespace(presence=Presence.PRESENT)
    assert checked(Denied("pa\x1buse", "no\nseat"), client) == Denied("pause", "no seat")


def test_no_two_messages_have_one_tag():
    for kinds in (messages.GUEST_MESSAGES, messages.HOST_MESSAGES):
        assert len({kind.__struct_config__.tag for kind in kinds}) == len(kinds)


def test_no_secret_is_a_field_of_a_message():
    """Only the events hold faces, and `seen_by` has been over those."""
    secrets = {Game, View, Record, PartialRecord, Deal, RoomState, Member, Identity, Invite, Ticket}
    for kind in messages.HOST_MESSAGES + messages.GUEST_MESSAGES:
        parts = parts_of(kind)
        keys = {key for each in parts.values() for key in each}
        assert not secrets & parts.keys()
        assert (Face in parts) == (kind is Events)
        assert ("seed" in keys) == (kind in (Aftermath, Configure))  # once it is over, or from its chooser
        assert ("reasons" in keys) == (kind is Aftermath)
        assert bool(keys & {"token", "secret", "client"}) == (kind is Hello)
        assert ("key" in keys) == (kind in (Hello, Moved))  # once the room has been given up


def test_a_guest_cannot_ask_to_be_handed_the_room():
    assert TO_HOST.parse(TO_HOST.frame(AskToHost(2))[4:]) == Ping()


@pytest.mark.parametrize("wrap", [lambda inner: [inner], lambda inner: {"a": inner}])
def test_a_message_may_be_nested_twelve_deep_even_under_a_key_that_is_ignored(wrap):
    def nested(depth):
        return msgpack.packb(
            {"type": "nudge", "spare": reduce(lambda inner, _: wrap(inner), range(depth - 1), 0)}
        )

    assert TO_HOST.parse(nested(12)) == Nudge()
    with pytest.raises(Violation, match="nested"):
        TO_HOST.parse(nested(13))


@pytest.mark.parametrize(
    ("fits", "too_long"),
    [
        (Say("x" * 300), Say("x" * 301)),
        (Rename("x" * 100), Rename("x" * 101)),
        (Configure(seed="x" * 200), Configure(seed="x" * 201)),
        (Hello(1, client=bytes(16)), Hello(1, client=bytes(17))),
        (Missing((bytes(16),) * 128), Missing((bytes(16),) * 129)),
        (PlayAgain(1, Line(0, (Play(0),) * 120)), PlayAgain(1, Line(0, (Play(0),) * 121))),
    ],
)
def test_each_limit_on_a_length_holds(fits, too_long):
    assert TO_HOST.parse(TO_HOST.frame(fits)[4:]) == fits
    with pytest.raises(Violation, match="malformed"):
        TO_HOST.parse(TO_HOST.frame(too_long)[4:])


ADDRESSES = (Address("example.org", 9), Address("192.168.1.20", 47325), Address("fd00::1", 47325))
INVITE = Invite(ADDRESSES, bytes(range(16)), bytes(range(10)))
TEXT = INVITE.text


@pytest.mark.parametrize(
    "pasted",
    [
        TEXT,
        f"  “{TEXT}”.",
        f"Ann: come and play! <{TEXT}> see you at 7",
        f"> {TEXT[:30]}\r\n> {TEXT[30:60]}-\n> \u200b{TEXT[60:]}/",
        TEXT.upper(),
        TEXT.rpartition("/")[2],
    ],
)
def test_an_invite_survives_a_chat(pasted):
    assert read_invite(pasted) == INVITE


@pytest.mark.parametrize("pasted", [TEXT[:-3], TEXT[:40] + "b" + TEXT[41:], "fireworks://join/"])
def test_a_damaged_invite_is_called_that(pasted):
    with pytest.raises(BadInvite) as bad:
        read_invite(pasted)
    assert bad.value.why is Unreadable.DAMAGED


@pytest.mark.parametrize(
    ("typed", "address"),
    [
        ("laptop.local", ("laptop.local", 47325)),
        (" 10.0.0.2:99. ", ("10.0.0.2", 99)),
        ("fd00::1", ("fd00::1", 47325)),
        ("[::1]:5", ("::1", 5)),
    ],
)
def test_an_address_is_a_door_to_knock_on(typed, address):
    assert read_invite(typed) == Invite((address,))


@pytest.mark.parametrize("typed", ["a b", "host:0", "host:70000", "300.1.1.1", "", "a..b", "é"])
def test_what_is_not_an_address_is_refused(typed):
    assert parse_address(typed) is None


def test_nothing_shows_its_secret_to_a_log():
    identity = Identity("certificate", "private key", INVITE.secret)
    ticket = Ticket(INVITE, "Ann")
    shown = repr([INVITE, ticket, identity, HostSetup(NetworkOptions(), identity, code="K7QD")])
    assert not [
        each for each in (repr(INVITE.secret), repr(ticket.token), "private key", "K7QD") if each in shown
    ]
