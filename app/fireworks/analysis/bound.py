"""An upper bound on the score, from an easier game, and the budget of steps that stops a search.

In that game all hands are one pool, nobody needs a hint token, and anyone may move. What is left of the real
game is the order of the deck, the room in the hands, and the count of turns. Playing a card is then never
worse than waiting, so the only choice is what to discard from a pool that is full of useful cards.
"""

from collections.abc import Callable, Iterable, Iterator

from fireworks.engine import RANKS, Board, Face
from fireworks.engine.cards import EVERY_SUIT

# Sets of faces are bit masks. Each suit has six bits, the last always clear, to stop shifts and carries.
BIT = {
    Face(suit, rank): 1 << (6 * place + rank - 1) for place, suit in enumerate(EVERY_SUIT) for rank in RANKS
}
ONES = sum(bit for face, bit in BIT.items() if face.rank == 1)
FIVES = ONES << 4

_STEPS_PER_CLOCK_CHECK = 64
_EXTRA_STEPS = 5000  # steps to finish an answer that is begun, since only whole answers are remembered


def mask(faces: Iterable[Face | None]) -> int:
    return sum({BIT[face] for face in faces if face})


def on_the_stacks(board: Board) -> int:
    return mask(Face(suit, rank) for suit in board.mode.suits for rank in RANKS[: board.top(suit)])


def reachable(played: int, available: int) -> int:
    """Each suit's unbroken run from its 1."""
    either = played | available
    return either & ~(either + ONES)


def each(cards: int) -> Iterator[int]:
    while cards:
        yield (lowest := cards & -cards)
        cards ^= lowest


class OutOfSteps(Exception):
    pass


class Budget:
    def __init__(self, is_late: Callable[[], bool] = lambda: False) -> None:
        self._is_late = is_late
        self._spent = self._allowed = 0

    def allow(self, steps: int) -> None:
        self._allowed = self._spent + steps

    def spend(self, extra: int = 0) -> None:
        """One step. Raises OutOfSteps."""
        self._spent += 1
        if self._spent > self._allowed + extra or (
            self._spent % _STEPS_PER_CLOCK_CHECK == 0 and self._is_late()
        ):
            raise OutOfSteps


class UpperBound:
    def __init__(self, deck: list[int], players: int, room: int, budget: Budget) -> None:
        self._deck = deck
        self._players = players
        self._room = room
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
        deck = self._deck
        last = len(deck) - 1
        wanted = reachable(played, pool | self.undrawn[top])
        if wanted.bit_count() < target:
            return False
        self._budget.spend(_EXTRA_STEPS)
        pool &= wanted & ~played
        for place in range(top, last + 1):
            if fits := pool & (played + ONES):
                card = fits & -fits
                played |= card
                pool ^= card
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
