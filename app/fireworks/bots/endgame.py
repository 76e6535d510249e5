"""The last rounds, by search. The bot guesses its hand and the deck many times, and tries each move on all.

In the search a player plays only a card that they know to fit, and one hint is enough to tell them a card.
What a move does to the board, and which moves are allowed, is the engine's word: see `stages`.
The search is bounded by counts and seeded by the turn, so one View gives the same move on every computer.
"""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from random import Random
from typing import TypeAlias

from fireworks.bots.beliefs import Belief, Cards, chop
from fireworks.bots.bot import Decision, Reason, Why
from fireworks.bots.face_masks import EVERY, Faces, successors
from fireworks.bots.knowledge import Mind
from fireworks.bots.situation import Situation
from fireworks.bots.stages import Stage, Stages
from fireworks.engine import MAX_HINTS, Discard, Ending, Hint, Move, Play

LAST_CARDS = 3
GUESSES = 24
MARGIN = 0.15  # points by which a move must beat the usual one
MOST_POSITIONS = 40_000
_THIRD_BOMB = 5  # how much worse it is than the points that it costs
_URGENT = (
    Why.TO_CORRECT,
    Why.FINESSED,
    Why.PUSHED,
    Why.PLACED,
    Why.TO_POINT,
)  # the search knows nothing of misplays
_ANY = -1  # every face
_CHOP = ~(EVERY + 1)  # every face too, for the card that its holder would discard

Card: TypeAlias = tuple[Faces, Faces]
"""A card that is still needed, and the faces that its holder takes it for: any, if no hint has touched it."""
Hand: TypeAlias = tuple[Card, ...]
Hands: TypeAlias = tuple[Hand, ...]
Guess: TypeAlias = tuple[tuple[Faces, ...], tuple[Faces, ...]]
"""My own hand and the deck, with 0 for each useless card."""


def search_the_ending(now: Situation, usual: Decision) -> Decision:
    if now.board.deck_size > LAST_CARDS or now.board.turns_left == 1 or usual.reason.why in _URGENT:
        return usual
    moves = _moves(now, usual)
    start = Stages(now.board).of(now.board)
    totals = dict.fromkeys(moves, 0)
    tried = 0
    positions_left = MOST_POSITIONS
    for guess, count in _guesses(now).most_common():
        ending = _Ending(now, guess, positions_left)
        try:
            points = {each: ending.after(start, each.move, hands) for each, hands in moves.items()}
        except _TooManyPositionsError:
            break
        for decision in moves:
            totals[decision] += count * points[decision]
        tried += count
        positions_left -= len(ending.seen)
    best = max(totals, key=lambda decision: totals[decision])
    return best if totals[best] > totals[usual] + MARGIN * tried else usual


def _moves(now: Situation, usual: Decision) -> dict[Decision, Hands]:
    """Each with what the teammates know afterwards. Of hints that come to the same, the best is kept."""
    known = now.knowledge
    reason = Reason(Why.LAST_ROUNDS)
    as_now = tuple([_hand(now, cards, known.mind(seat)) for seat, cards in enumerate(known.hands)])
    moves = {usual: as_now}
    outcomes = set()
    for hint in sorted(now.any_hints, key=lambda hint: (hint.decision != usual, -hint.value)):
        hands = as_now
        for seat, mind in hint.minds.items():
            hands = _with(
                hands, seat, _hand(now, hint.cue.hand if seat == hint.seat else known.hands[seat], mind)
            )
        if hands not in outcomes:
            outcomes.add(hands)
            moves[hint.decision] = hands
    for card in now.options:
        if (card in now.plays or now.is_worth_a_guess(card, 0.3)) and Play(card.id) != usual.move:
            moves[Decision(Play(card.id), reason)] = as_now
    if now.spare and now.board.hints < MAX_HINTS and Discard(now.spare.id) != usual.move:
        moves[Decision(Discard(now.spare.id), reason)] = as_now
    return moves


def _hand(now: Situation, cards: Cards, mind: Mind) -> Hand:
    wanted = now.needs.wanted
    next_to_go = chop(cards) if all(faces & wanted for faces in mind.options) else None
    hand = []
    for card, faces in zip(cards, mind.options, strict=True):
        if card.id in mind.called:
            faces = card.face
        elif not card.touched:
            faces = _CHOP if card is next_to_go else _ANY
        elif card.id in mind.awaiting:
            faces = faces & (card.face | ~mind.awaiting[card.id]) or faces
        if card.face & wanted:
            hand.append((card.face, faces))
    return tuple(hand)


def _guesses(now: Situation) -> Counter[Guess]:
    random = Random(now.board.turn)
    wanted = now.needs.wanted
    guesses = Counter[Guess]()
    for _ in range(GUESSES):
        own, deck = guess_the_unseen(now, now.options, random)
        guesses[tuple([face & wanted for face in own]), tuple([face & wanted for face in deck])] += 1
    return guesses


def guess_the_unseen(
    now: Situation, options: dict[Belief, Faces], random: Random
) -> tuple[list[Faces], list[Faces]]:
    """My hand and the deck. Each of my cards is among its options, as long as such a card is left."""
    unseen = [face for face, count in now.unseen.items() for _ in range(count)]
    pool = sorted(unseen, key=lambda _: random.random())
    own = dict.fromkeys(options, 0)
    for card, faces in sorted(options.items(), key=lambda each: each[1].bit_count()):
        fitting = [each for each in pool if each & faces] or [each for each in pool if each & card.possible]
        own[card] = (fitting or pool)[0]
        pool.remove(own[card])
    return list(own.values()), sorted(pool, key=lambda _: random.random())


