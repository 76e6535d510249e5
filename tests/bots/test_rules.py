"""Each convention, from a pictured position. Hands are oldest card first."""

import pytest

from fireworks.bots import Conventions, Level, Sharp, Steady, Why
from fireworks.bots.coach import knowledge_of
from fireworks.bots.levels import Agreement
from fireworks.engine import MAX_HINTS, RANKS, Discard, Game, Hint, Mode
from fireworks.engine.deductions import is_last_copy
from tests.pictures import after, deal, picture

DULL = "r3 g3 b3 w3 y3"


def does(bot, game, *, strangers=False):
    level = Level.SHARP if bot is Sharp else Level.STEADY
    teammates = None if strangers else dict.fromkeys(game.board.setup.seats, level)
    decision = bot(teammates).decide(game.view(game.board.current))
    move = decision.move
    if isinstance(move, Hint):
        return f"hint {picture(game.deck[card] for card in game.touched_by(move))}", decision.reason.why
    return f"{type(move).__name__.lower()} {picture([game.deck[move.card]])}", decision.reason.why


both = pytest.mark.parametrize("bot", [Steady, Sharp])


@both
def test_it_plays_what_it_knows_to_fit(bot):
    game = after(deal(DULL, "r4 g4 b1 w4 y4"), "hint 1 1")
    assert does(bot, game) == ("play b1", Why.KNOWN_TO_FIT)


@both
def test_it_plays_a_card_that_a_hint_picks_out_alone(bot):
    game = after(deal(DULL, "r4 g4 b1 w4 y4"), "hint 1 blue")
    assert does(bot, game) == ("play b1", Why.POINTED_AT)


@both
def test_of_several_cards_it_plays_the_newest(bot):
    assert does(bot, after(deal(DULL, "r4 b4 g4 b1 y4"), "hint 1 blue"))[0] == "play b1"


def test_a_hint_that_touches_the_chop_is_about_the_chop():
    assert does(Sharp, after(deal(DULL, "b1 r4 g4 b4 y4"), "hint 1 blue"))[0] == "play b1"


@both
def test_it_points_at_a_card_that_fits(bot):
    assert does(bot, deal(DULL, "r4 g4 b1 w4 y4")) == ("hint b1", Why.TO_PLAY)


@both
def test_it_saves_a_last_copy_on_the_chop_before_it_plays(bot):
    game = after(deal("r3 g3 b3 w3 y1", "r5 g4 b4 w4 y4", first=1), "hint 0 1")
    assert does(bot, game) == ("hint r5", Why.TO_SAVE)


def test_a_two_on_the_chop_may_only_be_saved():
    game = after(deal("r1 g3 b3 w3 y3", "g2 r4 b4 w4 y4", then="y3"), "play r1", "hint 0 3", "hint 1 2")
    assert not does(Sharp, game)[0].startswith("play")


@both
def test_with_nothing_to_say_it_discards_its_oldest_unhinted_card(bot):
    game = after(deal("r5 g3 b3 w3 y3", "r4 r4 b4 w4 y5", first=1), "hint 0 5", "hint 1 5", "hint 0 5")
    assert does(bot, game) == ("discard g3", Why.OLDEST)


def test_it_gives_no_hint_that_would_be_misread():
    # Red would point at the 4, and the number would promise two different 1s.
    game = deal(DULL, "g4 r1 r1 r4 y4")
    assert does(Sharp, game)[0] != "hint r1 r1 r4"


def test_a_finesse_gets_two_cards_played_for_one_token():
    game = deal(DULL, "r4 g4 b4 w4 r1", "y4 y4 b4 w4 r2")
    assert does(Sharp, game) == ("hint r2", Why.TO_FINESSE)
    game = after(game, "hint 2 red")
    assert does(Sharp, game) == ("play r1", Why.FINESSED)
    assert does(Sharp, after(game, "play r1"))[0] == "play r2"


