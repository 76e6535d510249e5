"""What each player takes their own cards to be, as far as one seat can tell."""

from collections.abc import Sequence
from typing import TypeAlias

from msgspec import Struct

from fireworks.bots.agreement import Conventions
from fireworks.bots.beliefs import Belief, Cards, Habit
from fireworks.bots.face_masks import BIT, EVERY, Faces, Needs, is_single, needs_of, successors
from fireworks.bots.good_touch import well_touched
from fireworks.bots.meaning import Meaning, Sight, Signal, faces_of
from fireworks.bots.partners import READ_BY, Partner, Reading
from fireworks.bots.weights import weights_for
from fireworks.engine import MAX_BOMBS, CardId, Dealt, Drawn, Seat
from fireworks.engine.board import opening_board

Trust: TypeAlias = list[frozenset[Habit]]
"""The habits that a reader counts on, for each hinter's seat."""


class VisibleCards(Struct, frozen=True):
    """What a seat learns from the hands that it sees."""

    exhausted: Faces  # every copy is in sight or gone
    claimed: Faces  # a touched copy is in sight


class Mind(Struct, frozen=True):
    """What a seat makes of its own hand."""

    options: list[Faces]  # that each card may be
    called: dict[CardId, list[Meaning]]  # the cards that it has been asked to play, with no hint of their own
    awaiting: dict[CardId, Faces]  # the options that a card has only if a teammate answers a call


