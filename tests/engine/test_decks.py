import copy
import pickle

import pytest

from fireworks.engine import Face, Game, Hint, HouseRules, Mode, Refusal, Setup, Suit, Told
from fireworks.engine.cards import every_mode
from fireworks.games.deal_code import MistypedCode, deal_code, read_deal_code

PINK = Mode("Pink (3 Suits)")


def test_there_are_329_decks_and_iterating_still_gives_the_first_five():
    assert (len(set(every_mode().values())), len(Mode), len(Suit)) == (329, 5, 6)
    assert Mode("Rainbow (6 Suits)") is Mode.WILDCARDS
    assert all(len(mode.suits) == len(mode.variant.suits) for mode in every_mode().values())
    with pytest.raises(ValueError, match="Up or Down"):
        Mode("Up or Down (5 Suits)")


def test_another_deck_survives_being_copied_and_pickled():
    game = Game.deal(2, mode=PINK, seed=1)
    again = pickle.loads(pickle.dumps(copy.deepcopy(game)))
    assert (again, again.board.mode is PINK, again.deck[0].suit is game.deck[0].suit) == (game, True, True)


def test_a_card_that_3_touches_is_a_3_or_any_pink_card():
    game = Game.from_deck(Setup(2, PINK), sorted(PINK.faces, key=lambda face: face.rank != 3))
    told = game.after(Hint(1, 3)).hands[1][0].told
    assert told.candidates == {face for face in PINK.faces if face.rank == 3 or face.suit == "pink"}
    assert told.ranks == {1, 2, 3, 4, 5}


def test_what_was_told_is_still_made_from_suits_and_ranks():
    told = Told(frozenset({Suit.RED}), frozenset({1, 2}), touched=True)
    assert told == Told.of(frozenset({Face(Suit.RED, 1), Face(Suit.RED, 2)}), True)


def test_a_suit_that_no_colour_touches_cannot_be_named():
    game = Game.deal(2, mode=Mode("White (3 Suits)"), seed=1)
    assert game.refusal(Hint(1 - game.board.current, Suit("glass"))) is Refusal.CANNOT_BE_NAMED


@pytest.mark.parametrize(("players", "extra", "size"), [(6, 0, 3), (6, -1, 2), (5, 1, 5), (2, 1, 6)])
def test_hand_sizes(players, extra, size):
    assert len(Game.deal(players, rules=HouseRules(extra_cards=extra)).hands[0]) == size


def test_a_deal_code_names_any_deck_and_notices_a_slip():
    for mode in every_mode().values():
        assert read_deal_code(deal_code(2**80 - 7, mode)) == (2**80 - 7, mode)
    with pytest.raises(MistypedCode):
        read_deal_code(deal_code(5, PINK).replace("0", "1", 1))
