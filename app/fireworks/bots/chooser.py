"""A small network that picks among the moves that the conventions allow. `scripts/train.py` trains it.

It changes which move is made, and never what a move means, so the conventions still give the reason. Its
sums are of whole numbers, and so come out the same on every system.
"""

from functools import cache
from pathlib import Path

import msgspec
from msgspec import Struct

from fireworks.bots.agreement import Conventions
from fireworks.bots.beliefs import Cards
from fireworks.bots.bot import Decision
from fireworks.bots.features import Describer, Features
from fireworks.bots.situation import SignalDiscard, Situation
from fireworks.engine import MAX_HINTS, Play

WEIGHTS = Path(__file__).with_name("chooser.json")
ONE = 1000  # what 1 is, as a weight and as a feature
MOST_PLAYERS = 5  # larger tables use this size's network
_HINTS_WEIGHED = 7


class Choice(Struct, frozen=True):
    """One turn, as the network is shown it."""

    position: Features
    moves: dict[Decision, Features]


class Network(Struct, frozen=True):
    """One layer of hidden units. A row has a feature's weight in each unit, and last its direct weight."""

    rows: dict[str, list[int]]
    output: list[int]

    def best(self, choice: Choice) -> Decision:
        start = self._sums(choice.position, [0] * (len(self.output) + 1))
        return max(choice.moves, key=lambda decision: self._score(self._sums(choice.moves[decision], start)))

    def _sums(self, features: Features, sums: list[int]) -> list[int]:
        for name, value in features.items():
            if amount := round(value * ONE):
                sums = [total + amount * weight for total, weight in zip(sums, self.rows[name], strict=True)]
        return sums

    def _score(self, sums: list[int]) -> int:
        *units, direct = sums
        return direct * ONE + sum(
            [unit * weight for unit, weight in zip(units, self.output, strict=True) if unit > 0]
        )


@cache
def networks() -> dict[int, Network]:
    """For each number of players."""
    return msgspec.json.decode(WEIGHTS.read_bytes(), type=dict[int, Network])


def network_for(players: int) -> Network:
    return networks()[min(players, MOST_PLAYERS)]


def choice_in(now: Situation, usual: Decision, duties: list[Decision]) -> Choice | None:
    """`usual` is what the rules would do. None where they leave no choice."""
    if any(card.id in now.called for card in now.plays):
        return None
    # It has learnt when to put off a play only with every convention. Under fewer, it plays at once.
    if isinstance(usual.move, Play) and now.knowledge.sets[now.me] is not Conventions.ALL:
        return None
    describe = Describer(now)
    moves = {now.play(card): describe.play(card) for card in _plays(now, usual)}
    if now.board.hints < MAX_HINTS:
        if now.spare and not now.plays:
            moves[now.discard(now.spare)] = describe.discard(now.spare)
        moves |= {signal.decision: describe.signal_discard(signal) for signal in _signals(now, usual)}
    hints = [hint for hint in now.hints if not duties or hint.decision in duties]
    hints.sort(key=lambda hint: (hint.decision != usual, -hint.value))
    moves |= {hint.decision: describe.hint(hint) for hint in hints[:_HINTS_WEIGHED]}
    if duties:
        moves = {decision: features for decision, features in moves.items() if decision in duties}
    if usual not in moves or len(moves) == 1:
        return None
    moves[usual]["rules_would_choose"] = 1
    return Choice(describe.position(usual), moves)


def _plays(now: Situation, usual: Decision) -> Cards:
    """A guess needs less of a chance as the deck runs out."""
    deck = now.board.deck_size
    enough = 0.3 if deck < 4 else 0.6 if deck < 10 else 0.85
    return [
        card
        for card in now.options
        if card in now.plays or Play(card.id) == usual.move or now.is_worth_a_guess(card, enough)
    ]


def _signals(now: Situation, usual: Decision) -> list[SignalDiscard]:
    """A positional discard when I have no play, and the cheapest warning in place of one."""
    signals = now.signal_discards
    if not now.plays:
        return [each for each in signals if not each.is_a_warning or each.decision == usual]
    warnings = [
        each
        for each in signals
        if each.is_a_warning and (not each.about or each.about.face & now.needs.wanted)
    ]
    warnings.sort(key=lambda each: (now.cost(each.card) > 0, each.card is not now.oldest, each.card.is_kept))
    return warnings[:1] + [each for each in signals if each.decision == usual]
