"""Games that are played badly on purpose, in each way that the review has a name for."""

import json
from math import inf
from random import Random

import pytest

from fireworks.analysis.foreseeing import Outlook
from fireworks.analysis.playing_on import all_sharp, bots_game, imagined_deals, play_on
from fireworks.analysis.reviewing import review, stages_of_review
from fireworks.analysis.slips import Kind
from fireworks.bots import Conventions
from fireworks.cli import main
from fireworks.engine import Discard, Game, Hint, Play, Suit
from fireworks.engine.replay import position_at
from fireworks.games.errors import BadGameFile
from fireworks.games.options import GameOptions
from fireworks.games.reader import read_game_text
from fireworks.games.record import Origin
from fireworks.games.writer import game_document, hanab_live_document
from fireworks.storage.stored_game import game_text, record_from
from fireworks.text.files import file_error_sentence
from fireworks.text.review import slip_words
from tests.bots.played_games import before
from tests.pictures import after, deal, picture, record_of, twin

NONE, BASIC, FINESSES, ALL = Conventions
each_set = pytest.mark.parametrize("conventions", Conventions)

UNSAVED = after(deal("g3 b3 w3 r4 y4", "y5 r3 g4 b4 w4"), "discard g3", "discard y5")
MISLED = after(deal("g3 b3 w3 r4 y4", "g4 r3 b4 w4 y5"), "hint 1 yellow", "play y5")
MISPLAYED = after(deal("g3 b3 w3 r4 y5", "g4 r3 b4 w4 r1"), "play y5")
RASH = after(deal("g3 b3 w3 r4 y5", "g4 r3 b4 w4 r2", first=1), "hint 0 5", "discard y5")
_TOKENS_SPENT = [
    "hint 1 4",
    "hint 0 3",
    "hint 1 1",
    "hint 0 1",
    "hint 1 4",
    "hint 0 3",
    "hint 1 1",
    "hint 0 3",
]
UNLUCKY = after(
    deal("g3 b3 w3 y3 r1", "g4 y4 b4 w4 g1", then="y5 r2"), *_TOKENS_SPENT, "play r1", "play g1", "discard y5"
)


def slips_of(game, conventions=BASIC):
    return review(game, all_sharp(game, conventions)).slips


def cause_of(game, conventions=BASIC):
    """Of the game's last turn."""
    slip = slips_of(game, conventions)[-1]
    assert slip.turn == game.board.turn
    cause = slip.cause
    return (cause.kind, cause.turn, cause.seat, picture([game.deck[cause.card]])) if cause else Kind.LUCK


def near_the_end(seed, turns_left):
    game = bots_game(Game.deal(3, seed=seed))
    return position_at(game, game.board.turn - turns_left), game.turns[-turns_left].move


def discarding(game):
    spare = Outlook(game.view(game.board.current), all_sharp(game, ALL)).now.spare
    return game.after(Discard(spare.id))


@each_set
def test_a_last_copy_that_goes_unsaved_is_put_down_to_the_teammate_with_a_token(conventions):
    assert cause_of(UNSAVED, conventions) == (Kind.MISSED_SAVE, 1, 0, "y5")
    assert slips_of(UNSAVED, conventions)[0].cause.move == Hint(1, 5)


def test_it_is_the_teammate_who_had_the_last_token_and_not_the_one_just_before():
    game = deal("g3 b3 w3 r4 y4", "g4 b4 w4 r3 y3", "b5 y5 r2 g2 w2", first=2)
    game = after(
        game, *["hint 0 3", "hint 1 4", "hint 0 4"] * 2, "hint 1 3", "hint 1 3", "discard g4", "discard b5"
    )
    assert cause_of(game)[:3] == (Kind.MISSED_SAVE, 8, 0)


def test_it_is_luck_if_nobody_had_a_token():
    assert cause_of(UNLUCKY) == Kind.LUCK


def test_a_holder_who_passes_over_a_play_is_at_fault_and_not_the_teammate_who_hinted_it():
    game = after(deal("g3 b3 w3 r4 y4", "y5 r3 g4 b4 w1"), "hint 1 white", "discard y5")
    assert cause_of(game) == (Kind.LATE_PLAY, 2, 1, "w1")


@each_set
def test_a_bomb_is_put_down_to_the_hint_that_asked_for_it(conventions):
    assert cause_of(MISLED, conventions) == (Kind.MISLEADING_HINT, 1, 0, "y5")


@each_set
def test_a_blind_play_and_the_discard_of_a_saved_card_are_the_mover_s_own(conventions):
    assert cause_of(MISPLAYED, conventions) == (Kind.MISPLAY, 1, 0, "y5")
    assert cause_of(RASH, conventions) == (Kind.RASH_DISCARD, 2, 0, "y5")