class Knowledge:
    """One seat's account of what every player believes. `observing.observe` keeps it up to date."""

    def __init__(self, me: Seat, dealt: Dealt, partners: list[Partner]) -> None:
        """`partners` has every seat, this one included."""
        self.me = me
        self.weights = weights_for(dealt.setup.players, any(each.is_a_stranger for each in partners))
        self.board = opening_board(dealt.setup)
        self._untold = sum({BIT[face] for face in dealt.setup.mode.faces})
        self.hands = [[self.new_belief(card) for card in hand] for hand in dealt.hands]
        self.partners = partners
        self.needs = needs_of(self.board)
        self.signals: list[Signal] = []  # those that still expect a play, oldest first
        self.just_told: list[set[CardId]] = [set() for _ in partners]  # touched since each seat moved
        self.is_chop_unchecked = False  # the mover's may be a last copy that nobody has had a turn to save
        self.could_have_saved: Seat | None = None  # the last mover, if they had a token and gave no hint
        self.readings: list[Reading] = []
        self.sets: list[Conventions] = []  # that each seat plays
        self.routes: dict[tuple[int, Faces], list[Meaning]] = {}  # kept here for a turn by `reading`
        self._trust: list[Trust] = []
        self._thorough: list[Seat] = []
        self._promised: Faces | None = None
        self._visible: dict[Seat, VisibleCards] = {}
        self._minds: dict[Seat, Mind] = {}
        self._faces: dict[CardId, Faces] = {}
        self._in_line: dict[Seat, list[tuple[Belief, Faces]]] = {}
        self.judge_partners()

    @property
    def has_a_bomb_to_spare(self) -> bool:
        return self.board.bombs < MAX_BOMBS - 1

    def visible(self, seat: Seat) -> VisibleCards:
        if seat not in self._visible:
            self._visible[seat] = _visible_to(seat, self.hands, self.needs)
        return self._visible[seat]

    def mind(self, seat: Seat) -> Mind:
        if seat not in self._minds:
            self._minds[seat] = self.mind_if(seat, self.hands[seat], self.signals)
        return self._minds[seat]

    def options(self, seat: Seat) -> list[Faces]:
        return self.mind(seat).options

    def mind_if(self, seat: Seat, hand: Cards, signals: Sequence[Signal]) -> Mind:
        visible = self.visible(seat)
        trust = self._trust[seat]
        called: dict[CardId, list[Meaning]] = {}
        awaiting: dict[CardId, Faces] = {}
        options = [_as_meant(card, visible.exhausted, trust) for card in hand]
        if signals:
            sight = self.sight(seat, hand, options)
            for signal in signals:
                self._take_in(signal, seat, hand, sight, called, awaiting)
            options = [sight[card.id] for card in hand]
        for place, card in enumerate(hand) if called else ():
            if card.id in called:
                options[place] = options[place] & self.needs.wanted or options[place]
        hoped = [place for place, card in enumerate(hand) if _is_hoped_for(card, trust)]
        if hoped:
            options = well_touched(hand, options, hoped, self.needs, visible.claimed)
        return Mind(options, called, awaiting)

    def sight(self, seat: Seat, hand: Cards, options: list[Faces]) -> dict[CardId, Faces]:
        """As that seat has it, as far as I can tell."""
        if seat == self.me:
            others = [cards for holder, cards in enumerate(self.hands) if holder != seat]
            sight = {card.id: card.face or self._as_known(card) for cards in others for card in cards}
        else:
            sight = self.my_sight().copy()
        for card, faces in zip(hand, options, strict=True):
            sight[card.id] = faces
        return sight

    def my_sight(self) -> dict[CardId, Faces]:
        """The cards that I see or know. My others are 0, so no meaning that needs one of them holds."""
        if not self._faces:
            mine = self.mind(self.me)
            self._faces = {card.id: card.face for cards in self.hands for card in cards}
            for card, faces in zip(self.hands[self.me], mine.options, strict=True):
                if is_single(faces):
                    self._faces[card.id] = faces
        return self._faces

    def in_line(self, seat: Seat) -> list[tuple[Belief, Faces]]:
        if seat not in self._in_line:
            self._in_line[seat] = in_line(self.hands[seat], self.mind(seat))
        return self._in_line[seat]

    def in_common(self, seat: Seat, card: Belief) -> Faces:
        """What the whole table knows of a card in that seat's hand."""
        return _as_meant(card, self.needs.gone, self._trust[seat], is_common=True)

    def literally(self, seat: Seat, card: Belief) -> Faces:
        """What its holder knows of a card from the hints' words and the cards in sight."""
        return card.possible & ~self.visible(seat).exhausted or card.possible

    def likely(self, card: Belief, options: Faces) -> Faces:
        """Those of its options that are left by what thorough teammates have and have not hinted at."""
        return options & card.claimed(Habit.THOROUGH, self._thorough) or options

    def is_proved(self, seat: Seat, card: Belief) -> bool:
        """To fit, by that alone."""
        return not card.possible & ~self.visible(seat).exhausted & ~self.needs.playable

    def seems(self, seat: Seat, card: Belief, among: Faces) -> float:
        """How likely the hints' words alone make it, for its holder, that a card is among these faces."""
        faces = card.possible & ~self.visible(seat).exhausted
        return self.needs.copies(faces & among) / (self.needs.copies(faces) or 1)

    def tempting(self, seat: Seat, card: Belief) -> float:
        """How likely it seems to fit."""
        return self.seems(seat, card, self.needs.playable)

    def plays(self, seat: Seat) -> Cards:
        """The cards that a seat believes it can play now."""
        pairs = zip(self.hands[seat], self.options(seat), strict=True)
        return [card for card, faces in pairs if not faces & ~self.needs.playable]

    def promised(self) -> Faces:
        """The faces that will be played with no further hint."""
        if self._promised is None:
            cards = [pair for seat in range(len(self.hands)) for pair in self.in_line(seat)]
            self._promised = playable_in_sequence(self.needs, cards)
        return self._promised

    def refresh(self) -> None:
        """Forget what was worked out from the hands, once they or the board have changed."""
        self.routes = {}
        self._visible = {}
        self._minds = {}
        self._faces = {}
        self._in_line = {}
        self._promised = None
        self._thorough = [seat for seat, partner in enumerate(self.partners) if partner.is_thorough]

    def judge_partners(self) -> None:
        """The fewer bombs are left, the better a partner's record must be."""
        weights = self.weights
        bombs = min(self.board.bombs, MAX_BOMBS - 1)
        enough = (weights.trust, weights.trust_after_a_bomb, weights.trust_after_two)[bombs]
        # With one bomb left, nobody stakes it on a card that was merely touched.
        unsafe = set() if self.has_a_bomb_to_spare else {Habit.GOOD_TOUCH}
        own = [partner.trusted(enough) - unsafe for partner in self.partners]
        self.readings = [partner.reading for partner in self.partners]
        self.sets = [partner.conventions for partner in self.partners]
        self._trust = []
        for seat, (partner, reading) in enumerate(zip(self.partners, self.readings, strict=True)):
            if seat == self.me or not partner.is_a_stranger:  # it judges hinters as I do
                self._trust.append([each & (READ_BY[reading] | {Habit.NO_SAVES}) for each in own])
            else:
                self._trust.append([READ_BY[reading] - unsafe] * len(own))
        self.refresh()

    def new_belief(self, card: Drawn) -> Belief:
        return Belief(card.id, BIT[card.face] if card.face else 0, self._untold)

    def _as_known(self, card: Belief) -> Faces:
        """For the coach, which may take a seat without seeing all that it sees."""
        faces = _as_meant(card, self.needs.gone, self._trust[self.me], is_common=True)
        return faces if is_single(faces) else 0

    def _focus_of(self, signal: Signal, sight: Sight) -> Faces:
        if signal.focus is None:
            return EVERY
        if faces := sight[signal.focus]:
            return faces
        mine = [card.id for card in self.hands[self.me]]
        return self.options(self.me)[mine.index(signal.focus)] if signal.focus in mine else EVERY

    def _take_in(
        self,
        signal: Signal,
        seat: Seat,
        hand: Cards,
        sight: dict[CardId, Faces],
        called: dict[CardId, list[Meaning]],
        awaiting: dict[CardId, Faces],
    ) -> None:
        """Narrow a seat's idea of its own cards, in `sight`, by what it understands of one signal."""
        if signal.giver == seat:
            return
        meanings = signal.understood_by(seat, sight, self._focus_of(signal, sight))
        for card in hand:
            if card.meant_on == signal.turn and not sight[card.id] & ~card.meant:
                faces = faces_of(meanings)
                # Until the others have answered, it may yet be up to this seat.
                if all(each.is_asking and not each.asks_of(seat) for each in meanings):
                    faces = faces_of([each for each in signal.meanings if each.holds(EVERY, sight)])
                sight[card.id] = sight[card.id] & faces or self.literally(seat, card)
                awaiting[card.id] = ~faces_of([each for each in meanings if not each.is_asking])
        if meanings and meanings[0].asks_of(seat):
            for call in meanings[0].calls:
                if call.seat == seat and call.is_asked:
                    faces = 0
                    for meaning in meanings:
                        faces |= each.faces if (each := meaning.call_on(call.card)) else 0
                    sight[call.card] &= faces
                    called[call.card] = meanings


