"""What follows from the cards in sight: which faces are still needed, and the odds for a hidden hand."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import accumulate
from math import factorial

from msgspec import Struct

from fireworks.engine.board import TOP_RANK, Board, board_after, opening_board, still_needed
from fireworks.engine.cards import Face, Seat, Suit
from fireworks.engine.events import Discarded, Hinted, Played
from fireworks.engine.rules import MAX_HINTS
from fireworks.engine.view import View


def needed_faces(board: Board, suit: Suit) -> list[Face]:
    """The faces that a stack can still take, lowest first."""
    return list(still_needed(board.mode, suit, board.top(suit), board.discards))


def reach(board: Board, suit: Suit) -> int:
    """The highest that a stack can still get."""
    return board.top(suit) + len(needed_faces(board, suit))


def is_useless(board: Board, face: Face) -> bool:
    return face not in needed_faces(board, face.suit)


def is_last_copy(board: Board, face: Face) -> bool:
    return not is_useless(board, face) and board.copies_left(face) == 1


def highest_score(board: Board) -> int:
    return sum(reach(board, suit) for suit in board.mode.suits)


def pace(board: Board) -> int:
    """How many more discards leave time to reach the highest score. It holds while the deck lasts."""
    return sum(board.stacks) + board.deck_size + board.setup.players - highest_score(board)


def score_in_reach(board: Board) -> int:
    """The highest that both the discards and the turns that are left allow."""
    if board.ending:
        return board.score
    plays = board.deck_size + board.setup.players if board.turns_left is None else board.turns_left
    return min(highest_score(board), sum(board.stacks) + plays)


def efficiency(view: View) -> float | None:
    """Cards got for each hint, bomb and wasted token, as hanab.live counts it. None before the first."""
    board = opening_board(view.board.setup)
    tokens = 0
    for turn in view.turns:
        is_a_five = isinstance(turn, Played) and turn.fits and turn.face.rank == TOP_RANK
        earns_one = isinstance(turn, Discarded) or (is_a_five and board.setup.rules.five_returns_hint)
        if isinstance(turn, Hinted) or (earns_one and board.hints == MAX_HINTS):
            tokens += 1
        board = board_after(board, turn)
    return _cards_got(view) / (tokens + board.bombs) if tokens + board.bombs else None


def efficiency_needed(view: View) -> float | None:
    """The cards that each hint must get from now on for the highest score, as hanab.live counts it.

    None once the deck is empty or the game is over, and when no more hints can be had.
    """
    board = view.board
    if board.ending or not board.deck_size:
        return None
    hints = board.hints + _hints_to_earn(board)
    return (highest_score(board) - _cards_got(view)) / hints if hints else None


def _cards_got(view: View) -> int:
    """Those played or hinted, less those that everyone knows to be useless."""
    board = view.board
    hinted = [card.told for hand in view.hands for card in hand if card.told.touched]
    useful = [told for told in hinted if not all(is_useless(board, face) for face in told.candidates)]
    return min(sum(board.stacks) + len(useful), highest_score(board))


def _hints_to_earn(board: Board) -> int:
    """The most tokens that can still be earned in time to be spent: before the last card is drawn."""
    early_turns = board.deck_size - 1  # of those that draw a card
    discards = max(0, min(pace(board), early_turns))
    if not board.setup.rules.five_returns_hint:
        return discards
    to_finish = [TOP_RANK - board.top(suit) for suit in board.mode.suits if reach(board, suit) == TOP_RANK]
    plays_for_each_five = accumulate(sorted(filter(None, to_finish)))
    return discards + sum(plays <= early_turns - discards for plays in plays_for_each_five)


def copies_in_play(board: Board) -> Counter[Face]:
    """How many copies of each face are in the hands and the deck. A face with none left counts 0."""
    copies = Counter(board.mode.faces)
    for face in board.discards:
        copies[face] -= 1
    for face in copies:
        copies[face] -= face.rank <= board.top(face.suit)
    return copies


class Count(Struct, frozen=True):
    """What card counting says of one hidden card."""

    odds: tuple[tuple[Face, float], ...]  # the likeliest first
    fits: float  # exactly 0 or 1 where that is certain
    useless: bool
    last_copy: bool


def count_hand(view: View, seat: Seat) -> tuple[Count, ...]:
    """As its holder could count it, less the viewer's own cards, which the viewer may not know."""
    board = view.board
    others = (hand for holder, hand in enumerate(view.hands) if holder not in (seat, view.viewer))
    unseen = copies_in_play(board) - Counter(card.face for hand in others for card in hand if card.face)
    candidates = tuple(card.told.candidates for card in view.hands[seat])
    return tuple(_count(board, ways) for ways in _ways(candidates, tuple(sorted(unseen.items()))))


def _count(board: Board, ways: dict[Face, int]) -> Count:
    total = sum(ways.values()) or 1
    return Count(
        tuple(sorted(((face, number / total) for face, number in ways.items()), key=lambda pair: -pair[1])),
        sum(number for face, number in ways.items() if board.fits(face)) / total,
        all(is_useless(board, face) for face in ways),
        all(is_last_copy(board, face) for face in ways),
    )


@lru_cache(maxsize=8)
def _ways(
    candidates: tuple[frozenset[Face], ...], unseen: tuple[tuple[Face, int], ...]
) -> list[dict[Face, int]]:
    """For each card and face, in how many ways distinct unseen cards can fill the hand with that face there.

    It is inclusion and exclusion over the ways in which cards could coincide: 52 partitions for five cards.
    """
    ways: list[Counter[Face]] = [Counter() for _ in candidates]
    for partition in _partitions(range(len(candidates))):
        shared = [
            [(face, n) for face, n in unseen if all(face in candidates[card] for card in block)]
            for block in partition
        ]
        sizes = [sum(copies for _, copies in faces) for faces in shared]
        term = 1
        for block, size in zip(partition, sizes, strict=True):
            term *= size * (-1) ** (len(block) - 1) * factorial(len(block) - 1)
        for block, faces, size in zip(partition, shared, sizes, strict=True):
            for card in block:
                ways[card].update({face: term // size * copies for face, copies in faces})
    return [{face: each[face] for face, _ in unseen if each[face]} for each in ways]


def _partitions(cards: Sequence[int]) -> Iterator[list[list[int]]]:
    if not cards:
        yield []
        return
    for rest in _partitions(cards[1:]):
        yield [[cards[0]], *rest]
        for place, block in enumerate(rest):
            yield [*rest[:place], [cards[0], *block], *rest[place + 1 :]]
