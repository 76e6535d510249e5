from random import Random

import pytest

from fireworks.bots import Conventions, Level, Why
from fireworks.bots.coach import Outlook, Sense, chops, meanings
from fireworks.bots.levels import Agreement
from fireworks.bots.suggesting import Delay, Nuance, suggest
from fireworks.engine import Discard, Game, Hint, Play
from fireworks.engine.deductions import count_hand
from fireworks.text.coach import answer, grounds, suggestion_sentences
from fireworks.text.game import Narrator
from tests.pictures import NAMES, after, deal, twin

THEIRS = "r3 w5 g3 b4 y3"
THREE = ("b3 w3 r2 y4 b4", "w3 y2 g2 b3 w4")


@pytest.mark.parametrize(
    ("mine", "moves", "sense", "card"),
    [
        ("w4 y3 g4 b3 g1", ["hint 0 green"], Sense.PLAY, 4),
        ("r3 y4 b3 g4 w4", ["discard r3", "hint 1 5", "hint 0 3"], Sense.KEEP, 0),
        ("r3 y4 b3 g4 w4", ["hint 0 3"], Sense.KEEP_FOR_LATER, None),
        ("r3 y4 b3 g4 w4", ["discard r3", "hint 1 5", "hint 0 red"], Sense.PLAY_OR_KEEP, 0),
        ("r3 y4 b3 g4 w4", ["hint 0 3", "hint 1 5", "hint 0 3"], Sense.INFORMATION, None),
    ],
)
def test_a_hint_to_me_is_read_by_the_conventions(mine, moves, sense, card):
    meaning = meanings(after(deal(mine, THEIRS, first=1), *moves).view(0))[-1]
    assert (meaning.sense, meaning.card) == (sense, card)


def test_a_card_that_follows_a_hinted_one_waits_until_that_is_played():
    game = after(deal("w4 y3 b4 r2 g4", "b3 w3 y4 g3 r1", THEIRS), "hint 1 red", "hint 2 5", "hint 0 2")
    assert meanings(game.view(0))[-1].sense is Sense.PLAY_LATER
    assert meanings(after(game, "discard w4", "play r1").view(0))[-1].outlook is Outlook.FITS


@pytest.mark.parametrize(
    ("hands", "sense"),
    [
        (THREE, Sense.FINESSE_OR_BLUFF),
        (("b3 r1 r1 r2 b4", "r1 y2 g2 b3 w4"), Sense.NOTHING),
        (("b3 w3 r2 y4 b4", "r1 r1 r1 b3 w4"), Sense.BLUFF),
    ],
)
def test_a_hint_to_another_may_call_for_my_newest_card(hands, sense):
    about = "3" if sense is Sense.NOTHING else "red"
    (meaning,) = meanings(after(deal("w4 y3 b4 y4 g1", *hands, first=2), f"hint 1 {about}").view(0))
    assert (meaning.sense, meaning.card) == (sense, None if sense is Sense.NOTHING else 4)


def test_a_suggestion_says_why_it_passes_over_a_save():
    view = after(deal("r3 y4 b3 g4 w4", THEIRS, first=1), "discard r3", "hint 1 5", "hint 0 3").view(0)
    suggestion = suggest(view, Agreement())
    assert suggestion.passed_over == (view.turns[-1], Delay.NOT_A_PLAY)
    assert "hint about 3s asks for no play" in suggestion_sentences(suggestion, Narrator(NAMES, 0))


def is_true_of_its_card(suggestion, view):
    """Of the usual words for its reason, which a nuance replaces."""
    move, reason = suggestion.decision.move, suggestion.decision.reason
    if isinstance(move, Hint):
        is_named = reason.card in (None, suggestion.card)
        return suggestion.card in view.touched_by(move) and is_named == (suggestion.nuance is None)
    place = [card.id for card in view.hand].index(suggestion.card)
    count, hinted = count_hand(view, view.seat)[place], [card.told.touched for card in view.hand]
    if suggestion.nuance:
        return suggestion.nuance is not Nuance.ONLY_UNHINTED or (hinted.count(False), hinted[place]) == (
            1,
            False,
        )
    return (
        move.card == suggestion.card
        and {
            Why.KNOWN_TO_FIT: count.fits == 1,
            Why.POINTED_AT: hinted[place],
            Why.FINESSED: isinstance(move, Play),
            Why.PUSHED: isinstance(move, Play),
            Why.PLACED: isinstance(move, Play),
            Why.TO_POINT: isinstance(move, Discard),
            Why.GAMBLE: count.fits >= 0.5,
            Why.USELESS: count.useless,
            Why.OLDEST: place == 0 and not hinted[place],
            Why.LEAST_RISK: all(hinted),
            Why.TO_WARN: isinstance(move, Discard) and not view.board.hints,
            Why.LAST_ROUNDS: True,
        }[reason.why]
    )


@pytest.mark.parametrize("players", [2, 3, 4])
def test_through_a_game_the_words_match_the_card_and_twins_are_coached_alike(players):
    game, levels = (
        Game.deal(players, seed=players),
        Agreement(dict.fromkeys(range(players * (players > 2)), Level.SHARP), Conventions.ALL),
    )
    while not game.board.ending:
        view = game.view(seat := game.board.current)
        suggestion = suggest(view, levels)
        assert is_true_of_its_card(suggestion, view), suggestion
        if game.board.turn % 12 == 0:
            assert meanings(twin(game, seat, Random(1)).view(seat)) == meanings(view)
            assert chops(twin(game, seat, Random(1)).view(seat), levels) == chops(view, levels)
            assert all(answer(each) and grounds(each, view, Narrator(NAMES, seat)) for each in meanings(view))
        game = game.after(suggestion.decision.move)
