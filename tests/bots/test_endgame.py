"""The search of the last rounds, under each house rule. Seat 0 is to move."""

from collections import Counter

from msgspec.structs import replace

from fireworks.bots import Conventions, Decision, Level, endgame
from fireworks.bots.endgame import search_the_ending
from fireworks.bots.face_masks import BIT, needs_of
from fireworks.bots.levels import Agreement, opening_knowledge
from fireworks.bots.situation import Situation
from fireworks.engine import FIREWORKS, RANKS, Discard, Face, Game, HouseRules, Mode, Play
from tests.pictures import deal, faces, held, picture


def searched(*hands, usual, rules=FIREWORKS, tops, deck="", known="", hints, bombs=0):
    """What the search makes of the usual move. Cards that are `known` have been told in full.

    A stack is complete unless `tops` has it, and whatever is not in the picture has been discarded.
    """
    game = deal(*hands, then=deck, rules=rules)
    stacks = dict.fromkeys(Mode.STANDARD.suits, 5) | dict(faces(tops))
    played = [Face(suit, rank) for suit, top in stacks.items() for rank in RANKS[:top]]
    discards = Counter(game.deck)
    discards.subtract(played + faces(" ".join([*hands, deck])))
    assert min(discards.values()) == 0, "the picture has too many copies of a card"
    board = replace(
        game.board,
        stacks=tuple(stacks.values()),
        discards=tuple(discards.elements()),
        hints=hints,
        bombs=bombs,
        deck_size=len(faces(deck)),
        turns_left=None if deck else len(hands),
    )
    view = replace(game.view(0), board=board)
    knowledge = opening_knowledge(
        view, Agreement(dict.fromkeys(board.setup.seats, Level.SHARP), Conventions.ALL)
    )
    knowledge.board = board
    knowledge.needs = needs_of(board)
    for hand in knowledge.hands:
        for card in hand:
            if game.deck[card.id] in faces(known):
                card.possible = BIT[game.deck[card.id]]
                card.touched = True
    kind, card = usual.split()
    decision = Decision({"play": Play, "discard": Discard}[kind](held(game, card)))
    move = search_the_ending(Situation(view, knowledge), decision).move
    if isinstance(move, Play | Discard):
        return f"{type(move).__name__.lower()} {picture([game.deck[move.card]])}"
    return f"hint {move.seat}"


def test_it_completes_a_stack_for_the_token_that_a_teammate_needs():
    hands = ("y1 r5 y2 y3 y4", "b1 b1 b2 b3 g5", "w1 w2 g4 w3 w4")
    position = {"tops": "r4 g3", "known": "r5", "hints": 0, "usual": "discard y1"}
    assert searched(*hands, **position) == "discard y1"
    assert searched(*hands, **position, rules=HouseRules(five_returns_hint=True)) == "play r5"


def test_it_does_not_count_on_a_teammate_discarding_at_eight_tokens():
    hands = ("y2 w3 b2", "r4 w2 w1", "y4 w1 r3", "b3 b1 g1", "y3 y1 r5", "b1 g1 w4")
    position = {"tops": "r1", "deck": "y1 r2 b4", "known": "r4 r5", "hints": 7, "usual": "discard y2"}
    assert searched(*hands, **position) == "discard y2"
    assert searched(*hands, **position, rules=HouseRules(discard_at_max_hints=False)).startswith("hint")


def test_it_does_not_risk_a_third_bomb_that_would_take_the_whole_score():
    hands = ("y4 r3 r3 r4 y3", "y2 r5 y1 y1 r4")
    position = {"tops": "r2", "known": "r4 r5 y3", "hints": 0, "bombs": 2, "usual": "play y4"}
    assert searched(*hands, **position) == "play y4"
    assert searched(*hands, **position, rules=HouseRules(bombs_zero_score=True)) == "discard y3"


def test_the_search_stops_at_its_limit_even_within_one_guess(monkeypatch):
    """With three suits and five players, most cards are still to be played when the deck runs out."""
    game = Game.deal(5, mode=Mode("3 Suits"), seed=1)
    while game.board.deck_size > endgame.LAST_CARDS:
        hand = game.hands[game.board.current]
        game = game.after(Discard(max(hand, key=lambda card: game.board.copies_left(card.face)).id))
    positions = []
    at_most = endgame._Ending._at_most
    monkeypatch.setattr(endgame, "MOST_POSITIONS", 200)
    monkeypatch.setattr(endgame._Ending, "_at_most", lambda *args: positions.append(args) or at_most(*args))
    view = game.view(game.board.current)
    assert view.is_legal(Level.SHARP.bot().decide(view).move)
    assert 200 <= len(positions) < 250
