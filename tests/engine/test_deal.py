from collections import Counter

import pytest

from fireworks import engine
from fireworks.engine import FIREWORKS, TABLETOP, Game, HouseRules, Mode, Onlooker, Setup, Suit, View
from tests.pictures import after, deal, faces, picture


def test_the_public_names_stay():
    names = """FIREWORKS MAX_BOMBS MAX_HINTS RANKS TABLETOP Board Card CardId Dealt Discard Discarded Drawn
    Ending Event Face Game Hand Hint Hinted HouseRules IllegalMove Mode Move Onlooker Play Played Rank Refusal
    Revealed Seat Setup Stopped Suit Told Turn View Viewer"""
    assert engine.__all__ == names.split()
    assert all(hasattr(engine, name) for name in engine.__all__)


@pytest.mark.parametrize(("players", "size"), [(2, 5), (3, 5), (4, 4), (5, 4)])
def test_each_seat_takes_its_whole_hand_in_turn(players, size):
    game = Game.deal(players, seed=1)
    assert [len(hand) for hand in game.hands] == [size] * players
    assert [card.id for hand in game.hands for card in hand] == list(range(players * size))
    assert game.board.deck_size == 50 - players * size


def test_the_team_starts_with_eight_hints_and_no_bomb():
    board = Game.deal(2, seed=1).board
    assert (board.hints, board.bombs, board.score, board.turn, board.ending) == (8, 0, 0, 0, None)


@pytest.mark.parametrize(
    ("mode", "rainbows", "perfect"),
    [
        ("standard", "", 25),
        ("rainbows", "1112233445", 30),
        ("limited-rainbows", "12345", 30),
        ("wildcards", "1112233445", 30),
        ("limited-wildcards", "12345", 30),
    ],
)
def test_the_mode_decides_the_sixth_suit(mode, rainbows, perfect):
    cards = [suit + rank for suit in "rygbw" for rank in "1112233445"] + ["m" + rank for rank in rainbows]
    game = Game.deal(2, mode=Mode(mode), seed=1)
    assert Counter(game.deck) == Counter(faces(" ".join(cards)))
    assert game.board.mode.perfect_score == perfect


def test_the_presets_differ_in_every_house_rule():
    ours = HouseRules(five_returns_hint=False, discard_at_max_hints=True, bombs_zero_score=False)
    boxed = HouseRules(five_returns_hint=True, discard_at_max_hints=False, bombs_zero_score=True)
    assert (ours, boxed) == (FIREWORKS, TABLETOP)
    assert Game.deal(2).board.setup.rules == ours


def test_a_number_always_gives_this_deal():
    game = Game.deal(3, seed=7)
    assert game.board.current == 2
    assert picture(game.deck) == (
        "r4 g1 r3 b2 b2 y1 r2 y1 g3 y2 g2 r1 g4 b3 y3 w2 w5 g2 w1 g3 b4 r1 r3 b1 y5 "
        "y1 b4 r5 w1 r4 w3 r2 b1 w3 y4 g5 b5 y3 b1 r1 b3 w2 w4 w1 g4 y2 g1 w4 y4 g1"
    )


def test_a_word_always_gives_this_deal():
    game = Game.deal(2, mode=Mode.WILDCARDS, seed="Friday")
    assert (game.board.current, picture(game.deck[:10])) == (1, "w3 r1 y3 b3 w2 y1 m3 w5 b2 y3")


@pytest.mark.parametrize(("one", "other"), [(7, " 7 "), (7, "\uff17"), ("Friday", "FRIDAY"), (-1, "-1")])
def test_a_seed_is_the_same_however_it_is_typed(one, other):
    assert Game.deal(2, seed=one) == Game.deal(2, seed=other)


def test_without_a_seed_every_deal_is_new():
    assert Game.deal(2).deck != Game.deal(2).deck


def test_any_seat_may_go_first():
    assert {Game.deal(5, seed=seed).board.current for seed in range(40)} == set(range(5))


@pytest.mark.parametrize("players", [0, 1, 7])
def test_a_table_seats_two_to_six(players):
    with pytest.raises(ValueError, match=f"2 to 6 players, not {players}"):
        Game.deal(players)


def test_the_first_player_must_have_a_seat():
    with pytest.raises(ValueError, match="no seat 2"):
        Setup(2, first=2)


def test_a_given_deck_must_hold_the_cards_of_its_mode():
    with pytest.raises(ValueError, match="not the 60 cards"):
        Game.from_deck(Setup(2, Mode.RAINBOWS), Mode.STANDARD.faces)


def test_a_given_deck_may_spell_its_suits_as_text():
    game = Game.from_deck(Setup(2), [(str(suit), rank) for suit, rank in Mode.STANDARD.faces])
    assert game.deck[0].suit is Suit.RED


@pytest.mark.parametrize(
    ("viewer", "seen"),
    [
        (0, ["?? ?? ?? ?? ??", "y1 y2 y3 y4 y5"]),
        (1, ["r2 r3 r4 r5 g1", "?? ?? ?? ?? ??"]),
        (Onlooker.ROOM, ["?? ?? ?? ?? ??", "?? ?? ?? ?? ??"]),
        (Onlooker.WATCHER, ["r2 r3 r4 r5 g1", "y1 y2 y3 y4 y5"]),
    ],
)
def test_each_viewer_sees_only_the_hands_that_it_may(viewer, seen):
    view = after(deal("r1 r2 r3 r4 r5", "y1 y2 y3 y4 y5", then="g1"), "play r1").view(viewer)
    assert [picture(card.face for card in hand) for hand in view.hands] == seen


@pytest.mark.parametrize("viewer", [2, -1, "0", None])
def test_a_viewer_who_is_not_at_the_table_is_shown_nothing(viewer):
    with pytest.raises(ValueError, match="no seat"):
        Game.deal(2).view(viewer)


def test_an_onlooker_has_no_hand():
    with pytest.raises(ValueError, match="no seat"):
        _ = Game.deal(2).view(Onlooker.ROOM).hand


def test_a_view_starts_with_exactly_one_deal():
    events = Game.deal(2).stopped().events_for(0)
    with pytest.raises(ValueError, match="starts with its deal"):
        View.fold(0, events[1:])
    with pytest.raises(ValueError, match="only once"):
        View.fold(0, events[:1] * 2)
