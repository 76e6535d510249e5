"""What each player takes their own cards to be, as far as one seat can tell."""

from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

from msgspec import Struct

from fireworks.bots.face_masks import BIT, EVERY, Faces, Needs, is_single, needs_of, successors
from fireworks.bots.partners import READ_BY, Convention, Partner, Reading
from fireworks.bots.weights import weights_for
from fireworks.engine import MAX_BOMBS, CardId, Dealt, Drawn, Seat
from fireworks.engine.board import opening_board


class Claim(NamedTuple):
    """What a convention says of a card. Once the card is known, it tells how far that hinter keeps to it."""

    hinter: Seat
    convention: Convention
    faces: Faces


class Belief(Struct, eq=False):
    id: CardId
    face: Faces  # 0 in the reader's own hand
    possible: Faces  # by the hints' words alone
    meant: Faces = EVERY  # by `convention`
    to_play: Faces = EVERY  # the part of `meant` that is no save
    convention: Convention = Convention.SINGLE
    hinter: Seat | None = None  # whose hint gave it that meaning, or first touched it
    touched: bool = False
    called: bool = False  # to be played at once, by a finesse or a prompt
    moved: bool = False  # off the chop, by a warning discard
    passed_over: bool = False  # its holder discarded instead of playing it, so they know less than I thought
    may_double: Faces = 0  # faces that its holder has hinted elsewhere, unable to know that this is one too
    is_open: bool = False  # a hint of this round gave it its meaning, which a blind play may yet change
    waits_for: tuple[tuple[Seat, Faces], ...] = ()  # it may be this face, if that seat plays the one before
    claims: tuple[Claim, ...] = ()

    @property
    def is_kept(self) -> bool:
        return self.touched or self.called or self.moved

    def copy(self) -> "Belief":
        return Belief(
            self.id,
            self.face,
            self.possible,
            self.meant,
            self.to_play,
            self.convention,
            self.hinter,
            self.touched,
            self.called,
            self.moved,
            self.passed_over,
            self.may_double,
            self.is_open,
            self.waits_for,
            self.claims,
        )

    def mean(self, faces: Faces) -> None:
        self.meant = self.to_play = faces


Trust: TypeAlias = list[frozenset[Convention]]
"""The conventions that a reader goes by, for each hinter's seat."""

Cards: TypeAlias = list[Belief]
"""A hand, oldest card first."""


class VisibleCards(Struct, frozen=True):
    """What a seat learns from the hands that it sees."""

    exhausted: Faces  # every copy is in sight or gone
    claimed: Faces  # a touched copy is in sight


def chop(hand: Cards) -> Belief | None:
    """The card that its holder would discard: the oldest that no hint has touched."""
    return next((card for card in hand if not card.is_kept), None)


def visible_to(seat: Seat, hands: list[Cards], needs: Needs) -> VisibleCards:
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
            claimed |= face if card.is_kept else 0
    return VisibleCards(exhausted, claimed)


def believed_faces(hand: Cards, visible: VisibleCards, needs: Needs, trust: Trust) -> list[Faces]:
    """The faces that each card may be, in its holder's mind."""
    options = []
    well_touched = []
    for place, card in enumerate(hand):
        faces = card.possible & ~visible.exhausted or card.possible
        if card.hinter is not None:
            trusted = trust[card.hinter]
            if card.convention in trusted:
                faces = faces & card.meant or faces
                if Convention.NO_SAVES in trusted:
                    faces = faces & card.to_play or faces
            # Nobody points at a useless card, or at a second copy.
            if Convention.GOOD_TOUCH in trusted and not card.passed_over:
                useful = faces & (needs.wanted | card.may_double)
                faces = useful & (~visible.claimed | card.may_double) or useful or faces
                well_touched.append(place)
        options.append(faces)
    for known in [faces for faces in options if well_touched and is_single(faces)]:
        for place in well_touched:
            if not known & hand[place].may_double:
                options[place] = options[place] & ~known or options[place]
    return options


