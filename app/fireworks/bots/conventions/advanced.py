"""Trash pushes, warnings and positional discards: what the set `all` adds."""

from typing import ClassVar

from fireworks.bots.agreement import Conventions
from fireworks.bots.beliefs import Belief, chop
from fireworks.bots.bot import Why
from fireworks.bots.conventions.basic import HintMeaning
from fireworks.bots.conventions.cue import Cue
from fireworks.bots.face_masks import Faces, is_single
from fireworks.bots.knowledge import Knowledge
from fireworks.bots.meaning import Call, Meaning
from fireworks.engine.board import still_to_move

_POSITIONAL_DECK = 6  # cards, from which on a discard may be positional
_TOO_LATE_TO_WARN = 3


class TrashPush(HintMeaning, frozen=True):
    """Every card that the hint newly touches is plainly useless, so the next newer untouched card fits."""

    SET: ClassVar[Conventions] = Conventions.ALL
    GIVEN: ClassVar[Why] = Why.TO_PUSH
    ANSWERED: ClassVar[Why] = Why.PUSHED

    @classmethod
    def read(cls, cue: Cue) -> list[Meaning]:
        wanted = cue.known.needs.wanted
        if not (cue.focus and cue.new) or any(card.possible & wanted for card in cue.new):
            return []
        if cue.proves_an_old_card():  # that is reason enough for the hint
            return []
        place = cue.hand.index(cue.focus)
        for card in cue.hand[place + 1 :] + cue.hand[:place]:  # past the newest comes the oldest
            if not card.touched:
                faces = card.possible & _unclaimed_plays(cue.known)
                return [cls(calls=(Call(card.id, cue.hint.to, faces, is_blind=True),))] if faces else []
        return []


class DiscardMeaning(Meaning, frozen=True):
    @classmethod
    def read(cls, known: Knowledge, card: Belief) -> list[Meaning]:
        """Each thing that the mover's discard of this card may mean by this convention."""
        raise NotImplementedError


class PositionalDiscard(DiscardMeaning, frozen=True):
    """Near the end, an unexpected discard tells someone to play the card in the same place of their hand."""

    SET: ClassVar[Conventions] = Conventions.ALL
    GIVEN: ClassVar[Why] = Why.TO_POINT
    ANSWERED: ClassVar[Why] = Why.PLACED

    @classmethod
    def read(cls, known: Knowledge, card: Belief) -> list[Meaning]:
        board = known.board
        is_on = board.deck_size <= _POSITIONAL_DECK and known.has_a_bomb_to_spare
        if not (is_on and all(each is cls.SET for each in known.sets) and _is_unexpected(known, card)):
            return []
        place = known.hands[board.current].index(card)
        fitting = _unclaimed_plays(known)
        return [
            cls(calls=(Call(other.id, seat, faces, is_blind=not other.touched),))
            for seat in still_to_move(board)[1:]
            for other in known.hands[seat][place : place + 1]
            if (faces := known.in_common(seat, other) & fitting)
        ]


class WarningDiscard(DiscardMeaning, frozen=True):
    """With no token for a save, an unexpected discard tells the next player to keep their chop."""

    SET: ClassVar[Conventions] = Conventions.ALL
    GIVEN: ClassVar[Why] = Why.TO_WARN

    @classmethod
    def read(cls, known: Knowledge, card: Belief) -> list[Meaning]:
        board = known.board
        seat = board.current
        both = (known.sets[seat], known.sets[(seat + 1) % len(known.hands)])
        if board.hints or board.deck_size <= _TOO_LATE_TO_WARN or both != (cls.SET, cls.SET):
            return []
        playable = known.needs.playable
        has_a_play = any(not known.in_common(seat, each) & ~playable for each in known.hands[seat])
        is_early = board.deck_size > _POSITIONAL_DECK
        is_useless = not known.in_common(seat, card) & known.needs.wanted
        return [cls()] if has_a_play or (is_early and not is_useless and _is_unexpected(known, card)) else []


def _is_unexpected(known: Knowledge, card: Belief) -> bool:
    """The table expects the oldest card that it knows to be useless, or else the chop."""
    seat = known.board.current
    hand = known.hands[seat]
    useless = [each for each in hand if not known.in_common(seat, each) & known.needs.wanted]
    return not card.is_kept and card is not (useless[0] if useless else chop(hand))


def _unclaimed_plays(known: Knowledge) -> Faces:
    """The faces that fit, less those that the table knows to be in someone's hand."""
    faces = known.needs.playable
    for seat, hand in enumerate(known.hands):
        for card in hand:
            if card.touched and is_single(face := known.in_common(seat, card)):
                faces &= ~face
    return faces
