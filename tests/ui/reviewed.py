"""A game with chances and bad luck in it, whose review is worked out once for all tests."""

from functools import cache

from fireworks.analysis.reviewing import review
from fireworks.engine import Mode
from fireworks.games.teammates import agreement_of
from staging.games import played

REVIEWED = played(3, Mode.STANDARD, 200, seed=2)


@cache
def usual_review():
    return review(REVIEWED.game, agreement_of(REVIEWED.players, REVIEWED.options), seconds=600)
