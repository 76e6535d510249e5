"""A game as one viewer knows it, and what that shares with a Game: the hands and the legal moves."""

from collections.abc import Iterable
from functools import cache, reduce
from typing import TypeAlias, assert_never

from msgspec import Struct
from msgspec.structs import replace

from fireworks.engine.board import Board, board_after, may_discard, may_hint, opening_board
from fireworks.engine.cards import EVERY_SUIT, RANKS, Card, CardId, Face, Hand, Mode, Rank, Seat, Suit, Told
from fireworks.engine.events import Dealt, Discarded, Event, Hinted, Played, Revealed, Stopped, Turn, Viewer
from fireworks.engine.moves import Discard, Hint, Move, Play, Refusal

Hands: TypeAlias = tuple[Hand, ...]


def opening_hands(dealt: Dealt) -> Hands:
    untold = dealt.setup.mode.untold
    return tuple([tuple([Card(card, face, untold) for card, face in hand]) for hand in dealt.hands])


def hands_after(hands: Hands, turn: Turn, mode: Mode) -> Hands:
    if isinstance(turn, Hinted):
        seat = turn.to
        hand = []
        named = mode.touched[turn.about]
        for card in hands[seat]:
            told = card.told
            after = _told_after(told.candidates, told.touched, named, card.id in turn.touched)
            hand.append(card if after is told else Card(card.id, card.face, after))
    else:
        seat = turn.seat
        hand = [card for card in hands[seat] if card.id != turn.card]
        if turn.drawn:
            hand.append(Card(turn.drawn.id, turn.drawn.face, mode.untold))
    return (*hands[:seat], tuple(hand), *hands[seat + 1 :])


def face_up(hands: Hands, deck: tuple[Face, ...]) -> Hands:
    return tuple([tuple([Card(card.id, deck[card.id], card.told) for card in hand]) for hand in hands])


@cache
def _told_after(faces: frozenset[Face], was_touched: bool, named: frozenset[Face], touched: bool) -> Told:
    """A hint speaks of every card in the hand: of those it touches, and of those it misses."""
    return Told.of(faces & named if touched else faces - named, was_touched or touched)


class Position(Struct, frozen=True):
    board: Board
    hands: Hands
    events: tuple[Event, ...]

    @property
    def turns(self) -> tuple[Turn, ...]:
        """Every move so far with its outcome, oldest first."""
        return tuple(event for event in self.events if isinstance(event, Turn))

    def legal_moves(self) -> list[Move]:
        """Plays, then discards, then hints in seat order. Empty when there is no move to make."""
        board = self.board
        if board.ending or not self._is_to_move():
            return []
        mover = board.current
        own = [card.id for card in self.hands[mover]]
        moves: list[Move] = [*map(_play, own)]
        if may_discard(board):
            moves += map(_discard, own)
        if may_hint(board):
            names_for = _names_by_face(board.setup.mode)
            for seat, hand in enumerate(self.hands):
                if seat != mover:
                    named = 0
                    for card in hand:
                        named |= names_for[card.face]
                    moves += _hints(seat, named)
        return moves

    def is_legal(self, move: Move) -> bool:
        return self.refusal(move) is None

    def refusal(self, move: Move) -> Refusal | None:
        """Why the move can't be made now, or None if it can."""
        if self.board.ending:
            return Refusal.GAME_OVER
        if not self._is_to_move():
            return Refusal.NOT_YOUR_TURN
        if isinstance(move, Hint):
            return self._hint_refusal(move)
        if move.card not in [card.id for card in self.hands[self.board.current]]:
            return Refusal.CARD_NOT_IN_HAND
        if isinstance(move, Discard) and not may_discard(self.board):
            return Refusal.HINTS_ARE_FULL
        return None

    def touched_by(self, hint: Hint) -> tuple[CardId, ...]:
        """The cards that a hint would mark, among those whose faces are in sight."""
        mode = self.board.setup.mode
        hand = self.hands[hint.seat]
        named = mode.touched.get(hint.about) or {
            face for face in mode.faces if mode.touches(hint.about, face)
        }
        return tuple([card.id for card in hand if card.face in named])

    def _is_to_move(self) -> bool:
        return True

    def _hint_refusal(self, hint: Hint) -> Refusal | None:
        board = self.board
        if not may_hint(board):
            return Refusal.NO_HINTS_LEFT
        if hint.seat == board.current:
            return Refusal.HINT_TO_SELF
        if hint.seat not in board.setup.seats:
            return Refusal.NO_SUCH_SEAT
        if hint.about not in (board.setup.mode.colours if isinstance(hint.about, Suit) else RANKS):
            return Refusal.CANNOT_BE_NAMED
        named = board.setup.mode.touched[hint.about]
        for card in self.hands[hint.seat]:
            if card.face in named:
                return None
        return Refusal.HINT_TOUCHES_NOTHING


# Listing moves is the inner loop of every search, so moves are made once and shared, and the set of
# things that a hint can name is a bit mask over _NAMES.
_NAMES: tuple[Suit | Rank, ...] = (*EVERY_SUIT, *RANKS)
_play = cache(Play)
_discard = cache(Discard)


@cache
def _names_by_face(mode: Mode) -> dict[Face | None, int]:
    return {
        face: sum(1 << _NAMES.index(about) for about, named in mode.touched.items() if face in named)
        for face in (None, *mode.faces)
    }


@cache
def _hints(seat: Seat, named: int) -> tuple[Hint, ...]:
    return tuple(Hint(seat, about) for bit, about in enumerate(_NAMES) if named >> bit & 1)


class View(Position, frozen=True):
    """Made from the viewer's own events alone, so it holds nothing that the viewer may not know."""

    viewer: Viewer

    @staticmethod
    def fold(viewer: Viewer, events: Iterable[Event]) -> "View":
        dealt, *rest = events
        if not isinstance(dealt, Dealt):
            raise ValueError("a game starts with its deal")
        opening = View(opening_board(dealt.setup), opening_hands(dealt), (dealt,), viewer)
        return reduce(View.after, rest, opening)

    @property
    def seat(self) -> Seat:
        """The viewer's seat. An onlooker has none, and raises ValueError."""
        if not isinstance(self.viewer, int):
            raise ValueError("an onlooker has no seat")
        return self.viewer

    @property
    def hand(self) -> Hand:
        """The viewer's own cards."""
        return self.hands[self.seat]

    def after(self, event: Event) -> "View":
        board = self.board
        hands = self.hands
        match event:
            case Played() | Discarded() | Hinted():
                hands = hands_after(hands, event, board.mode)
                board = board_after(board, event)
            case Stopped(ending):
                board = replace(board, ending=ending)
            case Revealed(deck):
                hands = face_up(hands, deck)
            case Dealt():
                raise ValueError("a game is dealt only once")
            case _:
                assert_never(event)
        return View(board, hands, (*self.events, event), self.viewer)

    def _is_to_move(self) -> bool:
        return self.viewer == self.board.current
