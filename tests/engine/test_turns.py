from copy import deepcopy

import pytest

from fireworks.engine import TABLETOP, Discard, Game, Hint, HouseRules, IllegalMove, Mode, Play, Refusal, Suit
from tests.pictures import LETTERS, after, deal, picture

HANDS = ("r1 r3 r5 g2 b1", "r2 r4 y1 y2 y2")
WILD = [Mode.WILDCARDS, Mode.LIMITED_WILDCARDS]


def touched(game):
    return picture(game.deck[card] for card in game.turns[-1].touched)


def told(game, seat):
    """What hints leave possible for each card of a hand, such as "rm/12345"."""
    return [
        "".join(LETTERS[suit] for suit in Suit if suit in card.told.suits)
        + "/"
        + "".join(map(str, sorted(card.told.ranks)))
        for card in game.hands[seat]
    ]


def sixth_suit(mode):
    return deal("y1 y2 y3 y4 y5", "r1 g2 m3 b4 r5", mode=mode)


@pytest.mark.parametrize("players", [2, 3, 4, 5])
def test_play_goes_round_in_seat_order(players):
    game, seats = Game.deal(players, seed=3), []
    first = game.board.current
    for _ in range(players + 1):
        game = game.after(game.legal_moves()[-1])
        seats.append(game.turns[-1].seat)
    assert seats == [*range(first, players), *range(first + 1)]


def test_a_card_that_fits_tops_its_stack():
    board = after(deal(*HANDS), "play r1", "play r2").board
    assert (board.top(Suit.RED), board.score, board.bombs, board.discards) == (2, 2, 0, ())


def test_a_card_that_does_not_fit_is_lost_explodes_a_bomb_and_earns_nothing():
    board = after(deal(*HANDS), "hint 1 red", "play r2").board
    assert (picture(board.discards), board.bombs, board.hints, board.score) == ("r2", 1, 7, 0)


def test_a_second_copy_does_not_fit():
    assert after(deal("r1 r2 r3 r4 r5", "r1 y2 y3 y4 y5"), "play r1", "play r1").board.bombs == 1


@pytest.mark.parametrize("move", ["play r3", "discard r3"])
def test_a_drawn_card_joins_at_the_end_with_nothing_told(move):
    game = after(deal(*HANDS, then="w5", first=1), "hint 0 red", move)
    assert picture(card.face for card in game.hands[0]) == "r1 r5 g2 b1 w5"
    assert (told(game, 0)[-1], game.board.deck_size) == ("rygbw/12345", 39)


def test_a_discard_earns_a_hint():
    board = after(deal(*HANDS), "hint 1 red", "discard y2").board
    assert (board.hints, picture(board.discards), board.bombs) == (8, "y2", 0)


def test_a_discard_at_eight_hints_earns_nothing():
    assert after(deal(*HANDS), "discard g2").board.hints == 8


@pytest.mark.parametrize(("returns", "hints"), [(False, 6), (True, 7)])
def test_a_five_earns_a_hint_only_by_house_rule(returns, hints):
    game = after(deal(*HANDS, rules=HouseRules(five_returns_hint=returns)), "hint 1 red", "hint 0 red")
    assert after(game, *(f"play r{rank}" for rank in range(1, 6))).board.hints == hints


def test_a_five_never_earns_a_ninth_hint():
    assert after(deal(*HANDS, rules=TABLETOP), *(f"play r{rank}" for rank in range(1, 6))).board.hints == 8


def test_a_hint_costs_a_token_draws_nothing_and_marks_every_match():
    game = after(deal(*HANDS), "hint 1 2")
    assert (game.board.hints, game.board.deck_size, touched(game)) == (7, 40, "r2 y2 y2")
    assert [card.told.touched for card in game.hands[1]] == [True, False, False, True, True]


def test_a_hint_tells_of_the_cards_it_misses_too():
    game = after(deal(*HANDS), "hint 1 2", "hint 0 1", "hint 1 red")
    assert told(game, 1) == ["r/2", "r/1345", "ygbw/1345", "ygbw/2", "ygbw/2"]


