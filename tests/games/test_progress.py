"""The trend, where the points go, and the mastered decks."""

from collections import Counter
from random import Random

import pytest
from msgspec.structs import replace

from fireworks.analysis.review import Review
from fireworks.analysis.slips import Cause, Kind, Slip
from fireworks.bots import Level
from fireworks.engine import Mode, Play
from fireworks.games.history import Entry, is_mastered
from fireworks.games.ladder import LADDER, next_challenge
from fireworks.games.progress import Change, Losses, change_in, losses_in
from fireworks.games.record import Origin, Player
from staging.games import played


@pytest.mark.parametrize("games", [8, 13, 20])
def test_scores_that_only_scatter_are_seldom_called_a_rise(games):
    dice = Random(1)
    changes = [change_in([round(dice.gauss(18, 3)) for _ in range(games)]) for _ in range(400)]
    assert sum(change.after > change.before for change in changes if change) <= 400 * 0.03


def test_a_change_needs_eight_games_and_a_whole_point():
    assert change_in([14, 16, 15, 15, 21, 20, 22, 21]) == Change(15, 21)
    assert change_in([21, 20, 22, 21, 14, 16, 15, 15]) == Change(21, 15)
    assert change_in([10, 10, 10, 25, 25, 25, 25]) is None
    assert change_in([20] * 11 + [21] * 9) is None
    assert change_in([20] * 20) is None


@pytest.mark.parametrize(
    ("seats", "origin", "own", "teammates"),
    [
        ({0}, Origin.FRESH, {Kind.MISSED_SAVE: 1}, 6),
        ({0, 1}, Origin.KNOWN, {Kind.MISSED_SAVE: 1, Kind.MISPLAY: 2}, 4),
        (set(), Origin.FRESH, {Kind.MISSED_SAVE: 1, Kind.MISPLAY: 2}, 4),  # an earlier release kept no seats
        (set(), Origin.IMPORTED, {}, 7),
    ],
)
def test_a_slip_is_yours_if_a_person_at_this_computer_caused_it(seats, origin, own, teammates):
    players = Player("Ann"), Player("Bob"), Player("Spark", Level.STEADY)
    record = replace(played(3, Mode.STANDARD, 9), players=players, origin=origin)
    causes = enumerate([Kind.MISSED_SAVE, Kind.MISPLAY, Kind.LATE_PLAY])
    slips = [Slip(9, 2**seat, Play(0), Cause(seat + 1, seat, kind, Play(0), 0)) for seat, kind in causes]
    review = Review((), (), (), (*slips, Slip(9, 8, Play(0), None)), None)
    games = {Entry.for_game(1, record, seats): record}
    assert losses_in(games, {record.key: review}) == Losses(1, own, Counter(own.keys()), teammates, luck=8)
    assert losses_in(games, {record.key: replace(review, slips=None)}).games == 0


def test_what_to_practise_is_what_comes_up_most_often_and_not_one_costly_bomb():
    points = Counter({Kind.MISPLAY: 22, Kind.MISSED_SAVE: 6})
    assert Losses(5, points, Counter({Kind.MISPLAY: 1, Kind.MISSED_SAVE: 4}), 0, 0).habit is Kind.MISSED_SAVE


def test_the_next_challenge_is_the_easiest_that_is_not_mastered():
    bests = {LADDER[0]: 18, LADDER[1]: 22, LADDER[2]: 23}
    assert [is_mastered(mode, bests) for mode in LADDER[:4]] == [True, False, True, False]
    assert (next_challenge({}), next_challenge(bests)) == LADDER[:2]
    assert next_challenge({mode: mode.perfect_score for mode in LADDER}) is None
