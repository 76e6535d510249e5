"""What a guest in seat 0 takes from a host, and what it refuses."""

import pytest

from fireworks.engine import (
    TABLETOP,
    Dealt,
    Discarded,
    Drawn,
    Ending,
    Face,
    Hinted,
    HouseRules,
    Onlooker,
    Played,
    Revealed,
    Stopped,
    Suit,
)
from fireworks.engine.cards import every_mode
from fireworks.net.client.event_checks import checked_events, checked_opening
from fireworks.net.protocol.framing import Violation
from tests.pictures import after, deal, faces, game_ending_in, random_game

HANDS = ("r1 g2 b3 w4 y5", "r1 r2 g1 b1 w5")  # cards 0 to 4, and 5 to 9
R1, R2, G1, W5 = faces("r1 r2 g1 w5")
NOT_IN_THE_DECK = Face(Suit.RAINBOW, 1)


def is_taken(game, *events):
    try:
        checked_events(game.view(0), events)
    except Violation:
        return False
    return True


def test_honest_games_of_other_decks_and_rules_are_taken_event_by_event():
    for seed, mode in enumerate(list(every_mode().values())[::16]):
        rules = TABLETOP if seed % 2 else HouseRules(extra_cards=seed % 3 - 1)
        dealt, *later = random_game(seed, players=2 + seed % 5, mode=mode, rules=rules)
        for viewer in (1, Onlooker.WATCHER):
            view = checked_opening(viewer, dealt.events_for(viewer))
            for game in later:
                view = checked_events(view, game.events_for(viewer, len(view.events)))
            assert view == later[-1].view(viewer)


def test_a_discard_at_eight_tokens_is_taken_only_where_the_house_rules_allow_it():
    discard = Discarded(0, 0, R1, Drawn(10, None))
    assert is_taken(deal(*HANDS), discard)
    assert not is_taken(deal(*HANDS, rules=TABLETOP), discard)


@pytest.mark.parametrize(
    "turn",
    [
        pytest.param(Played(0, 0, R1, True, Drawn(10, None)), id="out of turn"),
        pytest.param(Played(0, 5, R1, True, Drawn(10, None)), id="by the wrong seat"),
        pytest.param(Played(1, 0, R1, True, Drawn(10, G1)), id="from another hand"),
        pytest.param(Played(1, 5, G1, True, Drawn(10, G1)), id="with another face"),
        pytest.param(Played(1, 6, R2, True, Drawn(10, G1)), id="said to fit"),
        pytest.param(Played(1, 5, R1, False, Drawn(10, G1)), id="said to bomb"),
        pytest.param(Played(1, 5, R1, True, None), id="no draw"),
        pytest.param(Played(1, 5, R1, True, Drawn(11, G1)), id="a draw from below the top"),
        pytest.param(Played(1, 5, R1, True, Drawn(10, None)), id="a hidden draw"),
        pytest.param(Played(1, 5, R1, True, Drawn(10, NOT_IN_THE_DECK)), id="a draw from another deck"),
        pytest.param(Played(1, 5, R1, True, Drawn(10, W5)), id="a second white 5"),
        pytest.param(Hinted(1, 1, 1, (5, 7, 8)), id="a hint to oneself"),
        pytest.param(Hinted(1, 2, 1, (0,)), id="a hint to nobody"),
        pytest.param(Hinted(1, 0, 1, ()), id="a hint at nothing"),
        pytest.param(Hinted(1, 0, 1, (0, 0)), id="a card touched twice"),
        pytest.param(Hinted(1, 0, 1, (5,)), id="a hint at another hand"),
        pytest.param(Hinted(1, 0, 6, (0,)), id="no such number"),
        pytest.param(Hinted(1, 0, Suit.RAINBOW, (0,)), id="no such colour"),
    ],
)
def test_a_turn_that_the_engine_would_not_make_is_refused(turn):
    game = deal(*HANDS, first=1)
    assert is_taken(game, Played(1, 5, R1, True, Drawn(10, G1)))
    assert not is_taken(game, turn)


def test_the_guests_own_cards_may_be_whatever_hints_have_left_possible():
    game = after(deal(*HANDS, first=1), "hint 0 red")
    assert is_taken(game, Discarded(0, 0, R2, Drawn(10, None)))
    assert not is_taken(game, Discarded(0, 0, G1, Drawn(10, None)))
    assert not is_taken(game, Discarded(0, 1, W5, Drawn(10, None)))  # the only one is in sight
    assert not is_taken(game, Discarded(0, 0, R2, Drawn(10, G1)))  # shown to its holder

    game = after(game, "hint 1 5")
    assert is_taken(game, Hinted(1, 0, 3, (0, 4)))
    assert not is_taken(game, Hinted(1, 0, Suit.GREEN, (0,)))
    assert not is_taken(game, Hinted(1, 0, Suit.RED, (0, 1)))


def test_a_deal_that_the_engine_would_not_make_is_refused():
    game = deal(*HANDS)
    (dealt,) = game.events_for(0)
    own, other = dealt.hands
    for hands in [
        game.events[0].hands,
        (own,),
        (own, other[:-1]),
        (own, other[::-1]),
        (own * 20, other),
        (own, (*other[:-1], Drawn(9, None))),
        (own, (*other[:-1], Drawn(9, NOT_IN_THE_DECK))),
        (own, (Drawn(5, W5), *other[1:])),
    ]:
        with pytest.raises(Violation):
            checked_opening(0, [Dealt(dealt.setup, hands)])
    assert not is_taken(game, dealt)


@pytest.mark.parametrize("ending", Ending)
def test_a_host_may_stop_a_game_but_not_name_another_ending(ending):
    game = deal(*HANDS)
    assert is_taken(game, Stopped(ending), Revealed(game.deck)) == (ending is Ending.STOPPED)


def test_a_game_ends_with_its_own_deck_shown_once():
    game = deal(*HANDS)
    revealed = Revealed(game.deck)
    assert not is_taken(game, revealed)
    assert not is_taken(game, Stopped())
    assert not is_taken(game, Stopped(), Revealed(game.deck[:3]))
    assert not is_taken(game, Stopped(), Revealed(game.deck[::-1]))
    assert not is_taken(game, Stopped(), Stopped(), revealed)
    assert not is_taken(game.stopped(), revealed)
    assert not is_taken(game_ending_in(Ending.BOMBS), Stopped())
