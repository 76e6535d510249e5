"""What a move changes in the mind of each seat, card by card."""

from collections.abc import Iterator, Mapping
from enum import Enum, IntEnum, auto
from itertools import groupby

from msgspec import Struct

from fireworks.bots.beliefs import Belief, Cards, chop
from fireworks.bots.conventions.basic import Save
from fireworks.bots.conventions.cue import Cue, is_time_to_wait
from fireworks.bots.conventions.reading import read_discard, read_hint
from fireworks.bots.face_masks import FACE, Faces, each, successors
from fireworks.bots.knowledge import Knowledge, Mind
from fireworks.bots.meaning import Signal, faces_of
from fireworks.bots.partners import Reading
from fireworks.engine import CardId, Discarded, Face, Hinted, Seat


class Sense(IntEnum):
    """What a move tells a seat about a card of its own, most pressing first."""

    MISPLAY = auto()
    PLAY_BLIND = auto()
    PLAY = auto()
    MISPLAY_NEXT = auto()  # once they have made those plays
    BAD_GUESS = auto()  # it is likely enough to fit for them to try it, but it doesn't
    STOP = auto()  # they were about to play it
    PLAY_LATER = auto()
    GUESS = auto()
    PLAY_OR_KEEP = auto()
    KEEP = auto()
    MISTAKE = auto()  # they rule out what it is
    USELESS = auto()
    PLAY_ANYWAY = auto()  # they meant to already
    TOUCHED = auto()  # for the first time, and nothing more is read into that


MISREADINGS = (Sense.MISPLAY, Sense.MISPLAY_NEXT, Sense.MISTAKE)


class Ground(Enum):
    """Why a hint is about one card and not another."""

    PROOF = auto()  # its words leave only faces that fit
    CHOP = auto()
    ALONE = auto()  # it is the only card that the hint picks out
    NEWEST = auto()
    AGAIN = auto()  # the hint touches no card for the first time
    WAITING = auto()  # it is about none, and only passes the turn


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
        self._is_time_to_wait = is_time_to_wait(known)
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
        found = []
        cards = list(zip(hand, self._before[seat], mind.options, strict=True))[::-1]
        for card, was, now in sorted(cards, key=lambda each: each[0].id != self.signal.focus):
            asked = faces_of(mind.called.get(card.id, ()))
            if any(meaning.call_on(card.id) and meaning.faces & asked for meaning in self.signal.meanings):
                sense: Sense | None = self._of_a_call(card, now)
            else:
                sense = self._of_a_hint(card, was, now) if seat == self.receiver else None
            if sense:
                found.append(Finding(seat, sense, card, now))
        return self._one_play_after_another(found)

    def grouped(self, findings: list[Finding], viewer: Seat) -> tuple[Conclusion, ...]:
        """Cards that their holder makes the same of go together, unless they are wrong about them."""

        def order(found: Finding) -> tuple[bool, Sense, Seat, CardId]:
            apart = found.card.id if found.sense in MISREADINGS else 0
            return found.seat != viewer, found.sense, found.seat, apart

        conclusions = []
        for _, group in groupby(sorted(findings, key=order), order):
            first, *rest = group
            cards = tuple(found.card.id for found in (first, *rest))
            faces = tuple(FACE[self._faces[card]] for card in cards if card in self._faces)
            conclusions.append(Conclusion(first.seat, first.sense, cards, faces, listed(first.faces)))
        return tuple(conclusions)

    def ground(self, conclusions: tuple[Conclusion, ...]) -> Ground | None:
        cue = self.cue
        if cue and not conclusions and cue.is_repeated and self._is_time_to_wait:
            return Ground.WAITING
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

    def _one_play_after_another(self, findings: list[Finding]) -> Iterator[Finding]:
        """Once a card is played, its twin no longer fits, and a card that is taken for the next seems to."""
        first: dict[Faces, Finding] = {}  # of twins, the one that its holder knows goes first
        for found in sorted(findings, key=lambda each: each.faces != self._faces.get(each.card.id)):
            if found.sense is Sense.PLAY and found.card.id in self._faces:
                first.setdefault(self._faces[found.card.id], found)
        played = sum(first)
        fitting = (self._known.needs.playable | successors(played)) & ~played
        for found in findings:
            face = self._faces.get(found.card.id, 0)
            left = found.faces & ~played
            is_a_twin = found.sense is Sense.PLAY and first.get(face, found) is not found
            is_misled = found.sense is Sense.MISTAKE and not left & ~fitting and not face & fitting
            # Good touch makes a twin out to be another card.
            is_hopeful = not face & found.faces or self._known.readings[found.seat] is Reading.CONVENTIONS
            if (is_a_twin or is_misled) and left and is_hopeful:
                yield Finding(found.seat, Sense.MISPLAY_NEXT, found.card, left)
            elif not is_a_twin:
                yield found

    def _is_worth_a_guess(self, card: Belief, now: Faces) -> bool:
        """To a teammate, who would not stake a last copy on it. The viewer is never advised to guess."""
        known = self._known
        needs = known.needs
        faces = known.likely(card, now)
        is_likely = needs.copies(faces & needs.playable) >= known.weights.gamble * needs.copies(faces)
        is_cheap = known.has_a_bomb_to_spare and not faces & needs.last_copies & ~needs.playable
        return card.id in self._faces and is_likely and is_cheap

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
            if not face & needs.playable:
                return Sense.MISPLAY
            if not fitted:
                return Sense.PLAY
            return None if self.cue.new and not self.cue.tells_of(card) else Sense.PLAY_ANYWAY
        if fitted:
            return Sense.STOP
        if face & was and not face & now:
            return Sense.MISTAKE
        if not now & needs.wanted:
            return Sense.USELESS if is_touched or was & needs.wanted else None
        if is_touched and self._is_worth_a_guess(card, now):
            return Sense.GUESS if face & needs.playable else Sense.BAD_GUESS
        if card.meant_on == self.signal.turn and not now & ~card.meant:
            meanings = self.signal.understood_by(self.cue.hint.to, self._sight, now)
            to_play = card.to_play & faces_of([each for each in meanings if not isinstance(each, Save)])
            if not now & faces_of([each for each in meanings if isinstance(each, Save)]) & ~to_play:
                return Sense.PLAY_LATER
            return Sense.PLAY_OR_KEEP if now & (to_play | needs.playable) else Sense.KEEP
        return Sense.TOUCHED if any(new.id == card.id for new in self.cue.new) else None
