"""What the discards still allow. It is all public."""

from fireworks.engine import RANKS, Board, Face, Suit


def reach(board: Board, suit: Suit) -> int:
    """The highest that a stack can still get."""
    needed = RANKS[board.top(suit) :]
    return next((rank - 1 for rank in needed if not board.copies_left(Face(suit, rank))), RANKS[-1])


def is_useless(board: Board, face: Face) -> bool:
    return not board.top(face.suit) < face.rank <= reach(board, face.suit)


def is_last_copy(board: Board, face: Face) -> bool:
    return not is_useless(board, face) and board.copies_left(face) == 1


def highest_score(board: Board) -> int:
    return sum(reach(board, suit) for suit in board.mode.suits)


def pace(board: Board) -> int:
    """How many more discards leave time to reach the highest score."""
    return sum(board.stacks) + board.deck_size + board.setup.players - highest_score(board)