def test_a_prompt_calls_on_a_hinted_card_before_the_newest():
    game = deal("r1 g3 b3 w3 y3", "g2 r2 b4 w4 y4", "g4 y4 b4 w4 r3", then="y3 w3 g4", first=2)
    game = after(game, "hint 1 2", "play r1", "discard b4", "discard g4", "hint 2 red")
    assert does(Sharp, game) == ("play r2", Why.FINESSED)


def test_a_bluff_gets_the_next_players_newest_card_played_and_leaves_the_hinted_one():
    game = after(deal(DULL, "r4 g4 b4 w4 b1", "y4 y4 b4 w4 r2", then="y3"), "hint 2 red")
    assert does(Sharp, game) == ("play b1", Why.FINESSED)
    assert not does(Sharp, after(game, "play b1"))[0].startswith("play")


def test_in_a_reverse_finesse_the_hinted_card_waits_for_a_later_player():
    game = after(deal(DULL, "y4 y4 b4 w4 r2", "r4 g4 b4 w4 r1", then="y3 g3"), "hint 1 red")
    assert not does(Sharp, game)[0].startswith("play")
    game = after(game, "discard y4")
    assert does(Sharp, game) == ("play r1", Why.FINESSED)
    assert does(Sharp, after(game, "play r1", "discard r3"))[0] == "play r2"


def test_from_a_stranger_sharp_takes_a_single_card_but_no_guess_among_several_and_no_finesse():
    single = after(deal(DULL, "r4 g4 b1 w4 y4"), "hint 1 blue")
    assert does(Sharp, single, strangers=True)[0] == "play b1"
    several = after(deal(DULL, "r4 b4 g4 b1 y4"), "hint 1 blue")
    finesse = after(deal(DULL, "r4 g4 b4 w4 r1", "y4 y4 b4 w4 r2"), "hint 2 red")
    for game in (several, finesse):
        assert not does(Sharp, game, strangers=True)[0].startswith("play")


@both
def test_a_stranger_who_waits_for_certainty_is_told_the_card_in_full(bot):
    game = deal("r3 g3 b3 w3 y3", "r4 g4 w4 y4 b1", then="r4 g3")
    game = after(game, "hint 1 blue", "discard r4")
    assert does(bot, game, strangers=True) == ("hint b1", Why.TO_PLAY)


@both
def test_what_a_thorough_stranger_has_left_unsaid_shows_which_hinted_card_fits(bot):
    game = deal("r3 b3 g3 w3 y5", "r4 g4 w4 y3 b1", then="b4 y4 g1")
    game = after(game, "hint 1 blue", "discard r4", "hint 1 1", "play b1", "discard r3", "hint 0 green")
    assert does(bot, game, strangers=True) == ("play g1", Why.GAMBLE)


def test_one_hint_at_cards_that_cannot_fit_shows_that_a_stranger_is_not_thorough():
    game = after(deal("r3 g3 b3 w3 y5", "r4 g4 w4 y3 b1"), "hint 1 blue", "discard r4", "discard r3")
    for hint, is_thorough in (("hint 0 red", True), ("hint 0 5", False)):
        view = after(game, hint).view(0)
        assert knowledge_of(view, Agreement(), 0, view.turns).partners[1].is_thorough is is_thorough


@both
def test_with_a_token_to_spend_it_leaves_a_stranger_cards_to_discard(bot):
    game = deal(DULL, "r5 g5 b5 w4 y4", then="w5")
    game = after(game, "hint 1 5", "discard w4")
    move = bot().decide(game.view(0)).move
    assert [card.told.touched for card in game.after(move).hands[1]] == [True, True, True, False, False]


def test_it_plays_the_card_that_makes_a_teammate_right_and_keeps_the_token():
    game = deal("r4 g4 b4 w4 g2", "r4 g4 b4 w4 y4", "y4 b3 r3 w3 g1")
    game = after(game, "hint 2 1", "hint 0 green")
    assert does(Sharp, game)[0] == "play g1"


