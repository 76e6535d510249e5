"""The middle of the table: everything that the whole room can see."""

from collections.abc import Iterator
from functools import cache

from msgspec import Struct

from fireworks.engine.cards import RANKS, Face, Mode, Rank, Seat, Suit
from fireworks.engine.events import Discarded, Hinted, Played, Turn
from fireworks.engine.rules import MAX_BOMBS, MAX_HINTS, Ending, Setup

TOP_RANK = RANKS[-1]


class Board(Struct, frozen=True):
    setup: Setup
    stacks: tuple[Rank, ...]  # each stack's top number, or 0, in the order of `mode.suits`
    discards: tuple[Face, ...]  # cards that exploded a bomb are here too
    hints: int
    bombs: int  # exploded so far
    deck_size: int
    turn: int  # moves made so far
    turns_left: int | None  # None until the last card is drawn
    ending: Ending | None

    @property
    def mode(self) -> Mode:
        return self.setup.mode

    @property
    def current(self) -> Seat:
        """Whose turn it is."""
        return self.setup.seat_at(self.turn)

    @property
    def score(self) -> int:
        zeroed = self.ending is Ending.BOMBS and self.setup.rules.bombs_zero_score
        return 0 if zeroed else sum(self.stacks)

    def top(self, suit: Suit) -> Rank:
        """The number on top of a suit's stack, or 0."""
        return self.stacks[self.setup.mode.places[suit]]

    def fits(self, face: Face) -> bool:
        return face.rank == self.top(face.suit) + 1

    def copies_left(self, face: Face) -> int:
        """How many copies of a face are not among the discards."""
        return self.mode.copies(face) - self.discards.count(face)


def opening_board(setup: Setup) -> Board:
    deck_size = len(setup.mode.faces) - setup.players * setup.hand_size
    return Board(setup, (0,) * len(setup.mode.suits), (), MAX_HINTS, 0, deck_size, 0, None, None)


def may_discard(board: Board) -> bool:
    return board.hints < MAX_HINTS or board.setup.rules.discard_at_max_hints


def may_hint(board: Board) -> bool:
    return board.hints > 0


def still_to_move(board: Board) -> list[Seat]:
    """The seats that have a turn to come, from the current one on."""
    turns = board.setup.players if board.turns_left is None else board.turns_left
    return [board.setup.seat_at(board.turn + step) for step in range(turns)]


def board_after(board: Board, turn: Turn) -> Board:
    setup = board.setup
    stacks = board.stacks
    discards = board.discards
    hints = board.hints
    bombs = board.bombs
    if isinstance(turn, Hinted):  # which moves no card, so only the last round can end with it
        left = None if board.turns_left is None else board.turns_left - 1
        ending = Ending.LAST_ROUND if left == 0 else None
        return Board(setup, stacks, discards, hints - 1, bombs, board.deck_size, board.turn + 1, left, ending)
    match turn:
        case Discarded():
            discards += (turn.face,)
            hints = min(hints + 1, MAX_HINTS)
        case Played() if turn.fits:
            place = setup.mode.places[turn.face.suit]
            stacks = (*stacks[:place], turn.face.rank, *stacks[place + 1 :])
            if turn.face.rank == TOP_RANK and setup.rules.five_returns_hint:
                hints = min(hints + 1, MAX_HINTS)
        case Played():
            discards += (turn.face,)
            bombs += 1

    deck_size = board.deck_size
    turns_left = board.turns_left
    if turns_left is not None:
        turns_left -= 1
    else:
        deck_size -= 1
        turns_left = None if deck_size else setup.players

    can_grow = _can_grow(setup.mode, stacks, discards)
    ending = _ending(setup.mode, sum(stacks), bombs, turns_left, can_grow=can_grow)
    return Board(setup, stacks, discards, hints, bombs, deck_size, board.turn + 1, turns_left, ending)


def _ending(mode: Mode, played: int, bombs: int, turns_left: int | None, *, can_grow: bool) -> Ending | None:
    if bombs == MAX_BOMBS:
        return Ending.BOMBS
    if played == mode.perfect_score:
        return Ending.PERFECT
    if not can_grow:
        return Ending.NO_PLAYABLE_CARDS
    return Ending.LAST_ROUND if turns_left == 0 else None


def _can_grow(mode: Mode, stacks: tuple[Rank, ...], discards: tuple[Face, ...]) -> bool:
    for suit, top in zip(mode.suits, stacks, strict=True):
        if any(still_needed(mode, suit, top, discards)):
            return True
    return False


def still_needed(mode: Mode, suit: Suit, top: Rank, discards: tuple[Face, ...]) -> Iterator[Face]:
    """The faces that a stack can still take: those above its top, until one has every copy discarded."""
    for face, copies in _faces_above(mode, suit, top):
        if discards.count(face) >= copies:
            return
        yield face


@cache
def _faces_above(mode: Mode, suit: Suit, top: Rank) -> tuple[tuple[Face, int], ...]:
    return tuple((face := Face(suit, rank), mode.copies(face)) for rank in RANKS[top:])
