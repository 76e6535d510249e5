import random

import pytest
from msgspec.structs import replace

from fireworks.analysis.bound import mask, on_the_stacks, reachable
from fireworks.engine import FIREWORKS, TABLETOP, Ending, Face, Game, Mode, Play, Refusal, Stopped, Suit
from fireworks.engine.deductions import (
    copies_in_play,
    efficiency,
    efficiency_needed,
    highest_score,
    is_last_copy,
    is_useless,
    needed_faces,
    pace,
    score_in_reach,
)
from fireworks.engine.replay import ReplayError, moves_of, position_at, positions, replay, whole_game
from tests.pictures import after, deal


def random_games(mode, seed):
    choose, game = random.Random(seed).choice, Game.deal(3, mode=mode, seed=seed)
    yield game
    while not game.board.ending:
        moves = [
            m for m in game.legal_moves() if not isinstance(m, Play) or game.board.fits(game.deck[m.card])
        ]
        yield (game := game.after(choose(moves)))


def test_losing_every_copy_of_a_face_makes_the_faces_above_it_useless():
    red = [Face(Suit.RED, rank) for rank in range(6)]
    board = replace(Game.deal(2).board, stacks=(1, 0, 0, 0, 0), discards=(red[2], red[3], red[3]))
    assert needed_faces(board, Suit.RED) == [red[2]]
    assert [is_useless(board, face) for face in red[1:]] == [True, False, True, True, True]
    assert [is_last_copy(board, face) for face in red[1:]] == [False, True, False, False, False]
    assert (highest_score(board), pace(board)) == (22, 21)


@pytest.mark.parametrize("mode", Mode)
def test_the_solvers_bit_masks_agree_with_the_engine_on_what_is_needed(mode):
    for game in random_games(mode, 1):
        board, played = game.board, on_the_stacks(game.board)
        needed = mask(face for suit in mode.suits for face in needed_faces(board, suit))
        assert reachable(played, mask(+copies_in_play(board))) & ~played == needed


def test_a_replay_passes_through_every_position_of_the_game():
    *_, last = games = list(random_games(Mode.WILDCARDS, 2))
    assert list(positions(last.board.setup, last.deck, moves_of(last))) == games
    assert position_at(last, 7) == games[7]
    assert whole_game(last.view(0)) == last


def test_a_game_that_was_given_up_is_rebuilt_from_a_view_but_an_unfinished_one_is_not():
    game = list(random_games(Mode.STANDARD, 3))[5]
    assert whole_game(game.stopped().view(1)).board.ending is Ending.STOPPED
    with pytest.raises(ValueError, match="not over"):
        whole_game(game.view(1))


def test_a_refused_move_is_reported_with_its_place_in_the_record():
    game = Game.deal(2, seed=1)
    with pytest.raises(ReplayError) as caught:
        replay(game.board.setup, game.deck, [Stopped(), Play(0)])
    assert (caught.value.index, caught.value.refusal) == (1, Refusal.GAME_OVER)
    assert caught.value.game == game.stopped()


@pytest.mark.parametrize(
    ("moves", "figure"),
    [
        ([], None),
        (["hint 1 1"], 3 / 1),
        (["hint 1 1", "play r1"], 3 / 1),
        (
            ["hint 1 1", "play r1", "hint 1 red"],
            3 / 2,
        ),  # it gets red 2, and shows the other red 1 to be useless
        (["hint 1 1", "play r1", "play w4"], 3 / 2),  # a bomb
        (["discard w4", "play r1"], 1 / 1),  # the token is wasted, since there are 8
    ],
)
def test_efficiency_is_counted_as_on_hanab_live(moves, figure):
    assert efficiency(after(deal("y1 g2 b3 w4 y5", "r1 r1 g1 r2 y3", then="b4 b4"), *moves).view(0)) == figure


@pytest.mark.parametrize(
    ("players", "rules", "hints"),
    [(2, TABLETOP, 29), (3, TABLETOP, 25), (4, TABLETOP, 25), (5, TABLETOP, 21), (2, FIREWORKS, 25)],
)
def test_a_new_game_needs_every_card_from_the_hints_that_can_be_spent(players, rules, hints):
    assert efficiency_needed(Game.deal(players, rules=rules).view(0)) == 25 / hints


@pytest.mark.parametrize(
    ("moves", "figure"),
    [
        (["hint 1 1"], 22 / 24),
        (["hint 1 1", "play r1", "play w4"], 22 / 23),  # a bomb takes the place of a discard
        (["hint 1 1", "play r1", "discard y5"], 21 / 25),  # a card fewer to get, and a turn more to spare
    ],
)
def test_the_efficiency_needed_follows_the_cards_to_get_and_the_hints_to_come(moves, figure):
    game = after(deal("y1 g2 b3 w4 y5", "r1 r1 g1 r2 y3", then="b4 b4"), *moves)
    assert efficiency_needed(game.view(0)) == figure


def test_no_efficiency_is_needed_without_a_deck_or_a_hint_to_come():
    view = Game.deal(2).view(0)
    for board in (replace(view.board, deck_size=0), replace(view.board, deck_size=1, hints=0)):
        assert efficiency_needed(replace(view, board=board)) is None
    assert efficiency_needed(Game.deal(2).stopped().view(0)) is None


def test_the_score_in_reach_falls_with_a_pace_below_zero_and_never_rises():
    for seed in range(20):
        boards = [game.board for game in random_games(Mode.STANDARD, seed)]
        reach = [score_in_reach(board) for board in boards]
        assert (reach, reach[-1]) == (sorted(reach, reverse=True), boards[-1].score)
        for board in filter(lambda board: board.deck_size and not board.ending, boards):
            assert score_in_reach(board) == highest_score(board) + min(pace(board), 0)
