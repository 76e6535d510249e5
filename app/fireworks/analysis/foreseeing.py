"""What the mover could see coming, and which moves were open to them. It all follows from their View."""

from collections.abc import Iterator
from enum import Enum, auto

from msgspec import Struct

from fireworks.bots import Reason, Sharp, Why
from fireworks.bots.beliefs import Belief, chop
from fireworks.bots.coach import Explanation, explain, follow, knowledge_of, preview
from fireworks.bots.conclusions import Sense
from fireworks.bots.conventions.cue import Cue
from fireworks.bots.conventions.reading import read_hint
from fireworks.bots.dangers import counted_on, has_a_safe_move, has_visible_duplicate, would_bomb
from fireworks.bots.face_masks import RANK, Faces
from fireworks.bots.foresight import foresee
from fireworks.bots.hint_values import RatedHint, claimed_before
from fireworks.bots.knowledge import Knowledge
from fireworks.bots.levels import Agreement
from fireworks.bots.situation import Situation
from fireworks.engine import Board, CardId, Discard, Hint, Hinted, Move, Play, Seat, View

_LAST_CARDS = 4
_IDLE = (
    Why.UNSAID,
    Why.GAMBLE,
    Why.TO_KEEP,
    Why.TO_TELL,
    Why.TO_WAIT,
    Why.USELESS,
    Why.OLDEST,
    Why.LEAST_RISK,
)


class Risk(Enum):
    SURE_BOMB = auto()
    GUESS = auto()  # a play of a card that may not fit
    WASTE = auto()  # a discard of a card that may be needed, where the conventions offer another
    MISREADING = auto()  # a hint after which a teammate takes a card for something else


class Flaw(Struct, frozen=True):
    """What is wrong with a move, whatever then happens."""

    risk: Risk
    card: CardId
    faces: Faces = 0  # that a guessed card may be and that don't fit, or that a misread one is taken for


