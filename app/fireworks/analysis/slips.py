"""A turn at which the best score fell, and the turn at which someone could have stopped that."""

from enum import StrEnum

from msgspec import Struct

from fireworks.engine import CardId, Game, Hinted, Move, Seat


class Kind(StrEnum):
    MISSED_SAVE = "missed-save"  # a teammate with a token could have kept the card
    MISLEADING_HINT = "misleading-hint"  # a hint led to the bomb or the loss
    MISSED_HINT = "missed-hint"  # a card that fitted went untold until it was too late
    LATE_PLAY = "late-play"  # its holder knew enough, and did something else
    MISPLAY = "misplay"  # the mover had reason to know that it might not fit
    RASH_DISCARD = "rash-discard"  # or that it might be needed, or that no time was left
    LUCK = "luck"  # nobody could have known, or nobody had a token to spare


class Cause(Struct, frozen=True):
    turn: int  # counted from 1
    seat: Seat
    kind: Kind
    move: Move  # a better one, which that seat could have found
    card: CardId


class Slip(Struct, frozen=True):
    turn: int  # counted from 1
    points: int  # that it is proved to have cost. For a bomb that may be none
    move: Move  # that would have kept them, as only someone who saw every card could know
    cause: Cause | None  # None for luck

    @property
    def kind(self) -> Kind:
        return self.cause.kind if self.cause else Kind.LUCK

    def card_to_show(self, game: Game) -> CardId | None:
        """The one that it is about, unless finding that card is the answer."""
        if self.cause:
            return None if self.cause.kind is Kind.LATE_PLAY else self.cause.card
        turn = game.turns[self.turn - 1]
        return None if isinstance(turn, Hinted) else turn.card
