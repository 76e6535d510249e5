"""What a move changes in the mind of each seat, card by card."""

from collections.abc import Iterator, Mapping
from enum import Enum, IntEnum, auto
from itertools import groupby

from msgspec import Struct

from fireworks.bots.beliefs import Belief, Cards, chop
from fireworks.bots.conventions.basic import Save
from fireworks.bots.conventions.cue import Cue
from fireworks.bots.conventions.reading import read_discard, read_hint
from fireworks.bots.face_masks import FACE, Faces, each
from fireworks.bots.knowledge import Knowledge, Mind
from fireworks.bots.meaning import Signal, faces_of
from fireworks.bots.partners import Reading
from fireworks.engine import CardId, Discarded, Face, Hinted, Seat


class Sense(IntEnum):
    """What a move tells a seat about a card of its own, most pressing first."""

    MISPLAY = auto()
    PLAY_BLIND = auto()
    PLAY = auto()
    STOP = auto()  # they were about to play it
    MISTAKE = auto()  # they rule out what it is
    PLAY_LATER = auto()
    PLAY_OR_KEEP = auto()
    KEEP = auto()
    USELESS = auto()
    PLAY_ANYWAY = auto()  # they meant to already
    TOUCHED = auto()  # for the first time, and nothing more is read into that


class Ground(Enum):
    """Why a hint is about one card and not another."""

    PROOF = auto()  # its words leave only faces that fit
    CHOP = auto()
    ALONE = auto()  # it is the only card that the hint picks out
    NEWEST = auto()
    AGAIN = auto()  # the hint touches no card for the first time


class Conclusion(Struct, frozen=True):
    seat: Seat
    sense: Sense
    cards: tuple[CardId, ...]
    faces: tuple[Face, ...]  # of those cards, unless they are the viewer's
    taken_for: tuple[Face, ...]  # by their holder


def listed(faces: Faces) -> tuple[Face, ...]:
    return tuple(FACE[face] for face in each(faces))


class Finding(Struct, frozen=True):
    seat: Seat
    sense: Sense
    card: Belief
    faces: Faces  # that its holder takes it for


