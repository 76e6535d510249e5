"""Play hints and saves. With the chop, the focus and good touch, they are the set `basic`."""

from typing import ClassVar

from fireworks.bots.agreement import Conventions
from fireworks.bots.bot import Why
from fireworks.bots.conventions.cue import Cue, hoped_in_common
from fireworks.bots.face_masks import EVERY, OF_RANK, Faces, is_single, touched_by
from fireworks.bots.knowledge import Knowledge
from fireworks.bots.meaning import Call, Meaning
from fireworks.engine import MAX_HINTS, Seat, Suit


class HintMeaning(Meaning, frozen=True):
    @classmethod
    def read(cls, cue: Cue) -> list[Meaning]:
        """Each thing that the hint may mean by this convention."""
        raise NotImplementedError


class PlayHint(HintMeaning, frozen=True):
    """The focus fits now, or will after cards that their holders mean to play."""

    SET: ClassVar[Conventions] = Conventions.NONE  # a stranger may mean this too
    GIVEN: ClassVar[Why] = Why.TO_PLAY

    @classmethod
    def read(cls, cue: Cue) -> list[Meaning]:
        return [route for route in cue.routes if type(route) is cls]

    @staticmethod
    def calls_for(known: Knowledge, seat: Seat, missing: Faces) -> list[Call]:
        """The cards of one hand through which this convention may lead on past a missing face."""
        calls = []
        for card in reversed(known.hands[seat]):
            if card.touched and card.possible & missing:
                faces = hoped_in_common(known, seat, card)
                if faces & missing and is_to_be_played(known, faces, card.to_play):
                    calls.append(Call(card.id, seat, missing, is_asked=False))
        return calls


class Save(HintMeaning, frozen=True):
    """The focus is the chop, and is to be kept: it is a last copy or, by its number, a 2.

    With every token in hand a discard would be wasted, so then a number may save any card.
    """

    SET: ClassVar[Conventions] = Conventions.NONE
    GIVEN: ClassVar[Why] = Why.TO_SAVE

    @classmethod
    def read(cls, cue: Cue) -> list[Meaning]:
        if not (cue.focus and cue.is_on_the_chop):
            return []
        known = cue.known
        faces = known.needs.last_copies
        is_agreed = cue.conventions is not Conventions.NONE
        if not isinstance(cue.hint.about, Suit):
            cannot_discard = known.board.hints == MAX_HINTS and known.board.turn > 0
            faces |= known.needs.wanted & (EVERY if is_agreed and cannot_discard else OF_RANK[2])
        elif is_agreed:  # a 5 is saved by its number, if it has one
            faces &= ~(OF_RANK[5] & touched_by(5, known.board.mode))
        faces &= cue.focus.possible & ~known.needs.playable & ~cue.told_in_full()
        return [cls(faces)] if faces else []


def is_to_be_played(known: Knowledge, faces: Faces, to_play: Faces) -> bool:
    """Its holder needs no further hint for a card that is among `faces`."""
    return is_single(faces) or not faces & ~(known.needs.playable if to_play == EVERY else to_play)