def test_a_hint_may_be_repeated():
    assert touched(after(deal(*HANDS), "hint 1 red", "hint 0 1", "hint 1 red")) == "r2 r4"


@pytest.mark.parametrize("mode", [Mode.RAINBOWS, Mode.LIMITED_RAINBOWS])
def test_rainbow_is_a_colour_like_any_other(mode):
    assert touched(after(sixth_suit(mode), "hint 1 red")) == "r1 r5"
    assert touched(after(sixth_suit(mode), "hint 1 rainbow")) == "m3"


@pytest.mark.parametrize("mode", WILD)
def test_a_colour_hint_touches_wildcards_too(mode):
    game = after(sixth_suit(mode), "hint 1 red")
    assert touched(game) == "r1 m3 r5"
    assert told(game, 1) == ["rm/12345", "ygbw/12345", "rm/12345", "ygbw/12345", "rm/12345"]


@pytest.mark.parametrize("mode", WILD)
def test_a_colour_hint_may_touch_only_a_wildcard(mode):
    assert touched(after(sixth_suit(mode), "hint 1 white")) == "m3"


@pytest.mark.parametrize("mode", WILD)
def test_a_second_colour_settles_whether_a_card_is_a_wildcard(mode):
    game = after(sixth_suit(mode), "hint 1 red", "hint 0 1", "hint 1 green")
    assert told(game, 1)[:3] == ["r/12345", "g/12345", "m/12345"]


@pytest.mark.parametrize("mode", WILD)
def test_a_wildcard_goes_on_its_own_stack(mode):
    game = after(deal("m1 y2 y3 y4 y5", "r1 g2 m3 b4 r5", mode=mode), "play m1")
    assert game.board.stacks == (0, 0, 0, 0, 0, 1)


@pytest.mark.parametrize(
    ("game", "move", "refusal"),
    [
        (deal(*HANDS).stopped(), Play(0), Refusal.GAME_OVER),
        (deal(*HANDS), Play(5), Refusal.CARD_NOT_IN_HAND),
        (deal(*HANDS), Discard(10), Refusal.CARD_NOT_IN_HAND),
        (deal(*HANDS), Play(-1), Refusal.CARD_NOT_IN_HAND),
        (deal(*HANDS, rules=HouseRules(discard_at_max_hints=False)), Discard(0), Refusal.HINTS_ARE_FULL),
        (after(deal(*HANDS), *["hint 1 red", "hint 0 red"] * 4), Hint(1, 2), Refusal.NO_HINTS_LEFT),
        (deal(*HANDS), Hint(0, 1), Refusal.HINT_TO_SELF),
        (deal(*HANDS), Hint(2, 1), Refusal.NO_SUCH_SEAT),
        (deal(*HANDS), Hint(-1, 1), Refusal.NO_SUCH_SEAT),
        (deal(*HANDS), Hint(1, 6), Refusal.CANNOT_BE_NAMED),
        (deal(*HANDS), Hint(1, Suit.RAINBOW), Refusal.CANNOT_BE_NAMED),
        (sixth_suit(Mode.WILDCARDS), Hint(1, Suit.RAINBOW), Refusal.CANNOT_BE_NAMED),
        (deal(*HANDS), Hint(1, Suit.BLUE), Refusal.HINT_TOUCHES_NOTHING),
        (deal(*HANDS), Hint(1, 5), Refusal.HINT_TOUCHES_NOTHING),
    ],
)
def test_a_refused_move_says_why_and_changes_nothing(game, move, refusal):
    before = deepcopy(game)
    with pytest.raises(IllegalMove, match=refusal.replace("-", " ")) as raised:
        game.after(move)
    assert (raised.value.move, raised.value.refusal) == (move, refusal)
    assert game == before


def test_a_view_has_no_move_out_of_turn():
    view = deal(*HANDS).view(1)
    assert (view.refusal(Play(5)), view.legal_moves()) == (Refusal.NOT_YOUR_TURN, [])


def test_a_move_leaves_the_old_game_as_it_was():
    game = deal(*HANDS)
    after(game, "play r1", "hint 0 red", "discard g2")
    assert game == deal(*HANDS)
