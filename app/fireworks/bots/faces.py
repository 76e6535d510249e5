"""Sets of faces as bit masks: five bits a suit, so shifting left by one gives each face's successor."""

from collections.abc import Iterator
from functools import cache
from typing import TypeAlias

from fireworks.engine import RANKS, Board, Face, Mode, Rank, Suit

Faces: TypeAlias = int

BIT = {Face(suit, rank): 1 << (5 * place + rank - 1) for place, suit in enumerate(Suit) for rank in RANKS}
RANK = {bit: face.rank for face, bit in BIT.items()}
OF_RANK = {rank: sum(bit for face, bit in BIT.items() if face.rank == rank) for rank in RANKS}
EVERY = sum(BIT.values())


def successors(faces: Faces) -> Faces:
    return (faces & ~OF_RANK[5]) << 1


def is_single(faces: Faces) -> bool:
    return faces & (faces - 1) == 0


def each(faces: Faces) -> Iterator[Faces]:
    while faces:
        yield (lowest := faces & -faces)
        faces ^= lowest


@cache
def touched_by(about: Suit | Rank, mode: Mode) -> Faces:
    return sum(BIT[face] for face in set(mode.faces) if mode.touches(about, face))


class Needs:
    """What the board makes of each face."""

    def __init__(self, board: Board) -> None:
        self.left: dict[Faces, int] = {}  # copies in the hands and the deck
        self.worth: dict[Faces, int] = {}  # the points that depend on a face
        self.playable = self.wanted = self.last_copies = self.gone = 0
        lost = dict.fromkeys(BIT, 0)
        for face in board.discards:
            lost[face] += 1
        for suit, top in zip(board.mode.suits, board.stacks, strict=True):
            reach = top
            for rank in RANKS:
                bit = BIT[face := Face(suit, rank)]
                left = self.left[bit] = board.mode.copies(face) - lost[face] - (rank <= top)
                self.gone |= 0 if left else bit
                if rank == reach + 1 and left:
                    reach = rank
                    self.wanted |= bit
                    self.playable |= bit if rank == top + 1 else 0
                    self.last_copies |= bit if left == 1 else 0
            for rank in range(top + 1, reach + 1):
                self.worth[BIT[Face(suit, rank)]] = reach - rank + 1
        self.points = self.wanted.bit_count()
        self.pace = board.deck_size + board.setup.players - self.points
        """How many more discards the team can afford and still play every card."""
