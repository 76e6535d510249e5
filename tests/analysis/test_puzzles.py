from collections import Counter
from random import Random

import pytest
from msgspec.structs import replace

from fireworks.analysis.playing_on import all_sharp
from fireworks.analysis.puzzles import attempt, is_fair, puzzle_from, shipped_puzzles
from fireworks.analysis.reviewing import review
from fireworks.bots import Conventions
from fireworks.engine import Discard, Hint, Play, Suit
from fireworks.text.attempts import attempt_sentences, puzzle_prompt
from fireworks.text.game import Narrator
from mining.fairness import is_fit_to_ship
from mining.themes import Theme
from tests.pictures import NAMES, after, deal, twin

each_set = pytest.mark.parametrize("conventions", Conventions)


@pytest.fixture(scope="module")
def missed_save():
    game = after(deal("g3 b3 w3 r4 y4", "y5 r3 g4 b4 w1"), "discard g3", "discard y5")
    agreement = all_sharp(game, Conventions.BASIC)
    return puzzle_from("mine", game, agreement, review(game, agreement).slips[0].cause)


def words(puzzle, move):
    narrator = Narrator(NAMES, puzzle.seat, puzzle.setup.mode)
    return attempt_sentences(puzzle, attempt(puzzle, move), narrator)


def test_every_move_that_serves_is_accepted_and_no_other(missed_save):
    serving = {move for move in missed_save.game.legal_moves() if attempt(missed_save, move).serves}
    assert serving == {Hint(1, 5), Hint(1, 1), Hint(1, Suit.WHITE)}
    assert is_fair(missed_save)


def test_a_move_is_explained_by_what_comes_of_it(missed_save):
    assert words(missed_save, Hint(1, 5)) == (
        "You told Bob about 5s (1\xa0card). It saves yellow 5 from being discarded next.\n\n"
        "The real game went otherwise. You discarded green 3. Then Bob discards the last yellow 5."
    )
    assert "Bob now plays white 1, and keeps yellow 5." in words(missed_save, Hint(1, 1))
    assert words(missed_save, Hint(1, Suit.YELLOW)) == "Then Bob tries yellow 5, and a bomb explodes."
    assert (
        words(missed_save, Play(4))
        == "That is a guess. For all that you know, it could be red 2, which doesn’t fit."
    )


def test_a_move_that_avoids_the_bomb_but_throws_a_known_card_away_does_not_serve():
    game = deal("g3 b3 w3 r1 y5", "g4 r3 b4 w4 y2", first=1)
    game = after(game, "hint 0 1", "play y5")
    agreement = all_sharp(game, Conventions.BASIC)
    puzzle = puzzle_from("mine", game, agreement, review(game, agreement).slips[0].cause)
    assert [attempt(puzzle, move).serves for move in (Play(3), Discard(0), Discard(3))] == [True, True, False]
    assert [attempt(puzzle, move).is_only_safe for move in (Play(3), Discard(0))] == [False, True]


def test_an_unlucky_discard_in_place_of_a_play_is_not_put_down_to_a_lack_of_time():
    game = after(deal("y5 b3 w3 g3 r1", "g4 r3 b4 w4 y2", first=1), "hint 0 red", "discard y5")
    agreement = all_sharp(game, Conventions.BASIC)
    puzzle = puzzle_from("mine", game, agreement, review(game, agreement).slips[0].cause)
    assert words(puzzle, Discard(0)) == "That leaves a card unplayed that you could know to fit."


def test_a_verdict_never_rests_on_a_card_that_the_seat_cannot_see(missed_save):
    other = replace(missed_save, deck=twin(missed_save.game, missed_save.seat, Random(1)).deck)
    assert other.deck != missed_save.deck
    for move in (Play(0), Play(4), Discard(3), Hint(1, 1), Hint(1, 4)):
        assert attempt(other, move).serves == attempt(missed_save, move).serves


def test_a_puzzle_whose_tempting_move_does_no_harm_is_not_kept(missed_save):
    harmless = replace(missed_save, tempting=Hint(1, Suit.WHITE), answer=Hint(1, 5))
    assert not is_fair(harmless)
    assert not is_fit_to_ship(harmless, Theme.FIRST_SAVE)
    assert is_fit_to_ship(missed_save, Theme.FIRST_SAVE)


@each_set
def test_a_hundred_are_shipped_from_the_easiest_grade_to_the_hardest(conventions):
    puzzles = shipped_puzzles(conventions)
    grades = [puzzle.grade for puzzle in puzzles]
    assert len({puzzle.key for puzzle in puzzles}) == len(puzzles) >= 100
    assert grades == sorted(grades)
    assert all(Counter(grades)[grade] >= 15 for grade in range(1, 6))
    assert all(puzzle.game.is_legal(puzzle.answer) for puzzle in puzzles)


@each_set
def test_the_shipped_answers_hold_with_the_bots_as_they_now_play(conventions):
    """If the bots have changed, run scripts/puzzles.py."""
    for puzzle in shipped_puzzles(conventions)[::8]:
        trials = puzzle.trials(deals=1)
        assert trials.imagined(puzzle.answer)[0].beats(trials.imagined(puzzle.tempting)[0])
    first = shipped_puzzles(conventions)[0]
    assert puzzle_prompt(first, Narrator(NAMES, first.seat, first.setup.mode))
    assert words(first, first.answer)
