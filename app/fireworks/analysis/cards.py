"""Sets of faces as bit masks. Each suit has six bits, the last always clear, to stop shifts and carries."""

from collections.abc import Iterable, Iterator

from fireworks.engine import RANKS, Board, Face, Suit

BIT = {Face(suit, rank): 1 << (6 * place + rank - 1) for place, suit in enumerate(Suit) for rank in RANKS}
ONES = sum(bit for face, bit in BIT.items() if face.rank == 1)
FIVES = ONES << 4


def mask(faces: Iterable[Face | None]) -> int:
    return sum({BIT[face] for face in faces if face})


def on_the_stacks(board: Board) -> int:
    return mask(Face(suit, rank) for suit in board.mode.suits for rank in RANKS[: board.top(suit)])


def playable(played: int) -> int:
    return played + ONES


def reachable(played: int, available: int) -> int:
    """Each suit's unbroken run from its 1."""
    either = played | available
    return either & ~(either + ONES)


def each(cards: int) -> Iterator[int]:
    while cards:
        yield (lowest := cards & -cards)
        cards ^= lowest
