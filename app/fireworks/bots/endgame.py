"""The last rounds, by search. The bot guesses its hand and the deck many times, and tries each move on all.

In the search a player plays only a card that they know to fit, and one hint is enough to tell them a card.
It is bounded by counts and seeded by the turn, so the same View gives the same move on every computer.
"""

from collections import Counter
from random import Random
from typing import TypeAlias

from fireworks.bots.bot import Decision, Reason, Why
from fireworks.bots.face_masks import EVERY, Faces, successors
from fireworks.bots.knowledge import Cards, chop
from fireworks.bots.situation import Situation
from fireworks.engine import MAX_BOMBS, MAX_HINTS, Discard, Hint, Play

LAST_CARDS = 3
GUESSES = 24
MARGIN = 0.15  # points by which a move must beat the usual one
MOST_POSITIONS = 30_000
_LOST = -5  # the third bomb is worse than the points that it costs
_URGENT = (Why.TO_CORRECT, Why.FINESSED)  # the search knows nothing of misplays
_ANY, _CHOP = -1, ~(EVERY + 1)  # both take in every face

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
    totals, tried, positions = dict.fromkeys(moves, 0), 0, 0
    for guess, count in _guesses(now).most_common():
        ending = _Ending(now, guess)
        for decision, hands in moves.items():
            totals[decision] += count * ending.after(decision, hands)
        tried, positions = tried + count, positions + len(ending.seen)
        if positions > MOST_POSITIONS:
            break
    best = max(totals, key=lambda decision: totals[decision])
    return best if totals[best] > totals[usual] + MARGIN * tried else usual


def _moves(now: Situation, usual: Decision) -> dict[Decision, Hands]:
    """Each with what the teammates know afterwards. Of hints that come to the same, the best is kept."""
    known, reason = now.knowledge, Reason(Why.LAST_ROUNDS)
    options = [known.options(seat) for seat in range(len(known.hands))]
    as_now = tuple([_hand(now, cards, faces) for cards, faces in zip(known.hands, options, strict=True)])
    moves, outcomes = {usual: as_now}, set()
    for hint in sorted(now.hints, key=lambda hint: (hint.decision != usual, -hint.value)):
        options_after = [hint.options if seat == hint.seat else faces for seat, faces in enumerate(options)]
        hands = tuple(
            [_hand(now, cards, faces) for cards, faces in zip(hint.hands, options_after, strict=True)]
        )
        if hands not in outcomes:
            outcomes.add(hands)
            moves[hint.decision] = hands
    for card, faces in now.hand if now.board.bombs < MAX_BOMBS - 1 else ():
        if now.chance(faces, now.needs.playable) > 0.3 and Play(card.id) != usual.move:
            moves[Decision(Play(card.id), reason)] = as_now
    spare = (
        now.junk
        or now.oldest
        or min(now.hand, key=lambda pair: now.chance(pair[1], now.needs.last_copies))[0]
    )
    if now.may_discard and Discard(spare.id) != usual.move:
        moves[Decision(Discard(spare.id), reason)] = as_now
    return moves


def _hand(now: Situation, cards: Cards, options: list[Faces]) -> Hand:
    wanted = now.needs.wanted
    next_to_go = chop(cards) if all(faces & wanted for faces in options) else None
    return tuple(
        [
            (
                card.face,
                card.face
                if card.called
                else faces
                if card.touched
                else _CHOP
                if card is next_to_go
                else _ANY,
            )
            for card, faces in zip(cards, options, strict=True)
            if card.face & wanted
        ]
    )


def _guesses(now: Situation) -> Counter[Guess]:
    random, wanted, guesses = Random(now.board.turn), now.needs.wanted, Counter[Guess]()
    unseen = [face for face, count in now.unseen.items() for _ in range(count)]
    surest_first = sorted(range(len(now.hand)), key=lambda place: now.hand[place][1].bit_count())
    for _ in range(GUESSES):
        pool, own = sorted(unseen, key=lambda _: random.random()), [0] * len(now.hand)
        for place in surest_first:
            card, faces = now.hand[place]
            fitting = [each for each in pool if each & faces] or [
                each for each in pool if each & card.possible
            ]
            own[place] = (fitting or pool)[0]
            pool.remove(own[place])
        deck = sorted(pool, key=lambda _: random.random())
        guesses[tuple([face & wanted for face in own]), tuple([face & wanted for face in deck])] += 1
    return guesses