class Outlook:
    """One turn from the mover's seat, under the table's conventions."""

    def __init__(self, view: View, agreement: Agreement) -> None:
        self.agreement = agreement
        self.now = Situation(view, knowledge_of(view, agreement, view.seat, view.turns))
        self.is_near_the_end = is_near_the_end(view.board)

    def hints(self) -> list[Move]:
        """Those that would be read rightly, best first."""
        return [hint.decision.move for hint in self._rated_hints()]

    def sound_moves(self) -> list[Move]:
        """All that a careful player would weigh, with Sharp's choice first."""
        now = self.now
        agreement = self.agreement
        moves = [Sharp(agreement.levels, conventions=agreement.conventions).decide(now.view).move]
        moves += [Play(card.id) for card in now.plays]
        moves += self.hints()
        moves += [Discard(now.spare.id)] if now.spare else []
        return [move for move in dict.fromkeys(moves) if not self.flaw_in(move)]

    def flaw_in(self, move: Move) -> Flaw | None:
        """Near the end, any risk may be worth taking."""
        now = self.now
        if self.is_near_the_end:
            return None
        if isinstance(move, Hint):
            misread = self._misread(move).items()
            flaws = (
                Flaw(Risk.MISREADING, card.id, faces) for card, faces in misread if self._matters(card, faces)
            )
            return next(flaws, None)
        card = self.own(move.card)
        if isinstance(move, Discard):
            return Flaw(Risk.WASTE, card.id) if self._is_a_waste(card) else None
        if not now.options[card] & ~now.needs.playable:
            return None
        may_fit = now.knowledge.literally(now.me, card) & now.needs.playable
        return Flaw(
            Risk.GUESS if may_fit else Risk.SURE_BOMB, card.id, now.options[card] & ~now.needs.playable
        )

    def reason_for(self, move: Move) -> Reason:
        now = self.now
        if isinstance(move, Play):
            return now.play(self.own(move.card)).reason
        if isinstance(move, Hint):
            return next((hint.reason for hint in now.any_hints if hint.decision.move == move), Reason())
        signals = (each.decision for each in now.signal_discards if each.decision.move == move)
        return next(signals, now.discard(self.own(move.card))).reason

    def meaning_of(self, move: Move) -> Explanation | None:
        """What a hint would tell, or which of the last round's moves asks for a play."""
        view = self.now.view
        if isinstance(move, Hint):
            return preview(view, self.agreement, move)
        last_round = range(max(view.board.turn - len(view.hands) + 1, 0), view.board.turn)
        for number in reversed(last_round) if isinstance(move, Play) else ():
            told = explain(view, self.agreement, number)
            if (
                told
                and told.cards == {move.card}
                and told.conclusions[0].sense in (Sense.PLAY, Sense.PLAY_BLIND)
            ):
                return told
        return None

    def is_idle(self, move: Move) -> bool:
        """It gets no card played or kept, so any move that does is better."""
        return self.reason_for(move).why in _IDLE

    def own(self, card: CardId) -> Belief:
        return next(each for each in self.now.options if each.id == card)

    def misleads_about(self, move: Move, card: CardId) -> bool:
        """Its holder would rule out what it is, or would take it to be needed when it is not."""
        if not isinstance(move, Hint):
            return False
        return any(each.id == card for each in (*self._misread(move), *self._badly_touched(move)))

    def leaves_to_be_discarded(self, move: Move, card: CardId) -> bool:
        """After the move, it is the chop of a teammate who has nothing better to do than to discard it."""
        return is_next_to_go(self._after(move), card)

    def leaves_to_be_misplayed(self, move: Move, card: CardId) -> bool:
        known = self._after(move)
        seat, held = _find(known, card)
        return would_bomb(known, held, known.options(seat)[known.hands[seat].index(held)])

    def is_worth_saving(self, card: CardId) -> bool:
        """It is a last copy, or a 2 that doesn't fit yet and has no twin in sight."""
        known = self.now.knowledge
        needs = known.needs
        _, held = _find(known, card)
        is_a_lone_two = RANK[held.face] == 2 and not has_visible_duplicate(known, held)
        is_for_later = held.face & needs.wanted & ~needs.playable
        return bool(held.face & needs.last_copies or (is_a_lone_two and is_for_later))

    def hints_to_save(self, card: CardId) -> Iterator[Move]:
        """Those that touch it come first, and then those that give its holder something else to do."""
        view = self.now.view
        rated = self.hints()
        hints = [move for move in dict.fromkeys([*rated, *view.legal_moves()]) if isinstance(move, Hint)]
        touching = [hint for hint in hints if card in view.touched_by(hint)]
        yield from (hint for hint in touching if not self.flaw_in(hint))
        if is_next_to_go(self.now.knowledge, card):
            others = (hint for hint in rated if hint not in touching)
            yield from (hint for hint in others if not self.leaves_to_be_discarded(hint, card))
        elif not self.is_busy(card):  # only a hint at the card before it makes it the chop
            yield from self.sound_moves()

    def is_the_chop(self, card: CardId) -> bool:
        known = self.now.knowledge
        seat, held = _find(known, card)
        return chop(known.hands[seat]) is held

    def is_busy(self, card: CardId) -> bool:
        """Its holder has a card to play, or a useless one to discard."""
        known = self.now.knowledge
        return _is_busy(known, _find(known, card)[0])

    def hints_to_play(self, card: CardId) -> list[Move]:
        """None for a card that its holder means to play already."""
        known = self.now.knowledge
        seat, held = _find(known, card)
        hints = [] if held in known.plays(seat) else self._rated_hints()
        place = known.hands[seat].index(held)
        return [
            hint.decision.move
            for hint in hints
            if hint.gained & held.face
            or (hint.seat == seat and not hint.options[place] & ~known.needs.playable)
        ]

    def _rated_hints(self) -> list[RatedHint]:
        return sorted(self.now.any_hints, key=lambda hint: -hint.value)

    def _after(self, move: Move) -> Knowledge:
        """What a play or a discard turns up is not known beforehand, so only a hint is followed."""
        if not isinstance(move, Hint):
            return self.now.knowledge
        view = self.now.view
        known = knowledge_of(view, self.agreement, view.seat, view.turns)
        follow(known, self._turn_for(move))
        return known

    def _turn_for(self, hint: Hint) -> Hinted:
        return Hinted(self.now.me, hint.seat, hint.about, self.now.view.touched_by(hint))

    def _misread(self, hint: Hint) -> dict[Belief, Faces]:
        """The cards whose holders would now rule out what they are, each with what it is taken for."""
        known = self.now.knowledge
        cue = Cue(known, self._turn_for(hint))
        return {
            card: after
            for seat, mind in foresee(known, read_hint(cue), cue).minds.items()
            for card, before, after in zip(known.hands[seat], known.options(seat), mind.options, strict=True)
            if card.face & before & ~after
        }

    def _is_a_waste(self, card: Belief) -> bool:
        now = self.now
        if card in now.plays or (card.is_kept and card is not now.spare):
            return bool(now.options[card] & now.needs.wanted)
        return card is not now.oldest and bool(now.options[card] & now.needs.last_copies)

    def _matters(self, card: Belief, taken_for: Faces) -> bool:
        return bool(card.face & self.now.needs.wanted) or would_bomb(self.now.knowledge, card, taken_for)

    def _badly_touched(self, hint: Hint) -> list[Belief]:
        """The newly touched cards that are useless, or of which another copy is touched too."""
        known = self.now.knowledge
        new = Cue(known, self._turn_for(hint)).new
        faces = [card.face for card in new]
        spare = ~known.needs.wanted | claimed_before(known, hint.seat)
        return [card for card in new if card.face & spare or faces.count(card.face) > 1]


def is_near_the_end(board: Board) -> bool:
    """So near that a player plans to the last turn, and not a round ahead."""
    return board.deck_size <= _LAST_CARDS


def is_next_to_go(known: Knowledge, card: CardId) -> bool:
    seat, held = _find(known, card)
    return chop(known.hands[seat]) is held and not _is_busy(known, seat)


def _is_busy(known: Knowledge, seat: Seat) -> bool:
    return has_a_safe_move(known, counted_on(known, seat, known.hands[seat], known.options(seat)))


def _find(known: Knowledge, card: CardId) -> tuple[Seat, Belief]:
    return next((seat, each) for seat, hand in enumerate(known.hands) for each in hand if each.id == card)
