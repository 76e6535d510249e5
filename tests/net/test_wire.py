import ast
from pathlib import Path
from typing import get_args

import msgpack
import pytest

from fireworks.net.protocol import formats
from fireworks.net.protocol.addresses import Address, parse_address
from fireworks.net.protocol.formats import FromGuest, FromHost
from fireworks.net.protocol.framing import TO_GUEST, TO_HOST
from fireworks.net.protocol.invite import BadInvite, Invite, Unreadable, read_invite
from fireworks.room.messages import AskToHost, DisconnectReason
from tests.net.samples import GUEST_MESSAGES, HOST_MESSAGES, LATER_MESSAGES

ROOT = Path(__file__).parents[2]
SAMPLES = [(TO_HOST, message) for message in GUEST_MESSAGES] + [
    (TO_GUEST, message) for message in HOST_MESSAGES
]


def test_protocol_1_is_still_spoken_byte_for_byte_and_understood():
    lines = (ROOT / "tests" / "fixtures" / "protocol-1.txt").read_text().splitlines()
    for (direction, message), released in zip(SAMPLES, map(ast.literal_eval, lines), strict=True):
        assert direction.frame(message)[4:] == msgpack.packb(released)
        assert direction.parse(msgpack.packb(released)) == message


@pytest.mark.parametrize("message", LATER_MESSAGES)
def test_what_has_been_added_since_arrives_whole(message):
    direction = TO_HOST if isinstance(message, FromGuest) else TO_GUEST
    assert direction.parse(direction.frame(message)[4:]) == message


def test_the_protocol_page_names_every_message_field_and_reason():
    page = (ROOT / "docs" / "protocol.md").read_text("utf-8")
    messages = formats.GUEST_MESSAGES | formats.HOST_MESSAGES
    kinds = {*get_args(FromGuest), *get_args(FromHost)} - {AskToHost}  # which only a room's own app gives
    assert kinds == set(map(type, GUEST_MESSAGES + HOST_MESSAGES + LATER_MESSAGES))
    assert kinds == {each.typed for each in messages.values()}
    reasons = list(DisconnectReason)
    sent_by_hosts = reasons[: reasons.index(DisconnectReason.NOBODY_THERE)]
    words = [*messages, *(key for each in messages.values() for key in each.keys), *sent_by_hosts]
    assert [word for word in words if f"`{word}`" not in page] == []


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


def test_an_invite_does_not_show_its_secret_to_a_log():
    assert repr(INVITE.secret) not in repr(INVITE)
