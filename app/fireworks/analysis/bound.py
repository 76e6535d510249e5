"""An easier game, whose best score no real line can beat.

All hands are one pool, nobody needs a hint token, and anyone may move. What is left of the real game is the
order of the deck, the room in the hands, and the count of turns. Playing a card is then never worse than
waiting, so the only choice is what to discard from a pool that is full of useful cards.
"""

from fireworks.analysis.budget import Budget
from fireworks.analysis.cards import ONES, each, reachable

_OVERDRAFT = 5000  # steps to finish an answer that is begun, since only whole answers are remembered


class Pool:
    def __init__(self, deck: list[int], players: int, room: int, budget: Budget) -> None:
        self._deck, self._players, self._room = deck, players, room
        self.undrawn = [0] * (len(deck) + 1)  # the faces from each place in the deck on
        for place in reversed(range(len(deck))):
            self.undrawn[place] = self.undrawn[place + 1] | deck[place]
        self._known: dict[tuple[int, int, int, int], bool] = {}
        self._budget = budget

    def allows(self, target: int, top: int, played: int, pool: int) -> bool:
        """`top` is the place of the next card to be drawn. There must be one. Raises OutOfSteps."""
        key = (target, top, played, pool)
        if (known := self._known.get(key)) is None:
            known = self._known[key] = self._search(target, top, played, pool, self._room)
        return known

    def _search(self, target: int, top: int, played: int, pool: int, room: int) -> bool:
        deck, last = self._deck, len(self._deck) - 1
        wanted = reachable(played, pool | self.undrawn[top])
        if wanted.bit_count() < target:
            return False
        self._budget.spend(_OVERDRAFT)
        pool &= wanted & ~played
        for place in range(top, last + 1):
            if fits := pool & (played + ONES):
                card = fits & -fits
                played, pool = played | card, pool ^ card
            elif pool.bit_count() >= room:
                return self._after_some_discard(target, place, played, pool)
            if place < last:
                pool |= deck[place] & wanted & ~played
        # Whoever draws the last card moves last of all, so only then can it be played.
        for turn in range(self._players):
            pool |= deck[last] if turn == self._players - 1 else 0
            fits = pool & (played + ONES)
            played |= fits & -fits
        return played.bit_count() >= target

    def _after_some_discard(self, target: int, top: int, played: int, pool: int) -> bool:
        if not self._search(target, top, played, pool, room=1 << 6):  # not even with room for every card
            return False
        if top == len(self._deck) - 1:
            return True
        later = self.undrawn[top]
        cards = (*each(pool & later), *each(pool & ~later))
        return any(self.allows(target, top + 1, played, pool ^ card | self._deck[top]) for card in cards)
