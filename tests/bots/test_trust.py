"""Moves that once cost the bots a player's trust. Turns count from 1."""

import pytest

from fireworks.bots import Conventions, Level, Reason, Why, play
from fireworks.bots.coach import knowledge_of
from fireworks.bots.dangers import about_to_lose
from fireworks.bots.face_masks import BIT
from fireworks.bots.levels import Agreement, opening_knowledge
from fireworks.bots.observing import observe
from fireworks.engine import MAX_HINTS, Discard, Game, Hint, Suit
from fireworks.engine.deductions import is_last_copy
from fireworks.engine.replay import moves_of, positions
from staging.partners import CasualPlayer
from tests.bots.played_games import before
from tests.pictures import after, deal, faces, picture

NONE, BASIC, FINESSES, ALL = Conventions
each_level = pytest.mark.parametrize("level", Level)
each_set = pytest.mark.parametrize("conventions", Conventions)


def team(game, level=Level.SHARP):
    return dict.fromkeys(game.board.setup.seats, level)


def decide(game, conventions, level=Level.SHARP):
    return level.bot(team(game, level), conventions=conventions).decide(game.view(game.board.current))


def does(game, conventions, level=Level.SHARP):
    move = decide(game, conventions, level).move
    cards = game.touched_by(move) if isinstance(move, Hint) else [move.card]
    return f"{type(move).__name__.lower()} {picture(game.deck[card] for card in cards)}"


def chop(hand):
    return next((card for card in hand if not card.told.touched), None)


@each_set
def test_steady_plays_a_card_that_a_hint_picks_out_alone(conventions):
    assert does(before("steady-first-game", 13), conventions, Level.STEADY) == "play g2"


@each_set
@each_level
@pytest.mark.parametrize("turn", [27, 43])
def test_it_keeps_the_next_player_from_losing_a_last_copy_before_it_plays(turn, level, conventions):
    game = before("steady-first-game", turn)
    move = decide(game, conventions, level).move
    assert isinstance(move, Hint)
    assert chop(game.hands[1]).id in game.touched_by(move)
    if turn == 43:  # where one hint can cover both of the last copies that are in line
        assert not is_last_copy(game.board, chop(game.after(move).hands[1]).face)


@pytest.mark.parametrize("conventions", [BASIC, FINESSES, ALL])
def test_it_plays_the_focus_and_not_the_card_beside_it(conventions):
    assert does(before("sharp-of-three", 50), conventions) == "play y4"


def test_a_hint_for_one_card_that_fills_in_another_is_read_as_two_cards():
    game = before("sharp-of-three", 15)
    known = knowledge_of(view := game.view(1), Agreement(team(game), ALL), 1, view.turns)
    assert known.options(1)[2:4] == [BIT[face] for face in faces("b2 b3")]


def test_a_discard_that_is_read_as_a_warning_is_not_made_by_the_way():
    for turn in (22, 28):
        game = before("sharp-of-three", turn)
        decision = decide(game, ALL)
        view = game.after(decision.move).view(2)
        known = opening_knowledge(view, Agreement(team(game), ALL))
        *_, signal = [observe(known, each) for each in view.turns]
        assert bool(signal and signal.meanings) == (decision.reason.why is Why.TO_WARN)


@pytest.mark.parametrize("conventions", [BASIC, FINESSES, ALL])
def test_no_hint_newly_touches_only_a_card_that_it_would_misdescribe(conventions):
    assert does(before("sharp-of-three", 8), conventions) != "hint y2 y5"


@pytest.mark.parametrize("conventions", [FINESSES, ALL])
def test_it_answers_a_finesse_that_is_followed_by_a_prompt(conventions):
    assert does(before("sharp-of-three", 29), conventions) == "play g2"
    game = deal("r4 y4 b4 w4 y3", "g2 b3 w3 y3 g1", "y4 b4 w4 r4 g3", then="g4 g4", first=2)
    game = after(game, "hint 1 2", "hint 2 green")
    assert does(game, conventions) == "play g1"
    game = after(game, "play g1", "discard y4", "discard r4")
    assert does(game, conventions) == "play g2"


@each_set
def test_it_does_not_repeat_a_hint_when_there_is_something_to_tell(conventions):
    game = before("sharp-in-black", 21)
    assert decide(game, conventions).move != game.turns[18].move


@each_set
@each_level
def test_it_plays_the_card_that_a_teammate_is_about_to_need(level, conventions):
    assert does(before("wasted-play", 46), conventions, level) == "play g1"


@each_level
def test_it_tries_a_save_though_a_stranger_may_take_it_for_a_play(level):
    assert does(before("steady-beside-a-guesser", 32), NONE, level) == "hint r5 w5 b5"


