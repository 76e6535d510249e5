import pytest

from fireworks.engine import Discard, Ending, Game, Hint, HouseRules, Mode, Play, Revealed, Setup, Stopped
from tests.pictures import after, deal, game_ending_in

ONES_LAST = sorted(Mode.STANDARD.faces, key=lambda face: face.rank, reverse=True)


def discard_oldest(game):
    return game.after(Discard(game.hands[game.board.current][0].id))


def at_the_last_round(players, bombs=0):
    """Red 5 has just been drawn, and no stack is begun."""
    game = Game.from_deck(Setup(players), [*ONES_LAST[1:], ONES_LAST[0]])
    for _ in range(bombs):
        game = game.after(Play(game.hands[game.board.current][0].id))
    while game.board.deck_size:
        assert game.board.turns_left is None
        game = discard_oldest(game)
    return game


@pytest.mark.parametrize(("zeroes", "score"), [(False, 1), (True, 0)])
def test_the_third_bomb_ends_the_game_and_zeroes_the_score_only_by_house_rule(zeroes, score):
    game = deal("r1 g3 g4 b3 b4", "y3 y4 w3 w4 w5", rules=HouseRules(bombs_zero_score=zeroes))
    game = after(game, "play r1", "play y3", "play g3")
    assert (game.board.ending, game.board.score) == (None, 1)
    game = after(game, "play y4")
    assert (game.board.ending, game.board.score) == (Ending.BOMBS, score)


@pytest.mark.parametrize("mode", Mode)
def test_the_last_five_ends_a_perfect_game_at_once(mode):
    game = game_ending_in(Ending.PERFECT, mode=mode)
    assert game.board.stacks == (5,) * len(mode.suits)
    assert (game.turns[-1].face.rank, game.turns[-1].fits) == (5, True)


def before_the_last_one_is_lost():
    game = Game.from_deck(Setup(2), ONES_LAST[::-1])
    for _ in range(14):
        game = discard_oldest(game)
    return game


def test_the_game_ends_when_every_stack_has_lost_the_card_it_needs():
    game = before_the_last_one_is_lost()
    assert game.board.ending is None
    board = discard_oldest(game).board
    assert (board.ending, board.deck_size) == (Ending.NO_PLAYABLE_CARDS, 25)


@pytest.mark.parametrize("players", [2, 3, 4, 5])
def test_after_the_last_card_everyone_has_one_turn_and_its_drawer_goes_last(players):
    game = at_the_last_round(players)
    drawer = game.turns[-1].seat
    for left in range(players, 0, -1):
        assert (game.board.turns_left, game.board.ending) == (left, None)
        game = discard_oldest(game)
        assert game.turns[-1].drawn is None
    assert (game.board.ending, game.turns[-1].seat) == (Ending.LAST_ROUND, drawer)


def test_a_hint_uses_up_a_turn_of_the_last_round():
    game = at_the_last_round(2)
    assert game.after(Hint(1 - game.board.current, 1)).board.turns_left == 1


def test_a_third_bomb_on_the_very_last_turn_counts_as_bombs():
    game = discard_oldest(at_the_last_round(2, bombs=2))
    game = after(game, "play r5")
    assert (game.board.turns_left, game.board.ending) == (0, Ending.BOMBS)


def test_giving_up_keeps_the_score():
    game = after(deal("r1 r2 r3 r4 r5", "y1 y2 y3 y4 y5"), "play r1").stopped()
    assert (game.board.ending, game.board.score, game.events[-2]) == (Ending.STOPPED, 1, Stopped())


@pytest.mark.parametrize("ending", Ending)
def test_every_ending_is_final_and_turns_the_hands_face_up(ending):
    game = game_ending_in(ending)
    assert game.legal_moves() == []
    assert game.stopped() == game
    assert game.events[-1] == Revealed(game.deck)
    assert game.view(0).hands == game.hands
