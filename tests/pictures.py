"""Games for tests: set up from a text picture, played at random, or steered to an ending.

A picture names cards by suit and number, such as "r1 g2 m5". The letter m is rainbow.
"""

from collections import Counter
from functools import cache
from itertools import product
from random import Random

from fireworks.engine import (
    FIREWORKS,
    Discard,
    Ending,
    Face,
    Game,
    Hint,
    HouseRules,
    Mode,
    Onlooker,
    Play,
    Setup,
    Suit,
)
from fireworks.games.record import Player, Record

NAMES = ("Ann", "Bob", "Cleo", "Dev", "Eli", "Fay")
SUITS = dict(zip("rygbwm", Suit, strict=True))
LETTERS = {suit: letter for letter, suit in SUITS.items()}
EVERY_RULE = [
    HouseRules(five_returns_hint=five, discard_at_max_hints=discard, bombs_zero_score=zero)
    for five, discard, zero in product([False, True], repeat=3)
]


def faces(text):
    return [Face(SUITS[card[0]], int(card[1:])) for card in text.split()]


def picture(shown):
    """The picture of some faces. A hidden one is "??"."""
    return " ".join(f"{LETTERS[face.suit]}{face.rank}" if face else "??" for face in shown)


def deal(*hands, then="", mode=Mode.STANDARD, rules=FIREWORKS, first=0):
    """Each hand is oldest card first. `then` is the next draws; the other cards follow in suit order."""
    setup = Setup(len(hands), mode, rules, first)
    for hand in hands:
        assert len(faces(hand)) == setup.hand_size, f"{hand!r} is not a hand of {setup.hand_size}"
    top = faces(" ".join([*hands, then]))
    surplus = Counter(top) - Counter(mode.faces)
    assert not surplus, f"a {mode} deck has too few of {picture(surplus)}"
    return Game.from_deck(setup, [*top, *(Counter(mode.faces) - Counter(top)).elements()])


def held(game, card):
    """The id of the current player's oldest card with this picture."""
    ids = [each.id for each in game.hands[game.board.current] if picture([each.face]) == card]
    assert ids, f"seat {game.board.current} holds no {card}"
    return ids[0]


def after(game, *moves):
    """The game after moves such as "play r1", "discard g2", "hint 1 red" and "hint 0 5"."""
    for move in moves:
        match move.split():
            case ["play", card]:
                game = game.after(Play(held(game, card)))
            case ["discard", card]:
                game = game.after(Discard(held(game, card)))
            case ["hint", seat, about]:
                game = game.after(Hint(int(seat), int(about) if about.isdigit() else Suit(about)))
            case _:
                raise AssertionError(f"{move!r} is not a move")
    return game


def random_game(seed, *, players=3, mode=Mode.STANDARD, rules=FIREWORKS):
    """A list of every position of one game, from the deal to the end."""
    rng = Random(seed)
    # Blind play ends in bombs within a few turns, so most games are told to avoid them.
    daring = _pick(rng, [0, 0.05, 0.2, 1])
    positions = [Game.deal(players, mode=mode, rules=rules, seed=seed)]
    while not (game := positions[-1]).board.ending:
        moves = game.legal_moves()
        if rng.random() >= daring:
            moves = [move for move in moves if not _explodes(game, move)]
        positions.append(game.after(_pick(rng, moves)))
    return positions


@cache
def game_ending_in(ending, *, players=2, mode=Mode.STANDARD, rules=FIREWORKS):
    """A finished game, always the same one. A stopped game was given up after its last turn."""
    for seed in range(200):
        game = Game.deal(players, mode=mode, rules=rules, seed=seed)
        while not game.board.ending:
            if ending is Ending.STOPPED and game.board.turn == 6:
                game = game.stopped()
            else:
                game = game.after(_towards(ending, game))
        if game.board.ending is ending:
            return game
    raise AssertionError(f"no {mode} game for {players} ended in {ending}")


def twin(game, seat, rng):
    """The same moves and hint outcomes, on a deck that differs only in cards that `seat` may not know.

    `seat` may be an Onlooker too. A finished game has no secrets, so it is its own twin.
    """
    if game.board.ending:
        return game
    deck = list(game.deck)
    allowed = dict.fromkeys(range(len(deck) - game.board.deck_size, len(deck)), frozenset(deck))
    for holder, hand in enumerate(game.hands):
        if seat in (holder, Onlooker.ROOM):
            allowed |= {card.id: card.told.candidates for card in hand}
    for one in allowed:
        others = [i for i in allowed if deck[one] != deck[i] in allowed[one] and deck[one] in allowed[i]]
        if others:
            other = _pick(rng, others)
            deck[one], deck[other] = deck[other], deck[one]
    other_game = Game.from_deck(game.board.setup, deck)
    for turn in game.turns:
        other_game = other_game.after(turn.move)
    return other_game


def _pick(rng, options):
    """Like `rng.choice`, but alike on every Python."""
    return options[int(rng.random() * len(options))]


def _explodes(game, move):
    return isinstance(move, Play) and not game.board.fits(game.deck[move.card])


def _towards(ending, game):
    """The move of a player who sees every card and wants this ending."""
    board, moves = game.board, game.legal_moves()
    hints = [move for move in moves if isinstance(move, Hint)]
    hints = [hints[board.turn % len(hints)]] if hints else []
    bombs = [move for move in moves if _explodes(game, move)]
    plays = [move for move in moves if isinstance(move, Play) and move not in bombs]
    discards = [move for move in moves if isinstance(move, Discard)]
    discards.sort(key=lambda move: _worth(game, move.card))
    spare = [move for move in discards if board.hints < 4 and not _worth(game, move.card)]

    if board.turn < 2:
        wishes = hints
    elif ending is Ending.BOMBS and board.turn > 4:
        wishes = bombs
    elif ending is Ending.NO_PLAYABLE_CARDS and board.turn > 4:
        wishes = sorted(discards, key=lambda move: game.deck[move.card].rank) + hints
    elif ending is Ending.LAST_ROUND and board.score >= 12:
        wishes = discards + hints
    else:
        wishes = plays + spare + hints + discards
    return (wishes + moves)[0]


def _worth(game, card):
    face = game.deck[card]
    if face.rank <= game.board.top(face.suit):
        return 0
    return 10 if game.board.copies_left(face) == 1 else 6 - face.rank


def record_of(game, names=NAMES, **fields):
    return Record(tuple(map(Player, names[: game.board.setup.players])), game, **fields)


def holds(now, then):
    """Whether what is written now has all that was written then. It may have more keys, at any depth."""
    if isinstance(then, dict):
        return isinstance(now, dict) and all(key in now and holds(now[key], then[key]) for key in then)
    if isinstance(then, list):
        return isinstance(now, list) and len(now) == len(then) and all(map(holds, now, then))
    return type(now) is type(then) and now == then