def test_it_counts_on_a_strangers_play_only_until_they_have_passed_it_over():
    def is_at_risk(game):
        known = knowledge_of(view := game.view(1), Agreement(), 1, view.turns)
        known.partners[0].follows.add(True, weight=10)
        assert known.plays(0)
        return about_to_lose(known, 0, known.hands[0], known.options(0))

    game = after(deal("r5 y4 b3 g4 w1", "r3 w5 g3 b4 y3", first=1), "hint 0 white")
    assert not is_at_risk(game)
    assert is_at_risk(after(game, "hint 1 5"))


@each_level
def test_it_stakes_nothing_on_a_card_that_a_stranger_touched_by_the_way(level):
    assert does(before("steady-beside-a-guesser", 58), NONE, level).startswith("discard")


def test_it_stakes_no_second_card_on_a_call_whose_answer_bombed():
    assert before("sharp-under-all", 37).board.bombs == 1
    assert not does(before("sharp-under-all", 42), ALL).startswith("play")


def test_it_spends_no_token_on_a_card_that_its_own_hint_may_have_called():
    assert does(before("sharp-under-all", 23), ALL) != "hint y2"


@each_level
def test_the_last_token_gets_a_card_played_and_is_not_spent_on_fives_that_are_safe(level):
    assert does(before("sharp-with-no-conventions", 41), NONE, level) == "hint b5"
    assert does(before("sharp-with-no-conventions", 57), NONE, level).startswith("discard")


def test_a_hint_on_the_chop_is_put_down_to_that_card_and_not_to_one_that_it_misses():
    game = deal("g2 r1 b2 r2 b1", "y3 g1 b2 w3 g4", then="y1", first=1)
    game = after(game, "hint 0 1", "hint 1 1", "play g1", "hint 1 1")
    decision = decide(game, NONE, Level.STEADY)
    assert decision.move == Hint(0, Suit.GREEN)
    assert decision.reason == Reason(Why.TO_SAVE, game.hands[0][0].id)


def test_a_hint_at_a_useless_card_is_put_down_to_the_last_copy_that_it_spares():
    game = before("steady-of-three", 34)
    assert does(game, NONE, Level.STEADY) == "hint g1"
    assert decide(game, NONE, Level.STEADY).reason == Reason(Why.TO_SPARE, chop(game.hands[0]).id)


@each_level
def test_it_makes_no_guess_with_a_card_that_may_just_have_been_saved(level):
    assert does(before("steady-of-three", 42), NONE, level) != "play g4"


@each_level
def test_it_does_not_guess_at_the_first_five_that_a_cautious_player_saves(level):
    assert does(before("a-cautious-players-save", 50), NONE, level) != "play y5"


@each_level
def test_it_knows_that_a_saved_five_may_be_of_a_suit_that_was_lost_since(level):
    game = before("steady-of-three", 54)
    known = knowledge_of(view := game.view(1), Agreement({1: level}), 1, view.turns)
    assert BIT[faces("r5")[0]] | BIT[faces("b5")[0]] in known.options(1)


def test_it_plays_its_own_card_and_does_not_hint_at_the_twin():
    assert does(before("sharp-beside-a-cautious-player", 12), NONE) == "play g3"


def test_it_saves_a_five_by_its_number_where_its_colour_would_ask_for_a_play():
    assert decide(before("sharp-beside-a-cautious-player", 38), NONE).move == Hint(0, 5)


def test_a_saved_card_is_not_taken_for_a_last_copy_that_is_told_in_full_beside_it():
    game = before("steady-of-three", 32)
    known = knowledge_of(view := game.view(0), Agreement(), 0, view.turns)
    assert known.options(0)[:3] == [BIT[face] for face in faces("w5 y5 w3")]


@each_level
def test_with_every_card_hinted_and_tokens_to_spare_it_discards_no_last_copy(level):
    assert isinstance(decide(before("sharp-in-black", 18), NONE, level).move, Hint)


@each_level
def test_it_seldom_lets_a_last_copy_go_and_never_discards_with_every_token(level):
    unsaved = wasted = 0
    for seed in range(12):
        players = 2 + seed % 3
        bots = [level.bot(dict.fromkeys(range(players), level)) for _ in range(players)]
        if is_mixed := seed >= 6:
            bots = [CasualPlayer(seed), *(level.bot() for _ in range(1, players))]
        game = play(Game.deal(players, seed=seed), bots)
        moves = moves_of(game)
        for now, move, answer in zip(
            positions(game.board.setup, game.deck, moves), moves, moves[1:], strict=False
        ):
            board = now.board
            if board.deck_size <= 3 or (is_mixed and board.current == 0):
                continue
            wasted += isinstance(move, Discard) and board.hints == MAX_HINTS
            oldest = chop(now.hands[(board.current + 1) % players])
            is_lost = oldest and answer == Discard(oldest.id) and is_last_copy(board, oldest.face)
            unsaved += bool(is_lost and board.hints and not isinstance(move, Hint))
    assert (unsaved <= 1, wasted) == (True, 0)
