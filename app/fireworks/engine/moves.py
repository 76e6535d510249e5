"""The three things a player can do, and why one may be refused."""

from enum import StrEnum
from typing import TypeAlias

from msgspec import Struct

from fireworks.engine.cards import CardId, Rank, Seat, Suit


class Play(Struct, frozen=True, tag="play"):
    """Try one of your own cards on the stacks."""

    card: CardId


class Discard(Struct, frozen=True, tag="discard"):
    """Give up one of your own cards for a hint token."""

    card: CardId


class Hint(Struct, frozen=True, tag="hint"):
    """Tell a teammate about every card of one colour or number."""

    seat: Seat
    about: Suit | Rank


Move: TypeAlias = Play | Discard | Hint


class Refusal(StrEnum):
    GAME_OVER = "game-over"
    NOT_YOUR_TURN = "not-your-turn"
    CARD_NOT_IN_HAND = "card-not-in-hand"
    HINTS_ARE_FULL = "hints-are-full"
    NO_HINTS_LEFT = "no-hints-left"
    HINT_TO_SELF = "hint-to-self"
    NO_SUCH_SEAT = "no-such-seat"
    CANNOT_BE_NAMED = "cannot-be-named"
    HINT_TOUCHES_NOTHING = "hint-touches-nothing"


class IllegalMove(ValueError):
    """The rules refuse `move`; `refusal` says why."""

    def __init__(self, move: Move, refusal: Refusal) -> None:
        super().__init__(move, refusal)
        self.move = move
        self.refusal = refusal

    def __str__(self) -> str:
        return f"{self.move} is illegal: {self.refusal.replace('-', ' ')}"
