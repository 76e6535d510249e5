"""Prompts, finesses and bluffs: a hint for a card that doesn't fit yet calls on someone else to play."""

from typing import ClassVar

from fireworks.bots.agreement import Conventions
from fireworks.bots.bot import Why
from fireworks.bots.conventions.basic import HintMeaning, PlayHint, is_to_be_played
from fireworks.bots.conventions.cue import Cue, hoped_in_common
from fireworks.bots.face_masks import Faces, predecessors, successors
from fireworks.bots.knowledge import Knowledge
from fireworks.bots.meaning import Call, Meaning
from fireworks.engine import Seat


class Prompt(PlayHint, frozen=True):
    """A missing card has been touched already: it is the newest such card that could be it."""

    SET: ClassVar[Conventions] = Conventions.FINESSES
    GIVEN: ClassVar[Why] = Why.TO_PROMPT
    ANSWERED: ClassVar[Why] = Why.FINESSED

    @staticmethod
    def calls_for(known: Knowledge, seat: Seat, missing: Faces) -> list[Call]:
        calls = []
        for card in reversed(known.hands[seat]) if can_be_called(known, seat) else ():
            if card.touched and card.possible & missing:
                faces = hoped_in_common(known, seat, card)
                if faces & missing and not is_to_be_played(known, faces, card.to_play):
                    calls.append(Call(card.id, seat, missing))
        return calls


class Finesse(PlayHint, frozen=True):
    """A missing card is someone's newest untouched one. Prompts may come before it or after it."""

    SET: ClassVar[Conventions] = Conventions.FINESSES
    GIVEN: ClassVar[Why] = Why.TO_FINESSE
    ANSWERED: ClassVar[Why] = Why.FINESSED

    @staticmethod
    def calls_for(known: Knowledge, seat: Seat, missing: Faces) -> list[Call]:
        for card in reversed(known.hands[seat]) if can_be_called(known, seat) else ():
            if not card.touched and card.possible & missing:
                return [Call(card.id, seat, missing, is_blind=True)]
        return []


class Bluff(HintMeaning, frozen=True):
    """The next player answers a finesse with some other card that fits, so the focus is still one away."""

    SET: ClassVar[Conventions] = Conventions.FINESSES
    GIVEN: ClassVar[Why] = Why.TO_BLUFF
    ANSWERED: ClassVar[Why] = Why.FINESSED
    CAN_WAIT: ClassVar[bool] = False

    @classmethod
    def read(cls, cue: Cue) -> list[Meaning]:
        known = cue.known
        needs = known.needs
        seat = (cue.hint.seat + 1) % len(known.hands)
        if not cue.focus or seat == cue.hint.to:
            return []
        one_away = cue.focus.possible & successors(needs.playable) & needs.wanted
        # The receiver would take the focus to follow any of the other cards that fit.
        unconnected = needs.playable & ~predecessors(cue.focus.possible)
        calls = Finesse.calls_for(known, seat, unconnected)
        return [cls(one_away, (calls[0],))] if one_away and calls else []


def can_be_called(known: Knowledge, seat: Seat) -> bool:
    return seat != known.board.current and known.sets[seat].includes(Conventions.FINESSES)
