"""Two libraries that complete each other's games."""

import zlib

import pytest
from msgspec.structs import replace

from fireworks.bots import Reason, Why
from fireworks.engine import Ending, Game, Mode
from fireworks.engine.replay import position_at
from fireworks.games.history import Filter
from fireworks.games.record import BotReason, Note, Origin, Player, Record, as_seen_from
from fireworks.net.protocol import limits
from fireworks.net.protocol.framing import TO_HOST
from fireworks.net.protocol.messages import FinishedGame
from fireworks.play.endings import SavedEndings
from fireworks.room.game_keys import game_key, new_game_id
from fireworks.storage.library import Library
from fireworks.storage.rows import add_game
from fireworks.storage.stored_game import game_text
from tests.pictures import game_ending_in, record_of

HOST = bytes(range(16))


@pytest.fixture
def other(tmp_path):
    library = Library(tmp_path / "other")
    yield library
    library.database.close()


def hosted(game, **fields):
    return record_of(game, key=game_key(HOST.hex(), 1, new_game_id()), **fields)


def leave_early(library, record):
    seen = as_seen_from(replace(record, game=position_at(record.game, 3)), [1])
    library.write(lambda connection: add_game(connection, seen, [1]))


def endings_of(library):
    return [entry.ending for entry in library.entries(Filter())]


def test_an_ending_comes_without_the_senders_notes_or_a_chosen_seed(library, other):
    record = hosted(game_ending_in(Ending.BOMBS), origin=Origin.KNOWN, seed=7, notes=(Note(0, 1, "private"),))
    other.add(record), other.add(hosted(game_ending_in(Ending.PERFECT)))
    leave_early(library, record)
    (answer,) = SavedEndings(other).answer(SavedEndings(library).missing(HOST), HOST)
    assert b"private" not in zlib.decompress(answer.packed)
    SavedEndings(library).take(answer)
    kept = library.record(record.key)
    assert (kept.game, kept.seed, SavedEndings(library).missing(HOST)) == (record.game, None, ())


def test_nobody_gets_a_game_by_guessing_or_with_a_claim_that_was_made_for_another_host(library, other):
    guessable = record_of(game_ending_in(Ending.BOMBS), key=game_key(HOST.hex(), 2, ""))
    record = hosted(game_ending_in(Ending.BOMBS))
    for each in (guessable, record):
        other.add(each)
        leave_early(library, each)
    assert len(SavedEndings(other).answer(SavedEndings(library).missing(HOST), HOST)) == 1
    assert SavedEndings(other).answer(SavedEndings(library).missing(bytes(16)), HOST) == []


def test_a_game_that_is_still_being_played_is_never_sent(library, other):
    record = hosted(position_at(game_ending_in(Ending.PERFECT), 9))
    other.add(record)
    leave_early(library, record)
    assert SavedEndings(other).answer(SavedEndings(library).missing(HOST), HOST) == []


def test_only_the_ending_of_the_deal_that_was_seen_is_taken(library):
    record = hosted(game_ending_in(Ending.BOMBS))
    leave_early(library, record)
    others = [replace(record, game=Game.deal(2, seed=99).stopped()), hosted(record.game)]
    junk = [b"", b"junk", zlib.compress(b"[" * 100_000), zlib.compress(bytes(1 << 24))]
    for packed in [*(zlib.compress(game_text(each).encode()) for each in others), *junk]:
        SavedEndings(library).take(FinishedGame(packed))
    assert endings_of(library) == [None]


def test_a_game_that_was_left_and_then_watched_to_its_end_keeps_its_mark(library):
    record = hosted(game_ending_in(Ending.BOMBS))
    leave_early(library, record)
    library.add(replace(record, origin=Origin.WATCHED))
    assert [(each.ending, each.mark) for each in library.entries(Filter())] == [(Ending.BOMBS, Origin.FRESH)]


def test_a_long_game_with_long_names_and_every_reason_fits_a_guests_frame(library, other):
    game = game_ending_in(Ending.LAST_ROUND, players=6, mode=Mode.RAINBOWS)
    names = ["".join(chr(0x4E00 + 97 * (24 * seat + place)) for place in range(24)) for seat in range(6)]
    whys = list(Why)
    reasons = tuple(BotReason(turn, Reason(whys[turn * 7 % len(whys)], turn)) for turn in range(60))
    key = hosted(game).key
    record = Record(tuple(map(Player, names)), game, seed=2**63, reasons=reasons, key=key)
    other.add(record)
    leave_early(library, record)
    (answer,) = SavedEndings(other).answer(SavedEndings(library).missing(HOST), HOST)
    assert len(answer.packed) <= limits.ENDING_FROM_GUEST_BYTES
    largest = FinishedGame(bytes(limits.ENDING_FROM_GUEST_BYTES))
    assert len(TO_HOST.frame(largest)) <= limits.FROM_GUEST.frame_bytes