class Knowledge:
    """One seat's account of what every player believes. `observing.observe` keeps it up to date."""

    def __init__(self, me: Seat, dealt: Dealt, agreed: Sequence[Reading | None]) -> None:
        """`agreed` says how each seat is known to play, this one included."""
        self.me = me
        self.weights = weights_for(dealt.setup.players, None in agreed)
        self.board = opening_board(dealt.setup)
        self._untold = sum({BIT[face] for face in dealt.setup.mode.faces})
        self.hands = [[self.new_belief(card) for card in hand] for hand in dealt.hands]
        self.partners = [Partner(each) for each in agreed]
        self.needs = needs_of(self.board)
        self.last_focus: CardId | None = None  # if the last turn was a hint
        self.just_told: list[set[CardId]] = [set() for _ in agreed]  # the cards touched since each seat moved
        self.readings: list[Reading] = []
        self._trust: list[Trust] = []
        self._promised: Faces | None = None
        self._visible: dict[Seat, VisibleCards] = {}
        self._options: dict[Seat, list[Faces]] = {}
        self.judge_partners()

    def visible(self, seat: Seat) -> VisibleCards:
        if seat not in self._visible:
            self._visible[seat] = visible_to(seat, self.hands, self.needs)
        return self._visible[seat]

    def options(self, seat: Seat) -> list[Faces]:
        if seat not in self._options:
            self._options[seat] = self.options_if(seat, self.hands[seat])
        return self._options[seat]

    def options_if(self, seat: Seat, hand: Cards) -> list[Faces]:
        return believed_faces(hand, self.visible(seat), self.needs, self._trust[seat])

    def options_for_all_to_see(self, seat: Seat) -> list[Faces]:
        """Every seat works these out alike, since they rest on no card in a hand."""
        return believed_faces(
            self.hands[seat], VisibleCards(self.needs.gone, 0), self.needs, self._trust[seat]
        )

    def plays(self, seat: Seat) -> Cards:
        """The cards that a seat believes it can play now."""
        pairs = zip(self.hands[seat], self.options(seat), strict=True)
        return [card for card, faces in pairs if not faces & ~self.needs.playable]

    def promised(self) -> Faces:
        """The faces that will be played with no further hint."""
        if self._promised is None:
            seats = range(len(self.hands))
            self._promised = playable_in_sequence(
                self.needs, [pair for seat in seats for pair in self.kept(seat)]
            )
        return self._promised

    def kept(self, seat: Seat) -> list[tuple[Belief, Faces]]:
        return [pair for pair in zip(self.hands[seat], self.options(seat), strict=True) if pair[0].is_kept]

    def refresh(self) -> None:
        """Forget what was worked out from the hands, once they or the board have changed."""
        self._visible = {}
        self._options = {}
        self._promised = None

    def judge_partners(self) -> None:
        """The fewer bombs are left, the better a partner's record must be."""
        weights = self.weights
        bombs = min(self.board.bombs, MAX_BOMBS - 1)
        enough = (weights.trust, weights.trust_after_a_bomb, weights.trust_after_two)[bombs]
        # With one bomb left, nobody stakes it on a blind play, or on a card that was merely touched.
        unsafe = {Convention.GOOD_TOUCH, Convention.FINESSE} if bombs == MAX_BOMBS - 1 else set()
        own = [partner.trusted(enough) - unsafe for partner in self.partners]
        self.readings = [partner.reading for partner in self.partners]
        self._trust = []
        for seat, (partner, reading) in enumerate(zip(self.partners, self.readings, strict=True)):
            if seat == self.me or not partner.is_a_stranger:  # it judges hinters as I do
                self._trust.append([each & (READ_BY[reading] | {Convention.NO_SAVES}) for each in own])
            else:
                self._trust.append([READ_BY[reading] - unsafe] * len(own))
        self.refresh()

    def new_belief(self, card: Drawn) -> Belief:
        return Belief(card.id, BIT[card.face] if card.face else 0, self._untold)


def playable_in_sequence(needs: Needs, cards: list[tuple[Belief, Faces]]) -> Faces:
    """The faces that get played if each card is played once its holder believes that it fits."""
    played = 0
    playable = needs.playable
    grew = True
    while grew:
        grew = False
        for card, faces in cards:
            for _, unless in card.waits_for:  # which its holder will rule out within a round
                faces &= ~(unless & ~card.face)
            faces = faces & ~played or faces
            face = card.face or (faces if is_single(faces) else 0)
            if face & playable and (card.called or not faces & ~playable):
                played |= face
                playable = (playable | successors(face)) & ~face
                grew = True
    return played
