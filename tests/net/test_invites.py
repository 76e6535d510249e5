"""Invites with relays, table codes and relay addresses, as they are typed, pasted and mangled."""

import os
from dataclasses import replace
from random import Random

import pytest

from fireworks.net.protocol.addresses import Address
from fireworks.net.protocol.invite import PREFIX, BadInvite, Invite, Unreadable, read_invite
from fireworks.net.protocol.relays import PUBLIC_RELAYS, NotARelay, parse_relay, parse_relays
from fireworks.net.protocol.table_code import CodeKeys, new_code, read_code
from fireworks.play.standing_invite import InviteInUse, StandingInvite
from fireworks.text.network import invite_message

DIRECT = Invite((Address("192.0.2.7", 47325),), bytes(range(16)), bytes(range(10)))
BOTH = DIRECT.with_relays(parse_relays(["public", "wss://relay.example/hanabi", "tcp://[2001:db8::1]:9"]))
RELAYED = replace(BOTH, addresses=())
ALPHABET = "abcdefghijklmnopqrstuvwxyz234567"


def reading(text):
    try:
        return read_invite(text)
    except BadInvite as bad:
        return bad.why


@pytest.mark.parametrize("invite", [DIRECT, BOTH, RELAYED])
def test_an_invite_is_found_in_its_message_with_any_words_after_it(invite):
    for download in (None, "https://example.org/fireworks"):
        for after in ("", " see you at 7pm", "\nSent from my phone"):
            assert read_invite(invite_message(invite.text, download) + after) == invite


def test_relays_follow_a_whole_invite_of_the_first_layout():
    assert BOTH.text.startswith(DIRECT.text[:-1])  # the last letter is shared with what follows
    assert len(DIRECT.with_relays(PUBLIC_RELAYS).text) - len(DIRECT.text) <= 13


@pytest.mark.parametrize("invite", [BOTH, RELAYED])
def test_no_changed_letter_is_read_as_another_invite(invite):
    text = invite.text
    changed = (
        text[:at] + letter + text[at + 1 :] for at in range(len(PREFIX), len(text)) for letter in ALPHABET
    )
    assert set(map(reading, changed)) == {invite, Unreadable.DAMAGED}


def test_an_invite_that_is_cut_short_is_refused_unless_exactly_its_relays_are_gone():
    cuts = [reading(BOTH.text[:end]) for end in range(len(PREFIX), len(BOTH.text) - 1)]
    assert set(cuts) == {Unreadable.DAMAGED, DIRECT}
    assert cuts.count(DIRECT) <= 3
    assert {reading(RELAYED.text[:end]) for end in range(len(PREFIX), len(RELAYED.text) - 1)} == {
        Unreadable.DAMAGED
    }


def test_a_relay_of_a_newer_release_is_passed_over():
    future = PUBLIC_RELAYS[0]._replace(scheme="quic")
    assert read_invite(replace(BOTH, relays=(future, *PUBLIC_RELAYS)).text).relays == PUBLIC_RELAYS
    assert reading(replace(RELAYED, relays=(future,)).text) is Unreadable.NEWER


def test_mangled_invites_codes_and_relays_give_only_readings_or_refusals():
    chance, outcomes = Random(7), set()
    noise = [*ALPHABET, *" -:/.[]%@\0\n0189OIL", "ß", "\u202e", "\ud800", "\uff17", "🎆", PREFIX]
    for _ in range(6000):
        letters = list(chance.choice([BOTH.text, RELAYED.text, "K7QD-2MXF", "wss://relay.example:443/a"]))
        for _ in range(chance.randint(1, 3)):
            at = chance.randrange(len(letters) + 1)
            letters[at : at + chance.choice([0, 1, 1, 9])] = chance.choices(noise, k=chance.randrange(3))
        outcome, relay = reading(text := "".join(letters)), parse_relay(text)
        outcomes.add(outcome if isinstance(outcome, Unreadable) else bool(outcome.secret))
        assert relay is None or parse_relay(str(relay)) == relay
        assert isinstance(outcome, Unreadable) or not outcome.secret or outcome in (BOTH, RELAYED, DIRECT)
    assert outcomes >= {True, False, Unreadable.DAMAGED, Unreadable.NEITHER}


@pytest.mark.parametrize(
    "typed", ["K7Q0-1MXF", "k7qo lmxf", " K 7 Q O – I M X F ", "k7q01mxf.", "\uff4b\uff17q0\uff0d1mxf"]
)
def test_a_code_is_read_however_it_is_typed(typed):
    assert read_invite(typed).code == "K7Q0-1MXF"


def test_a_name_of_eight_letters_is_both_a_code_and_an_address(monkeypatch):
    monkeypatch.delenv("FIREWORKS_LISTEN")
    assert read_invite("annsbook") == Invite((Address("annsbook", 47325),), code="ANNS-B00K")


def test_only_its_own_code_opens_a_sealed_invite():
    code = new_code()
    keys, others = CodeKeys.of(code), CodeKeys.of("K7QD-2MXF")
    sealed = keys.seal(BOTH.text)
    assert read_code(code) == code
    assert keys.unseal(sealed) == BOTH.text
    assert {
        others.unseal(sealed),
        keys.unseal(sealed[:-1]),
        keys.unseal(b""),
        keys.unseal(os.urandom(99)),
    } == {None}


@pytest.mark.parametrize(
    "word",
    [
        "",
        "example.org",
        "http://example.org",
        "tcp://",
        "tcp://a:0",
        "tcp://a/b",
        "ws://me@a",
        "ws://a/" + "b" * 200,
    ],
)
def test_what_is_not_a_relay_is_named(word):
    with pytest.raises(NotARelay) as caught:
        parse_relays(["public", word])
    assert str(caught.value) == (word or "''")


def test_a_public_relay_is_known_by_its_address_too():
    assert (
        parse_relays(["WSS://Relay.MW.LeastAuthority.com/", "tcp://transit.magic-wormhole.io"])
        == PUBLIC_RELAYS
    )


def test_the_standing_invite_comes_back_with_new_game_numbers_and_a_second_table_gets_another(home):
    first, second = StandingInvite.for_new_room(home), StandingInvite.for_new_room(home)
    assert first.identity.fingerprint != second.identity.fingerprint
    with pytest.raises(InviteInUse):
        StandingInvite.for_saved_room(home, first.identity)
    first.release()
    next_week = StandingInvite.for_new_room(home)
    assert (next_week.identity, first.game_number, next_week.game_number) == (first.identity, 0, 10_000)


def test_a_revoked_invite_stays_revoked_at_a_table_that_was_saved_before(home):
    standing = StandingInvite.for_new_room(home)
    old, new = standing.identity, standing.identity.with_new_secret()
    assert standing.keep(new)
    standing.release()
    assert StandingInvite.for_saved_room(home, old).identity == new


def test_a_standing_invite_that_is_damaged_or_cannot_be_stored_gives_way_to_a_fresh_one(home):
    StandingInvite.for_new_room(home).release()
    file = home / "invites" / "1"
    whole, chance = file.read_bytes(), Random(3)
    for at in chance.sample(range(len(whole)), 60):
        file.write_bytes(whole[:at] + bytes([whole[at] ^ 1 << chance.randrange(8)]) + whole[at + 1 :])
        (standing := StandingInvite.for_new_room(home)).release()
        assert standing.identity.server_context()
    file.unlink()
    file.mkdir()
    assert StandingInvite.for_new_room(home).identity != StandingInvite.for_new_room(home).identity
