"""One thing that a move may mean, and the signal that holds all of them until the turns have settled it."""

from collections.abc import Mapping, Sequence
from typing import ClassVar, TypeAlias

from msgspec import Struct

from fireworks.bots.agreement import Conventions
from fireworks.bots.bot import Why
from fireworks.bots.face_masks import EVERY, Faces
from fireworks.engine import CardId, Seat

Sight: TypeAlias = Mapping[CardId, Faces]
"""What a seat takes each card in the hands to be: one face if it sees the card."""


class Call(Struct, frozen=True):
    """A play that a meaning expects: this card is one of these faces."""

    card: CardId
    seat: Seat
    faces: Faces
    is_asked: bool = True  # if not, its holder means to play it anyway
    is_blind: bool = False  # no hint has touched it


class Meaning(Struct, frozen=True):
    SET: ClassVar[Conventions]  # the first that has it
    GIVEN: ClassVar[Why]
    ANSWERED: ClassVar[Why] = Why.POINTED_AT
    CAN_WAIT: ClassVar[bool] = True  # its answer may be put off for a save, or for another answer

    faces: Faces = EVERY  # that the hint's focus would be
    calls: tuple[Call, ...] = ()  # in the order of their plays

    def holds(self, focus: Faces, sight: Sight) -> bool:
        if not self.faces & focus:
            return False
        for call in self.calls:  # noqa: SIM110, since this is the bots' inner loop
            if not call.faces & sight[call.card]:
                return False
        return True

    def asks_of(self, seat: Seat) -> Call | None:
        """The first play that this seat would have to work out for itself."""
        for call in self.calls:
            if call.seat == seat and call.is_asked:
                return call
        return None

    def cards_asked_of(self, seat: Seat) -> list[CardId]:
        return [call.card for call in self.calls if call.seat == seat and call.is_asked]

    @property
    def is_asking(self) -> bool:
        return any(call.is_asked for call in self.calls)

    def is_due_from(self, seat: Seat, playable: Faces) -> bool:
        call = self.asks_of(seat)
        return call is not None and call.faces & playable != 0

    def call_on(self, card: CardId) -> Call | None:
        for call in self.calls:
            if call.card == card:
                return call
        return None

    def without(self, call: Call) -> "Meaning":
        return type(self)(self.faces, tuple([each for each in self.calls if each is not call]))


class Signal(Struct, frozen=True):
    """All that one move may still mean, simplest first."""

    turn: int  # counted from 0
    giver: Seat
    focus: CardId | None
    meanings: Sequence[Meaning]

    def narrowed_to(self, meanings: Sequence[Meaning]) -> "Signal":
        return Signal(self.turn, self.giver, self.focus, meanings)

    def understood_by(self, seat: Seat, sight: Sight, focus: Faces) -> list[Meaning]:
        """The meanings that a seat goes by. It takes a play upon itself only if nothing else will do."""
        possible = [meaning for meaning in self.meanings if meaning.holds(focus, sight)]
        plain = [meaning for meaning in possible if not meaning.asks_of(seat)]
        if plain or not possible:
            return plain
        asked = min([meaning.cards_asked_of(seat) for meaning in possible], key=len)
        return [meaning for meaning in possible if meaning.cards_asked_of(seat) == asked]


def faces_of(meanings: Sequence[Meaning]) -> Faces:
    faces = 0
    for meaning in meanings:
        faces |= meaning.faces
    return faces