class _Ending:
    """The rest of the game under one guess."""

    def __init__(self, now: Situation, guess: Guess) -> None:
        self.seen: dict[tuple[object, ...], int] = {}
        self._now, self._own, self._deck = now, guess[0], guess[1]
        self._players = now.board.setup.players
        self._may_guess = now.board.bombs < MAX_BOMBS - 1

    def after(self, decision: Decision, others: Hands) -> int:
        """The most cards that can still be played."""
        now, move, board = self._now, decision.move, self._now.board
        wanted, playable, hints = now.needs.wanted, now.needs.playable, board.hints
        gone, own = 0, []
        for (card, faces), face in zip(now.hand, self._own, strict=True):
            if not isinstance(move, Hint) and move.card == card.id:
                gone = face
            elif face:
                own.append((face, faces if card.is_kept else _ANY))
        hands = _with(others, now.me, tuple(own))
        turns = board.turns_left or 0
        if isinstance(move, Hint):
            return self._pass(hands, wanted, playable, hints - 1, 0, now.me, turns)
        if isinstance(move, Discard):
            return self._draw(hands, wanted, playable, min(hints + 1, MAX_HINTS), 0, now.me, turns)
        if gone & playable:
            return 1 + self._draw(
                hands, wanted ^ gone, playable ^ gone | successors(gone), hints, 0, now.me, turns
            )
        return self._draw(hands, wanted, playable, hints, 0, now.me, turns) if self._may_guess else _LOST

    def _draw(
        self, hands: Hands, wanted: Faces, playable: Faces, hints: int, drawn: int, seat: int, turns: int
    ) -> int:
        """`turns` counts those that are left in the last round, and is 0 before it."""
        if turns:
            return self._pass(hands, wanted, playable, hints, drawn, seat, turns)
        if face := self._deck[drawn]:
            hands = _with(hands, seat, (*hands[seat], (face, _ANY)))
        turns = self._players if drawn + 1 == len(self._deck) else 0
        return self._best(hands, wanted, playable, hints, drawn + 1, (seat + 1) % self._players, turns)

    def _pass(
        self, hands: Hands, wanted: Faces, playable: Faces, hints: int, drawn: int, seat: int, turns: int
    ) -> int:
        if turns == 1:
            return 0
        return self._best(
            hands, wanted, playable, hints, drawn, (seat + 1) % self._players, max(turns - 1, 0)
        )

    def _best(
        self, hands: Hands, wanted: Faces, playable: Faces, hints: int, drawn: int, seat: int, turns: int
    ) -> int:
        key = (hands, wanted, hints, drawn, seat, turns)
        if (best := self.seen.get(key, -1)) >= 0:
            return best
        best, most = 0, self._at_most(hands, wanted, playable, drawn, seat, turns)
        hand, has_played = hands[seat], False
        for card in hand:
            face, faces = card
            is_known = not faces & wanted & ~playable or (turns and faces > 0 and self._may_guess)
            if face & playable and is_known and best < most:
                rest, has_played = (
                    _with(hands, seat, tuple([each for each in hand if each is not card])),
                    True,
                )
                after = playable ^ face | successors(face)
                best = max(best, 1 + self._draw(rest, wanted ^ face, after, hints, drawn, seat, turns))
        if best < most and hints and not (turns and has_played):
            for told in self._hints(hands, wanted, playable, seat, turns) or [hands] * (not turns):
                if best < most:
                    best = max(best, self._pass(told, wanted, playable, hints - 1, drawn, seat, turns))
        if best < most and not has_played:
            kept = _with(hands, seat, tuple([card for card in hand if card[1] != _CHOP]))
            best = max(
                best, self._draw(kept, wanted, playable, min(hints + 1, MAX_HINTS), drawn, seat, turns)
            )
        self.seen[key] = best
        return best

    def _hints(self, hands: Hands, wanted: Faces, playable: Faces, seat: int, turns: int) -> list[Hands]:
        """For the first two cards, in the order of play, that are needed soon and are not yet known."""
        soon, told = playable | successors(playable), list[Hands]()
        for step in range(1, turns or self._players):
            other = (seat + step) % self._players
            for place, (face, faces) in enumerate(hand := hands[other]):
                if (
                    (face & soon or faces == _CHOP)
                    and face & wanted
                    and faces & wanted & ~playable & ~face
                    and len(told) < 2
                ):
                    told.append(_with(hands, other, (*hand[:place], (face, face), *hand[place + 1 :])))
        return told

    def _at_most(
        self, hands: Hands, wanted: Faces, playable: Faces, drawn: int, seat: int, turns: int
    ) -> int:
        there = holders = 0
        for step in range(turns or self._players):
            held = 0
            for face, _ in hands[(seat + step) % self._players]:
                held |= face & wanted
            there, holders = there | held, holders + bool(held)
        for face in self._deck[drawn:]:
            there, holders = there | face, holders + bool(face & wanted)
        count, reach = 0, playable & there & wanted
        while reach:
            count, reach = count + reach.bit_count(), successors(reach) & there & wanted
        return min(count, len(self._deck) - drawn + min(holders, self._players))


def _with(hands: Hands, seat: int, hand: Hand) -> Hands:
    return (*hands[:seat], hand, *hands[seat + 1 :])
