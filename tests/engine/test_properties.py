"""What holds at every position of seeded random games, in each mode and at each table size."""

from collections import Counter
from itertools import product
from random import Random

import pytest
from msgspec.structs import replace

from fireworks.engine import Discard, Face, Hint, Mode, Onlooker, Play, Suit, View
from tests.pictures import EVERY_RULE, random_game, twin

TABLES = list(product(Mode, range(2, 6)))


@pytest.fixture(scope="module", params=range(40), ids="seed{}".format)
def positions(request):
    mode, players = TABLES[request.param % len(TABLES)]
    return random_game(request.param, players=players, mode=mode, rules=EVERY_RULE[request.param // 5])


def viewers(game):
    return [*game.board.setup.seats, *Onlooker]


def test_cards_are_conserved(positions):
    for game in positions:
        board = game.board
        stacked = [Face(suit, rank + 1) for suit in board.mode.suits for rank in range(board.top(suit))]
        held = [card.face for hand in game.hands for card in hand]
        undrawn = game.deck[len(game.deck) - board.deck_size :]
        assert Counter([*stacked, *held, *undrawn, *board.discards]) == Counter(board.mode.faces)


def test_tokens_and_bombs_stay_in_range(positions):
    assert all(0 <= game.board.hints <= 8 and 0 <= game.board.bombs <= 3 for game in positions)


def test_a_true_face_is_always_among_its_candidates(positions):
    for card in {card for game in positions for hand in game.hands for card in hand}:
        assert card.face == positions[0].deck[card.id]
        assert card.face in card.told.candidates


def test_a_view_folded_from_a_seats_events_matches_the_referee(positions):
    for viewer in viewers(positions[0]):
        view = positions[0].view(viewer)
        for game in positions:
            for event in game.events_for(viewer, start=len(view.events)):
                view = view.after(event)
            assert view.board == game.board
            for seat, hand in enumerate(game.hands):
                hidden = viewer in (seat, Onlooker.ROOM) and not game.board.ending
                assert view.hands[seat] == tuple(replace(c, face=None) if hidden else c for c in hand)
            assert view.legal_moves() == (game.legal_moves() if viewer == game.board.current else [])
        assert view == View.fold(viewer, positions[-1].events_for(viewer))


def test_games_that_differ_only_in_secrets_look_the_same(positions):
    rng, differing = Random(0), 0
    for game in (positions[0], positions[len(positions) // 2], positions[-2]):
        for viewer in viewers(game):
            other = twin(game, viewer, rng)
            differing += other.hands != game.hands
            assert other.events_for(viewer) == game.events_for(viewer)
            assert other.view(viewer) == game.view(viewer)
    assert differing


def test_the_legal_moves_are_exactly_those_not_refused(positions):
    moves = [kind(card) for kind in (Play, Discard) for card in range(-1, 61)]
    moves += [Hint(seat, about) for seat in range(-1, 6) for about in (*Suit, *range(7))]
    for game in positions[::-3]:
        legal = game.legal_moves()
        assert Counter(legal) == Counter(move for move in moves if game.refusal(move) is None)
        assert all(map(game.is_legal, legal))
        assert bool(legal) == (game.board.ending is None)
