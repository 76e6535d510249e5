"""Sets of faces as bit masks: five bits a suit, so shifting left by one gives each face's successor."""

from collections.abc import Iterator
from functools import cache, lru_cache
from math import log2
from typing import TypeAlias

from fireworks.engine import RANKS, Board, Face, Mode, Rank, Suit
from fireworks.engine.cards import EVERY_SUIT
from fireworks.engine.deductions import copies_in_play, needed_faces, pace

Faces: TypeAlias = int

BIT = {
    Face(suit, rank): 1 << (5 * place + rank - 1) for place, suit in enumerate(EVERY_SUIT) for rank in RANKS
}
FACE = {bit: face for face, bit in BIT.items()}
RANK = {bit: face.rank for face, bit in BIT.items()}
OF_RANK = {rank: sum(bit for face, bit in BIT.items() if face.rank == rank) for rank in RANKS}
EVERY = sum(BIT.values())
_LOG2 = [round(log2(count or 1), 4) for count in range(len(BIT) + 1)]  # rounded, so that all systems agree


def successors(faces: Faces) -> Faces:
    return (faces & ~OF_RANK[5]) << 1


def predecessors(faces: Faces) -> Faces:
    return (faces & ~OF_RANK[1]) >> 1


def is_single(faces: Faces) -> bool:
    return faces & (faces - 1) == 0


def doubt(faces: Faces) -> float:
    """In bits."""
    return _LOG2[faces.bit_count()]


def each(faces: Faces) -> Iterator[Faces]:
    while faces:
        yield (lowest := faces & -faces)
        faces ^= lowest


@cache
def touched_by(about: Suit | Rank, mode: Mode) -> Faces:
    return sum(BIT[face] for face in set(mode.faces) if mode.touches(about, face))


class Needs:
    """The engine's deductions about a board, as bit masks."""

    def __init__(self, board: Board) -> None:
        self.left = {BIT[face]: copies for face, copies in copies_in_play(board).items()}
        self.gone = sum([bit for bit, copies in self.left.items() if not copies])
        self._layers = [sum([bit for bit, left in self.left.items() if left > count]) for count in range(3)]
        self.worth: dict[Faces, int] = {}  # the points that depend on a face
        self.playable = 0
        for suit in board.mode.suits:
            if needed := needed_faces(board, suit):
                self.playable |= BIT[needed[0]]
                for place, face in enumerate(needed):
                    self.worth[BIT[face]] = len(needed) - place
        self.wanted = sum(self.worth)
        self.last_copies = sum([bit for bit in self.worth if self.left[bit] == 1])
        self.pace = pace(board)

    def has_junk(self, options: list[Faces]) -> bool:
        """One of these cards is sure to be useless."""
        return any(not faces & self.wanted for faces in options)

    def copies(self, faces: Faces) -> int:
        """In the hands and the deck."""
        return sum([(faces & layer).bit_count() for layer in self._layers])


needs_of = lru_cache(maxsize=128)(
    Needs
)  # every bot, on every deal that is imagined, goes over the same boards