def _visible_to(seat: Seat, hands: list[Cards], needs: Needs) -> VisibleCards:
    left = needs.left.copy()
    exhausted = needs.gone
    claimed = 0
    in_sight = 0  # a card of my own is seldom the twin of one that I can see
    for card in hands[seat]:
        in_sight |= card.face
    for holder, hand in enumerate(hands):
        if holder == seat:
            continue
        for card in hand:
            if face := card.face or (card.possible if is_single(card.possible) else 0):
                left[face] -= 1
                exhausted |= 0 if left[face] > 0 else face
            elif is_single(hoped := card.meant & card.possible & needs.wanted):
                face = hoped & ~in_sight
            claimed |= face if card.touched else 0
    return VisibleCards(exhausted, claimed)


def _as_meant(card: Belief, exhausted: Faces, trust: Trust, is_common: bool = False) -> Faces:
    faces = card.possible & ~exhausted or card.possible
    if card.hinter is not None and card.habit in trust[card.hinter] and (is_common or not card.passed_over):
        faces = faces & card.meant or faces
        if Habit.NO_SAVES in trust[card.hinter]:
            faces = faces & card.to_play or faces
    return faces


def _is_hoped_for(card: Belief, trust: Trust) -> bool:
    return card.hinter is not None and Habit.GOOD_TOUCH in trust[card.hinter] and not card.passed_over


def in_line(hand: Cards, mind: Mind) -> list[tuple[Belief, Faces]]:
    """The cards that their holder may come to play, as they will be believed to be within a round."""
    return [
        (card, faces & (card.face | ~mind.awaiting.get(card.id, 0)) or faces)
        for card, faces in zip(hand, mind.options, strict=True)
        if card.touched or card.moved or card.id in mind.called
    ]


def playable_in_sequence(needs: Needs, cards: list[tuple[Belief, Faces]]) -> Faces:
    """The faces that get played if each card is played once its holder believes that it fits."""
    played = 0
    playable = needs.playable
    grew = True
    while grew:
        grew = False
        for card, faces in cards:
            faces = faces & ~played or faces
            face = card.face or (faces if is_single(faces) else 0)
            if face & playable and not faces & ~playable:
                played |= face
                playable = (playable | successors(face)) & ~face
                grew = True
    return played
