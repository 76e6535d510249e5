"""Whether a score can be reached with every card in sight: a depth-first search under the upper bound.

A hand is the set of its useful faces. Whatever else it holds is junk, and all junk is alike.
"""

from enum import Enum, auto
from random import Random
from typing import NamedTuple

from fireworks.analysis.bound import (
    BIT,
    FIVES,
    ONES,
    Budget,
    UpperBound,
    each,
    mask,
    on_the_stacks,
    reachable,
)
from fireworks.engine import MAX_BOMBS, MAX_HINTS, Game


class Action(Enum):
    PLAY = auto()
    DISCARD = auto()
    MISPLAY = auto()  # the only way to draw, where the rules forbid a discard at 8 tokens
    PASS = auto()  # any hint


Step = tuple[Action, int]  # with a face's bit, or 0 for junk


class State(NamedTuple):
    top: int  # the place of the next card to be drawn
    played: int
    hands: tuple[int, ...]  # starting with the player to move
    hints: int
    bombs: int
    turns_left: int  # in the last round


class Search:
    """What it learns holds for every position of one deal, so one Search serves a whole review."""

    def __init__(self, game: Game, budget: Budget | None = None) -> None:
        setup = game.board.setup
        self._budget = budget or Budget()
        self._rules = setup.rules
        self._hand_size = setup.hand_size
        self._deck = [BIT[face] for face in game.deck]
        self._bound = UpperBound(self._deck, setup.players, setup.players * setup.hand_size, self._budget)
        self._unreachable: dict[tuple[object, ...], int] = {}  # a score that a state is known not to reach
        self._random = Random(0)
        self._randomness = 0.0

    def state_of(self, game: Game) -> State:
        board = game.board
        hands = tuple(mask(card.face for card in hand) for hand in game.hands)
        hands = hands[board.current :] + hands[: board.current]
        bombs = 0 if self._rules.discard_at_max_hints else board.bombs
        turns_left = len(hands) if board.turns_left is None else board.turns_left
        return State(
            len(self._deck) - board.deck_size, on_the_stacks(board), hands, board.hints, bombs, turns_left
        )

    def may_reach(self, state: State, target: int) -> bool:
        """False is a proof. Raises OutOfSteps."""
        self._budget.allow(0)
        top, played, hands, _, _, turns_left = state
        held = 0
        for hand in hands:
            held |= hand
        if top == len(self._deck):
            return _last_round(played, hands[:turns_left])[0] >= target
        return self._bound.allows(target, top, played, held)

    def line_to(self, state: State, target: int, steps: int, randomness: float = 0) -> list[Step] | None:
        """None if there is none. `randomness` is the chance that a state's moves are shuffled."""
        self._budget.allow(steps)
        self._randomness = randomness
        line = self._line_from(state, target)
        return None if line is None else line[::-1]

    def _line_from(self, state: State, target: int) -> list[Step] | None:
        """The line comes back last step first."""
        top, played, hands, hints, bombs, turns_left = state
        if top == len(self._deck):
            score, line = _last_round(played, hands[:turns_left])
            return line if score >= target else None
        held = 0
        for hand in hands:
            held |= hand
        wanted = reachable(played, held | self._bound.undrawn[top]) & ~played
        if not wanted:
            return [] if played.bit_count() >= target else None
        hands = tuple([hand & wanted for hand in hands])
        key = (top, played, hands, bombs)
        if target:  # any line reaches 0, so that search is one pass through the deck and is never stopped
            if self._is_known_to_fail(key, hints, target):
                return None
            if not self._bound.allows(target, top, played, held & wanted):
                return None
            self._budget.spend()
        state = State(top, played, hands, hints, bombs, turns_left)
        steps = self._steps(state)
        if self._randomness and self._random.random() < self._randomness:
            steps.sort(key=lambda _: self._random.random())
        for step in steps:
            if (found := self._line_from(self._after(state, step), target)) is not None:
                return [*found, step]
        self._unreachable[*key, hints] = target
        return None

    def _is_known_to_fail(self, key: tuple[object, ...], hints: int, target: int) -> bool:
        """More tokens never hurt, unless eight of them forbid a discard."""
        most = MAX_HINTS if self._rules.discard_at_max_hints else hints
        return any(self._unreachable.get((*key, more), 99) <= target for more in range(hints, most + 1))

    def _steps(self, state: State) -> list[Step]:
        """The likeliest first. Junk is always discarded before a useful card, which loses no line."""
        top, played, (hand, *others), hints, bombs, _ = state
        fitting = played + ONES
        elsewhere = 0
        for other in others:
            elsewhere |= other
        plays = [(Action.PLAY, card) for card in each(hand & fitting)]
        plays.sort(key=lambda step: (not step[1] << 1 & elsewhere, step[1].bit_length() % 6))
        has_junk = hand.bit_count() < self._hand_size
        spare = (
            [0] if has_junk else sorted(each(hand), key=lambda card: self._discard_cost(card, elsewhere, top))
        )
        if hints < MAX_HINTS or self._rules.discard_at_max_hints:
            drops = [(Action.DISCARD, card) for card in spare]
        else:  # to play a card is never worse than to misplay one
            drops = [(Action.MISPLAY, card) for card in spare if bombs < MAX_BOMBS - 1 and not plays]
        passes = [(Action.PASS, 0)] if hints else []
        should_wait = elsewhere & fitting or hints == MAX_HINTS or not (has_junk or hand & elsewhere)
        return plays + (passes + drops if should_wait else drops + passes)

    def _discard_cost(self, card: int, elsewhere: int, top: int) -> tuple[int, int]:
        scarcity = 0 if card & elsewhere else 1 if card & self._bound.undrawn[top] else 2
        return scarcity, -(card.bit_length() % 6)

    def _after(self, state: State, step: Step) -> State:
        top, played, (hand, *others), hints, bombs, turns_left = state
        action, card = step
        if action is Action.PASS:
            return State(top, played, (*others, hand), hints - 1, bombs, turns_left)
        if action is Action.PLAY:
            played |= card
        earns = action is Action.DISCARD or (
            action is Action.PLAY and bool(card & FIVES) and self._rules.five_returns_hint
        )
        hands = (*others, hand ^ card | self._deck[top])
        return State(
            top + 1,
            played,
            hands,
            min(hints + earns, MAX_HINTS),
            bombs + (action is Action.MISPLAY),
            turns_left,
        )


def _last_round(played: int, hands: tuple[int, ...]) -> tuple[int, list[Step]]:
    """The best score when each of these hands has one move, and its line, last step first."""
    if not hands:
        return played.bit_count(), []
    steps = [*((Action.PLAY, card) for card in each(hands[0] & (played + ONES))), (Action.PASS, 0)]
    outcomes = ((_last_round(played | step[1], hands[1:]), step) for step in steps)
    (score, line), step = max(outcomes, key=lambda outcome: outcome[0][0])
    return score, [*line, step]
