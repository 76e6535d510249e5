"""Games that look played."""

from bisect import bisect
from collections import Counter
from random import Random

from fireworks.analysis.review import Review
from fireworks.analysis.slips import Cause, Kind, Slip
from fireworks.bots import Conventions
from fireworks.engine import FIREWORKS, Discard, Face, Game, Hint, HouseRules, Mode, Move, Play, Setup, Suit
from fireworks.engine.replay import moves_of
from fireworks.games.options import GameOptions
from fireworks.games.record import Player, Record

NAMES = ("Ann", "Bob", "Cleo", "Dev", "Eli", "Fay")
LONG_NAMES = (
    "Ann",
    "Bartholomew Featherstone",
    "花火太郎",
    "Wilhelmina Wolstenholme",
    "Eli 🎆",
    "Maximiliane",
)


def played(
    players: int,
    mode: Mode,
    turns: int,
    seed: int = 1,
    names: tuple[str, ...] = NAMES,
    *,
    rules: HouseRules = FIREWORKS,
) -> Record:
    game = Game.deal(players, mode=mode, rules=rules, seed=seed)
    while game.board.turn < turns and not game.board.ending:
        game = game.after(_plausible(game))
    return Record(tuple(map(Player, names[:players])), game)


def largest() -> Record:
    """Five players and six suits, with the deck used up and most of it in the discards."""
    game = Game.deal(5, mode=Mode.WILDCARDS, seed=4)
    while game.board.deck_size:
        discard = Discard(game.hands[game.board.current][0].id)
        game = game.after(discard if game.board.turn > 24 and game.board.hints < 7 else _plausible(game))
    return Record(
        tuple(map(Player, ("Ann", "Bartholomew Featherstone", "花火太郎", "<b>Dev</b>", "Eli 🎆"))), game
    )


def perfect(mode: Mode) -> Record:
    """Its deck is in order, so each player's oldest card fits."""
    firsts = sorted(set(mode.faces), key=lambda face: (face.rank, mode.places[face.suit]))
    players = 3
    setup = Setup(players, mode=mode)
    dealt = players * setup.hand_size
    hands = [face for seat in range(players) for face in firsts[seat:dealt:players]]
    rest = Counter(mode.faces) - Counter(firsts)
    game = Game.from_deck(setup, [*hands, *firsts[dealt:], *rest.elements()])
    while not game.board.ending:
        game = game.after(Play(game.hands[game.board.current][0].id))
    return Record(tuple(map(Player, NAMES[:players])), game)


def layered_finesse() -> Record:
    """Cleo's hint for Bob's green 3 calls on Ann for green 1 blind, and then for the 2 that she has kept."""
    suits = dict(zip("rygbw", Suit, strict=False))
    hands = "g2 w4 y3 b4 g1 r4 b3 w3 y4 g3 y1 r3 b5 w1 r1"
    top = [Face(suits[card[0]], int(card[1])) for card in hands.split()]
    rest = Counter(Mode.STANDARD.faces) - Counter(top)
    game = Game.from_deck(Setup(3, first=2), [*top, *rest.elements()])
    for hint in (Hint(0, 2), Hint(2, 5), Hint(2, 5), Hint(1, Suit.GREEN)):
        game = game.after(hint)
    return Record(tuple(map(Player, NAMES[:3])), game, options=GameOptions(conventions=Conventions.FINESSES))


def made_up_review(record: Record) -> Review:
    """In no time. It has a slip for each point that the game lacks, and only its size is realistic."""
    game = record.game
    board = game.board
    dice = Random(board.turn)
    best = max(board.score, board.mode.perfect_score - dice.choice((0, 0, 0, 1, 2)))
    turns = sorted(dice.choices(range(1, board.turn + 1), k=best - board.score))
    kinds = dice.choices(list(Kind), (5, 0, 0, 3, 1, 0, 2), k=len(turns))
    slips = []
    for turn, kind in zip(turns, kinds, strict=True):
        made = game.turns[turn - 1]
        cause = None if kind is Kind.LUCK else Cause(turn, made.seat, kind, made.move, 0)
        slips.append(Slip(turn, 1, made.move, cause))
    curve = tuple(best - bisect(turns, turn) for turn in range(board.turn + 1))
    return Review(curve, curve, moves_of(game), tuple(slips), board.score)


def _plausible(game: Game) -> Move:
    board, moves = game.board, game.legal_moves()
    hand = game.hands[board.current]
    for card in hand:
        if card.told.touched and board.fits(game.deck[card.id]):
            return Play(card.id)
    fitting = {
        card.id
        for held in game.hands
        for card in held
        if board.fits(game.deck[card.id]) and not card.told.touched
    }
    hints = [move for move in moves if isinstance(move, Hint) and fitting & set(game.touched_by(move))]
    return (
        hints[board.turn % len(hints)] if hints else Discard(min(hand, key=lambda card: card.told.touched).id)
    )