def test_a_bomb_that_cost_no_point_is_explained_too_but_is_no_slip_of_the_command_s(tmp_path, capsys):
    game = after(deal("g3 b3 w3 r4 y4", "g4 r3 b4 w4 y2"), "hint 1 yellow", "play y2")
    assert [(slip.points, slip.kind) for slip in slips_of(game)] == [(0, Kind.MISLEADING_HINT)]
    (file := tmp_path / "game.json").write_text(json.dumps(game_document(record_of(game))))
    assert main(["review", str(file), "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["slips"] == []


def test_a_card_that_goes_untold_in_the_last_round_is_put_down_to_the_teammate():
    game, hint = near_the_end(1, 2)
    assert isinstance(hint, Hint)
    game = discarding(discarding(game))
    assert cause_of(game, ALL)[:2] == (Kind.MISSED_HINT, game.board.turn - 1)


def test_a_known_card_that_is_held_too_long_is_a_late_play():
    game, play = near_the_end(9, 2)
    assert isinstance(play, Play)
    assert slips_of(discarding(game), ALL)[-1].cause.move == play
    assert cause_of(discarding(game), ALL)[:2] == (Kind.LATE_PLAY, game.board.turn + 1)


@each_set
def test_bots_are_judged_like_anyone_else(conventions):
    causes = [slip.cause for slip in slips_of(before("steady-first-game", 45), conventions)]
    assert [(cause.kind, cause.turn) for cause in causes] == [(Kind.MISSED_SAVE, 27), (Kind.MISSED_SAVE, 43)]


@each_set
def test_no_hint_is_advised_that_these_teammates_would_misplay(conventions):
    (slip,) = slips_of(before("sharp-in-black", 19), conventions)
    game = before("sharp-in-black", 18)
    for move in (slip.move, slip.cause.move):
        assert move != Hint(1, Suit.YELLOW)
        assert play_on(game.after(move), all_sharp(game, conventions), 1).board.bombs == game.board.bombs


@pytest.mark.parametrize("game", [UNSAVED, MISLED])
def test_the_cause_is_the_same_whatever_its_seat_could_not_see(game):
    found = slips_of(game)[-1].cause
    for seed in range(4):
        other = twin(game, found.seat, Random(seed))
        assert other.deck != game.deck
        assert slips_of(other)[-1].cause == found


@pytest.mark.parametrize("turn", [9, 30, 52])
def test_twins_give_a_seat_the_same_moves_and_the_same_deals_to_imagine(turn):
    game = position_at(bots_game(Game.deal(3, seed=1)), turn)
    seat = game.board.current
    thoughts = []
    for each in (game, twin(game, seat, Random(turn))):
        outlook = Outlook(each.view(seat), all_sharp(game, ALL))
        imagined = next(imagined_deals(outlook.now, is_chop_safe=True))
        assert imagined.view(seat) == game.view(seat)
        thoughts.append((outlook.sound_moves(), list(map(outlook.flaw_in, game.legal_moves())), imagined))
    assert thoughts[0] == thoughts[1]


def test_the_curve_comes_first_and_a_review_out_of_time_still_names_a_cause(monkeypatch):
    stages = stages_of_review(UNSAVED, all_sharp(UNSAVED, BASIC))
    curve = next(stages)
    monkeypatch.setattr("fireworks.analysis.reviewing.monotonic", lambda: inf)
    monkeypatch.delattr("fireworks.analysis.trials.Trials.works")
    whole = next(stages)
    assert (curve.slips, curve.lows) == (None, whole.lows)
    assert [slip.kind for slip in whole.slips] == [Kind.MISSED_SAVE]
    assert whole.bots_score == bots_game(UNSAVED).board.score


def test_the_words_call_the_viewer_you_and_keep_the_answer_back():
    (slip,) = slips_of(UNSAVED)
    mine, theirs = (slip_words(slip, record_of(UNSAVED), viewer) for viewer in (0, 1))
    assert mine.headline == "You could have saved Bob’s yellow 5"
    assert theirs.headline == "Ann could have saved Bob’s yellow 5"
    assert "5s" not in mine.sentence


@each_set
def test_a_game_file_keeps_its_conventions_and_one_that_names_none_has_basic(conventions):
    record = record_of(MISLED, options=GameOptions(conventions=conventions))
    assert read_game_text(json.dumps(game_document(record))).conventions is conventions
    assert read_game_text(json.dumps(hanab_live_document(record))).conventions is BASIC


def test_a_game_that_an_earlier_release_imported_is_read_under_basic_too():
    stored = json.loads(game_text(record_of(MISLED, origin=Origin.IMPORTED)))
    assert record_from(json.dumps(stored)).options.conventions is NONE
    del stored["convention_set"]
    assert record_from(json.dumps(stored)).options.conventions is BASIC


def test_a_mistyped_set_is_refused_by_name_and_not_taken_for_basic():
    document = game_document(record_of(MISLED))
    document["fireworks"]["conventions"] = " Finesses"
    assert read_game_text(json.dumps(document)).conventions is FINESSES
    document["fireworks"]["conventions"] = "finesse"
    with pytest.raises(BadGameFile) as refusal:
        read_game_text(json.dumps(document))
    assert 'must be "none", "basic", "finesses" or "all"' in file_error_sentence(refusal.value)


def test_the_command_gives_luck_no_turn_seat_or_move(tmp_path, capsys):
    (file := tmp_path / "game.json").write_text(json.dumps(game_document(record_of(UNLUCKY))))
    assert main(["review", str(file), "--json"]) == 0
    slip = json.loads(capsys.readouterr().out)["slips"][-1]
    assert (slip["luck"], slip["cause"]) == (True, {"turn": None, "seat": None, "move": None, "kind": "luck"})