def test_with_no_token_an_unexpected_discard_saves_the_next_players_chop():
    def warnings():
        for seed in range(17, 200):
            game, bots = Game.deal(2, seed=seed), [Sharp({0: Level.SHARP, 1: Level.SHARP}) for _ in range(2)]
            while game.board.deck_size > 5:
                decision = bots[game.board.current].decide(game.view(game.board.current))
                if decision.reason.why is Why.TO_WARN and decision.reason.card is not None:
                    yield game, decision
                game = game.after(decision.move)

    game, warning = next(warnings())
    assert (game.board.hints, type(warning.move)) == (0, Discard)
    game = game.after(warning.move)
    answer = Sharp({0: Level.SHARP, 1: Level.SHARP}).decide(game.view(game.board.current))
    assert answer.move != Discard(warning.reason.card)


def test_it_stops_a_teammate_who_is_about_to_misplay():
    game = after(deal(DULL, "y4 r1 r1 b4 w4", then="g4"), "hint 1 1", "play r1")
    assert does(Sharp, game)[1] is Why.TO_CORRECT


@both
def test_after_two_bombs_it_takes_the_misleading_partners_hints_literally(bot):
    game = deal(DULL, "r4 y4 g4 b4 w4", then="y2 r2")
    game = after(game, "hint 1 white", "play w4", "hint 1 blue", "play b4", "hint 1 green")
    assert not does(bot, game)[0].startswith("play")


def test_with_wildcards_a_colour_may_be_rainbow():
    game = after(deal(DULL, "r4 g4 m1 w4 y4", mode=Mode.WILDCARDS), "hint 1 blue")
    assert does(Sharp, game)[0] == "play m1"


def test_by_choice_steady_points_only_at_cards_that_fit_and_saves_only_by_number():
    for seed in range(4):
        game = Game.deal(2 + seed, seed=seed)
        bots = [Steady() for _ in game.hands]
        while game.board.deck_size > 8:
            board = game.board
            decision = bots[board.current].decide(game.view(board.current))
            hint, why = decision.move, decision.reason.why
            untouched = [[card for card in hand if not card.told.touched] for hand in game.hands]
            if isinstance(hint, Hint) and why is not Why.TO_CORRECT:
                new = [card for card in untouched[hint.seat] if card.id in game.touched_by(hint)]
                is_forced = board.hints == MAX_HINTS or not untouched[board.current]
                is_forced |= any(is_last_copy(board, card.face) for card in untouched[hint.seat][:1])
                is_a_save = why is Why.TO_SAVE and hint.about in RANKS
                assert is_forced or is_a_save or all(board.fits(card.face) for card in new)
            game = game.after(decision.move)


def test_a_hint_of_fives_calls_on_nobody():
    game = deal("r1 g3 b3 w3 y3", "r2 g4 b4 w4 y4", "r3 y4 b4 w4 r5", then="y3 w3 g4 b3 g1 g1")
    game = after(game, "play r1", "play r2", "play r3", "discard g3", "discard g4", "discard y4")
    assert does(Sharp, after(game, "hint 2 red"))[1] is Why.FINESSED
    assert does(Sharp, after(game, "hint 2 5"))[1] is not Why.FINESSED


def test_a_stranger_who_shows_conventions_is_taken_to_play_them():
    def taken_for(*moves):
        game = deal("b3 g3 w3 y3 r3", "r4 g4 b4 w4 r1", "y4 y4 b4 w4 r2", then="y3 g3 w3")
        view = after(game, *moves).view(2)
        return [each.conventions for each in knowledge_of(view, Agreement(), 2, view.turns).partners[:2]]

    assert taken_for("hint 1 1", "play r1", "discard y4") == [Conventions.NONE] * 2
    assert taken_for("hint 2 red", "play r1")[1] is Conventions.FINESSES