class Effect:
    """A move with what each seat believed before it, to tell what it has changed."""

    def __init__(self, known: Knowledge, turn: Hinted | Discarded, faces: Mapping[CardId, Faces]) -> None:
        self._known = known
        self._faces = faces
        self._before = [known.options(seat) for seat in range(len(known.hands))]
        self.cue: Cue | None = None
        self.receiver: Seat | None = None
        self.signal: Signal
        if isinstance(turn, Hinted):
            self.cue = Cue(known, turn)
            self.receiver = turn.to
            self.signal = read_hint(self.cue)
            self._sight = known.sight(turn.to, self.cue.hand, [card.possible for card in self.cue.hand])
        else:
            self.signal = read_discard(known, next(c for c in known.hands[turn.seat] if c.id == turn.card))

    def warned(self) -> list[Finding]:
        seat = (self.signal.giver + 1) % len(self._known.hands)
        card = chop(self._known.hands[seat])
        return [Finding(seat, Sense.KEEP, card, card.possible)] if card else []

    def findings(self, seat: Seat, hand: Cards, mind: Mind) -> Iterator[Finding]:
        """The focus comes first, and then the newest card."""
        played = 0
        cards = list(zip(hand, self._before[seat], mind.options, strict=True))[::-1]
        for card, was, now in sorted(cards, key=lambda each: each[0].id != self.signal.focus):
            asked = faces_of(mind.called.get(card.id, ()))
            if any(meaning.call_on(card.id) and meaning.faces & asked for meaning in self.signal.meanings):
                sense: Sense | None = self._of_a_call(card, now)
            else:
                sense = self._of_a_hint(card, was, now) if seat == self.receiver else None
            face = self._faces.get(card.id, 0)
            if (
                sense is Sense.PLAY and face & played
            ):  # a second copy, which good touch makes out to be another card
                is_hopeful = now != face and self._known.readings[seat] is Reading.CONVENTIONS
                sense, now = (Sense.MISPLAY, now & ~face) if is_hopeful else (None, now)
            played |= face if sense is Sense.PLAY else 0
            if sense:
                yield Finding(seat, sense, card, now)

    def grouped(self, findings: list[Finding], viewer: Seat) -> tuple[Conclusion, ...]:
        """Cards that their holder makes the same of go together, unless they are wrong about them."""

        def order(found: Finding) -> tuple[bool, Sense, Seat, CardId]:
            is_wrong = found.sense in (Sense.MISPLAY, Sense.MISTAKE)
            return found.seat != viewer, found.sense, found.seat, found.card.id if is_wrong else 0

        conclusions = []
        for _, group in groupby(sorted(findings, key=order), order):
            first, *rest = group
            cards = tuple(found.card.id for found in (first, *rest))
            faces = tuple(FACE[self._faces[card]] for card in cards if card in self._faces)
            conclusions.append(Conclusion(first.seat, first.sense, cards, faces, listed(first.faces)))
        return tuple(conclusions)

    def ground(self, conclusions: tuple[Conclusion, ...]) -> Ground | None:
        cue = self.cue
        if not (cue and conclusions and conclusions[0].seat == cue.hint.to):
            return None
        first = conclusions[0]
        unfit = ~self._known.needs.playable & ~self._known.visible(first.seat).exhausted
        if first.sense is Sense.PLAY and not any(c.possible & unfit for c in cue.hand if c.id in first.cards):
            return Ground.PROOF
        is_meant = first.sense not in (Sense.STOP, Sense.USELESS, Sense.PLAY_ANYWAY, Sense.TOUCHED)
        is_meant &= set(first.cards) <= set(cue.hint.touched)
        if not (is_meant and self.signal.meanings and self.signal.focus in first.cards):
            return None
        if len(cue.new or cue.touched) == 1 and first.sense not in (Sense.KEEP, Sense.PLAY_OR_KEEP):
            return Ground.ALONE
        if cue.is_on_the_chop:
            return Ground.CHOP
        return Ground.NEWEST if cue.new else Ground.AGAIN

    def _of_a_call(self, card: Belief, now: Faces) -> Sense:
        face = self._faces.get(card.id, now)
        playable = self._known.needs.playable
        if now & ~playable:
            return Sense.PLAY_LATER if face & now else Sense.MISTAKE
        if not face & playable:
            return Sense.MISPLAY
        return Sense.PLAY if card.touched else Sense.PLAY_BLIND

    def _of_a_hint(self, card: Belief, was: Faces, now: Faces) -> Sense | None:
        assert self.cue
        needs = self._known.needs
        face = self._faces.get(card.id, now)
        is_touched = card.id in self.cue.hint.touched
        fitted = not was & ~needs.playable
        if not now & ~needs.playable:
            if fitted and not is_touched:
                return None
            return Sense.MISPLAY if not face & needs.playable else Sense.PLAY_ANYWAY if fitted else Sense.PLAY
        if fitted:
            return Sense.STOP
        if face & was and not face & now:
            return Sense.MISTAKE
        if not now & needs.wanted:
            return Sense.USELESS if is_touched or was & needs.wanted else None
        if card.meant_on == self.signal.turn and not now & ~card.meant:
            meanings = self.signal.understood_by(self.cue.hint.to, self._sight, now)
            to_play = card.to_play & faces_of([each for each in meanings if not isinstance(each, Save)])
            if not now & faces_of([each for each in meanings if isinstance(each, Save)]) & ~to_play:
                return Sense.PLAY_LATER
            return Sense.PLAY_OR_KEEP if now & (to_play | needs.playable) else Sense.KEEP
        return Sense.TOUCHED if any(new.id == card.id for new in self.cue.new) else None
