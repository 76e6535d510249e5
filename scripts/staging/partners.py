"""A partner who breaks every convention."""

from random import Random

from fireworks.bots import Decision
from fireworks.engine import Discard, Hint, Play, View


class Babbler:
    """It plays only what hints prove to fit, and hints at random."""

    def __init__(self, seed: int) -> None:
        self._random = Random(seed)

    def decide(self, view: View) -> Decision:
        for card in view.hand:
            if all(map(view.board.fits, card.told.candidates)):
                return Decision(Play(card.id))
        hints = [move for move in view.legal_moves() if isinstance(move, Hint)]
        if hints:
            return Decision(hints[int(self._random.random() * len(hints))])
        return Decision(Discard(min(view.hand, key=lambda card: card.told.touched).id))
