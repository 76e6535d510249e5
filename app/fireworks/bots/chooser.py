"""A small network that picks among the moves that the conventions allow. `scripts/train.py` trains it.

It changes which move is made, and never what a move means, so the conventions still give the reason. Its
sums are of whole numbers, and so come out the same on every system.
"""

from collections.abc import Sequence
from functools import cache
from operator import mul
from pathlib import Path

import msgspec
from msgspec import Struct

from fireworks.bots.bot import Decision, Why
from fireworks.bots.features import Describer, Features
from fireworks.bots.situation import SignalDiscard, Situation
from fireworks.engine import MAX_HINTS

WEIGHTS = Path(__file__).with_name("chooser.json")
ONE = 1000  # what 1 is, as a weight and as a feature
MOST_PLAYERS = 5  # larger tables use this size's network
_HINTS_WEIGHED = 7


class Network(Struct, frozen=True):
    """One layer of hidden units. A row has a feature's weight in each unit, and last its direct weight."""

    rows: dict[str, list[int]]
    output: list[int]

    def sums(self, features: Features, start: Sequence[int]) -> Sequence[int]:
        for name, value in features.items():
            if value:
                amount = round(value * ONE)
                start = [
                    total + amount * weight for total, weight in zip(start, self.rows[name], strict=True)
                ]
        return start

    def best(self, position: Features, moves: Sequence[Features]) -> int:
        start = self.sums(position, [0] * (len(self.output) + 1))
        scores = []
        for move in moves:
            *units, direct = self.sums(move, start)
            scores.append(
                direct * ONE
                + sum([unit * weight for unit, weight in zip(units, self.output, strict=True) if unit > 0])
            )
        return scores.index(max(scores))


@cache
def networks() -> dict[int, Network]:
    """For each number of players."""
    return msgspec.json.decode(WEIGHTS.read_bytes(), type=dict[int, Network])


def choose(now: Situation, usual: Decision, saving: list[Decision]) -> Decision:
    position, moves = candidates(now, usual, saving)
    if len(moves) < 2:
        return usual
    network = networks()[min(now.board.setup.players, MOST_PLAYERS)]
    return list(moves)[network.best(position, list(moves.values()))]


def candidates(
    now: Situation, usual: Decision, saving: list[Decision]
) -> tuple[Features, dict[Decision, Features]]:
    """`usual` is what the rules would do. If there are `saving` moves, it must be one of those."""
    if any(card.id in now.called for card in now.plays):
        return {}, {}
    describe = Describer(now)
    board = now.board
    moves = {}
    for card in now.options:
        enough = 0.3 if board.deck_size < 4 else 0.6 if board.deck_size < 10 else 0.85
        is_worth_a_try = now.knowledge.has_a_bomb_to_spare and now.chance(card, now.needs.playable) > enough
        if card in now.plays or (is_worth_a_try and now.may_play(card)) or now.play(card) == usual:
            moves[now.play(card)] = describe.play(card)
    if board.hints < MAX_HINTS:
        if now.spare and not now.plays:
            moves[now.discard(now.spare)] = describe.discard(now.spare)
        for signal in now.signal_discards:
            if signal.decision == usual or _is_sensible(now, signal):
                moves[signal.decision] = describe.signal_discard(signal)
    hints = sorted(now.hints, key=lambda hint: (hint.decision != usual, -hint.value))
    for hint in [hint for hint in hints if not saving or hint.decision in saving][:_HINTS_WEIGHED]:
        moves[hint.decision] = describe.hint(hint)
    if usual not in moves:
        return {}, {}
    moves[usual]["rules_would_choose"] = 1
    allowed = {decision: features for decision, features in moves.items() if not saving or decision in saving}
    return describe.position(usual), allowed


def _is_sensible(now: Situation, signal: "SignalDiscard") -> bool:
    if signal.decision.reason.why is Why.TO_POINT:
        return not now.plays
    cheapest = min(
        (each for each in now.signal_discards if each.decision.reason.why is Why.TO_WARN),
        key=lambda each: (
            now.cost(each.card) > 0,
            each.card is not now.oldest,
            each.card.is_kept,
            each.card.id,
        ),
    )
    return (
        signal is cheapest
        and bool(now.plays)
        and (not signal.about or bool(signal.about.face & now.needs.wanted))
    )