class _TooManyPositionsError(Exception):
    """With few suits, the deck runs out while most cards are unplayed, and one guess can take seconds."""


class _Ending:
    """The rest of the game under one guess: who holds which card, and who knows it."""

    def __init__(self, now: Situation, guess: Guess, most_positions: int) -> None:
        self.seen: dict[tuple[Stage, Hands], int] = {}
        self._now = now
        self._most_positions = most_positions
        self._own, self._deck = guess
        self._may_guess = now.knowledge.has_a_bomb_to_spare

    def after(self, start: Stage, move: Move, others: Hands) -> int:
        """The most points that can still be gained."""
        now = self._now
        gone = 0
        own = []
        for (card, faces), face in zip(now.options.items(), self._own, strict=True):
            if not isinstance(move, Hint) and move.card == card.id:
                gone = face
            elif face:
                own.append((face, faces if card.is_kept or card.id in now.called else _ANY))
        hands = _with(others, now.me, tuple(own))
        if isinstance(move, Hint):
            return self._best(start.after_hint, hands)
        stage = start.after_discard if isinstance(move, Discard) else start.after_play(gone)
        penalty = _THIRD_BOMB if stage.board.ending is Ending.BOMBS else 0
        return self._draw(start, stage, hands) - penalty

    def _draw(self, before: Stage, after: Stage, hands: Hands) -> int:
        """The points of a play or a discard, and the most that can follow it."""
        if after.deck_size < before.deck_size and (face := self._deck[-before.deck_size]):
            hands = _with(hands, before.mover, (*hands[before.mover], (face, _ANY)))
        return after.score - before.score + self._best(after, hands)

    def _best(self, stage: Stage, hands: Hands) -> int:
        if stage.board.ending:
            return 0
        if (best := self.seen.get((stage, hands))) is not None:
            return best
        if len(self.seen) >= self._most_positions:
            raise _TooManyPositionsError
        best = 0
        most = self._at_most(stage, hands)
        for points in self._outcomes(stage, hands) if most else ():
            best = max(best, points)
            if best >= most:
                break
        self.seen[stage, hands] = best
        return best

    def _outcomes(self, stage: Stage, hands: Hands) -> Iterator[int]:
        """The most that each sensible move gains, the likeliest first."""
        hand = hands[stage.mover]
        plays = self._plays(stage, hand)
        for card in plays:
            rest = _with(hands, stage.mover, tuple([each for each in hand if each is not card]))
            yield self._draw(stage, stage.after_play(card[0]), rest)
        if stage.may_hint and not (plays and stage.is_last_round):
            for told in _hints(stage, hands):
                yield self._best(stage.after_hint, told)
        if stage.may_discard and not plays:
            kept = _with(hands, stage.mover, tuple([card for card in hand if card[1] != _CHOP]))
            yield self._draw(stage, stage.after_discard, kept)

    def _plays(self, stage: Stage, hand: Hand) -> list[Card]:
        """Those that fit and are known to. On a last turn, with a bomb to spare, any hinted card is tried."""
        playable = stage.playable
        must_wait = stage.wanted & ~playable
        guesses = stage.is_last_round and self._may_guess
        return [
            card
            for card in hand
            if card[0] & playable and (not card[1] & must_wait or (guesses and card[1] > 0))
        ]

    def _at_most(self, stage: Stage, hands: Hands) -> int:
        """A bound, which ends the search of a position once a move has reached it."""
        wanted = stage.wanted
        there = holders = 0
        for seat in stage.still_to_move:
            held = 0
            for face, _ in hands[seat]:
                held |= face & wanted
            there |= held
            holders += bool(held)
        for face in self._deck[len(self._deck) - stage.deck_size :]:
            there |= face & wanted
            holders += bool(face & wanted)
        return min(_in_sequence(stage.playable, there), stage.deck_size + min(holders, len(hands)))


@lru_cache(maxsize=4096)
def _in_sequence(playable: Faces, there: Faces) -> int:
    """How many of the faces that are there can follow one another onto the stacks."""
    fitting = playable & there
    return fitting.bit_count() + _in_sequence(successors(fitting), there) if fitting else 0


def _hints(stage: Stage, hands: Hands) -> list[Hands]:
    """For the first two cards, in the order of play, that are needed soon and are not yet known."""
    wanted = stage.wanted
    playable = stage.playable
    soon = playable | successors(playable)
    told: list[Hands] = []
    for seat in stage.still_to_move[1:]:
        for place, (face, faces) in enumerate(hand := hands[seat]):
            is_pressing = face & wanted and (face & soon or faces == _CHOP)
            if is_pressing and faces & wanted & ~playable & ~face and len(told) < 2:
                told.append(_with(hands, seat, (*hand[:place], (face, face), *hand[place + 1 :])))
    if told or (stage.is_last_round and stage.may_discard):
        return told
    return [hands]  # a hint that only passes the turn


def _with(hands: Hands, seat: int, hand: Hand) -> Hands:
    return (*hands[:seat], hand, *hands[seat + 1 :])
