"""One turn, as the bot whose turn it is understands it, with the moves that would be read rightly."""

from functools import cached_property
from math import fsum

from msgspec import Struct

from fireworks.bots.beliefs import Belief, chop
from fireworks.bots.bot import Decision, Reason, Why
from fireworks.bots.conventions.advanced import WarningDiscard
from fireworks.bots.conventions.reading import read_discard
from fireworks.bots.dangers import about_to_lose, danger
from fireworks.bots.face_masks import RANK, Faces, each, touched_by
from fireworks.bots.foresight import foresee
from fireworks.bots.hint_values import RatedHint, rate_hint
from fireworks.bots.knowledge import Knowledge
from fireworks.bots.partners import Reading
from fireworks.engine import Discard, Hint, Hinted, Play, Seat, View
from fireworks.engine.board import may_discard, still_to_move

_SPARE_COPY = 0.2  # the share of a card's worth that is at risk while it has another copy


class SignalDiscard(Struct, frozen=True):
    """A discard that says something of a teammate's card."""

    decision: Decision
    card: Belief
    seat: Seat
    about: Belief | None  # nothing, for a warning to a player who has no chop

    @property
    def is_a_warning(self) -> bool:
        return self.decision.reason.why is Why.TO_WARN


class Situation:
    def __init__(self, view: View, knowledge: Knowledge, gives_plain_hints: bool = False) -> None:
        self.view = view
        self.knowledge = knowledge
        self.weights = knowledge.weights
        self.board = view.board
        self.needs = knowledge.needs
        self.me = view.seat
        self.options = dict(zip(knowledge.hands[self.me], knowledge.options(self.me), strict=True))
        self.called = knowledge.mind(self.me).called
        self.plays = [card for card in knowledge.plays(self.me) if self.may_play(card)]
        self.oldest = chop(knowledge.hands[self.me])
        self.teammates = still_to_move(self.board)[1:]
        self.may_discard = may_discard(self.board)
        self._gives_plain_hints = gives_plain_hints
        self._hints: dict[Seat, list[RatedHint]] = {}
        self.unseen = self.needs.left.copy()
        for hand in knowledge.hands:
            for card in hand:
                if card.face:
                    self.unseen[card.face] -= 1

    def hints_to(self, seat: Seat) -> list[RatedHint]:
        """Those that this bot gives by choice."""
        hints = [
            hint
            for hint in self.any_hints_to(seat)
            if not (self._uncovers_a_last_copy(hint) or self._is_called_already(hint))
        ]
        return [hint for hint in hints if self._is_plain(hint)] if self._gives_plain_hints else hints

    def any_hints_to(self, seat: Seat) -> list[RatedHint]:
        """All that would be read rightly."""
        if seat not in self._hints:
            hints = [move for move in self._moves if move.seat == seat]
            events = [Hinted(self.me, seat, hint.about, self.view.touched_by(hint)) for hint in hints]
            self._hints[seat] = [hint for event in events if (hint := rate_hint(self.knowledge, event))]
        return self._hints[seat]

    @property
    def any_hints(self) -> list[RatedHint]:
        return [hint for seat in self.teammates for hint in self.any_hints_to(seat)]

    @cached_property
    def hints(self) -> list[RatedHint]:
        return [hint for seat in self.teammates for hint in self.hints_to(seat)]

    @property
    def is_for_two(self) -> bool:
        return self.board.setup.players == 2

    @cached_property
    def spare(self) -> Belief | None:
        """The card that I would discard, of those whose discard says nothing."""
        if not self.may_discard:
            return None
        junk = [card for card, faces in self.options.items() if not faces & self.needs.wanted]
        junk += filter(self._seems_useless, self.options)
        oldest = [card for card in self.options if not card.is_kept and card.id not in self.called][:1]
        for card in junk + oldest + sorted(self.options, key=self.cost):
            if not read_discard(self.knowledge, card).meanings:
                return card
        return None

    @property
    def junk(self) -> Belief | None:
        """That card, if it seems useless."""
        return self.spare if self.spare and self._seems_useless(self.spare) else None

    @cached_property
    def signal_discards(self) -> list[SignalDiscard]:
        known = self.knowledge
        found = []
        for card in self.options if self.may_discard and self.teammates else ():
            signal = read_discard(known, card)
            if not signal.meanings:
                continue
            if isinstance(warning := signal.meanings[0], WarningDiscard):
                seat = self.teammates[0]
                kept = chop(known.hands[seat])
                reason = Reason(warning.GIVEN, kept.id if kept else None)
                found.append(SignalDiscard(Decision(Discard(card.id), reason), card, seat, kept))
            elif (forecast := foresee(known, signal)).meant and not forecast.misled:
                (call,) = forecast.meant.calls
                about = next(other for other in known.hands[call.seat] if other.id == call.card)
                if not about.face & known.promised():
                    reason = Reason(forecast.meant.GIVEN, call.card)
                    found.append(SignalDiscard(Decision(Discard(card.id), reason), card, call.seat, about))
        return found

    def can_wait(self, card: Belief) -> bool:
        return all(meaning.CAN_WAIT for meaning in self.called.get(card.id, ()))

    def may_play(self, card: Belief) -> bool:
        """Not if it would be taken for the answer to a call that was never made."""
        if (
            card.touched
            or card.id in self.called
            or not card.possible & ~self.needs.gone & ~self.needs.playable
        ):
            return True
        signals = self.knowledge.signals
        return not any(meaning.call_on(card.id) for signal in signals for meaning in signal.meanings)

    def may_have_been_saved(self, card: Belief) -> bool:
        """As a last copy that doesn't fit yet."""
        saved = card.meant & ~card.to_play & self.needs.last_copies & ~self.needs.playable
        return self._likely(card) & saved != 0

    def is_worth_a_guess(self, card: Belief, least_chance: float) -> bool:
        is_likely = (
            self.knowledge.has_a_bomb_to_spare and self.chance(card, self.needs.playable) > least_chance
        )
        return is_likely and self.may_play(card)

    def play(self, card: Belief) -> Decision:
        if self.knowledge.is_proved(self.me, card):
            why = Why.KNOWN_TO_FIT
        elif self.options[card] & ~self.needs.playable:
            why = Why.GAMBLE
        else:
            why = self.called[card.id][0].ANSWERED if card.id in self.called else Why.POINTED_AT
        return Decision(Play(card.id), Reason(why))

    def discard(self, card: Belief) -> Decision:
        is_useless = not self.options[card] & self.needs.wanted
        why = Why.USELESS if is_useless else Why.OLDEST if card is self.oldest else Why.LEAST_RISK
        return Decision(Discard(card.id), Reason(why))

    def danger(self, seat: Seat) -> float:
        return danger(self.knowledge, seat, self.knowledge.hands[seat], self.knowledge.options(seat))

    def chance(self, card: Belief, among: Faces) -> float:
        """That one of my cards is among these faces."""
        faces = self._likely(card)
        return self._unseen_among(faces & among) / (self._unseen_among(faces) or 1)

    def cost(self, card: Belief, among: Faces = -1) -> float:
        """The points that losing one of my cards puts at risk, should it be among these faces."""
        needs = self.needs
        faces = self.options[card]
        at_risk = [
            self.unseen[face] * needs.worth[face] * (1.0 if face & needs.last_copies else _SPARE_COPY)
            for face in each(faces & needs.wanted & among)
        ]
        return fsum(at_risk) / (self._unseen_among(faces) or 1)

    def _likely(self, card: Belief) -> Faces:
        return self.knowledge.likely(card, self.options[card])

    def _seems_useless(self, card: Belief) -> bool:
        """No last copy is staked on what is merely likely."""
        return not (self._likely(card) & self.needs.wanted or self.options[card] & self.needs.last_copies)

    def _unseen_among(self, faces: Faces) -> int:
        return sum([self.unseen[face] for face in each(faces)])

    def _uncovers_a_last_copy(self, hint: RatedHint) -> bool:
        """By moving the next player's chop from a card that could be spared."""
        known = self.knowledge
        oldest = chop(hint.cue.before)
        if hint.seat != self.teammates[0] or not oldest or oldest.face & self.needs.last_copies:
            return False
        return self.board.deck_size > 0 and about_to_lose(known, hint.seat, hint.cue.hand, hint.options)

    def _is_called_already(self, hint: RatedHint) -> bool:
        """Its focus may be played blind within the round, for a hint that I was given."""
        focus = hint.cue.focus
        if not focus or hint.cue.is_on_the_chop:
            return False
        return any(
            (call := meaning.call_on(focus.id)) and call.is_blind and call.faces & focus.face
            for signal in self.knowledge.signals
            for meaning in signal.meanings
            if any(card.id == signal.focus and meaning.faces & faces for card, faces in self.options.items())
        )

    def _is_plain(self, rated: RatedHint) -> bool:
        """As a newcomer expects a hint to be: at cards that fit now, or to warn by number."""
        cue = rated.cue
        why = rated.reason.why
        reading = self.knowledge.readings[rated.seat]
        faces = [card.face for card in cue.new or cue.touched]
        fits = len(set(faces)) == len(faces) and all(face & self.needs.playable for face in faces)
        if reading is Reading.LITERAL:  # who takes it for no more than it says
            fits = any(card.face & self.needs.playable for card in cue.touched)
        elif reading is Reading.CONVENTIONS and cue.focus:  # who knows which card it is about
            fits = fits or cue.focus.face & self.needs.playable != 0
        is_by_number = isinstance(cue.hint.about, int) or not all(map(self._has_a_number, faces))
        return fits or why is Why.TO_CORRECT or (why is Why.TO_SAVE and is_by_number)

    def _has_a_number(self, face: Faces) -> bool:
        """In some decks, no number hint touches a suit."""
        return bool(face & touched_by(RANK[face], self.board.mode))

    @cached_property
    def _moves(self) -> list[Hint]:
        return [move for move in self.view.legal_moves() if isinstance(move, Hint)]
