"""A game as one viewer knows it."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import reduce
from typing import assert_never

from fireworks.engine.board import board_after, opening_board
from fireworks.engine.cards import Hand, Seat
from fireworks.engine.events import Dealt, Discarded, Event, Hinted, Played, Revealed, Stopped, Viewer
from fireworks.engine.position import Position, face_up, hands_after, opening_hands
from fireworks.engine.rules import Ending


@dataclass(frozen=True, slots=True)
class View(Position):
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
        board, hands = self.board, self.hands
        match event:
            case Played() | Discarded() | Hinted():
                board, hands = board_after(board, event), hands_after(hands, event, board.mode)
            case Stopped():
                board = replace(board, ending=Ending.STOPPED)
            case Revealed(deck):
                hands = face_up(hands, deck)
            case Dealt():
                raise ValueError("a game is dealt only once")
            case _:
                assert_never(event)
        return View(board, hands, (*self.events, event), self.viewer)

    def _is_to_move(self) -> bool:
        return self.viewer == self.board.current
